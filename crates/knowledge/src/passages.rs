//! Cutting a document into passages that are each found, and read, alone.

use openduet_core::text::shorten;

/// About as much as a small embedding model reads.
const MAX_BYTES: usize = 1_000;
/// Two passages share about this much, so that a sentence at the cut is whole in one of them.
const OVERLAP_BYTES: usize = 150;
const MAX_NAME_CHARS: usize = 100;

/// Each starts with the document's name, on a line of its own.
pub fn of(name: &str, text: &str) -> Vec<String> {
    let (name, mut rest, mut passages) =
        (shorten(name, MAX_NAME_CHARS).replace('\n', " "), text.trim(), Vec::new());
    while rest.len() > MAX_BYTES {
        let end = cut_before(rest, MAX_BYTES / 2, MAX_BYTES);
        passages.push(format!("{name}\n{}", rest[..end].trim()));
        rest = &rest[cut_before(rest, end - 2 * OVERLAP_BYTES, end - OVERLAP_BYTES / 2)..];
    }
    passages.push(format!("{name}\n{}", rest.trim()));
    passages
}

/// Without the name.
pub fn body(passage: &str) -> &str {
    passage.split_once('\n').map_or(passage, |(_, body)| body)
}

/// The best place to cut between two offsets: after a paragraph, a line, a sentence or a word.
fn cut_before(text: &str, earliest: usize, latest: usize) -> usize {
    let (start, end) = (text.floor_char_boundary(earliest), text.floor_char_boundary(latest));
    let after = |mark: &&str| text[start..end].rfind(mark).map(|at| start + at + mark.len());
    ["\n\n", "\n", ". ", "。", " "].iter().find_map(after).unwrap_or(end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sentence_is_whole_in_some_passage_in_any_script() {
        for sentence in ["Rule number {} holds on weekdays. ", "規則{}は平日に適用されます。", "กฎข้อที่{}ใช้"]
        {
            let sentences: Vec<String> = (0..300).map(|n| sentence.replace("{}", &n.to_string())).collect();
            let passages = of("Rules", &sentences.concat());
            assert!(passages.iter().all(|it| it.starts_with("Rules\n") && body(it).len() <= MAX_BYTES));
            assert!(passages.concat().len() < 2 * sentences.concat().len());
            assert!(sentences.iter().all(|it| passages.iter().any(|passage| passage.contains(it.trim()))));
        }
    }
}
