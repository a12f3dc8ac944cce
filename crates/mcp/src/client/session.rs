//! One connection to an MCP server, in whichever revision that speaks.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use openduet_gateway::programs::Program;
use openduet_net::ServiceFault;
use openduet_store::plugins::{Plugin, PluginServer, ToolListing};
use parking_lot::Mutex;
use reqwest::header::{HeaderName, HeaderValue};
use rmcp::ClientHandler;
use rmcp::model::{CallToolRequestParams, ClientCapabilities, ClientConfig, Implementation, ProtocolVersion};
use rmcp::service::{
    ClientCacheConfig, ClientLifecycleMode, ClientServiceExt, NotificationContext, RoleClient, RunningService,
};
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use serde_json::{Map, Value};

use super::sessions::User;
use super::{Listed, fault};
use crate::Plugins;
use crate::accounts::Secret;
use crate::tools::{MAX_PAGES, MAX_REPLY_BYTES, hint, tidy};

/// How long a server's list of tools is believed, unless it announces a change.
const LIST_LIFETIME: TimeDelta = TimeDelta::seconds(60);

type Service = RunningService<RoleClient, KnownTools>;

pub struct Session {
    service: Service,
    known: KnownTools,
    configured_at: DateTime<Utc>,
    secret: Option<Secret>,
}

/// The server's last list, and when it came. As the client's handler it offers the server nothing:
/// no model, no roots and no way to question the person.
#[derive(Clone, Default)]
struct KnownTools(Arc<Mutex<Option<Dated>>>);

type Dated = (DateTime<Utc>, Listed);

impl ClientHandler for KnownTools {
    async fn on_tool_list_changed(&self, _: NotificationContext<RoleClient>) {
        *self.0.lock() = None;
    }

    fn get_info(&self) -> ClientConfig {
        ClientConfig::new(
            ClientCapabilities::default(),
            Implementation::new("openduet", env!("CARGO_PKG_VERSION")),
        )
    }
}

impl Session {
    pub async fn open(
        plugins: &Plugins,
        plugin: &Plugin,
        user: &User,
        secret: Option<Secret>,
    ) -> Result<Self, ServiceFault> {
        let known = KnownTools::default();
        let service = match &plugin.server {
            PluginServer::Http { url, header, .. } => {
                over_http(known.clone(), url, header.as_deref(), &secret).await?
            }
            PluginServer::Stdio { command, args, hosts, variable } => {
                let program = Program {
                    person: user.person,
                    bot_id: user.bot_id.clone(),
                    command: command.clone(),
                    args: args.clone(),
                    env: variable.clone().zip(secret.clone().map(|key| key.0)).into_iter().collect(),
                    hosts: hosts.clone(),
                    in_workspace: false,
                    thread: None,
                };
                in_computer(known.clone(), plugins, program).await?
            }
            PluginServer::Composio { .. } => {
                return Err(ServiceFault::Refused("it does not speak MCP".into()));
            }
        };
        // Its cache would let a server decide how long an old list is believed.
        service.set_response_cache_config(ClientCacheConfig::disabled()).await;
        Ok(Self { service, known, configured_at: plugin.configured_at, secret })
    }

    pub fn serves(&self, plugin: &Plugin, secret: &Option<Secret>) -> bool {
        self.configured_at == plugin.configured_at
            && self.secret == *secret
            && !self.service.is_transport_closed()
    }

    pub fn known_tools(&self, now: DateTime<Utc>) -> Option<Listed> {
        self.known.0.lock().clone().filter(|(at, _)| now - *at < LIST_LIFETIME).map(|(_, tools)| tools)
    }

    pub async fn list_tools(&self, now: DateTime<Utc>) -> Result<Listed, ServiceFault> {
        let list = self.service.list_all_tools_with_max_pages(MAX_PAGES).await.map_err(fault::of_request)?;
        let listing = |tool: rmcp::model::Tool| {
            let hints = tool.annotations.unwrap_or_default();
            ToolListing {
                name: tool.name.into_owned(),
                description: tool.description.unwrap_or_default().into_owned(),
                input_schema: Value::Object(Arc::unwrap_or_clone(tool.input_schema)),
                hint: hint(hints.read_only_hint == Some(true), hints.destructive_hint == Some(true)),
                version: None,
            }
        };
        let tools = Arc::new(tidy(list.items.into_iter().map(listing).collect())?);
        *self.known.0.lock() = Some((now, tools.clone()));
        Ok(tools)
    }

    pub async fn call(&self, tool: &str, arguments: Map<String, Value>) -> Result<Value, ServiceFault> {
        let call = CallToolRequestParams::new(tool.to_owned()).with_arguments(arguments);
        Ok(serde_json::json!(self.service.call_tool(call).await.map_err(fault::of_request)?))
    }
}

fn either_revision() -> ClientLifecycleMode {
    ClientLifecycleMode::Auto {
        preferred_versions: vec![ProtocolVersion::V_2026_07_28],
        legacy_version: Some(ProtocolVersion::V_2025_11_25),
    }
}

async fn over_http(
    handler: KnownTools,
    url: &str,
    header: Option<&str>,
    secret: &Option<Secret>,
) -> Result<Service, ServiceFault> {
    let mut config = StreamableHttpClientTransportConfig::with_uri(url)
        .max_json_response_size(MAX_REPLY_BYTES)
        .max_sse_event_size(MAX_REPLY_BYTES);
    match (secret, header) {
        (Some(secret), Some(header)) => {
            let pair = header.parse::<HeaderName>().ok().zip(secret.expose().parse::<HeaderValue>().ok());
            config = config.custom_headers(pair.into_iter().collect::<HashMap<_, _>>());
        }
        (Some(secret), None) => config = config.auth_header(secret.expose()),
        (None, _) => {}
    }
    let transport = StreamableHttpClientTransport::with_client(openduet_net::client().clone(), config);
    handler.serve_with_lifecycle(transport, either_revision()).await.map_err(fault::of_opening)
}

async fn in_computer(
    handler: KnownTools,
    plugins: &Plugins,
    program: Program,
) -> Result<Service, ServiceFault> {
    let process = plugins.programs.start(program).await;
    let process = process.map_err(|error| ServiceFault::Unreachable(error.to_string()))?;
    let control = process.control();
    let (output, input) = tokio::io::split(process);
    let transport = AsyncRwTransport::new_client(output, input).with_max_line_length(MAX_REPLY_BYTES);
    match handler.serve_with_lifecycle(transport, either_revision()).await.map_err(fault::of_opening) {
        Err(ServiceFault::Failed(_)) => Err(ServiceFault::Failed(format!(
            "it did not start as an MCP server. {}",
            control.last_words().await
        ))),
        outcome => outcome,
    }
}
