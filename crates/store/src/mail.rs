//! What triage decided about each message.

use std::ops::Range;

use chrono::{DateTime, Utc};
use openduet_core::text::without_nul;
use uuid::Uuid;

use crate::{Result, Store};

/// What changed in a mailbox since the last cursor.
pub struct MailChanges<'a> {
    pub cursor: &'a str,
    /// Each message's id and its thread's.
    pub arrived: Vec<(&'a str, &'a str)>,
    pub left: &'a [String],
    pub answered_threads: &'a [String],
    /// Where `arrived` is all open mail since this time, so that the rest has been handled.
    pub complete_since: Option<DateTime<Utc>>,
}

impl MailChanges<'_> {
    pub fn is_empty(&self) -> bool {
        self.arrived.is_empty()
            && self.left.is_empty()
            && self.answered_threads.is_empty()
            && self.complete_since.is_none()
    }
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct UnsortedMail {
    pub id: String,
    pub is_sent: bool,
    pub failures: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Also {
    Nothing,
    /// Left unsorted without a failure, because there was no model.
    AwaitingModel,
    AllUnsorted,
}

pub struct Heading {
    pub from_name: String,
    pub from_address: String,
    pub subject: String,
    pub labels: Vec<String>,
    pub arrived_at: Option<DateTime<Utc>>,
}

pub struct NewVerdict<'a> {
    /// `None` when the message could not be fetched; what was known of it stays.
    pub heading: Option<Heading>,
    pub needs_you: bool,
    pub urgent: bool,
    pub reason: &'a str,
    pub decided_by: &'a str,
    pub failures: i32,
    pub retry_at: Option<DateTime<Utc>>,
}

impl Store {
    /// Stores the changes together with their cursor, so a crash can neither skip nor repeat them.
    pub async fn apply_mail_changes(
        &self,
        account: Uuid,
        changes: &MailChanges<'_>,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let (ids, threads): (Vec<&str>, Vec<&str>) = changes.arrived.iter().copied().unzip();
        sqlx::query(
            "with handled as (
                 update mail set handled = true
                 where account_id = $1 and not handled and id <> all($2)
                   and (id = any($4) or thread_id = any($5)
                        or case when is_sent then thread_id = any($3) else arrived_at > $6 end)
             ), arrived as (
                 insert into mail (account_id, id, thread_id, arrived_at)
                 select distinct on (id) $1, id, thread_id, $8 from unnest($2::text[], $3::text[]) as new (id, thread_id)
                 on conflict (account_id, id) do update set handled = false where mail.handled
             )
             update watches set cursor = $7, pulled_at = $8 where account_id = $1",
        )
        .bind(account)
        .bind(ids)
        .bind(threads)
        .bind(changes.left)
        .bind(changes.answered_threads)
        .bind(changes.complete_since)
        .bind(changes.cursor)
        .bind(now)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Mail that was never tried or whose retry is due, and whatever else `also` names.
    pub async fn mail_to_sort(
        &self,
        account: Uuid,
        now: DateTime<Utc>,
        also: Also,
    ) -> Result<Vec<UnsortedMail>> {
        let query = sqlx::query_as(
            "select id, is_sent, failures from mail
             where account_id = $1 and decided_by = 'unsorted' and not handled
               and (sorted_at is null or retry_at <= $2 or ($3 and failures = 0) or $4)
             order by arrived_at desc",
        );
        let query =
            query.bind(account).bind(now).bind(also == Also::AwaitingModel).bind(also == Also::AllUnsorted);
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub async fn save_verdict(
        &self,
        account: Uuid,
        id: &str,
        verdict: &NewVerdict<'_>,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let heading = verdict.heading.as_ref();
        sqlx::query(
            "update mail set from_name = coalesce($3, from_name), from_address = coalesce($4, from_address),
                 subject = coalesce($5, subject), arrived_at = coalesce($6, arrived_at),
                 labels = coalesce($13, labels), urgent = $14, told = told and (urgent or not $14),
                 needs_you = $7, reason = $8, decided_by = $9, failures = $10, retry_at = $11, sorted_at = $12
             where account_id = $1 and id = $2",
        )
        .bind(account)
        .bind(id)
        .bind(heading.map(|heading| without_nul(&heading.from_name)))
        .bind(heading.map(|heading| without_nul(&heading.from_address)))
        .bind(heading.map(|heading| without_nul(&heading.subject)))
        .bind(heading.and_then(|heading| heading.arrived_at))
        .bind(verdict.needs_you)
        .bind(without_nul(verdict.reason))
        .bind(without_nul(verdict.decided_by))
        .bind(verdict.failures)
        .bind(verdict.retry_at)
        .bind(now)
        .bind(heading.map(|heading| &heading.labels))
        .bind(verdict.urgent)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Where the message was sorted under an id that has since gone, as IMAP's do when a mail is moved
    /// or its folder rebuilt, it takes over all that was known of it. True if so.
    pub async fn inherit_verdict(&self, account: Uuid, id: &str, heading: &Heading) -> Result<bool> {
        let query = sqlx::query(
            "with earlier as (
                 delete from mail where account_id = $1 and handled and id = (
                     select earlier.id from mail this join mail earlier using (account_id, thread_id, is_sent)
                     where account_id = $1 and this.id = $2 and this.sorted_at is null
                       and earlier.handled and earlier.decided_by <> 'unsorted'
                       and (earlier.arrived_at, earlier.from_address, earlier.subject) = ($3, $4, $5)
                     limit 1)
                 returning *
             )
             update mail set (arrived_at, from_name, from_address, subject, labels, sorted_at, needs_you, urgent,
                              reason, decided_by, done, snoozed_until, told)
                 = (e.arrived_at, e.from_name, e.from_address, e.subject, e.labels, e.sorted_at, e.needs_you, e.urgent,
                    e.reason, e.decided_by, e.done, e.snoozed_until, e.told)
             from earlier e where mail.account_id = $1 and mail.id = $2",
        );
        let query =
            query.bind(account).bind(id).bind(heading.arrived_at).bind(without_nul(&heading.from_address));
        Ok(query.bind(without_nul(&heading.subject)).execute(&self.pool).await?.rows_affected() == 1)
    }

    /// For a rule that the person has just made, so there is nothing to tell them.
    pub async fn overrule_verdict(
        &self,
        account: Uuid,
        id: &str,
        (needs_you, urgent): (bool, bool),
        reason: &str,
        decided_by: &str,
    ) -> Result<()> {
        let query = sqlx::query(
            "update mail set needs_you = $3, urgent = $4, reason = $5, decided_by = $6,
                 told = told or snoozed_until is null, snoozed_until = case when $3 then snoozed_until end
             where account_id = $1 and id = $2",
        );
        let query = query.bind(account).bind(id).bind(needs_you).bind(urgent);
        query.bind(reason).bind(decided_by).execute(&self.pool).await?;
        Ok(())
    }

    /// Leaves the message to be sorted as if it were new.
    pub async fn withdraw_verdict(&self, account: Uuid, id: &str) -> Result<()> {
        let query = sqlx::query(
            "update mail set needs_you = default, urgent = default, decided_by = default, sorted_at = null
             where account_id = $1 and id = $2",
        );
        query.bind(account).bind(id).execute(&self.pool).await?;
        Ok(())
    }

    /// Takes the id and thread of all sent mail within `span` that is unanswered; the rest of that
    /// span has been answered.
    pub async fn apply_unanswered(
        &self,
        account: Uuid,
        unanswered: Vec<(&str, &str)>,
        span: Range<DateTime<Utc>>,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let (ids, threads): (Vec<&str>, Vec<&str>) = unanswered.into_iter().unzip();
        let query = sqlx::query(
            "with answered as (
                 update mail set handled = true
                 where account_id = $1 and is_sent and not handled and id <> all($2)
                   and arrived_at > $4 and arrived_at < $5
             ), waiting as (
                 insert into mail (account_id, id, thread_id, arrived_at, is_sent)
                 select $1, id, thread_id, $5, true from unnest($2::text[], $3::text[]) as new (id, thread_id)
                 on conflict do nothing
             )
             update watches set follow_ups_at = $6 where account_id = $1",
        );
        let query = query.bind(account).bind(ids).bind(threads);
        query.bind(span.start).bind(span.end).bind(now).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn mark_mail_handled(&self, account: Uuid, id: &str) -> Result<()> {
        let query = sqlx::query("update mail set handled = true where account_id = $1 and id = $2");
        query.bind(account).bind(id).execute(&self.pool).await?;
        Ok(())
    }

    /// Forgets settled mail that arrived before `before`.
    pub async fn forget_mail(&self, account: Uuid, before: DateTime<Utc>) -> Result<()> {
        let query = sqlx::query("delete from mail where account_id = $1 and arrived_at < $2 and not is_open");
        query.bind(account).bind(before).execute(&self.pool).await?;
        Ok(())
    }
}
