//! Hundreds of steps outlive three killed servers.

use std::time::Duration;

use openduet_testkit::database::TestDatabase;
use openduet_testkit::model::{Conversation, Message, ScriptedModel, Step};
use openduet_testkit::server::TestServer;
use serde_json::{Value, json};

const STEPS: usize = 300;

/// Goes by the request alone, as a model would: the next line is one more than the last that it sees.
fn count_on(conversation: &Conversation) -> Step {
    if conversation.tools.is_empty() {
        return Step::text("It has been counting.");
    }
    let last = conversation.messages.iter().rev().find_map(|message| match message {
        Message::Assistant { calls, .. } => calls.last()?.arguments["contents"].as_str()?.trim().parse().ok(),
        _ => None,
    });
    let has_instruction =
        |message: &Message| matches!(message, Message::User { text } if text.starts_with("Count"));
    match last.unwrap_or(0) {
        _ if !conversation.messages.iter().any(has_instruction) => Step::text("I forget what I was doing."),
        STEPS => Step::text("Counted."),
        done => Step::call(
            "computer_write_file",
            json!({"path": "count.txt", "contents": format!("{}\n", done + 1), "append": true}),
        ),
    }
}

async fn until(database: &TestDatabase, condition: &str) {
    let query = format!("select ({condition})::text");
    let met = async {
        while database.texts(&query).await != ["true"] {
            tokio::time::sleep(Duration::from_millis(40)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(300), met).await.expect(condition);
}

#[tokio::test]
async fn a_task_of_300_steps_that_is_killed_three_times_repeats_none() {
    let (database, model) = (TestDatabase::migrated().await, ScriptedModel::answering(count_on).await);
    let package = tempfile::tempdir().unwrap();
    for (name, text) in openduet_tenant::DEFAULT_FILES {
        let text = text.replacen("    type: built-in\n", "    type: built-in\n    max_steps: 301\n", 1);
        std::fs::write(package.path().join(name), text).unwrap();
    }
    let model_url = model.url();
    let settings = [
        ("OPENAI_BASE_URL", model_url.as_str()),
        ("BOT_CONTEXT_TOKENS", "8000"),
        ("OPENDUET_COMPUTER", "sandbox"),
        ("TENANT_PACKAGE_DIR", package.path().to_str().unwrap()),
    ];
    let mut server = TestServer::start(env!("CARGO_BIN_EXE_openduet"), &database, &settings).await;
    let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    let task = json!({"title": "Count", "instruction": "Count to 300, a line at a time."});
    client.post(server.url("/api/tasks")).json(&task).send().await.unwrap().error_for_status().unwrap();

    for started in [60, 140, 220] {
        until(&database, &format!("select count(*) >= {started} from actions")).await;
        server.kill();
        // As if the leases' time had passed.
        database.execute("update threads set lease_until = now() where lease_until is not null").await;
        database.execute("update computers set lease_until = now()").await;
        server.restart().await;
    }
    until(&database, "exists (select from notices)").await;

    let inbox: Value = client.get(server.url("/api/inbox")).send().await.unwrap().json().await.unwrap();
    assert_eq!(inbox["tasks"][0]["report"], "Counted.");
    let file =
        client.get(server.url("/api/bots/openduet/workspace/file?path=count.txt")).send().await.unwrap();
    let lines: Vec<usize> = file.text().await.unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert!(lines.is_sorted_by(|one, next| one < next), "{lines:?}");
    let entries = async |like: &str| {
        database.texts(&format!("select seq::text from entries where thread = (select key from threads where id ^@ 'task-') and body like '%{like}%'")).await.len()
    };
    // A write that a kill caught may or may not have landed, and the model was told so.
    let unknown = entries("Outcome unknown").await;
    assert!(unknown <= 3 && lines.len() >= STEPS - unknown, "{} lines, {unknown} unknown", lines.len());
    assert_eq!(database.texts("select count(*)::text from actions").await, [STEPS.to_string()]);
    assert_eq!(entries(r#""type":"input""#).await, 1);
    assert!(entries(r#""type":"compacted""#).await >= 2);
}
