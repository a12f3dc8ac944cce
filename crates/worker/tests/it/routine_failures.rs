use chrono::TimeDelta;
use openduet_store::routine_runs::RoutineRunStatus;
use openduet_testkit::model::Step;
use openduet_worker::RoutineChange;
use serde_json::json;

use crate::routine_runs::{create, finish, finish_at, last_run, notices, reports, routine};
use crate::world::{World, default_tenant, time};

#[tokio::test]
async fn the_first_failure_is_reported_and_ten_in_a_row_switch_the_routine_off() {
    let world = World::answering(|_| Step::error(401, "Bad key")).await;
    let id = create(&world, json!({"cron": "0 * * * *"})).await.id;
    world.app.start_worker();
    for hour in 1..=11 {
        world.pass(TimeDelta::hours(1)).await;
        finish(&world).await;
        assert_eq!((world.model.requests().len(), routine(&world).await.enabled), (hour.min(10), hour < 10));
        let told = if hour < 10 { "Failed: Check the kiln." } else { "Switched off: Check the kiln." };
        assert_eq!(notices(&world).await, [told]);
    }
    let [first, last] = reports(&world, "main").await.try_into().unwrap();
    assert!(first.starts_with("Failed") && last.contains("It failed 10 times in a row"), "{first} {last}");
    let gap = world.brief().await.could_not_check.pop().unwrap();
    assert!(gap.why.contains("is switched off. It failed 10 times in a row"), "{gap:?}");

    let change = RoutineChange { enabled: Some(true), ..RoutineChange::default() };
    let routine = world.app.routines.update(&world.ada, id, change).await.unwrap();
    assert_eq!((routine.next_at, routine.switched_off), (Some(world.now() + TimeDelta::hours(1)), None));
}

#[tokio::test]
async fn a_failing_reminder_is_tried_after_growing_waits_and_then_its_owner_is_told() {
    let world = World::answering(|_| Step::error(401, "Bad key")).await;
    create(&world, json!({"at": "2026-10-23T09:00"})).await;
    world.app.start_worker();
    for (at, calls) in
        [("07:00:00", 1), ("07:00:59", 1), ("07:01:00", 2), ("07:05:59", 2), ("07:06:00", 3), ("07:30:59", 3)]
    {
        finish_at(&world, &format!("2026-10-23T{at}Z")).await;
        assert_eq!((world.model.requests().len(), notices(&world).await.len()), (calls, 0), "{at}");
    }
    finish_at(&world, "2026-10-23T07:31:00Z").await;
    finish_at(&world, "2026-10-30T00:00:00Z").await;
    assert_eq!((world.model.requests().len(), last_run(&world).await.status), (4, RoutineRunStatus::Failed));
    assert!(reports(&world, "main").await[0].starts_with("Failed: Check the kiln.: It was tried 4 times."));
    assert_eq!(notices(&world).await, ["Failed: Check the kiln."]);
}

pub async fn cap_unattended_work(world: &World, daily: f64) {
    let mut budget = openduet_cost::Budget::default();
    budget.caps.unattended.daily = Some(daily);
    world.app.models.meter().save_budget(budget, world.ada.id).await.unwrap();
}

#[tokio::test]
async fn a_spending_cap_is_reported_once_and_switches_no_routine_off() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 * * * *"})).await;
    cap_unattended_work(&world, 0.0).await;
    world.app.start_worker();
    for _ in 0..11 {
        world.pass(TimeDelta::hours(1)).await;
        finish(&world).await;
    }
    let [told] = reports(&world, "main").await.try_into().unwrap();
    assert!(told.contains("daily spending cap") && routine(&world).await.enabled, "{told}");

    cap_unattended_work(&world, 10.0).await;
    world.pass(TimeDelta::hours(1)).await;
    finish(&world).await;
    assert_eq!(last_run(&world).await.status, RoutineRunStatus::Succeeded);
}

#[tokio::test]
async fn a_later_try_sees_what_the_first_had_done() {
    let world = World::new().await;
    create(&world, json!({"at": "2026-10-23T09:00"})).await;
    world.model.push(Step::call("list_routines", json!({})));
    world.model.push(Step::error(401, "Bad key"));
    world.app.start_worker();
    finish_at(&world, "2026-10-23T07:00:00Z").await;
    finish_at(&world, "2026-10-23T07:01:00Z").await;

    assert_eq!(world.model.requests()[2].results()[0].name, "list_routines");
    assert_eq!(reports(&world, "main").await, ["Check the kiln.: Done."]);
    assert_eq!(last_run(&world).await.error, None);
}

#[tokio::test]
async fn a_run_that_a_restart_interrupts_is_shown_so_and_finished_by_the_next_server() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 9 * * *"})).await;
    world.model.push(Step::stall());
    let first = world.replica(Some(&world.model), default_tenant()).await;
    let worker = first.start_worker();
    world.set_time(time("2026-10-23T07:00:00Z")).await;
    world.model.wait_for_requests(1).await;
    drop(first);
    worker.await.unwrap();

    world.app.start_worker();
    finish(&world).await;
    let run = last_run(&world).await;
    assert_eq!((run.status, run.interrupted, run.tries), (RoutineRunStatus::Succeeded, true, 1));
    assert_eq!(reports(&world, "main").await.len(), 1);
}

#[tokio::test]
async fn a_run_whose_job_is_lost_or_repeated_reports_once() {
    let world = World::new().await;
    let id = create(&world, json!({"cron": "0 9 * * *"})).await.id;
    world.app.routines.run_now(&world.ada, openduet_worker::RoutineKind::Routine, id).await.unwrap();
    // As a worker leaves it that dies before the run starts, and then one that dies after reporting.
    let taken = "update routine_runs set status = 'running', tries = 1, due_at = slot + interval '1 minute'";
    world.database.execute(taken).await;
    world.app.start_worker();
    finish_at(&world, "2026-10-23T04:01:00Z").await;
    world.database.execute(taken).await;
    finish_at(&world, "2026-10-23T04:02:00Z").await;

    assert_eq!((world.model.requests().len(), reports(&world, "main").await.len()), (1, 1));
    assert_eq!(last_run(&world).await.status, RoutineRunStatus::Succeeded);
}

#[tokio::test]
async fn a_routine_of_a_retired_bot_fails_with_the_reason() {
    let world = World::new().await;
    create(&world, json!({"cron": "0 9 * * *", "channelId": "general"})).await;
    world.database.execute("update routines set bot_id = 'retired'").await;
    world.app.start_worker();
    finish_at(&world, "2026-10-23T07:00:00Z").await;
    assert_eq!(
        reports(&world, "main").await,
        ["Failed: Check the kiln.: There is no bot with the id \"retired\"."]
    );
}
