//! The tenant package's routines and responsibilities: each person who may use the bot gets a copy of their own.

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;
use openduet_core::{Person, Schedule, ScheduleError, parse_time};
use openduet_store::StoreError;
use openduet_store::routines::{Routine, RoutineStatus};
use uuid::Uuid;

use super::Routines;

impl Routines {
    pub(crate) async fn install_package(&self) -> Result<(), StoreError> {
        let copies = |person: &Person| {
            self.tenant.routines.iter().filter_map(|routine| self.copy(routine, person)).collect()
        };
        self.store.replace_package_routines(copies).await
    }

    /// The package was checked when it was read.
    fn copy(&self, shipped: &openduet_tenant::Routine, person: &Person) -> Option<Routine> {
        let channel = shipped.channel.as_deref().and_then(|id| self.tenant.channel(id));
        if channel.is_some_and(|channel| !channel.admits(&person.groups))
            || !self.tenant.may_use(&shipped.agent, &person.groups)
        {
            return None;
        }
        let timezone = shipped.timezone.unwrap_or(person.timezone);
        let once_at = shipped.at.as_deref().and_then(|at| one_time(at, timezone));
        let schedule = shipped.cron.as_deref().and_then(|cron| Schedule::parse(cron, timezone).ok());
        // A one-off that is given a new time is a new one, and so runs even if the old one has.
        let at = shipped.at.as_ref().map(|at| format!("\n{at}")).unwrap_or_default();
        Some(Routine {
            id: Uuid::new_v5(&person.id.0, format!("routine:{}{at}", shipped.id).as_bytes()),
            channel_id: shipped.channel.clone(),
            instruction: shipped.instruction.clone(),
            cron: shipped.cron.clone(),
            once_at,
            goal: shipped.goal.clone(),
            timezone,
            status: RoutineStatus::Active,
            next_at: once_at.or_else(|| schedule?.next_after(self.clock.now())),
            from_package: true,
            ..self.unwritten(person, &shipped.agent)
        })
    }
}

/// An owner whose clocks skip the time cannot give another, so theirs is an hour later.
fn one_time(text: &str, zone: Tz) -> Option<DateTime<Utc>> {
    match parse_time(text, zone) {
        Err(ScheduleError::Skipped { time, .. }) => {
            Some((time + TimeDelta::hours(1)).and_local_timezone(zone).earliest()?.to_utc())
        }
        time => time.ok(),
    }
}
