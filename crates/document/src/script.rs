//! What a text's letters say about how to set it.

use std::ops::Range;

use unicode_bidi::{BidiClass, bidi_class};
use unicode_script::{Script, UnicodeScript};

use crate::Document;

/// True for a letter that is written from the right, and `None` for what is no letter.
fn is_rtl(c: char) -> Option<bool> {
    match bidi_class(c) {
        BidiClass::R | BidiClass::AL => Some(true),
        BidiClass::L => Some(false),
        _ => None,
    }
}

pub(crate) fn starts_rtl(text: &str) -> bool {
    text.chars().find_map(is_rtl) == Some(true)
}

pub(crate) fn has_rtl(text: &str) -> bool {
    text.chars().any(|c| is_rtl(c) == Some(true))
}

/// The language that readers are to assume, where the script needs one: it picks the font, and the
/// shapes of Chinese characters.
pub(crate) fn language(text: &str) -> Option<&'static str> {
    const SCRIPTS: [(char, char, &str); 7] = [
        ('\u{3040}', '\u{30ff}', "ja-JP"),
        ('\u{ac00}', '\u{d7af}', "ko-KR"),
        ('\u{4e00}', '\u{9fff}', "zh-CN"),
        ('\u{600}', '\u{6ff}', "ar-SA"),
        ('\u{590}', '\u{5ff}', "he-IL"),
        ('\u{900}', '\u{97f}', "hi-IN"),
        ('\u{e00}', '\u{e7f}', "th-TH"),
    ];
    let found = SCRIPTS.iter().find(|(first, last, _)| text.chars().any(|c| (*first..=*last).contains(&c)));
    found.map(|(_, _, language)| *language)
}

/// The stretches of a text that are in one script. Digits and marks go with what comes before them.
pub(crate) fn script_runs(text: &str) -> Vec<Range<usize>> {
    let (mut runs, mut start, mut current) = (Vec::new(), 0, None);
    for (at, c) in text.char_indices() {
        let script = c.script();
        let is_own = !matches!(script, Script::Common | Script::Inherited | Script::Unknown);
        if is_own && current.replace(script).is_some_and(|before| before != script) {
            runs.push(std::mem::replace(&mut start, at)..at);
        }
    }
    runs.push(start..text.len());
    runs
}

pub(crate) fn is_wide(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff60}' | '\u{1f000}'..)
}

/// Roughly how wide a text is, in ems, whatever the font.
pub(crate) fn ems(text: &str) -> f32 {
    let of = |c: char| match c {
        _ if is_wide(c) => 1.0,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 0.92,
        'i' | 'l' | 'j' | 'I' | ' ' | '.' | ',' => 0.3,
        _ if c.is_uppercase() => 0.72,
        _ => 0.59,
    };
    text.chars().map(of).sum()
}

impl Document {
    /// Whether most of its letters are written from the right. Then its whole layout is mirrored.
    pub fn is_rtl(&self) -> bool {
        let letters =
            self.words().chars().filter_map(is_rtl).map(|rtl| if rtl { 1 } else { -1 }).sum::<i64>();
        letters > 0
    }
}
