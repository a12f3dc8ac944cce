use std::time::Duration;

use openduet_store::StoreError;
use openduet_store::chat::{App, MAX_EVENTS_A_MINUTE};

#[derive(Debug, thiserror::Error)]
pub enum ChatError {
    #[error("{} is not set up. An admin can do that under Chat apps.", .0.name())]
    NotSetUp(App),
    #[error("{0}")]
    Invalid(String),
    /// The request did not prove that it came from the chat app.
    #[error("{0}")]
    Unverified(String),
    #[error("This event has been received before, and is not acted on again.")]
    Replayed,
    #[error("One user may send at most {MAX_EVENTS_A_MINUTE} events a minute.")]
    TooMany,
    /// The chat app said no, and would again.
    #[error("{0}")]
    Refused(String),
    /// The chat app did nothing, and may do better later.
    #[error("{why}")]
    Later { why: String, wait: Option<Duration> },
    /// The chat app may or may not have acted.
    #[error("{0}")]
    Unknown(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// For JSON that this crate stored.
impl From<serde_json::Error> for ChatError {
    fn from(error: serde_json::Error) -> Self {
        Self::Store(error.into())
    }
}

/// For a request that does no harm twice, an unknown outcome is a reason to try again.
pub(crate) fn repeatable(error: ChatError) -> ChatError {
    match error {
        ChatError::Unknown(why) => ChatError::Later { why, wait: None },
        other => other,
    }
}
