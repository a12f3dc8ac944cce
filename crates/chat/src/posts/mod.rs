//! What the bot says, in a form that every chat app can draw. Text in it is never markup.

mod brief;
mod card;

use serde::{Deserialize, Serialize};

pub(crate) use self::brief::brief;
pub use self::brief::send_brief;
pub(crate) use self::card::{Click, card};

/// One message stays well inside both apps' limits on size.
const MAX_CHARS: usize = 6_000;
const MAX_LINES: usize = 120;
const MAX_PIECES: usize = 8;
const CUT: &str = "The rest is in the app.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Post {
    pub lines: Vec<Line>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Line {
    pub text: String,
    pub bold: bool,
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
    pub fn first_line(&self) -> &str {
        self.lines.first().map_or("", |line| &line.text)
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
        for line in text.split('\n') {
            let chars: Vec<char> = line.trim_end_matches('\r').chars().map(visible).collect();
            let parts =
                chars.chunks(MAX_CHARS).map(String::from_iter).chain(chars.is_empty().then(String::new));
            self.lines.extend(parts.map(|text| Line { text, bold }));
        }
    }
}

impl Line {
    fn chars(&self) -> usize {
        self.text.chars().count()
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
        assert_eq!((pieces.len(), pieces[0].first_line()), (MAX_PIECES + 1, "line"));
        assert_eq!(pieces[MAX_PIECES].first_line(), CUT);
    }

    #[test]
    fn characters_that_reorder_text_are_shown() {
        assert_eq!(Post::text("pay \u{202e}fdp.exe").first_line(), "pay \u{fffd}fdp.exe");
    }
}
