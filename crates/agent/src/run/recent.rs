//! The logs of threads that ran here lately, so that the next turn reads only what is new.

use std::collections::VecDeque;

use chrono::{DateTime, Utc};
use openduet_core::{StoredEntry, ThreadKey};
use openduet_store::leases::Claim;
use openduet_store::{Store, StoreError};
use parking_lot::Mutex;

use super::commit::weight;

/// A shorter log is as quick to read again.
const MIN_ENTRIES: usize = 30;
const MAX_TOTAL_WEIGHT: usize = 16 << 20;

/// Oldest first.
#[derive(Default)]
pub(crate) struct RecentLogs(Mutex<VecDeque<Kept>>);

struct Kept {
    thread: ThreadKey,
    begun_at: DateTime<Utc>,
    weight: usize,
    log: Vec<StoredEntry>,
}

impl RecentLogs {
    /// The claimed thread's window up to `last`, in at most one query.
    pub(super) async fn load(
        &self,
        store: &Store,
        claim: &Claim,
        last: i64,
    ) -> Result<Vec<StoredEntry>, StoreError> {
        let (first, mut log) = (claim.keep_from, self.take(claim));
        log.retain(|stored| (first..=last).contains(&stored.seq));
        if log.first().is_some_and(|oldest| oldest.seq != first) {
            log.clear();
        }
        let unread = log.last().map_or(first, |known| known.seq + 1);
        if unread <= last {
            log.extend(store.entries(claim.lease.thread, unread, last).await?);
        }
        Ok(log)
    }

    pub(super) fn keep(&self, claim: &Claim, log: Vec<StoredEntry>) {
        if log.len() < MIN_ENTRIES {
            return;
        }
        let (thread, begun_at) = (claim.lease.thread, claim.begun_at);
        let newest = Kept { thread, begun_at, weight: log.iter().map(weight).sum(), log };
        let mut all = self.0.lock();
        all.retain(|kept| kept.thread != thread);
        all.push_back(newest);
        let mut total: usize = all.iter().map(|kept| kept.weight).sum();
        while total > MAX_TOTAL_WEIGHT {
            total -= all.pop_front().map_or(total, |oldest| oldest.weight);
        }
    }

    fn take(&self, claim: &Claim) -> Vec<StoredEntry> {
        let mut all = self.0.lock();
        let at = all.iter().rposition(|kept| kept.thread == claim.lease.thread);
        let kept = at.and_then(|at| all.remove(at)).filter(|kept| kept.begun_at == claim.begun_at);
        kept.map_or_else(Vec::new, |kept| kept.log)
    }
}
