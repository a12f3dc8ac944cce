//! What counts as the same word, for a search and for the sketches alike. No locale has a say in it.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// What a search asks for.
pub struct Words(Vec<String>);

impl Words {
    pub fn new(query: &str) -> Self {
        Self(folded(query).split_whitespace().map(str::to_owned).collect())
    }

    /// So many characters around the first word, if the text holds every word.
    pub fn excerpt(&self, text: &str, chars: usize) -> Option<String> {
        let plain = folded(text);
        if !self.0.iter().all(|word| plain.contains(word)) {
            return None;
        }
        let (found_at, text, mut so_far) = (plain.find(self.0.first()?)?, composed(text), String::new());
        let before = text.chars().take_while(|c| {
            fold_into(&mut so_far, *c);
            so_far.len() <= found_at
        });
        let start = before.count().saturating_sub(chars / 4);
        let mut rest = text.chars().skip(start).map(|c| if c == '\0' { '\u{fffd}' } else { c });
        let shown: String = rest.by_ref().take(chars).collect();
        let cut = |is_cut| if is_cut { "…" } else { "" };
        Some([cut(start > 0), &shown, cut(rest.next().is_some())].concat())
    }
}

/// In one case, and with each accent written one way. Stored sketches depend on it.
pub fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    composed(text).chars().for_each(|c| fold_into(&mut folded, c));
    folded
}

fn composed(text: &str) -> Cow<'_, str> {
    match is_nfc_quick(text.chars()) {
        IsNormalized::Yes => Cow::Borrowed(text),
        _ => text.nfc().collect(),
    }
}

/// By way of upper case, where the two small sigmas are one letter, and `ß` is `SS`.
fn fold_into(folded: &mut String, c: char) {
    match c {
        _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
        // Its small form would keep the dot as a mark of its own.
        'İ' => folded.push('i'),
        _ => folded.extend(c.to_lowercase().flat_map(char::to_uppercase).flat_map(char::to_lowercase)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_the_encoding_of_accents_do_not_count_but_accents_do() {
        let same = [
            ("Élodie", "e\u{301}lodie"),
            ("ΟΔΟΣ", "οδος"),
            ("οδοσ", "οδος"),
            ("Straße", "STRASSE"),
            ("İzmir", "izmir"),
            ("한글", "\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af}"),
        ];
        for (one, other) in same {
            assert_eq!(folded(one), folded(other));
        }
        assert_eq!(Words::new("cafe").excerpt("cafe\u{301}", 20), None);
    }

    #[test]
    fn an_excerpt_lies_around_the_first_word_however_folding_changed_the_length() {
        let text = format!("{} needle in hay", "ße\u{301}".repeat(50));
        assert_eq!(Words::new("NEEDLE hay").excerpt(&text, 12).unwrap(), "…ßé needle in…");
        assert_eq!(Words::new("hay straw").excerpt(&text, 12), None);
        assert_eq!(Words::new("a").excerpt("a\0", 12).unwrap(), "a\u{fffd}");
    }
}
