//! Composio, which holds people's sign-ins to many apps and calls those apps for them.

mod api;

use openduet_core::PersonId;
use openduet_net::service_url;
use openduet_store::audit::AuditEvent;
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use serde_json::json;
use url::Url;
use utoipa::ToSchema;

use self::api::Composio;
pub use self::api::ComposioApp;
use crate::Plugins;
use crate::accounts::Secret;
use crate::error::{PluginError, Result};

const SETTING: &str = "composio";
const KEY: &str = "composio.key";
const HOSTED: &str = "https://backend.composio.dev";

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ComposioKey {
    /// A project's API key, which cannot be read back.
    #[schema(value_type = String)]
    pub key: SecretString,
    /// For a Composio of your own.
    pub base_url: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ComposioStatus {
    pub has_key: bool,
}

impl Plugins {
    pub async fn composio_status(&self) -> Result<ComposioStatus> {
        Ok(ComposioStatus { has_key: self.store.secret(KEY).await?.is_some() })
    }

    /// The key is tried first, so a wrong one never replaces one that works. `None` removes it.
    pub async fn save_composio_key(&self, new: Option<ComposioKey>, by: PersonId) -> Result<()> {
        let (mut base, mut key, mut event) = (None, None, ("credential.revoked", "Removed the Composio key"));
        if let Some(new) = new {
            let composio = Composio {
                base: service_url("`baseUrl`", new.base_url.as_deref().unwrap_or(HOSTED))
                    .map_err(PluginError::Invalid)?,
                key: Secret::pasted("`key`", &new.key)?,
            };
            let not_saved = |why| PluginError::Invalid(format!("{why} The key was not saved."));
            composio.apps("").await.map_err(not_saved)?;
            (base, key) = (Some(composio.base), Some(composio.key.0));
            event = ("credential.created", "Saved the Composio key");
        }
        let event = AuditEvent::new(event.0, "setting", SETTING).by(by).with(json!({ "summary": event.1 }));
        Ok(self.store.put_setting_with_secret(SETTING, &base, (KEY, key.as_ref()), &event).await?)
    }

    /// The most used of those that match.
    pub async fn composio_apps(&self, search: &str) -> Result<Vec<ComposioApp>> {
        let search =
            openduet_core::text::bounded("`search`", search, 0, 100).map_err(PluginError::Invalid)?;
        self.composio().await?.apps(&search).await
    }

    pub(crate) async fn composio(&self) -> Result<Composio> {
        let base = self.store.setting::<Option<Url>>(SETTING).await?.flatten();
        match base.zip(self.store.secret(KEY).await?) {
            Some((base, key)) => Ok(Composio { base, key: Secret(key) }),
            None => {
                Err(PluginError::Conflict("Composio has no key. An admin can save one under Plugins.".into()))
            }
        }
    }
}
