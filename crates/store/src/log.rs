//! A thread's log. Anyone may submit work to it; only the run that holds its lease appends the rest.
//! A plain turn costs two statements: one stores the message and takes the lease, the other stores
//! the reply and gives the lease up.

use chrono::{DateTime, Utc};
use openduet_core::text::without_nul;
use openduet_core::{ApprovalStatus, Entry, Image, StoredEntry, ThreadKey, ThreadRef};
use sqlx::{PgExecutor, Row};
use uuid::Uuid;

use crate::approvals::{self, StoredCard};
use crate::audit::{self, AuditEvent};
use crate::leases::{self, Claim, LEASE_TIME, Lease};
use crate::settings::Revision;
use crate::spend::{self, ModelCall};
use crate::thread_files::{self, ThreadFile};
use crate::{Result, Store, StoreError, images};

/// Work for a thread's bot. The thread is started if it is new.
pub struct Submission<'a> {
    pub thread: &'a ThreadRef,
    pub bot_id: &'a str,
    pub channel_id: Option<&'a str>,
    /// Used if the thread has none yet.
    pub title: &'a str,
    pub at: DateTime<Utc>,
    /// Whether the entries carry on text from outside.
    pub untrusted: bool,
    /// Each with its `once` key, if any. A key that the thread already has is a unique violation.
    pub entries: &'a [(Entry, Option<String>)],
}

pub struct Submitted {
    pub last_seq: i64,
    /// Present when the thread was idle: the caller now holds it, and must run it.
    pub claim: Option<Claim>,
}

pub struct Append<'a> {
    pub entries: &'a [Entry],
    pub at: DateTime<Utc>,
    /// Whether the entries hold text from outside.
    pub untrusted: bool,
    /// Gives the lease up, unless someone has added an entry after this one.
    pub release_after: Option<i64>,
    pub keep_from: i64,
    /// Committed with the entries or not at all.
    pub beside: &'a [Beside],
    /// Stored by the same statement as the entries.
    pub spent: &'a [ModelCall],
}

pub enum Beside {
    Audit(Box<AuditEvent>),
    NewCard(Box<StoredCard>),
    ApprovalStatus(Uuid, ApprovalStatus),
    Image(Uuid, Image),
    File(ThreadRef, Box<ThreadFile>),
}

pub struct Appended {
    pub last_seq: i64,
    pub released: bool,
    pub untrusted: bool,
    pub revision: Revision,
}

impl Store {
    /// `None` when the thread belongs to another bot.
    pub async fn submit(&self, submission: &Submission<'_>) -> Result<Option<Submitted>> {
        submit(&self.pool, submission).await
    }

    pub async fn append(&self, lease: Lease, append: &Append<'_>) -> Result<Appended> {
        if append.beside.is_empty() {
            return append_entries(&self.pool, lease, append).await;
        }
        let mut tx = self.pool.begin().await?;
        let appended = append_entries(&mut *tx, lease, append).await?;
        for write in append.beside {
            match write {
                Beside::Audit(event) => audit::insert(&mut *tx, event).await?,
                Beside::NewCard(new) => approvals::insert(&mut *tx, lease.thread, new).await?,
                Beside::ApprovalStatus(id, status) => approvals::set_status(&mut *tx, *id, *status).await?,
                Beside::Image(id, image) => images::insert(&mut *tx, lease.thread, *id, image).await?,
                Beside::File(thread, file) => thread_files::insert(&mut *tx, thread, file, true).await?,
            }
        }
        tx.commit().await?;
        Ok(appended)
    }

    /// The entries numbered `first` to `last`, oldest first.
    pub async fn entries(&self, thread: ThreadKey, first: i64, last: i64) -> Result<Vec<StoredEntry>> {
        let rows = sqlx::query(
            "select seq, at, body from entries where thread = $1 and seq between $2 and $3 order by seq",
        )
        .bind(thread.0)
        .bind(first)
        .bind(last)
        .fetch_all(&self.pool)
        .await?;
        rows.iter()
            .map(|row| {
                let entry = serde_json::from_str(row.try_get("body")?)?;
                Ok(StoredEntry { seq: row.try_get("seq")?, at: row.try_get("at")?, entry })
            })
            .collect()
    }

    /// Which of these `once` keys the thread already has, and at which entry.
    pub async fn already_submitted(&self, thread: ThreadKey, keys: &[&str]) -> Result<Vec<(String, i64)>> {
        let query = sqlx::query_as("select once, seq from entries where thread = $1 and once = any($2)");
        Ok(query.bind(thread.0).bind(keys).fetch_all(&self.pool).await?)
    }
}

pub(crate) async fn submit(
    db: impl PgExecutor<'_>,
    submission: &Submission<'_>,
) -> Result<Option<Submitted>> {
    let Submission { thread, bot_id, channel_id, title, at, untrusted, entries } = submission;
    let fence = leases::new_fence();
    let row = sqlx::query(
        "with thread as (
             insert into threads as t (key, person_id, id, bot_id, channel_id, title, last_seq, fence, lease_until,
                                       untrusted)
             values ($1, $2, $3, $4, $5, $6, cardinality($9::text[]), $7, now() + $8, $12)
             on conflict (key) do update set
                 last_seq = t.last_seq + excluded.last_seq,
                 title = coalesce(nullif(t.title, ''), excluded.title),
                 updated_at = now(),
                 untrusted = t.untrusted or excluded.untrusted,
                 fence = case when t.lease_until is null then excluded.fence else t.fence end,
                 lease_until = coalesce(t.lease_until, excluded.lease_until)
             where t.bot_id = excluded.bot_id
             returning *
         ), stored as (
             insert into entries (thread, seq, at, once, body)
             select $1, last_seq - cardinality($9) + place, $11, once, body
             from thread, unnest($9, $10::text[]) with ordinality as new (body, once, place)
         )
         select *, (select n from revision) as revision,
             (select text from memory_profiles p where p.id = profile_id) as profile
         from thread",
    )
    .bind(thread.key().0)
    .bind(thread.owner.0)
    .bind(&thread.id)
    .bind(bot_id)
    .bind(channel_id)
    .bind(without_nul(title))
    .bind(fence)
    .bind(LEASE_TIME)
    .bind(bodies(entries.iter().map(|(entry, _)| entry))?)
    .bind(entries.iter().map(|(_, once)| once.as_deref()).collect::<Vec<_>>())
    .bind(at)
    .bind(untrusted)
    .fetch_optional(db)
    .await?;
    let Some(row) = row else { return Ok(None) };
    let claim = Some(leases::read_claim(&row)?).filter(|claim| claim.lease.fence == fence);
    Ok(Some(Submitted { last_seq: row.try_get("last_seq")?, claim }))
}

async fn append_entries(db: impl PgExecutor<'_>, lease: Lease, append: &Append<'_>) -> Result<Appended> {
    let row: Option<(i64, bool, bool, Revision)> = sqlx::query_as(
        "with thread as (
             update threads set
                 last_seq = last_seq + cardinality($3::text[]),
                 updated_at = now(),
                 untrusted = untrusted or $5,
                 keep_from = $6,
                 draft = null,
                 stop_at = case when last_seq = $7 then null else stop_at end,
                 lease_until = case when last_seq = $7 then null else now() + $8 end
             where key = $1 and fence = $2 and lease_until is not null
             returning last_seq, lease_until is null as released, untrusted
         ), stored as (
             insert into entries (thread, seq, at, body)
             select $1, last_seq - cardinality($3) + place, $4, body
             from thread, unnest($3) with ordinality as new (body, place)
         ), spent as (
             insert into model_calls select * from json_populate_recordset(null::model_calls, $9::text::json)
             on conflict do nothing
         )
         select last_seq, released, untrusted, (select n from revision) from thread",
    )
    .bind(lease.thread.0)
    .bind(lease.fence)
    .bind(bodies(append.entries.iter())?)
    .bind(append.at)
    .bind(append.untrusted)
    .bind(append.keep_from)
    .bind(append.release_after)
    .bind(LEASE_TIME)
    .bind(spend::rows(append.spent))
    .fetch_optional(db)
    .await?;
    let (last_seq, released, untrusted, revision) = row.ok_or(StoreError::LeaseLost)?;
    Ok(Appended { last_seq, released, untrusted, revision })
}

fn bodies<'a>(entries: impl Iterator<Item = &'a Entry>) -> Result<Vec<String>> {
    Ok(entries.map(serde_json::to_string).collect::<Result<_, _>>()?)
}
