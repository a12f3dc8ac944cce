//! Bots whose replies come from an agent that runs elsewhere. `run/remote.rs` takes their steps.

mod callback;
mod entries;
mod interrupt;
mod payload;
mod trial;

use std::collections::HashMap;
use std::sync::Arc;

use openduet_models::remote::{AllowedHost, Dialect, Reach, RemoteAgent};
use openduet_models::{Deadlines, Fault};
use openduet_store::audit::AuditEvent;
use openduet_store::remote_agents::RemoteAccess;
use openduet_store::settings::{Cached, Revision};
use openduet_store::{Store, StoreError};
use openduet_tenant::BotKind;
use secrecy::SecretString;
use serde_json::json;
use tokio::sync::Mutex;
use url::Url;

pub(crate) use self::callback::Ticket;
pub use self::callback::{Callback, CallbackError, CallbackHolder, CallbackReply};
pub(crate) use self::entries::{Paused, callbacks_of, has_unheard_callback, interrupts_entry, shown};
pub use self::interrupt::AgentInterrupt;
pub(crate) use self::payload::resume;
pub use self::trial::Trial;
use crate::RosterBot;

/// What the environment says about remote agents.
#[derive(Clone, Debug, Default)]
pub struct RemoteSettings {
    /// The one agent that is sent `managed_token`.
    pub managed_url: Option<Url>,
    pub managed_token: Option<SecretString>,
    /// Stands for any bot's callback token.
    pub tool_token: Option<SecretString>,
    pub allowed_hosts: Arc<[AllowedHost]>,
}

/// How each bot's agent is reached.
pub(crate) struct Remotes {
    store: Store,
    settings: RemoteSettings,
    deadlines: Deadlines,
    access: Cached<HashMap<String, RemoteAccess>>,
    /// Callbacks for one thread are admitted in turn, or those sent together would all fit its limits.
    admissions: [Mutex<()>; 32],
}

pub(crate) struct Remote {
    pub agent: RemoteAgent,
    /// Whether it has a token to do so with.
    pub may_call_back: bool,
}

impl Remotes {
    pub fn new(store: Store, settings: RemoteSettings, deadlines: Deadlines) -> Self {
        Self { store, settings, deadlines, access: Cached::default(), admissions: Default::default() }
    }

    /// `None` for any other kind of bot.
    pub async fn of(&self, bot: &RosterBot, revision: Revision) -> Result<Option<Remote>, StoreError> {
        let Some(mut agent) = self.agent(&bot.kind, &bot.id, bot.is_members()) else { return Ok(None) };
        let load = async {
            let rows = self.store.remote_access().await?;
            Ok::<_, StoreError>(rows.into_iter().map(|row| (row.bot_id.clone(), row)).collect())
        };
        let access = self.access.get(revision, load).await?;
        let (access, origin) = (access.get(&bot.id), agent.endpoint.origin().ascii_serialization());
        let key = access.and_then(|access| access.key.as_ref()).filter(|key| key.origin == origin);
        agent.key = key.map(|key| key.secret.clone());
        let has_token = access.is_some_and(|access| access.token_issued_at.is_some());
        Ok(Some(Remote { agent, may_call_back: has_token || self.settings.tool_token.is_some() }))
    }

    fn agent(&self, kind: &BotKind, bot_id: &str, is_members: bool) -> Option<RemoteAgent> {
        let dialect = match kind {
            BotKind::RemoteMastra { remote_agent_id, .. } => {
                Dialect::Mastra { agent_id: remote_agent_id.clone(), otherwise: bot_id.to_owned() }
            }
            _ => Dialect::AgUi,
        };
        let (endpoint, settings) = (kind.endpoint()?.clone(), &self.settings);
        let is_managed = !is_members && settings.managed_url.as_ref() == Some(&endpoint);
        Some(RemoteAgent {
            endpoint,
            dialect,
            reach: if is_members {
                Reach::Public { or: settings.allowed_hosts.clone() }
            } else {
                Reach::Anywhere
            },
            token: settings.managed_token.clone().filter(|_| is_managed),
            key: None,
            deadlines: self.deadlines,
        })
    }
}

/// The audit row for a fault that has one.
pub(crate) fn trouble(fault: &Fault, host: &str) -> Option<AuditEvent> {
    let (event_type, what) = match fault {
        Fault::Private => ("agent.dial_refused", "is on a private network, and was not called"),
        Fault::Stalled(_) | Fault::TimedOut(_) => ("agent.stream_stalled", "did not finish its run"),
        _ => return None,
    };
    let summary = format!("The agent at {host} {what}");
    Some(AuditEvent::new(event_type, "agent", host).with(json!({ "summary": summary })))
}
