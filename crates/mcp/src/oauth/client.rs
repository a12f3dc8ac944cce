//! Who this deployment is to an authorization server: a client that an admin gave, one that it
//! registers for itself (RFC 7591), or the address of a document that describes it.

use openduet_store::plugins::Plugin;
use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;
use url::form_urlencoded::byte_serialize;

use super::discovery::Authority;
use super::{json, unusable};
use crate::Plugins;
use crate::accounts::{Secret, sealed, unsealed};
use crate::error::Result;

const POST: &str = "client_secret_post";
const BASIC: &str = "client_secret_basic";

#[derive(Clone, Serialize, Deserialize)]
pub struct Client {
    pub id: String,
    secret: Option<Secret>,
    uses_basic: bool,
    /// Whose client it is, from its first use on.
    issuer: Option<String>,
    /// The redirect URI, unless an admin gave it.
    registered_for: Option<Url>,
}

#[derive(Deserialize)]
struct Registration {
    client_id: String,
    client_secret: Option<Secret>,
    token_endpoint_auth_method: Option<String>,
}

impl Client {
    pub fn given(id: String, secret: Option<Secret>) -> Self {
        Self { id, secret, uses_basic: false, issuer: None, registered_for: None }
    }

    pub(super) fn post(&self, request: RequestBuilder, fields: &[(&str, &str)]) -> RequestBuilder {
        let encoded = |text: &str| byte_serialize(text.as_bytes()).collect::<String>();
        let (request, mut fields) = (request.header("accept", "application/json"), fields.to_vec());
        if let Some(secret) = self.secret.as_ref().filter(|_| self.uses_basic) {
            return request.basic_auth(encoded(&self.id), Some(encoded(secret.expose()))).form(&fields);
        }
        fields.push(("client_id", &self.id));
        fields.extend(self.secret.as_ref().map(|secret| ("client_secret", secret.expose())));
        request.form(&fields)
    }
}

impl Plugins {
    pub(super) async fn client(&self, plugin: &Plugin, authority: &Authority) -> Result<Client> {
        let issuer = Some(authority.issuer.clone());
        let client = match self.stored_client(plugin).await? {
            Some(kept)
                if kept.issuer == issuer
                    && kept.registered_for.iter().all(|uri| *uri == self.redirect_uri()) =>
            {
                return Ok(kept);
            }
            Some(given) if given.issuer.is_none() => {
                Client { issuer, uses_basic: !authority.takes(POST), ..given }
            }
            Some(given) if given.registered_for.is_none() => {
                return Err(unusable(
                    plugin,
                    "has moved to another issuer. An admin must give the OAuth client again",
                ));
            }
            _ => self.register(plugin, authority).await?,
        };
        self.store.put_plugin_client(&plugin.id, &sealed(&client)).await?;
        Ok(client)
    }

    /// `client`, with its new secret if an admin has since replaced that.
    pub(super) async fn up_to_date(&self, plugin: &Plugin, client: Client) -> Result<Client> {
        let is_it = |stored: &Client| stored.id == client.id && stored.registered_for.is_none();
        Ok(match self.stored_client(plugin).await?.filter(is_it) {
            Some(stored) => Client { secret: stored.secret, ..client },
            None => client,
        })
    }

    /// The next sign-in registers again, where the authority has forgotten a client that registered itself.
    pub(super) async fn drop_registration(&self, plugin: &Plugin, refused: &Client) -> Result<()> {
        let stored = self.stored_client(plugin).await?;
        if let Some(stored) = stored.filter(|it| it.id == refused.id && it.registered_for.is_some()) {
            let void = Client { issuer: Some(String::new()), ..stored };
            self.store.put_plugin_client(&plugin.id, &sealed(&void)).await?;
        }
        Ok(())
    }

    async fn stored_client(&self, plugin: &Plugin) -> Result<Option<Client>> {
        Ok(self.store.plugin_client(&plugin.id).await?.as_ref().map(unsealed).transpose()?)
    }

    /// What an authorization server reads when the client's id is this document's address.
    pub fn client_document(&self) -> Value {
        let mut document = self.describe_client("none");
        document["client_id"] = json!(self.client_document_url());
        document
    }

    fn client_document_url(&self) -> Url {
        self.public_url.join("/api/plugins/oauth-client.json").expect("a fixed path")
    }

    fn describe_client(&self, method: &str) -> Value {
        json!({
            "client_name": "OpenDuet",
            "application_type": if self.public_url.scheme() == "https" { "web" } else { "native" },
            "redirect_uris": [self.redirect_uri()],
            "grant_types": ["authorization_code", "refresh_token"],
            "response_types": ["code"],
            "token_endpoint_auth_method": method,
        })
    }

    /// The document comes second, since the authority can read it only if we are on the public internet.
    async fn register(&self, plugin: &Plugin, authority: &Authority) -> Result<Client> {
        let own = |id, secret, uses_basic| Client {
            id,
            secret,
            uses_basic,
            issuer: Some(authority.issuer.clone()),
            registered_for: Some(self.redirect_uri()),
        };
        let Some(endpoint) = &authority.registration_endpoint else {
            if authority.client_id_metadata_document_supported && self.public_url.scheme() == "https" {
                return Ok(own(self.client_document_url().into(), None, false));
            }
            return Err(unusable(
                plugin,
                "does not let clients register. An admin must give the plugin an OAuth client",
            ));
        };
        let method = ["none", POST].into_iter().find(|method| authority.takes(method)).unwrap_or(BASIC);
        let request = self.request(plugin, Method::POST, endpoint)?.json(&self.describe_client(method));
        let registration: Registration = json(plugin, request).await?;
        let uses_basic = registration.token_endpoint_auth_method.as_deref().unwrap_or(method) == BASIC;
        Ok(own(registration.client_id, registration.client_secret, uses_basic))
    }
}

impl Authority {
    fn takes(&self, method: &str) -> bool {
        self.token_endpoint_auth_methods_supported.iter().any(|taken| taken == method)
    }
}
