//! Microsoft Teams, through the Bot Framework's connector.

mod activity;
mod adaptive_card;
mod keys;
mod manifest;

use std::time::Duration;

use async_trait::async_trait;
use chrono::{DateTime, Utc};
use http::{HeaderMap, Method};
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::Instant;
use url::Url;
use uuid::Uuid;

use self::keys::Keys;
pub(crate) use self::manifest::manifest;
use crate::app::{ChatApp, Delivery, Place, exchange, parse_event, text_of};
use crate::error::repeatable;
use crate::posts::Post;
use crate::setup::{Saved, Setup, required};
use crate::{App, ChatError, ChatSettings};

const SCOPE: &str = "https://api.botframework.com/.default";
const RENEW_EARLY_SECONDS: u64 = 300;
const MAX_TOKEN_SECONDS: u64 = 86_400;

pub(crate) struct Teams {
    login: String,
    /// Our token goes only to https, but for a fake.
    allows_http: bool,
    saved: Saved,
    client_secret: SecretString,
    /// With when to renew it.
    token: Mutex<Option<(SecretString, Instant)>>,
    keys: Keys,
}

impl Teams {
    pub fn new(settings: &ChatSettings, saved: Saved, setup: &Setup) -> Result<Self, ChatError> {
        Ok(Self {
            login: settings.service("https://login.microsoftonline.com"),
            allows_http: settings.fake_url.is_some(),
            saved,
            client_secret: required(&setup.client_secret, "client secret")?,
            token: Mutex::default(),
            keys: Keys::new(&settings.service("https://login.botframework.com")),
        })
    }

    /// Tries the credentials.
    pub async fn check(settings: &ChatSettings, setup: &Setup) -> Result<Saved, ChatError> {
        let guid = |value, what| {
            let id = Uuid::parse_str(&required::<String>(value, what)?).map(|id| id.to_string());
            id.map_err(|_| ChatError::Invalid(format!("The {what} is a GUID, such as {}.", Uuid::nil())))
        };
        let (client_id, space) = (guid(&setup.client_id, "app ID")?, guid(&setup.tenant_id, "tenant ID")?);
        let teams = Self::new(settings, Saved { client_id, space, ..Saved::default() }, setup)?;
        teams.token().await?;
        Ok(teams.saved)
    }

    async fn token(&self) -> Result<SecretString, ChatError> {
        let mut kept = self.token.lock().await;
        if let Some((token, _)) = kept.as_ref().filter(|(_, until)| Instant::now() < *until) {
            return Ok(token.clone());
        }
        let form = [
            ("grant_type", "client_credentials"),
            ("client_id", &self.saved.client_id),
            ("client_secret", self.client_secret.expose_secret()),
            ("scope", SCOPE),
        ];
        let url = format!("{}/{}/oauth2/v2.0/token", self.login, self.saved.space);
        let answer =
            exchange(App::Teams, openduet_net::client().post(url).form(&form)).await.map_err(repeatable)?;
        let token = answer["access_token"]
            .as_str()
            .ok_or_else(|| ChatError::Refused("Teams gave no token.".into()))?;
        let seconds = answer["expires_in"].as_u64().unwrap_or_default().min(MAX_TOKEN_SECONDS);
        *kept = Some((
            token.into(),
            Instant::now() + Duration::from_secs(seconds.saturating_sub(RENEW_EARLY_SECONDS)),
        ));
        Ok(token.into())
    }

    /// `service` is an address that Microsoft signed.
    async fn call(
        &self,
        method: Method,
        service: &str,
        path: &[&str],
        body: &Value,
    ) -> Result<Value, ChatError> {
        let is_safe = |url: &Url| url.scheme() == "https" || (self.allows_http && url.scheme() == "http");
        let url = Url::parse(service).ok().filter(is_safe);
        let mut url =
            url.ok_or_else(|| ChatError::Refused("Teams named a service that is not https.".into()))?;
        url.path_segments_mut()
            .expect("it has a host")
            .pop_if_empty()
            .extend(["v3", "conversations"])
            .extend(path);
        let token = self.token().await?;
        exchange(
            App::Teams,
            openduet_net::client().request(method, url).bearer_auth(token.expose_secret()).json(body),
        )
        .await
    }
}

#[async_trait]
impl ChatApp for Teams {
    async fn verify(
        &self,
        headers: &HeaderMap,
        body: &[u8],
        now: DateTime<Utc>,
    ) -> Result<Delivery, ChatError> {
        let service = self.keys.signed_service(headers, &self.saved.client_id).await?;
        activity::read(&parse_event(body)?, &service, &self.saved.space, now)
    }

    async fn open(&self, user: &str, service: &str) -> Result<Place, ChatError> {
        let Saved { client_id, space, .. } = &self.saved;
        let body = json!({
            "isGroup": false,
            "bot": {"id": format!("28:{client_id}")},
            "members": [{"id": user}],
            "tenantId": space,
            "channelData": {"tenant": {"id": space}},
        });
        let conversation = text_of(&self.call(Method::POST, service, &[], &body).await?["id"]).to_owned();
        Ok(Place { service: service.to_owned(), conversation, thread: None })
    }

    async fn describe(&self, user: &str, given: &str) -> Result<String, ChatError> {
        Ok(if given.is_empty() { user } else { given }.to_owned())
    }

    async fn post(&self, place: &Place, post: &Post) -> Result<String, ChatError> {
        let (path, message) = ([&place.conversation, "activities"], adaptive_card::message(post));
        Ok(text_of(&self.call(Method::POST, &place.service, &path, &message).await?["id"]).to_owned())
    }

    async fn update(&self, place: &Place, message: &str, post: &Post) -> Result<(), ChatError> {
        let path = [&place.conversation, "activities", message];
        self.call(Method::PUT, &place.service, &path, &adaptive_card::message(post)).await.map(drop)
    }
}
