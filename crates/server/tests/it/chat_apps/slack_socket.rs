use openduet_testkit::chat_apps::{APP_TOKEN, BOT_TOKEN};
use openduet_testkit::model::Step;
use serde_json::{Value, json};

use super::sdk;
use super::slack::{POST, Rig};

#[tokio::test]
async fn socket_mode_speaks_as_bolt_does_and_outlives_a_disconnect() {
    let rig = Rig::start().await;
    let ((_, _, ada), calls) = (rig.linked("ada").await, rig.slack.calls());
    let envelope =
        |id: &str, kind: &str, payload: &Value| json!({"envelope_id": id, "type": kind, "payload": payload});
    let (message, press) =
        (rig.direct(&ada, "Ping"), rig.press(&ada, &format!("allow:{}:1", uuid::Uuid::nil())));
    let deliver = || {
        rig.slack.push(envelope("e1", "events_api", &message));
        rig.slack.push(envelope("e2", "interactive", &press));
    };

    deliver();
    let input = json!({"url": rig.slack.url(), "botToken": BOT_TOKEN, "appToken": APP_TOKEN});
    let heard = sdk("slack_bolt.mjs", input).await;
    assert_eq!(heard, json!({"text": "Ping", "clickedBy": ada.id}));
    let bolts_post = calls.with(POST, "Pong").await;
    calls.with("socket", "e2").await;

    rig.admin.put("/api/admin/chat-apps/slack", json!({"socketMode": true})).await.json(204);
    let (chat, until) = (rig.app.state.chat.clone(), rig.app.shutdown.clone());
    tokio::spawn(until.run_until_cancelled_owned(async move { chat.listen().await }));
    rig.app.model.push(Step::text("Pong"));
    deliver();
    rig.posted("no such card").await;
    rig.slack.push(envelope("e3", "something_new", &json!({})));
    calls.with("socket", "e3").await;
    rig.slack.push(json!({"type": "disconnect", "reason": "refresh_requested"}));
    rig.slack.push(envelope("e4", "events_api", &message));
    calls.with("socket", "e4").await;
    super::settle(&rig.app).await;

    let acknowledged: Vec<_> =
        calls.named("socket").iter().map(|call| call.body["envelope_id"].clone()).collect();
    assert_eq!(acknowledged[2..], ["e1", "e2", "e3", "e4"]);
    assert!(acknowledged[..2].iter().all(|bolts| acknowledged[2..4].contains(bolts)));
    let opened = calls.named("apps.connections.open");
    assert!(opened.iter().all(|call| call.authorization == opened[0].authorization));
    let ours: Vec<_> =
        calls.named(POST).into_iter().filter(|call| call.body["text"] == "Pong").skip(1).collect();
    let [ours] = &ours[..] else { panic!("one answer: {ours:?}") };
    assert_eq!(ours.authorization, bolts_post.authorization);
    for field in ["channel", "unfurl_links", "unfurl_media", "mrkdwn", "parse"] {
        assert_eq!(ours.body[field], bolts_post.body[field], "{field}");
    }
    let blocks = |body: &Value| serde_json::from_str::<Value>(body["blocks"].as_str().unwrap()).unwrap();
    assert_eq!(blocks(&ours.body), blocks(&bolts_post.body));
}
