//! What is shared among the calls for each account, kept only while the account is in use.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use uuid::Uuid;

/// About as long as an access token lasts.
const KEPT_FOR: Duration = Duration::from_hours(1);
const SWEEP_EVERY: Duration = Duration::from_mins(1);

pub(super) struct InUse<T> {
    accounts: HashMap<Uuid, (Arc<T>, Instant)>,
    swept: Instant,
}

impl<T> InUse<T> {
    pub fn new() -> Self {
        Self { accounts: HashMap::new(), swept: Instant::now() }
    }

    pub fn get(&mut self, account: Uuid, now: Instant, new: impl FnOnce() -> T) -> Arc<T> {
        if now >= self.swept + SWEEP_EVERY {
            self.accounts.retain(|_, (state, used)| Arc::strong_count(state) > 1 || now < *used + KEPT_FOR);
            self.swept = now;
        }
        let (state, used) = self.accounts.entry(account).or_insert_with(|| (Arc::new(new()), now));
        *used = now;
        state.clone()
    }

    pub fn remove(&mut self, account: &Uuid) {
        self.accounts.remove(account);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_account_is_forgotten_unless_it_is_held_or_was_used_lately() {
        let (mut kept, start) = (InUse::new(), Instant::now());
        let accounts @ [idle, held, recent] = [1, 2, 3].map(Uuid::from_u128);
        kept.get(idle, start, || "old");
        let _session = kept.get(held, start, || "old");
        kept.get(recent, start + KEPT_FOR / 2, || "old");
        assert_eq!(accounts.map(|it| *kept.get(it, start + KEPT_FOR, || "new")), ["new", "old", "old"]);
    }
}
