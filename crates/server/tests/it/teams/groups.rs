use serde_json::json;
use uuid::Uuid;

use super::*;

#[tokio::test]
async fn a_group_goes_by_mentions_and_each_bot_hears_the_others_once() {
    let app = start(|_| ()).await;
    let ((ada, hers), (_, his)) = (app.member("ada@example.org").await, app.member("ben@example.org").await);
    let (scout, critic) =
        (make(&hers, "Trail Scout", &[], &[]).await, make(&his, "Critic", &[], &["all"]).await);
    let group = hers
        .post("/api/channels", json!({"name": "Trip", "permittedAgents": [scout, critic]}))
        .await
        .json(201);
    let id = group["id"].as_str().unwrap();
    let (messages, thread) = (format!("/api/groups/{id}/messages"), |bot: &str| format!("group:{id}:{bot}"));
    let send = async |id: Uuid, text: &str| {
        let sent = hers.post(&messages, json!({"id": id, "text": text})).await.json(202);
        eventually(async || {
            app.database.texts("select id from threads where lease_until is not null").await.is_empty()
        })
        .await;
        sent["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|to| to["botId"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };

    assert_eq!(send(Uuid::new_v4(), "Write to kim@critic.example").await, [scout.as_str()]);
    assert!(!is_untrusted(&app, &ada, &thread(&scout)).await);
    let again = Uuid::new_v4();
    for _ in 0..2 {
        assert_eq!(send(again, "@Critic, your view?").await, [critic.as_str()]);
    }
    assert_eq!(send(Uuid::new_v4(), "And then?").await, [critic.as_str()]);
    let told = results(&app, &ada, &thread(&critic)).await;
    let said = json!([{"from": "the person", "text": "Write to kim@critic.example"}, {"from": "@trail-scout", "text": "I am Trail Scout."}]);
    assert_eq!(
        (told.len(), &serde_json::from_str::<Value>(&told[0].text).unwrap()["saidMeanwhile"]),
        (1, &said)
    );
    assert_eq!(send(Uuid::new_v4(), "@all agreed?").await.len(), 2);
    assert_eq!(app.model.requests().len(), 5);
    // Another member wrote the critic's instructions, and the scout has now read its words.
    assert!(is_untrusted(&app, &ada, &thread(&scout)).await);

    his.post(&messages, json!({"text": "Hello"})).await.assert_problem(404, "no group");
    his.post("/api/channels", json!({"name": "Hers", "permittedAgents": [scout]}))
        .await
        .assert_problem(422, "no bot");
    let own = hers.post("/api/channels", json!({"name": "Maps", "permittedAgents": [scout]})).await.json(201);
    let message = json!({"text": "Hello", "channelId": own["id"]});
    his.post("/api/threads/maps/messages", message.clone()).await.assert_problem(404, "no channel");
    hers.post("/api/threads/maps/messages", message).await.json(202);
    hers.delete(&format!("/api/channels/{id}")).await.json(204);
    assert_eq!(hers.get("/api/channels").await.each("kind"), ["package", "workstream"]);
    assert_eq!(hers.get("/api/threads").await.each("channelId").iter().filter(|id| id.is_null()).count(), 2);
}
