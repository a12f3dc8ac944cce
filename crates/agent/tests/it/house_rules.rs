use openduet_agent::CallOutcome;
use openduet_core::{Answer, CardKind, Outcome, ToolStatus};
use openduet_testkit::model::{Hold, Step};
use serde_json::{Value, from_value, json};

use crate::rig::{Rig, ended, error_of};

async fn set_rules(rig: &Rig, personal: Value, team: Value) {
    rig.gateway.save_personal_rules(rig.ada.id, &from_value(personal).unwrap()).await.unwrap();
    rig.gateway.save_team_rules(&from_value(team).unwrap(), rig.ada.id).await.unwrap();
}

fn rules(behaviour: &str) -> Value {
    json!({"rules": [{"toolRef": "*", "effect": "write", "behaviour": behaviour}]})
}

/// Why a note asks, or nothing.
async fn note_asks(rig: &Rig) -> String {
    match rig.call("note", json!({"text": "a"})).await {
        CallOutcome::Waiting(card) => card.reason,
        CallOutcome::Finished(_) => String::new(),
    }
}

#[tokio::test]
async fn the_strictest_rule_wins_and_the_teams_wins_a_tie() {
    let rig = Rig::start([]).await;
    let cases = [
        (rules("pre_approved"), json!({}), ""),
        // The first note has brought outside text into the thread.
        (rules("pre_approved"), json!({}), "A rule of yours allows this only"),
        (rules("ask"), rules("allow"), "A rule of yours asks"),
        (rules("allow"), rules("ask"), "A rule of your team's asks"),
        (rules("ask"), rules("ask"), "A rule of your team's asks"),
        (rules("ask"), json!({"customRulesEnabled": false}), ""),
        (json!({"enabled": true}), json!({}), "You chose to be asked"),
        (json!({"enabled": true}), rules("allow"), ""),
        (json!({"rules": [{"scope": "elsewhere", "behaviour": "ask"}]}), json!({}), ""),
    ];
    for (personal, team, expected) in cases {
        set_rules(&rig, personal.clone(), team.clone()).await;
        let reason = note_asks(&rig).await;
        assert!(
            reason.starts_with(expected) && reason.is_empty() == expected.is_empty(),
            "{personal} {team}: {reason}"
        );
    }
}

#[tokio::test]
async fn no_rule_lifts_the_floor() {
    let rig = Rig::start([]).await;
    for behaviour in ["allow", "pre_approved"] {
        set_rules(&rig, rules(behaviour), rules(behaviour)).await;
        rig.card_for("send", json!({"to": "kim@example.org"})).await;
    }
}

#[tokio::test]
async fn a_handed_off_action_is_never_taken_by_the_bot() {
    let rig = Rig::start([]).await;
    let before = rig.card_for("send", json!({"to": "kim@example.org"})).await;
    set_rules(&rig, json!({}), rules("hand_off")).await;
    let card = rig.card_for("send", json!({"to": "kim@example.org"})).await;
    assert_eq!((card.kind, card.answers()), (CardKind::HandOff, vec![Answer::Handled, Answer::Deny]));
    rig.answer(&card, Answer::Handled).await;
    rig.answer(&before, Answer::AllowOnce).await;

    let statuses: Vec<_> = rig.results().await.iter().map(|result| result.status).collect();
    assert_eq!(statuses, [ToolStatus::Done, ToolStatus::Refused]);
    assert!(rig.done().is_empty());
}

#[tokio::test]
async fn the_reviewer_adds_a_card_when_it_objects_or_fails_and_cannot_remove_one() {
    let reviews =
        [r#"{"ask": false}"#, r#"{"ask": true, "reason": "Odd."}"#, "Looks fine to me", r#"{"ask": false}"#];
    let rig = Rig::start(reviews.map(Step::text)).await;
    set_rules(&rig, json!({}), json!({"enforceAutoReview": true})).await;
    assert_eq!(note_asks(&rig).await, "");
    assert!(note_asks(&rig).await.ends_with("Odd."));
    assert!(note_asks(&rig).await.contains("no answer"));
    rig.card_for("send", json!({"to": "kim@example.org"})).await;
    assert_eq!(rig.model.requests().len(), 3);
    assert_eq!(rig.database.texts("select purpose from model_calls").await, ["review"; 3]);
}

#[tokio::test]
async fn pausing_reaches_a_turn_that_is_already_running_on_another_replica() {
    let hold = Hold::default();
    let rig = Rig::start([Step::call("note", json!({"text": "a"})).held(&hold), Step::text("Back.")]).await;
    let turn = rig.begin("Go").await;
    rig.model.wait_for_requests(1).await;
    let other = rig.setup.replica().await;
    other.gateway.set_paused("*", true, rig.ada.id).await.unwrap();
    hold.release();
    assert!(error_of(ended(turn).await).contains("paused"));
    assert_eq!(rig.audit().await, ["tool.call_refused paused"]);

    other.gateway.set_paused("*", false, rig.ada.id).await.unwrap();
    assert_eq!(rig.say("Again").await, Outcome::Success);
}

#[tokio::test]
async fn a_card_outlasts_a_pause() {
    let rig = Rig::start([]).await;
    let card = rig.card_for("send", json!({"to": "kim@example.org"})).await;
    rig.gateway.set_paused("*", true, rig.ada.id).await.unwrap();
    let early = rig.gateway.answer(rig.ada.id, card.id, Answer::AllowOnce).await;
    assert!(early.is_err_and(|error| error.to_string().contains("paused")));

    rig.gateway.set_paused("*", false, rig.ada.id).await.unwrap();
    rig.answer(&card, Answer::AllowOnce).await;
    assert_eq!(rig.done(), ["send kim@example.org"]);
}
