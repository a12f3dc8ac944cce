//! Calls whose answer comes whole, at the routes that stand beside `chat/completions`.

use std::time::Duration;

use bytes::Bytes;
use openduet_net::Retries;
use reqwest::RequestBuilder;
use secrecy::SecretString;
use url::Url;

use super::{Failure, Target, refusal, secret_of};
use crate::wire::{self, Protocol};
use crate::{Deadlines, Fault, ModelError};

impl Target {
    pub(super) fn beside_chat(
        job: &str,
        model: &str,
        route: &[&str],
        base_url: Option<Url>,
        api_key: Option<SecretString>,
    ) -> Self {
        let mut url = wire::Chat.url(base_url);
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop().pop().extend(route);
        }
        Self {
            who: format!("The {job} model {model}"),
            name: model.to_owned(),
            protocol: &wire::Chat,
            replay_format: String::new(),
            url,
            secret: api_key,
            deadlines: Deadlines::default(),
        }
    }

    /// Posts what `fill` puts in the request, with retries. A try that runs out of `time` is the last.
    pub(super) async fn fetch(
        &self,
        max_bytes: usize,
        time: Duration,
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Result<Bytes, ModelError> {
        let tries = openduet_net::retry(Retries::default(), || {
            let request = fill(openduet_net::client().post(self.url.clone()));
            async move {
                let fetched = tokio::time::timeout(time, self.fetch_once(request, max_bytes)).await;
                fetched.unwrap_or(Err(Fault::TimedOut(time))).map_err(Failure)
            }
        });
        tries.await.map_err(|failure| self.error(failure.0))
    }

    async fn fetch_once(&self, mut request: RequestBuilder, max_bytes: usize) -> Result<Bytes, Fault> {
        if let Some(key) = secret_of(&self.secret) {
            request = request.bearer_auth(key);
        }
        let response =
            request.send().await.map_err(|error| Fault::Unreachable(openduet_net::cause_of(&error)))?;
        if !response.status().is_success() {
            return Err(refusal::from_response(response).await);
        }
        Ok(openduet_net::read_body(response, max_bytes).await?)
    }
}
