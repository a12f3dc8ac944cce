//! Where admins let computers connect.

use std::net::SocketAddr;
use std::sync::Arc;

use openduet_core::PersonId;
use openduet_net::{AddressGuard, HostPort};
use openduet_store::audit::AuditEvent;
use openduet_store::settings::Cached;
use openduet_store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{HostPattern, UpstreamProxy, host_port};
use crate::{ComputerSettings, ProxySettings};

const SETTING: &str = "computer.network";
const PROXY_PASSWORD: &str = "computer.proxy_password";
const MAX_HOSTS: usize = 1000;

/// Each host is written like `example.org`, `*.example.org` or `example.org:8443`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NetworkRules {
    /// Never reached, whatever else allows them.
    #[schema(value_type = Vec<String>)]
    pub deny: Vec<HostPattern>,
    /// Unless it is empty, only these are reached.
    #[schema(value_type = Vec<String>)]
    pub allow: Vec<HostPattern>,
    /// The shell reaches these without a card.
    #[schema(value_type = Vec<String>)]
    pub shell: Vec<HostPattern>,
    /// An upstream HTTP proxy. A password in it is never shown again, and is kept while the rest is unchanged.
    pub proxy: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveNetworkError {
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Default)]
pub(crate) struct InForce {
    pub lists: NetworkRules,
    proxy: Option<UpstreamProxy>,
}

/// What every computer of this server shares.
pub struct Network {
    pub(super) store: Store,
    pub(super) guard: AddressGuard,
    proxies: ProxySettings,
    cached: Cached<InForce>,
}

pub(super) fn lists(patterns: &[HostPattern], destination: &HostPort) -> bool {
    patterns.iter().any(|pattern| pattern.covers(destination))
}

impl NetworkRules {
    /// Why no computer may connect there, if none may.
    pub fn refusal(&self, destination: &HostPort) -> Option<String> {
        if lists(&self.deny, destination) {
            return Some(format!("An admin has blocked {destination}"));
        }
        (!self.allow.is_empty() && !lists(&self.allow, destination))
            .then(|| format!("{destination} is not among the hosts that an admin has allowed"))
    }

    /// The same, once its name has been looked up.
    pub fn refusal_by_address(&self, destination: &HostPort, addresses: &[SocketAddr]) -> Option<String> {
        let is_blocked = addresses.iter().any(|address| lists(&self.deny, &host_port(*address)));
        is_blocked.then(|| format!("An admin has blocked the address of {destination}"))
    }
}

impl Network {
    pub(crate) fn new(store: Store, settings: &ComputerSettings) -> Self {
        let guard = AddressGuard::new(settings.allow_private_hosts.clone());
        Self { store, guard, proxies: settings.proxies.clone(), cached: Cached::default() }
    }

    pub async fn rules(&self) -> Result<NetworkRules, StoreError> {
        Ok(self.in_force().await?.lists.clone())
    }

    pub async fn has_proxy(&self, bot: &str) -> Result<bool, StoreError> {
        let rules = self.in_force().await?;
        Ok(self.proxy(bot, &rules).is_some())
    }

    pub async fn save(
        &self,
        mut rules: NetworkRules,
        by: PersonId,
    ) -> Result<NetworkRules, SaveNetworkError> {
        if [&rules.deny, &rules.allow, &rules.shell].iter().any(|list| list.len() > MAX_HOSTS) {
            return Err(SaveNetworkError::Invalid(format!("A list holds at most {MAX_HOSTS} hosts.")));
        }
        let proxy = rules.proxy.take().filter(|text| !text.trim().is_empty());
        let proxy = proxy.map(|text| text.parse::<UpstreamProxy>()).transpose();
        let proxy =
            proxy.map_err(|error| SaveNetworkError::Invalid(format!("The proxy is not valid: {error}.")))?;
        rules.proxy = proxy.as_ref().map(UpstreamProxy::to_string);

        let old = self.in_force().await?;
        let kept = old.proxy.clone().filter(|_| old.lists.proxy == rules.proxy).and_then(|old| old.password);
        let password = proxy.and_then(|proxy| proxy.password).or(kept);
        let event = AuditEvent::new("configuration.changed", "setting", SETTING)
            .by(by)
            .with(json!({ "summary": "Changed where computers may connect", "rules": rules }));
        self.store
            .put_setting_with_secret(SETTING, &rules, (PROXY_PASSWORD, password.as_ref()), &event)
            .await?;
        Ok(rules)
    }

    pub(super) async fn in_force(&self) -> Result<Arc<InForce>, StoreError> {
        let load = async {
            let lists: NetworkRules = self.store.setting(SETTING).await?.unwrap_or_default();
            let mut proxy = lists.proxy.as_deref().and_then(|text| text.parse::<UpstreamProxy>().ok());
            if let Some(proxy) = &mut proxy {
                proxy.password = self.store.secret(PROXY_PASSWORD).await?;
            }
            Ok(InForce { lists, proxy })
        };
        self.cached.get(self.store.revision().await?, load).await
    }

    /// The bot's own, else the one saved in the app, else the default.
    pub(super) fn proxy<'a>(&'a self, bot: &str, rules: &'a InForce) -> Option<&'a UpstreamProxy> {
        let name = bot.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_ascii_uppercase();
        self.proxies.by_bot.get(&name).or(rules.proxy.as_ref()).or(self.proxies.default.as_ref())
    }
}
