//! What each person has spent today and this month, kept in memory so that a check needs no query.

use std::collections::{HashMap, HashSet};

use chrono::{Datelike, NaiveDate};
use openduet_core::PersonId;

use crate::CapScope;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sum {
    pub day: f64,
    pub month: f64,
}

#[derive(Default)]
pub struct Ledger {
    today: NaiveDate,
    /// By person, and by whether it was unattended.
    sums: HashMap<(PersonId, bool), Sum>,
}

impl Ledger {
    pub fn on(&mut self, day: NaiveDate) -> &mut Self {
        if day > self.today {
            if day.with_day(1) != self.today.with_day(1) {
                self.sums.clear();
            }
            self.sums.values_mut().for_each(|sum| sum.day = 0.0);
            self.today = day;
        }
        self
    }

    pub fn add(&mut self, person: PersonId, unattended: bool, cost: f64) {
        let sum = self.sums.entry((person, unattended)).or_default();
        sum.day += cost;
        sum.month += cost;
    }

    /// The database knows other servers' calls and may lack this one's latest, so the larger sum is the truer.
    pub fn learn(&mut self, day: NaiveDate, person: PersonId, unattended: bool, stored: Sum) {
        if self.on(day).today == day {
            let sum = self.sums.entry((person, unattended)).or_default();
            *sum = Sum { day: sum.day.max(stored.day), month: sum.month.max(stored.month) };
        }
    }

    pub fn people(&self) -> HashSet<PersonId> {
        self.sums.keys().map(|(person, _)| *person).collect()
    }

    pub fn spent(&self, person: PersonId, scope: CapScope) -> Sum {
        let add = |total: Sum, sum: &Sum| Sum { day: total.day + sum.day, month: total.month + sum.month };
        let own = |unattended| self.sums.get(&(person, unattended)).copied().unwrap_or_default();
        match scope {
            CapScope::Unattended => own(true),
            CapScope::Person => add(own(true), &own(false)),
            CapScope::Team => self.sums.values().fold(Sum::default(), add),
        }
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;

    #[test]
    fn sums_start_again_with_the_day_and_the_month_and_a_late_answer_does_not_bring_them_back() {
        let (ada, day) = (PersonId(Uuid::nil()), |text: &str| text.parse::<NaiveDate>().unwrap());
        let mut ledger = Ledger::default();
        ledger.on(day("2027-01-30")).add(ada, true, 3.0);
        ledger.learn(day("2027-01-30"), ada, true, Sum { day: 1.0, month: 8.0 });
        ledger.add(ada, false, 1.0);
        assert_eq!(ledger.spent(ada, CapScope::Unattended), Sum { day: 3.0, month: 8.0 });
        assert_eq!(ledger.on(day("2027-01-31")).spent(ada, CapScope::Person), Sum { day: 0.0, month: 9.0 });

        ledger.on(day("2027-02-01")).learn(day("2027-01-31"), ada, true, Sum { day: 5.0, month: 13.0 });
        assert_eq!(ledger.spent(ada, CapScope::Team), Sum::default());
    }
}
