//! The client's side of the Agent Client Protocol, version 1.
//!
//! A step runs until the agent asks permission or finishes. A request becomes an ordinary call, and
//! the agent is left waiting in its computer. All that is needed to take it up again is stored with
//! the reply, so a card holds nothing in any server.

mod connection;
mod conversation;
mod permission;
mod prompt;
mod state;
mod text;

use openduet_core::text::shorten;
use openduet_core::{StoredEntry, ToolCall, Usage};
use openduet_gateway::programs::{ALLOW_CONNECTION_TOOL, PERMISSION_TOOL, Program, Programs, Unreached};
use openduet_models::{Completion, Message, Stop, Tally};
use serde_json::{Value, json};
use uuid::Uuid;

use connection::{Broken, Connection};
pub(crate) use conversation::model_name;
use conversation::{Conversation, Pause};
use state::Standing;
use text::Text;

/// An agent can try any number of hosts, and must not bury its person in cards.
const MAX_HOST_CARDS: usize = 3;
const MAX_DECLINED_HOSTS: usize = 50;
const MAX_ERROR_CHARS: usize = 1500;
const RESTARTED: &str =
    "The agent's process ended while it waited for you, so it had not done that. It is starting again.";

pub(crate) struct Step<'a> {
    pub programs: &'a dyn Programs,
    pub program: &'a Program,
    pub log: &'a [StoredEntry],
    pub messages: &'a [Message],
    pub tally: &'a dyn Tally,
    /// Shows more of the reply to those who watch.
    pub write: &'a (dyn Fn(String) + Sync),
}

impl Step<'_> {
    /// An error is a sentence for the person.
    pub async fn take(self) -> Result<Completion, String> {
        let Standing { mut state, answer, declined_hosts, is_owed_nothing } = Standing::of(self.log);
        state.declined_hosts.extend(declined_hosts);
        state.declined_hosts.truncate(MAX_DECLINED_HOSTS);
        let (mut text, news) = (Text::new(self.program, self.write), prompt::news(self.messages));
        if is_owed_nothing && news.is_empty() {
            return Ok(state.completion(String::new(), Vec::new(), Stop::EndTurn));
        }

        let waiting = state.waiting.take().zip(answer);
        let mut kept = None;
        if let Some((waiting, _)) = &waiting {
            let process = self.programs.resume(self.program.clone(), waiting.read_bytes).await;
            kept = process.map(|process| Connection::new(process, self.program, waiting.read_bytes));
        }
        let (is_resumed, connection) = match kept {
            Some(connection) => (true, connection),
            None => {
                let admitted = self.tally.admit(&model_name(self.program), 0).await;
                admitted.map_err(|why| format!("The agent was not started. {why}"))?;
                if waiting.is_some() {
                    text.note(RESTARTED);
                }
                let process = self.programs.start(self.program.clone()).await;
                let process = process.map_err(|why| format!("The agent did not start. {why}"))?;
                (false, Connection::new(process, self.program, 0))
            }
        };

        let mut conversation = Conversation::new(&self, connection, state, text);
        let paused = match waiting {
            Some((waiting, is_allowed)) if is_resumed => conversation.resume(waiting, is_allowed, news).await,
            lost => conversation.begin(lost).await,
        };
        self.conclude(conversation, paused).await
    }

    async fn conclude(
        &self,
        mut conversation: Conversation<'_>,
        paused: Result<Pause, Broken>,
    ) -> Result<Completion, String> {
        let control = conversation.connection.control();
        let unreached = control.unreached().await;
        conversation.state.note_refused(&unreached, MAX_HOST_CARDS);
        let stop = match paused {
            Ok(Pause::Asks(request)) => {
                control.keep().await;
                let (state, text) = conversation.leave();
                return Ok(state.completion(
                    text.finish(),
                    vec![call(PERMISSION_TOOL, &request)],
                    Stop::ToolUse,
                ));
            }
            Ok(Pause::Finished(stop)) => Ok(stop),
            Err(broken) => Err(broken),
        };

        let has_begun = conversation.has_begun();
        let (mut state, mut text) = conversation.end();
        let stop = match stop {
            Ok(stop) => Ok(stop),
            Err(Broken::Closed) if !has_begun => {
                Err(format!("The agent did not start. {}", control.last_words().await))
            }
            Err(Broken::Closed) => Err(format!(
                "The agent stopped before it had finished, and may have done part of the work. {}",
                control.last_words().await
            )),
            Err(Broken::Failed(why)) => Err(why),
        };
        let stop = stop.map_err(|why| shorten(&why, MAX_ERROR_CHARS).into_owned());
        let command = self.program.command_line();
        let ask = |host| call(ALLOW_CONNECTION_TOOL, &json!({ "host": host, "command": command }));
        let calls: Vec<_> = state.refused_hosts.drain(..).map(ask).collect();
        match stop {
            Ok(stop) if calls.is_empty() => Ok(state.completion(text.finish(), calls, stop)),
            Err(why) if calls.is_empty() => {
                text.finish();
                let causes = unreached.iter().take(MAX_HOST_CARDS);
                Err(causes.fold(why, |all, Unreached { why, .. }| format!("{all} {why}.")))
            }
            stop => {
                stop.err().iter().for_each(|why| text.note(why));
                Ok(state.completion(text.finish(), calls, Stop::ToolUse))
            }
        }
    }
}

fn call(tool: &str, arguments: &Value) -> ToolCall {
    ToolCall { id: Uuid::new_v4().to_string(), name: tool.to_owned(), arguments: arguments.to_string() }
}

/// The protocol's optional count of a prompt's tokens, whose input leaves out what was cached.
fn usage_of(reported: &Value) -> Option<Usage> {
    let count = |name: &str| reported[name].as_u64().map(|count| u32::try_from(count).unwrap_or(u32::MAX));
    let (cached, written) = (count("cachedReadTokens").unwrap_or(0), count("cachedWriteTokens").unwrap_or(0));
    Some(Usage {
        input_tokens: count("inputTokens")?.saturating_add(cached).saturating_add(written),
        output_tokens: count("outputTokens")?,
        cached_tokens: cached,
        cache_write_tokens: written,
    })
}
