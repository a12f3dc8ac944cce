//! Every table, by whether it holds a person's data. Export and erasure go by this list, and a test
//! holds it against the schema.

pub struct Holding {
    pub table: &'static str,
    /// Which rows are those of the person `$1`.
    pub rows: &'static str,
    /// False for credentials, and for what is only bookkeeping.
    pub is_exported: bool,
    /// Columns that the export leaves out.
    pub withheld: &'static [&'static str],
    /// Text columns that hold JSON.
    pub json: &'static [&'static str],
    /// A column of bytes, exported in base64.
    pub file: Option<&'static str>,
}

const OWN: &str = "person_id = $1";
const OF_THREAD: &str = "thread in (select key from threads where person_id = $1)";
const OF_ACCOUNT: &str = "account_id in (select id from accounts where person_id = $1)";
const OF_ROUTINE: &str = "routine_id in (select id from routines where person_id = $1)";
const OF_PAGE: &str = "page_id in (select id from pages where person_id = $1)";
const OF_CHAT_USER: &str = "chat_user in (select id from chat_users where person_id = $1)";

pub const HOLDINGS: &[Holding] = &[
    exported("people", "id = $1").without(&["password_hash"]),
    exported("tokens", OWN).without(&["digest"]),
    exported("identities", OWN),
    exported("directory_entries", OWN),
    exported("directory_members", "user_id = $1"),
    exported("threads", OWN).without(&["sketched_seq", "is_sketched", "begun_at"]),
    exported("entries", OF_THREAD).json(&["body"]),
    exported("images", OF_THREAD).file("bytes"),
    exported("thread_files", OWN).file("contents"),
    exported("agent_states", OF_THREAD).json(&["state"]),
    exported("approvals", OWN).json(&["card", "call"]),
    exported("standing_grants", OWN),
    exported("personal_rules", OWN),
    exported("accounts", OWN).without(&["refresh_token", "access_token", "login", "consent"]),
    exported("watches", OF_ACCOUNT).json(&["events", "meetings"]),
    exported("mail", OF_ACCOUNT),
    exported("mail_rules", OWN),
    exported("brief_schedules", OWN),
    exported("notices", OWN),
    exported("reach_hours", OWN),
    exported("computers", OWN).without(&["holder", "address"]),
    exported("saved_logins", OWN),
    exported("tasks", OWN),
    exported("handoffs", "thread in (select thread from tasks where person_id = $1)"),
    exported("suggestions", OWN),
    exported("research_schedules", OWN),
    exported("routines", OWN),
    exported("routine_runs", OF_ROUTINE),
    exported("progress_reports", OF_ROUTINE),
    exported("bots", OWN),
    exported("skills", OWN),
    exported("channels", OWN),
    exported("reach", OWN),
    exported("memory_owners", OWN),
    exported("memories", OWN).without(&["words", "embedding", "sketch"]),
    exported("memory_changes", OWN),
    exported("memory_passes", OWN),
    exported("memory_profiles", OWN),
    exported("plugin_connections", OWN).without(&["credential"]),
    exported("chat_users", OWN).without(&["token", "code"]),
    exported("chat_mentions", OF_CHAT_USER),
    exported("pages", OWN),
    exported("page_revisions", OF_PAGE).json(&["document"]),
    exported("page_readers", OWN),
    exported("knowledge_files", OF_ACCOUNT).without(&["digest"]),
    exported("model_calls", OWN),
    exported("spend_days", OWN),
    exported("audit_events", "actor_id = $1").json(&["payload"]),
    internal("secrets", "name ^@ ('person/' || $1 || '/')"),
    internal("password_links", OWN),
    internal("recovery_codes", OWN),
    internal("oauth_states", OWN),
    internal("actions", OF_THREAD),
    internal("person_spend_days", OWN),
    internal("thread_sketches", OWN),
    internal("owner_revisions", OWN),
    internal("shell_passes", OF_THREAD),
    internal("computer_control", OWN),
    internal("brief_posts", OWN),
    internal("push_subscriptions", OWN),
    internal("pushes", OWN),
    internal("webhook_deliveries", OF_ROUTINE),
    internal("chat_events", OF_CHAT_USER),
    internal("chat_follows", OF_CHAT_USER),
    internal("chat_posts", OF_CHAT_USER),
    internal("knowledge_syncs", OF_ACCOUNT),
];

/// The other holdings go with the row of `people`, by cascade. Audit rows stay, and lose their payloads.
pub const ERASED_BY_NAME: &[&str] = &["people", "secrets", "model_calls", "spend_days", "person_spend_days"];

/// Tables whose rows are no one person's.
pub const SHARED: &[&str] = &[
    "_sqlx_migrations",
    "audit_seals",
    "backup_schedule",
    "chat_apps",
    "decision_days",
    "discarded_computers",
    "erased_people",
    "grants",
    "key_rotations",
    // A text goes when the last file that has it does.
    "knowledge_passages",
    "knowledge_texts",
    "paused_bots",
    "plugin_tools",
    "plugins",
    "policy_versions",
    // A row goes with its bot.
    "remote_agents",
    "revision",
    "settings",
    "setup_tokens",
    "sign_in_attempts",
    "team_channels",
    "team_spend_days",
    "tries",
];

const fn exported(table: &'static str, rows: &'static str) -> Holding {
    Holding { table, rows, is_exported: true, withheld: &[], json: &[], file: None }
}

const fn internal(table: &'static str, rows: &'static str) -> Holding {
    Holding { is_exported: false, ..exported(table, rows) }
}

impl Holding {
    const fn without(self, withheld: &'static [&'static str]) -> Self {
        Self { withheld, ..self }
    }

    const fn json(self, json: &'static [&'static str]) -> Self {
        Self { json, ..self }
    }

    const fn file(self, column: &'static str) -> Self {
        Self { file: Some(column), ..self }
    }
}
