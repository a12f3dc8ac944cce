//! A task outlives the process that began it.

use std::time::Duration;

use openduet_testkit::database::TestDatabase;
use openduet_testkit::model::{ScriptedModel, Step};
use openduet_testkit::server::TestServer;
use serde_json::{Value, json};

#[tokio::test]
async fn a_task_whose_server_is_killed_carries_on_and_reports_once() {
    let database = TestDatabase::migrated().await;
    let model = ScriptedModel::start([Step::stall(), Step::text("The quote is 40.")]).await;
    let settings = [("OPENAI_BASE_URL", model.url().to_string())];
    let settings = settings.each_ref().map(|(name, value)| (*name, value.as_str()));
    let mut server = TestServer::start(env!("CARGO_BIN_EXE_openduet"), &database, &settings).await;
    let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    let task = json!({"title": "Quote", "instruction": "Get a quote."});
    client.post(server.url("/api/tasks")).json(&task).send().await.unwrap().error_for_status().unwrap();

    model.wait_for_requests(1).await;
    server.restart().await;
    database.execute("update threads set lease_until = now() where lease_until is not null").await;
    let told = async {
        while database.texts("select body from notices").await.is_empty() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), told).await.unwrap();
    let inbox: Value = client.get(server.url("/api/inbox")).send().await.unwrap().json().await.unwrap();
    assert_eq!(
        [&inbox["tasks"][0]["status"], &inbox["tasks"][0]["report"]],
        ["ready_for_review", "The quote is 40."]
    );
    assert_eq!((database.texts("select body from notices").await.len(), model.requests().len()), (1, 2));
}
