//! The header of a `SKILL.md`. It is meant to be YAML and is typed as prose, so each key is read by itself.

use std::collections::BTreeMap;

use crate::yaml::tree::{self, Tree};

const KEYS: [&str; 3] = ["name", "description", "allowed-tools"];

type Header = BTreeMap<String, String>;

/// The texts of the keys that are used here, and what follows the header.
pub(super) fn split(text: &str) -> Result<(Header, String), String> {
    let text = text.trim();
    let is_fence = |line: &str| line.trim_end() == "---";
    let after_licence = text.strip_prefix("<!--").and_then(|rest| rest.split_once("-->"));
    let lines: Vec<&str> = after_licence.map_or(text, |(_, rest)| rest.trim_start()).lines().collect();
    let Some((_, rest)) = lines.split_first().filter(|(first, _)| is_fence(first)) else {
        return Ok((Header::new(), text.to_owned()));
    };
    let end =
        rest.iter().position(|line| is_fence(line)).ok_or("its header has no closing line of `---`.")?;
    let mut header = Header::new();
    for (key, value) in entries(&rest[..end]).into_iter().filter(|(key, _)| KEYS.contains(&key.as_str())) {
        let value = read(&key, &value);
        if !value.is_empty() && header.insert(key.clone(), value).is_some() {
            return Err(format!("its header gives `{key}` twice."));
        }
    }
    Ok((header, rest[end + 1..].join("\n").trim().to_owned()))
}

/// Each outermost key in lower case, with all that is written from its colon to the next key.
fn entries(lines: &[&str]) -> Vec<(String, String)> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = lines.iter().find(|line| !line.trim().is_empty()).map_or(0, |line| indent(line));
    let mut entries: Vec<(String, String)> = Vec::new();
    for line in lines {
        let (is_outermost, words) = (indent(line) <= margin, line.trim_start());
        if is_outermost && words.starts_with('#') {
            continue;
        }
        if let Some((key, value)) = words.split_once(':').filter(|_| is_outermost && !words.starts_with('-'))
        {
            entries.push((key.trim().trim_matches(['"', '\'']).to_lowercase(), value.trim().to_owned()));
        } else if let Some((_, value)) = entries.last_mut() {
            value.push_str("\n  ");
            value.push_str(words);
        }
    }
    entries
}

/// As YAML reads it, or else as it is written. YAML would cut an unquoted description short at a ` #`.
fn read(key: &str, value: &str) -> String {
    let is_prose = key == "description" && !value.trim_start().starts_with(['"', '\'', '|', '>']);
    let parsed = tree::parse("its header", &format!("key: {value}\n")).ok().filter(|_| !is_prose);
    let text = parsed.and_then(|parsed| match parsed.value {
        Tree::Map(entries) => words(entries.into_iter().next()?.1.value),
        _ => None,
    });
    text.as_deref().unwrap_or(value).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn words(tree: Tree) -> Option<String> {
    match tree {
        Tree::Text(text) => Some(text),
        Tree::List(items) => {
            Some(items.into_iter().filter_map(|item| words(item.value)).collect::<Vec<_>>().join(" "))
        }
        _ => None,
    }
}
