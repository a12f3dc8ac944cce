//! From what is stored to the brief's shape; no I/O.

use chrono::{DateTime, TimeDelta, Utc};
use openduet_connectors::{Account, ConnectorError, calendar_service, mail_service};
use openduet_core::text::shorten;
use openduet_core::{Brief, BriefEvent, BriefMail, Checked, CouldNotCheck, MailRules, Person};
use openduet_store::chat::Mention;
use openduet_store::routine_runs::{RoutineRun, RoutineRunStatus};
use openduet_store::routines::Routine;
use openduet_store::sorted_mail::{StoredMail, Window};
use openduet_store::watches::Watch;
use uuid::Uuid;

use crate::triage::{RULE_PREFIX, UNSORTED, messages, own_rules};
use crate::watch::{mention_row, today};

/// How long the brief speaks of a routine's run that went wrong. One that was switched off stays.
const ROUTINE_NEWS_SPAN: TimeDelta = TimeDelta::hours(36);
pub(super) const MAX_LISTED_MAIL: usize = 2_000;
pub(super) const MAX_LISTED_MENTIONS: usize = 200;

pub(super) struct Facts {
    pub person: Person,
    pub now: DateTime<Utc>,
    pub window: Window,
    pub accounts: Vec<Account>,
    pub watches: Vec<Watch>,
    /// The accounts that are still being read.
    pub unfinished: Vec<Uuid>,
    pub mail: Vec<StoredMail>,
    pub mentions: Vec<Mention>,
    pub rules: MailRules,
    pub routines: Vec<(Routine, Option<RoutineRun>)>,
}

impl Facts {
    pub fn brief(&self) -> Brief {
        let by_rules = self.listed().filter(|mail| mail.decided_by.starts_with(RULE_PREFIX)).count() as u32;
        let (mail, unsorted) = (self.listed().count() as u32, self.unsorted().count() as u32);
        let row = |mail| row(mail, self.is_private(mail));
        Brief {
            at: self.now,
            name: self.person.name.split_whitespace().next().map(str::to_owned),
            needs_you: self.needs_you().map(row).collect(),
            can_wait: self.can_wait().map(row).collect(),
            follow_ups: self.follow_ups().map(row).collect(),
            chat: self.mentions.iter().map(|mention| mention_row(mention, &self.rules)).collect(),
            calendar: self.calendar(),
            could_not_check: self.could_not_check(),
            checked: Checked { mail, by_rules, by_model: mail - by_rules - unsorted },
        }
    }

    pub fn is_private(&self, mail: &StoredMail) -> bool {
        mail.decided_by == own_rules::PRIVATE.to_string() || self.rules.hides(&mail.facts())
    }

    pub fn needs_you(&self) -> impl Iterator<Item = &StoredMail> {
        self.listed().filter(|mail| mail.is_open)
    }

    pub fn can_wait(&self) -> impl Iterator<Item = &StoredMail> {
        self.listed().filter(|mail| !mail.is_open)
    }

    pub fn follow_ups(&self) -> impl Iterator<Item = &StoredMail> {
        self.mail.iter().filter(|mail| mail.sorted_at.is_some() && mail.is_sent)
    }

    fn listed(&self) -> impl Iterator<Item = &StoredMail> {
        self.mail.iter().filter(|mail| mail.sorted_at.is_some() && !mail.is_sent)
    }

    fn unsorted(&self) -> impl Iterator<Item = &StoredMail> {
        self.listed().filter(|mail| mail.decided_by == UNSORTED)
    }

    fn calendar(&self) -> Vec<BriefEvent> {
        let day_start = today(self.person.timezone, self.now).start.to_utc();
        let todays = self.watches.iter().filter(|watch| watch.events_from == Some(day_start));
        let mut events: Vec<BriefEvent> = todays.flat_map(|watch| watch.events.clone()).collect();
        // An all-day event has no time, and so comes first. One that two accounts share is listed once.
        events
            .sort_by_cached_key(|event| (DateTime::parse_from_rfc3339(&event.start).ok(), event.id.clone()));
        events.dedup_by(|one, other| one.id == other.id && one.summary == other.summary);
        events
    }

    fn could_not_check(&self) -> Vec<CouldNotCheck> {
        let mut gaps = Vec::new();
        if self.accounts.is_empty() {
            gaps.push(gap("Mail and calendar", "No account is connected. Connect one under Connections."));
        }
        for account in &self.accounts {
            let watch = self.watches.iter().find(|watch| watch.account == account.id);
            gaps.extend(watch.map(|watch| self.account_gaps(account, watch)).unwrap_or_default());
        }
        let pending = self.mail.iter().filter(|mail| mail.sorted_at.is_none()).count();
        if pending > 0 {
            gaps.push(gap("Sorting", format!("Not listed yet: {} still to be read.", messages(pending))));
        }
        let lists =
            [("Mail", self.mail.len(), MAX_LISTED_MAIL), ("Slack", self.mentions.len(), MAX_LISTED_MENTIONS)];
        for (what, _, most) in lists.into_iter().filter(|(_, listed, most)| listed == most) {
            let most = messages(most);
            let why = format!(
                "A brief lists {most} at most. Any older ones are left out, first those that can wait."
            );
            gaps.push(gap(what, why));
        }
        if let Some(newest) = self.unsorted().next() {
            let count = messages(self.unsorted().count());
            gaps.push(gap(
                "Sorting",
                format!("{count} listed as needing you, to be safe. {}", newest.reason),
            ));
        }
        gaps.extend(
            self.routines.iter().filter_map(|(routine, run)| self.routine_gap(routine, run.as_ref()?)),
        );
        gaps
    }

    fn account_gaps(&self, account: &Account, watch: &Watch) -> Vec<CouldNotCheck> {
        let (mail, calendar) = (mail_service(account.provider), calendar_service(account.provider));
        let address = &account.address;
        if account.needs_reconnect {
            let why = ConnectorError::Reconnect { address: address.clone() };
            return vec![gap(mail, &why), gap(calendar, &why)];
        }
        let mut gaps = Vec::new();
        if self.unfinished.contains(&account.id) {
            gaps.push(gap(
                mail,
                format!("{address} is still being read. Ask for the brief again in a minute."),
            ));
        }
        for (source, error) in [(mail, &watch.mail_error), (calendar, &watch.calendar_error)] {
            gaps.extend(error.as_ref().map(|why| gap(source, format!("{address}: {why}"))));
        }
        if matches!(self.window, Window::ArrivedAfter(time) if time < watch.watched_from) {
            let from = self.local(watch.watched_from);
            gaps.push(gap(
                mail,
                format!("{address} was connected recently; its mail from before {from} is left out."),
            ));
        }
        gaps
    }

    fn routine_gap(&self, routine: &Routine, run: &RoutineRun) -> Option<CouldNotCheck> {
        let slot = self.local(run.slot);
        let what = match (&routine.switched_off, run.status) {
            (Some(why), _) => format!("is switched off. {why}"),
            _ if self.now - run.slot > ROUTINE_NEWS_SPAN => return None,
            (_, RoutineRunStatus::Missed) => format!("missed its run of {slot}. {}", run.error.as_deref()?),
            (_, RoutineRunStatus::Failed) => format!("failed on {slot}: {}", run.error.as_deref()?),
            _ => return None,
        };
        let name = routine.goal.as_ref().map_or(&routine.instruction, |goal| &goal.title);
        Some(gap("Routines", format!("\"{}\" {what}", shorten(name, 60))))
    }

    fn local(&self, time: DateTime<Utc>) -> String {
        time.with_timezone(&self.person.timezone).format("%a %-d %b, %H:%M").to_string()
    }
}

fn row(mail: &StoredMail, private: bool) -> BriefMail {
    BriefMail {
        id: mail.id.clone(),
        thread_id: mail.thread_id.clone(),
        account_id: mail.account_id,
        from: mail.sender().to_owned(),
        from_address: mail.from_address.clone(),
        urgent: mail.urgent,
        private,
        subject: mail.subject.clone(),
        reason: mail.reason.clone(),
        decided_by: mail.decided_by.clone(),
    }
}

fn gap(source: &str, why: impl ToString) -> CouldNotCheck {
    CouldNotCheck { source: source.to_owned(), why: why.to_string() }
}
