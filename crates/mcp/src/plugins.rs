use std::ops::Deref;
use std::sync::Arc;

use openduet_core::{Clock, PersonId};
use openduet_gateway::Toolbox;
use openduet_gateway::programs::Programs;
use openduet_net::AddressGuard;
use openduet_store::Store;
use openduet_store::audit::AuditEvent;
use openduet_store::plugins::Plugin;
use serde_json::json;
use tokio::sync::Semaphore;
use url::Url;

use crate::client::Sessions;
use crate::error::{PluginError, Result};

/// Each holds a database connection while it waits for the service.
const MAX_REFRESHES_AT_ONCE: usize = 4;

pub struct PluginParts {
    pub store: Store,
    pub clock: Clock,
    /// For the addresses that a server names, such as where to sign in.
    pub guard: AddressGuard,
    pub public_url: Url,
    pub programs: Arc<dyn Programs>,
    /// In whose computer a program is started for an admin to see its tools.
    pub main_bot_id: String,
}

/// Cloning it is cheap.
#[derive(Clone)]
pub struct Plugins {
    parts: Arc<PluginParts>,
    pub(crate) sessions: Sessions,
    pub(crate) refreshes: Arc<Semaphore>,
}

impl Deref for Plugins {
    type Target = PluginParts;

    fn deref(&self) -> &PluginParts {
        &self.parts
    }
}

impl Plugins {
    pub fn new(parts: PluginParts) -> Self {
        let refreshes = Arc::new(Semaphore::new(MAX_REFRESHES_AT_ONCE));
        Self { parts: Arc::new(parts), sessions: Sessions::default(), refreshes }
    }

    pub fn add_tools(&self, toolbox: &mut Toolbox) {
        toolbox.add_shelf(self.clone());
        toolbox.add_offering(self.clone());
    }

    /// Where a service sends the browser back after a sign-in.
    pub fn redirect_uri(&self) -> Url {
        self.public_url.join("/api/plugins/callback").expect("a fixed path")
    }

    pub(crate) async fn find(&self, id: &str) -> Result<Plugin> {
        self.store.plugin(id).await?.ok_or(PluginError::NotFound)
    }
}

pub(crate) fn event(event_type: &str, plugin: &Plugin, by: PersonId, summary: String) -> AuditEvent {
    AuditEvent::new(event_type, "plugin", &plugin.id).by(by).with(json!({ "summary": summary }))
}
