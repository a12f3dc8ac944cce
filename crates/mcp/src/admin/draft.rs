//! What an admin sends, and what is refused of it.

use openduet_core::text::bounded;
use openduet_net::{HostPort, service_url};
use openduet_store::plugins::{PluginAuth, PluginSecrets, PluginServer};
use reqwest::header::HeaderName;
use secrecy::SecretString;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::accounts::{Secret, sealed};
use crate::error::{PluginError, Result};
use crate::oauth::Client;

const MAX_ID_BYTES: usize = 32;
const MAX_TIMEOUT_SECONDS: u32 = 600;
const MAX_LIST_ITEMS: usize = 50;
const MAX_WORD_BYTES: usize = 4000;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewPlugin {
    /// The `server` of its tools' refs: 1 to 32 of `a-z`, `0-9` and `-`.
    pub id: String,
    pub title: String,
    pub server: PluginServer,
    pub auth: PluginAuth,
    /// With `shared_key`. It cannot be read back.
    #[schema(value_type = Option<String>)]
    pub key: Option<SecretString>,
    /// With `oauth`, for a service that does not let clients register themselves.
    pub client_id: Option<String>,
    #[schema(value_type = Option<String>)]
    pub client_secret: Option<SecretString>,
    /// For one call: 1 to 600, and 60 if absent.
    pub timeout_seconds: Option<u32>,
}

/// What is absent stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PluginChange {
    pub title: Option<String>,
    #[schema(value_type = Option<String>)]
    pub key: Option<SecretString>,
    pub client_id: Option<String>,
    #[schema(value_type = Option<String>)]
    pub client_secret: Option<SecretString>,
    pub timeout_seconds: Option<u32>,
}

pub(super) fn title(text: &str) -> Result<String> {
    bounded("`title`", text, 1, 60).map_err(PluginError::Invalid)
}

pub(super) fn timeout(seconds: u32) -> Result<u32> {
    require((1..=MAX_TIMEOUT_SECONDS).contains(&seconds), "`timeoutSeconds` is from 1 to 600.")?;
    Ok(seconds)
}

pub(super) fn secrets(
    auth: PluginAuth,
    key: Option<SecretString>,
    client_id: Option<String>,
    client_secret: Option<SecretString>,
) -> Result<PluginSecrets> {
    require(key.is_none() || auth == PluginAuth::SharedKey, "`key` goes only with `shared_key`.")?;
    require(client_id.is_none() || auth == PluginAuth::Oauth, "`clientId` goes only with `oauth`.")?;
    require(client_secret.is_none() || client_id.is_some(), "`clientSecret` needs its `clientId`.")?;
    let secret = client_secret.map(|secret| Secret::pasted("`clientSecret`", &secret)).transpose()?;
    let id =
        client_id.map(|id| bounded("`clientId`", &id, 1, 500)).transpose().map_err(PluginError::Invalid)?;
    Ok(PluginSecrets {
        key: key.map(|key| Secret::pasted("`key`", &key)).transpose()?.map(|key| key.0),
        client: id.map(|id| sealed(&Client::given(id, secret))),
    })
}

impl NewPlugin {
    pub(super) fn check(&mut self) -> Result<()> {
        let is_sound = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        require(
            (1..=MAX_ID_BYTES).contains(&self.id.len()) && self.id.chars().all(is_sound),
            "`id` has 1 to 32 characters, each of a-z, 0-9 and the hyphen.",
        )?;
        require(self.auth != PluginAuth::SharedKey || self.key.is_some(), "`shared_key` needs a `key`.")?;
        let has_key = matches!(self.auth, PluginAuth::SharedKey | PluginAuth::OwnKey);
        let is_word = |word: &String| word.len() <= MAX_WORD_BYTES && !word.contains('\0');
        match &mut self.server {
            PluginServer::Http { url, header, scopes } => {
                *url = service_url("`url`", url).map_err(PluginError::Invalid)?.into();
                let is_header =
                    |name: &String| has_key && is_word(name) && name.parse::<HeaderName>().is_ok();
                require(
                    header.iter().all(is_header),
                    "`header` goes with a key, and is a name such as X-Api-Key.",
                )?;
                require(scopes.iter().all(is_word), "`scopes` has at most 4,000 bytes, none of them NUL.")
            }
            PluginServer::Stdio { command, args, hosts, variable } => {
                require(
                    self.auth != PluginAuth::Oauth,
                    "A program takes a key or nothing, and not `oauth`.",
                )?;
                require(
                    !command.trim().is_empty() && args.iter().chain([&*command]).all(is_word),
                    "`command` is needed. It and each of `args` have at most 4,000 bytes, none of them NUL.",
                )?;
                require(
                    args.len().max(hosts.len()) <= MAX_LIST_ITEMS,
                    "`args` and `hosts` hold at most 50 each.",
                )?;
                for host in hosts {
                    let parsed = host.parse::<HostPort>();
                    *host = parsed
                        .map_err(|error| PluginError::Invalid(format!("In `hosts`, {error}.")))?
                        .to_string();
                }
                require(
                    variable.as_deref().map_or(!has_key, |name| has_key && is_name(name, "_")),
                    "A key goes with the `variable` that carries it, a name such as API_KEY.",
                )
            }
            PluginServer::Composio { toolkit, auth_config_id } => {
                require(
                    !has_key && self.client_id.is_none(),
                    "A Composio app takes `oauth` or `none`, and no client.",
                )?;
                require(
                    auth_config_id.iter().chain([&*toolkit]).all(|name| is_name(name, "_-")),
                    "`toolkit` and `authConfigId` are Composio's own names, such as hubspot and ac_1a2b.",
                )
            }
        }
    }
}

fn is_name(name: &str, marks: &str) -> bool {
    (1..=100).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}

fn require(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(PluginError::invalid(otherwise)) }
}
