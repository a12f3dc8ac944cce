//! Counts this process's runs, with those that are about to start, so that many at once cannot pass a limit.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::Arc;

use openduet_core::PersonId;
use parking_lot::Mutex;

tokio::task_local! {
    /// Taken for the run that this task may start.
    static RESERVED: Cell<Option<Seat>>;
}

#[derive(Clone, Default)]
pub struct Seats(Arc<Mutex<Taken>>);

#[derive(Default)]
struct Taken {
    all: usize,
    /// Only of people who have any.
    by_person: HashMap<PersonId, usize>,
}

/// Given up when dropped.
pub struct Seat(Seats, PersonId);

impl Seats {
    /// `check` is told how many are taken, by this person and in all, and may refuse another.
    pub fn reserve<E>(
        &self,
        person: PersonId,
        check: impl FnOnce(usize, usize) -> Result<(), E>,
    ) -> Result<Seat, E> {
        let mut taken = self.0.lock();
        check(taken.by_person.get(&person).copied().unwrap_or(0), taken.all)?;
        taken.all += 1;
        *taken.by_person.entry(person).or_default() += 1;
        Ok(Seat(self.clone(), person))
    }

    /// The seat that was reserved for a run. One without, such as a routine's, is never refused.
    pub(crate) fn take(&self, person: PersonId) -> Seat {
        let reserved = RESERVED.try_with(Cell::take).ok().flatten();
        reserved.filter(|seat| seat.1 == person).unwrap_or_else(|| {
            let Ok(seat) = self.reserve(person, |_, _| Ok::<_, std::convert::Infallible>(()));
            seat
        })
    }
}

impl Seat {
    /// The seat goes to the run that `work` starts, if it starts one.
    pub async fn keep_for<T>(self, work: impl Future<Output = T>) -> T {
        RESERVED.scope(Cell::new(Some(self)), work).await
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut taken = self.0.0.lock();
        taken.all -= 1;
        if let Some(others @ 1..) = taken.by_person.remove(&self.1).map(|seats| seats - 1) {
            taken.by_person.insert(self.1, others);
        }
    }
}
