//! The sessions that this process has open. No two people share one, even under a shared key, since
//! a server may keep state in it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use futures::future::BoxFuture;
use openduet_core::PersonId;
use openduet_net::ServiceFault;
use openduet_store::plugins::{Plugin, PluginServer};
use parking_lot::Mutex;
use tokio::time::Instant;

use super::session::Session;

/// An open program keeps its computer awake.
const IDLE: Duration = Duration::from_secs(120);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct User {
    pub plugin: String,
    pub person: PersonId,
    /// Empty unless the server runs in a bot's computer.
    pub bot_id: String,
}

#[derive(Clone, Default)]
pub struct Sessions(Arc<Slots>);

type Slots = Mutex<HashMap<User, Slot>>;

struct Slot {
    session: Option<Arc<Session>>,
    /// So that calls made together open one session.
    opening: Arc<tokio::sync::Mutex<()>>,
    used_at: Instant,
    /// The end of a wait that the server asked for.
    rests_until: Option<Instant>,
}

impl User {
    pub fn new(plugin: &Plugin, person: PersonId, bot_id: &str) -> Self {
        let bot_id = if let PluginServer::Stdio { .. } = plugin.server { bot_id } else { "" };
        Self { plugin: plugin.id.clone(), person, bot_id: bot_id.to_owned() }
    }
}

impl Sessions {
    /// Refuses while the server's `Retry-After` lasts.
    pub fn admit(&self, user: &User) -> Result<(), ServiceFault> {
        let until = self.with_slot(user, |slot| slot.rests_until);
        match until.and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) => Err(ServiceFault::RateLimited(Some(wait))),
            None => Ok(()),
        }
    }

    /// After most faults the next call starts afresh.
    pub fn note(&self, user: &User, fault: &ServiceFault) {
        self.with_slot(user, |slot| match fault {
            ServiceFault::RateLimited(wait) => {
                slot.rests_until = wait.map(|wait| Instant::now() + wait.min(IDLE))
            }
            ServiceFault::Refused(_) => {}
            _ => slot.session = None,
        });
    }

    pub fn open(&self, user: &User) -> Option<Arc<Session>> {
        self.with_slot(user, |slot| slot.session.clone())
    }

    pub async fn get_or_open(
        &self,
        user: &User,
        is_usable: impl Fn(&Session) -> bool,
        open: BoxFuture<'_, Result<Session, ServiceFault>>,
    ) -> Result<Arc<Session>, ServiceFault> {
        let opening = self.with_slot(user, |slot| slot.opening.clone());
        let _turn = opening.lock().await;
        if let Some(session) = self.open(user).filter(|session| is_usable(session)) {
            return Ok(session);
        }
        let session = Arc::new(open.await?);
        self.with_slot(user, |slot| slot.session = Some(session.clone()));
        Ok(session)
    }

    /// A call that is under way keeps its session until it returns.
    pub fn end(&self, whose: impl Fn(&User) -> bool) {
        self.0.lock().iter_mut().filter(|(user, _)| whose(user)).for_each(|(_, slot)| slot.session = None);
    }

    fn with_slot<T>(&self, user: &User, with: impl FnOnce(&mut Slot) -> T) -> T {
        let mut slots = self.0.lock();
        let slot = slots.entry(user.clone()).or_insert_with(|| {
            tokio::spawn(remove_when_idle(Arc::downgrade(&self.0), user.clone()));
            Slot { session: None, opening: Arc::default(), used_at: Instant::now(), rests_until: None }
        });
        slot.used_at = Instant::now();
        with(slot)
    }
}

async fn remove_when_idle(slots: Weak<Slots>, user: User) {
    let mut due = Instant::now() + IDLE;
    loop {
        tokio::time::sleep_until(due).await;
        let Some(slots) = slots.upgrade() else { return };
        let mut slots = slots.lock();
        match slots.get(&user).map(|slot| slot.used_at + IDLE).filter(|later| *later > due) {
            Some(later) => due = later,
            None => {
                slots.remove(&user);
                return;
            }
        }
    }
}
