//! Keeping an account's stored mail and calendar up to date, one sync at a time over all replicas.

mod calendar;
mod follow_ups;
mod listen;
mod mail;
mod mentions;
mod notices;
mod reapply;

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use openduet_agent::Models;
use openduet_connectors::{Account, ConnectorError, Connectors};
use openduet_core::{Clock, Initiator, Person};
use openduet_gateway::{Caller, Gateway, ToolError};
use openduet_store::settings::Revision;
use openduet_store::watches::{Backlog, QuietCursors, SYNC_LEASE_TIME, SyncClaim, SyncLease, Watch};
use openduet_store::{Store, StoreError};
use parking_lot::Mutex;
use tokio::time::Instant;

pub(crate) use calendar::today;
pub(crate) use listen::Listeners;
pub(crate) use mentions::mention_row;

pub(crate) const SYNC_INTERVAL: TimeDelta = TimeDelta::minutes(2);
/// Reached only when no worker is running.
const STALE_AFTER: TimeDelta = TimeDelta::minutes(5);
/// A sync that is under way may have started before whatever called for this one.
const UNATTENDED_PATIENCE: Duration = Duration::from_secs(5);
/// The sync that is waited for may be on another replica.
const LEASE_POLL: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(crate) struct Watcher {
    pub store: Store,
    pub gateway: Gateway,
    pub connectors: Connectors,
    pub models: Models,
    pub clock: Clock,
    pub main_bot_id: String,
}

/// One pass over one account.
struct Pass<'a> {
    watcher: &'a Watcher,
    caller: &'a Caller,
    account: &'a Account,
    watch: &'a Watch,
    backlog: Backlog,
    revision: Revision,
    cursors: Mutex<QuietCursors>,
}

/// Each text is shown in the brief.
#[derive(Debug, thiserror::Error)]
enum PassError {
    #[error(transparent)]
    Refused(#[from] ToolError),
    #[error(transparent)]
    Service(#[from] ConnectorError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Watcher {
    pub fn caller(&self, person: &Person, initiator: Initiator) -> Caller {
        Caller::in_background(person.clone(), &self.main_bot_id, initiator)
    }

    fn watching(&self, person: &Person) -> Caller {
        self.caller(person, Initiator::routine("watch"))
    }

    pub async fn sync_unattended(&self, person: &Person, account: &Account) -> Result<(), StoreError> {
        self.sync(&self.watching(person), account, Instant::now() + UNATTENDED_PATIENCE).await.map(drop)
    }

    /// Syncs the account, after waiting until `patience` for a sync that is under way.
    pub async fn sync(
        &self,
        caller: &Caller,
        account: &Account,
        patience: Instant,
    ) -> Result<bool, StoreError> {
        loop {
            match self.store.claim_sync(account.id).await? {
                SyncClaim::Taken(lease, watch, backlog) => {
                    let pass = Pass {
                        watcher: self,
                        caller,
                        account,
                        watch: &watch,
                        backlog,
                        revision: lease.revision,
                        cursors: Mutex::default(),
                    };
                    return pass.run(lease).await;
                }
                SyncClaim::Disconnected => return Ok(true),
                SyncClaim::Busy if Instant::now() >= patience => return Ok(false),
                SyncClaim::Busy => tokio::time::sleep(LEASE_POLL).await,
            }
        }
    }
}

impl Pass<'_> {
    /// False if the lease was lost on the way.
    async fn run(&self, lease: SyncLease) -> Result<bool, StoreError> {
        let Watcher { store, clock, .. } = self.watcher;
        let started_at = clock.now();
        let (mail, calendar) = tokio::select! {
            both = async { tokio::join!(self.sync_mail(), self.sync_calendar()) } => both,
            lost = keep(store, lease) => return lost.map(|()| false),
        };
        if let Err(why) = calendar {
            store.save_calendar_error(self.account.id, &why.to_string()).await?;
        }
        let (mail_error, cursors) =
            (mail.err().map(|why| why.to_string()), std::mem::take(&mut *self.cursors.lock()));
        store.finish_sync(lease, started_at, mail_error.as_deref(), cursors).await?;
        Ok(true)
    }
}

/// Returns only when the lease is lost.
async fn keep(store: &Store, lease: SyncLease) -> Result<(), StoreError> {
    loop {
        tokio::time::sleep(SYNC_LEASE_TIME / 3).await;
        if !store.renew_sync(lease).await? {
            return Ok(());
        }
    }
}

pub(crate) fn is_recent(watch: &Watch, person: &Person, now: DateTime<Utc>) -> bool {
    let has_today = watch.events_from == Some(today(person.timezone, now).start.to_utc());
    watch.synced_at.is_some_and(|at| now - at < STALE_AFTER)
        && !watch.settings_changed
        && !watch.rules_changed
        && (has_today || watch.calendar_error.is_some())
}
