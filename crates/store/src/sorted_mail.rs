//! Sorted mail as its person sees it: what is listed, what was put aside, and what they were told of.

use chrono::{DateTime, Utc};
use openduet_core::text::without_nul;
use openduet_core::{MailFacts, PersonId};
use uuid::Uuid;

use crate::{Result, Store};

#[derive(Clone, Debug, serde::Deserialize, sqlx::FromRow)]
pub struct StoredMail {
    pub account_id: Uuid,
    pub id: String,
    pub thread_id: String,
    pub arrived_at: DateTime<Utc>,
    /// The person's own mail, which nobody has answered. The `from` fields then name its first recipient.
    pub is_sent: bool,
    pub from_name: String,
    pub from_address: String,
    pub subject: String,
    pub labels: Vec<String>,
    /// `None` while it is noticed and not yet fetched: only the ids are known.
    pub sorted_at: Option<DateTime<Utc>>,
    pub needs_you: bool,
    pub urgent: bool,
    pub reason: String,
    pub decided_by: String,
    pub handled: bool,
    pub is_open: bool,
    pub snoozed_until: Option<DateTime<Utc>>,
    pub told: bool,
}

impl StoredMail {
    pub fn facts(&self) -> MailFacts<'_> {
        MailFacts { parties: vec![&self.from_address], subject: &self.subject, labels: &self.labels }
    }

    pub fn sender(&self) -> &str {
        let known = [&self.from_name, &self.from_address].into_iter().find(|text| !text.is_empty());
        known.map_or("Unknown sender", String::as_str)
    }
}

/// Which mail that can wait is still worth listing.
#[derive(Clone, Copy, Debug)]
pub enum Window {
    SortedAfter(DateTime<Utc>),
    ArrivedAfter(DateTime<Utc>),
}

impl Store {
    /// All that needs the person at `now`, and what can wait within `window`. Urgent first, then newest.
    /// Past the limit, what can wait is the first to be left out.
    pub async fn open_mail(
        &self,
        person: PersonId,
        window: Window,
        now: DateTime<Utc>,
        limit: i64,
    ) -> Result<Vec<StoredMail>> {
        let (sorted_after, arrived_after) = match window {
            Window::SortedAfter(time) => (Some(time), None),
            Window::ArrivedAfter(time) => (None, Some(time)),
        };
        let query = sqlx::query_as(
            "select * from (
                 select m.* from accounts a, lateral (
                     select * from mail where account_id = a.id and is_open
                     union all
                     select * from mail where account_id = a.id and sorted_at > $2
                                          and not (handled or done or is_open or is_sent)
                     union all
                     select * from mail where account_id = a.id and arrived_at > $3
                                          and not (handled or done or is_open or is_sent)
                     offset 0) m
                 where a.person_id = $1 and coalesce(snoozed_until <= $4, true)
                 order by is_open desc, urgent desc, arrived_at desc, m.id desc limit $5
             ) listed order by urgent desc, arrived_at desc, id desc",
        );
        Ok(query
            .bind(person.0)
            .bind(sorted_after)
            .bind(arrived_after)
            .bind(now)
            .bind(limit)
            .fetch_all(&self.pool)
            .await?)
    }

    /// The newest of the person's mail that is still remembered, handled or not.
    pub async fn remembered_mail(&self, person: PersonId, limit: i64) -> Result<Vec<StoredMail>> {
        // Knowing the limit, Postgres would take the mailbox for an average one, and sort all of it.
        let query = sqlx::query_as(
            "select m.* from accounts a, lateral (
                 select * from mail where account_id = a.id and sorted_at is not null
                 order by arrived_at desc limit (select $2::bigint)
             ) m where a.person_id = $1 order by arrived_at desc limit $2",
        );
        Ok(query.bind(person.0).bind(limit).fetch_all(&self.pool).await?)
    }

    /// The account's mail that has a verdict and has not been answered, archived or deleted.
    pub async fn unhandled_mail(&self, account: Uuid) -> Result<Vec<StoredMail>> {
        let query = sqlx::query_as(
            "select * from mail where account_id = $1 and not handled and sorted_at is not null and decided_by <> 'unsorted'",
        );
        Ok(query.bind(account).fetch_all(&self.pool).await?)
    }

    /// With neither a time nor `done`, it is back where it was. False if the person has no such mail.
    pub async fn put_mail_aside(
        &self,
        person: PersonId,
        (account, id): (Uuid, &str),
        until: Option<DateTime<Utc>>,
        done: bool,
    ) -> Result<bool> {
        let query = sqlx::query(
            "update mail m set snoozed_until = $4, done = $5, told = $4 is null from accounts a
             where a.id = m.account_id and a.person_id = $1 and a.id = $2 and m.id = $3",
        );
        let query = query.bind(person.0).bind(account).bind(without_nul(id));
        Ok(query.bind(until).bind(done).execute(&self.pool).await?.rows_affected() == 1)
    }

    /// Takes each message's account and id.
    pub async fn mark_mail_told(&self, mail: Vec<(Uuid, &str)>) -> Result<()> {
        let (accounts, ids): (Vec<Uuid>, Vec<&str>) = mail.into_iter().unzip();
        if !ids.is_empty() {
            let query = sqlx::query(
                "update mail set told = true
                 where not told and (account_id, id) in (select * from unnest($1::uuid[], $2::text[]))",
            );
            query.bind(accounts).bind(ids).execute(&self.pool).await?;
        }
        Ok(())
    }
}
