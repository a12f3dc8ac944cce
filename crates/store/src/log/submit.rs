//! Storing work for a thread's bot, and taking the thread if it is idle.

use chrono::{DateTime, Utc};
use openduet_core::text::without_nul;
use openduet_core::{Entry, ThreadRef};
use sqlx::postgres::PgRow;
use sqlx::{PgConnection, Row};
use uuid::Uuid;

use super::NewEntry;
use crate::batch::{self, Batched, Statement, column};
use crate::leases::{self, Claim, LEASE_TIME};
use crate::{Result, Store};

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

pub(crate) struct SubmitWrite {
    key: Uuid,
    thread: ThreadRef,
    bot_id: String,
    channel_id: Option<String>,
    title: String,
    untrusted: bool,
    fence: i64,
    entries: Vec<NewEntry>,
}

impl Store {
    /// `None` when the thread belongs to another bot.
    pub async fn submit(&self, submission: &Submission<'_>) -> Result<Option<Submitted>> {
        let fence = leases::new_fence();
        read(self.batchers.submits.run(SubmitWrite::new(submission, fence)?).await?, fence)
    }
}

/// As part of a transaction.
pub(crate) async fn submit(db: &mut PgConnection, submission: &Submission<'_>) -> Result<Option<Submitted>> {
    let fence = leases::new_fence();
    read(batch::alone(db, &SubmitWrite::new(submission, fence)?).await?, fence)
}

fn read(row: Option<PgRow>, fence: i64) -> Result<Option<Submitted>> {
    let Some(row) = row else { return Ok(None) };
    let claim = Some(leases::read_claim(&row)?).filter(|claim| claim.lease.fence == fence);
    Ok(Some(Submitted { last_seq: row.try_get("last_seq")?, claim }))
}

impl SubmitWrite {
    fn new(submission: &Submission<'_>, fence: i64) -> Result<Self> {
        let Submission { thread, bot_id, channel_id, title, at, untrusted, entries } = *submission;
        let key = thread.key().0;
        Ok(Self {
            key,
            thread: thread.clone(),
            bot_id: bot_id.to_owned(),
            channel_id: channel_id.map(str::to_owned),
            title: without_nul(title).into_owned(),
            untrusted,
            fence,
            entries: NewEntry::all(key, at, entries.iter().map(|(entry, once)| (entry, once.clone())))?,
        })
    }
}

impl Batched for SubmitWrite {
    fn key(&self) -> Uuid {
        self.key
    }

    /// The main thread never ends, so a thread takes its person's newest profile after an idle
    /// hour, when no provider still has its prompt cached.
    fn statement(batch: &[&Self]) -> Statement {
        let entries: Vec<&NewEntry> = batch.iter().flat_map(|write| &write.entries).collect();
        sqlx::query(
            "with thread as (
                 insert into threads as t (key, person_id, id, bot_id, channel_id, title, last_seq, fence,
                                           untrusted, lease_until, profile_id)
                 select work.*, now() + $10,
                        (select max(p.id) from memory_profiles p where p.person_id = work.person_id)
                 from unnest($1::uuid[], $2::uuid[], $3::text[], $4::text[], $5::text[], $6::text[],
                             $7::bigint[], $8::bigint[], $9::boolean[]) as work (key, person_id)
                 on conflict (key) do update set
                     last_seq = t.last_seq + excluded.last_seq,
                     title = coalesce(nullif(t.title, ''), excluded.title),
                     updated_at = now(),
                     untrusted = t.untrusted or excluded.untrusted,
                     fence = case when t.lease_until is null then excluded.fence else t.fence end,
                     lease_until = coalesce(t.lease_until, excluded.lease_until),
                     profile_id = case when t.lease_until is null and t.updated_at < now() - interval '1 hour'
                                       then excluded.profile_id else t.profile_id end
                 where t.bot_id = excluded.bot_id
                 returning *
             ), stored as (
                 insert into entries (thread, seq, at, once, body)
                 select key, last_seq - followed_by, at, once, body
                 from thread join unnest($11::uuid[], $12::bigint[], $13::timestamptz[], $14::text[], $15::text[])
                     as entry (key, followed_by, at, once, body) using (key)
             )
             select *, (select n from revision) as revision,
                 (select text from memory_profiles p where p.id = profile_id) as profile
             from thread",
        )
        .bind(column(batch, |write| write.key))
        .bind(column(batch, |write| write.thread.owner.0))
        .bind(column(batch, |write| write.thread.id.as_str()))
        .bind(column(batch, |write| write.bot_id.as_str()))
        .bind(column(batch, |write| write.channel_id.as_deref()))
        .bind(column(batch, |write| write.title.as_str()))
        .bind(column(batch, |write| write.entries.len() as i64))
        .bind(column(batch, |write| write.fence))
        .bind(column(batch, |write| write.untrusted))
        .bind(LEASE_TIME)
        .bind(column(&entries, |entry| entry.thread))
        .bind(column(&entries, |entry| entry.followed_by))
        .bind(column(&entries, |entry| entry.at))
        .bind(column(&entries, |entry| entry.once.as_deref()))
        .bind(column(&entries, |entry| entry.body.as_str()))
    }
}
