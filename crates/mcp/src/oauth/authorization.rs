//! The authorization code flow, with PKCE and the token's audience named (RFC 8707).

use openduet_net::{pkce_challenge, random_text};
use openduet_store::plugins::Plugin;
use serde::{Deserialize, Serialize};
use url::Url;

use super::discovery::Discovered;
use super::tokens::Issuer;
use super::{Tokens, unusable};
use crate::accounts::Secret;
use crate::error::{PluginError, Result};
use crate::{ConsentReply, Plugins};

const OFFLINE: &str = "offline_access";
const GOOGLE: &str = "https://accounts.google.com";

/// A sign-in that has been started.
#[derive(Serialize, Deserialize)]
pub struct Authorization {
    verifier: Secret,
    issuer_name: String,
    sends_its_name: bool,
    issuer: Issuer,
}

impl Plugins {
    pub(crate) async fn authorize(
        &self,
        plugin: &Plugin,
        server: &str,
        chosen_scopes: Option<&str>,
        state: &str,
    ) -> Result<(Url, Authorization)> {
        let server = server.parse().map_err(|_| PluginError::NotFound)?;
        let Discovered { resource, scopes, authority } = self.discover(plugin, &server).await?;
        let (client, verifier) = (self.client(plugin, &authority).await?, random_text());
        let mut scopes =
            chosen_scopes.map_or(scopes, |it| it.split_whitespace().map(str::to_owned).collect());
        // Asked for alone, it would take the place of the authority's default scopes.
        let offline = authority.scopes_supported.iter().find(|scope| *scope == OFFLINE && !scopes.is_empty());
        scopes.extend(offline.filter(|scope| !scopes.contains(scope)).cloned());

        let (scope, redirect_uri) = (scopes.join(" "), self.redirect_uri());
        let mut pairs = vec![
            ("response_type", "code"),
            ("client_id", &client.id),
            ("redirect_uri", redirect_uri.as_str()),
            ("state", state),
            ("resource", &resource),
        ];
        // Google has a parameter where others have a scope. Neither gives a refresh token unprompted.
        let is_google = authority.issuer == GOOGLE;
        pairs.extend((!scope.is_empty()).then_some(("scope", scope.as_str())));
        pairs.extend(is_google.then_some(("access_type", "offline")));
        pairs.extend((is_google || offline.is_some()).then_some(("prompt", "consent")));
        let mut url = authority.authorization_endpoint.clone();
        url.query_pairs_mut().extend_pairs(pairs).extend_pairs(pkce_challenge(&verifier));

        let authorization = Authorization {
            verifier: Secret(verifier.into()),
            issuer_name: authority.issuer,
            sends_its_name: authority.authorization_response_iss_parameter_supported,
            issuer: Issuer {
                client,
                resource,
                token_endpoint: authority.token_endpoint,
                revocation_endpoint: authority.revocation_endpoint,
            },
        };
        Ok((url, authorization))
    }

    pub(crate) async fn redeem(
        &self,
        plugin: &Plugin,
        started: Authorization,
        reply: &ConsentReply,
    ) -> Result<Tokens> {
        // Or one server could have us bring it a code that another gave (RFC 9207).
        if reply.iss.as_ref().map_or(started.sends_its_name, |name| *name != started.issuer_name) {
            return Err(unusable(plugin, "was answered by another issuer"));
        }
        let code = reply.code.as_deref().ok_or_else(|| unusable(plugin, "was not completed"))?;
        let redirect_uri = self.redirect_uri();
        let grant = [
            ("grant_type", "authorization_code"),
            ("code", code),
            ("code_verifier", started.verifier.expose()),
            ("redirect_uri", redirect_uri.as_str()),
        ];
        self.request_tokens(plugin, started.issuer, &grant).await
    }
}
