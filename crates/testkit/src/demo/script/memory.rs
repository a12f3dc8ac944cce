//! Remembering and recalling, and stand-ins for the passes: one merges nothing, the other lists the notes.

use serde_json::{Value, json};

use super::setback;
use crate::model::{Conversation, Step, ToolResult};

const REMEMBER: &str = "remember_personal_fact";
const LEAD: &str = "remember that ";

pub(super) fn respond(typed: &str, last: Option<&ToolResult>) -> Step {
    let Some(result) = last else {
        return match typed.to_ascii_lowercase().find(LEAD) {
            Some(at) => Step::call(REMEMBER, json!({ "content": typed[at + LEAD.len()..] })),
            None => Step::call("recall_personal_memory", json!({})),
        };
    };
    if result.name == REMEMBER && result.text.starts_with("id: ") {
        return Step::text("I have kept that. You can read and change it under Memory.");
    }
    let memories = result.text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let lines: Vec<String> =
        memories.filter_map(|it| Some(format!("- {}", it["content"].as_str()?))).collect();
    if lines.is_empty() {
        setback("", result)
    } else {
        Step::text(format!("This is what I have kept:\n\n{}", lines.join("\n")))
    }
}

pub(super) fn pass(conversation: &Conversation) -> Option<Step> {
    let case: Value = serde_json::from_str(conversation.last_user_text()).ok()?;
    let notes: Vec<&str> =
        case["notes"].as_array()?.iter().filter_map(|note| note["text"].as_str()).collect();
    Some(Step::text(json!({ "merges": [], "profile": notes.join("\n") }).to_string()))
}
