//! Adding, changing and removing plugins.

mod catalogue;
mod draft;
mod review;

use openduet_core::PersonId;
use openduet_gateway::Toolbox;
use openduet_store::plugins::{Plugin, PluginAuth, PluginServer, PluginToolRow};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

pub use self::catalogue::{CatalogueEntry, catalogue};
pub use self::draft::{NewPlugin, PluginChange};
pub use self::review::{PluginToolView, ToolReview, ToolState};
pub(crate) use self::review::{is_unchanged, state_of};
use crate::Plugins;
use crate::error::{PluginError, Result};
use crate::plugins::event;

const MAX_PLUGINS: usize = 100;
const DEFAULT_TIMEOUT_SECONDS: u32 = 60;

#[derive(Serialize, ToSchema)]
pub struct PluginSummary {
    #[serde(flatten)]
    pub plugin: Plugin,
    pub tools: usize,
    /// Those of them that wait for review.
    pub waiting: usize,
}

impl Plugins {
    pub async fn all(&self) -> Result<Vec<PluginSummary>> {
        let tools = self.store.plugin_tools(None).await?;
        Ok(self.store.plugins().await?.into_iter().map(|plugin| summary(plugin, &tools)).collect())
    }

    pub async fn one(&self, id: &str) -> Result<PluginSummary> {
        Ok(summary(self.find(id).await?, &self.store.plugin_tools(Some(id)).await?))
    }

    /// It is kept even if it does not answer, with the reason as its `problem`.
    pub async fn add(&self, mut new: NewPlugin, toolbox: &Toolbox, by: PersonId) -> Result<PluginSummary> {
        new.check()?;
        let secrets = draft::secrets(new.auth, new.key, new.client_id, new.client_secret)?;
        let mut plugin = Plugin {
            id: new.id,
            title: draft::title(&new.title)?,
            server: new.server,
            auth: new.auth,
            timeout_seconds: draft::timeout(new.timeout_seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS))?,
            configured_at: self.clock.now(),
            problem: None,
        };
        let taken = || PluginError::Conflict("That id is taken. Choose another.".into());
        let others = self.store.plugins().await?;
        let ids = others.iter().map(|other| other.id.as_str());
        if ids.chain(toolbox.infos().map(|tool| tool.source.server())).any(|id| id == plugin.id) {
            return Err(taken());
        }
        if others.len() >= MAX_PLUGINS {
            return Err(PluginError::Conflict(format!("There can be at most {MAX_PLUGINS} plugins.")));
        }
        if let PluginServer::Composio { toolkit, auth_config_id } = &mut plugin.server {
            let composio = self.composio().await?;
            if plugin.auth == PluginAuth::Oauth && auth_config_id.is_none() {
                *auth_config_id = Some(composio.make_auth_config(toolkit).await?);
            }
        }
        let mut added =
            event("configuration.changed", &plugin, by, format!("Added the plugin {}", plugin.id));
        added.payload["server"] = json!(plugin.server);
        match self.store.add_plugin(&plugin, &secrets, &added).await {
            Err(error) if error.is_unique_violation() => return Err(taken()),
            outcome => outcome?,
        }
        self.try_refresh(&plugin.id, by).await?;
        self.one(&plugin.id).await
    }

    pub async fn change(&self, id: &str, change: PluginChange, by: PersonId) -> Result<PluginSummary> {
        let mut plugin = self.find(id).await?;
        let secrets = draft::secrets(plugin.auth, change.key, change.client_id, change.client_secret)?;
        plugin.title = draft::title(change.title.as_ref().unwrap_or(&plugin.title))?;
        plugin.timeout_seconds = draft::timeout(change.timeout_seconds.unwrap_or(plugin.timeout_seconds))?;
        let (event_type, what) = match (&secrets.key, &secrets.client) {
            (None, None) => ("configuration.changed", "settings"),
            _ => ("credential.rotated", "credentials"),
        };
        let changed = event(event_type, &plugin, by, format!("Changed the {what} of the plugin {id}"));
        self.store.change_plugin(&plugin, &secrets, &changed).await?;
        self.one(id).await
    }

    pub async fn remove(&self, id: &str, by: PersonId) -> Result<()> {
        let plugin = self.find(id).await?;
        let removed = event("configuration.changed", &plugin, by, format!("Removed the plugin {id}"));
        let credentials = self.store.remove_plugin(id, &removed).await?;
        self.sessions.end(|user| user.plugin == id);
        // Not waited for, since a plugin is often removed because it no longer answers.
        let plugins = self.clone();
        tokio::spawn(async move {
            for credential in credentials {
                plugins.withdraw(&plugin, &credential).await;
            }
        });
        Ok(())
    }
}

fn summary(plugin: Plugin, tools: &[PluginToolRow]) -> PluginSummary {
    let own = || tools.iter().filter(|tool| tool.plugin_id == plugin.id);
    let waiting = own().filter(|tool| matches!(state_of(tool), ToolState::New | ToolState::Changed)).count();
    PluginSummary { tools: own().count(), waiting, plugin }
}
