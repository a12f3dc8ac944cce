//! The agents in `examples/`, on the scripted model.

use openduet_testkit::model::Step;
use openduet_testkit::peers;
use serde_json::json;

use super::{Chat, assert_says, of_type};
use crate::app::TestApp;
use crate::chat::reply_to_kim;

async fn uses_its_tools_and_ours_and_waits_on_cards(example: &str, model: &str) {
    let app = TestApp::start().await;
    let peer = peers::example_agent(example, model, &app.model.url()).await;
    let (person, ada) = app.admin().await;
    let chat = Chat::with_new_bot(&ada, &peer.url("/"), &["google-workspace/gmail_send_reply"]).await;
    for step in [
        Step::call("days_between", json!({"start": "2027-01-01", "end": "2027-01-05"})),
        Step::call("book_room", json!({"room": "Harbour"})),
        Step::text("Telling Kim.").and_call("gmail_send_reply", reply_to_kim(&app, &person).await),
        Step::call("book_room", json!({"room": "Orchard"})),
        Step::text("One room, then."),
        Step::call("book_room", json!({"room": "Attic"})),
        Step::text("I left the attic."),
        Step::text("You are welcome."),
    ] {
        app.model.push(step);
    }

    chat.say("Book two rooms and tell Kim").await;
    for (run, decision, words) in
        [(1, "allow_once", "Harbour"), (2, "allow_once", "kim"), (3, "deny", "Orchard")]
    {
        let cards = chat.cards(run).await;
        assert_eq!(cards.len(), 1, "{:?}", chat.outcome(run).await);
        assert!(cards[0]["action"].to_string().contains(words), "{cards:?}");
        assert_eq!(app.google.sent().len(), usize::from(run == 3));
        chat.answer(&cards[0], json!({"decision": decision})).await;
    }
    assert_eq!(chat.outcome(4).await["type"], "success");
    chat.say("And the attic").await;
    chat.cards(5).await;
    chat.say("Never mind, thanks").await;
    let entries = chat.after_runs(7).await;
    assert_eq!(of_type(&entries, "reply").last().unwrap()["text"], "You are welcome.", "{entries:#?}");
    assert_says(&json!(of_type(&entries, "activity").next().unwrap()["items"].to_string()), "days_between");

    let asked = app.model.requests().pop().unwrap();
    assert_eq!(asked.last_user_text(), "Never mind, thanks");
    let results: Vec<_> = asked.results().iter().map(|result| result.text.as_str()).collect();
    assert_eq!((results.len(), &results[..2]), (5, &["4", "Booked Harbour."][..]));
    assert!(!results[3..].iter().any(|text| text.contains("Booked")), "{results:?}");
}

#[tokio::test]
async fn the_pydantic_ai_example_works_as_a_bot() {
    uses_its_tools_and_ours_and_waits_on_cards("pydantic-ai", "openai-chat:scripted").await;
}

#[tokio::test]
async fn the_langgraph_example_works_as_a_bot() {
    uses_its_tools_and_ours_and_waits_on_cards("langgraph", "openai:scripted").await;
}
