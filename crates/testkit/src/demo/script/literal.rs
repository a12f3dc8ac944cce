//! `!call TOOL {arguments}`: for trying an agent framework on this model, whatever its tools are.

use crate::model::{Conversation, Step};

pub(super) fn call(conversation: &Conversation) -> Option<Step> {
    let command = conversation.last_user_text().lines().next()?.strip_prefix("!call ")?;
    let (name, arguments) = command.split_once(' ')?;
    Some(match conversation.results_since_user().pop() {
        Some(result) => Step::text(format!("{name} said: {}", result.text)),
        None if conversation.tools.iter().any(|tool| tool == name) => {
            Step::call(name, serde_json::from_str(arguments).ok()?)
        }
        None => Step::text(format!("I have no tool named {name}.")),
    })
}
