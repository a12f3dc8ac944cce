//! The brief: a query over stored verdicts and today's stored calendar.

mod compose;
mod post;
mod rows;
mod tool;

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use futures::future::join_all;
use openduet_agent::Models;
use openduet_connectors::{Account, Connectors};
use openduet_core::{Brief, Clock, Initiator, Person};
use openduet_gateway::{Gateway, Toolbox};
use openduet_store::sorted_mail::Window;
use openduet_store::{Store, StoreError};
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use self::compose::{Facts, MAX_LISTED_MAIL, MAX_LISTED_MENTIONS};
pub use self::post::{Post, PostStatus};
pub use self::rows::OpenedMail;
use crate::watch::{Watcher, is_recent};

/// How long a brief waits for its accounts. A sync that takes longer goes on behind it.
const CATCH_UP_WAIT: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Freshness {
    /// What the background syncs keep.
    Recent,
    /// The services are asked now.
    Current,
}

#[derive(Clone)]
pub struct Briefs {
    pub(crate) watcher: Arc<Watcher>,
}

impl Briefs {
    pub fn new(
        store: Store,
        gateway: Gateway,
        connectors: Connectors,
        models: Models,
        clock: Clock,
        main_bot_id: String,
    ) -> Self {
        Self { watcher: Arc::new(Watcher { store, gateway, connectors, models, clock, main_bot_id }) }
    }

    pub fn add_tools(&self, toolbox: &mut Toolbox) {
        toolbox.add(tool::MorningBrief(self.clone()));
    }

    /// Calls no service unless an account has fallen behind.
    pub async fn current(&self, person: &Person) -> Result<Brief, StoreError> {
        Ok(self.gather(person, Initiator::person(person.id), Freshness::Recent, None).await?.brief())
    }

    async fn gather(
        &self,
        person: &Person,
        initiator: Initiator,
        freshness: Freshness,
        span: Option<TimeDelta>,
    ) -> Result<Facts, StoreError> {
        let Watcher { store, clock, .. } = &*self.watcher;
        let mut accounts = store.accounts(person.id).await?;
        let mut watches = store.watches(person.id).await?;
        let is_behind = |account: &&Account| {
            let watch = watches.iter().find(|watch| watch.account == account.id);
            freshness == Freshness::Current
                || !watch.is_some_and(|watch| is_recent(watch, person, clock.now()))
        };
        let behind: Vec<Account> = accounts.iter().filter(is_behind).cloned().collect();
        let mut unfinished = Vec::new();
        if !behind.is_empty() {
            unfinished = self.catch_up(person, initiator, behind).await;
            (accounts, watches) = (store.accounts(person.id).await?, store.watches(person.id).await?);
        }

        let now = clock.now();
        let window = match span {
            Some(span) => Window::ArrivedAfter(now - span),
            // Today's own post is passed over, so that the brief stays whole for the rest of the day.
            None => {
                let last = store.last_brief_before(person.id, post::local_date(person, now)).await?;
                Window::SortedAfter(last.unwrap_or(DateTime::<Utc>::UNIX_EPOCH))
            }
        };
        let mail = store.open_mail(person.id, window, now, MAX_LISTED_MAIL as i64).await?;
        let rules = store.mail_rules(person.id).await?;
        let routines = store.routines(person.id).await?;
        Ok(Facts {
            person: person.clone(),
            now,
            window,
            accounts,
            watches,
            unfinished,
            mail,
            mentions: store.open_mentions(person.id, window, MAX_LISTED_MENTIONS as i64).await?,
            rules,
            routines,
        })
    }

    /// Returns the accounts whose sync did not end in time.
    async fn catch_up(&self, person: &Person, initiator: Initiator, accounts: Vec<Account>) -> Vec<Uuid> {
        let deadline = Instant::now() + CATCH_UP_WAIT;
        let caller = self.watcher.caller(person, initiator);
        let syncs = accounts.into_iter().map(|account| {
            let (watcher, caller, id) = (self.watcher.clone(), caller.clone(), account.id);
            let sync = tokio::spawn(async move {
                let ended = watcher.sync(&caller, &account, deadline).await;
                ended.inspect_err(|error| tracing::error!(%error, "an account could not be synced"))
            });
            async move { (!matches!(timeout_at(deadline, sync).await, Ok(Ok(Ok(true))))).then_some(id) }
        });
        join_all(syncs).await.into_iter().flatten().collect()
    }
}
