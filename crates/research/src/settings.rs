//! Which provider searches the web, as an admin saves it.

use openduet_core::PersonId;
use openduet_net::{pasted_key, service_url};
use openduet_store::StoreError;
use openduet_store::audit::AuditEvent;
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use serde_json::json;
use url::Url;
use utoipa::ToSchema;

use crate::providers::Provider;
use crate::{Research, SearchProvider};

const SETTING: &str = "research.provider";
const KEY: &str = "research.key";
const TRIAL_QUERY: &str = "open source";

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SearchSettings {
    /// Without one, bots can fetch pages and cannot search.
    pub provider: Option<SearchProvider>,
    /// Absent for the provider's own.
    #[schema(value_type = Option<String>)]
    pub base_url: Option<Url>,
    /// Whether the provider reads public pages too, in place of this server.
    pub fetches: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewSearchSettings {
    pub provider: Option<SearchProvider>,
    pub base_url: Option<String>,
    /// It cannot be read back, and is kept while the provider and its address stay the same.
    #[schema(value_type = Option<String>)]
    pub key: Option<SecretString>,
    #[serde(default)]
    pub fetches: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SearchSettingsError {
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Research {
    pub async fn settings(&self) -> Result<SearchSettings, StoreError> {
        Ok(self.store.setting(SETTING).await?.unwrap_or_default())
    }

    /// One search is tried first, so settings that do not work never replace ones that do.
    pub async fn save(
        &self,
        new: NewSearchSettings,
        by: PersonId,
    ) -> Result<SearchSettings, SearchSettingsError> {
        use SearchSettingsError::Invalid;
        let (mut settings, mut key) = (SearchSettings::default(), None);
        if let Some(kind) = new.provider {
            let base_url =
                new.base_url.map(|url| service_url("`baseUrl`", &url)).transpose().map_err(Invalid)?;
            let old = self.settings().await?;
            key = match &new.key {
                Some(key) => {
                    Some(SecretString::from(pasted_key("`key`", key.expose_secret()).map_err(Invalid)?))
                }
                None if (old.provider, &old.base_url) == (Some(kind), &base_url) => {
                    self.store.secret(KEY).await?
                }
                None => None,
            };
            let fetches = new.fetches && kind != SearchProvider::Searxng;
            settings = SearchSettings { provider: Some(kind), base_url, fetches };
            let provider = Provider::new(kind, &settings, key.clone()).map_err(Invalid)?;
            provider
                .search(TRIAL_QUERY, 1)
                .await
                .map_err(|why| Invalid(format!("{why} Nothing was saved.")))?;
        }
        let event = AuditEvent::new("configuration.changed", "setting", SETTING)
            .by(by)
            .with(json!({ "summary": "Changed how bots search the web", "settings": settings }));
        self.store.put_setting_with_secret(SETTING, &settings, (KEY, key.as_ref()), &event).await?;
        Ok(settings)
    }

    pub(crate) async fn provider(&self) -> Result<Option<Provider>, StoreError> {
        let settings = self.settings().await?;
        let Some(kind) = settings.provider else { return Ok(None) };
        Ok(Provider::new(kind, &settings, self.store.secret(KEY).await?).ok())
    }
}
