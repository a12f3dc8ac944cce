//! Three real servers on one database, with each request sent to a different one.

use std::time::Duration;

use futures::future::join_all;
use openduet_testkit::database::TestDatabase;
use openduet_testkit::model::{Hold, ScriptedModel, Step};
use openduet_testkit::server::TestServer;
use openduet_testkit::site::Site;
use reqwest::{Client, Method, Response};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::cli::OPENDUET;

const BOT: &str = "/api/bots/openduet";

struct Replica(TestServer, Client);

impl Replica {
    async fn send(&self, method: Method, path: &str, body: Value) -> Response {
        let response = self.1.request(method, self.0.url(path)).json(&body).send().await.unwrap();
        assert!(response.status().is_success(), "{path}: {:?}", response.text().await);
        response
    }

    async fn get(&self, path: &str) -> Response {
        self.send(Method::GET, path, Value::Null).await
    }

    async fn tool(&self, name: &str, arguments: Value) -> Value {
        let call = json!({ "threadId": "t", "arguments": arguments });
        let answer = self.send(Method::POST, &format!("{BOT}/tools/computer_{name}"), call).await;
        let answer: Value = answer.json().await.unwrap();
        assert_ne!(answer["isError"], true, "{answer}");
        answer
    }
}

async fn until_it_says(stream: &mut Response, text: &str) {
    let mut heard = String::new();
    while !heard.contains(text) {
        heard += &String::from_utf8_lossy(&stream.chunk().await.unwrap().expect(text));
    }
}

#[tokio::test]
async fn a_stream_a_computer_a_live_view_and_a_card_work_from_any_replica() {
    let (site, listener) = (Site::default(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let site_address = listener.local_addr().unwrap().to_string();
    tokio::spawn(axum::serve(listener, site.router()).into_future());
    let (database, hold) = (TestDatabase::migrated().await, Hold::default());
    let held = hold.clone();
    let model = ScriptedModel::answering(move |_| Step::text("Halfway").held(&held)).await;
    let model_url = model.url();
    // Each has a data directory of its own, so a computer that moved would lose its files.
    let settings = [
        ("OPENAI_BASE_URL", model_url.as_str()),
        ("OPENDUET_COMPUTER", "sandbox"),
        ("OPENDUET_PEER_ADDRESS", "127.0.0.1:0"),
        ("OPENDUET_BOT_PRIVATE_HOSTS", &site_address),
    ];
    let client = Client::builder().no_proxy().tls_certs_only([]).timeout(Duration::from_secs(180));
    let client = client.build().unwrap();
    let starting = [(); 3].map(|()| TestServer::start(OPENDUET, &database, &settings));
    let replicas: Vec<_> =
        join_all(starting).await.into_iter().map(|it| Replica(it, client.clone())).collect();
    let [one, two, three] = &replicas[..] else { unreachable!() };

    let mut events = two.get("/api/threads/t/events").await;
    one.send(Method::POST, "/api/threads/t/messages", json!({ "text": "Hello" })).await;
    until_it_says(&mut events, "Halfway").await;
    hold.release();

    // All three want the computer before any has it.
    join_all(replicas.iter().enumerate().map(async |(n, replica)| {
        replica.send(Method::PUT, &format!("{BOT}/workspace/file?path=from-{n}"), json!(n)).await;
    }))
    .await;
    for replica in &replicas {
        let files = replica.get(&format!("{BOT}/workspace")).await.text().await.unwrap();
        assert_eq!(files.matches("\"from-").count(), 3, "{files}");
    }

    one.tool("navigate", json!({ "url": format!("http://{site_address}/site/") })).await;
    for replica in &replicas {
        let mut screen = replica.get(&format!("{BOT}/computer/screen?threadId=t")).await;
        until_it_says(&mut screen, r#""jpeg":"/9j/"#).await;
    }

    let page = two.tool("snapshot", json!({})).await["text"].as_str().unwrap().to_owned();
    let after = |mark: &str| page.split_once(mark).expect(mark).1.split([']', '\n']).next().unwrap();
    let snapshot: u64 = after("snapshotId: ").parse().unwrap();
    let button = json!({ "ref": after("\"Confirm order\" [ref="), "snapshotId": snapshot });
    let asked = one.tool("click", button).await;
    let card = asked["approval"]["id"].as_str().expect("a card");
    until_it_says(&mut events, card).await;
    assert_eq!(site.orders().len(), 0);
    three.send(Method::POST, &format!("/api/approvals/{card}"), json!({ "decision": "allow_once" })).await;
    until_it_says(&mut events, "Order confirmed").await;
    assert_eq!(site.orders().len(), 1);
}
