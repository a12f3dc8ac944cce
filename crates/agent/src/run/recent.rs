//! The logs of threads that ran here lately, so that the next turn reads only what is new.

use std::collections::VecDeque;

use openduet_core::{StoredEntry, ThreadKey};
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
    weight: usize,
    log: Vec<StoredEntry>,
}

impl RecentLogs {
    /// The entries numbered `first` to `last`, in one query.
    pub(super) async fn load(
        &self,
        store: &Store,
        thread: ThreadKey,
        first: i64,
        last: i64,
    ) -> Result<Vec<StoredEntry>, StoreError> {
        let mut log = self.take(thread);
        log.retain(|stored| (first..=last).contains(&stored.seq));
        if let Some(known) = log.pop().filter(|_| log.first().is_some_and(|oldest| oldest.seq == first)) {
            let newer = store.entries(thread, known.seq, last).await?;
            // A log only grows, but a thread may be deleted and begun again under the same id.
            if newer.first().is_some_and(|stored| stored.at.timestamp_micros() == known.at.timestamp_micros())
            {
                log.extend(newer);
                return Ok(log);
            }
        }
        store.entries(thread, first, last).await
    }

    pub(super) fn keep(&self, thread: ThreadKey, log: Vec<StoredEntry>) {
        if log.len() < MIN_ENTRIES {
            return;
        }
        let newest = Kept { thread, weight: log.iter().map(weight).sum(), log };
        let mut all = self.0.lock();
        all.retain(|kept| kept.thread != thread);
        all.push_back(newest);
        let mut total: usize = all.iter().map(|kept| kept.weight).sum();
        while total > MAX_TOTAL_WEIGHT {
            total -= all.pop_front().map_or(total, |oldest| oldest.weight);
        }
    }

    fn take(&self, thread: ThreadKey) -> Vec<StoredEntry> {
        let mut all = self.0.lock();
        let at = all.iter().rposition(|kept| kept.thread == thread);
        at.and_then(|at| all.remove(at)).map_or_else(Vec::new, |kept| kept.log)
    }
}
