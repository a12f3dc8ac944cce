//! Storing a run's step under its lease, with all that must commit beside it.

use chrono::{DateTime, Utc};
use openduet_core::{ApprovalStatus, Entry, Image, ThreadRef};
use sqlx::Row;
use sqlx::postgres::PgRow;
use uuid::Uuid;

use super::NewEntry;
use crate::approvals::{self, StoredCard};
use crate::audit::{AuditEvent, NewRow, insert_rows};
use crate::batch::{self, Batched, Statement, column};
use crate::leases::{LEASE_TIME, Lease};
use crate::settings::Revision;
use crate::spend::{self, ModelCall};
use crate::thread_files::{self, ThreadFile};
use crate::{Result, Store, StoreError, images, unless_silent};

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

pub(crate) struct AppendWrite {
    lease: Lease,
    untrusted: bool,
    release_after: Option<i64>,
    keep_from: i64,
    entries: Vec<NewEntry>,
    audit: Vec<NewRow>,
    spent: Vec<ModelCall>,
}

impl Store {
    pub async fn append(&self, lease: Lease, append: &Append<'_>) -> Result<Appended> {
        let write = AppendWrite::new(lease, append)?;
        let audit_rows = write.audit.len();
        let appended = if audit_rows == append.beside.len() {
            read(self.batchers.appends.run(write).await?)?
        } else {
            unless_silent(self.append_beside(&write, append.beside)).await?
        };
        if audit_rows > 0 {
            NewRow::written();
        }
        Ok(appended)
    }

    /// Cards, pictures and files have statements of their own, and so need a transaction.
    async fn append_beside(&self, write: &AppendWrite, beside: &[Beside]) -> Result<Appended> {
        let (mut tx, key) = (self.pool.begin().await?, write.lease.thread);
        let appended = read(batch::alone(&mut tx, write).await?)?;
        for other in beside {
            match other {
                Beside::Audit(_) => {}
                Beside::NewCard(new) => approvals::insert(&mut *tx, key, new).await?,
                Beside::ApprovalStatus(id, status) => approvals::set_status(&mut *tx, *id, *status).await?,
                Beside::Image(id, image) => images::insert(&mut *tx, key, *id, image).await?,
                Beside::File(thread, file) => thread_files::insert(&mut *tx, thread, file, true).await?,
            }
        }
        tx.commit().await?;
        Ok(appended)
    }
}

fn read(row: Option<PgRow>) -> Result<Appended> {
    let row = row.ok_or(StoreError::LeaseLost)?;
    Ok(Appended {
        last_seq: row.try_get("last_seq")?,
        released: row.try_get("released")?,
        untrusted: row.try_get("untrusted")?,
        revision: row.try_get("revision")?,
    })
}

impl AppendWrite {
    fn new(lease: Lease, append: &Append<'_>) -> Result<Self> {
        let Append { entries, at, untrusted, release_after, keep_from, beside, spent } = *append;
        let audit = beside.iter().filter_map(|other| match other {
            Beside::Audit(event) => Some(NewRow::new(lease.thread.0, event)),
            _ => None,
        });
        Ok(Self {
            lease,
            untrusted,
            release_after,
            keep_from,
            entries: NewEntry::all(lease.thread.0, at, entries.iter().map(|entry| (entry, None)))?,
            audit: audit.collect(),
            spent: spent.to_vec(),
        })
    }
}

impl Batched for AppendWrite {
    fn key(&self) -> Uuid {
        self.lease.thread.0
    }

    /// In the middle of a run the two indexed times move only now and then, so that most updates
    /// touch no index. `num_nulls` keeps the planner from searching all leased threads for a key.
    fn statement(batch: &[&Self]) -> Statement {
        let entries: Vec<&NewEntry> = batch.iter().flat_map(|write| &write.entries).collect();
        let audit: Vec<&NewRow> = batch.iter().flat_map(|write| &write.audit).collect();
        let (spenders, spent): (Vec<Uuid>, Vec<&ModelCall>) =
            batch.iter().flat_map(|write| write.spent.iter().map(move |call| (write.key(), call))).unzip();
        let statement = sqlx::query(concat!(
            "with thread as (
                 update threads t set
                     last_seq = last_seq + added,
                     untrusted = t.untrusted or step.untrusted,
                     keep_from = step.keep_from,
                     draft = null,
                     stop_at = case when last_seq = release_after then null else stop_at end,
                     updated_at = case when last_seq = release_after or updated_at < now() - interval '1 second'
                                       then now() else updated_at end,
                     lease_until = case when last_seq = release_after then null
                                        when lease_until < now() + $19::interval / 2 then now() + $19
                                        else lease_until end
                 from unnest($13::uuid[], $14::bigint[], $15::bigint[], $16::boolean[], $17::bigint[], $18::bigint[])
                     as step (key, fence, added, untrusted, keep_from, release_after)
                 where t.key = step.key and t.fence = step.fence and num_nulls(lease_until) = 0
                 returning t.key, last_seq, lease_until is null as released, t.untrusted
             ), stored as (
                 insert into entries (thread, seq, at, body)
                 select key, last_seq - followed_by, at, body
                 from thread join unnest($20::uuid[], $21::bigint[], $22::timestamptz[], $23::text[])
                     as entry (key, followed_by, at, body) using (key)
             ), spent as (
                 insert into model_calls
                 select call.* from json_populate_recordset(null::model_calls, $25::text::json) call
                 where id = any(array(select call from unnest($24::uuid[], $26::uuid[]) as spender (key, call)
                                      where key = any(array(select key from thread))))
                 on conflict do nothing
             ), recorded as (",
            insert_rows!("array(select key from thread)"),
            ") select *, (select n from revision) as revision from thread"
        ));
        NewRow::bind(statement, &audit)
            .bind(column(batch, |write| write.key()))
            .bind(column(batch, |write| write.lease.fence))
            .bind(column(batch, |write| write.entries.len() as i64))
            .bind(column(batch, |write| write.untrusted))
            .bind(column(batch, |write| write.keep_from))
            .bind(column(batch, |write| write.release_after))
            .bind(LEASE_TIME)
            .bind(column(&entries, |entry| entry.thread))
            .bind(column(&entries, |entry| entry.followed_by))
            .bind(column(&entries, |entry| entry.at))
            .bind(column(&entries, |entry| entry.body.as_str()))
            .bind(spenders)
            .bind(spend::rows(spent.iter().copied()))
            .bind(column(&spent, |call| call.id))
    }
}
