use chrono::{TimeDelta, Utc};
use openduet_testkit::agent::PlayedAgent;
use serde_json::json;

use super::{Chat, assert_says, of_type};
use crate::app::TestApp;

#[tokio::test]
async fn interrupts_become_cards_and_the_agent_resumes_with_every_answer_and_its_state() {
    let (app, agent) = (TestApp::start().await, PlayedAgent::start().await);
    let ((_, ada), (_, max)) = (app.admin().await, app.member("max@example.org").await);
    let chat = Chat::with_new_bot(&ada, &agent.url(), &[]).await;
    chat.say("Book a room").await;
    let run = agent.next_run().await;
    assert_eq!((&run.input["tools"], &run.input["state"]), (&json!([]), &json!({})));
    run.send(json!({"type": "STATE_SNAPSHOT", "snapshot": {"note": "nul \u{0} 部屋"}}));
    run.call("c1", "book_room", &json!({"room": "Harbour"}));
    let seats = json!({"type": "object", "properties": {"seats": {"type": "integer"}}});
    run.interrupt(json!([
        {"id": "book", "reason": "tool_call", "toolCallId": "c1"},
        {"id": "seats", "reason": "input_required", "message": "How many \u{0}?", "responseSchema": seats},
        {"id": "pay", "reason": "confirmation", "metadata": {"asks": "Pay now?"}},
        {"id": "late", "reason": "confirmation", "expiresAt": Utc::now() + TimeDelta::hours(1)},
    ]));

    let cards = chat.cards(1).await;
    assert_eq!(
        cards.iter().map(|card| &card["kind"]).collect::<Vec<_>>(),
        ["approval", "question", "approval", "approval"]
    );
    assert_eq!(
        cards[0]["action"]["details"][1],
        json!({"label": "Arguments", "value": r#"{"room":"Harbour"}"#})
    );
    assert_says(&cards[2]["action"]["details"][1]["value"], "Pay now?");
    assert!(cards[0]["alwaysCovers"].is_null());
    let state = format!("/api/threads/{}/agent-state", chat.thread);
    assert_eq!(ada.get(&state).await.json(200)["state"], json!({"note": "nul \u{0} 部屋"}));
    assert!(max.get(&state).await.json(200)["state"].is_null());
    app.advance(TimeDelta::hours(2));
    chat.answer(&cards[0], json!({"decision": "allow_once"})).await;
    chat.answer(&cards[1], json!({"decision": "handled", "note": "6"})).await;
    chat.answer(&cards[2], json!({"decision": "deny"})).await;
    chat.answer(&cards[3], json!({"decision": "allow_once"})).await;

    let run = agent.next_run().await;
    let resume = json!([
        {"interruptId": "book", "status": "resolved", "payload": {"approved": true}},
        {"interruptId": "seats", "status": "resolved", "payload": {"seats": 6}},
        {"interruptId": "pay", "status": "resolved", "payload": {"approved": false}},
        {"interruptId": "late", "status": "cancelled"},
    ]);
    assert_eq!((&run.input["resume"], &run.input["state"]["note"]), (&resume, &json!("nul \u{0} 部屋")));
    assert_eq!(run.last_message()["toolCalls"][0]["id"], "c1");
    run.say("Booking.");
    run.result("c1", "Booked.");
    run.finish();

    chat.say("Thanks").await;
    let run = agent.next_run().await;
    let roles: Vec<_> =
        run.input["messages"].as_array().unwrap().iter().map(|message| &message["role"]).collect();
    assert_eq!(roles, ["user", "assistant", "tool", "assistant", "user"]);
    assert!(run.input["resume"].is_null());
}

#[tokio::test]
async fn writing_on_cancels_an_interrupt_and_a_yes_is_given_only_once() {
    let (app, agent) = (TestApp::start().await, PlayedAgent::start().await);
    let (_, ada) = app.admin().await;
    let chat = Chat::with_new_bot(&ada, &agent.url(), &[]).await;
    let asks = |id: &str| json!([{"id": id, "reason": "confirmation"}]);
    let cancels = |id: &str| json!([{"interruptId": id, "status": "cancelled"}]);
    chat.say("First").await;
    agent.next_run().await.interrupt(asks("a"));
    chat.cards(1).await;

    // The cancellation has a run to itself, but an agent that only ever interrupts still gets the message.
    chat.say("Second").await;
    let run = agent.next_run().await;
    assert_eq!((&run.input["resume"], &run.last_message()["content"]), (&cancels("a"), &json!("First")));
    run.interrupt(asks("b"));
    let run = agent.next_run().await;
    assert_eq!((&run.input["resume"], &run.last_message()["content"]), (&cancels("b"), &json!("Second")));
    run.interrupt(asks("c"));

    let [card] = &chat.cards(3).await[..] else { panic!("one card waits") };
    chat.answer(card, json!({"decision": "allow_once"})).await;
    let run = agent.next_run().await;
    assert_eq!(run.input["resume"][0]["status"], "resolved");
    run.call("own", "book_room", &json!({}));
    drop(run);
    assert_says(&chat.outcome(4).await["message"], "broke off");
    let entries = chat.after_runs(4).await;
    assert_eq!(of_type(&entries, "activity").last().unwrap()["items"][0]["title"], "book_room");

    chat.say("Third").await;
    let run = agent.next_run().await;
    assert_eq!(run.input["resume"], cancels("c"));
    run.send(json!({"type": "RUN_ERROR", "message": "No such interrupt"}));
    let run = agent.next_run().await;
    assert_eq!((run.input.get("resume"), &run.last_message()["content"]), (None, &json!("Third")));
}
