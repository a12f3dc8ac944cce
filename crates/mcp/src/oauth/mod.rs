//! MCP's OAuth: finding where to sign in, the code flow with PKCE, and keeping tokens fresh.

mod authorization;
mod client;
mod discovery;
mod tokens;

use std::time::Duration;

use openduet_net::{ServiceFault, send_for_json};
use openduet_store::plugins::{Plugin, PluginServer};
use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use url::Url;

pub(crate) use self::authorization::Authorization;
pub(crate) use self::client::Client;
pub(crate) use self::tokens::Tokens;
use crate::Plugins;
use crate::error::{PluginError, Result};

const MAX_ANSWER_BYTES: usize = 256 * 1024;
const TIME_LIMIT: Duration = Duration::from_secs(15);

impl Plugins {
    /// An admin chose the server's own address. Any other is the server's word, so it must be
    /// public and HTTPS, or one that the operator listed. Send it within [`TIME_LIMIT`].
    fn request(&self, plugin: &Plugin, method: Method, url: &Url) -> Result<RequestBuilder> {
        let PluginServer::Http { url: own, .. } = &plugin.server else { return Err(PluginError::NotFound) };
        if Url::parse(own).is_ok_and(|own| own.origin() == url.origin()) {
            return Ok(openduet_net::client().request(method, url.clone()));
        }
        let refused = |why: String| unusable(plugin, &format!("names an address that is not used: {why}"));
        let destination = self.guard.check_url(url).map_err(|error| refused(error.to_string()))?;
        if url.scheme() != "https" && !self.guard.is_listed(&destination) {
            return Err(refused(format!("{destination} is not HTTPS")));
        }
        self.guard.request(method, url.clone()).map_err(|error| refused(error.to_string()))
    }
}

async fn json<T: DeserializeOwned>(plugin: &Plugin, request: RequestBuilder) -> Result<T> {
    send_for_json(request, MAX_ANSWER_BYTES, TIME_LIMIT).await.map_err(|fault| failure(plugin, fault))
}

fn failure(plugin: &Plugin, fault: ServiceFault) -> PluginError {
    PluginError::at(&format!("The sign-in of {}", plugin.title), fault)
}

fn unusable(plugin: &Plugin, why: &str) -> PluginError {
    PluginError::Conflict(format!("The sign-in of {} {why}.", plugin.title))
}
