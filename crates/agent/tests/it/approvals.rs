use chrono::TimeDelta;
use openduet_agent::AgentError;
use openduet_core::{Answer, Approval, ApprovalStatus, Effect, Outcome};
use openduet_gateway::AnswerError;
use openduet_testkit::model::Step;
use openduet_testkit::wait::eventually;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::rig::{Rig, soon};

fn to(name: &str) -> Value {
    json!({ "to": format!("{name}@example.org") })
}

async fn status(rig: &Rig, card: Uuid) -> ApprovalStatus {
    rig.store.approval(rig.ada.id, card).await.unwrap().unwrap().status
}

async fn card_after(rig: &Rig, earlier: Uuid) -> Approval {
    let next = async || rig.cards().await.into_iter().find(|open| open.id != earlier);
    soon(eventually(async || next().await.is_some())).await;
    next().await.unwrap()
}

#[tokio::test]
async fn allowing_a_send_repeats_nothing_that_came_with_it() {
    let rig = Rig::start([
        Step::call("note", json!({"text": "a"})).and_call("send", to("kim")),
        Step::text("Sent."),
    ])
    .await;
    assert_eq!(rig.say("Note and send").await, Outcome::Paused);
    assert_eq!(rig.done(), ["note a"]);
    assert_eq!(rig.database.texts("select (lease_until is null)::text from threads").await, ["true"]);

    let card = &rig.cards().await[0];
    assert_eq!(rig.answer(card, Answer::AllowOnce).await, Outcome::Success);
    assert_eq!(rig.done(), ["note a", "send kim@example.org"]);
    assert_eq!(rig.shown(), ["user: Note and send", "bot: [note][send]", "note: a", "send: Sent."]);
    assert_eq!(status(&rig, card.id).await, ApprovalStatus::Completed);
    assert_eq!(
        rig.audit().await[2..],
        [
            "approval.evaluated floor",
            "approval.person_decided",
            "mcp.call_allowed approval",
            "mcp.call_succeeded"
        ]
    );
    assert!(
        rig.database
            .texts("select payload from audit_events where payload like '%private word%'")
            .await
            .is_empty()
    );
}

#[tokio::test]
async fn parallel_calls_get_a_card_each_and_an_answer_settles_only_its_own() {
    let calls =
        ["kim", "lee", "max"].iter().fold(Step::default(), |step, name| step.and_call("send", to(name)));
    let again = Step::default().and_raw_call("same", "send", &to("a").to_string());
    let rig = Rig::start([calls, again.clone(), again, Step::text("Done.")]).await;
    assert_eq!(rig.say("Tell them").await, Outcome::Paused);
    let cards = rig.cards().await;
    assert_eq!(cards.len(), 3);

    assert_eq!(rig.answer(&cards[1], Answer::AllowOnce).await, Outcome::Paused);
    assert_eq!(rig.done(), ["send lee@example.org"]);
    assert_eq!(rig.cards().await, [cards[0].clone(), cards[2].clone()]);
    assert_eq!(rig.answer(&cards[0], Answer::Deny).await, Outcome::Paused);
    assert_eq!(rig.model.requests().len(), 1);
    rig.answer(&cards[2], Answer::AllowOnce).await;
    assert_eq!(rig.done(), ["send lee@example.org", "send max@example.org"]);
    assert!(rig.shown().iter().any(|line| line.starts_with("send: Refused. The person did not allow")));

    // An approval is not carried over to a later call with the same id and arguments.
    assert_eq!(rig.answer(&rig.cards().await[0], Answer::AllowOnce).await, Outcome::Paused);
    assert_eq!((rig.done().len(), rig.cards().await.len()), (3, 1));
}

#[tokio::test]
async fn of_many_answers_at_once_only_one_counts() {
    let rig = Rig::start([]).await;
    let other = rig.setup.replica().await;
    let card = rig.card_for("send", to("kim")).await;
    let agents = [&rig.agent, &other.agent].repeat(4);
    let answers = futures::future::join_all(
        agents.iter().map(|agent| agent.answer(&rig.ada, card.id, Answer::AllowOnce)),
    )
    .await;
    let (won, lost): (Vec<_>, Vec<_>) = answers.into_iter().partition(Result::is_ok);
    assert!(lost.iter().all(|answer| matches!(answer, Err(AgentError::Answer(AnswerError::AlreadySettled)))));
    let [Ok(answered)] = won.as_slice() else { panic!("{} answers counted", won.len()) };
    rig.end_of(answered.seq).await;
    assert_eq!(rig.done(), ["send kim@example.org"]);
}

#[tokio::test]
async fn the_chat_goes_on_while_a_card_waits() {
    let rig =
        Rig::start([Step::call("send", to("kim")), Step::text("A friend."), Step::text("It went.")]).await;
    rig.say("Tell Kim").await;
    assert_eq!(rig.say("Who is Kim?").await, Outcome::Success);
    assert!(rig.shown()[2].starts_with("send: Not done yet"));

    assert_eq!(rig.answer(&rig.cards().await[0], Answer::AllowOnce).await, Outcome::Success);
    assert_eq!(rig.done(), ["send kim@example.org"]);
    assert_eq!(rig.shown()[6..], ["bot: [send]", "send: Sent."]);
    let requests = rig.model.requests();
    assert!(requests[2].messages.starts_with(&requests[1].messages));
}

#[tokio::test]
async fn a_direct_call_while_a_card_waits_does_not_split_a_call_from_its_result() {
    let rig = Rig::start([Step::call("send", to("kim")), Step::text("Done.")]).await;
    rig.say("Tell Kim").await;
    rig.result_of("note", json!({"text": "the brief"})).await;
    assert_eq!(rig.answer(&rig.cards().await[0], Answer::AllowOnce).await, Outcome::Success);
    let shown = rig.shown();
    assert_eq!(shown[1..3], ["bot: [send]", "send: Sent."]);
    assert_eq!(shown[4..], ["bot: [note]", "note: the brief"]);
}

#[tokio::test]
async fn an_action_that_changed_since_its_card_does_not_run() {
    let rig = Rig::start([]).await;
    let card = rig.card_for("send", to("kim")).await;
    *rig.setup.world.signature.lock() = "P.S. More.".into();
    rig.answer(&card, Answer::AllowOnce).await;
    assert!(rig.done().is_empty());
    assert!(rig.results().await[0].text.contains("has changed"));
    assert_eq!(status(&rig, card.id).await, ApprovalStatus::Voided);
}

#[tokio::test]
async fn a_new_deny_rule_or_a_revoked_grant_voids_an_approval() {
    let rig = Rig::start([]).await;
    let cards = [rig.card_for("send", to("kim")).await, rig.card_for("send", to("lee")).await];
    rig.set_policy(json!({"deny": ["'kim@example.org' in recipients"], "allow": ["true"]})).await;
    rig.answer(&cards[0], Answer::AllowOnce).await;
    rig.gateway.set_grant("openduet", "post/send", false, rig.ada.id).await.unwrap();
    rig.answer(&cards[1], Answer::AllowOnce).await;

    assert!(rig.done().is_empty());
    let rules: Vec<_> = rig.results().await.into_iter().map(|result| result.rule.unwrap()).collect();
    assert_eq!(rules, ["'kim@example.org' in recipients", "not-granted"]);
    assert_eq!(status(&rig, cards[1].id).await, ApprovalStatus::Voided);
}

#[tokio::test]
async fn always_allow_covers_those_recipients_until_it_is_taken_back() {
    let rig = Rig::start([]).await;
    rig.answer(&rig.card_for("send", to("kim")).await, Answer::AllowAlways).await;
    assert_eq!(rig.result_of("send", to("Kim")).await.text, "Sent.");
    rig.card_for("send", to("lee")).await;

    let grants = rig.store.standing_grants(rig.ada.id, None, 10).await.unwrap();
    assert!(grants[0].covers.contains("kim@example.org"));
    assert!(rig.gateway.revoke_standing_grant(rig.ada.id, grants[0].id).await.unwrap());
    rig.card_for("send", to("kim")).await;
    assert_eq!(rig.done().len(), 2);
}

#[tokio::test]
async fn always_allow_cannot_lift_an_admins_ask_rule() {
    let rig = Rig::start([]).await;
    rig.answer(&rig.card_for("send", to("kim")).await, Answer::AllowAlways).await;
    rig.set_policy(json!({"ask": ["effect == 'send'"], "allow": ["true"]})).await;
    let card = rig.card_for("send", to("kim")).await;
    let answer = rig.agent.answer(&rig.ada, card.id, Answer::AllowAlways).await;
    assert!(matches!(answer, Err(AgentError::Answer(AnswerError::Invalid(_)))));
}

#[tokio::test]
async fn a_card_that_nobody_answers_expires_and_the_run_says_so() {
    let rig = Rig::start([Step::call("send", to("kim")), Step::call("send", to("lee"))]).await;
    rig.say("Tell Kim").await;
    let card = &rig.cards().await[0];
    *rig.setup.time_shift.lock() = TimeDelta::days(3);
    let late = rig.agent.answer(&rig.ada, card.id, Answer::AllowOnce).await;
    assert!(matches!(late, Err(AgentError::Answer(AnswerError::AlreadySettled))));

    soon(rig.model.wait_for_requests(2)).await;
    let told = rig.shown().remove(2);
    assert!(told.contains("No answer came") && told.contains("Do not try it another way"), "{told}");
    // Going about it another way only asks again.
    card_after(&rig, card.id).await;
    assert!(rig.done().is_empty());
    assert_eq!(status(&rig, card.id).await, ApprovalStatus::Expired);
}

#[tokio::test]
async fn after_a_deletion_is_not_allowed_every_change_asks_until_the_person_writes() {
    for ending in [ApprovalStatus::Denied, ApprovalStatus::Cancelled, ApprovalStatus::Expired] {
        let rig = Rig::start([
            Step::call("browse", json!({"url": "https://files.example/photos/delete"})),
            Step::call("note", json!({"text": "a look", "only_reads": true})),
            Step::call("note", json!({"text": "another way"})),
            Step::text("Left alone."),
            Step::call("note", json!({"text": "new work"})),
            Step::text("Noted."),
        ])
        .await;
        assert_eq!(rig.say("Tidy up").await, Outcome::Paused);
        let deletion = rig.cards().await.remove(0);
        assert_eq!(deletion.action.effect, Effect::Delete);
        match ending {
            ApprovalStatus::Denied => drop(rig.answer(&deletion, Answer::Deny).await),
            ApprovalStatus::Cancelled => rig.agent.cancel(&rig.ada, deletion.id).await.unwrap(),
            _ => {
                *rig.setup.time_shift.lock() = TimeDelta::days(3);
                assert!(rig.agent.answer(&rig.ada, deletion.id, Answer::AllowOnce).await.is_err());
            }
        }

        let other_way = card_after(&rig, deletion.id).await;
        assert_eq!(status(&rig, deletion.id).await, ending);
        assert!(other_way.reason.starts_with("A deletion was just not allowed"), "{}", other_way.reason);
        assert_eq!(other_way.always_covers, None);
        assert_eq!(rig.answer(&other_way, Answer::Deny).await, Outcome::Success);
        assert_eq!(rig.say("Note this").await, Outcome::Success);
        assert_eq!(rig.done(), ["note a look", "note new work"]);
    }
}
