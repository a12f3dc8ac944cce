//! What the bot says, in a form that every chat app can draw. No app is left to parse its text.

mod brief;
mod card;
mod markdown;

use serde::{Deserialize, Serialize};

pub(crate) use self::brief::brief;
pub use self::brief::send_brief;
pub(crate) use self::card::{Click, card};

/// One message stays well inside both apps' limits on size.
const MAX_CHARS: usize = 6_000;
const MAX_LINES: usize = 120;
/// What a change of style adds to a message, counted as characters.
const STYLE_CHARS: usize = 20;
const MAX_PIECES: usize = 8;
const CUT: &str = "The rest is in the app.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Post {
    pub lines: Vec<Line>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Line {
    pub spans: Vec<Span>,
    /// It is part of a block of code.
    pub is_code: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Span {
    pub text: String,
    pub style: Style,
}

/// Named as Slack names them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Style {
    pub bold: bool,
    pub italic: bool,
    pub strike: bool,
    pub code: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Button {
    Answer { label: String, click: Click },
    Link { label: String, url: String },
}

impl Post {
    pub fn text(text: impl AsRef<str>) -> Self {
        let mut post = Self::default();
        post.add(text.as_ref().trim());
        post
    }

    pub fn add(&mut self, text: &str) {
        self.push(text, false);
    }

    pub fn heading(&mut self, text: &str) {
        if !self.lines.is_empty() {
            self.add("");
        }
        self.push(text, true);
    }

    pub fn link(mut self, label: &str, url: String) -> Self {
        self.buttons.push(Button::Link { label: label.to_owned(), url });
        self
    }

    /// What a notification shows.
    pub fn first_line(&self) -> String {
        self.lines.first().map(Line::text).unwrap_or_default()
    }

    /// All that a reader sees, without its styles.
    pub fn plain(&self) -> String {
        self.lines.iter().map(Line::text).collect::<Vec<_>>().join("\n")
    }

    pub fn fits(&self) -> bool {
        self.lines.len() <= MAX_LINES && self.lines.iter().map(Line::chars).sum::<usize>() <= MAX_CHARS
    }

    /// As messages that each fit. The buttons go on the last.
    pub fn pieces(self) -> Vec<Self> {
        let (mut pieces, mut piece, mut chars) = (Vec::new(), Self::default(), 0);
        for line in self.lines {
            if chars + line.chars() > MAX_CHARS || piece.lines.len() == MAX_LINES {
                pieces.push(std::mem::take(&mut piece));
                chars = 0;
            }
            if pieces.len() == MAX_PIECES {
                piece.add(CUT);
                break;
            }
            chars += line.chars();
            piece.lines.push(line);
        }
        pieces.push(Self { buttons: self.buttons, ..piece });
        pieces
    }

    fn push(&mut self, text: &str, bold: bool) {
        self.lay_out(&[Span { text: text.to_owned(), style: Style { bold, ..Style::default() } }], false);
    }

    /// From a new line on, in lines that each fit a message.
    fn lay_out(&mut self, text: &[Span], is_code: bool) {
        let (mut spans, mut chars) = (Vec::<Span>::new(), 0);
        for Span { text, style } in text {
            for c in text.replace("\r\n", "\n").chars() {
                let more =
                    if spans.last().is_some_and(|last| last.style != *style) { STYLE_CHARS + 1 } else { 1 };
                if c == '\n' || chars + more > MAX_CHARS {
                    self.lines.push(Line { spans: std::mem::take(&mut spans), is_code });
                    chars = 0;
                }
                if c == '\n' {
                    continue;
                }
                chars += more;
                match spans.last_mut() {
                    Some(last) if last.style == *style => last.text.push(visible(c)),
                    _ => spans.push(Span { text: visible(c).to_string(), style: *style }),
                }
            }
        }
        self.lines.push(Line { spans, is_code });
    }
}

impl Line {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    fn chars(&self) -> usize {
        self.text().chars().count() + STYLE_CHARS * self.spans.len().saturating_sub(1)
    }
}

/// Characters that reorder or hide what follows could make a card read as something else.
fn visible(c: char) -> char {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{e0000}'..='\u{e007f}');
    if reorders || (c.is_control() && c != '\t') { '\u{fffd}' } else { c }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_answer_is_split_between_characters_and_says_when_it_was_cut() {
        let text = "あ".repeat(MAX_CHARS * 2 + 5);
        let pieces = Post::text(&text).link("Open", "https://a.example".into()).pieces();
        assert!(pieces.iter().all(Post::fits));
        assert_eq!(pieces.iter().map(Post::first_line).collect::<String>(), text);
        assert_eq!(pieces.iter().map(|piece| piece.buttons.len()).collect::<Vec<_>>(), [0, 0, 1]);

        let pieces = Post::text("line\r\n".repeat(5_000)).pieces();
        assert_eq!((pieces.len(), pieces[0].first_line().as_str()), (MAX_PIECES + 1, "line"));
        assert_eq!(pieces[MAX_PIECES].first_line(), CUT);
    }

    #[test]
    fn characters_that_reorder_text_are_shown() {
        assert_eq!(Post::text("pay \u{202e}fdp.exe").first_line(), "pay \u{fffd}fdp.exe");
    }
}
