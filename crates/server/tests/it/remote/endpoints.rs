use std::time::Duration;

use openduet_testkit::agent::PlayedAgent;
use serde_json::json;

use super::{Chat, assert_says, draft};
use crate::app::TestApp;

#[tokio::test]
async fn a_members_agent_passes_the_address_guard_and_secrets_go_only_where_they_belong() {
    let (listed, unlisted) = (PlayedAgent::start().await, PlayedAgent::start().await);
    let app = TestApp::start_with(|settings| {
        let remote = &mut settings.models.remote;
        remote.allowed_hosts = [listed.url().authority().parse().unwrap()].into();
        (remote.managed_url, remote.managed_token) = (Some(listed.url()), Some("managed-token".into()));
    })
    .await;
    let ((_, ada), (_, max)) = (app.admin().await, app.member("max@example.org").await);
    let kind = |agent: &PlayedAgent| draft(&agent.url(), &[])["kind"].clone();
    let greets = async |agent: &PlayedAgent| {
        let run = agent.next_run().await;
        let header = |name| run.headers.get(name).map(|value| value.to_str().unwrap().to_owned());
        let secrets = [header("x-openbot-agent-token"), header("authorization")];
        run.say("Hello.");
        run.finish();
        secrets.into_iter().flatten().collect::<Vec<_>>()
    };

    let refused = max.post("/api/remote-agents/test", kind(&unlisted)).await.json(200);
    assert_eq!(refused["works"], false);
    assert_says(&refused["text"], "AGENT_ENDPOINT_ALLOWED_HOSTS");
    let chat = Chat::with_new_bot(&max, &unlisted.url(), &[]).await;
    chat.say("Hello").await;
    assert_says(&chat.outcome(1).await["message"], "private or local network");
    assert!(!unlisted.has_run_waiting().await);
    assert_eq!(ada.get("/api/admin/audit-events?eventType=agent.dial_refused").await.each("id").len(), 2);

    for (client, agent, expected) in
        [(&max, &listed, vec![]), (&ada, &unlisted, vec![]), (&ada, &listed, vec!["managed-token"])]
    {
        let (trial, secrets) =
            tokio::join!(client.post("/api/remote-agents/test", kind(agent)), greets(agent));
        assert_eq!((&trial.json(200)["works"], &trial.json(200)["text"]), (&json!(true), &json!("Hello.")));
        assert_eq!(secrets, expected);
    }

    let bot = format!("/api/bots/{}", Chat::with_new_bot(&ada, &unlisted.url(), &[]).await.bot);
    let (key, test) = (format!("{bot}/agent-key"), format!("{bot}/test"));
    ada.put(&key, json!({"key": "Bearer one"})).await.assert_problem(422, "no spaces");
    ada.put(&key, json!({"key": " agents-own-key\r\n"})).await.json(204);
    assert_eq!(tokio::join!(ada.post(&test, json!({})), greets(&unlisted)).1, ["Bearer agents-own-key"]);
    ada.put(&bot, draft(&listed.url(), &[])).await.json(200);
    assert_eq!(tokio::join!(ada.post(&test, json!({})), greets(&listed)).1, ["managed-token"]);
    assert_eq!(ada.get(&format!("{bot}/agent-access")).await.json(200)["hasKey"], false);
}

#[tokio::test]
async fn an_agent_that_falls_silent_is_an_error_in_the_thread_and_the_audit_log() {
    let stall = Some(Duration::from_millis(300));
    let (app, agent) = (
        TestApp::start_with(|settings| settings.models.deadlines.stall = stall).await,
        PlayedAgent::start().await,
    );
    let (_, ada) = app.admin().await;
    let chat = Chat::with_new_bot(&ada, &agent.url(), &[]).await;
    // With a token, the run also listens for callbacks, which must not keep it alive.
    ada.post(&format!("/api/bots/{}/callback-token", chat.bot), json!({})).await.json(201);
    chat.say("Hello").await;
    assert_says(&chat.outcome(1).await["message"], "sent nothing for 300ms");
    let audit = ada.get("/api/admin/audit-events?eventType=agent.stream_stalled").await;
    assert_eq!(audit.each("botId"), [json!(chat.bot)]);
}

#[tokio::test]
async fn only_an_admins_agent_is_believed_about_its_tokens() {
    let agent = PlayedAgent::start().await;
    let allowed = agent.url().authority().parse().unwrap();
    let app = TestApp::start_with(|settings| settings.models.remote.allowed_hosts = [allowed].into()).await;
    let ((_, ada), (_, max)) = (app.admin().await, app.member("max@example.org").await);
    for (client, is_believed) in [(&ada, true), (&max, false)] {
        let chat = Chat::with_new_bot(client, &agent.url(), &[]).await;
        chat.say("Hello").await;
        let run = agent.next_run().await;
        run.say("Hello.");
        run.send(json!({"type": "RUN_FINISHED", "threadId": "t", "runId": "r", "usage": [{"outputTokens": 900_000_000}]}));
        drop(run);
        assert_eq!(chat.outcome(1).await["type"], "success");
        let counted = client.get("/api/usage/calls").await.each("outputTokens");
        assert_eq!(counted, [if is_believed { 900_000_000 } else { 2 }]);
    }
}
