//! Agents that run elsewhere, over AG-UI 1.0 or a Mastra server's own API.

mod dial;
mod message;
mod read;
mod run;
mod send;

use openduet_core::Activity;
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

pub use dial::{AllowedHost, Reach};
pub use run::{RemoteEvent, RemoteRun};

use crate::call::{secret_of, told};
use crate::{Deadlines, Fault, ModelError, Request};

/// Marks the replays that remote agents write.
pub(crate) const REPLAY_PREFIX: &str = "ag-ui/";

#[derive(Clone, Debug)]
pub struct RemoteAgent {
    pub endpoint: Url,
    pub dialect: Dialect,
    pub reach: Reach,
    /// Sent as `x-openbot-agent-token`.
    pub token: Option<SecretString>,
    /// Sent as `Authorization: Bearer`.
    pub key: Option<SecretString>,
    pub deadlines: Deadlines,
}

#[derive(Clone, Debug)]
pub enum Dialect {
    AgUi,
    /// With no `agent_id`, the server's only agent runs, or else the one whose id is `otherwise`.
    Mastra {
        agent_id: Option<String>,
        otherwise: String,
    },
}

#[derive(Clone, Debug, Default)]
pub struct RunInput {
    pub thread_id: String,
    pub run_id: String,
    /// Its messages and tools.
    pub request: Request,
    /// As the thread's last run left it; `null` for none.
    pub state: Value,
    /// One for each interrupt of the last run.
    pub resume: Vec<Resume>,
    pub forwarded_props: serde_json::Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resume {
    pub interrupt_id: String,
    /// `None` cancels it.
    pub payload: Option<Value>,
}

/// What a finished run leaves beside its reply.
#[derive(Debug, Default)]
pub struct Report {
    /// Present if it changed.
    pub state: Option<Value>,
    pub activity: Vec<Activity>,
    pub interrupts: Vec<Interrupt>,
}

/// Something that the agent needs from the person before it goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Interrupt {
    pub id: String,
    /// A word such as `tool_call` or `input_required`.
    pub reason: Option<String>,
    pub message: Option<String>,
    pub tool_call_id: Option<String>,
    /// The call that `tool_call_id` names, as the agent streamed it.
    pub call: Option<InterruptedCall>,
    pub response_schema: Option<Value>,
    /// RFC 3339.
    pub expires_at: Option<String>,
    /// Where some adapters put what the agent's author passed.
    pub metadata: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InterruptedCall {
    pub name: String,
    pub arguments: String,
}

impl RemoteAgent {
    /// Its host and port. The rest of the address may hold a secret.
    pub fn name(&self) -> &str {
        &self.endpoint[url::Position::BeforeHost..url::Position::AfterPort]
    }

    fn error(&self, fault: Fault) -> ModelError {
        let secrets = [&self.token, &self.key].into_iter().filter_map(secret_of);
        told(format!("The agent at {}", self.name()), fault, &self.endpoint, secrets)
    }

    fn replay_format(&self) -> String {
        format!("{REPLAY_PREFIX}{}", self.name())
    }
}
