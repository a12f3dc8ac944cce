use chrono::TimeDelta;
use futures::future::join_all;
use openduet_testkit::agent::{AgentRun, PlayedAgent};
use serde_json::{Value, json};

use super::{Chat, assert_says, of_type};
use crate::app::TestApp;
use crate::chat::reply_to_kim;
use crate::client::{Client, Reply};

const LIST: &str = "routines/list_routines";
const SEND: &str = "google-workspace/gmail_send_reply";

async fn issue(chat: &Chat) -> String {
    let issued = chat.client.post(&format!("/api/bots/{}/callback-token", chat.bot), json!({})).await;
    issued.json(201)["token"].as_str().unwrap().to_owned()
}

async fn call(client: &Client, token: &str, run: &Value, name: &str, args: &Value) -> Reply {
    let body = json!({"name": name, "args": args, "run": run, "threadId": "main", "botId": "openduet"});
    client.with_header("x-openbot-agent-token", token).post("/api/agent-tools/call", body).await
}

fn ticket(run: &AgentRun) -> Value {
    run.input["forwardedProps"]["openbotRun"].clone()
}

#[tokio::test]
async fn a_callback_passes_the_gateway_from_any_replica_and_waits_on_the_same_card() {
    let (app, agent) = (TestApp::start().await, PlayedAgent::start().await);
    let (replica, (person, ada)) = (app.replica(|_| ()).await, app.admin().await);
    let mail = reply_to_kim(&app, &person).await;
    let chat = Chat::with_new_bot(&ada, &agent.url(), &[LIST, SEND]).await;
    let token = issue(&chat).await;
    assert!(token.starts_with("obot_agt_"));

    chat.say("Reply to Kim").await;
    let run = agent.next_run().await;
    let props = &run.input["forwardedProps"];
    assert_eq!(props["openbotBotId"], chat.bot);
    assert_eq!(props["openbotDeploymentTools"], json!(["gmail_send_reply", "list_routines"]));
    let (nothing, ticket) = (json!({}), ticket(&run));
    let listed = call(&replica.stranger, &token, &ticket, "list_routines", &nothing).await.json(200);
    assert_eq!(listed["isError"], false);
    let refused = call(&app.stranger, &token, &ticket, "gmail_search_messages", &nothing).await.json(200);
    assert_eq!(refused["isError"], true);
    assert_says(&refused["text"], "Refused. This bot has not been granted");
    let waiting = call(&app.stranger, &token, &ticket, "gmail_send_reply", &mail).await.json(200);
    assert_says(&waiting["text"], "Not done yet");

    // The person answers before the run ends, and the agent streams the call that it has already made.
    chat.answer(&json!({"id": waiting["approvalId"]}), json!({"decision": "allow_once"})).await;
    run.call("told-again", "gmail_send_reply", &mail);
    run.say("It waits for you.");
    run.finish();

    let run = agent.next_run().await;
    assert_eq!(app.google.sent().len(), 1);
    let messages = run.input["messages"].as_array().unwrap();
    let results: Vec<_> = messages.iter().filter(|message| message["role"] == "tool").collect();
    assert_eq!(results, [run.last_message()]);
    assert_says(&messages[0]["content"], "Reply to Kim");
    run.say("It went.");
    run.finish();
    let entries = chat.after_runs(2).await;
    assert_eq!((of_type(&entries, "asked").count(), of_type(&entries, "result").count()), (1, 3));
    let audit = ada.get(&format!("/api/admin/audit-events?botId={}&verdict=allow", chat.bot)).await;
    assert_eq!(audit.each("actorId"), [json!(person.id), json!(person.id)]);
    assert_eq!(ada.get("/api/threads").await.each("id"), [json!(chat.thread)]);
}

#[tokio::test]
async fn a_callback_needs_its_bots_token_and_a_run_that_is_open() {
    let app = TestApp::start_with(|settings| {
        settings.models.remote.tool_token = Some("deployment-token".into());
        settings.models.remote.allowed_hosts = ["127.0.0.1".parse().unwrap()].into();
    })
    .await;
    let (agent, (_, ada), (_, max)) =
        (PlayedAgent::start().await, app.admin().await, app.member("max@example.org").await);
    let (chat, other) = (
        Chat::with_new_bot(&ada, &agent.url(), &[LIST]).await,
        Chat::with_new_bot(&max, &agent.url(), &[]).await,
    );
    let (replaced, token, maxs) = (issue(&chat).await, issue(&chat).await, issue(&other).await);
    let path = format!("/api/bots/{}/callback-token", chat.bot);
    assert_eq!(max.post(&path, json!({})).await.status, 404);
    let list =
        async |token: &str, run: &Value| call(&app.stranger, token, run, "list_routines", &json!({})).await;

    chat.say("Go").await;
    let run = agent.next_run().await;
    let open = ticket(&run);
    let altered = json!(open.as_str().unwrap().chars().rev().collect::<String>());
    for (token, run, status, words) in [
        ("", &open, 401, "callback token"),
        (replaced.as_str(), &open, 401, "callback token"),
        (token.as_str(), &altered, 401, "openbotRun"),
        (maxs.as_str(), &open, 403, "another bot's"),
    ] {
        let refusal = list(token, run).await;
        refusal.assert_problem(status, words);
        assert_says(&refusal.json(status)["error"], words);
    }
    call(&app.stranger, &token, &open, " ", &Value::Null).await.assert_problem(400, "name");
    assert_eq!(list("deployment-token", &open).await.json(200)["isError"], false);
    let bulky = json!({"padding": "x".repeat(3_500_000)});
    let together = (0..6).map(|_| call(&app.stranger, &token, &open, "list_routines", &bulky));
    let mut statuses: Vec<u16> = join_all(together).await.iter().map(|reply| reply.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 200, 200, 200, 429, 429]);
    run.finish();
    assert_eq!(chat.outcome(1).await["type"], "success");
    list(&token, &open).await.assert_problem(401, "has ended");

    let chat = Chat { thread: "second".into(), ..chat };
    chat.say("Again").await;
    let run = agent.next_run().await;
    assert!(ada.post("/api/threads/second/stop", json!({})).await.status < 300);
    assert_eq!(chat.outcome(1).await["type"], "stopped");
    list(&token, &ticket(&run)).await.assert_problem(401, "has ended");

    chat.say("Once more").await;
    let run = agent.next_run().await;
    app.advance(TimeDelta::minutes(11));
    list(&token, &ticket(&run)).await.assert_problem(401, "10 minutes");
    assert_eq!(ada.delete(&path).await.status, 204);
    list(&token, &ticket(&run)).await.assert_problem(401, "callback token");
    let audit = ada.get("/api/admin/audit-events?limit=100").await;
    for event in ["bot.callback_token_issued", "bot.callback_token_revoked", "mcp.callback_refused"] {
        assert!(audit.each("eventType").contains(&json!(event)), "{event}");
    }
    assert!(!audit.text.contains(&token));
}

#[tokio::test]
async fn a_run_that_a_restart_cut_short_after_a_callback_is_not_repeated() {
    let (app, agent) = (TestApp::start().await, PlayedAgent::start().await);
    let (replica, (person, ada)) = (app.replica(|_| ()).await, app.admin().await);
    let mail = reply_to_kim(&app, &person).await;
    let mut chat = Chat::with_new_bot(&ada, &agent.url(), &[LIST, SEND]).await;
    let token = issue(&chat).await;
    chat.say("Go").await;
    let run = agent.next_run().await;
    call(&app.stranger, &token, &ticket(&run), "list_routines", &json!({})).await.json(200);
    call(&app.stranger, &token, &ticket(&run), "gmail_send_reply", &mail).await.json(200);
    app.shutdown.cancel();

    chat.client = ada.at(replica.address);
    assert_eq!(chat.cards(1).await.len(), 1);
    assert_says(&chat.outcome(2).await["message"], "was not asked again");
    assert!(!agent.has_run_waiting().await);
}
