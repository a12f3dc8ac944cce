//! Slack, against `emulate` and beside Bolt; Teams, against our fake and beside Microsoft's SDK.

mod slack;
mod slack_brief;
mod slack_socket;
mod teams;

use std::time::Duration;

use chrono::TimeDelta;
use openduet_core::Person;
use openduet_testkit::chat_apps::Call;
use openduet_testkit::peers;
use regex::Regex;
use serde_json::{Value, json};
use url::Url;

use crate::app::TestApp;
use crate::client::Client;

async fn start(fake: Url) -> TestApp {
    TestApp::start_with(|settings| settings.fake_chat_url = Some(fake)).await
}

/// The first match of `pattern`'s group in what was sent.
#[track_caller]
fn find(call: &Call, pattern: &str) -> String {
    let body = call.body.to_string();
    Regex::new(pattern).unwrap().captures(&body).unwrap_or_else(|| panic!("{pattern} in {body}"))[1]
        .to_owned()
}

/// Opens the link in a greeting, signed in.
async fn code_from(greeting: &Call, client: &Client) -> String {
    let token = find(greeting, r"link=([\w-]+)");
    client.post("/api/chat-apps/codes", json!({"token": token})).await.json(201)["code"]
        .as_str()
        .unwrap()
        .to_owned()
}

fn allow_button(card: &Call) -> String {
    find(card, r"(allow:[0-9a-f-]+:\d+)")
}

async fn connect_google(app: &TestApp, person: &Person) {
    app.google.account(&person.email);
    let google = app.state.connectors.google();
    let callback = app.google.consent(&google.start_consent(person.id).await.unwrap(), &person.email).await;
    google.finish_consent(person.id, &callback.state, &callback.code).await.unwrap();
}

async fn let_pass(app: &TestApp, seconds: i64) {
    app.advance(TimeDelta::seconds(seconds));
    app.database.execute("notify schedules").await;
}

/// Until every event has been dealt with and sorted, and nothing runs.
async fn settle(app: &TestApp) {
    let busy = "select 'x' from chat_users where due_at <= now() or busy_until is not null
                union all select 'x' from chat_mentions where reason = 'Not sorted yet.' and not done
                union all select 'x' from threads where lease_until is not null";
    wait_while(app, busy).await;
}

/// For as long as the query gives a row.
async fn wait_while(app: &TestApp, busy: &str) {
    let settled = async {
        while !app.database.texts(busy).await.is_empty() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), settled).await.unwrap();
}

/// Runs a script that drives a vendor's SDK, and reads what it prints.
async fn sdk(script: &str, input: Value) -> Value {
    let output = peers::node(&[script, &input.to_string()]).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
