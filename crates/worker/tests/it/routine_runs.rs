use chrono::TimeDelta;
use chrono_tz::Tz;
use openduet_core::{Answer, Card, Entry, Goal, Initiator, Outcome, ToolResult};
use openduet_store::routine_runs::{RoutineRun, RoutineRunStatus};
use openduet_store::routines::RoutineStatus;
use openduet_tenant::Price;
use openduet_testkit::model::{Hold, Step};
use openduet_worker::{RoutineError, RoutineKind, RoutineView};
use serde_json::{Value, json};

use crate::world::{World, add_person, default_tenant, eventually, time};

/// As Ada makes one in the app.
pub async fn create(world: &World, mut routine: Value) -> RoutineView {
    routine.as_object_mut().unwrap().entry("instruction").or_insert("Check the kiln.".into());
    world.app.routines.create(&world.ada, None, serde_json::from_value(routine).unwrap()).await.unwrap()
}

pub async fn routine(world: &World) -> RoutineView {
    world.app.routines.list(&world.ada).await.unwrap().remove(0)
}

pub async fn last_run(world: &World) -> RoutineRun {
    world.app.store.routines(world.ada.id).await.unwrap().remove(0).1.unwrap()
}

/// Waits until nothing is running, and nothing more can start.
pub async fn finish(world: &World) {
    let busy = "select id::text from routine_runs run where status = 'running'
                    or exists (select from threads where key = run.thread and lease_until is not null)";
    let is_idle = async || world.database.texts(busy).await.is_empty();
    eventually(async || {
        let was_idle = is_idle().await;
        world.settle().await;
        was_idle
            && is_idle().await
            && world.app.store.next_due(world.now()).await.unwrap().is_none_or(|due| due > world.now())
            && is_idle().await
    })
    .await;
}

pub async fn finish_at(world: &World, at: &str) {
    world.set_time(time(at)).await;
    finish(world).await;
}

/// Each as `title: text`.
pub async fn reports(world: &World, thread: &str) -> Vec<String> {
    let reports = world.entries(thread).await.into_iter().filter_map(|entry| match entry {
        Entry::Result { result: ToolResult { card: Some(Card::Report { title, text, .. }), .. }, .. } => {
            Some(format!("{title}: {text}"))
        }
        _ => None,
    });
    reports.collect()
}

pub async fn notices(world: &World) -> Vec<String> {
    world.app.store.notices(world.ada.id).await.unwrap().into_iter().map(|notice| notice.title).collect()
}

async fn runs_by(world: &World, at: &str) -> usize {
    finish_at(world, at).await;
    world.model.requests().len()
}

#[tokio::test]
async fn two_workers_run_a_slot_once_in_the_owners_zone() {
    let world = World::new().await;
    let other = world.replica(Some(&world.model), default_tenant()).await;
    world.app.start_worker();
    other.start_worker();
    let id = create(&world, json!({"cron": "0 9 * * 1-5"})).await.id;

    assert_eq!(runs_by(&world, "2026-10-23T06:59:59Z").await, 0);
    assert_eq!(runs_by(&world, "2026-10-23T07:00:00Z").await, 1);
    let log = world.entries(&last_run(&world).await.thread_id).await;
    assert!(matches!(&log[0], Entry::Input { initiator, .. } if *initiator == Initiator::routine(id)));
    assert_eq!(reports(&world, "main").await, ["Check the kiln.: Done."]);
    assert_eq!(notices(&world).await, ["Check the kiln."]);
    let upcoming = ["2026-10-26T08:00:00Z", "2026-10-27T08:00:00Z", "2026-10-28T08:00:00Z"].map(time);
    assert_eq!(routine(&world).await.upcoming, upcoming);
    assert_eq!(world.app.store.threads(world.ada.id, None, 10).await.unwrap().len(), 1);
}

#[tokio::test]
async fn the_hour_that_repeats_and_the_one_that_is_missing_each_give_one_run() {
    let world = World::new().await;
    world.set_time(time("2026-11-01T04:00:00Z")).await;
    let id = create(&world, json!({"cron": "30 1 * * *", "timezone": "America/New_York"})).await.id;
    world.app.start_worker();
    assert_eq!(runs_by(&world, "2026-11-01T05:30:00Z").await, 1);
    assert_eq!(runs_by(&world, "2026-11-01T06:30:00Z").await, 1);
    assert_eq!(runs_by(&world, "2026-11-02T06:30:00Z").await, 2);

    world.app.routines.delete(&world.ada, RoutineKind::Routine, id).await.unwrap();
    world.set_time(time("2027-03-14T05:00:00Z")).await;
    create(&world, json!({"cron": "30 2 * * *", "timezone": "America/New_York"})).await;
    assert_eq!(runs_by(&world, "2027-03-14T07:00:00Z").await, 3);
    assert_eq!(runs_by(&world, "2027-03-14T07:30:00Z").await, 3);
    assert_eq!(runs_by(&world, "2027-03-15T06:30:00Z").await, 4);
}

#[tokio::test]
async fn after_downtime_the_latest_slot_runs_if_under_an_hour_late_and_is_otherwise_shown_as_missed() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 9 * * *"})).await;
    create(&world, json!({"instruction": "Call Kim.", "at": "2026-10-24T10:00"})).await;
    world.app.start_worker();

    assert_eq!(runs_by(&world, "2026-10-27T08:59:00Z").await, 1);
    assert_eq!(last_run(&world).await.slot, time("2026-10-27T08:00:00Z"));
    assert!(notices(&world).await.contains(&"Missed: Call Kim.".to_owned()));
    assert_eq!(runs_by(&world, "2026-10-28T09:00:00Z").await, 1);
    assert_eq!(last_run(&world).await.status, RoutineRunStatus::Missed);
    let gap = world.brief().await.could_not_check.pop().unwrap();
    assert!(gap.why.starts_with("\"Check the kiln.\" missed its run of Wed 28 Oct, 09:00"), "{gap:?}");
}

#[tokio::test]
async fn a_one_off_runs_once_and_again_only_with_a_new_time() {
    let world = World::new().await;
    let id = create(&world, json!({"at": "2026-10-23T09:00"})).await.id;
    world.app.start_worker();
    assert_eq!(runs_by(&world, "2026-10-23T07:00:00Z").await, 1);
    assert_eq!(runs_by(&world, "2026-10-24T07:00:00Z").await, 1);
    assert_eq!(routine(&world).await.status, RoutineStatus::Completed);

    let change =
        async |to| world.app.routines.update(&world.ada, id, serde_json::from_value(to).unwrap()).await;
    assert!(change(json!({"enabled": true})).await.unwrap_err().to_string().contains("has passed"));
    assert!(change(json!({"at": "2026-10-24T10:00"})).await.unwrap().enabled);
    assert_eq!(runs_by(&world, "2026-10-24T08:00:00Z").await, 2);
}

#[tokio::test]
async fn old_one_offs_are_forgotten_unless_their_run_is_still_open() {
    let world = World::new().await;
    let past = "insert into routines (id, person_id, bot_id, instruction, once_at, timezone, status, created_at)
                select gen_random_uuid(), id, 'openduet', n, to_timestamp(n), 'UTC', 'completed', now()
                from people, generate_series(1, 52) n;
                insert into routine_runs (id, thread, routine_id, cause, slot, status, due_at)
                select id, id, id, 'schedule', once_at, 'waiting', now() from routines where instruction = '1'";
    world.database.execute(past).await;
    create(&world, json!({"at": "2026-10-23T09:00"})).await;
    let oldest = "select instruction from routines order by once_at limit 2";
    assert_eq!(world.database.texts(oldest).await, ["1", "3"]);
}

#[tokio::test]
async fn a_run_with_nothing_to_say_leaves_only_its_history_and_the_next_recalls_the_last_report() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 * * * *"})).await;
    world.app.start_worker();
    world.model.push(Step::text("NOTHING_TO_REPORT"));
    finish_at(&world, "2026-10-23T05:00:00Z").await;
    let run = last_run(&world).await;
    assert_eq!((run.status, run.report), (RoutineRunStatus::Succeeded, None));
    assert!(world.entries("main").await.is_empty() && notices(&world).await.is_empty());

    world.model.push(Step::text("It is at 900 degrees."));
    finish_at(&world, "2026-10-23T06:00:00Z").await;
    finish_at(&world, "2026-10-23T07:00:00Z").await;
    assert!(world.model.requests()[2].results()[0].text.contains("900 degrees"));
}

#[tokio::test]
async fn run_now_leaves_the_schedule_alone_and_its_cost_counts_every_step() {
    let world = World::new().await;
    let mut tenant = default_tenant();
    tenant.model.prices = vec![Price {
        model: "scripted".into(),
        input: 2.0,
        output: 10.0,
        cached_input: None,
        cache_write: None,
        currency: "EUR".into(),
    }];
    let priced = world.replica(Some(&world.model), tenant).await;
    priced.start_worker();
    let made = create(&world, json!({"cron": "0 9 * * *"})).await;
    world.model.push(Step::call("list_routines", json!({})));
    world.app.routines.run_now(&world.ada, RoutineKind::Routine, made.id).await.unwrap();
    finish(&world).await;

    let cost = json!({"inputTokens": 22, "outputTokens": 14, "amount": 0.000184, "currency": "EUR"});
    assert_eq!(json!(last_run(&world).await.cost), cost);
    assert_eq!(routine(&world).await.next_at, made.next_at);
    let decided =
        "select initiator_kind from audit_events where tool = 'mcp__routines__list_routines' limit 1";
    assert_eq!(world.database.texts(decided).await, ["routine"]);

    world.app.routines.delete(&world.ada, RoutineKind::Routine, made.id).await.unwrap();
    assert_eq!(world.database.texts("select id from threads").await, ["main"]);
}

#[tokio::test]
async fn a_run_that_asks_reports_once_its_card_is_answered() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 9 * * *"})).await;
    world.model.push(Step::call("create_routine", json!({"instruction": "More.", "cron": "0 10 * * *"})));
    world.app.start_worker();
    finish_at(&world, "2026-10-23T07:00:00Z").await;
    assert_eq!(last_run(&world).await.status, RoutineRunStatus::Waiting);
    assert_eq!(world.app.routines.list(&world.ada).await.unwrap().len(), 1);

    finish_at(&world, "2026-10-23T12:00:00Z").await;
    let card = world.database.texts("select id::text from approvals").await[0].parse().unwrap();
    world.app.agent.answer(&world.ada, card, Answer::Deny).await.unwrap();
    finish(&world).await;
    assert_eq!(last_run(&world).await.status, RoutineRunStatus::Succeeded);
    assert_eq!(reports(&world, "main").await.len(), 1);
}

#[tokio::test]
async fn slots_are_missed_while_three_runs_wait_on_cards() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 7-11 * * *", "timezone": "UTC"})).await;
    world.app.start_worker();
    for hour in 7..=9 {
        world.model.push(Step::call("create_routine", json!({"instruction": "More.", "cron": "0 10 * * *"})));
        finish_at(&world, &format!("2026-10-23T0{hour}:00:00Z")).await;
    }
    finish_at(&world, "2026-10-23T10:00:00Z").await;
    let missed = last_run(&world).await;
    assert_eq!(missed.status, RoutineRunStatus::Missed);
    assert!(missed.error.unwrap().contains("wait for your answer"));

    let cards = world.database.texts("select id::text from approvals").await;
    assert_eq!(cards.len(), 3);
    world.app.agent.answer(&world.ada, cards[0].parse().unwrap(), Answer::Deny).await.unwrap();
    finish(&world).await;
    finish_at(&world, "2026-10-23T11:00:00Z").await;
    assert_eq!(last_run(&world).await.status, RoutineRunStatus::Succeeded);
}

#[tokio::test]
async fn slow_runs_hold_up_no_other_until_the_limit_on_runs_at_once() {
    let hold = Hold::default();
    let held = hold.clone();
    let world = World::answering(move |_| Step::text("NOTHING_TO_REPORT").held(&held)).await;
    let limited = world
        .replica_with(Some(&world.model), |it| it.routines_at_once = std::num::NonZeroU32::new(70))
        .await;
    let insert = "insert into routines (id, person_id, bot_id, instruction, cron, timezone, next_at, created_at)
                  select gen_random_uuid(), id, 'openduet', 'Check.', '0 4 * * *', 'UTC', '2026-10-23T04:00Z', now()
                  from people, generate_series(1, 80)";
    world.database.execute(insert).await;
    limited.start_worker();

    let counts = "select count(*) || ' ' || status from routine_runs group by status order by status";
    world.model.wait_for_requests(70).await;
    assert_eq!(world.database.texts(counts).await, ["10 queued", "70 running"]);
    hold.release();
    finish(&world).await;
    assert_eq!(world.database.texts(counts).await, ["80 succeeded"]);
}

#[tokio::test]
async fn deleting_a_routine_stops_the_run_that_is_under_way() {
    let world = World::answering(|_| Step::stall()).await;
    let id = create(&world, json!({"cron": "0 9 * * *"})).await.id;
    world.app.start_worker();
    world.app.routines.run_now(&world.ada, RoutineKind::Routine, id).await.unwrap();
    world.model.wait_for_requests(1).await;
    let thread = last_run(&world).await.thread_id;
    world.app.routines.delete(&world.ada, RoutineKind::Routine, id).await.unwrap();
    let is_stop = |entry: &Entry| matches!(entry, Entry::Ended { outcome: Outcome::Stopped, .. });
    eventually(async || world.entries(&thread).await.iter().any(is_stop)).await;
}

#[tokio::test]
async fn history_older_than_ninety_days_goes_with_its_threads() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 9 * * *", "timezone": "UTC"})).await;
    world.app.start_worker();
    finish_at(&world, "2026-10-23T09:00:00Z").await;
    world.pass(TimeDelta::days(91)).await;
    finish(&world).await;
    let threads = world.database.texts("select id from threads order by id").await;
    assert_eq!(threads, ["main".to_owned(), last_run(&world).await.thread_id]);
}

fn shipped(id: &str) -> openduet_tenant::Routine {
    openduet_tenant::Routine {
        id: id.into(),
        agent: default_tenant().main_bot().id.clone(),
        instruction: "Ask for my plan.".into(),
        cron: None,
        at: None,
        goal: None,
        timezone: None,
        channel: None,
    }
}

#[tokio::test]
async fn a_package_one_off_runs_once_and_a_package_responsibility_stays_paused() {
    let world = World::new().await;
    let mut tenant = default_tenant();
    let once = |id: &str, at: &str| openduet_tenant::Routine { at: Some(at.into()), ..shipped(id) };
    let goal = Some(Goal { title: "Kiln".into(), ..Goal::default() });
    tenant.routines = vec![
        once("past", "2026-10-01T09:00"),
        once("coming", "2026-10-23T09:00"),
        openduet_tenant::Routine { goal, ..shipped("kiln") },
    ];
    let shipping = world.replica(Some(&world.model), tenant).await;
    shipping.start_worker();
    let statuses = async || world.database.texts("select status from routines order by status").await;
    eventually(async || statuses().await == ["active"; 2]).await;
    let kiln = shipping.routines.responsibilities(&world.ada).await.unwrap().remove(0);
    assert_eq!((kiln.title.as_str(), kiln.from_package), ("Kiln", true));
    let change = async |change: Value| {
        let change = serde_json::from_value(change).unwrap();
        shipping.routines.update_responsibility(&world.ada, kiln.id, change).await
    };
    assert!(matches!(change(json!({"title": "Mine"})).await, Err(RoutineError::FromPackage)));
    change(json!({"status": "paused"})).await.unwrap();
    finish_at(&world, "2026-10-23T07:00:00Z").await;

    // The package is installed again for a new person, in whose zone the time is still to come.
    add_person(&world.app.store, "ben@example.org", "Ben", Tz::UTC).await;
    eventually(async || statuses().await == ["active", "active", "completed", "paused"]).await;
    assert_eq!(routine(&world).await.next_at, None);
    assert_eq!(reports(&world, "main").await, ["Ask for my plan.: Done."]);
}

#[tokio::test]
async fn a_package_routine_runs_for_each_person_and_leaves_with_the_package() {
    let world = World::new().await;
    let mut tenant = default_tenant();
    tenant.routines = vec![openduet_tenant::Routine {
        cron: Some("0 9 * * *".into()),
        channel: Some("general".into()),
        ..shipped("standup")
    }];
    let shipping = world.replica(Some(&world.model), tenant).await;
    let worker = shipping.start_worker();
    let count = async |expected: &str| {
        world.database.texts("select count(*)::text from routines").await == [expected]
    };
    eventually(async || count("1").await).await;
    let ben = add_person(&world.app.store, "ben@example.org", "Ben", Tz::UTC).await;
    eventually(async || count("2").await).await;
    assert_eq!(shipping.routines.list(&ben).await.unwrap()[0].next_at, Some(time("2026-10-23T09:00:00Z")));

    finish_at(&world, "2026-10-23T07:00:00Z").await;
    assert_eq!(reports(&world, "channel:general").await, ["Ask for my plan.: Done."]);
    let deleted = shipping.routines.delete(&world.ada, RoutineKind::Routine, routine(&world).await.id).await;
    assert!(matches!(deleted, Err(RoutineError::FromPackage)));

    drop(shipping);
    worker.await.unwrap();
    world.app.start_worker();
    eventually(async || count("0").await).await;
}
