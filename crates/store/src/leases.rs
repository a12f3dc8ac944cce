//! Who holds a thread. A run writes only under a lease, which lapses when its server dies.

use std::time::Duration;

use chrono::{DateTime, Utc};
use openduet_core::{PersonId, ThreadKey, ThreadRef};
use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::postgres::PgRow;
use uuid::Uuid;

use crate::settings::Revision;
use crate::{Result, Store};

/// How long a dead server's runs wait before another takes them.
pub const LEASE_TIME: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lease {
    pub thread: ThreadKey,
    pub(crate) fence: i64,
}

/// A thread just taken, with what its run starts from.
#[derive(Clone, Debug)]
pub struct Claim {
    pub lease: Lease,
    pub thread: ThreadRef,
    pub bot_id: String,
    /// Tells it from a deleted thread that had the same id.
    pub begun_at: DateTime<Utc>,
    pub keep_from: i64,
    pub untrusted: bool,
    pub revision: Revision,
    pub stop_at: Option<i64>,
    /// What memory says of its person at the start of this thread.
    pub profile: Option<String>,
    /// What the last holder had streamed when it died.
    pub draft: Option<Draft>,
}

/// A reply that is still being written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub id: String,
    /// The log's last entry when the reply began.
    pub after: i64,
    pub text: String,
}

impl Store {
    /// Takes threads whose holder has died, other than those in `except`.
    pub async fn claim_abandoned(&self, except: &[ThreadKey], limit: u32) -> Result<Vec<Claim>> {
        let rows = sqlx::query(
            "update threads set fence = $1, lease_until = now() + $2
             where key = any(array(
                 select key from threads where lease_until < now() and key <> all($4)
                 limit $3 for no key update skip locked))
             returning *, (select n from revision) as revision,
                 (select text from memory_profiles p where p.id = profile_id) as profile",
        )
        .bind(new_fence())
        .bind(LEASE_TIME)
        .bind(i64::from(limit))
        .bind(except.iter().map(|thread| thread.0).collect::<Vec<_>>())
        .fetch_all(&self.pool)
        .await?;
        rows.iter().map(read_claim).collect()
    }

    /// Renews a replica's leases and saves their drafts, all in one commit. Returns those whose
    /// person has pressed Stop, each with the last entry at that moment. A row that is locked waits for the
    /// next round, so that it cannot cost the others their leases.
    pub async fn renew_leases(&self, held: &[(Lease, Option<Draft>)]) -> Result<Vec<(Lease, i64)>> {
        let drafts = held.iter().map(|(_, draft)| draft.as_ref().map(serde_json::to_string).transpose());
        let rows: Vec<(Uuid, i64, Option<i64>)> = sqlx::query_as(
            "update threads t set lease_until = now() + $4, draft = coalesce(held.draft, t.draft),
                 stop_at = case when t.person_id in (select id from people where deactivated_at is not null)
                                then t.last_seq else t.stop_at end
             from unnest($1::uuid[], $2::bigint[], $3::text[]) as held (key, fence, draft)
             where t.key = any(array(select key from threads where key = any($1) for no key update skip locked))
               and t.key = held.key and t.fence = held.fence and t.lease_until is not null
             returning t.key, t.fence, t.stop_at",
        )
        .bind(held.iter().map(|(lease, _)| lease.thread.0).collect::<Vec<_>>())
        .bind(held.iter().map(|(lease, _)| lease.fence).collect::<Vec<_>>())
        .bind(drafts.collect::<Result<Vec<_>, _>>()?)
        .bind(LEASE_TIME)
        .fetch_all(&self.pool)
        .await?;
        Ok(rows
            .into_iter()
            .filter_map(|(key, fence, stop_at)| Some((Lease { thread: key.into(), fence }, stop_at?)))
            .collect())
    }

    /// Gives up unfinished work, so that the next server need not wait for the lease to lapse.
    pub async fn abandon(&self, lease: Lease) -> Result<()> {
        sqlx::query(
            "update threads set lease_until = now(), fence = $3
             where key = $1 and fence = $2 and lease_until is not null",
        )
        .bind(lease.thread.0)
        .bind(lease.fence)
        .bind(new_fence())
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Asks whichever replica holds the thread to stop its run. An idle thread is left alone.
    pub async fn request_stop(&self, thread: ThreadKey) -> Result<Option<(Lease, i64)>> {
        let row: Option<(i64, i64)> = sqlx::query_as(
            "update threads set stop_at = last_seq where key = $1 and lease_until is not null returning fence, stop_at",
        )
        .bind(thread.0)
        .fetch_optional(&self.pool)
        .await?;
        Ok(row.map(|(fence, stop_at)| (Lease { thread, fence }, stop_at)))
    }
}

pub(crate) fn new_fence() -> i64 {
    rand::random()
}

/// Reads a row of `threads` with `revision` and `profile` columns beside it.
pub(crate) fn read_claim(row: &PgRow) -> Result<Claim> {
    Ok(Claim {
        lease: Lease { thread: ThreadKey(row.try_get("key")?), fence: row.try_get("fence")? },
        thread: ThreadRef::new(PersonId(row.try_get("person_id")?), row.try_get::<String, _>("id")?),
        bot_id: row.try_get("bot_id")?,
        begun_at: row.try_get("begun_at")?,
        keep_from: row.try_get("keep_from")?,
        untrusted: row.try_get("untrusted")?,
        revision: row.try_get("revision")?,
        stop_at: row.try_get("stop_at")?,
        profile: row.try_get("profile")?,
        draft: read_draft(row)?,
    })
}

pub(crate) fn read_draft(row: &PgRow) -> Result<Option<Draft>> {
    Ok(row.try_get::<Option<&str>, _>("draft")?.map(serde_json::from_str).transpose()?)
}
