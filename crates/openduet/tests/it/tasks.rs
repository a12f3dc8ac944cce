//! Background work outlives the process that began it.

use openduet_testkit::database::TestDatabase;
use openduet_testkit::model::{ScriptedModel, Step};
use openduet_testkit::server::TestServer;
use openduet_testkit::wait::until;
use serde_json::{Value, json};

async fn kill_and_wait_for_the_report(
    server: &mut TestServer,
    model: &ScriptedModel,
    database: &TestDatabase,
) {
    model.wait_for_requests(1).await;
    server.restart().await;
    database.execute("update threads set lease_until = now() where lease_until is not null").await;
    until("the person is told", async || !database.texts("select body from notices").await.is_empty()).await;
}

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

    kill_and_wait_for_the_report(&mut server, &model, &database).await;
    let inbox: Value = client.get(server.url("/api/inbox")).send().await.unwrap().json().await.unwrap();
    assert_eq!(
        [&inbox["tasks"][0]["status"], &inbox["tasks"][0]["report"]],
        ["ready_for_review", "The quote is 40."]
    );
    assert_eq!((database.texts("select body from notices").await.len(), model.requests().len()), (1, 2));
}

#[tokio::test]
async fn a_routines_run_whose_server_is_killed_is_shown_as_interrupted_and_reports_once() {
    let database = TestDatabase::migrated().await;
    let model = ScriptedModel::start([Step::stall(), Step::text("The kiln is cold.")]).await;
    let url = model.url();
    let settings = [("OPENAI_BASE_URL", url.as_str())];
    let mut server = TestServer::start(env!("CARGO_BIN_EXE_openduet"), &database, &settings).await;
    let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    let routine = json!({"instruction": "Check the kiln.", "cron": "0 9 1 1 *"});
    let made = client.post(server.url("/api/routines")).json(&routine).send().await.unwrap();
    let made: Value = made.error_for_status().unwrap().json().await.unwrap();
    let runs = format!("/api/routines/{}/runs", made["id"].as_str().unwrap());
    client.post(server.url(&runs)).json(&json!({})).send().await.unwrap().error_for_status().unwrap();

    kill_and_wait_for_the_report(&mut server, &model, &database).await;
    let history = async || client.get(server.url(&runs)).send().await.unwrap().json::<Value>().await.unwrap();
    until("the run is closed", async || history().await["items"][0]["status"] == "succeeded").await;
    let run = history().await["items"][0].take();
    assert_eq!([&run["interrupted"], &run["report"]], [&json!(true), &json!("The kiln is cold.")]);
    assert_eq!((database.texts("select body from notices").await.len(), model.requests().len()), (1, 2));
}
