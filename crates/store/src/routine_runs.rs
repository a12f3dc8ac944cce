//! How each run of a routine went.

use chrono::{DateTime, Utc};
use openduet_core::WakeSource;
use openduet_core::text::{from_name, name_of, without_nul};
use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::postgres::PgRow;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::audit::{self, AuditEvent};
use crate::routines::drop_queued_runs;
use crate::{Result, Store};

const RUNS_KEPT: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoutineRunStatus {
    /// For its turn, or for its next try.
    Queued,
    Running,
    /// It raised a card, and goes on when that is answered.
    Waiting,
    Succeeded,
    Stopped,
    Failed,
    /// It could not start until too long after its slot.
    Missed,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoutineRun {
    pub id: Uuid,
    #[serde(skip)]
    pub routine_id: Uuid,
    /// Orders a routine's runs.
    #[serde(skip)]
    pub place: i64,
    /// Its own thread, once it has started.
    pub thread_id: String,
    pub cause: WakeSource,
    /// The event that woke it, in its sender's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// When it was due, or its event came.
    pub slot: DateTime<Utc>,
    pub status: RoutineRunStatus,
    pub tries: i32,
    /// A server stopped during it, and another carried on.
    pub interrupted: bool,
    /// Absent where it had nothing to say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<String>,
    /// Whether its thread had read text that someone else wrote.
    #[serde(skip)]
    pub untrusted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    pub cost: RunCost,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RunCost {
    pub input_tokens: i64,
    pub output_tokens: i64,
    /// With `currency`, where every model that it used has a price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub currency: Option<String>,
}

/// A run that has a worker's attention, at a moment when nothing holds its thread.
pub struct OpenRun {
    pub run: RoutineRun,
    pub event: Option<String>,
    /// Its thread's last entry; 0 before there is one.
    pub last_seq: i64,
}

/// What follows from a run's end, beside its own record.
#[derive(Default)]
pub struct Sequel {
    /// For a run that is `Queued` again.
    pub retry_at: Option<DateTime<Utc>>,
    /// It was put back before it began, and has used up no try.
    pub was_not_tried: bool,
    /// It failed on a spending cap, which brings its routine no nearer to being switched off.
    pub is_capped: bool,
    /// Why its routine is to be switched off.
    pub switch_off: Option<(String, AuditEvent)>,
}

/// The triggers on `threads`, and the list of threads, know this prefix.
pub(crate) fn thread_id(run: Uuid) -> String {
    format!("run:{run}")
}

impl RoutineRun {
    pub(crate) fn read(row: &PgRow) -> Result<Self> {
        let id = row.try_get("id")?;
        Ok(Self {
            id,
            routine_id: row.try_get("routine_id")?,
            place: row.try_get("place")?,
            thread_id: thread_id(id),
            cause: from_name(row.try_get("cause")?)?,
            label: row.try_get("label")?,
            slot: row.try_get("slot")?,
            status: from_name(row.try_get("status")?)?,
            tries: row.try_get("tries")?,
            interrupted: row.try_get("interrupted")?,
            report: row.try_get("report")?,
            untrusted: row.try_get("untrusted")?,
            error: row.try_get("error")?,
            cost: RunCost {
                input_tokens: row.try_get("input_tokens")?,
                output_tokens: row.try_get("output_tokens")?,
                amount: row.try_get("cost")?,
                currency: row.try_get("currency")?,
            },
        })
    }
}

impl Store {
    /// Newest first, starting below the place `before`.
    pub async fn routine_runs(
        &self,
        routine: Uuid,
        before: Option<i64>,
        limit: u32,
    ) -> Result<Vec<RoutineRun>> {
        let query = sqlx::query(
            "select * from routine_runs where routine_id = $1 and place < $2 order by place desc limit $3",
        );
        let query = query.bind(routine).bind(before.unwrap_or(i64::MAX)).bind(i64::from(limit));
        query.fetch_all(&self.pool).await?.iter().map(RoutineRun::read).collect()
    }

    /// The latest run that had something to say.
    pub async fn last_report(&self, routine: Uuid) -> Result<Option<RoutineRun>> {
        let query = sqlx::query(
            "select * from routine_runs where routine_id = $1 and report is not null order by place desc limit 1",
        );
        query.bind(routine).fetch_optional(&self.pool).await?.as_ref().map(RoutineRun::read).transpose()
    }

    /// How many of its scheduled runs wait on a card.
    pub async fn slots_waiting(&self, routine: Uuid) -> Result<i64> {
        let query = sqlx::query_scalar(
            "select count(*) from routine_runs where routine_id = $1 and status = 'waiting' and cause = 'schedule'",
        );
        Ok(query.bind(routine).fetch_one(&self.pool).await?)
    }

    pub async fn open_run(&self, id: Uuid) -> Result<Option<OpenRun>> {
        let query = sqlx::query(
            "select run.*, coalesce(t.last_seq, 0) as last_seq, coalesce(t.untrusted, false) as thread_untrusted
             from routine_runs run left join threads t on t.key = run.thread
             where run.id = $1 and status in ('running', 'waiting') and t.lease_until is null",
        );
        let Some(row) = query.bind(id).fetch_optional(&self.pool).await? else { return Ok(None) };
        let run = RoutineRun { untrusted: row.try_get("thread_untrusted")?, ..RoutineRun::read(&row)? };
        Ok(Some(OpenRun { run, event: row.try_get("event")?, last_seq: row.try_get("last_seq")? }))
    }

    /// Does nothing if this try has already been closed.
    pub async fn record_run(&self, run: &RoutineRun, sequel: &Sequel) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        // The routine is locked before its runs, as a change to it does.
        sqlx::query(
            "update routines set failures_in_a_row =
                 case when $3 then greatest(failures_in_a_row, ($2 = 'failed')::integer)
                      when $2 = 'failed' then failures_in_a_row + 1
                      when $2 = 'succeeded' then 0 else failures_in_a_row end
             where id = $1",
        )
        .bind(run.routine_id)
        .bind(name_of(&run.status))
        .bind(sequel.is_capped)
        .execute(&mut *tx)
        .await?;
        let recorded = sqlx::query(
            "update routine_runs set status = $3, report = $4, untrusted = $5, error = $6, input_tokens = $7,
                 output_tokens = $8, cost = $9, currency = $10, tries = tries - $12,
                 due_at = case $3 when 'waiting' then due_at else $11 end,
                 event = case $3 when 'queued' then event end
             where id = $1 and tries = $2 and status in ('running', 'waiting')",
        )
        .bind(run.id)
        .bind(run.tries)
        .bind(name_of(&run.status))
        .bind(run.report.as_deref().map(without_nul))
        .bind(run.untrusted)
        .bind(run.error.as_deref().map(without_nul))
        .bind(run.cost.input_tokens)
        .bind(run.cost.output_tokens)
        .bind(run.cost.amount)
        .bind(&run.cost.currency)
        .bind(sequel.retry_at)
        .bind(i32::from(sequel.was_not_tried))
        .execute(&mut *tx)
        .await?;
        if recorded.rows_affected() == 0 {
            return Ok(());
        }
        if let Some((why, event)) = &sequel.switch_off {
            let query = sqlx::query(
                "update routines set status = 'paused', next_at = null, switched_off = $2 where id = $1",
            );
            query.bind(run.routine_id).bind(without_nul(why)).execute(&mut *tx).await?;
            drop_queued_runs(&mut tx, run.routine_id).await?;
            audit::insert(&mut *tx, event).await?;
        }
        sqlx::query(
            "with old as (
                 delete from routine_runs where routine_id = $1 and due_at is null and (
                     slot < $2 - interval '90 days'
                     or place <= (select place from routine_runs where routine_id = $1
                                  order by place desc offset $3 limit 1))
             )
             select pg_notify('schedules', '') from routine_runs where routine_id = $1 and status = 'queued' limit 1",
        )
        .bind(run.routine_id)
        .bind(run.slot)
        .bind(RUNS_KEPT)
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }
}
