//! Writing a run's request.

mod ag_ui;
mod conversation;
mod mastra;
mod schema;

use url::Url;

use self::conversation::Conversation;
use super::read::Sent;
use super::{Dialect, RemoteAgent, RunInput};
use crate::Fault;

pub async fn address(agent: &RemoteAgent, input: &RunInput) -> Result<Url, Fault> {
    match &agent.dialect {
        Dialect::AgUi => Ok(agent.endpoint.clone()),
        Dialect::Mastra { agent_id: Some(id), .. } => Ok(mastra::address(agent, id, input)),
        Dialect::Mastra { agent_id: None, otherwise } => {
            Ok(mastra::address(agent, &mastra::find_agent(agent, otherwise).await?, input))
        }
    }
}

pub fn body(agent: &RemoteAgent, input: &RunInput) -> serde_json::Result<(Vec<u8>, Sent)> {
    let Conversation { messages, open_calls } = Conversation::of(input, &agent.replay_format());
    let body = match agent.dialect {
        Dialect::AgUi => ag_ui::body(input, &messages)?,
        Dialect::Mastra { .. } => mastra::body(input, &messages)?,
    };
    let last_message_id = messages.last().map(|last| last.id.clone()).unwrap_or_default();
    let state = if input.state.is_null() { serde_json::json!({}) } else { input.state.clone() };
    Ok((body, Sent { offered: input.request.tools.clone(), last_message_id, open_calls, state }))
}
