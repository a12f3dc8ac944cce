//! Using a computer that another server process holds.
//!
//! The guest connects for one use, and the holder relays each of its channels to the container.
//! The computer's connections stay with the holder, which the guest asks about on one more channel.

mod guest;
mod holder;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use guest::{Holder, visit};
pub use holder::listen;

use crate::backend::ContainerKey;
use crate::egress::Leave;

#[derive(Serialize, Deserialize)]
struct Hello {
    /// The holder's id in its lease: random, and known only to those who can read the database.
    token: Uuid,
    key: ContainerKey,
    /// Whether to start the container if it is not running.
    start: bool,
}

/// Whether the container is running, or why it did not start.
type Welcome = Result<bool, String>;

#[derive(Serialize, Deserialize)]
enum Question {
    /// Answered with the connections that have failed since the last question.
    Failures,
    /// Answered with a credential, once it is the guest's turn. It has both until it leaves.
    Command { passes: Vec<String> },
    /// Answered with a program's credential, which is revoked when the guest leaves.
    Program(Leave),
    /// Answered with `()`. The credential then outlasts the guest.
    KeepProgram,
    /// Answered with `()`. The kept credential of this program is the guest's from then on.
    ResumeProgram(String),
}
