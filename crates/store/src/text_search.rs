//! Full-text search that also works in scripts written without spaces. Store
//! `to_tsvector('english', document(text))`, and match it with `to_tsquery('english', all_words(text))`.
//!
//! Postgres splits at spaces, so such scripts are cut here into overlapping pairs of characters. Case,
//! width and accents are folded here too, which makes the result the same under every locale.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Keeps a document under Postgres's limit of 1 MB for one `tsvector`. What follows is not searched.
const MAX_DOCUMENT_BYTES: usize = 200_000;
const MAX_QUERY_TERMS: usize = 32;
/// A longer run of letters is a blob, not a word.
const MAX_WORD_BYTES: usize = 200;

/// The argument for `to_tsvector`.
pub fn document(text: &str) -> String {
    let mut document = String::new();
    for run in runs(text) {
        // Single characters too, since one can be a whole word.
        let singles = run.chars().filter(|c| is_unspaced(*c)).map(String::from);
        for term in terms(&run).into_iter().chain(singles) {
            if document.len() > MAX_DOCUMENT_BYTES {
                return document;
            }
            document.extend([&term, " "]);
        }
    }
    document
}

/// The argument for `to_tsquery` that finds documents with every word. Empty text finds nothing.
pub fn all_words(text: &str) -> String {
    query_terms(text).join(" & ")
}

/// The argument for `to_tsquery` that finds documents with at least one of the words.
pub fn any_word(text: &str) -> String {
    query_terms(text).join(" | ")
}

/// They hold only letters, digits and marks, so nothing in them is query syntax.
pub(crate) fn query_terms(text: &str) -> Vec<String> {
    runs(text).iter().flat_map(|run| terms(run)).take(MAX_QUERY_TERMS).collect()
}

fn terms(run: &str) -> Vec<String> {
    let chars: Vec<char> = run.chars().collect();
    match chars[..] {
        [first, _, ..] if is_unspaced(first) => chars.windows(2).map(String::from_iter).collect(),
        _ if run.len() > MAX_WORD_BYTES => Vec::new(),
        _ => vec![run.to_owned()],
    }
}

/// Folded words, and stretches of unspaced script.
fn runs(text: &str) -> Vec<String> {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let folded = text.nfkd().filter(|c| !is_accent(c)).flat_map(char::to_lowercase).nfc();
    let mut runs: Vec<String> = Vec::new();
    let mut open = None;
    for c in folded {
        let kind = (c.is_alphanumeric() || is_combining_mark(c)).then(|| is_unspaced(c));
        match runs.last_mut() {
            _ if kind.is_none() => {}
            Some(run) if kind == open => run.push(c),
            _ => runs.push(c.into()),
        }
        open = kind;
    }
    runs
}

/// Thai, Lao, Tibetan, Burmese, Khmer, kana and Han; and Hangul, whose particles join their word.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3005}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unspaced_scripts_become_pairs_and_other_words_are_folded() {
        assert_eq!(document("Café ＡＢ歯医者"), "cafe ab 歯医 医者 歯 医 者 ");
        assert_eq!(all_words("歯医者, ｶﾞｽ 猫"), "歯医 & 医者 & ガス & 猫");
    }

    #[test]
    fn query_syntax_is_only_text() {
        assert_eq!(any_word("a:* & !(b) <-> 'c' \\ \0"), "a | b | c");
        assert_eq!(all_words("?!"), "");
    }
}
