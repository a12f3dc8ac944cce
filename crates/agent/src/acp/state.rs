//! What one step hands to the next, as part of its reply in the log.

use openduet_core::{Entry, Outcome, Replay, StoredEntry, ToolCall, ToolStatus, Usage};
use openduet_gateway::programs::{ALLOW_CONNECTION_TOOL, Unreached};
use openduet_models::{Completion, Stop};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::permission::{OpenCalls, Options};

pub const FORMAT: &str = "acp";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub session_id: String,
    pub waiting: Option<Waiting>,
    pub open_calls: OpenCalls,
    /// To be asked about when the prompt ends.
    pub refused_hosts: Vec<String>,
    /// Not asked about again in this thread, or an agent that reports home would ask at every turn.
    pub declined_hosts: Vec<String>,
}

/// A request for permission that the agent's process is waiting on.
#[derive(Serialize, Deserialize)]
pub struct Waiting {
    pub id: Value,
    pub options: Options,
    pub call: Value,
    pub read_bytes: u64,
    /// What the person wrote during the prompt.
    pub queued: String,
    /// Of the prompt's tokens so far.
    pub estimate: Usage,
}

impl State {
    pub fn note_refused(&mut self, unreached: &[Unreached], most: usize) {
        for Unreached { host, .. } in unreached.iter().filter(|it| it.can_be_allowed) {
            let is_known = self.refused_hosts.contains(host) || self.declined_hosts.contains(host);
            if !is_known && self.refused_hosts.len() < most {
                self.refused_hosts.push(host.clone());
            }
        }
    }

    pub fn completion(&self, text: String, calls: Vec<ToolCall>, stop: Stop) -> Completion {
        let data = serde_json::to_string(self).expect("the state is plain data");
        let replay = Some(Replay { format: FORMAT.to_owned(), data });
        Completion { text, calls, replay, usage: Usage::default(), stop }
    }
}

/// The agent's last state, and what has come of its calls.
#[derive(Default)]
pub struct Standing {
    pub state: State,
    /// Whether its request was allowed. Absent if it made none, or if the thread has moved on since.
    pub answer: Option<bool>,
    pub declined_hosts: Vec<String>,
    /// It had finished, and every host that it wanted was declined.
    pub is_owed_nothing: bool,
}

impl Standing {
    pub fn of(log: &[StoredEntry]) -> Self {
        let last = log.iter().enumerate().rev().find_map(|(at, stored)| match &stored.entry {
            Entry::Reply { id, calls, replay: Some(replay), .. } if replay.format == FORMAT => {
                Some((at, id, calls, serde_json::from_str(&replay.data).unwrap_or_default()))
            }
            _ => None,
        });
        let Some((at, id, calls, state)) = last else { return Self::default() };
        let (mut standing, mut has_moved_on) = (Self { state, ..Self::default() }, false);
        for stored in &log[at + 1..] {
            match &stored.entry {
                Entry::Result { reply, call, result } if reply == id => {
                    let is_allowed = result.status == ToolStatus::Done;
                    standing.answer = Some(is_allowed);
                    standing
                        .declined_hosts
                        .extend(calls.get(*call).and_then(host_of).filter(|_| !is_allowed));
                }
                Entry::Reply { .. }
                | Entry::StillWaiting { .. }
                | Entry::Ended { outcome: Outcome::Stopped | Outcome::Error { .. }, .. } => {
                    has_moved_on = true
                }
                _ => {}
            }
        }
        standing.answer = standing.answer.filter(|_| !has_moved_on);
        standing.is_owed_nothing = standing.answer.is_some() && standing.declined_hosts.len() == calls.len();
        standing
    }
}

fn host_of(call: &ToolCall) -> Option<String> {
    let arguments: Value = serde_json::from_str(&call.arguments).ok()?;
    arguments["host"].as_str().filter(|_| call.name == ALLOW_CONNECTION_TOOL).map(str::to_owned)
}
