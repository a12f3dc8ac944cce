//! Attachments, and the notes that stand for the start of a long thread.

use serde_json::Value;

use crate::model::{Conversation, Message, Step};

const QUOTED_CHARS: usize = 80;

/// Lists what the person asked.
pub(super) fn notes(conversation: &Conversation) -> Option<Step> {
    conversation.system.starts_with("You write the notes").then(|| {
        let lines = conversation.last_user_text().lines().filter_map(|line| serde_json::from_str(line).ok());
        let own = lines.filter(|line: &Value| line["from"] == "person");
        let asked = own.map(|line| format!("\n- {}", opening(line["text"].as_str().unwrap_or_default())));
        Step::deltas([format!("The person wrote:{}", asked.collect::<String>())])
    })
}

/// Says how the last file of the newest message begins.
pub(super) fn attachment(conversation: &Conversation) -> Option<Step> {
    let [.., Message::Tool(result), Message::User { .. }] = &conversation.messages[..] else { return None };
    let file = result.text.strip_prefix("File: ").filter(|_| result.name == "read_thread_file")?;
    let (name, text) = file.split_once('\n').unwrap_or((file, ""));
    Some(Step::text(match opening(text) {
        start if start.is_empty() => format!("I have `{name}`. A real model would see the picture."),
        start => format!("I have `{name}`. It begins: `{start}`"),
    }))
}

fn opening(text: &str) -> String {
    text.trim().lines().next().unwrap_or_default().chars().take(QUOTED_CHARS).collect()
}
