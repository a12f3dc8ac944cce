use chrono::TimeDelta;
use openduet_net::AddressGuard;
use serde_json::{Value, json};
use url::{Position, Url};

use super::review::offered;
use super::rig::{Servers, allow, text};
use crate::app::{Settings, TestApp};
use crate::client::{Client, Reply};
use crate::teams::eventually;

const FIND: &str = "mcp__crm__find";

/// Goes through the authorization server as a browser would, and gives the path that it leads back to.
async fn sign_in(client: &Client, plugin: &str, account: &str) -> String {
    let started = client.post(&format!("/api/plugins/{plugin}/connection"), json!({})).await.json(200);
    let (mut url, mut cookies) = (Url::parse(started["url"].as_str().unwrap()).unwrap(), Vec::new());
    while url.path() != "/api/plugins/callback" {
        let request = openduet_net::client().get(url.clone()).header("x-account", account);
        let reply = Reply::to(request.header("cookie", cookies.join("; "))).await;
        assert_eq!(reply.status, 303, "{}", reply.text);
        let set = reply.headers.get_all("set-cookie").iter();
        cookies.extend(set.map(|cookie| cookie.to_str().unwrap().split(';').next().unwrap().to_owned()));
        url = url.join(reply.header("location")).unwrap();
    }
    url[Position::BeforePath..].to_owned()
}

async fn connect(client: &Client, plugin: &str, account: &str) {
    assert_eq!(client.get(&sign_in(client, plugin, account).await).await.header("location"), "/connections");
}

async fn caller(client: &Client, tool: &str) -> Value {
    let text = text(client, tool, json!({})).await;
    serde_json::from_str::<Value>(&text).expect(&text)["as"].clone()
}

#[tokio::test]
async fn each_person_signs_in_as_themselves_and_a_refresh_token_is_spent_once() {
    let servers = Servers::start(&["oauth"]).await;
    let authority = async || servers.control(json!({})).await["authority"].clone();
    let address = authority().await["issuer"].as_str().unwrap().replace("http://", "");
    let listed = |it: &mut Settings| it.connectors.guard = AddressGuard::new(vec![address.parse().unwrap()]);
    let app = TestApp::start_with(listed).await;
    let (replica, guarded) = (app.replica(listed).await, app.replica(|_| ()).await);
    let ((_, ada), (_, max)) = (app.admin().await, app.member("max@example.org").await);
    assert_eq!(
        ada.post("/api/admin/plugins", servers.plugin("crm", "/oauth", "oauth")).await.json(201)["tools"],
        0
    );

    // Where to sign in is the server's word, and so is behind the address guard.
    let refused = ada.at(guarded.address).post("/api/plugins/crm/connection", json!({})).await;
    refused.assert_problem(409, "private or local network");

    let back = sign_in(&ada, "crm", "ada").await;
    assert_eq!(max.get(&back).await.header("location"), "/connections?error=expired");
    assert_eq!(ada.get(&back).await.header("location"), "/connections");
    assert_eq!(ada.get(&back).await.header("location"), "/connections?error=expired");
    allow(&ada, "crm", "find", "read").await;
    assert_eq!([offered(&app, &ada).await.len(), offered(&app, &max).await.len()], [1, 0]);
    assert!(text(&max, FIND, json!({})).await.starts_with("CRM is not connected"));

    let mixed_up = sign_in(&max, "crm", "max").await.replace("iss=http", "iss=https");
    assert_eq!(max.get(&mixed_up).await.header("location"), "/connections?error=failed");
    connect(&max, "crm", "max").await;
    assert_eq!([caller(&ada, FIND).await, caller(&max, FIND).await], ["ada", "max"]);

    app.advance(TimeDelta::hours(2));
    let there = ada.at(replica.address);
    assert_eq!(<[_; 2]>::from(tokio::join!(caller(&ada, FIND), caller(&there, FIND))), ["ada", "ada"]);
    max.delete("/api/plugins/crm/connection").await.json(204);
    let events = ["registered", "authorization_code", "authorization_code", "refresh_token", "revoked"];
    assert_eq!(authority().await["events"], json!(events));

    // A token that is refused before its time is replaced, and the person notices nothing.
    servers.control(json!({ "fault": "stale", "calls": [] })).await;
    assert_eq!(caller(&ada, FIND).await, "ada");
    assert_eq!(authority().await["events"].to_string().matches("refresh_token").count(), 2);
    assert_eq!(servers.calls().await.len(), 1);

    servers.control(json!({ "revokeGrants": true })).await;
    assert!(text(&ada, FIND, json!({})).await.contains("Connect it under Connections"));
    assert_eq!(ada.get("/api/plugins").await.each("needsReconnect"), [true]);
    connect(&ada, "crm", "ada").await;
    assert_eq!(caller(&ada, FIND).await, "ada");

    let mut given = servers.plugin("given", "/oauth", "oauth");
    (given["clientId"], given["clientSecret"]) = ("given".into(), "a given secret".into());
    ada.post("/api/admin/plugins", given).await.json(201);
    connect(&ada, "given", "ada").await;
    assert_eq!(caller(&ada, &allow(&ada, "given", "find", "read").await).await, "ada");
    for path in ["/api/admin/plugins", "/api/admin/audit-events"] {
        assert!(!ada.get(path).await.text.contains("a given secret"));
    }

    let revoked = async || authority().await["events"].to_string().matches("revoked").count();
    connect(&max, "given", "max").await;
    let before = revoked().await;
    ada.delete("/api/admin/plugins/given").await.json(204);
    eventually(async || revoked().await == before + 2).await;
}

#[tokio::test]
async fn an_authoritys_metadata_is_checked_and_may_ask_for_a_client_document() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base = format!("http://{}", listener.local_addr().unwrap());
    let (metadata, published) = tokio::sync::watch::channel(Value::Null);
    let publish = axum::routing::get(async move || axum::Json(published.borrow().clone()));
    let routes = axum::Router::new().route("/.well-known/oauth-authorization-server", publish);
    tokio::spawn(async { axum::serve(listener, routes).await });
    let app = TestApp::start_with(|Settings { server, .. }| {
        let own = std::mem::replace(&mut server.public_url, "https://duet.example".parse().unwrap());
        server.trusted_origins.push(own);
    })
    .await;
    let (_, admin) = app.admin().await;
    let server = json!({ "type": "http", "url": format!("{base}/mcp") });
    admin
        .post("/api/admin/plugins", json!({ "id": "crm", "title": "CRM", "auth": "oauth", "server": server }))
        .await
        .json(201);
    let start_with = async |field: &str, value: Value| {
        let mut document = json!({
            "issuer": base, "authorization_endpoint": format!("{base}/in"), "token_endpoint": format!("{base}/token"),
            "code_challenge_methods_supported": ["S256"], "scopes_supported": ["offline_access"],
        });
        document[field] = value;
        metadata.send_replace(document);
        admin.post("/api/plugins/crm/connection", json!({})).await
    };
    for (field, value, words) in [
        ("issuer", json!("https://other.example"), "another issuer"),
        ("code_challenge_methods_supported", json!(["plain"]), "PKCE"),
        ("authorization_endpoint", json!("javascript:alert(1)"), "only http and https"),
        ("authorization_endpoint", json!("http://sign-in.example/"), "is not HTTPS"),
        ("registration_endpoint", Value::Null, "must give the plugin an OAuth client"),
    ] {
        start_with(field, value).await.assert_problem(409, words);
    }

    let started = start_with("client_id_metadata_document_supported", true.into()).await.json(200);
    let url = Url::parse(started["url"].as_str().unwrap()).unwrap();
    assert!(url.query_pairs().all(|(name, _)| name != "scope"), "the default scopes are left to hold");
    let asked = |name| url.query_pairs().find(|(key, _)| key == name).unwrap().1.into_owned();
    let document =
        app.stranger.get(asked("client_id").strip_prefix("https://duet.example").unwrap()).await.json(200);
    assert_eq!(
        [&document["client_id"], &document["redirect_uris"][0]],
        [&json!(asked("client_id")), &json!(asked("redirect_uri"))]
    );
}
