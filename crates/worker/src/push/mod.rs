//! Web Push (RFC 8030). A push has no body, so neither its service nor a lock screen learns what it is about.

pub(crate) mod timing;
mod vapid;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use openduet_core::{Clock, PersonId};
use openduet_net::{AddressGuard, GuardError, cause_of, is_transient, retry_after};
use openduet_store::pushes::Cause;
use openduet_store::{Store, StoreError};
use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH};
use reqwest::{Method, StatusCode};
use url::{Origin, Url};
use uuid::Uuid;

use self::vapid::VapidKey;

const MAX_ENDPOINT_BYTES: usize = 2000;
const TIMEOUT: Duration = Duration::from_secs(15);
/// How long a service keeps a push for a device that is off.
const KEPT_SECONDS: u32 = 12 * 3600;
/// Apple asks for a new token no more than once an hour.
const TOKEN_REUSE: TimeDelta = TimeDelta::hours(2);
/// Apple refuses a contact on a local host.
const NO_CONTACT: &str = "mailto:push@example.org";

#[derive(Clone)]
pub struct Push {
    store: Store,
    clock: Clock,
    guard: AddressGuard,
    contact: String,
    /// The `Authorization` header for each service.
    signed: Arc<Mutex<HashMap<Origin, Dated>>>,
}

type Dated = (DateTime<Utc>, String);

#[derive(Debug, thiserror::Error)]
pub enum PushError {
    #[error(
        "A push endpoint is an https address of at most {MAX_ENDPOINT_BYTES} characters, with no user name."
    )]
    Malformed,
    #[error("That push endpoint cannot be used: {0}.")]
    Guarded(#[from] GuardError),
    #[error("The push service did not take the push: {0}.")]
    Service(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Push {
    pub fn new(store: Store, clock: Clock, guard: AddressGuard, public_url: &Url) -> Self {
        let is_public =
            public_url.scheme() == "https" && AddressGuard::default().check_url(public_url).is_ok();
        let contact =
            if is_public { public_url.origin().ascii_serialization() } else { NO_CONTACT.to_owned() };
        Self { store, clock, guard, contact, signed: Arc::default() }
    }

    /// What a browser subscribes with. The key is made on first use.
    pub async fn public_key(&self) -> Result<String, StoreError> {
        Ok(VapidKey::load(&self.store).await?.public())
    }

    pub async fn subscribe(&self, person: PersonId, endpoint: &str) -> Result<(), PushError> {
        self.check(endpoint)?;
        Ok(self.store.add_push_subscription(person, endpoint).await?)
    }

    /// Gives the wait that the service asked for, if it did not take the push.
    pub(crate) async fn send_if_owed(
        &self,
        person: PersonId,
        device: Uuid,
        cause: Cause,
    ) -> Result<Option<Duration>, PushError> {
        let Some(endpoint) = self.store.endpoint_to_push(device, cause).await? else { return Ok(None) };
        let url = self.check(&endpoint)?;
        let authorization = self.authorization(&url).await?;
        let request = self
            .guard
            .request(Method::POST, url)?
            .timeout(TIMEOUT)
            .header(AUTHORIZATION, authorization)
            .header(CONTENT_LENGTH, 0)
            .header("ttl", KEPT_SECONDS)
            .header("urgency", if cause == Cause::Digest { "normal" } else { "high" });
        let response = request.send().await.map_err(|error| PushError::Service(cause_of(&error)))?;
        match (response.status(), retry_after(response.headers())) {
            (status, _) if status.is_success() => {}
            (StatusCode::NOT_FOUND | StatusCode::GONE, _) => {
                self.store.remove_push_subscription(person, &endpoint).await?;
            }
            (_, Some(wait)) => return Ok(Some(wait.min(Duration::from_secs(KEPT_SECONDS.into())))),
            (status, None) if is_transient(status) => return Err(PushError::Service(status.to_string())),
            (status, None) => tracing::warn!(%device, %status, "a push service refused a push"),
        }
        Ok(None)
    }

    async fn authorization(&self, endpoint: &Url) -> Result<String, StoreError> {
        let (key, now) = (VapidKey::load(&self.store).await?, self.clock.now());
        let mut signed = self.signed.lock();
        signed.retain(|_, (at, _)| now - *at < TOKEN_REUSE);
        let sign = || (now, key.authorization(endpoint, &self.contact, now));
        Ok(signed.entry(endpoint.origin()).or_insert_with(sign).1.clone())
    }

    /// Plain HTTP is for a host that the operator listed.
    fn check(&self, endpoint: &str) -> Result<Url, PushError> {
        let is_plain = endpoint.len() <= MAX_ENDPOINT_BYTES && !endpoint.contains(char::is_control);
        let url = Url::parse(endpoint).ok().filter(|url| is_plain && !url.authority().contains('@'));
        let url = url.ok_or(PushError::Malformed)?;
        let destination = self.guard.check_url(&url)?;
        if url.scheme() == "https" || self.guard.is_listed(&destination) {
            Ok(url)
        } else {
            Err(PushError::Malformed)
        }
    }
}
