//! What each route costs. Kinds queue apart, so a person's slow requests do not hold up their quick ones.

use http::Method;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A few short queries.
    Ordinary,
    /// Stops a bot or decides for it, which must not wait behind the person's slow transfers.
    Control,
    /// Starts a run, and answers once it is stored.
    Message,
    /// Starts a run, and waits for its result.
    ToolCall,
    /// May wait on a computer or on another service.
    Outside,
    /// Holds a file in memory.
    Transfer,
    /// May keep a core or a connection to the database busy for seconds.
    Search,
    /// Holds a connection to the database until it has been read.
    Export,
}

const OUTSIDE: [&str; 17] = [
    "/api/admin/chat-apps/",
    "/api/admin/composio",
    "/api/admin/computers/",
    "/api/admin/doctor",
    "/api/admin/plugins",
    "/api/approvals/{id}/secret",
    "/api/bots/{id}/computer/",
    "/api/bots/{id}/workspace",
    "/api/brief",
    "/api/chat-apps/",
    "/api/connections/",
    "/api/knowledge/",
    "/api/mail/",
    "/api/memory/passes/",
    "/api/plugins/",
    "/api/skill-imports",
    "/api/speech/",
];

impl Kind {
    pub fn of(method: &Method, route: &str) -> Self {
        match (method.as_str(), route) {
            (
                "POST",
                "/api/bots/{id}/ag-ui"
                | "/api/groups/{id}/messages"
                | "/api/suggestions/{id}/start"
                | "/api/tasks"
                | "/api/threads/{id}/messages",
            ) => Self::Message,
            ("POST", "/api/approvals" | "/api/approvals/{id}" | "/api/threads/{id}/stop")
            | ("PUT", "/api/admin/paused-bots" | "/api/bots/{id}/pause")
            | ("DELETE", "/api/admin/approvals/{id}" | "/api/standing-grants/{id}") => Self::Control,
            (_, "/api/bots/{id}/tools/{tool}") => Self::ToolCall,
            (
                _,
                "/api/bots/{id}/workspace/file"
                | "/api/files/{id}"
                | "/api/memories/export"
                | "/api/threads/{id}/files",
            ) => Self::Transfer,
            ("GET", "/api/memories")
            | (
                _,
                "/api/admin/audit-events"
                | "/api/admin/audit-events/verify"
                | "/api/admin/policy/replay"
                | "/api/admin/trends"
                | "/api/admin/usage"
                | "/api/mail-rules/preview"
                | "/api/messages"
                | "/api/pages/{id}/export",
            ) => Self::Search,
            (_, "/api/me/export") => Self::Export,
            _ if route.ends_with("/test") || OUTSIDE.iter().any(|it| route.starts_with(it)) => Self::Outside,
            _ => Self::Ordinary,
        }
    }

    pub fn starts_a_run(self) -> bool {
        matches!(self, Self::Message | Self::ToolCall)
    }

    /// The database carries on with these whether or not anyone waits, so hanging up must not free their place.
    pub fn outlives_its_caller(self) -> bool {
        matches!(self, Self::Message | Self::Search)
    }

    /// Follows "too many".
    pub fn name(self) -> &'static str {
        match self {
            Self::Ordinary | Self::Outside => "requests",
            Self::Control => "stops, pauses and answers to cards",
            Self::Message => "messages",
            Self::ToolCall => "tool calls",
            Self::Transfer => "uploads and downloads",
            Self::Search => "searches and reports",
            Self::Export => "exports",
        }
    }
}

pub fn opens_a_stream(route: &str) -> bool {
    matches!(route, "/api/bots/{id}/ag-ui" | "/api/bots/{id}/computer/screen" | "/api/threads/{id}/events")
}

pub fn takes_a_file(route: &str) -> bool {
    matches!(route, "/api/bots/{id}/workspace/file" | "/api/speech/text" | "/api/threads/{id}/files")
}
