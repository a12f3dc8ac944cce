//! The tenant's documents in the real program: two people, each with their own account.

use std::time::{Duration, Instant};

use axum::routing::post;
use axum::{Json, Router};
use openduet_testkit::database::TestDatabase;
use openduet_testkit::google::{FakeAccount, FakeFile, FakeGoogle, Fault};
use openduet_testkit::server::TestServer;
use reqwest::{Client, Method};
use serde_json::{Value, json};

use crate::cli::{OPENDUET, openduet, run};
use crate::operations::on;

struct Member<'a> {
    server: &'a TestServer,
    token: String,
    drive: FakeAccount,
}

impl Member<'_> {
    async fn send(&self, method: Method, url: String, body: Value) -> Value {
        let client = Client::builder().redirect(reqwest::redirect::Policy::none()).build().unwrap();
        let response = client.request(method, url).bearer_auth(&self.token).json(&body).send().await.unwrap();
        assert!(response.status().as_u16() < 400, "{:?}", response.text().await);
        response.json().await.unwrap_or_default()
    }

    async fn api(&self, method: Method, path: &str) -> Value {
        self.send(method, self.server.url(path), Value::Null).await
    }

    async fn search(&self, query: &str) -> String {
        let url = self.server.url("/api/bots/openduet/tools/search_knowledge");
        let answer = self.send(Method::POST, url, json!({"arguments": {"query": query}})).await;
        answer["text"].as_str().unwrap().to_owned()
    }

    /// The status, once `holds` is true of it.
    async fn indexed(&self, holds: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            let status = self.api(Method::GET, "/api/knowledge").await["items"][0].take();
            if status["syncedAt"].is_string() && holds(&status) {
                return status;
            }
            assert!(Instant::now() < deadline, "{status}");
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
}

/// A provider that knows one topic.
async fn serve_embeddings() -> String {
    let embed = async |Json(body): Json<Value>| {
        let item = |(index, text): (usize, &Value)| {
            let is_on_it = ["holiday", "vacation"].iter().any(|word| text.as_str().unwrap().contains(word));
            json!({"index": index, "embedding": if is_on_it { [1.0, 0.0] } else { [0.0, 1.0] }})
        };
        let data: Vec<Value> = body["input"].as_array().unwrap().iter().enumerate().map(item).collect();
        Json(json!({"data": data, "usage": {"prompt_tokens": 7}}))
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/v1/embeddings", post(embed))).into_future());
    url
}

#[tokio::test]
async fn each_person_finds_what_their_own_account_may_read_now() {
    let (database, google, dir) =
        (TestDatabase::migrated().await, FakeGoogle::start().await, tempfile::tempdir().unwrap());
    let (tenant, google_url) = (dir.path().join("tenant"), google.url());
    assert_eq!(run(&mut openduet(&["tenant", "init", tenant.to_str().unwrap()]), "").code, 0);
    std::fs::write(tenant.join("knowledge.yaml"), "sources: [{type: google-drive, roots: [Handbook]}]")
        .unwrap();
    let embeddings = serve_embeddings().await;
    let settings = [
        ("OPENBOT_SINGLE_USER", "false"),
        ("TENANT_PACKAGE_DIR", tenant.to_str().unwrap()),
        ("OPENDUET_FAKE_GOOGLE_URL", google_url.as_str()),
        ("GOOGLE_OAUTH_CLIENT_ID", "test"),
        ("GOOGLE_OAUTH_CLIENT_SECRET", "test"),
        ("OPENDUET_EMBEDDINGS", "provider"),
        ("BOT_PROVIDER", "openai"),
        ("OPENAI_BASE_URL", &embeddings),
        ("OPENAI_API_KEY", "test"),
    ];
    let server = TestServer::start(OPENDUET, &database, &settings).await;
    let [ada, kim] = ["ada@example.org", "kim@example.org"].map(|address| {
        let mut add = vec!["user", "add", address];
        add.extend(address.starts_with("ada").then_some("--admin"));
        assert_eq!(run(&mut on(&database, &add), "correct horse").code, 0);
        let token = run(&mut on(&database, &["token", "create", address, "--scope", "full"]), "")
            .stdout
            .trim()
            .to_owned();
        let drive = google.account(address);
        drive.put_file(FakeFile::folder("handbook", "Handbook", "root"));
        drive.put_file(FakeFile::document(
            "leave",
            "Leave",
            "handbook",
            "Everyone has 28 days of holiday a year.",
        ));
        drive.put_file(FakeFile::document("tokyo", "東京", "handbook", "経費は月末までに申請してください。"));
        drive.put_file(FakeFile::new("logo", "Logo.png", "handbook", "image/png", "x"));
        drive.put_file(FakeFile::document("diary", "Diary", "root", "The merger worries me."));
        Member { server: &server, token, drive }
    });
    ada.drive.put_file(FakeFile::folder("board", "Board", "root"));
    ada.drive.put_file(FakeFile::document(
        "minutes",
        "Minutes",
        "board",
        "The merger with Osprey closes in May.",
    ));
    let add_folders = async |roots: Value| {
        ada.send(Method::PUT, server.url("/api/admin/knowledge"), json!({"google": roots, "microsoft": []}))
            .await
    };
    let folders = add_folders(json!([" Board ", "", "Board", "Hnadbook", "Plans"])).await;
    assert_eq!(folders["packaged"]["google"], json!(["Handbook"]));
    assert_eq!(folders["added"]["google"], json!(["Board", "Hnadbook", "Plans"]));
    ada.drive.put_file(FakeFile::folder("plans", "Plans", "root"));
    ada.drive.put_file(FakeFile::document("move", "Move", "plans", "The office moves to Leeds."));
    assert!(ada.search("merger").await.contains("under Connections"));
    for (member, address) in [(&ada, "ada@example.org"), (&kim, "kim@example.org")] {
        let consent = member.api(Method::POST, "/api/connections/google?files=true").await;
        let callback = google.consent(&consent["url"].as_str().unwrap().parse().unwrap(), address).await;
        member.send(Method::GET, callback.url.into(), Value::Null).await;
    }

    let status = ada.indexed(|_| true).await;
    assert_eq!(
        [&status["files"], &status["unreadable"], &status["problems"]],
        [&json!(4), &json!(1), &json!(["This account has no folder “Hnadbook”."])]
    );
    assert_eq!(kim.indexed(|_| true).await["problems"], json!([]), "a member is not told of closed folders");
    let found = ada.search("When does the merger close?").await;
    assert!(
        found.contains("[1]\nid: minutes\n") && found.contains("https://drive.example/file/minutes"),
        "{found}"
    );
    assert!(found.contains("Osprey") && !found.contains("worries"), "{found}");
    assert!(!kim.search("When does the merger close?").await.contains("Osprey"));
    assert!(kim.search("経費").await.contains("[1]\nid: tokyo\n"));
    assert!(kim.search("vacation").await.contains("[1]\nid: leave\n"), "by meaning alone");

    google.fail("/files/minutes", 1, Fault::Status(400));
    let unchecked = ada.search("merger").await;
    assert!(!unchecked.contains("Osprey") && unchecked.contains("could not be checked"), "{unchecked}");
    ada.drive.remove_file("minutes");
    ada.drive.put_file(FakeFile::document(
        "leave",
        "Leave",
        "handbook",
        "Everyone has 30 days of holiday each year.",
    ));
    let at_once = ada.search("merger holiday").await;
    assert!(!at_once.contains("Osprey") && !at_once.contains("28 days"), "{at_once}");
    ada.indexed(|now| now["syncedAt"] != status["syncedAt"]).await;
    assert!(ada.search("holiday").await.contains("30 days"));
    assert!(kim.search("holiday").await.contains("28 days"));
    assert_eq!(google.requests("/tokyo/export").len(), 2, "what has not changed is read once by each");

    assert!(ada.search("office").await.contains("Leeds"));
    add_folders(json!([])).await;
    ada.indexed(|now| now["problems"] == json!([])).await;
    assert!(!ada.search("office").await.contains("Leeds"));

    let account = status["accountId"].as_str().unwrap();
    ada.api(Method::DELETE, &format!("/api/connections/{account}")).await;
    assert!(kim.search("経費").await.contains("月末"));
    database.execute("do $$ begin assert (select count(*) from knowledge_passages) = 2; end $$").await;
}
