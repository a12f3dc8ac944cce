//! Gives the server a marked secret for each outside service, and has it use them all.

use openduet_testkit::chat_apps::{APP_ID, TENANT_ID};
use openduet_testkit::telltale::{MailProtocol, Telltale};
use serde_json::{Value, json};
use url::Position;

use super::api::{Api, state_of};
use super::secret;

const ADDRESS: &str = "ada@example.org";
pub const PLUGINS: [&str; 3] = ["shared", "own", "oauth"];
/// Those that go to a service, and so can be quoted by it.
pub const SENT: [&str; 25] = [
    "model",
    "anthropic",
    "speech",
    "managed-agent",
    "agent",
    "google-client",
    "fake-access",
    "fake-refresh",
    "microsoft-client",
    "microsoft-access",
    "microsoft-refresh",
    "proxy",
    "imap",
    "smtp",
    "caldav",
    "shared-plugin",
    "own-plugin",
    "plugin-client",
    "issued-refresh",
    "composio",
    "search",
    "sso-client",
    "teams-client",
    "slack-bot",
    "slack-app",
];

pub struct Services {
    pub telltale: Telltale,
    /// IMAP and SMTP: first those that always work, then those that fail with the rest.
    mail_ports: [[u16; 2]; 2],
}

impl Services {
    pub async fn start() -> Self {
        let telltale = Telltale::start().await;
        let pair = async |is_moody| {
            let imap = telltale.mail_server(MailProtocol::Imap, is_moody).await;
            [imap, telltale.mail_server(MailProtocol::Smtp, is_moody).await]
        };
        let mail_ports = [pair(false).await, pair(true).await];
        Self { telltale, mail_ports }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.telltale.url)
    }

    pub fn hosts(&self) -> String {
        let ports = self.mail_ports.into_iter().flatten().chain(self.telltale.url.port());
        ports.map(|port| format!("127.0.0.1:{port}")).collect::<Vec<_>>().join(",")
    }

    /// Gives the id of the remote bot.
    pub async fn connect(&self, api: &Api) -> String {
        let model = json!({
            "provider": "openai", "model": "scripted", "baseUrl": self.url("v1"), "apiKey": secret("model"),
        });
        api.ok("PUT /api/admin/model", model).await;
        for provider in ["google", "microsoft"] {
            let client = json!({"clientId": "duet", "clientSecret": secret(&format!("{provider}-client"))});
            api.ok(&format!("PUT /api/admin/oauth-clients/{provider}"), client).await;
        }
        self.telltale.google.account(ADDRESS);
        assert_eq!(self.consent_at_google(api).await, "/connections");
        assert_eq!(consent_at_microsoft(api).await, "/connections");
        let [imap, smtp] = self.mail_ports[1];
        api.ok("POST /api/connections/imap", login("imap", imap, smtp, None)).await;
        self.add_plugins(api).await;
        for (route, body) in self.settings_that_are_tried() {
            api.ok(route, body).await;
        }
        let kind = json!({"type": "remote-ag-ui", "endpoint": self.url("agent")});
        let bot =
            api.ok("POST /api/bots", json!({"name": "Far", "roleDescription": "Far", "kind": kind})).await;
        let bot = bot["id"].as_str().unwrap().to_owned();
        api.ok(&format!("PUT /api/bots/{bot}/agent-key"), json!({"key": secret("agent")})).await;
        bot
    }

    /// Tools' results are left in threads named after `round`, which it gives.
    pub async fn use_all(&self, api: &Api, bot: &str, round: &str) -> Vec<String> {
        for (route, body) in self.settings_that_are_tried() {
            api.attempt(route, body).await;
        }
        let anthropic = json!({
            "provider": "anthropic", "model": "scripted", "baseUrl": self.url("v1"), "apiKey": secret("anthropic"),
        });
        api.attempt("POST /api/admin/model/test", anthropic).await;
        api.attempt("POST /api/speech/sound", json!({"text": "Hello"})).await;
        api.attempt("POST /api/memories", json!({"content": format!("Embed {round}")})).await;
        for bot in ["openduet", "your-agent", bot] {
            api.turn(bot, &format!("{round}-{bot}")).await;
        }
        self.consent_at_google(api).await;
        consent_at_microsoft(api).await;
        let started = api.send(api.request("GET /api/auth/start/company")).await;
        let back = format!("GET /api/auth/callback/company?code=any&state={}", state_of(&started.location));
        api.send(api.request(&back).header("cookie", started.cookie)).await;

        let mut tools = vec![("web_search".to_owned(), json!({"query": "tides"}))];
        tools.extend(["gmail", "outlook", "imap"].map(|mail| (format!("{mail}_search_messages"), json!({}))));
        tools.extend(PLUGINS.map(|id| (format!("mcp__{id}__search_wiki"), json!({"query": "tides"}))));
        let mut threads = Vec::new();
        for (tool, arguments) in tools {
            threads.push(format!("{round}-{tool}"));
            api.call(threads.last().unwrap(), &tool, arguments, None).await;
        }
        threads
    }

    /// Each gets one server further than the last.
    pub async fn try_mail_logins(&self, api: &Api) {
        let [[imap, smtp], [moody_imap, moody_smtp]] = self.mail_ports;
        for login in [
            login("imap", moody_imap, smtp, None),
            login("smtp", imap, moody_smtp, None),
            login("caldav", imap, smtp, Some(self.url("dav"))),
        ] {
            assert_eq!(api.attempt("POST /api/connections/imap", login).await.status, 422);
        }
    }

    async fn consent_at_google(&self, api: &Api) -> String {
        let started = api.ok("POST /api/connections/google", json!({})).await;
        let screen = started["url"].as_str().unwrap().parse().unwrap();
        let back = self.telltale.google.consent(&screen, ADDRESS).await.url;
        api.attempt(&format!("GET {}", &back[Position::BeforePath..]), Value::Null).await.location
    }

    async fn add_plugins(&self, api: &Api) {
        let server = json!({"type": "http", "url": self.url("mcp")});
        let by_header = json!({"type": "http", "url": self.url("mcp"), "header": "x-wiki-key"});
        let details = [
            json!({"auth": "shared_key", "server": server, "key": secret("shared-plugin")}),
            json!({"auth": "own_key", "server": by_header}),
            json!({"auth": "oauth", "server": server, "clientId": "duet", "clientSecret": secret("plugin-client")}),
        ];
        for (id, mut plugin) in PLUGINS.into_iter().zip(details) {
            (plugin["id"], plugin["title"]) = (id.into(), id.into());
            api.ok("POST /api/admin/plugins", plugin).await;
        }
        api.ok("PUT /api/plugins/own/connection", json!({"key": secret("own-plugin")})).await;
        let started = api.ok("POST /api/plugins/oauth/connection", json!({})).await;
        let state = state_of(started["url"].as_str().unwrap());
        api.attempt(&format!("GET /api/plugins/callback?code=any&state={state}"), Value::Null).await;
        for id in PLUGINS {
            let tools = api.ok(&format!("GET /api/admin/plugins/{id}/tools"), Value::Null).await;
            let tool = tools["items"].as_array().unwrap().iter().find(|tool| tool["name"] == "search_wiki");
            let review =
                json!({"name": "search_wiki", "digest": tool.expect(id)["digest"], "effect": "read"});
            api.ok(&format!("PATCH /api/admin/plugins/{id}/tools"), json!({"tools": [review]})).await;
            let grant = json!({"toolRef": format!("{id}/search_wiki"), "granted": true});
            api.ok("PUT /api/admin/bots/openduet/grants", grant).await;
        }
    }

    fn settings_that_are_tried(&self) -> [(&'static str, Value); 6] {
        let (base, slack) = (self.url(""), "PUT /api/admin/chat-apps/slack");
        let bot_token = format!("xoxb-{}", secret("slack-bot"));
        let provider = json!({
            "kind": "oidc", "name": "Company", "issuer": base, "clientId": "duet", "clientSecret": secret("sso-client"),
        });
        let teams =
            json!({"clientId": APP_ID, "tenantId": TENANT_ID, "clientSecret": secret("teams-client")});
        [
            (
                "PUT /api/admin/web-search",
                json!({"provider": "exa", "baseUrl": base, "key": secret("search")}),
            ),
            ("PUT /api/admin/composio", json!({"baseUrl": base, "key": secret("composio")})),
            ("PUT /api/admin/sign-in/providers/company", provider),
            ("PUT /api/admin/chat-apps/teams", teams),
            (
                slack,
                json!({"socketMode": false, "botToken": bot_token, "signingSecret": secret("slack-signing")}),
            ),
            (
                slack,
                json!({"socketMode": true, "appToken": secret("slack-app"), "clientId": "1.2", "clientSecret": secret("slack-client")}),
            ),
        ]
    }
}

async fn consent_at_microsoft(api: &Api) -> String {
    let started = api.ok("POST /api/connections/microsoft", json!({})).await;
    let state = state_of(started["url"].as_str().unwrap());
    let back = format!("GET /api/connections/microsoft/callback?code=any&state={state}");
    api.attempt(&back, Value::Null).await.location
}

fn login(kind: &str, imap: u16, smtp: u16, caldav: Option<String>) -> Value {
    let server = |port| json!({"host": "127.0.0.1", "port": port, "security": "none"});
    json!({"address": ADDRESS, "password": secret(kind), "imap": server(imap), "smtp": server(smtp), "caldavUrl": caldav})
}
