//! Long-lived programs in a bot's computer, for the crates that speak a protocol to one.

use std::sync::Arc;

use futures::future::BoxFuture;
use openduet_core::{PersonId, ThreadKey};
use secrecy::{ExposeSecret, SecretString};
use tokio::io::{AsyncRead, AsyncWrite};

/// Lets one command or program connect to a host.
pub const ALLOW_CONNECTION_TOOL: &str = "computer_allow_connection";
/// A coding agent's own request for leave.
pub const PERMISSION_TOOL: &str = "computer_agent_permission";
/// Hiding a value such as `1` would only garble the text.
const SHORTEST_SECRET: usize = 8;

#[derive(Clone, Debug)]
pub struct Program {
    pub person: PersonId,
    pub bot_id: String,
    /// Found on the computer's `PATH`. No shell reads it or its arguments.
    pub command: String,
    pub args: Vec<String>,
    pub env: Vec<(String, SecretString)>,
    /// Reached with no card, like the hosts that an admin lists for the shell.
    pub hosts: Vec<String>,
    /// Otherwise it starts in its home, where no command of the bot's can plant a file.
    pub in_workspace: bool,
    /// A thread has one program at a time, which gets the hosts allowed on its cards.
    pub thread: Option<ThreadKey>,
}

/// A sentence for people, with no secret in it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ProgramError(pub String);

/// A connection that a program tried and did not get.
#[derive(Clone, Debug)]
pub struct Unreached {
    /// With its port.
    pub host: String,
    pub why: String,
    /// Whether a card for [`ALLOW_CONNECTION_TOOL`] would let it through.
    pub can_be_allowed: bool,
}

pub trait Programs: Send + Sync {
    fn start(&self, program: Program) -> BoxFuture<'_, Result<Box<dyn Process>, ProgramError>>;

    /// Takes up, on any server, a thread's program that was [kept](Control::keep). Its output goes
    /// on from the byte `from`. `None` if it has gone.
    fn resume(&self, _program: Program, _from: u64) -> BoxFuture<'_, Option<Box<dyn Process>>> {
        Box::pin(async { None })
    }
}

/// A program's output and input. Dropping it, or shutting its input down, ends the program.
pub trait Process: AsyncRead + AsyncWrite + Unpin + Send {
    fn control(&self) -> Arc<dyn Control>;
}

/// The computer stays awake while this is kept.
pub trait Control: Send + Sync {
    /// How it ended, and the end of its standard error, with its keys hidden.
    fn last_words(&self) -> BoxFuture<'_, String> {
        Box::pin(async { String::new() })
    }

    fn unreached(&self) -> BoxFuture<'_, Vec<Unreached>> {
        Box::pin(async { Vec::new() })
    }

    /// Lets the program outlive its [`Process`], for as long as the computer runs.
    fn keep(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {})
    }
}

impl Program {
    /// As a card shows it.
    pub fn command_line(&self) -> String {
        [std::slice::from_ref(&self.command), &self.args].concat().join(" ")
    }

    pub fn secrets(&self) -> impl Iterator<Item = &str> {
        self.env.iter().map(|(_, value)| value.expose_secret()).filter(|value| value.len() >= SHORTEST_SECRET)
    }

    pub fn without_secrets(&self, text: &str) -> String {
        self.secrets().fold(text.to_owned(), |text, secret| text.replace(secret, "[hidden]"))
    }
}
