//! Places that callers share. A caller queues for their own share first, so the common queue never
//! holds more of their requests than that share. Half the places are reserved, one to a caller, so a few
//! whose requests are slow cannot hold them all.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

/// How many at once, for one caller and for a replica.
#[derive(Clone, Copy, Debug)]
pub struct Width {
    pub each: usize,
    pub all: usize,
}

/// Whose limit was reached.
pub enum Full {
    Caller,
    Replica,
}

pub struct Lane {
    pub width: Width,
    places: Arc<Semaphore>,
    reserved: Arc<Semaphore>,
    shares: Shares,
    /// Callers are kept as hashes, since some are known by their tokens.
    hasher: RandomState,
}

/// Only of callers who hold a place or wait for one.
type Shares = Arc<Mutex<HashMap<u64, Share>>>;

#[derive(Clone)]
struct Share {
    places: Arc<Semaphore>,
    /// The right to one of the reserved places.
    claim: Arc<Semaphore>,
    tickets: usize,
}

struct Ticket {
    shares: Shares,
    caller: u64,
}

/// Given up when dropped.
pub struct Place {
    _permits: [OwnedSemaphorePermit; 2],
    _claim: Option<OwnedSemaphorePermit>,
    _ticket: Ticket,
}

impl Lane {
    pub fn new(width: Width) -> Self {
        Self::reserving(width, width.all / 2)
    }

    /// For places that are many and cheap, and of which everyone holds several.
    pub fn without_reserve(width: Width) -> Self {
        Self::reserving(width, 0)
    }

    fn reserving(width: Width, reserved: usize) -> Self {
        let (shares, hasher) = Default::default();
        let [places, reserved] = [width.all - reserved, reserved].map(|it| Arc::new(Semaphore::new(it)));
        Self { width, places, reserved, shares, hasher }
    }

    /// Takes none of the reserved places.
    pub fn try_enter(&self, caller: impl Hash) -> Result<Place, Full> {
        let (ticket, share) = self.ticket(caller, 0)?;
        let own = share.places.try_acquire_owned().map_err(|_| Full::Caller)?;
        let common = self.places.clone().try_acquire_owned().map_err(|_| Full::Replica)?;
        Ok(Place { _permits: [own, common], _claim: None, _ticket: ticket })
    }

    /// Waits its turn, unless `queue` of this caller's are waiting already.
    pub async fn enter(&self, caller: impl Hash, queue: usize, patience: Duration) -> Result<Place, Full> {
        let (ticket, share) = self.ticket(caller, queue)?;
        let deadline = Instant::now() + patience;
        let Ok(Ok(own)) = timeout_at(deadline, share.places.acquire_owned()).await else {
            let is_full = self.places.available_permits() + self.reserved.available_permits() == 0;
            return Err(if is_full { Full::Replica } else { Full::Caller });
        };
        let Ok(Ok((common, claim))) = timeout_at(deadline, self.next_place(share.claim)).await else {
            return Err(Full::Replica);
        };
        Ok(Place { _permits: [own, common], _claim: claim, _ticket: ticket })
    }

    async fn next_place(
        &self,
        claim: Arc<Semaphore>,
    ) -> Result<(OwnedSemaphorePermit, Option<OwnedSemaphorePermit>), AcquireError> {
        let reserved = async {
            let claim = claim.acquire_owned().await?;
            Ok::<_, AcquireError>((self.reserved.clone().acquire_owned().await?, Some(claim)))
        };
        tokio::select! {
            biased;
            place = self.places.clone().acquire_owned() => Ok((place?, None)),
            place = reserved => place,
        }
    }

    fn ticket(&self, caller: impl Hash, queue: usize) -> Result<(Ticket, Share), Full> {
        let caller = self.hasher.hash_one(caller);
        let mut shares = self.shares.lock();
        if shares.get(&caller).map_or(0, |share| share.tickets) >= self.width.each + queue {
            return Err(Full::Caller);
        }
        let new = || Share {
            places: Arc::new(Semaphore::new(self.width.each)),
            claim: Arc::new(Semaphore::new(1)),
            tickets: 0,
        };
        let share = shares.entry(caller).or_insert_with(new);
        share.tickets += 1;
        Ok((Ticket { shares: self.shares.clone(), caller }, share.clone()))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut shares = self.shares.lock();
        let Some(share) = shares.get_mut(&self.caller) else { return };
        share.tickets -= 1;
        if share.tickets == 0 {
            shares.remove(&self.caller);
        }
    }
}
