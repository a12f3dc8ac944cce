use std::fs;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::HeaderMap;
use openduet_store::{EncryptionKey, Store};
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::model::{ScriptedModel, Step};
use openduet_testkit::peers;
use openduet_testkit::server::{TestServer, free_port};
use serde_json::{Value, json};

use super::{HTTP, get, post, say};
use crate::cli::OPENDUET;

const MARKER: &str = "zebra7marker";

/// Keeps the bodies end to end, which protobuf reads as one message.
async fn collector() -> (String, Arc<Mutex<Vec<u8>>>) {
    let received = Arc::<Mutex<Vec<u8>>>::default();
    let kept = received.clone();
    let keep = move |headers: HeaderMap, body: Bytes| {
        assert_eq!(headers["content-type"], "application/x-protobuf");
        assert_eq!(headers["authorization"], format!("Bearer {MARKER}"));
        kept.lock().unwrap().extend(body);
        async {}
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let routes = axum::Router::new().route("/v1/traces", axum::routing::post(keep));
    tokio::spawn(axum::serve(listener, routes).into_future());
    (url, received)
}

#[tokio::test(flavor = "multi_thread")]
async fn logs_metrics_and_traces_follow_a_turn_and_hold_nothing_that_was_said() {
    let model = ScriptedModel::start([
        Step::call("remember_personal_fact", json!({"content": MARKER})).and_call(MARKER, json!({})),
        Step::text(MARKER),
        Step::error(400, MARKER),
    ]);
    let (database, model, (collector, traces)) =
        (TestDatabase::migrated().await, model.await, collector().await);
    let (model_url, scraped) = (model.url(), format!("127.0.0.1:{}", free_port()));
    let headers = format!("authorization=Bearer%20{MARKER}");
    let settings = [
        ("OPENAI_BASE_URL", model_url.as_str()),
        ("OPENAI_API_KEY", "sk-zebra7marker"),
        ("RUST_LOG", "trace"),
        ("OPENDUET_LOG_FORMAT", "json"),
        ("OPENDUET_METRICS_ADDRESS", scraped.as_str()),
        ("OPENDUET_METRICS_TOKEN", "for-zebra7marker-scrapers"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", collector.as_str()),
        ("OTEL_EXPORTER_OTLP_HEADERS", headers.as_str()),
    ];
    let mut server = TestServer::start(OPENDUET, &database, &settings).await;
    let turn = say(&server, MARKER, MARKER).await;
    let request_id = turn.headers()["x-request-id"].to_str().unwrap().to_owned();
    assert!(turn.text().await.unwrap().contains(MARKER));
    assert!(say(&server, MARKER, MARKER).await.text().await.unwrap().contains("RUN_ERROR"));
    post(
        &server,
        "/api/saved-logins",
        json!({"site": "https://shop.example", "username": MARKER, "password": MARKER}),
    )
    .await;
    for path in [format!("/api/threads/{MARKER}/messages?q={MARKER}"), format!("/api/{MARKER}")] {
        get(&server, &path).await;
    }
    let warned_of = format!("/api/connections/google/callback?state={MARKER}&code={MARKER}");
    HTTP.get(server.url(&warned_of)).header("x-request-id", "warned").send().await.unwrap();
    for (given, is_kept) in [("from-the-proxy", true), ("say \"zebra7marker\"", false)] {
        let request = HTTP.get(server.url("/api/session")).header("x-request-id", given).bearer_auth(MARKER);
        assert_eq!(request.send().await.unwrap().headers()["x-request-id"] == given, is_kept);
    }
    let scrape = || HTTP.get(format!("http://{scraped}/metrics"));
    for stranger in [scrape(), scrape().bearer_auth("another")] {
        assert_eq!(stranger.send().await.unwrap().status(), 401);
    }
    assert_eq!(HTTP.get(format!("http://{scraped}/healthz")).send().await.unwrap().status(), 200);
    let metrics =
        scrape().bearer_auth("for-zebra7marker-scrapers").send().await.unwrap().text().await.unwrap();
    assert!(server.stop().success());

    let (log, traces) = (server.log(), traces.lock().unwrap().clone());
    for said in [log.as_str(), metrics.as_str(), &*String::from_utf8_lossy(&traces)] {
        assert!(!said.contains(MARKER), "{said}");
    }
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    let line = lines.iter().find(|line| line["request_id"] == *request_id).unwrap();
    assert_eq!((&line["route"], &line["status"]), (&json!("/api/bots/{id}/ag-ui"), &json!(200)));
    assert!(
        lines.iter().any(|line| line["level"] == "WARN" && line["spans"][0]["request_id"] == "warned"),
        "{log}"
    );

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("metrics"), metrics).unwrap();
    fs::write(folder.path().join("traces"), traces).unwrap();
    let read = peers::python(&["read_telemetry.py"]).arg(folder.path()).output().await.unwrap();
    assert!(read.status.success(), "{}", String::from_utf8_lossy(&read.stderr));
    let read: Value = serde_json::from_slice(&read.stdout).unwrap();
    for series in
        ["openduet_runs_total outcome=success", "openduet_runs_total outcome=error", "openduet_database_up"]
    {
        assert_eq!(read["metrics"][series], 1.0, "{series}: {read}");
    }
    assert!(
        read["metrics"]["openduet_model_tokens_total direction=output purpose=turn"].as_f64() > Some(0.0)
    );
    let spans = read["spans"].as_array().unwrap();
    let children =
        |parent: &Value| spans.iter().filter(|span| span["parent"] == parent["id"]).collect::<Vec<_>>();
    let request = spans.iter().find(|span| span["attributes"]["request_id"] == *request_id).unwrap();
    let steps: Vec<&Value> = children(children(request)[0]).into_iter().map(|span| &span["name"]).collect();
    assert_eq!(steps, ["reply", "tool_call", "tool_call", "reply"], "{read}");
    assert_eq!(request["service"], "openduet");
    assert!(spans.iter().all(|span| span["events"] == 0), "{read}");
}

#[tokio::test]
async fn a_refused_row_is_not_in_the_error_that_a_failed_job_logs() {
    let database = TestDatabase::migrated().await;
    let store =
        Store::open(database.url(), EncryptionKey::from_base64(&TEST_KEY.into()).unwrap()).await.unwrap();
    database.execute("alter table secrets add check (false) not valid").await;
    let error = format!("{:?}", store.put_secret("a-private-name", &"x".into()).await.unwrap_err());
    assert!(error.contains("check constraint") && !error.contains("a-private-name"), "{error}");
}
