//! Storing today's events, as today falls in the person's zone, and the meetings of today and tomorrow.

use std::ops::Range;

use chrono::{DateTime, Days, NaiveDate, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;
use openduet_connectors::{Event, Span, list_events_tool};
use openduet_core::BriefEvent;
use openduet_store::watches::{Agenda, Meeting};

use super::{Pass, PassError, Watcher};

impl Pass<'_> {
    pub(super) async fn sync_calendar(&self) -> Result<(), PassError> {
        let Watcher { store, gateway, connectors, clock, .. } = self.watcher;
        let (account, watch, zone, now) =
            (self.account, self.watch, self.caller.person.timezone, clock.now());
        if account.needs_reconnect {
            return Ok(());
        }
        let tool = list_events_tool(account.provider);
        let summary = format!("Check the calendar of {} for changes", account.address);
        let permit = gateway.permit_poll(self.caller.clone(), &tool, &summary, self.revision).await?;
        // The cursor comes first: a change made during the listing is seen twice, not missed.
        let changes =
            connectors.calendar(permit, account)?.changes(watch.calendar_cursor.as_deref(), now).await?;
        let day = today(zone, now);
        if !changes.changed && watch.events_from == Some(day.start.to_utc()) && watch.calendar_error.is_none()
        {
            self.cursors.lock().calendar = Some(changes.cursor);
            return Ok(());
        }

        let summary = format!("Read today and tomorrow in the calendar of {}", account.address);
        let permit = gateway.permit_read(self.caller.clone(), &tool, &summary).await?;
        let tomorrow = today(zone, day.end.to_utc());
        let events = connectors.calendar(permit, account)?.list(day.start, tomorrow.end, None).await?;
        let meetings = events.iter().filter_map(meeting).collect();
        let todays = events.into_iter().filter(|event| event.span.times(zone).0 < day.end);
        let events = todays.map(BriefEvent::from).collect();
        let agenda = Agenda { cursor: changes.cursor, day_start: day.start.to_utc(), events, meetings };
        Ok(store.save_agenda(account.id, &agenda).await?)
    }
}

fn meeting(event: &Event) -> Option<Meeting> {
    let Span::Timed { start, end } = event.span else { return None };
    event.is_busy.then(|| Meeting {
        start: start.to_utc(),
        end: end.to_utc(),
        title: event.title.clone(),
        location: event.location.clone(),
    })
}

pub(crate) fn today(zone: Tz, now: DateTime<Utc>) -> Range<DateTime<Tz>> {
    let date = now.with_timezone(&zone).date_naive();
    start_of(date, zone)..start_of(date + Days::new(1), zone)
}

/// Some zones skip midnight when their clocks go forward.
fn start_of(date: NaiveDate, zone: Tz) -> DateTime<Tz> {
    (0..)
        .find_map(|hour| {
            (date.and_time(NaiveTime::MIN) + TimeDelta::hours(hour)).and_local_timezone(zone).earliest()
        })
        .expect("a gap in a zone's time ends")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_without_a_midnight_starts_at_one() {
        let day = today(Tz::America__Santiago, "2026-09-06T15:00:00Z".parse().unwrap());
        assert_eq!(day.start.to_rfc3339(), "2026-09-06T01:00:00-03:00");
        assert_eq!(day.end.to_rfc3339(), "2026-09-07T00:00:00-03:00");
    }
}
