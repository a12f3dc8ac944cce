//! The job queue, and the due times that feed it.

use chrono::{DateTime, Utc};
use graphile_worker::{TaskHandler, WorkerOptions};
use openduet_core::text::from_name;
use serde::Deserialize;
use sqlx::postgres::PgListener;
use sqlx::{PgExecutor, Row};
use uuid::Uuid;

use crate::job_driver::JobDriver;
use crate::knowledge::ACCOUNTS_AT_ONCE;
use crate::outage::listen;
use crate::{Result, Store};

/// With the queue's growing waits, the last try comes about four minutes after the first.
const MAX_ATTEMPTS: i32 = 6;
/// How many due rows one transaction takes.
pub(crate) const DUE_BATCH: i64 = 500;

/// A job that is queued in the transaction that made it due.
#[derive(Clone, serde::Serialize, serde::Deserialize, sqlx::FromRow)]
pub struct Job {
    name: String,
    /// A waiting job with the same key is replaced.
    key: String,
    payload: String,
}

impl Job {
    pub fn new<T: TaskHandler>(task: &T) -> Self {
        let payload = serde_json::to_string(task).expect("a task is plain data");
        // The queue limits a key's length.
        let key = format!("{}:{}", T::IDENTIFIER, Uuid::new_v5(&Uuid::nil(), payload.as_bytes()));
        Self { name: T::IDENTIFIER.to_owned(), key, payload }
    }
}

/// The kinds of background work that come due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    Routines,
    Runs,
    Tasks,
    Research,
    Pushes,
    Memory,
    Chat,
    Briefs,
    Syncs,
    Knowledge,
}

/// Hints that something may be due earlier than it was.
pub struct ScheduleChanges(PgListener);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    Schedules,
    /// Someone was added, or their zone or groups changed; schedules may have too.
    People,
}

impl ScheduleChanges {
    /// Also returns when the connection was lost, since a hint may have been lost with it.
    pub async fn next(&mut self) -> Result<Changed> {
        let Some(first) = self.0.try_recv().await? else {
            // Any statement connects and listens again.
            sqlx::query("select").execute(&mut self.0).await?;
            return Ok(Changed::People);
        };
        let mut people = first.payload() == "people";
        while let Some(hint) = self.0.next_buffered() {
            people |= hint.payload() == "people";
        }
        Ok(if people { Changed::People } else { Changed::Schedules })
    }
}

impl Store {
    pub fn job_queue(&self) -> WorkerOptions {
        WorkerOptions::default().database(JobDriver::on(&self.pool))
    }

    pub async fn schedule_changes(&self) -> Result<ScheduleChanges> {
        Ok(ScheduleChanges(listen(&self.pool, "schedules").await?))
    }

    /// Tells the workers again if a new job could run and has not been taken. True if so.
    pub async fn announce_waiting_jobs(&self) -> Result<bool> {
        let query = sqlx::query(
            r#"select pg_notify('jobs:insert', '{"count":1}')
               where exists (select from graphile_worker._private_jobs
                             where is_available and run_at between now() - interval '10 seconds' and now())"#,
        );
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// The earliest time at which any background work is due.
    pub async fn next_due(&self, now: DateTime<Utc>) -> Result<Option<DateTime<Utc>>> {
        Ok(self.due_times(now).await?.into_iter().map(|(_, at)| at).min())
    }

    /// When each kind of work is next due, if ever.
    pub async fn due_times(&self, now: DateTime<Utc>) -> Result<Vec<(Duty, DateTime<Utc>)>> {
        let query = sqlx::query(
            "select * from (values
                 ('routines', (select min(next_at) from routines)),
                 ('runs', (select due_at from routine_runs_due)),
                 ('tasks', (select $1::timestamptz from tasks where due limit 1)),
                 ('research', (select min(next_at) from research_schedules where enabled)),
                 ('pushes', (select min(coalesce(due_at, $1)) from pushes)),
                 ('memory', least((select min(due_at) from memory_owners), (select min(next_at) from memory_passes))),
                 ('chat', (select min(greatest(due_at, busy_until)) from chat_users where due_at is not null)),
                 ('briefs', (select min(coalesce(next_at, $1)) from brief_schedules where enabled)),
                 ('syncs', (select min(coalesce(next_at, $1)) from watches)),
                 ('knowledge', (
                     select case when count(*) filter (where busy_until > $1) < $2
                                 then min(greatest(coalesce(next_at, $1), busy_until))
                                 else min(busy_until) filter (where busy_until > $1) end
                     from knowledge_syncs))
             ) as due (duty, at) where at is not null",
        );
        let rows = query.bind(now).bind(ACCOUNTS_AT_ONCE).fetch_all(&self.pool).await?;
        rows.iter().map(|row| Ok((from_name(row.try_get("duty")?)?, row.try_get("at")?))).collect()
    }
}

pub(crate) async fn enqueue(db: impl PgExecutor<'_>, jobs: &[Job]) -> Result<()> {
    if jobs.is_empty() {
        return Ok(());
    }
    sqlx::query(
        "select count(*) from graphile_worker.add_jobs(array(
             select (name, payload::json, null, null, $4, key, null, null)::graphile_worker.job_spec
             from unnest($1::text[], $2::text[], $3::text[]) as job (name, payload, key)))",
    )
    .bind(jobs.iter().map(|job| job.name.as_str()).collect::<Vec<_>>())
    .bind(jobs.iter().map(|job| job.payload.as_str()).collect::<Vec<_>>())
    .bind(jobs.iter().map(|job| job.key.as_str()).collect::<Vec<_>>())
    .bind(MAX_ATTEMPTS)
    .execute(db)
    .await?;
    Ok(())
}

/// The queue's tables are made by the first worker that starts.
pub(crate) async fn has_queue(db: impl PgExecutor<'_>) -> Result<bool> {
    let query = sqlx::query_scalar("select to_regclass('graphile_worker._private_jobs') is not null");
    Ok(query.fetch_one(db).await?)
}

/// The jobs that wait or run. A job gives up its key when another with that key is added while it runs.
pub(crate) async fn unfinished(db: &mut sqlx::PgConnection) -> Result<Vec<Job>> {
    if !has_queue(&mut *db).await? {
        return Ok(Vec::new());
    }
    let query = sqlx::query_as(
        "select identifier as name, key, payload::text
         from graphile_worker._private_jobs j join graphile_worker._private_tasks t on t.id = j.task_id
         where key is not null and attempts < max_attempts order by j.id",
    );
    Ok(query.fetch_all(db).await?)
}
