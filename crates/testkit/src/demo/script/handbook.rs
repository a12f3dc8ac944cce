//! An answer from the team's documents.

use serde_json::json;

use super::setback;
use crate::model::{Step, ToolResult};

pub(super) fn search(typed: &str, last: Option<&ToolResult>) -> Step {
    let Some(result) = last else { return Step::call("search_knowledge", json!({ "query": typed })) };
    // Each file is a paragraph of fields, and then its passage.
    let paragraphs: Vec<&str> = result.text.split("\n\n").collect();
    let quote = |pair: &[&str]| {
        let field = |name: &str| pair[0].lines().find_map(|line| line.strip_prefix(name));
        Some(format!("- [{}]({}): {}", field("Name: ")?, field("Link: ")?, pair[1].trim()))
    };
    let quotes: Vec<String> = paragraphs.windows(2).filter_map(quote).collect();
    if quotes.is_empty() {
        setback("The handbook gave no answer.", result)
    } else {
        Step::text(format!("The handbook says:\n\n{}", quotes.join("\n")))
    }
}
