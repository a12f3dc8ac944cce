//! Research on the demo's site, and its wiki.

use serde_json::json;

use super::setback;
use crate::model::{Step, ToolResult};

pub(super) fn research(last: Option<&ToolResult>) -> Step {
    let Some(result) = last else {
        return Step::call("web_search", json!({ "query": "paper delivery times" }));
    };
    let link = result.text.lines().find(|line| line.starts_with("http"));
    match (result.name.as_str(), link) {
        ("web_search", Some(url)) => Step::call("web_fetch", json!({ "url": url })),
        ("web_fetch", Some(url)) => {
            let longest =
                result.text.lines().filter(|line| !line.contains("http")).max_by_key(|line| line.len());
            Step::text(format!("[The supplier's page]({url}) says: {}", longest.unwrap_or_default()))
        }
        _ => setback("I could not look that up.", result),
    }
}

pub(super) fn wiki(last: Option<&ToolResult>) -> Step {
    match last {
        None => Step::call("mcp__wiki__search_wiki", json!({ "query": "expenses" })),
        Some(result) if result.text.starts_with("Expenses") => {
            Step::text(format!("The wiki says: {}", result.text))
        }
        Some(result) => setback("I could not search the wiki.", result),
    }
}
