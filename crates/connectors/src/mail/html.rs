//! HTML as text, in one pass over its tokens. No tree is built: a few kilobytes of unclosed tags or
//! spanning cells can make one of gigabytes.

use std::cell::RefCell;

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use url::Url;

use super::one_line;

pub(super) const MAX_HTML_BYTES: usize = 256 * 1024;

/// What sets the next word apart from the last. The widest that was asked for wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    None,
    Space,
    Line,
    Paragraph,
}

#[derive(Default)]
struct Page {
    text: String,
    gap: Gap,
    /// They follow the text as footnotes, since most are long and say nothing.
    links: Vec<String>,
    open_link: Option<String>,
    open_quotes: usize,
    keeps_lines: bool,
    is_hidden: bool,
    /// A web page's. Its links stand in the text, since it may be read in parts.
    address: Option<Url>,
    /// Of a web page's menus and drawings, which are left out.
    open_asides: usize,
    title: String,
    is_in_title: bool,
}

struct Reader(RefCell<Page>);

pub(crate) fn html_to_text(html: &str) -> String {
    let Page { text, links, .. } = read(&html[..html.floor_char_boundary(MAX_HTML_BYTES)], Page::default());
    let footnotes: String = (1..).zip(links).map(|(number, link)| format!("\n[{number}]: {link}")).collect();
    format!("{text}\n{footnotes}").trim_end().to_owned()
}

/// Its title comes first, after `# `. There is no limit here, so it is for the reader of files.
pub(crate) fn web_page_to_text(html: &str, address: Url) -> String {
    let Page { text, title, .. } = read(html, Page { address: Some(address), ..Page::default() });
    if text.is_empty() || title.trim().is_empty() {
        text
    } else {
        format!("# {}\n\n{text}", one_line(&title))
    }
}

fn read(html: &str, page: Page) -> Page {
    let (input, tokenizer) =
        (BufferQueue::default(), Tokenizer::new(Reader(page.into()), Default::default()));
    input.push_back(html.into());
    let _ = tokenizer.feed(&input);
    tokenizer.end();
    tokenizer.sink.0.take()
}

impl TokenSink for Reader {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut page = self.0.borrow_mut();
        match token {
            Token::TagToken(tag) if matches!(&*tag.name, "script" | "style" | "title") => {
                page.is_hidden = tag.kind == TagKind::StartTag && !tag.self_closing;
                page.is_in_title =
                    page.is_hidden && &*tag.name == "title" && page.title.is_empty() && page.open_asides == 0;
                if page.is_hidden {
                    let kind = if page.is_in_title { RawKind::Rcdata } else { RawKind::Rawtext };
                    return TokenSinkResult::RawData(kind);
                }
            }
            Token::TagToken(tag)
                if page.address.is_some() && matches!(&*tag.name, "nav" | "svg" | "template") =>
            {
                page.open_asides = match tag.kind {
                    TagKind::StartTag => page.open_asides + usize::from(!tag.self_closing),
                    TagKind::EndTag => page.open_asides.saturating_sub(1),
                };
            }
            Token::CharacterTokens(text) if page.is_in_title => page.title += &*text,
            _ if page.open_asides > 0 => {}
            Token::TagToken(tag) => page.tag(&tag),
            Token::CharacterTokens(text) if !page.is_hidden => page.write(&text),
            _ => {}
        }
        TokenSinkResult::Continue
    }
}

impl Page {
    fn tag(&mut self, tag: &Tag) {
        let (name, opens) = (&*tag.name, tag.kind == TagKind::StartTag);
        let attribute =
            |name: &str| Some(one_line(&tag.attrs.iter().find(|given| &*given.name.local == name)?.value));
        self.gap = self.gap.max(match name {
            "br" if self.gap >= Gap::Line => Gap::Paragraph,
            "p" | "blockquote" | "pre" | "hr" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Gap::Paragraph,
            "br" | "div" | "table" | "tr" | "li" | "ul" | "ol" | "dt" | "dd" | "center" | "address"
            | "section" | "article" | "header" | "footer" => Gap::Line,
            "td" | "th" => Gap::Space,
            _ => Gap::None,
        });
        match name {
            "blockquote" if opens => self.open_quotes += 1,
            "blockquote" => self.open_quotes = self.open_quotes.saturating_sub(1),
            "pre" => self.keeps_lines = opens,
            "li" if opens => self.write("* "),
            "img" => self.write(&attribute("alt").unwrap_or_default()),
            "a" if self.address.is_some() => {
                let href = attribute("href").filter(|href| opens && !href.starts_with('#'));
                let next = href.and_then(|href| self.address.as_ref()?.join(&href).ok());
                let next = next.filter(|link| link.scheme().starts_with("http")).map(String::from);
                if let Some(link) = std::mem::replace(&mut self.open_link, next) {
                    self.text += &format!(" <{link}>");
                }
            }
            "a" => {
                let next = attribute("href").filter(|link| opens && link.contains(':'));
                if let Some(link) = std::mem::replace(&mut self.open_link, next) {
                    self.links.push(link);
                    self.text += &format!("[{}]", self.links.len());
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        for character in text.chars() {
            if character == '\n' && self.keeps_lines {
                self.gap = if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line };
            } else if character.is_whitespace() {
                self.gap = self.gap.max(Gap::Space);
            } else {
                let gap = std::mem::take(&mut self.gap);
                if !self.text.is_empty() {
                    self.text += ["", " ", "\n", "\n\n"][gap as usize];
                }
                if gap >= Gap::Line && self.open_quotes > 0 {
                    self.text += "> ";
                }
                self.text.push(character);
            }
        }
    }
}
