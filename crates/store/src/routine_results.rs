//! Recording how a try of a routine's run went. Runs that end together are recorded together.

use chrono::{DateTime, Utc};
use openduet_core::text::{name_of, without_nul};
use uuid::Uuid;

use crate::audit::{self, AuditEvent};
use crate::batch::{self, Batched, Statement, column};
use crate::routine_runs::RoutineRun;
use crate::routines::drop_queued_runs;
use crate::{Result, Store};

const RUNS_KEPT: i64 = 1_000;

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

pub(crate) struct ResultWrite {
    run: RoutineRun,
    retry_at: Option<DateTime<Utc>>,
    was_not_tried: bool,
    is_capped: bool,
}

impl Store {
    /// Does nothing if this try has already been closed.
    pub async fn record_run(&self, run: &RoutineRun, sequel: &Sequel) -> Result<()> {
        let Sequel { retry_at, was_not_tried, is_capped, .. } = *sequel;
        let write = ResultWrite { run: run.clone(), retry_at, was_not_tried, is_capped };
        let Some((why, event)) = &sequel.switch_off else {
            return self.batchers.results.run(write).await.map(drop);
        };
        let mut tx = self.pool.begin().await?;
        if batch::alone(&mut tx, &write).await?.is_some() {
            let query = sqlx::query(
                "update routines set status = 'paused', next_at = null, switched_off = $2 where id = $1",
            );
            query.bind(run.routine_id).bind(without_nul(why)).execute(&mut *tx).await?;
            drop_queued_runs(&mut tx, run.routine_id).await?;
            audit::insert(&mut *tx, event).await?;
        }
        Ok(tx.commit().await?)
    }
}

impl Batched for ResultWrite {
    fn key(&self) -> Uuid {
        self.run.routine_id
    }

    /// A routine is locked before its runs, as a change to it does. Its next run may now start.
    /// `num_nulls` keeps the planner from reading every routine's ended runs.
    fn statement(batch: &[&Self]) -> Statement {
        let text = |text: &Option<String>| text.as_deref().map(|text| without_nul(text).into_owned());
        sqlx::query(
            "with result as materialized (
                 select given.*
                 from unnest($1::uuid[], $2::uuid[], $3::integer[], $4::text[], $5::text[], $6::boolean[],
                             $7::text[], $8::bigint[], $9::bigint[], $10::float8[], $11::text[],
                             $12::timestamptz[], $13::boolean[], $14::boolean[])
                     as given (routine, id, tries, status, report, untrusted, error, input_tokens,
                               output_tokens, cost, currency, retry_at, was_not_tried, is_capped),
                     lateral (select from routines where id = given.routine for no key update) locked
             ), recorded as (
                 update routine_runs run set
                     status = result.status, report = result.report, untrusted = result.untrusted,
                     error = result.error, input_tokens = result.input_tokens,
                     output_tokens = result.output_tokens, cost = result.cost, currency = result.currency,
                     tries = run.tries - was_not_tried::integer,
                     due_at = case result.status when 'waiting' then due_at else retry_at end,
                     event = case result.status when 'queued' then event end
                 from result
                 where run.id = result.id and run.tries = result.tries and run.status in ('running', 'waiting')
                 returning routine, run.status as outcome, slot, is_capped
             ), counted as (
                 update routines set failures_in_a_row =
                     case when is_capped then greatest(failures_in_a_row, 1)
                          when outcome = 'failed' then failures_in_a_row + 1 else 0 end
                 from recorded
                 where id = routine and (outcome = 'failed' or outcome = 'succeeded' and failures_in_a_row > 0)
             ), old as (
                 delete from routine_runs where id = any(array(
                     select past.id from recorded, lateral (
                         select id from routine_runs earlier where routine_id = routine and num_nulls(due_at) = 1 and (
                             earlier.slot < recorded.slot - interval '90 days'
                             or place <= (select place from routine_runs where routine_id = routine
                                          order by place desc offset $15 limit 1))
                         offset 0) past))
             )
             select routine, pg_notify('schedules', '')::text from recorded",
        )
        .bind(column(batch, |it| it.run.routine_id))
        .bind(column(batch, |it| it.run.id))
        .bind(column(batch, |it| it.run.tries))
        .bind(column(batch, |it| name_of(&it.run.status)))
        .bind(column(batch, |it| text(&it.run.report)))
        .bind(column(batch, |it| it.run.untrusted))
        .bind(column(batch, |it| text(&it.run.error)))
        .bind(column(batch, |it| it.run.cost.input_tokens))
        .bind(column(batch, |it| it.run.cost.output_tokens))
        .bind(column(batch, |it| it.run.cost.amount))
        .bind(column(batch, |it| it.run.cost.currency.as_deref()))
        .bind(column(batch, |it| it.retry_at))
        .bind(column(batch, |it| it.was_not_tried))
        .bind(column(batch, |it| it.is_capped))
        .bind(RUNS_KEPT)
    }
}
