//! A long-lived program, such as a coding agent, that is spoken to over its input and output.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Command {
    /// Replies `()`, after which the channel is the program's input and output. Closing it ends
    /// the program.
    Start(Start),
    /// Lets the program outlive its channel, once. Replies `()`.
    Keep { name: String },
    /// As `Start`, for one that was kept. Its output goes on from the byte `from`.
    Resume { name: String, from: u64 },
    /// Replies how it ended, if it has, and the end of its standard error.
    LastWords { name: String },
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    /// One that already has this name is ended first.
    pub name: String,
    pub command: Vec<String>,
    pub env: Vec<(String, String)>,
    pub in_workspace: bool,
    /// Goes with each [`crate::Connect`] that the program makes.
    pub credential: String,
    /// For the workspace and the programs' home together.
    pub disk_limit: u64,
}

/// Without `env`, which holds keys.
impl std::fmt::Debug for Start {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Start").field("name", &self.name).finish_non_exhaustive()
    }
}
