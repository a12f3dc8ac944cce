//! Remote agents as bots, through the API.

mod callbacks;
mod endpoints;
mod examples;
mod interrupts;

use std::time::Duration;

use serde_json::{Value, json};
use url::Url;
use uuid::Uuid;

use crate::client::Client;

/// A bot, and one thread with it.
struct Chat {
    client: Client,
    bot: String,
    thread: String,
}

fn draft(endpoint: &Url, tools: &[&str]) -> Value {
    let kind = json!({"type": "remote-ag-ui", "endpoint": endpoint});
    json!({"name": format!("Bot {}", Uuid::new_v4()), "roleDescription": "Plans.", "kind": kind, "tools": tools})
}

impl Chat {
    async fn with_new_bot(client: &Client, endpoint: &Url, tools: &[&str]) -> Self {
        let bot = client.post("/api/bots", draft(endpoint, tools)).await.json(201);
        Self {
            client: client.clone(),
            bot: bot["id"].as_str().unwrap().to_owned(),
            thread: Uuid::new_v4().to_string(),
        }
    }

    async fn say(&self, text: &str) {
        let message = json!({"id": Uuid::new_v4(), "botId": self.bot, "text": text});
        let reply = self.client.post(&format!("/api/threads/{}/messages", self.thread), message).await;
        assert!(reply.status < 300, "{}", reply.text);
    }

    /// The thread's entries, once this many runs have ended.
    async fn after_runs(&self, count: usize) -> Vec<Value> {
        for _ in 0..2400 {
            let entries = self
                .client
                .get(&format!("/api/threads/{}/entries?before=201", self.thread))
                .await
                .each("entry");
            if of_type(&entries, "ended").count() >= count {
                return entries;
            }
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
        panic!("run {count} did not end");
    }

    /// How the last of that many runs ended.
    async fn outcome(&self, count: usize) -> Value {
        of_type(&self.after_runs(count).await, "ended").nth(count - 1).unwrap()["outcome"].clone()
    }

    /// The cards that wait once this many runs have ended.
    async fn cards(&self, count: usize) -> Vec<Value> {
        let entries = self.after_runs(count).await;
        let is_answered = |card: &Value| of_type(&entries, "answered").any(|it| it["approval"] == card["id"]);
        of_type(&entries, "asked")
            .map(|asked| asked["approval"].clone())
            .filter(|card| !is_answered(card))
            .collect()
    }

    async fn answer(&self, card: &Value, response: Value) {
        self.client
            .post(&format!("/api/approvals/{}", card["id"].as_str().unwrap()), response)
            .await
            .json(200);
    }
}

fn of_type<'a>(entries: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    entries.iter().filter(move |entry| entry["type"] == kind)
}

#[track_caller]
fn assert_says(text: &Value, words: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(words)), "{text} lacks {words:?}");
}
