//! Queues whatever is due, then sleeps until the next due time or a change of schedule.

use std::convert::Infallible;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use openduet_core::Clock;
use openduet_store::briefs::DueBrief;
use openduet_store::jobs::{Changed, Job};
use openduet_store::{Store, StoreError};

use super::jobs::{PostBrief, RunRoutine, SyncAccount};
use crate::watch::SYNC_INTERVAL;
use crate::{Routines, Schedule};

/// Keeps a worker from spinning while another holds the rows that are due, and gathers a burst into batches.
const MIN_SLEEP: Duration = Duration::from_millis(20);
/// A timer stands still while the machine is suspended, and the time of day does not.
const MAX_SLEEP: Duration = Duration::from_secs(60);

pub(super) async fn run(store: &Store, clock: &Clock, routines: &Routines) -> Result<Infallible, StoreError> {
    let mut changes = store.schedule_changes().await?;
    routines.install_package().await?;
    loop {
        let now = clock.now();
        let sleep = match store.next_due(now).await? {
            Some(due) if due <= now => {
                queue_due(store, routines, now).await?;
                tokio::time::sleep(MIN_SLEEP).await;
                Duration::ZERO
            }
            Some(due) => (due - now).to_std().unwrap_or_default().min(MAX_SLEEP),
            None => MAX_SLEEP,
        };
        if let Ok(changed) = tokio::time::timeout(sleep, changes.next()).await
            && changed? == Changed::People
        {
            routines.install_package().await?;
        }
    }
}

async fn queue_due(store: &Store, routines: &Routines, now: DateTime<Utc>) -> Result<(), StoreError> {
    routines.queue_due(now, |person, run| Job::new(&RunRoutine { person, run })).await?;
    super::task_jobs::queue_due(store, now).await?;
    super::memory_jobs::queue_due(store, now).await?;
    super::chat_jobs::queue_due(store, now).await?;
    store.queue_due_briefs(now, |due| plan_brief(due, now)).await?;
    store
        .queue_due_syncs(now, now + SYNC_INTERVAL, |person, account| {
            Job::new(&SyncAccount { person, account })
        })
        .await
}

/// A late brief is still current, so it is posted however late, unless today's time is yet to come.
fn plan_brief(due: &DueBrief, now: DateTime<Utc>) -> (DateTime<Utc>, Option<Job>) {
    let next_at =
        Schedule::daily(due.local_time, due.zone).next_after(now).unwrap_or(now + TimeDelta::days(1));
    let date = |time: DateTime<Utc>| time.with_timezone(&due.zone).date_naive();
    let is_due = due.was_planned && date(next_at) > date(now);
    (next_at, is_due.then(|| Job::new(&PostBrief { person: due.person })))
}
