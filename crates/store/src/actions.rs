//! The record that an action has started, which is what keeps it from starting twice.

use std::time::Duration;

use sqlx::Row;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use crate::approvals::StoredCard;
use crate::audit::{AuditEvent, NewRow, insert_rows};
use crate::batch::{Batched, Statement, column};
use crate::leases::{LEASE_TIME, Lease};
use crate::settings::Revision;
use crate::{Result, Store, StoreError, approvals};

const RETRY_AFTER: Duration = Duration::from_millis(250);

/// What is already known of a call.
pub struct ActionState {
    pub started: bool,
    pub card: Option<StoredCard>,
    pub revision: Revision,
}

/// An allowed action, with all that its decision rested on.
pub struct Start<'a> {
    pub id: Uuid,
    pub lease: Lease,
    pub revision: Revision,
    pub standing_grants: &'a [Uuid],
    pub audit: &'a AuditEvent,
}

pub enum Started {
    Yes,
    /// The policy, a grant or the standing grant has changed: decide again.
    Outdated(Revision),
}

pub(crate) struct StartWrite {
    id: Uuid,
    lease: Lease,
    revision: Revision,
    standing_grants: Vec<Uuid>,
    audit: NewRow,
}

impl Store {
    pub async fn action_state(&self, id: Uuid) -> Result<ActionState> {
        let row = sqlx::query(
            "select n, exists (select from actions where id = $1) as started, person_id, status, card, call
             from revision left join approvals on id = $1",
        )
        .bind(id)
        .fetch_one(&self.pool)
        .await?;
        let asked = row.try_get::<Option<&str>, _>("status")?.is_some();
        Ok(ActionState {
            started: row.try_get("started")?,
            card: asked.then(|| approvals::read_card(&row)).transpose()?,
            revision: row.try_get("n")?,
        })
    }

    /// In one commit: checks the lease, marks the action started, spends its approval if it has
    /// one, and writes the audit row. Starting an action again is a unique violation.
    ///
    /// It tries through a short outage, since only this caller can know that an action whose start
    /// committed unheard has not run.
    pub async fn start_action(&self, start: &Start<'_>) -> Result<Started> {
        let (deadline, mut may_have_committed) = (Instant::now() + LEASE_TIME, false);
        loop {
            match self.try_to_start(start).await {
                Err(error) if error.is_unique_violation() && may_have_committed => {
                    NewRow::written();
                    return Ok(Started::Yes);
                }
                Err(error) if error.is_outage() && Instant::now() < deadline => may_have_committed = true,
                outcome => return outcome,
            }
            sleep(RETRY_AFTER).await;
        }
    }

    async fn try_to_start(&self, start: &Start<'_>) -> Result<Started> {
        let Start { id, lease, revision, standing_grants, audit } = *start;
        let (standing_grants, audit) = (standing_grants.to_vec(), NewRow::new(id, audit));
        let row =
            self.batchers.starts.run(StartWrite { id, lease, revision, standing_grants, audit }).await?;
        let row = row.ok_or(StoreError::LeaseLost)?;
        if !row.try_get::<bool, _>("is_current")? {
            return Ok(Started::Outdated(row.try_get("revision")?));
        }
        NewRow::written();
        Ok(Started::Yes)
    }
}

impl Batched for StartWrite {
    fn key(&self) -> Uuid {
        self.id
    }

    fn statement(batch: &[&Self]) -> Statement {
        // Several may share a thread, whose row is the one that is locked.
        let mut batch = batch.to_vec();
        batch.sort_by_key(|write| write.lease.thread.0);
        let (lifted, grants): (Vec<Uuid>, Vec<Uuid>) = batch
            .iter()
            .flat_map(|write| write.standing_grants.iter().map(move |grant| (write.id, *grant)))
            .unzip();
        let statement = sqlx::query(concat!(
            "with held as (
                 select action.id, t.key, (select n from revision) as revision,
                     decided_at = (select n from revision) and action.id <> all(array(
                         select lifted from unnest($17::uuid[], $18::uuid[]) as used (lifted, id)
                         where not exists (select from standing_grants g where g.id = used.id))) as is_current
                 from unnest($13::uuid[], $14::uuid[], $15::bigint[], $16::bigint[])
                     as action (id, key, fence, decided_at)
                 join threads t on t.key = action.key and t.fence = action.fence and num_nulls(lease_until) = 0
                 for share of t
             ), started as (
                 insert into actions (id, thread) select id, key from held where is_current returning id
             ), spent as (
                 update approvals set status = 'consumed'
                 where id = any(array(select id from started)) and status = 'approved'
             ), recorded as (",
            insert_rows!("array(select id from started)"),
            ") select id, revision, is_current from held"
        ));
        NewRow::bind(statement, &column(&batch, |write| &write.audit))
            .bind(column(&batch, |write| write.id))
            .bind(column(&batch, |write| write.lease.thread.0))
            .bind(column(&batch, |write| write.lease.fence))
            .bind(column(&batch, |write| write.revision.0))
            .bind(lifted)
            .bind(grants)
    }
}
