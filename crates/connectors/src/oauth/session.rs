//! Calls to a provider's API as one account.

use std::sync::Arc;
use std::time::{Duration, Instant};

use openduet_net::Retries;
use openduet_store::accounts::{AccessToken, Account};
use reqwest::{RequestBuilder, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use tokio::sync::{Mutex, Semaphore};
use url::Url;
use uuid::Uuid;

use super::OAuth;
use crate::ConnectorError;
use crate::failure::{Failure, exchange, json};
use crate::google::quota::{Cost, Quota};

const RETRIES: Retries =
    Retries { times: 4, first_wait: Duration::from_millis(250), longest_wait: Duration::from_secs(60) };

/// What this process shares among all calls for an account.
pub(super) struct AccountState {
    /// With the consent under which it was kept, since the next one may allow more or less.
    token: Arc<Mutex<Option<(AccessToken, Uuid)>>>,
    quota: Quota,
    calls: Semaphore,
}

pub(crate) struct Session {
    oauth: Arc<OAuth>,
    pub account: Account,
    state: Arc<AccountState>,
}

impl OAuth {
    pub(crate) fn session(self: &Arc<Self>, account: &Account) -> Session {
        let new_state = || {
            let calls = Semaphore::new(self.vendor.max_concurrent_calls);
            AccountState { token: Arc::default(), quota: Quota::default(), calls }
        };
        let state = self.accounts.lock().get(account.id, Instant::now(), new_state);
        Session { oauth: self.clone(), account: account.clone(), state }
    }
}

impl Session {
    /// An address at the provider's API.
    pub fn url(&self, path: &str) -> Url {
        super::with_path(&self.oauth.vendor.api, path)
    }

    /// Backs off and tries again while the failure may pass.
    pub async fn read(&self, request: impl Fn() -> RequestBuilder, cost: Cost) -> Result<Vec<u8>, Failure> {
        openduet_net::retry(RETRIES, || self.call(&request, cost, |failure| failure)).await
    }

    pub async fn get<T: DeserializeOwned>(
        &self,
        url: &Url,
        query: &[(&str, &str)],
        cost: Cost,
    ) -> Result<T, Failure> {
        json(&self.read(|| openduet_net::client().get(url.clone()).query(query), cost).await?)
    }

    /// Tried once. A failure says whether `service` may have made the change all the same.
    pub async fn change<T: DeserializeOwned>(
        &self,
        service: &str,
        request: impl Fn() -> RequestBuilder,
        cost: Cost,
    ) -> Result<T, ConnectorError> {
        // A failure to get a token leaves no doubt about the change, which has not been tried.
        let answer = self.call(request, cost, |failure| failure.at(self.oauth.company()).into()).await;
        answer.and_then(|body| json(&body)).map_err(|failure| failure.changing(service))
    }

    /// One try. A 401 means that the service did nothing, so only then is the request made again,
    /// once, with a new token.
    async fn call(
        &self,
        request: impl Fn() -> RequestBuilder,
        cost: Cost,
        without_token: impl Fn(Failure) -> Failure,
    ) -> Result<Vec<u8>, Failure> {
        self.state.quota.spend(cost).await;
        let _turn = self.state.calls.acquire().await;
        let first = self.token(None).await.map_err(&without_token)?;
        match exchange(request().bearer_auth(first.expose_secret())).await {
            Err(failure) if failure.status() == Some(StatusCode::UNAUTHORIZED) => {}
            result => return result,
        }
        let second = self.token(Some(first)).await.map_err(&without_token)?;
        exchange(request().bearer_auth(second.expose_secret())).await
    }

    async fn token(&self, rejected: Option<SecretString>) -> Result<SecretString, Failure> {
        let mut kept = self.state.token.clone().lock_owned().await;
        if let Some((token, consent)) = kept.as_ref()
            && *consent == self.account.consent
            && self.oauth.is_usable(token, rejected.as_ref())
        {
            return Ok(token.secret.clone());
        }
        // In its own task, so that stopping a run cannot lose a refresh token that the provider has replaced.
        let (oauth, account) = (self.oauth.clone(), self.account.clone());
        let renewal = tokio::spawn(async move {
            *kept = None;
            let token = oauth.renew(&account, rejected.as_ref()).await?;
            Ok(kept.insert((token, account.consent)).0.secret.clone())
        });
        renewal.await.map_err(|_| ConnectorError::Service("The server is shutting down.".into()))?
    }
}
