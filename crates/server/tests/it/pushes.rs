//! Web Push, to a service on loopback. Mozilla's py-vapid checks the signature.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::extract::Path;
use axum::routing::post;
use bytes::Bytes;
use chrono::TimeDelta;
use http::{HeaderMap, StatusCode};
use openduet_core::Person;
use openduet_net::AddressGuard;
use openduet_store::notices::NewNotice;
use openduet_testkit::peers;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::app::TestApp;
use crate::client::Client;

const JOBS_AT_HAND: &str =
    "select id::text from graphile_worker.jobs where run_at < now() + interval '59 minutes'";

struct Rig {
    app: TestApp,
    ada: Person,
    client: Client,
    /// Its path is the status that it answers with.
    service: String,
    received: Arc<Mutex<Vec<(HeaderMap, Bytes)>>>,
}

impl Rig {
    /// With one device, no quiet hours, and the digest three hours on.
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, received) = (listener.local_addr().unwrap(), Arc::<Mutex<Vec<_>>>::default());
        let record = received.clone();
        let take = post(move |Path(status): Path<u16>, headers: HeaderMap, body: Bytes| async move {
            record.lock().unwrap().push((headers, body));
            (StatusCode::from_u16(status).unwrap(), (status == 429).then_some([("retry-after", "3600")]), ())
        });
        tokio::spawn(axum::serve(listener, Router::new().route("/{status}", take)).into_future());
        let guard = AddressGuard::new(vec![address.to_string().parse().unwrap()]);
        let app = TestApp::start_with(|settings| settings.connectors.guard = guard).await;
        app.start_worker();
        let (ada, client) = app.admin().await;
        let rig = Self { app, ada, client, service: format!("http://{address}"), received };
        rig.subscribe("201").await;
        rig.set_hours([0, 0, 3]).await;
        rig
    }

    async fn subscribe(&self, path: &str) {
        let subscription =
            json!({"endpoint": format!("{}/{path}", self.service), "keys": {"auth": "unused"}});
        self.client.post("/api/push/subscribe", subscription).await.json(204);
    }

    /// In hours from now.
    async fn set_hours(&self, hours: [i64; 3]) {
        let now = self.app.state.clock.now();
        let [from, until, digest] =
            hours.map(|hours| (now + TimeDelta::hours(hours)).format("%H:%M").to_string());
        let hours = json!({"quietFrom": from, "quietUntil": until, "digestAt": digest});
        assert_eq!(self.client.put("/api/push/hours", hours.clone()).await.json(200), hours);
    }

    async fn notify(&self, key: &str, urgent: bool) {
        let notice = NewNotice { key, title: "Biopsy results", body: "Call us.", thread_id: None, urgent };
        self.app.state.store.notify(self.ada.id, &notice, self.app.state.clock.now()).await.unwrap();
    }

    /// How many pushes have come in all, once this many minutes have passed and the worker is idle.
    async fn pushes_after(&self, minutes: i64) -> usize {
        self.app.advance(TimeDelta::minutes(minutes));
        self.app.database.execute("notify schedules").await;
        let (state, database) = (&self.app.state, &self.app.database);
        let settled = async {
            while state
                .store
                .next_due(state.clock.now())
                .await
                .unwrap()
                .is_some_and(|due| due <= state.clock.now())
                || database.texts("select (to_regclass('graphile_worker.jobs') is null)::text").await
                    == ["true"]
                || !database.texts(JOBS_AT_HAND).await.is_empty()
            {
                tokio::time::sleep(Duration::from_millis(30)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), settled).await.unwrap();
        self.received.lock().unwrap().len()
    }
}

#[tokio::test]
async fn an_urgent_notice_is_pushed_at_once_signed_and_saying_nothing() {
    let rig = Rig::start().await;
    rig.notify("a", true).await;
    assert_eq!(rig.pushes_after(0).await, 1);

    let (headers, body) = rig.received.lock().unwrap().remove(0);
    assert!(body.is_empty() && !format!("{headers:?}").contains("Biopsy"));
    assert_eq!([&headers["ttl"], &headers["urgency"], &headers["content-length"]], ["43200", "high", "0"]);
    let checked = peers::python(&["verify_vapid.py", headers["authorization"].to_str().unwrap()])
        .output()
        .await
        .unwrap();
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stderr));
    let claims: Value = serde_json::from_slice(&checked.stdout).unwrap();
    let replica = rig.app.replica(|_| ()).await;
    assert_eq!(claims["key"], rig.client.at(replica.address).get("/api/push").await.json(200)["publicKey"]);
    assert_eq!(claims["aud"], rig.service);
    assert!(
        (1..=86_400).contains(&(claims["exp"].as_i64().unwrap() - rig.app.state.clock.now().timestamp()))
    );
}

#[tokio::test]
async fn quiet_hours_hold_the_urgent_and_the_rest_waits_for_one_digest() {
    let rig = Rig::start().await;
    rig.set_hours([-1, 1, 3]).await;
    for (key, urgent) in [("a", true), ("b", true), ("c", false), ("d", false)] {
        rig.notify(key, urgent).await;
    }
    for (minutes, pushes) in [(0, 0), (30, 0), (30, 1), (90, 1), (30, 2), (24 * 60, 2)] {
        assert_eq!(rig.pushes_after(minutes).await, pushes, "{minutes}");
    }

    rig.set_hours([-1, 1, 3]).await;
    rig.notify("e", true).await;
    assert_eq!(rig.pushes_after(0).await, 2);
    rig.set_hours([0, 0, 3]).await;
    assert_eq!(rig.pushes_after(0).await, 3);
}

#[tokio::test]
async fn a_card_is_pushed_only_if_it_still_waits() {
    let rig = Rig::start().await;
    // The quiet hour holds the first push, however slow the machine.
    rig.set_hours([-1, 1, 3]).await;
    let ask = async || {
        let call = json!({"arguments": {"question": "Which?"}});
        let card = rig.client.post("/api/bots/openduet/tools/ask_person", call).await.json(202);
        rig.pushes_after(0).await;
        format!("/api/approvals/{}", card["approval"]["id"].as_str().unwrap())
    };
    assert!(
        rig.client.post(&ask().await, json!({"decision": "handled", "note": "That."})).await.status < 300
    );
    assert_eq!(rig.pushes_after(61).await, 0);
    ask().await;
    assert_eq!(rig.pushes_after(1).await, 1);
    assert_eq!(rig.client.get("/api/inbox").await.json(200)["cards"][0]["kind"], "question");
}

#[tokio::test]
async fn dead_subscriptions_are_dropped_a_wait_is_honoured_and_only_ten_are_kept() {
    let rig = Rig::start().await;
    for status in ["404", "410", "403", "429"] {
        rig.subscribe(status).await;
    }
    rig.notify("a", true).await;
    assert_eq!(rig.pushes_after(0).await, 5, "a refusal is not repeated");
    let waiting =
        "select task_identifier from graphile_worker.jobs where run_at > now() + interval '59 minutes'";
    assert_eq!(rig.app.database.texts(waiting).await, ["send_push"]);
    let signed: Vec<_> =
        rig.received.lock().unwrap().iter().map(|it| it.0["authorization"].clone()).collect();
    assert!(signed.iter().all(|token| *token == signed[0]), "one service is sent one token");
    let endpoints = async || rig.client.get("/api/push").await.json(200)["endpoints"].clone();
    assert_eq!(endpoints().await, json!([201, 403, 429].map(|status| format!("{}/{status}", rig.service))));

    for device in 0..10 {
        rig.subscribe(&format!("201?{device}")).await;
    }
    let (kept, (_, max)) = (endpoints().await, rig.app.member("max@example.org").await);
    assert_eq!((kept.as_array().unwrap().len(), &kept[0]), (10, &json!(format!("{}/201?0", rig.service))));
    for (client, left) in [(&max, 10), (&rig.client, 9)] {
        client.post("/api/push/unsubscribe", json!({"endpoint": kept[0]})).await.json(204);
        assert_eq!(endpoints().await.as_array().unwrap().len(), left);
    }
}

#[tokio::test]
async fn an_endpoint_on_an_unlisted_private_address_is_refused() {
    let app = TestApp::start().await;
    let (_, ada) = app.admin().await;
    for (endpoint, cause) in [
        (format!("https://{}/push", app.address), "private"),
        (format!("https://localhost:{}/push", app.address.port()), "private"),
        (format!("https://user@{}/push", app.address), "no user name"),
        ("not an address".to_owned(), "https address"),
    ] {
        ada.post("/api/push/subscribe", json!({ "endpoint": endpoint })).await.assert_problem(422, cause);
    }
    let hours = json!({"quietFrom": "25:00", "quietUntil": "07:00", "digestAt": "17:00"});
    ada.put("/api/push/hours", hours).await.assert_problem(422, "24-hour clock");
}
