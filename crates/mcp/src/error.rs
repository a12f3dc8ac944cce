use openduet_gateway::ToolError;
use openduet_net::ServiceFault;
use openduet_store::StoreError;

pub(crate) type Result<T, E = PluginError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum PluginError {
    #[error("{0}")]
    Invalid(String),
    #[error("There is no such plugin.")]
    NotFound,
    #[error("{0}")]
    Conflict(String),
    #[error("{0} is not connected, or its sign-in has ended. Connect it under Connections.")]
    NotConnected(String),
    #[error("This sign-in has expired, was already used, or was started by someone else. Start again.")]
    ConsentExpired,
    #[error("This tool is new or has changed, and waits for an admin's review under Plugins.")]
    Unreviewed,
    /// `was_sent` once a tool's call has left.
    #[error("{name} {fault}.")]
    Service { name: String, fault: ServiceFault, was_sent: bool },
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl PluginError {
    pub(crate) fn invalid(why: impl Into<String>) -> Self {
        Self::Invalid(why.into())
    }

    pub(crate) fn at(name: &str, fault: ServiceFault) -> Self {
        Self::Service { name: name.to_owned(), fault, was_sent: false }
    }

    pub(crate) fn calling(name: &str, fault: ServiceFault) -> Self {
        Self::Service { name: name.to_owned(), fault, was_sent: true }
    }

    pub(crate) fn into_tool_error(self, is_read: bool) -> ToolError {
        match &self {
            Self::Unreviewed => ToolError::Refused { rule: "tool-review", why: self.to_string() },
            Self::Service { fault, was_sent: true, .. } if fault.leaves_doubt() && !is_read => {
                ToolError::OutcomeUnknown(self.to_string())
            }
            Self::Store(error) => {
                tracing::error!(%error, "a plugin's call failed");
                ToolError::failed("The database is not available. Try again shortly.")
            }
            _ => ToolError::failed(self),
        }
    }
}
