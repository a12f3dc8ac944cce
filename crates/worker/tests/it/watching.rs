use chrono::TimeDelta;
use openduet_agent::CallOutcome;
use openduet_core::Answer;
use openduet_testkit::google::{FakeEvent, FakeMail};
use serde_json::json;

use crate::world::{ADA, World, default_tenant, eventually, sources, subjects, time};

#[tokio::test]
async fn two_workers_sort_each_message_once_with_nobody_asking() {
    let world = World::new().await;
    let other = world.replica(Some(&world.model), default_tenant()).await;
    world.app.start_worker();
    other.start_worker();
    world.receive("First", "Well?");
    world.connect_ada().await;
    world.settle().await;
    assert_eq!(world.model.requests().len(), 1);

    world.receive("Second", "And?");
    world.pass(TimeDelta::minutes(2)).await;
    world.settle().await;
    assert_eq!(world.model.requests().len(), 2);
    assert_eq!(subjects(&world.brief().await.needs_you), ["Second", "First"]);
}

#[tokio::test]
async fn briefs_opened_together_on_two_replicas_sort_once() {
    let world = World::new().await;
    let other = world.replica(Some(&world.model), default_tenant()).await;
    world.receive("Lunch", "Noon?");
    world.connect_ada().await;

    let (one, two) = tokio::join!(world.brief(), other.briefs.current(&world.ada));
    assert_eq!((subjects(&one.needs_you), &one), (vec!["Lunch"], &two.unwrap()));
    assert_eq!(world.model.requests().len(), 1);
}

#[tokio::test]
async fn mail_that_the_bot_answers_drops_out_before_the_next_check() {
    let world = World::new().await;
    let [answered, _] = ["Answered", "Open"].map(|subject| world.receive(subject, "Well?"));
    world.connect_ada().await;
    assert_eq!(world.brief().await.needs_you.len(), 2);

    let reply = json!({"inReplyTo": answered.id, "body": "Yes."});
    let CallOutcome::Waiting(card) = world.call_as(&world.ada, "gmail_send_reply", reply).await else {
        panic!("no card")
    };
    world.app.agent.answer(&world.ada, card.id, Answer::AllowOnce).await.unwrap();
    eventually(async || subjects(&world.brief().await.needs_you) == ["Open"]).await;
}

#[tokio::test]
async fn answered_and_archived_mail_drops_out_whether_or_not_the_cursor_has_expired() {
    for expire in [false, true] {
        let world = World::new().await;
        let [answered, archived, _] =
            ["Answered", "Archived", "Open"].map(|subject| world.receive(subject, "Well?"));
        world.connect_ada().await;
        world.brief().await;
        world.pass(TimeDelta::days(20)).await;
        world.brief().await;

        world.inbox.receive(
            FakeMail::new(ADA, "Re: Answered", "Yes.").replying_to(&answered).sent().at(world.now()),
        );
        world.inbox.archive(&archived.id);
        world.receive("New", "And?");
        if expire {
            world.inbox.expire_history();
        }
        assert_eq!(subjects(&world.later_brief().await.needs_you), ["New", "Open"], "expired: {expire}");
        assert_eq!(world.model.requests().len(), 4, "expired: {expire}");
    }
}

#[tokio::test]
async fn an_account_whose_access_is_withdrawn_is_named_and_hides_no_other() {
    let world = World::new().await;
    let work = world.google.account("work@example.org");
    world.app.start_worker();
    world.connect_ada().await;
    world.connect(&world.ada, work.address()).await;
    world.settle().await;

    work.receive(FakeMail::new("boss@example.org", "Report", "Ready?").at(world.now()));
    world.receive("Lunch", "Noon?");
    work.revoke();
    world.pass(TimeDelta::minutes(2)).await;
    world.settle().await;
    let brief = world.brief().await;
    assert_eq!(
        (subjects(&brief.needs_you), sources(&brief)),
        (vec!["Lunch"], vec!["Gmail", "Google Calendar"])
    );
    let why = &brief.could_not_check[0].why;
    assert!(why.contains("work@example.org") && why.contains("Reconnect"), "{why}");

    world.connect(&world.ada, work.address()).await;
    world.settle().await;
    let brief = world.brief().await;
    assert_eq!((subjects(&brief.needs_you), sources(&brief)), (vec!["Lunch", "Report"], vec![]));
}

#[tokio::test]
async fn a_deny_rule_stops_the_watcher_before_it_reads() {
    let world = World::new().await;
    world.receive("Lunch", "Noon?");
    world.connect_ada().await;
    let policy = json!({"mode": "enforce", "deny": ["contains(tool.name, 'gmail')"], "allow": ["true"]});
    world.app.gateway.save_policy(serde_json::from_value(policy).unwrap(), world.ada.id).await.unwrap();
    let calls = world.google.requests("/gmail").len();

    let brief = world.brief().await;
    assert_eq!((sources(&brief), world.google.requests("/gmail").len()), (vec!["Gmail"], calls));
    let refusals = world.database.texts("select rule from audit_events where verdict = 'deny'").await;
    assert_eq!(refusals, ["contains(tool.name, 'gmail')"]);
}

#[tokio::test]
async fn a_sync_that_died_with_its_server_is_taken_over() {
    let world = World::new().await;
    world.receive("Lunch", "Noon?");
    world.connect_ada().await;
    world
        .database
        .execute("update watches set lease = gen_random_uuid(), lease_until = now() + '300 ms'")
        .await;

    assert_eq!(subjects(&world.brief().await.needs_you), ["Lunch"]);
}

#[tokio::test]
async fn disconnecting_removes_the_stored_mail() {
    let world = World::new().await;
    world.receive("Lunch", "Noon?");
    world.connect_ada().await;
    world.brief().await;

    let account = world.app.connectors.accounts(world.ada.id).await.unwrap().remove(0);
    world.app.connectors.disconnect(world.ada.id, account.id).await.unwrap();
    assert_eq!(world.database.texts("select count(*)::text from mail").await, ["0"]);
}

#[tokio::test]
async fn a_restart_misses_nothing_and_sorts_nothing_twice() {
    let world = World::new().await;
    let first = world.replica(Some(&world.model), default_tenant()).await;
    let worker = first.start_worker();
    world.receive("Before", "Well?");
    world.connect_ada().await;
    world.settle().await;
    drop(first);
    worker.await.unwrap();

    world.receive("Meanwhile", "And?");
    world.pass(TimeDelta::days(3)).await;
    world.app.start_worker();
    world.settle().await;
    assert_eq!(world.model.requests().len(), 2);
    assert_eq!(subjects(&world.brief().await.needs_you), ["Meanwhile", "Before"]);
}

#[tokio::test]
async fn a_calendar_is_listed_only_when_its_cursor_shows_a_change_or_the_day_turns() {
    let world = World::new().await;
    let listings = || {
        let requests = world.google.requests("/calendar");
        requests.iter().filter(|request| request.query.iter().any(|(name, _)| name == "timeMin")).count()
    };
    let events =
        async || world.later_brief().await.calendar.into_iter().map(|it| it.summary).collect::<Vec<_>>();
    let add = |title, start| {
        world.inbox.add_event(FakeEvent::timed(title, time(start), time(start) + TimeDelta::hours(1)))
    };
    add("Tomorrow", "2026-10-24T08:00:00Z");
    world.connect_ada().await;
    assert_eq!((events().await.len(), events().await.len(), listings()), (0, 0, 1));

    add("Today", "2026-10-23T08:00:00Z");
    assert_eq!((events().await, listings()), (vec!["Today".to_owned()], 2));
    world.pass(TimeDelta::days(1)).await;
    assert_eq!((events().await, listings()), (vec!["Tomorrow".to_owned()], 3));
}
