use openduet_core::{Action, Card, Image, Initiator, Person, ThreadKey, ThreadRef};
use openduet_store::StoreError;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::Permit;

/// Something that a bot can do. `resolve` changes nothing; `run` does, and needs a [`Permit`].
pub trait Tool: Send + Sync + 'static {
    /// Its JSON Schema, doc comments included, is what the model is shown.
    type Args: DeserializeOwned + JsonSchema + Send;
    /// All that `run` needs, fixed before the decision so that what runs is what was decided.
    type Target: Send;

    fn info(&self) -> ToolInfo;

    /// Whether it may run at the same time as its like in one reply. Only for a tool that changes
    /// nothing and opens no address: calls that run together do not see each other's provenance.
    fn is_independent(&self) -> bool {
        false
    }

    /// Works out what the call would do, from the server's own facts. It runs again when a card
    /// is allowed, and must give an equal action if nothing has changed.
    fn resolve(
        &self,
        caller: &Caller,
        args: Self::Args,
    ) -> impl Future<Output = Result<Resolved<Self::Target>, ToolError>> + Send;

    fn run(&self, permit: Permit<Self::Target>)
    -> impl Future<Output = Result<ToolOutput, ToolError>> + Send;

    /// A picture for the card of this action, such as the page that it would act on.
    fn picture(&self, _caller: &Caller, _action: &Action) -> impl Future<Output = Option<Image>> + Send {
        async { None }
    }

    /// Looks at the service for an action that had started when a server died. `None` proves nothing.
    fn find_outcome(
        &self,
        _caller: &Caller,
        _action_id: Uuid,
    ) -> impl Future<Output = Option<ToolOutput>> + Send {
        async { None }
    }
}

#[derive(Clone, Debug)]
pub struct ToolInfo {
    pub source: Source,
    /// As the model calls it, and unique among all tools, unless a [`crate::Shelf`] names it otherwise.
    pub name: String,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn,
    Computer,
    /// With its server's id, such as `google-workspace`.
    Connector(String),
    /// A connector that an admin added, and that no bot holds until it is granted.
    Plugin(String),
}

/// Which bot is calling, for whom and where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub person: Person,
    pub bot_id: String,
    pub thread: ThreadKey,
    pub initiator: Initiator,
    /// Whether the thread has read text that someone else wrote.
    pub untrusted: bool,
}

impl Caller {
    /// Background reads are made as the main bot's, so that its grants and the policy govern them.
    pub fn in_background(person: Person, main_bot_id: &str, initiator: Initiator) -> Self {
        let thread = ThreadRef::main(person.id).key();
        Self { person, bot_id: main_bot_id.to_owned(), thread, initiator, untrusted: false }
    }
}

pub struct Resolved<T> {
    pub action: Action,
    pub target: T,
}

#[derive(Clone, Debug, Default)]
pub struct ToolOutput {
    pub text: String,
    /// Whether it holds text that someone other than the person wrote.
    pub untrusted: bool,
    /// Whether its links are that someone's, and so not the model's.
    pub gives_links: bool,
    pub card: Option<Card>,
    pub image: Option<Image>,
    pub follow_up: Vec<FollowUp>,
    /// The step's line in the thread, where running it found better words than an id. Admins read the
    /// audit log, so that keeps the action's.
    pub summary: Option<String>,
}

/// A call that the server makes next in the bot's name, through the gateway like any other. It is
/// how something that was stopped halfway, such as a request or a connection, becomes a card.
#[derive(Clone, Debug)]
pub struct FollowUp {
    pub tool: String,
    pub arguments: serde_json::Value,
}

impl ToolOutput {
    /// Text that the server wrote.
    pub fn own(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Text from mail, a page or another service.
    pub fn outside(text: impl Into<String>) -> Self {
        Self { gives_links: true, ..Self::echoed(text) }
    }

    /// Outside text that the bot may have written itself: a file, a command's output, a draft.
    pub fn echoed(text: impl Into<String>) -> Self {
        Self { untrusted: true, ..Self::own(text) }
    }
}

/// Each text is read by the model and by people: say what went wrong and what to do next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ToolError {
    /// It was not done.
    #[error("{0}")]
    Failed(String),
    /// A guard outside the policy, named by `rule` (such as `address-guard`), does not allow it.
    #[error("{why}")]
    Refused { rule: &'static str, why: String },
    /// It may have been done, as when a send times out.
    #[error("{0}")]
    OutcomeUnknown(String),
    /// The database was away. A call that had not started is brought again once it is back.
    #[error("{0}")]
    Outage(String),
}

impl From<StoreError> for ToolError {
    fn from(error: StoreError) -> Self {
        if error.is_outage() { Self::Outage(error.to_string()) } else { Self::failed(error) }
    }
}

impl ToolError {
    pub fn failed(why: impl ToString) -> Self {
        Self::Failed(why.to_string())
    }
}

impl Source {
    /// The first half of a tool ref, `server/tool`.
    pub fn server(&self) -> &str {
        match self {
            Self::BuiltIn => "builtin",
            Self::Computer => "computer",
            Self::Connector(server) | Self::Plugin(server) => server,
        }
    }
}

impl ToolInfo {
    /// How grants and skills name it.
    pub fn tool_ref(&self) -> String {
        format!("{}/{}", self.source.server(), self.name)
    }

    /// How policy names it.
    pub fn policy_name(&self) -> String {
        match &self.source {
            Source::Connector(server) | Source::Plugin(server) => format!("mcp__{server}__{}", self.name),
            Source::BuiltIn | Source::Computer => self.name.clone(),
        }
    }
}
