use openduet_core::Initiator;
use openduet_testkit::model::Step;
use serde_json::{Value, json};

use super::settle;
use super::slack::{Rig, User};

#[tokio::test]
async fn mentions_and_direct_messages_join_the_brief_of_those_who_can_see_them() {
    let rig = Rig::start().await;
    let ((person, client, ada), ben) = (rig.linked("ada").await, rig.user("ben").await);
    let consent = async |user: &User| {
        let begun = client.post("/api/chat-apps/slack/consent", json!({})).await.json(200);
        let back = rig.slack.consent(&begun["url"].as_str().unwrap().parse().unwrap(), &user.id).await;
        client.get(&back[url::Position::BeforePath..]).await.header("location").to_owned()
    };
    assert_eq!(consent(&ben).await, "/settings/chat-apps?error=consent");
    assert_eq!(consent(&ada).await, "/settings/chat-apps");
    let overhear = async |message: Value, audience: &[(&str, bool)]| {
        rig.send(&rig.slack.event(message, audience)).await;
        settle(&rig.app).await;
    };
    let (seen_by_ada, at_ada) =
        ([(ben.id.as_str(), false), (ada.id.as_str(), false)], format!("<@{}>", ada.id));
    let listed = async |field: &str| {
        let brief = client.get("/api/brief").await.json(200);
        brief["chat"].as_array().into_iter().flatten().map(|row| row[field].clone()).collect::<Vec<_>>()
    };

    rig.app.model.push(Step::text(r#"{"verdict":"needs_you","reason":"Ben waits for the quote."}"#));
    overhear(rig.message("im", &ben, "D1", "Where is the quote?"), &seen_by_ada).await;
    rig.app.model.push(Step::text(r#"{"verdict":"can_wait","reason":"Thanks."}"#));
    overhear(rig.message("channel", &ben, "C1", &format!("Thanks {at_ada}")), &seen_by_ada).await;
    overhear(rig.message("channel", &ben, "C1", "For nobody"), &seen_by_ada).await;
    overhear(rig.message("group", &ben, "G1", &format!("Behind the back of {at_ada}")), &seen_by_ada[..1])
        .await;
    assert_eq!(listed("excerpt").await, ["Where is the quote?", "Thanks @you"]);
    assert_eq!(listed("needsYou").await, [true, false]);
    assert_eq!(listed("url").await[0], "https://emulate.slack.com/archives/D1/p1700000000000002");
    assert_eq!((rig.app.model.requests().len(), rig.slack.calls().named("chat.postMessage").len()), (2, 2));

    let rule = json!({"when": {"from": "ben@example.org"}, "effect": "private"});
    let rule = client.post("/api/mail-rules", rule).await.json(201);
    overhear(rig.message("im", &ben, "D1", "My diagnosis"), &seen_by_ada).await;
    assert_eq!((listed("private").await, rig.app.model.requests().len()), (vec![json!(true); 3], 2));
    client.delete(&format!("/api/mail-rules/{}", rule["id"].as_str().unwrap())).await.json(204);

    let state = &rig.app.state;
    state.briefs.post_today(&state.agent, &person, Initiator::routine("morning-brief")).await.unwrap();
    let brief = rig.posted("Your brief for").await.body;
    assert!(brief["channel"] == ada.direct && brief.to_string().contains("Ben waits for the quote."));

    // Her own message to Ben is no turn, and settles his. One to the bot is a turn, whomever Slack names first.
    overhear(rig.message("im", &ada, "D1", "On its way"), &seen_by_ada[1..]).await;
    rig.app.model.push(Step::text("Heard."));
    overhear(rig.message("im", &ada, &ada.direct, "For the bot"), &[(&ada.id, false), (&rig.bot, true)])
        .await;
    rig.posted("Heard.").await;
    assert!(!rig.app.model.requests().iter().any(|request| request.body.to_string().contains("On its way")));
    let [left] = &listed("id").await[..] else { panic!("one is left") };
    let done = format!("/api/chat-apps/messages/{}/done", left.as_str().unwrap());
    rig.admin.post(&done, json!({})).await.assert_problem(404, "no such message");
    client.post(&done, json!({})).await.json(204);
    let flood = "insert into chat_mentions
        select gen_random_uuid(), chat_user, 'C2', from_name, from_address, false, 'More', url, now(), true
        from (select * from chat_mentions limit 1) one, generate_series(1, 201)";
    rig.app.database.execute(flood).await;
    assert_eq!(listed("id").await.len(), 200);
    assert!(client.get("/api/brief").await.text.contains("A brief lists 200 messages at most"));

    client.delete("/api/chat-apps/slack/consent").await.json(204);
    overhear(rig.message("im", &ben, "D1", "Hello?"), &seen_by_ada).await;
    assert!(rig.app.database.texts("select text from chat_mentions").await.is_empty());
    assert!(rig.app.database.texts("select body from chat_events where body is not null").await.is_empty());
}
