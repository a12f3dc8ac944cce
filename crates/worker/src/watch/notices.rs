//! Reaching out: keeping a person's notices in step with their stored mail, meetings and accounts.

use std::collections::HashSet;

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;
use openduet_connectors::ConnectorError;
use openduet_core::{Person, ThreadRef};
use openduet_store::StoreError;
use openduet_store::notices::NewNotice;
use openduet_store::situation::{Situation, WatchedAccount};
use openduet_store::sorted_mail::StoredMail;
use openduet_store::watches::Meeting;
use uuid::Uuid;

use super::{Watcher, today};

const KEY_PREFIX: &str = "watch:";
const MEETING_LEAD: TimeDelta = TimeDelta::minutes(10);
/// Clashes grow with the square of the meetings; only the earliest are told.
const MAX_CLASHES: usize = 5;

/// Something that holds now. It is told once for each `occasion`, and taken back when it no longer holds.
struct Matter {
    key: String,
    occasion: String,
    title: String,
    body: String,
    urgent: bool,
}

impl Watcher {
    /// Safe to repeat, and to run on several replicas at once.
    pub async fn reach_out(&self, person: &Person) -> Result<(), StoreError> {
        let (store, now) = (&self.store, self.clock.now());
        let Situation { notice_keys, accounts, mail } = store.situation(person.id, now).await?;

        let untold: Vec<_> = mail.iter().filter(|mail| !mail.told && mail.sorted_at.is_some()).collect();
        let mut matters: Vec<Matter> = untold.iter().map(|mail| about_mail(mail)).collect();
        matters.extend(about_meetings(&accounts, person.timezone, now));
        matters.extend(accounts.iter().filter(|it| it.needs_reconnect).map(about_lost_account));
        for Matter { key, occasion, title, body, urgent } in &matters {
            let key = &format!("{key}#{occasion}");
            let notice = NewNotice { key, title, body, thread_id: Some(ThreadRef::MAIN), urgent: *urgent };
            store.notify(person.id, &notice, now).await?;
        }
        store.mark_mail_told(untold.iter().map(|mail| (mail.account_id, mail.id.as_str())).collect()).await?;

        let holding: HashSet<String> =
            mail.iter().map(mail_key).chain(matters.into_iter().map(|matter| matter.key)).collect();
        let keys = notice_keys.iter().filter_map(|key| key.split('#').next());
        let over: Vec<String> = keys
            .filter(|key| key.starts_with(KEY_PREFIX) && !holding.contains(*key))
            .map(str::to_owned)
            .collect();
        if over.is_empty() { Ok(()) } else { store.withdraw_notices(person.id, &over).await }
    }
}

fn about_mail(mail: &StoredMail) -> Matter {
    let waiting = if mail.is_sent { "No answer from " } else { "" };
    // The end of a snooze is a time that the person chose.
    let urgent = mail.urgent || mail.snoozed_until.is_some();
    Matter {
        key: mail_key(mail),
        occasion: format!("{urgent} {}", mail.snoozed_until.unwrap_or_default()),
        title: format!("{waiting}{}: {}", mail.sender(), mail.subject),
        body: mail.reason.clone(),
        urgent,
    }
}

fn about_meetings(accounts: &[WatchedAccount], zone: Tz, now: DateTime<Utc>) -> Vec<Matter> {
    let mut meetings: Vec<&Meeting> = accounts.iter().flat_map(|account| &account.meetings).collect();
    meetings.sort_by_key(|meeting| (meeting.start, meeting.end, &meeting.title));
    // One that two accounts share does not clash with itself.
    meetings.dedup_by_key(|meeting| identity(meeting));
    let at = |time: DateTime<Utc>| time.with_timezone(&zone).format("%H:%M");

    let soon = meetings.iter().filter(|meeting| now <= meeting.start && meeting.start <= now + MEETING_LEAD);
    let nudges = soon.map(|meeting| Matter {
        key: key("meeting", &identity(meeting)),
        occasion: String::new(),
        title: format!("At {}: {}", at(meeting.start), meeting.title),
        body: meeting.location.clone().unwrap_or_default(),
        urgent: true,
    });
    let overlapping = meetings.iter().enumerate().flat_map(|(place, first)| {
        let later = meetings[place + 1..].iter().take_while(|second| second.start < first.end);
        later.filter(|second| now <= second.start).map(move |second| (first, second))
    });
    let clashes = overlapping.take(MAX_CLASHES).map(|(first, second)| {
        let day = second.start.with_timezone(&zone).format("%A");
        let span = |it: &Meeting| format!("{}, {} to {}", it.title, at(it.start), at(it.end));
        let urgent = second.start < today(zone, now).end;
        Matter {
            key: key("clash", &(identity(first) + &identity(second))),
            occasion: String::new(),
            title: format!("Two events clash on {day}"),
            body: format!("{}, overlaps {}.", span(first), span(second)),
            urgent,
        }
    });
    nudges.chain(clashes).collect()
}

fn about_lost_account(account: &WatchedAccount) -> Matter {
    let address = account.address.clone();
    Matter {
        key: key("reconnect", &account.id.to_string()),
        occasion: account.pulled_at.unwrap_or_default().to_string(),
        title: format!("Reconnect {address}"),
        body: ConnectorError::Reconnect { address }.to_string(),
        urgent: true,
    }
}

fn mail_key(mail: &StoredMail) -> String {
    key("mail", &format!("{} {}", mail.account_id, mail.id))
}

fn identity(meeting: &Meeting) -> String {
    format!("{} {} {}", meeting.start, meeting.end, meeting.title)
}

/// Hashed, since ids and titles are other people's text, of any length.
fn key(kind: &str, subject: &str) -> String {
    format!("{KEY_PREFIX}{kind}:{}", Uuid::new_v5(&Uuid::nil(), subject.as_bytes()))
}
