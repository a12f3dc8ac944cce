//! From an MCP server to its authorization server: RFC 9728, then RFC 8414 or OpenID discovery.

use openduet_net::{ServiceFault, within};
use openduet_store::plugins::Plugin;
use reqwest::Method;
use reqwest::header::{ACCEPT, WWW_AUTHENTICATE};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use url::Url;

use super::{TIME_LIMIT, failure, json, unusable};
use crate::Plugins;
use crate::error::{PluginError, Result};

pub struct Discovered {
    /// The audience of the tokens.
    pub resource: String,
    pub scopes: Vec<String>,
    pub authority: Authority,
}

#[derive(Deserialize)]
struct Resource {
    resource: String,
    #[serde(default)]
    authorization_servers: Vec<Url>,
    #[serde(default)]
    scopes_supported: Vec<String>,
}

#[derive(Deserialize)]
pub struct Authority {
    pub issuer: String,
    pub authorization_endpoint: Url,
    pub token_endpoint: Url,
    pub registration_endpoint: Option<Url>,
    pub revocation_endpoint: Option<Url>,
    #[serde(default)]
    pub scopes_supported: Vec<String>,
    #[serde(default)]
    pub token_endpoint_auth_methods_supported: Vec<String>,
    #[serde(default)]
    code_challenge_methods_supported: Vec<String>,
    #[serde(default)]
    pub authorization_response_iss_parameter_supported: bool,
    #[serde(default)]
    pub client_id_metadata_document_supported: bool,
}

impl Plugins {
    pub(super) async fn discover(&self, plugin: &Plugin, server: &Url) -> Result<Discovered> {
        let challenge = self.challenge(plugin, server).await?;
        let named = parameter(&challenge, "resource_metadata").and_then(|url| url.parse().ok());
        let usual = [path_of(server), ""]
            .map(|path| at(server, &format!("/.well-known/oauth-protected-resource{path}")));
        // A server of the first revision with OAuth has no such document, and is its own authority.
        let resource = self.first_document(plugin, named.into_iter().chain(usual).collect()).await?;
        let resource = resource.unwrap_or_else(|| Resource {
            resource: server.to_string(),
            authorization_servers: vec![at(server, "/")],
            scopes_supported: Vec::new(),
        });
        if !covers(&resource.resource, server) {
            return Err(unusable(plugin, "asks for tokens that are meant for another server"));
        }
        let issuer = resource.authorization_servers.first();
        let issuer = issuer.ok_or_else(|| unusable(plugin, "names no authorization server"))?;
        let scopes = parameter(&challenge, "scope")
            .map(|scopes| scopes.split_whitespace().map(str::to_owned).collect());
        Ok(Discovered {
            authority: self.authority(plugin, issuer).await?,
            scopes: scopes.unwrap_or(resource.scopes_supported),
            resource: resource.resource,
        })
    }

    async fn authority(&self, plugin: &Plugin, issuer: &Url) -> Result<Authority> {
        let path = path_of(issuer);
        let places = [
            format!("/.well-known/oauth-authorization-server{path}"),
            format!("/.well-known/openid-configuration{path}"),
            format!("{path}/.well-known/openid-configuration"),
        ];
        let places = places.iter().map(|path| at(issuer, path)).collect();
        let authority: Option<Authority> = self.first_document(plugin, places).await?;
        let authority = authority.ok_or_else(|| unusable(plugin, "publishes no OAuth metadata"))?;
        if authority.issuer.trim_end_matches('/') != issuer.as_str().trim_end_matches('/') {
            return Err(unusable(plugin, "publishes the metadata of another issuer"));
        }
        if !authority.code_challenge_methods_supported.iter().any(|method| method == "S256") {
            return Err(unusable(plugin, "does not support PKCE with S256"));
        }
        // The browser is sent there, so it meets the same rule as the addresses that we call.
        let _ = self.request(plugin, Method::GET, &authority.authorization_endpoint)?;
        Ok(authority)
    }

    /// What the server says to a request without a token.
    async fn challenge(&self, plugin: &Plugin, server: &Url) -> Result<String> {
        let request =
            self.request(plugin, Method::POST, server)?.header(ACCEPT, "application/json, text/event-stream");
        let request = request.json(&json!({ "jsonrpc": "2.0", "id": 0, "method": "ping" }));
        let asking = async { request.send().await.map_err(|error| ServiceFault::from(&error)) };
        let response =
            within(TIME_LIMIT, asking).await.map_err(|fault| PluginError::at(&plugin.title, fault))?;
        let challenges = response.headers().get_all(WWW_AUTHENTICATE).iter();
        Ok(challenges.filter_map(|challenge| challenge.to_str().ok()).collect::<Vec<_>>().join(", "))
    }

    async fn first_document<T: DeserializeOwned>(
        &self,
        plugin: &Plugin,
        mut places: Vec<Url>,
    ) -> Result<Option<T>> {
        places.dedup();
        for place in places {
            match json(plugin, self.request(plugin, Method::GET, &place)?).await {
                Ok(document) => return Ok(Some(document)),
                Err(PluginError::Service { fault, .. }) if !is_absence(&fault) => {
                    return Err(failure(plugin, fault));
                }
                Err(_) => {}
            }
        }
        Ok(None)
    }
}

/// Many sites answer an unknown path with a page or a demand to sign in, and not with 404.
fn is_absence(fault: &ServiceFault) -> bool {
    matches!(fault, ServiceFault::Refused(_) | ServiceFault::Unauthorized | ServiceFault::Failed(_))
}

fn covers(resource: &str, server: &Url) -> bool {
    Url::parse(resource).is_ok_and(|resource| {
        resource.origin() == server.origin()
            && format!("{}/", path_of(server)).starts_with(&format!("{}/", path_of(&resource)))
    })
}

fn path_of(url: &Url) -> &str {
    url.path().trim_end_matches('/')
}

fn at(origin: &Url, path: &str) -> Url {
    let mut url = origin.clone();
    url.set_path(path);
    url.set_query(None);
    url
}

fn parameter<'a>(challenge: &'a str, name: &str) -> Option<&'a str> {
    let is_start = |at: usize| challenge[..at].ends_with([' ', ',']);
    let (at, found) = challenge.match_indices(&format!("{name}=")).find(|(at, _)| is_start(*at))?;
    let rest = &challenge[at + found.len()..];
    match rest.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => rest.split([',', ' ']).next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_may_ask_only_for_tokens_that_are_meant_for_it() {
        let server = "https://mcp.example.org/team/mcp/".parse().unwrap();
        let own =
            ["https://mcp.example.org", "https://MCP.example.org/team", "https://mcp.example.org/team/mcp"];
        let others =
            ["https://api.example.org/team/mcp", "https://mcp.example.org/te", "http://mcp.example.org", "x"];
        assert_eq!(own.map(|resource| covers(resource, &server)), [true; 3]);
        assert_eq!(others.map(|resource| covers(resource, &server)), [false; 4]);
    }

    #[test]
    fn a_challenges_parameters_are_read_quoted_or_bare() {
        let challenge =
            r#"Bearer x_scope="no", scope="a b",resource_metadata=https://example.org/m, error=x"#;
        assert_eq!(parameter(challenge, "scope"), Some("a b"));
        assert_eq!(parameter(challenge, "resource_metadata"), Some("https://example.org/m"));
        assert_eq!(parameter(challenge, "realm"), None);
    }
}
