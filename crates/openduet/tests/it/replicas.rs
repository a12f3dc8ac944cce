//! Three replicas behind nginx, over HTTPS.

use std::time::Duration;

use futures::future::join_all;
use openduet_testkit::database::TestDatabase;
use openduet_testkit::model::{ScriptedModel, Step};
use openduet_testkit::server::{TestServer, free_port};
use openduet_testkit::site::Site;
use reqwest::{Client, RequestBuilder, Response, Version};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::cli::{OPENDUET, run};
use crate::nginx::{DOMAIN, Nginx};
use crate::operations::on;

const PATIENCE: Duration = Duration::from_secs(120);
const WHOLE: &str = "The second try, from start to end.";

#[derive(Clone)]
struct Browser {
    client: Client,
    origin: String,
    cookie: String,
}

impl Browser {
    fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.origin)).header("cookie", &self.cookie).timeout(PATIENCE)
    }

    async fn post(&self, path: &str, body: Value) -> Response {
        let request = self.client.post(format!("{}{path}", self.origin)).json(&body).timeout(PATIENCE);
        let request = request.header("cookie", &self.cookie).header("origin", &self.origin);
        request.header("x-forwarded-for", "198.51.100.1").send().await.unwrap().error_for_status().unwrap()
    }
}

/// Follows a stream as a browser's `EventSource` does, connecting again from the last id when it breaks.
struct Viewer {
    browser: Browser,
    path: &'static str,
    stream: Response,
    unread: Vec<u8>,
    last_id: String,
    entries: Vec<Value>,
    reconnections: usize,
}

impl Viewer {
    async fn open(browser: &Browser, path: &'static str) -> Self {
        let stream = browser.get(path).send().await.unwrap().error_for_status().unwrap();
        let (unread, entries, last_id) = (Vec::new(), Vec::new(), "0".to_owned());
        Self { browser: browser.clone(), path, stream, unread, last_id, entries, reconnections: 0 }
    }

    async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        loop {
            let line = self.line().await;
            if let Some(id) = line.strip_prefix("id: ") {
                self.last_id = id.trim().to_owned();
            }
            let Some(data) = line.strip_prefix("data: ") else { continue };
            let event: Value = serde_json::from_str(data).unwrap();
            self.entries.extend(event.get("entry").cloned());
            if is_wanted(&event) {
                return;
            }
        }
    }

    async fn line(&mut self) -> String {
        loop {
            if let Some(end) = self.unread.iter().position(|byte| *byte == b'\n') {
                return String::from_utf8(self.unread.drain(..=end).collect()).unwrap();
            }
            if let Ok(Some(chunk)) = self.stream.chunk().await {
                self.unread.extend_from_slice(&chunk);
                continue;
            }
            self.reconnections += 1;
            assert_eq!(self.reconnections, 1, "{} broke again, after {:?}", self.path, self.entries);
            let again = self.browser.get(self.path).header("last-event-id", &self.last_id);
            self.stream = again.send().await.unwrap().error_for_status().unwrap();
            self.unread.clear();
        }
    }
}

#[tokio::test]
async fn a_turn_whose_replica_is_killed_finishes_elsewhere_and_every_viewer_gets_it_whole() {
    let model = ScriptedModel::start([Step::text("The first").then_stall(), Step::text(WHOLE)]).await;
    let site = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let site_address = site.local_addr().unwrap().to_string();
    tokio::spawn(async { axum::serve(site, Site::default().router()).await });
    let (database, port, model_url) = (TestDatabase::migrated().await, free_port(), model.url());
    assert_eq!(
        run(&mut on(&database, &["user", "add", "ada@example.org", "--admin"]), "correct horse").code,
        0
    );
    let origin = format!("https://{DOMAIN}:{port}");
    let settings = [
        ("OPENBOT_SINGLE_USER", "false"),
        ("OPENBOT_PUBLIC_URL", origin.as_str()),
        ("OPENDUET_TRUSTED_PROXIES", "127.0.0.1"),
        ("OPENAI_BASE_URL", model_url.as_str()),
        ("OPENDUET_COMPUTER", "sandbox"),
        ("OPENDUET_PEER_ADDRESS", "127.0.0.1:0"),
        ("OPENDUET_BOT_PRIVATE_HOSTS", site_address.as_str()),
    ];
    let mut replicas = join_all((0..3).map(|_| TestServer::start(OPENDUET, &database, &settings))).await;
    let nginx = Nginx::start(port, &replicas).await;

    let mut ada = Browser { client: nginx.client([127, 0, 0, 9].into()), origin, cookie: String::new() };
    let signed_in =
        ada.post("/api/session", json!({"email": "ada@example.org", "password": "correct horse"})).await;
    let cookie = signed_in.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("; Secure") && signed_in.version() == Version::HTTP_2, "{signed_in:?}");
    ada.cookie = cookie.split(';').next().unwrap().to_owned();
    let audited =
        "select payload::jsonb->>'address' from audit_events where event_type = 'session.signed_in'";
    assert_eq!(database.texts(audited).await, ["127.0.0.9"], "neither the proxy's, nor the one it claimed");

    // nginx takes the replicas in turn, so each has one viewer.
    let mut viewers = Vec::new();
    for _ in &replicas {
        viewers.push(Viewer::open(&ada, "/api/threads/main/events").await);
    }
    ada.post("/api/threads/main/messages", json!({"text": "Go"})).await;
    for viewer in &mut viewers {
        viewer.until(|event| event["type"] == "delta").await;
    }
    let runner = format!("http://{}", nginx.who_answered("POST /api/threads/main/messages").await);
    replicas.iter_mut().find(|replica| replica.url("") == runner).unwrap().kill();

    for viewer in &mut viewers {
        viewer.until(|event| event["entry"]["type"] == "ended").await;
        let texts: Vec<_> = viewer.entries.iter().filter_map(|entry| entry["text"].as_str()).collect();
        assert_eq!(texts, ["Go", WHOLE]);
    }
    assert_eq!(viewers.iter().map(|viewer| viewer.reconnections).sum::<usize>(), 1);
    assert_eq!(model.requests().len(), 2);

    let open = json!({"threadId": "look", "arguments": {"url": format!("http://{site_address}/site/")}});
    let opened: Value =
        ada.post("/api/bots/openduet/tools/computer_navigate", open).await.json().await.unwrap();
    assert_eq!(opened["isError"], false, "{opened}");
    for _ in 0..2 {
        let mut screen = Viewer::open(&ada, "/api/bots/openduet/computer/screen?threadId=look").await;
        screen.until(|event| event["screen"]["jpeg"].is_string()).await;
    }
}
