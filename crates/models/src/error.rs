use std::time::Duration;

/// A failed call, in words for the person who is waiting. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{who} {fault}")]
pub struct ModelError {
    /// "The model gpt-6-luna", or "The agent at bots.example:8000".
    pub who: String,
    pub fault: Fault,
}

impl ModelError {
    /// Without the other side's own words, which may quote what it was sent.
    pub fn for_log(&self) -> String {
        let mut error = self.clone();
        if let Some(detail) = error.fault.detail_mut() {
            *detail = "[left out]".to_owned();
        }
        error.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("could not be reached ({0}). Check its address, and that it is running.")]
    Unreachable(String),
    #[error("has a key with characters that cannot be sent. Enter the key again.")]
    UnsendableKey,
    #[error("did not accept the key (HTTP 401). An admin needs to enter a valid one.")]
    Unauthorized,
    #[error("is out of credit or over its spending limit: {0} Check the provider's billing page.")]
    OutOfCredit(String),
    #[error("cannot fit this conversation in its context window. Start a new thread.")]
    ContextFull,
    #[error("is busy or failing (HTTP {status}): {detail} Try again in a moment.")]
    Busy { status: u16, detail: String, retry_after: Option<Duration> },
    #[error("refused the request (HTTP {status}): {detail} Check its name, address and key.")]
    Rejected { status: u16, detail: String },
    #[error("reported an error: {detail}")]
    Reported { detail: String, is_transient: bool },
    #[error("sent nothing for {0:?}. Try again; if it needs longer, raise AGENT_STALL_TIMEOUT_MS.")]
    Stalled(Duration),
    #[error("did not finish within {0:?}. Try again, or ask for less at once.")]
    TimedOut(Duration),
    #[error("broke off before the end of its reply. Try again.")]
    Truncated,
    #[error("did not answer with an event stream. Check that its address is that of the API.")]
    NotAStream,
    #[error("sent something that its protocol does not allow ({0}). Check which API it speaks.")]
    Malformed(String),
    #[error("sent more than the limit of {limit} {unit}. Ask for less at once.")]
    TooLarge { limit: usize, unit: &'static str },
    #[error(
        "is on a private or local network, where a member's bot may not be. The operator can allow its \
         host in AGENT_ENDPOINT_ALLOWED_HOSTS."
    )]
    Private,
    #[error("has these agents: {0}. Give the id of the one to use.")]
    WhichAgent(String),
    #[error("cancelled its run. Try again.")]
    Cancelled,
    /// It was not called. Asking again, or asking another model, gives the same answer.
    #[error("was not asked. {0}")]
    Capped(String),
}

impl From<openduet_net::BodyError> for Fault {
    fn from(error: openduet_net::BodyError) -> Self {
        match error {
            openduet_net::BodyError::TooLarge { limit } => Self::TooLarge { limit, unit: "bytes" },
            openduet_net::BodyError::Broken(_) => Self::Truncated,
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}

impl Fault {
    /// Whether the model cannot be had at all just now, so that another might do better.
    pub fn is_outage(&self) -> bool {
        matches!(
            self,
            Self::Unreachable(_)
                | Self::Busy { .. }
                | Self::OutOfCredit(_)
                | Self::Stalled(_)
                | Self::Truncated
                | Self::Reported { is_transient: true, .. }
        )
    }

    pub(crate) fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Busy { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    /// The part that the other side wrote.
    pub(crate) fn detail_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::OutOfCredit(detail)
            | Self::Busy { detail, .. }
            | Self::Rejected { detail, .. }
            | Self::Reported { detail, .. }
            | Self::Malformed(detail)
            | Self::WhichAgent(detail) => Some(detail),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_has_the_status_and_not_what_the_provider_quoted() {
        let fault = Fault::Rejected { status: 400, detail: "bad input: my salary".into() };
        let logged = ModelError { who: "The model m".into(), fault }.for_log();
        assert!(logged.contains("HTTP 400") && !logged.contains("salary"), "{logged}");
    }
}
