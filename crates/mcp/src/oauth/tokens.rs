//! Getting, refreshing and revoking tokens.

use chrono::{DateTime, TimeDelta, Utc};
use openduet_core::PersonId;
use openduet_net::ServiceFault;
use openduet_store::plugins::{Plugin, PluginConnection};
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

use super::{Client, failure, json};
use crate::Plugins;
use crate::accounts::{Credential, Secret, sealed, unsealed};
use crate::error::{PluginError, Result};

/// A token this close to its end could expire on the way.
const EXPIRY_MARGIN: TimeDelta = TimeDelta::seconds(30);

#[derive(Serialize, Deserialize)]
pub struct Tokens {
    pub access: Secret,
    refresh: Option<Secret>,
    expires_at: Option<DateTime<Utc>>,
    /// Kept with them, so that a server that changes its metadata cannot draw them elsewhere.
    issuer: Issuer,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Issuer {
    pub client: Client,
    pub resource: String,
    pub token_endpoint: Url,
    pub revocation_endpoint: Option<Url>,
}

#[derive(Deserialize)]
struct Issued {
    access_token: Secret,
    refresh_token: Option<Secret>,
    #[serde(default)]
    expires_in: Value,
}

impl Tokens {
    pub fn is_usable(&self, now: DateTime<Utc>, rejected: &Option<Secret>) -> bool {
        self.expires_at.is_none_or(|end| end > now + EXPIRY_MARGIN) && rejected.as_ref() != Some(&self.access)
    }
}

impl Plugins {
    /// In its own task, so that stopping a run cannot lose a refresh token that has been replaced.
    pub(crate) async fn renew(
        &self,
        plugin: &Plugin,
        person: PersonId,
        rejected: Option<Secret>,
    ) -> Result<Secret> {
        let (plugins, plugin) = (self.clone(), plugin.clone());
        let renewal = tokio::spawn(async move { plugins.renew_under_lock(&plugin, person, rejected).await });
        renewal.await.map_err(|_| PluginError::Conflict("The server is shutting down.".into()))?
    }

    pub(crate) async fn revoke(&self, plugin: &Plugin, tokens: &Tokens) -> Result<()> {
        let Some(endpoint) = &tokens.issuer.revocation_endpoint else { return Ok(()) };
        let token = tokens.refresh.as_ref().unwrap_or(&tokens.access).expose();
        let request =
            tokens.issuer.client.post(self.request(plugin, Method::POST, endpoint)?, &[("token", token)]);
        let revoking = openduet_net::within(super::TIME_LIMIT, openduet_net::send(request));
        revoking.await.map(drop).map_err(|fault| failure(plugin, fault))
    }

    pub(super) async fn request_tokens(
        &self,
        plugin: &Plugin,
        issuer: Issuer,
        grant: &[(&str, &str)],
    ) -> Result<Tokens> {
        let request = self.request(plugin, Method::POST, &issuer.token_endpoint)?;
        let request =
            issuer.client.post(request, &[grant, &[("resource", issuer.resource.as_str())]].concat());
        let issued: Result<Issued> = json(plugin, request).await;
        if issued.as_ref().is_err_and(is_client_refused) {
            self.drop_registration(plugin, &issuer.client).await?;
        }
        let Issued { access_token: access, refresh_token: refresh, expires_in } = issued?;
        let seconds = expires_in.as_i64().or_else(|| expires_in.as_str()?.parse().ok());
        let expires_at =
            seconds.and_then(|it| self.clock.now().checked_add_signed(TimeDelta::try_seconds(it)?));
        Ok(Tokens { access, refresh, expires_at, issuer })
    }

    /// Another replica waits for the lock and then finds the new token, so a refresh token is spent once.
    async fn renew_under_lock(
        &self,
        plugin: &Plugin,
        person: PersonId,
        rejected: Option<Secret>,
    ) -> Result<Secret> {
        let ended = || PluginError::NotConnected(plugin.title.clone());
        let _turn = self.refreshes.acquire().await;
        let locked = self.store.lock_plugin_connection(&plugin.id, person).await?;
        let locked = locked.filter(|locked| !locked.connection.needs_reconnect).ok_or_else(ended)?;
        let kept = locked.connection.credential.clone();
        let Credential::Tokens(old) = unsealed(&kept)? else { return Err(ended()) };
        if old.is_usable(self.clock.now(), &rejected) {
            return Ok(old.access);
        }
        let Some(new) = self.refreshed(plugin, *old).await? else {
            locked.replace(&PluginConnection { credential: kept, needs_reconnect: true }).await?;
            return Err(ended());
        };
        let (access, credential) = (new.access.clone(), sealed(&Credential::Tokens(Box::new(new))));
        locked.replace(&PluginConnection { credential, needs_reconnect: false }).await?;
        Ok(access)
    }

    /// `None` once the person must sign in again.
    async fn refreshed(&self, plugin: &Plugin, old: Tokens) -> Result<Option<Tokens>> {
        let Some(refresh) = old.refresh else { return Ok(None) };
        let issuer = Issuer { client: self.up_to_date(plugin, old.issuer.client).await?, ..old.issuer };
        let grant = [("grant_type", "refresh_token"), ("refresh_token", refresh.expose())];
        match self.request_tokens(plugin, issuer, &grant).await {
            Ok(new) => Ok(Some(Tokens { refresh: new.refresh.or_else(|| Some(refresh.clone())), ..new })),
            Err(error) if is_client_refused(&error) || says(&error, "invalid_grant") => Ok(None),
            Err(error) => Err(error),
        }
    }
}

fn is_client_refused(error: &PluginError) -> bool {
    matches!(error, PluginError::Service { fault: ServiceFault::Unauthorized, .. })
        || says(error, "invalid_client")
        || says(error, "unauthorized_client")
}

fn says(error: &PluginError, code: &str) -> bool {
    matches!(error, PluginError::Service { fault: ServiceFault::Refused(words), .. } if words.contains(code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_of_oauths_refusals_of_a_client_call_for_a_new_sign_in() {
        let refusal =
            |code| PluginError::at("CRM", ServiceFault::Refused(format!(r#"HTTP 400 {{"error":"{code}"}}"#)));
        let codes = ["invalid_client", "unauthorized_client", "invalid_request"];
        assert_eq!(codes.map(|code| is_client_refused(&refusal(code))), [true, true, false]);
    }
}
