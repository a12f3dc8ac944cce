//! Carrying out calls while a remote agent's reply is still being written.

use std::time::Duration;

use openduet_core::{Entry, StoredEntry};
use openduet_store::StoreError;
use tokio::sync::watch;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use super::Run;
use crate::plan::{Plan, Step};

/// For a callback that reached another replica.
const POLL_EVERY: Duration = Duration::from_millis(500);

pub(super) struct Listener {
    /// The thread's last entry when the reply began.
    after: i64,
    head: watch::Receiver<i64>,
    poll: Interval,
}

impl Run {
    pub(super) fn listen(&self) -> Listener {
        let mut poll = interval_at(Instant::now() + POLL_EVERY, POLL_EVERY);
        poll.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Listener { after: self.last_seq(), head: self.channel.head(), poll }
    }

    /// Returns once someone else has added to the thread.
    pub(super) async fn next_callback(&self, listener: &mut Listener) -> Result<(), StoreError> {
        let known = self.last_seq();
        loop {
            tokio::select! {
                _ = async { listener.head.wait_for(|head| *head > known).await.is_ok() } => return Ok(()),
                _ = listener.poll.tick() => {}
            }
            if self.stored_head().await? > known {
                return Ok(());
            }
        }
    }

    /// A card that is answered meanwhile waits for the reply, so that the agent is then run with its outcome.
    pub(super) async fn take_callbacks(&mut self, listener: &Listener) -> Result<(), StoreError> {
        self.catch_up(self.stored_head().await?).await?;
        loop {
            let since = &self.log[self.log.partition_point(|stored| stored.seq <= listener.after)..];
            let is_a_call = |it: &&StoredEntry| {
                matches!(it.entry, Entry::Direct { .. } | Entry::Asked { .. } | Entry::Result { .. })
            };
            let calls: Vec<StoredEntry> = since.iter().filter(is_a_call).cloned().collect();
            let Step::Act(call) = Plan::of(&calls).next() else { return Ok(()) };
            self.act(call).await?;
        }
    }

    pub(super) async fn stored_head(&self) -> Result<i64, StoreError> {
        Ok(self.agent.0.store.thread(self.claim.lease.thread).await?.ok_or(StoreError::LeaseLost)?.last_seq)
    }
}
