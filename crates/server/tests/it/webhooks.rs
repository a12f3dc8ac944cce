//! Deliveries are signed by GitHub's own library and by that of Standard Webhooks.

use std::process::Stdio;

use chrono::TimeDelta;
use http::Method;
use openduet_testkit::peers;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::app::TestApp;
use crate::client::{Client, Reply};

struct Hook {
    app: TestApp,
    owner: Client,
    id: String,
    secret: String,
}

#[derive(Clone)]
struct Signed {
    headers: Value,
    body: String,
}

impl Hook {
    async fn new(subscriptions: Value) -> Self {
        let app = TestApp::start().await;
        let (_, owner) = app.member("max@example.org").await;
        let new = json!({"title": "Kiln", "instruction": "Watch it.", "subscriptions": subscriptions});
        let id = owner.post("/api/responsibilities", new).await.json(201)["id"].as_str().unwrap().to_owned();
        let mut hook = Self { app, owner, id, secret: String::new() };
        hook.renew_secret().await;
        hook
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/responsibilities/{}{rest}", self.id)
    }

    async fn renew_secret(&mut self) {
        let made = self.owner.post(&self.path("/secret"), json!({})).await.json(201);
        assert!(made["url"].as_str().unwrap().ends_with(&format!("/api/webhooks/{}", self.id)));
        self.secret = made["secret"].as_str().unwrap().to_owned();
    }

    async fn sign(&self, scheme: &str, bodies: &[impl AsRef<str>]) -> Vec<Signed> {
        let bodies: Vec<&str> = bodies.iter().map(AsRef::as_ref).collect();
        let mut command = peers::node(&["sign_webhooks.mjs"]);
        let mut signer = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let request = json!({"scheme": scheme, "secret": self.secret, "bodies": bodies}).to_string();
        signer.stdin.take().unwrap().write_all(request.as_bytes()).await.unwrap();
        let headers: Vec<Value> =
            serde_json::from_slice(&signer.wait_with_output().await.unwrap().stdout).unwrap();
        headers
            .into_iter()
            .zip(bodies)
            .map(|(headers, body)| Signed { headers, body: body.to_owned() })
            .collect()
    }

    async fn send(&self, signed: &Signed) -> Reply {
        let mut request = self.app.stranger.request(Method::POST, &format!("/api/webhooks/{}", self.id));
        for (name, value) in signed.headers.as_object().unwrap() {
            request = request.header(name, value.as_str().unwrap());
        }
        Reply::to(request.body(signed.body.clone())).await
    }

    async fn outcome(&self, signed: &Signed) -> Value {
        self.send(signed).await.json(202)["outcome"].clone()
    }

    async fn labels(&self) -> Vec<Value> {
        self.owner.get(&self.path("/runs")).await.each("label")
    }
}

impl Signed {
    fn with(&self, header: &str, value: &str) -> Self {
        let mut changed = self.clone();
        changed.headers[header] = value.into();
        changed
    }
}

#[tokio::test]
async fn a_standard_delivery_runs_once_and_only_as_it_was_signed() {
    let hook = Hook::new(json!([{"source": "webhook", "eventType": "kiln"}])).await;
    let signed =
        hook.sign("standard", &[r#"{"type":"kiln.hot","note":"é"}"#, r#"{"type":"kilns"}"#, "{}"]).await;
    let hot = &signed[0];
    for altered in [
        Signed { body: r#"{"type":"kiln.cold"}"#.into(), ..hot.clone() },
        Signed { headers: json!({}), ..hot.clone() },
        hot.with("webhook-id", "another"),
        hot.with("webhook-timestamp", "1"),
        hot.with("webhook-signature", "v1,"),
    ] {
        hook.send(&altered).await.assert_problem(401, "does not match");
    }
    let mut outcomes = futures::future::join_all((0..3).map(|_| hook.outcome(hot))).await;
    outcomes.sort_by_key(Value::to_string);
    assert_eq!(outcomes, ["accepted", "duplicate", "duplicate"]);
    assert_eq!(hook.outcome(&signed[1]).await, "ignored");
    hook.app.advance(TimeDelta::minutes(6));
    hook.send(&signed[2]).await.assert_problem(401, "5 minutes");
    assert_eq!(hook.labels().await, ["kiln.hot"]);
}

#[tokio::test]
async fn a_github_delivery_cannot_be_replayed_under_another_id_or_name() {
    let hook = Hook::new(json!([{"source": "github", "eventType": "issues"}])).await;
    let bodies = [r#"{"action":"opened"}"#, "payload=%7B%22action%22%3A%22closed%22%7D", r#"{"zen":"Hi."}"#];
    let signed = hook.sign("github", &bodies).await;
    let issue = |at: usize| signed[at].with("x-github-event", "issues");
    assert_eq!(hook.outcome(&issue(0)).await, "accepted");
    assert_eq!(hook.outcome(&issue(1)).await, "accepted");
    assert_eq!(hook.outcome(&signed[2].with("x-github-event", "ping")).await, "ignored");
    assert_eq!(hook.outcome(&issue(2)).await, "duplicate");
    hook.send(&Signed { body: "{}".into(), ..issue(0) }).await.assert_problem(401, "does not match");
    assert_eq!(hook.labels().await, ["issues.closed", "issues.opened"]);

    hook.app.database.execute("delete from routine_runs").await;
    assert_eq!(hook.outcome(&issue(0).with("x-github-delivery", "another")).await, "duplicate");
}

#[tokio::test]
async fn a_delivery_that_is_refused_can_be_sent_again() {
    let hook = Hook::new(json!([{"source": "github"}])).await;
    let signed = hook.sign("github", &Vec::from_iter((0..62).map(|n| n.to_string()))).await;
    let switch = async |status| hook.owner.patch(&hook.path(""), json!({"status": status})).await.json(200);
    switch("paused").await;
    hook.send(&signed[0]).await.assert_problem(409, "paused");
    switch("active").await;
    for delivery in &signed[..60] {
        assert_eq!(hook.outcome(delivery).await, "accepted");
    }
    hook.send(&signed[60]).await.assert_problem(429, "60 times an hour");
    hook.app.advance(TimeDelta::minutes(61));
    assert_eq!(hook.outcome(&signed[60]).await, "accepted");
    hook.send(&Signed { body: "x".repeat((1 << 20) + 1), ..signed[61].clone() })
        .await
        .assert_problem(413, "1 MiB");

    switch("completed").await;
    assert_eq!(hook.owner.get(&hook.path("/runs")).await.each("status"), ["stopped"; 61]);
}

#[tokio::test]
async fn the_secret_is_shown_once_sealed_replaced_and_deleted_with_its_responsibility() {
    let mut hook = Hook::new(json!([{"source": "github"}])).await;
    let old = hook.sign("github", &["{}"]).await.remove(0);
    hook.renew_secret().await;
    hook.send(&old).await.assert_problem(401, "does not match");

    let shown = hook.owner.get(&hook.path("")).await.json(200);
    let stored = "select encode(sealed, 'escape') from secrets union all select payload from audit_events";
    let stored = hook.app.database.texts(stored).await.concat();
    assert!(shown["hasSecret"] == true && !format!("{shown}{stored}").contains(&hook.secret[6..]));

    let current = hook.sign("github", &["{}"]).await.remove(0);
    assert_eq!(hook.outcome(&current).await, "accepted");
    hook.owner.delete(&hook.path("")).await.json(204);
    hook.send(&current).await.assert_problem(401, "does not match");
    assert!(hook.app.database.texts("select name from secrets where name like '%webhook%'").await.is_empty());
}

#[test]
fn a_flood_of_deliveries_is_refused_and_spares_other_senders() {
    use openduet_server::{Peer, Throttle};

    let (throttle, peer) = (Throttle::default(), |last| Peer(Some([192, 0, 2, last].into())));
    let passed = (0..10_000).take_while(|_| throttle.try_webhook(peer(1)).is_ok()).count();
    assert!((200..10_000).contains(&passed), "{passed}");
    assert!(throttle.try_webhook(peer(2)).is_ok());
}
