//! A computer that this process holds: its containers, and how long it has been idle.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use futures::future::join_all;
use openduet_wire::Role;
use parking_lot::Mutex;
use tokio::sync::MutexGuard;
use tokio_util::sync::CancellationToken;

use crate::running::Running;

/// Locked while its container starts, so that it starts once.
type Slot = tokio::sync::Mutex<Option<Arc<Running>>>;
pub type Locked<'a> = MutexGuard<'a, Option<Arc<Running>>>;

pub struct Held {
    slots: [Slot; Role::ALL.len()],
    used: Mutex<Instant>,
    paused: AtomicBool,
    pub card_waits: AtomicBool,
    /// Its person has the wheel, though they may be away fetching a code from another app.
    pub is_driven: AtomicBool,
    /// Once it is cancelled, no container starts or is handed out.
    pub stopping: CancellationToken,
    /// Cancelled when its containers, its lease and its place have all been given up.
    pub gone: CancellationToken,
}

impl Held {
    pub fn new(stopping: CancellationToken) -> Self {
        let (slots, paused, card_waits, is_driven, gone) = Default::default();
        Self { slots, used: Mutex::new(Instant::now()), paused, card_waits, is_driven, stopping, gone }
    }

    /// Counts as a use. `None` if the computer is stopping.
    pub async fn slot(&self, role: Role) -> Option<Locked<'_>> {
        let slot = self.slots[role as usize].lock().await;
        *self.used.lock() = Instant::now();
        self.paused.store(false, Ordering::Relaxed);
        (!self.stopping.is_cancelled()).then_some(slot)
    }

    pub fn idle_for(&self) -> Duration {
        self.used.lock().elapsed()
    }

    pub fn is_paused(&self) -> bool {
        self.paused.load(Ordering::Relaxed)
    }

    pub async fn pause_if_idle(&self, idle: Duration) {
        let Some(slots) = self.lock_if_idle(idle) else { return };
        if !self.is_paused() {
            join_all(slots.iter().filter_map(|slot| slot.as_deref()).map(Running::pause)).await;
            self.paused.store(true, Ordering::Relaxed);
        }
    }

    /// Whether it is now stopping.
    pub fn stop_if_idle(&self, idle: Duration) -> bool {
        self.lock_if_idle(idle).inspect(|_| self.stopping.cancel()).is_some()
    }

    /// Stops the containers. None starts while the result is kept.
    pub async fn empty(&self) -> Vec<Locked<'_>> {
        let stops = self.slots.iter().map(|slot| async move {
            let mut slot = slot.lock().await;
            if let Some(running) = slot.take() {
                running.stop().await;
            }
            slot
        });
        join_all(stops).await
    }

    /// Whoever keeps a container's handle is using it, and so is whoever has the wheel.
    fn lock_if_idle(&self, idle: Duration) -> Option<Vec<Locked<'_>>> {
        let is_free = |slot: &Locked<'_>| slot.as_ref().is_none_or(|running| Arc::strong_count(running) == 1);
        let slots: Option<Vec<_>> =
            self.slots.iter().map(|slot| slot.try_lock().ok().filter(is_free)).collect();
        if slots.is_none() || self.is_driven.load(Ordering::Relaxed) {
            *self.used.lock() = Instant::now();
            return None;
        }
        slots.filter(|_| self.idle_for() >= idle)
    }
}
