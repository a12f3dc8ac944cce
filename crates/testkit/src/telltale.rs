//! Every kind of outside service in one, which on request fails and quotes the credentials that it was sent.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use url::Url;

use crate::google::FakeGoogle;
use crate::model::Step;
use crate::secrets::MARKER;

const MAX_BODY_BYTES: usize = 32 << 20;
const CREDENTIAL_HEADERS: [&str; 5] =
    ["authorization", "proxy-authorization", "x-api-key", "x-openbot-agent-token", "x-wiki-key"];
/// What anyone may read, and the screen on which a person consents.
const NEVER_FAILING: [&str; 2] = ["/.well-known", "/o/oauth2"];
/// At `/site/`: it repeats what is typed into its password field, on the page and to its server.
const SIGN_IN_PAGE: &str = r#"<!doctype html><title>Shop</title><input type=password aria-label=Password
    oninput="document.title = said.textContent = value; new Image().src = '/site/?typed=' + value"><p id=said>"#;

#[derive(Clone)]
pub struct Telltale {
    pub url: Url,
    pub google: FakeGoogle,
    record: Arc<Mutex<Record>>,
}

#[derive(Default)]
struct Record {
    /// The paths that fail, by their start, and with which status.
    failing: Option<(&'static str, u16)>,
    quoted: String,
    bodies: String,
    typed: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MailProtocol {
    Imap,
    Smtp,
}

impl Telltale {
    /// Google, Microsoft, Slack, Teams, the models, Exa, Composio, OAuth and OpenID Connect at their own paths, with
    /// an MCP server at `/mcp` and an AG-UI agent at `/agent`.
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let url: Url = format!("http://{}", listener.local_addr().expect("a port")).parse().expect("a URL");
        let google = FakeGoogle::open(url.clone(), None).expect("there is no file to read");
        let telltale = Self { url, google, record: Arc::default() };
        let router = plain_answers(&telltale.url)
            .merge(telltale.google.router())
            .merge(crate::mcp::router())
            .merge(crate::model::router(|_| Step::text("Noted.")))
            .merge(crate::agent::router("/agent", |run| {
                run.say("Hello.");
                run.finish();
            }))
            .fallback(async || StatusCode::NOT_FOUND)
            .layer(from_fn_with_state(telltale.clone(), intercept));
        tokio::spawn(axum::serve(listener, router).into_future());
        telltale
    }

    /// Requests whose path starts so fail with that status, which may be 200.
    pub fn fail(&self, under: &'static str, status: u16) {
        self.record.lock().failing = Some((under, status));
    }

    pub fn recover(&self) {
        self.record.lock().failing = None;
    }

    /// All the credentials that its failures have quoted.
    pub fn quoted(&self) -> String {
        self.record.lock().quoted.clone()
    }

    /// All that models, agents and tools were sent, apart from the headers.
    pub fn bodies(&self) -> String {
        self.record.lock().bodies.clone()
    }

    /// What the site's page has reported.
    pub fn typed(&self) -> String {
        self.record.lock().typed.clone()
    }

    /// The port of a server that agrees to everything. A moody one refuses sign-ins while anything fails.
    pub async fn mail_server(&self, protocol: MailProtocol, is_moody: bool) -> u16 {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let (port, telltale) = (listener.local_addr().expect("a port").port(), self.clone());
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(telltale.clone().converse(stream, protocol, is_moody));
            }
        });
        port
    }

    async fn converse(
        self,
        stream: TcpStream,
        protocol: MailProtocol,
        is_moody: bool,
    ) -> std::io::Result<()> {
        let (reader, mut writer) = stream.into_split();
        let (mut lines, is_imap) = (BufReader::new(reader).lines(), protocol == MailProtocol::Imap);
        writer.write_all(if is_imap { &b"* OK\r\n"[..] } else { b"220 Hello\r\n" }).await?;
        while let Some(line) = lines.next_line().await? {
            let tag = line.split(' ').next().unwrap_or_default();
            let is_sign_in = line.contains(" LOGIN ") || tag == "AUTH";
            let refuses = is_moody && is_sign_in && self.record.lock().failing.is_some();
            let answer = match (is_imap, refuses) {
                (true, true) => format!("{tag} NO {}", self.quote(&line)),
                (true, false) => format!("{tag} OK Done"),
                (false, true) => format!("554 {}", self.quote(&line)),
                (false, false) if is_sign_in => "235 In".to_owned(),
                (false, false) => "250-Hello\r\n250 AUTH PLAIN".to_owned(),
            };
            writer.write_all(format!("{answer}\r\n").as_bytes()).await?;
        }
        Ok(())
    }

    fn quote(&self, credentials: &str) -> String {
        self.record.lock().quoted += &format!("{credentials}\n");
        format!("Cannot take {credentials} ({})", BASE64_STANDARD.encode(credentials))
    }
}

async fn intercept(State(telltale): State<Telltale>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let body = to_bytes(body, MAX_BODY_BYTES).await.unwrap_or_default();
    let header = |name: &str| parts.headers.get(name).and_then(|value| value.to_str().ok());
    let (path, text) = (parts.uri.path(), String::from_utf8_lossy(&body).into_owned());
    let is_form = header("content-type") == Some("application/x-www-form-urlencoded");
    let failing = {
        let mut record = telltale.record.lock();
        match path {
            "/site/" => record.typed += parts.uri.query().unwrap_or_default(),
            _ if !is_form => record.bodies += &text,
            _ => {}
        }
        record.failing.filter(|(under, _)| {
            path.starts_with(under) && !NEVER_FAILING.iter().any(|it| path.starts_with(it))
        })
    };
    let Some((_, status)) = failing else {
        return next.run(Request::from_parts(parts, Body::from(body))).await;
    };
    let sent: Vec<&str> = CREDENTIAL_HEADERS.into_iter().filter_map(header).collect();
    let fields =
        text.split('&').filter(|field| is_form && (field.contains("secret=") || field.contains("token=")));
    let quote = telltale.quote(&sent.into_iter().chain(fields).collect::<Vec<_>>().join(" "));
    let error = if path.starts_with("/gmail") || path.starts_with("/v1.0") {
        json!({"message": quote})
    } else {
        json!(quote)
    };
    let answer = json!({"ok": false, "success": false, "successful": false, "error": error, "error_description": quote});
    (StatusCode::from_u16(status).expect("a status"), [("retry-after", "0")], Json(answer)).into_response()
}

fn plain_answers(url: &Url) -> Router {
    let always = |answer: Value| any(move || std::future::ready(Json(answer.clone())));
    let authority = json!({
        "issuer": url.origin().ascii_serialization(), "code_challenge_methods_supported": ["S256"],
        "authorization_endpoint": format!("{url}authorize"), "token_endpoint": format!("{url}token"),
        "revocation_endpoint": format!("{url}revoke"), "jwks_uri": format!("{url}.well-known/keys"),
    });
    // Its tokens are always due for a refresh.
    let tokens = json!({
        "access_token": format!("issued-access-{MARKER}"), "refresh_token": format!("issued-refresh-{MARKER}"),
        "expires_in": 1,
    });
    let microsoft = json!({
        "access_token": format!("microsoft-access-{MARKER}"), "refresh_token": format!("microsoft-refresh-{MARKER}"),
        "expires_in": 3599, "scope": "Calendars.ReadWrite Mail.ReadWrite Mail.Send User.Read",
    });
    let slack = json!({"ok": true, "team_id": "T1", "url": format!("ws://{}/socket", url.authority())});
    Router::new()
        .route("/.well-known/openid-configuration", always(authority))
        .route(
            "/.well-known/keys",
            always(json!({"keys": [{"kty": "RSA", "kid": "a", "n": "AQAB", "e": "AQAB"}]})),
        )
        .route("/token", always(tokens.clone()))
        .route(&format!("/{}/oauth2/v2.0/token", crate::chat_apps::TENANT_ID), always(tokens))
        .route("/common/oauth2/v2.0/token", always(microsoft))
        .route("/v1.0/me", always(json!({"mail": "ada@example.com"})))
        .route("/api/auth.test", always(slack.clone()))
        .route("/api/apps.connections.open", always(slack))
        .route("/api/v3.1/toolkits", always(json!({"items": []})))
        .route("/search", always(json!({"results": []})))
        .route("/v1/audio/speech", post(async || "sound"))
        .route("/site/", get(async || Html(SIGN_IN_PAGE)))
}
