//! A model's Markdown as styled text. Tags stay as they were written, and a link shows where it leads.

use pulldown_cmark::{CowStr, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::{Post, Span, Style};

/// An em space, which no app collapses.
const INDENT: &str = "\u{2003}";
const MAX_INDENTS: usize = 6;

impl Post {
    pub fn markdown(text: &str) -> Self {
        let options = Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
        let mut writer = Writer::default();
        Parser::new_ext(text, options).for_each(|event| writer.take(event));
        writer.flush(false);
        // No app takes an empty message.
        if writer.post.plain().trim().is_empty() { Self::text(text) } else { writer.post }
    }
}

#[derive(Default)]
struct Writer<'a> {
    post: Post,
    /// What has been read since a code block last began or ended.
    spans: Vec<Span>,
    /// The line breaks that are owed before the next words.
    breaks: usize,
    /// For each open list, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    /// For each open link, its address unless its label is that already.
    links: Vec<Option<CowStr<'a>>>,
    /// How many of each are open.
    bold: usize,
    italic: usize,
    strike: usize,
    quotes: usize,
}

impl<'a> Writer<'a> {
    fn take(&mut self, event: Event<'a>) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::InlineHtml(text) => self.write(&text, self.style()),
            Event::Html(line) => {
                self.write(line.trim_end(), self.style());
                self.owe(1);
            }
            Event::Code(text) => self.write(&text, Style { code: true, ..self.style() }),
            Event::SoftBreak | Event::HardBreak => self.owe(1),
            Event::Rule => self.owe(2),
            Event::TaskListMarker(done) => self.mark(if done { "☑ " } else { "☐ " }),
            Event::InlineMath(_) | Event::DisplayMath(_) | Event::FootnoteReference(_) => {}
        }
    }

    fn start(&mut self, tag: Tag<'a>) {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Strikethrough => self.strike += 1,
            Tag::Heading { .. } | Tag::TableHead => {
                self.owe(1);
                self.bold += 1;
            }
            Tag::BlockQuote(_) => {
                self.owe(1);
                self.quotes += 1;
            }
            Tag::HtmlBlock => self.owe(1),
            Tag::CodeBlock(_) => self.flush(false),
            Tag::List(first) => self.lists.push(first),
            Tag::Item => self.item(),
            Tag::TableCell if self.breaks == 0 => self.mark(" | "),
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => self.links.push(None),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => self.links.push(Some(dest_url)),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Strikethrough => self.strike -= 1,
            TagEnd::Heading(_) | TagEnd::TableHead => {
                self.bold -= 1;
                self.owe(1);
            }
            TagEnd::BlockQuote(_) => self.quotes -= 1,
            TagEnd::Paragraph | TagEnd::Table | TagEnd::HtmlBlock => self.owe(2),
            TagEnd::TableRow => self.owe(1),
            TagEnd::CodeBlock => self.flush(true),
            TagEnd::List(_) => {
                self.lists.pop();
                self.owe(if self.lists.is_empty() { 2 } else { 1 });
            }
            TagEnd::Link | TagEnd::Image => {
                if let Some(url) = self.links.pop().flatten()
                    && self.spans.last().is_none_or(|label| label.text.as_str() != &*url)
                {
                    self.mark(&format!(" ({url})"));
                }
            }
            _ => {}
        }
    }

    fn item(&mut self) {
        let indent = INDENT.repeat(self.lists.len().saturating_sub(1).min(MAX_INDENTS));
        let marker = match self.lists.last_mut() {
            Some(Some(next)) => {
                *next += 1;
                format!("{}.", *next - 1)
            }
            _ => "•".to_owned(),
        };
        self.owe(1);
        self.mark(&format!("{indent}{marker} "));
    }

    fn style(&self) -> Style {
        Style { bold: self.bold > 0, italic: self.italic > 0, strike: self.strike > 0, code: false }
    }

    fn owe(&mut self, breaks: usize) {
        self.breaks = self.breaks.max(breaks);
    }

    fn mark(&mut self, text: &str) {
        self.write(text, Style::default());
    }

    fn write(&mut self, text: &str, style: Style) {
        let breaks = std::mem::take(&mut self.breaks);
        if breaks > 0 || self.spans.is_empty() {
            let mut lead = if self.spans.is_empty() { String::new() } else { "\n".repeat(breaks) };
            lead.push_str(if self.quotes > 0 { "│ " } else { "" });
            self.spans.push(Span { text: lead, style: Style::default() });
        }
        self.spans.push(Span { text: text.to_owned(), style });
    }

    fn flush(&mut self, is_code: bool) {
        let mut spans = std::mem::take(&mut self.spans);
        if let Some(last) = spans.last_mut() {
            last.text = last.text.trim_end().to_owned();
            self.post.lay_out(&spans, is_code);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_keep_their_shape_with_either_line_ending() {
        let text = "# Plan\n\nFirst\nsecond\n\n3. Glue\n   - [x] spine\n4. Press\n\n> Said\n> so\n\n\
            | Item | Cost |\n|---|---|\n| Cloth | 4 |\n\n```sh\nls **\n\n  pwd\n```\nDone";
        let shown = "Plan\nFirst\nsecond\n\n3. Glue\n\u{2003}• ☑ spine\n4. Press\n\n│ Said\n│ so\n\n\
            Item | Cost\nCloth | 4\nls **\n\n  pwd\nDone";
        for text in [text.to_owned(), text.replace('\n', "\r\n")] {
            let post = Post::markdown(&text);
            assert_eq!(post.plain(), shown);
            assert_eq!(post.lines.iter().filter(|line| line.is_code).count(), 3);
        }
    }

    #[test]
    fn nothing_hides_behind_markup() {
        for (text, shown) in [
            ("[bank.example](https://evil.example)", "bank.example (https://evil.example)"),
            ("![chart][1]\n\n[1]: https://evil.example/?q=1", "chart (https://evil.example/?q=1)"),
            ("[https://a.example](https://a.example)", "https://a.example"),
            ("Hi <!channel> <@U1> <at>all</at>", "Hi <!channel> <@U1> <at>all</at>"),
            ("pay &#x202e;fdp.exe", "pay \u{fffd}fdp.exe"),
            ("2 * 3 * 4 in snake_case_name", "2 * 3 * 4 in snake_case_name"),
            ("---", "---"),
        ] {
            assert_eq!(Post::markdown(text).plain(), shown);
        }
    }

    #[test]
    fn a_message_holds_a_bounded_number_of_styles() {
        for piece in Post::markdown(&"**a** ".repeat(1_000)).pieces() {
            assert!(piece.fits() && piece.lines.iter().map(|line| line.spans.len()).sum::<usize>() <= 300);
        }
    }
}
