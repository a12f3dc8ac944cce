mod embeddings;
mod facts;
mod minilm;
mod passes;
mod trust;

use std::time::Duration;

use openduet_core::{MemoryPass, Person};
use openduet_testkit::model::Step;
use serde_json::{Value, json};

use crate::app::TestApp;
use crate::chat::Events;
use crate::client::{Client, Reply};

/// Returns its path.
async fn add(client: &Client, content: &str) -> String {
    let memory = client.post("/api/memories", json!({ "content": content })).await.json(201);
    format!("/api/memories/{}", memory["id"].as_str().unwrap())
}

async fn search(client: &Client, words: &str) -> Vec<Value> {
    let words: String = url::form_urlencoded::byte_serialize(words.as_bytes()).collect();
    client.get(&format!("/api/memories?search={words}")).await.each("content")
}

async fn call(client: &Client, thread: &str, tool: &str, arguments: Value) -> Reply {
    let body = json!({ "arguments": arguments, "threadId": thread });
    client.post(&format!("/api/bots/openduet/tools/{tool}"), body).await
}

/// Answers the card that a call raised, and waits for the call's result.
async fn answer(client: &Client, paused: &Reply, decision: &str) {
    let card = &paused.json(202)["approval"];
    let mut events = Events::of_thread(client, card["threadId"].as_str().unwrap()).await;
    let path = format!("/api/approvals/{}", card["id"].as_str().unwrap());
    client.post(&path, json!({ "decision": decision })).await.json(200);
    events.until(|event| event["entry"]["approval"] == card["id"]).await;
    events.until(|event| event["entry"]["type"] == "result").await;
}

async fn say(app: &TestApp, client: &Client, thread: &str, text: &str) {
    app.model.push(Step::text("Hello."));
    client.post(&format!("/api/threads/{thread}/messages"), json!({ "text": text })).await.json(202);
    let mut events = Events::of_thread(client, thread).await;
    events.until(|event| event["entry"]["text"] == text).await;
    events.until_ended().await;
}

/// The system prompt of one more turn in a thread.
async fn prompt_in(app: &TestApp, client: &Client, thread: &str) -> String {
    say(app, client, thread, &uuid::Uuid::new_v4().to_string()).await;
    app.model.requests().pop().unwrap().system
}

/// Runs a pass as the worker would, with the model's answers.
async fn run_pass(app: &TestApp, person: &Person, pass: MemoryPass, answers: &[Value]) {
    answers.iter().for_each(|answer| app.model.push(Step::text(answer.to_string())));
    app.state.memory.run_pass(person, pass).await.unwrap();
}

/// The path that reverts the newest change.
async fn undoing_last(client: &Client) -> String {
    let newest = &client.get("/api/memory/changes").await.each("id")[0];
    format!("/api/memory/changes/{}/revert", newest.as_str().unwrap())
}

async fn overview_when(client: &Client, holds: impl Fn(&Value) -> bool) -> Value {
    let waiting = async {
        loop {
            let overview = client.get("/api/memory").await.json(200);
            if holds(&overview) {
                return overview;
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(600), waiting).await.expect("it came true in time")
}
