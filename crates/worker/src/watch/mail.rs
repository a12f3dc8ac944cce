//! Pulling a mailbox's changes by cursor, and sorting what is new.

use chrono::{Datelike, TimeDelta};
use futures::{StreamExt, TryStreamExt, stream};
use openduet_connectors::{Mail, Mailbox, read_mail_tool};
use openduet_cost::{Charge, CostError, Purpose};
use openduet_gateway::Caller;
use openduet_store::StoreError;
use openduet_store::mail::{Also, Heading, MailChanges, NewVerdict, UnsortedMail};

use super::{Pass, PassError, Watcher};
use crate::routines::wake_for_mail;
use crate::triage::{DecidedBy, Reader, SORTED_AT_ONCE, Sorted, Sorter, Verdict, Way, messages, one_line};

/// The wait after each failure. After the last, only a change of settings brings another try.
const RETRY_WAITS: [TimeDelta; 5] = [
    TimeDelta::minutes(1),
    TimeDelta::minutes(5),
    TimeDelta::minutes(30),
    TimeDelta::hours(2),
    TimeDelta::hours(12),
];
/// A day longer than the longest span that a brief can be asked for.
const SETTLED_MAIL_KEPT: TimeDelta = TimeDelta::days(8);
/// Covers the difference between our clock and the service's.
const RESYNC_OVERLAP: TimeDelta = TimeDelta::hours(1);
const MAX_HEADING_CHARS: usize = 300;

impl Watcher {
    /// Past a cap, mail waits for the model as it does when there is none, and uses up no tries.
    pub(super) async fn sorter(&self, caller: &Caller) -> Result<Sorter, StoreError> {
        let model = match self.models.triage().await {
            Ok(model) => model,
            Err(why) => return Ok(Sorter::RulesOnly(why.to_string())),
        };
        let charge = Charge::new(caller.person.id, &caller.bot_id, &caller.initiator, Purpose::Triage);
        match self.models.meter().admit(&charge).await {
            Ok(()) => Ok(Sorter::WithModel(self.models.meter().wrap(model, charge))),
            Err(CostError::Store(outage)) => Err(outage),
            Err(why) => Ok(Sorter::RulesOnly(why.to_string())),
        }
    }
}

impl Pass<'_> {
    pub(super) async fn sync_mail(&self) -> Result<(), PassError> {
        let Watcher { store, gateway, connectors, .. } = self.watcher;
        if self.watch.rules_changed {
            self.reapply(&store.mail_rules(self.account.person).await?).await?;
        }
        // Trying a refused password again could get the account locked.
        if self.account.needs_reconnect {
            return Ok(());
        }
        let summary = format!("Check {} for new mail", self.account.address);
        let tool = read_mail_tool(self.account.provider);
        let permit = gateway.permit_poll(self.caller.clone(), &tool, &summary, self.revision).await?;
        let mailbox = connectors.mailbox(permit, self.account)?;
        let has_new_mail = self.pull(&*mailbox).await?;
        if !has_new_mail && self.is_quiet() {
            return Ok(());
        }

        let sorter = self.watcher.sorter(self.caller).await?;
        let also = match sorter {
            _ if self.watch.settings_changed || self.watch.rules_changed => Also::AllUnsorted,
            Sorter::WithModel(_) => Also::AwaitingModel,
            Sorter::RulesOnly(_) => Also::Nothing,
        };
        self.sort_waiting(&sorter, also).await?;
        // Only a model can tell a question from thanks.
        if matches!(sorter, Sorter::WithModel(_)) && self.find_unanswered(&*mailbox).await? {
            self.sort_waiting(&sorter, Also::Nothing).await?;
        }
        Ok(())
    }

    /// Most passes find nothing that any sorter would look at.
    fn is_quiet(&self) -> bool {
        let is_changed = self.watch.settings_changed || self.watch.rules_changed;
        !(is_changed || self.backlog.has_unsorted || self.follow_ups_are_due(self.watcher.clock.now()))
    }

    /// True if any mail has arrived.
    async fn pull(&self, mailbox: &dyn Mailbox) -> Result<bool, PassError> {
        let Watcher { store, clock, .. } = self.watcher;
        let (account, watch, now) = (self.account.id, self.watch, clock.now());
        // Should the cursor have expired, look back far enough to learn what became of open mail.
        let last_pull = watch.pulled_at.unwrap_or(watch.watched_from);
        let oldest_open = self.backlog.oldest_open.unwrap_or(last_pull);
        let since = (last_pull.min(oldest_open) - RESYNC_OVERLAP).max(watch.watched_from);

        let changes = mailbox.changes(watch.cursor.as_deref(), since).await?;
        let changes = MailChanges {
            cursor: &changes.cursor,
            arrived: changes.arrived.iter().map(|mail| (mail.id.as_str(), mail.thread_id.as_str())).collect(),
            left: &changes.left,
            answered_threads: &changes.answered_threads,
            complete_since: changes.is_resync.then_some(since),
        };
        if changes.is_empty() {
            self.cursors.lock().mail = Some((changes.cursor.to_owned(), now));
        } else {
            store.apply_mail_changes(account, &changes, now).await?;
        }
        if watch.pulled_at.is_none_or(|at| at.date_naive() != now.date_naive()) {
            // Once a day. Whatever a resync could list again is remembered, or it would be sorted twice.
            store.forget_mail(account, since.min(now - SETTLED_MAIL_KEPT)).await?;
        }
        Ok(!changes.arrived.is_empty())
    }

    async fn sort_waiting(&self, sorter: &Sorter, also: Also) -> Result<(), PassError> {
        let Watcher { store, gateway, connectors, clock, .. } = self.watcher;
        let (person, now) = (&self.caller.person, clock.now());
        let waiting = store.mail_to_sort(self.account.id, now, also).await?;
        if waiting.is_empty() {
            return Ok(());
        }
        let summary = format!("Read {} in {} to sort", messages(waiting.len()), self.account.address);
        let tool = read_mail_tool(self.account.provider);
        let permit = gateway.permit_read(self.caller.clone(), &tool, &summary).await?;
        let mailbox = connectors.mailbox(permit, self.account)?;
        let reader = Reader {
            who: Some(format!("{} <{}>", person.name, self.account.address)),
            now: Some(now.with_timezone(&person.timezone).fixed_offset()),
        };
        let sort = |waiting| self.sort(&*mailbox, sorter, &reader, waiting);
        Ok(stream::iter(waiting).map(Ok).try_for_each_concurrent(SORTED_AT_ONCE, sort).await?)
    }

    async fn sort(
        &self,
        mailbox: &dyn Mailbox,
        sorter: &Sorter,
        reader: &Reader,
        waiting: UnsortedMail,
    ) -> Result<(), StoreError> {
        let Watcher { store, clock, .. } = self.watcher;
        let way = if waiting.is_sent { Way::Sent } else { Way::Received };
        let (mail, sorted) = match mailbox.read(&waiting.id).await {
            Ok(Some(mail)) => {
                if store.inherit_verdict(self.account.id, &waiting.id, &heading(&mail, way)).await? {
                    return Ok(());
                }
                // Read for each message, so that a sender hidden during a long sync is hidden at once.
                let rules = store.mail_rules(self.account.person).await?;
                let sorted = sorter.sort_under(&rules, &mail, reader, way).await;
                if way == Way::Received {
                    wake_for_mail(store, self.account, &mail, &sorted, &rules, clock.now()).await?;
                }
                (Some(mail), sorted)
            }
            Ok(None) => return store.mark_mail_handled(self.account.id, &waiting.id).await,
            Err(why) => (None, Sorted::unsorted(why)),
        };
        let (failures, retry_wait) = match (&sorted.decided_by, &mail, sorter) {
            (DecidedBy::Rule(_) | DecidedBy::Model(_), ..) => (0, None),
            (_, Some(Mail { unreadable: Some(_), .. }), _) => (waiting.failures + 1, None),
            (_, Some(_), Sorter::RulesOnly(_)) => (0, None),
            _ => (waiting.failures + 1, RETRY_WAITS.get(waiting.failures as usize)),
        };
        let now = clock.now();
        let verdict = NewVerdict {
            heading: mail.as_ref().map(|mail| heading(mail, way)),
            needs_you: sorted.verdict == Verdict::NeedsYou,
            urgent: sorted.urgent && way == Way::Received,
            reason: &sorted.reason,
            decided_by: &sorted.decided_by.to_string(),
            failures,
            retry_at: retry_wait.map(|wait| now + *wait),
        };
        store.save_verdict(self.account.id, &waiting.id, &verdict, now).await
    }
}

fn heading(mail: &Mail, way: Way) -> Heading {
    let party = mail.to.first().filter(|_| way == Way::Sent).unwrap_or(&mail.from);
    Heading {
        from_name: one_line(&party.name, MAX_HEADING_CHARS),
        from_address: one_line(&party.address, MAX_HEADING_CHARS),
        subject: one_line(&mail.subject, MAX_HEADING_CHARS),
        labels: mail.labels.iter().map(|label| one_line(label, MAX_HEADING_CHARS)).collect(),
        // Postgres writes any other year in a form that cannot be read back from JSON.
        arrived_at: mail.date.filter(|date| (1..=9999).contains(&date.year())),
    }
}

#[cfg(test)]
mod tests {
    use chrono::{TimeZone, Utc};

    use super::*;

    #[test]
    fn a_date_that_would_stop_the_persons_notices_is_not_stored() {
        let is_stored = |year: i32| {
            let mail = Mail { date: Utc.with_ymd_and_hms(year, 6, 1, 0, 0, 0).single(), ..Mail::default() };
            heading(&mail, Way::Received).arrived_at.is_some()
        };
        assert_eq!([0, 1, 9999, 10_000].map(is_stored), [false, true, true, false]);
    }
}
