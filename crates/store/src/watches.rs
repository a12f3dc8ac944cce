//! How far each account has been read, and the lease that lets one sync run at a time.

use std::time::Duration;

use chrono::{DateTime, Utc};
use openduet_core::text::{name_of, without_nul};
use openduet_core::{BriefEvent, PersonId};
use serde::{Deserialize, Serialize};
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};
use uuid::Uuid;

use crate::accounts::Provider;
use crate::batch::{Batched, Statement, column};
use crate::jobs::{self, DUE_BATCH, Job};
use crate::settings::Revision;
use crate::{Result, Store};

pub const SYNC_LEASE_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Debug)]
pub struct Watch {
    pub account: Uuid,
    pub watched_from: DateTime<Utc>,
    pub cursor: Option<String>,
    pub pulled_at: Option<DateTime<Utc>>,
    pub synced_at: Option<DateTime<Utc>>,
    /// Whether a setting has changed, or the account was connected again, since the last sync.
    pub settings_changed: bool,
    pub mail_error: Option<String>,
    pub calendar_error: Option<String>,
    pub events: Vec<BriefEvent>,
    pub events_from: Option<DateTime<Utc>>,
    pub calendar_cursor: Option<String>,
    pub follow_ups_at: Option<DateTime<Utc>>,
    /// Whether the person's mail rules have changed since stored mail was last held against them.
    pub rules_changed: bool,
    rules_revision: i64,
}

/// What an account's stored mail holds as a sync begins.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Backlog {
    /// When the oldest received mail that still needs the person arrived.
    pub oldest_open: Option<DateTime<Utc>>,
    pub has_unsorted: bool,
}

/// An event with a time, during which the person is busy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Meeting {
    pub start: DateTime<Utc>,
    pub end: DateTime<Utc>,
    pub title: String,
    pub location: Option<String>,
}

/// A calendar as it stood at `cursor`.
pub struct Agenda {
    pub cursor: String,
    pub day_start: DateTime<Utc>,
    pub events: Vec<BriefEvent>,
    pub meetings: Vec<Meeting>,
}

#[derive(Clone, Copy, Debug)]
pub struct SyncLease {
    account: Uuid,
    token: Uuid,
    pub revision: Revision,
}

pub enum SyncClaim {
    Taken(SyncLease, Box<Watch>, Backlog),
    Busy,
    Disconnected,
}

/// Cursors that passed no change. Losing one loses nothing, so they are stored as the sync ends.
#[derive(Default)]
pub struct QuietCursors {
    /// With the time of the pull.
    pub mail: Option<(String, DateTime<Utc>)>,
    pub calendar: Option<String>,
}

pub(crate) struct ClaimWrite {
    account: Uuid,
    token: Uuid,
}

pub(crate) struct EndWrite {
    lease: SyncLease,
    started_at: DateTime<Utc>,
    mail_error: Option<String>,
    cursors: QuietCursors,
}

impl Store {
    pub async fn watches(&self, person: PersonId) -> Result<Vec<Watch>> {
        let query = sqlx::query(
            "select w.*, r.of_settings
             from watches w join accounts a on a.id = w.account_id, revision r where a.person_id = $1",
        );
        query.bind(person.0).fetch_all(&self.pool).await?.iter().map(read_watch).collect()
    }

    /// Queues a job for each account that is due, and makes it due again at `next`.
    pub async fn queue_due_syncs(
        &self,
        now: DateTime<Utc>,
        next: DateTime<Utc>,
        job: impl Fn(Uuid) -> Job,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let due: Vec<Uuid> = sqlx::query_scalar(
            "update watches set next_at = $2 where account_id = any(array(
                 select account_id from watches where next_at is null or next_at <= $1
                 limit $3 for update skip locked))
             returning account_id",
        )
        .bind(now)
        .bind(next)
        .bind(DUE_BATCH)
        .fetch_all(&mut *tx)
        .await?;
        let jobs: Vec<Job> = due.into_iter().map(job).collect();
        jobs::enqueue(&mut *tx, &jobs).await?;
        Ok(tx.commit().await?)
    }

    /// Makes due those whose provider tells a waiting client of new mail.
    pub async fn sync_pushing_accounts_now(&self) -> Result<()> {
        let providers: Vec<String> =
            Provider::ALL.iter().filter(|it| it.pushes_mail()).map(name_of).collect();
        let query = sqlx::query(
            "update watches w set next_at = null from accounts a where a.id = w.account_id and a.provider = any($1)",
        );
        query.bind(providers).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn claim_sync(&self, account: Uuid) -> Result<SyncClaim> {
        let token = Uuid::new_v4();
        let row = self.batchers.sync_claims.run(ClaimWrite { account, token }).await?;
        let Some(row) = row else { return Ok(SyncClaim::Disconnected) };
        if row.try_get::<Option<Uuid>, _>("lease")?.is_none() {
            return Ok(SyncClaim::Busy);
        }
        let lease = SyncLease { account, token, revision: row.try_get("n")? };
        Ok(SyncClaim::Taken(lease, Box::new(read_watch(&row)?), Backlog::from_row(&row)?))
    }

    /// False once the lease is someone else's, or the account is gone.
    pub async fn renew_sync(&self, lease: SyncLease) -> Result<bool> {
        let query =
            sqlx::query("update watches set lease_until = now() + $3 where account_id = $1 and lease = $2");
        let renewed =
            query.bind(lease.account).bind(lease.token).bind(SYNC_LEASE_TIME).execute(&self.pool).await?;
        Ok(renewed.rows_affected() == 1)
    }

    pub async fn finish_sync(
        &self,
        lease: SyncLease,
        started_at: DateTime<Utc>,
        mail_error: Option<&str>,
        cursors: QuietCursors,
    ) -> Result<()> {
        let mail_error = mail_error.map(|why| without_nul(why).into_owned());
        self.batchers.sync_ends.run(EndWrite { lease, started_at, mail_error, cursors }).await.map(drop)
    }

    pub async fn mark_rules_applied(&self, watch: &Watch) -> Result<()> {
        let query = sqlx::query("update watches set rules_applied = $2 where account_id = $1");
        query.bind(watch.account).bind(watch.rules_revision).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn save_agenda(&self, account: Uuid, agenda: &Agenda) -> Result<()> {
        sqlx::query(
            "update watches set events = $2, events_from = $3, meetings = $4, calendar_cursor = $5,
                 calendar_error = null
             where account_id = $1",
        )
        .bind(account)
        .bind(serde_json::to_string(&agenda.events)?)
        .bind(agenda.day_start)
        .bind(serde_json::to_string(&agenda.meetings)?)
        .bind(&agenda.cursor)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    pub async fn save_calendar_error(&self, account: Uuid, why: &str) -> Result<()> {
        let query = sqlx::query("update watches set calendar_error = $2 where account_id = $1");
        query.bind(account).bind(without_nul(why)).execute(&self.pool).await?;
        Ok(())
    }
}

impl Batched for ClaimWrite {
    const KEEPS_CONNECTION: bool = false;

    fn key(&self) -> Uuid {
        self.account
    }

    fn statement(batch: &[&Self]) -> Statement {
        sqlx::query(
            "with taken as (
                 update watches w set lease = token, lease_until = now() + $3
                 from unnest($1::uuid[], $2::uuid[]) as claim (account, token)
                 where account_id = account and (lease_until is null or lease_until < now()) returning w.*
             )
             select a.id, taken.*, r.n, r.of_settings,
                 (select min(arrived_at) from (select arrived_at from mail
                  where account_id = a.id and is_open and not is_sent offset 0) open) as oldest_open,
                 exists (select from mail where account_id = a.id and decided_by = 'unsorted' and not handled offset 0)
                     as has_unsorted
             from accounts a left join taken on account_id = a.id, revision r where a.id = any($1)",
        )
        .bind(column(batch, |write| write.account))
        .bind(column(batch, |write| write.token))
        .bind(SYNC_LEASE_TIME)
    }
}

impl Batched for EndWrite {
    const KEEPS_CONNECTION: bool = false;

    fn key(&self) -> Uuid {
        self.lease.account
    }

    fn statement(batch: &[&Self]) -> Statement {
        sqlx::query(
            "update watches w set lease = null, lease_until = null, synced_at = started_at, revision = ended.revision,
                 mail_error = ended.mail_error, cursor = coalesce(ended.cursor, w.cursor),
                 pulled_at = coalesce(ended.pulled_at, w.pulled_at),
                 calendar_cursor = coalesce(ended.calendar_cursor, w.calendar_cursor)
             from unnest($1::uuid[], $2::uuid[], $3::timestamptz[], $4::bigint[], $5::text[], $6::text[],
                         $7::timestamptz[], $8::text[])
                 as ended (account, token, started_at, revision, mail_error, cursor, pulled_at, calendar_cursor)
             where account_id = account and lease = token",
        )
        .bind(column(batch, |write| write.lease.account))
        .bind(column(batch, |write| write.lease.token))
        .bind(column(batch, |write| write.started_at))
        .bind(column(batch, |write| write.lease.revision.0))
        .bind(column(batch, |write| write.mail_error.as_deref()))
        .bind(column(batch, |write| write.cursors.mail.as_ref().map(|(cursor, _)| cursor.as_str())))
        .bind(column(batch, |write| write.cursors.mail.as_ref().map(|(_, at)| *at)))
        .bind(column(batch, |write| write.cursors.calendar.as_deref()))
    }
}

fn read_watch(row: &PgRow) -> Result<Watch> {
    Ok(Watch {
        account: row.try_get("account_id")?,
        watched_from: row.try_get("watched_from")?,
        cursor: row.try_get("cursor")?,
        pulled_at: row.try_get("pulled_at")?,
        synced_at: row.try_get("synced_at")?,
        settings_changed: row.try_get::<Revision, _>("revision")? < row.try_get("of_settings")?,
        mail_error: row.try_get("mail_error")?,
        calendar_error: row.try_get("calendar_error")?,
        events: serde_json::from_str(row.try_get("events")?)?,
        events_from: row.try_get("events_from")?,
        calendar_cursor: row.try_get("calendar_cursor")?,
        follow_ups_at: row.try_get("follow_ups_at")?,
        rules_changed: row.try_get::<i64, _>("rules_applied")? < row.try_get("rules_revision")?,
        rules_revision: row.try_get("rules_revision")?,
    })
}
