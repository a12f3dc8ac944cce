use std::time::Duration;

use openduet_agent::{AgentError, Earlier, Input};
use openduet_core::{Entry, Initiator, Outcome, ToolStatus};
use openduet_models::Wire;
use openduet_testkit::model::{Hold, Step};
use serde_json::json;

use crate::rig::{Rig, ended, error_of, lines, soon};

#[tokio::test]
async fn a_turn_uses_a_tool_and_the_next_turn_sees_it_all() {
    let rig =
        Rig::start([Step::call("note", json!({"text": "milk"})), Step::text("Noted."), Step::text("Milk.")])
            .await;
    assert_eq!(rig.say("Note milk").await, Outcome::Success);
    assert_eq!(rig.say("What was it?").await, Outcome::Success);
    assert_eq!(
        rig.shown(),
        ["user: Note milk", "bot: [note]", "note: milk", "bot: Noted.", "user: What was it?"]
    );
    assert_eq!(rig.audit().await, ["tool.call_allowed true", "tool.call_succeeded"]);
    assert_eq!(rig.database.texts("select untrusted::text from threads").await, ["true"]);

    let requests = rig.model.requests();
    assert_eq!(requests[0].tools, ["browse", "note", "send"]);
    assert_eq!(requests[0].system, requests[2].system);
    assert!(requests[2].messages.starts_with(&requests[1].messages));
}

#[tokio::test]
async fn a_call_cut_off_at_the_token_limit_does_not_run() {
    let cut = Step::default().and_raw_call("c1", "note", r#"{"text":"Dear"#).out_of_tokens();
    let rig = Rig::start([cut, Step::text("Sorry.")]).await;
    assert_eq!(rig.say("Write").await, Outcome::Success);
    assert!(rig.done().is_empty());
    assert!(rig.shown()[2].contains("cut off"), "{:?}", rig.shown());
}

#[tokio::test]
async fn bad_calls_go_back_to_the_model_as_errors() {
    let calls = Step::call("note", json!({"text": 7}))
        .and_call("fly", json!({}))
        .and_call("note", json!({"text": "panic"}));
    let rig = Rig::start([calls, Step::text("Oh.")]).await;
    assert_eq!(rig.say("Go").await, Outcome::Success);
    let shown = rig.shown();
    assert!(shown[2].contains("text: invalid type"), "{shown:?}");
    assert_eq!(shown[3], "fly: Refused. There is no tool named fly.");
    assert!(shown[4].contains("crashed before it ran"), "{shown:?}");
    assert!(rig.done().is_empty());
}

#[tokio::test]
async fn a_stalled_model_ends_the_turn_visibly_and_the_next_message_is_answered() {
    let steps = [Step::text("Half a").then_keep_alive(), Step::text("Here.")];
    let rig = Rig::start_with(steps, |setup| setup.settings.deadlines.total = Duration::from_secs(3)).await;
    assert!(error_of(rig.say("One").await).contains("did not finish"));
    assert_eq!(rig.say("Two").await, Outcome::Success);
    assert_eq!(rig.shown(), ["user: One", "bot: Half a", "user: Two"]);
}

#[tokio::test]
async fn with_no_model_the_message_is_kept_and_the_error_names_the_fix() {
    let rig = Rig::start_with([], |setup| setup.settings.openai.base_url = None).await;
    assert!(error_of(rig.say("Hello").await).contains("OPENAI_API_KEY"));
    assert!(matches!(&rig.entries().await[0], Entry::Input { text, .. } if text == "Hello"));
}

#[tokio::test]
async fn an_empty_or_refused_reply_is_a_visible_error() {
    let rig = Rig::start([Step::text(""), Step::text("No").refusing()]).await;
    assert!(error_of(rig.say("One").await).contains("empty reply"));
    assert!(error_of(rig.say("Two").await).contains("declined"));
}

#[tokio::test]
async fn a_model_that_never_stops_calling_is_stopped() {
    let rig = Rig::start((0..110).map(|_| Step::call("note", json!({"text": "again"})))).await;
    assert!(error_of(rig.say("Loop").await).contains("100 steps"));
    assert_eq!(rig.done().len(), 100);
}

#[tokio::test]
async fn signed_reasoning_goes_back_unchanged_with_the_result() {
    let steps = [Step::call("note", json!({"text": "x"})).thinking("opaque+sig=="), Step::text("Done.")];
    let rig = Rig::start_with(steps, |setup| setup.settings.openai_wire = Some(Wire::Responses)).await;
    assert_eq!(rig.say("Go").await, Outcome::Success);
    assert!(rig.model.requests()[1].body.to_string().contains("opaque+sig=="));
}

#[tokio::test]
async fn nul_and_long_multibyte_text_are_stored_whole() {
    let text = format!("a\0{}", "あ".repeat(400));
    let rig = Rig::start([Step::call("note", json!({"text": text})), Step::text("b\0c")]).await;
    assert_eq!(rig.say(&text).await, Outcome::Success);
    assert_eq!(rig.shown(), [format!("user: {text}"), "bot: [note]".into(), format!("note: {text}")]);
    assert!(rig.results().await[0].summary.ends_with("あ…"));
    assert_eq!(rig.audit().await, ["tool.call_allowed true", "tool.call_succeeded"]);
    assert!(rig.store.thread(rig.thread().key()).await.unwrap().unwrap().title.ends_with("あ…"));
}

#[tokio::test]
async fn a_message_sent_again_is_stored_and_answered_once() {
    let rig = Rig::start([Step::text("Hi.")]).await;
    let input = rig.input("Hello");
    let (first, second) =
        tokio::join!(rig.agent.say(&rig.ada, input.clone()), rig.agent.say(&rig.ada, input));
    let (first, second) = (first.unwrap(), second.unwrap());
    assert_ne!(first.is_repeat, second.is_repeat);
    assert_eq!((ended(first).await, ended(second).await), (Outcome::Success, Outcome::Success));
    assert_eq!((rig.entries().await.len(), rig.model.requests().len()), (3, 1));
}

#[tokio::test]
async fn a_message_sent_during_a_reply_is_read_after_it() {
    let hold = Hold::default();
    let rig = Rig::start([Step::text("First.").held(&hold), Step::text("Second.")]).await;
    let first = rig.begin("One").await;
    rig.model.wait_for_requests(1).await;
    let second = rig.begin("Two").await;
    hold.release();
    assert_eq!((ended(first).await, ended(second).await), (Outcome::Success, Outcome::Success));
    assert_eq!(rig.shown(), ["user: One", "bot: First.", "user: Two"]);
}

#[tokio::test]
async fn a_routines_message_waits_for_its_own_run_and_keeps_its_initiator() {
    let hold = Hold::default();
    let note = |text| Step::call("note", json!({ "text": text }));
    let rig =
        Rig::start([note("mine").held(&hold), Step::text("A."), note("routine's"), Step::text("B.")]).await;
    rig.set_policy(json!({"deny": ["initiator.unattended"], "allow": ["true"]})).await;
    rig.begin("From Ada").await;
    rig.model.wait_for_requests(1).await;
    let input = Input { initiator: Initiator::routine("r1"), ..rig.input("From the routine") };
    let routine = rig.agent.say(&rig.ada, input).await.unwrap();
    hold.release();
    assert_eq!(ended(routine).await, Outcome::Success);
    assert_eq!(lines(&rig.model.requests()[1]), ["user: From Ada", "bot: [note]", "note: mine"]);
    assert_eq!(rig.done(), ["note mine"]);
    assert_eq!(rig.results().await[1].status, ToolStatus::Refused);
}

#[tokio::test]
async fn stop_keeps_what_was_written_and_drops_the_queue() {
    let rig = Rig::start([Step::text("Once upon").then_stall(), Step::text("Yes.")]).await;
    let mut story = rig.begin("A story").await;
    soon(story.next()).await.unwrap();
    soon(story.next()).await.unwrap();
    let queued = rig.begin("Longer").await;
    rig.agent.stop(&rig.thread()).await.unwrap();
    assert_eq!((ended(story).await, ended(queued).await), (Outcome::Stopped, Outcome::Stopped));

    assert_eq!(rig.say("There?").await, Outcome::Success);
    assert_eq!(rig.model.requests().len(), 2);
    assert!(rig.shown()[1].starts_with("bot: Once"), "{:?}", rig.shown());
}

#[tokio::test]
async fn stop_cuts_a_tool_short_and_starts_no_other() {
    let rig =
        Rig::start([Step::call("note", json!({"text": "a"})).and_call("note", json!({"text": "b"}))]).await;
    rig.setup.world.hang.send_replace(true);
    let turn = rig.begin("Go").await;
    soon(rig.setup.world.something_done()).await;
    rig.agent.stop(&rig.thread()).await.unwrap();
    assert_eq!(ended(turn).await, Outcome::Stopped);
    assert_eq!(rig.done(), ["note a"]);
    let results = rig.results().await;
    assert!(results[0].text.starts_with("Outcome unknown"));
    assert_eq!(results[1].text, "Stopped before it ran.");
}

#[tokio::test]
async fn a_clients_history_starts_a_new_thread_and_is_not_stored_twice() {
    let rig = Rig::start([Step::text("Blue."), Step::text("Still blue.")]).await;
    let mut earlier = vec![
        Earlier::Person { id: "1".into(), text: "I like blue".into() },
        Earlier::Bot { id: "2".into(), text: "Good.".into() },
    ];
    let first = rig.input("Which colour?");
    ended(rig.agent.say_after(&rig.ada, earlier.clone(), first.clone()).await.unwrap()).await;
    earlier.push(Earlier::Person { id: first.id, text: first.text });
    ended(rig.agent.say_after(&rig.ada, earlier, rig.input("Sure?")).await.unwrap()).await;
    assert_eq!(
        rig.shown(),
        ["user: I like blue", "bot: Good.", "user: Which colour?", "bot: Blue.", "user: Sure?"]
    );
}

#[tokio::test]
async fn a_slash_brings_its_skill() {
    let rig = Rig::start([Step::text("Ok.")]).await;
    let skill = &rig.setup.tenant.skills[0];
    rig.say(&format!("/{} please", skill.slug)).await;
    assert!(rig.shown()[0].contains(skill.instructions.trim_end()));
}

#[tokio::test]
async fn bad_messages_are_refused_with_the_reason() {
    let rig = Rig::start([]).await;
    let refusal = async |input| match rig.agent.say(&rig.ada, input).await {
        Err(error @ (AgentError::Invalid(_) | AgentError::UnknownBot(_))) => error.to_string(),
        _ => panic!("it was taken"),
    };
    assert!(refusal(rig.input(" \n")).await.contains("empty"));
    assert!(refusal(rig.input(&"x".repeat(100_001))).await.contains("100000 characters"));
    assert!(refusal(Input { thread_id: "a\0".into(), ..rig.input("Hi") }).await.contains("thread id"));
    assert!(refusal(Input { bot_id: "nobody".into(), ..rig.input("Hi") }).await.contains("nobody"));
    assert!(rig.entries().await.is_empty());
}

#[tokio::test]
async fn a_kept_log_is_caught_up_with_other_replicas_and_dropped_with_its_thread() {
    const TURNS: usize = 12;
    let rig = Rig::start((0..2 * TURNS + 4).map(|_| Step::text("Yes."))).await;
    let other = rig.setup.replica().await;
    let say_elsewhere = async |text| ended(other.agent.say(&rig.ada, rig.input(text)).await.unwrap()).await;
    let times_shown = |text| rig.shown().iter().filter(|line| *line == text).count();
    for _ in 0..TURNS {
        rig.say("Old").await;
    }
    say_elsewhere("Old").await;
    rig.say("Old").await;
    assert_eq!(times_shown("user: Old"), TURNS + 2);

    rig.database.execute("delete from threads").await;
    for _ in 0..=TURNS {
        say_elsewhere("New").await;
    }
    rig.say("New").await;
    assert_eq!([times_shown("user: Old"), times_shown("user: New")], [0, TURNS + 2]);
}
