//! All that decides what a person is told of after a sync, as it stood at one moment.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use serde::Deserialize;
use sqlx::Row;
use sqlx::types::Json;
use uuid::Uuid;

use crate::batch::{Batched, Statement, column};
use crate::sorted_mail::StoredMail;
use crate::watches::Meeting;
use crate::{Result, Store};

#[derive(Default)]
pub struct Situation {
    /// Of the notices that are shown.
    pub notice_keys: Vec<String>,
    pub accounts: Vec<WatchedAccount>,
    /// What needs the person. Urgent first, then newest.
    pub mail: Vec<StoredMail>,
}

#[derive(Deserialize)]
pub struct WatchedAccount {
    pub id: Uuid,
    pub address: String,
    pub needs_reconnect: bool,
    pub pulled_at: Option<DateTime<Utc>>,
    pub meetings: Vec<Meeting>,
}

pub(crate) struct SituationRead {
    person: PersonId,
    now: DateTime<Utc>,
}

impl Store {
    pub async fn situation(&self, person: PersonId, now: DateTime<Utc>) -> Result<Situation> {
        let row = self.batchers.situations.run(SituationRead { person, now }).await?;
        let Some(row) = row else { return Ok(Situation::default()) };
        Ok(Situation {
            notice_keys: row.try_get("notice_keys")?,
            accounts: row.try_get::<Json<_>, _>("accounts")?.0,
            mail: row.try_get::<Json<_>, _>("mail")?.0,
        })
    }
}

impl Batched for SituationRead {
    const KEEPS_CONNECTION: bool = false;

    fn key(&self) -> Uuid {
        self.person.0
    }

    fn statement(batch: &[&Self]) -> Statement {
        sqlx::query(
            "select person, array(select key from notices where person_id = person and not dismissed) as notice_keys,
                 (select coalesce(json_agg(watched), '[]') from (
                      select id, address, needs_reconnect, pulled_at, meetings::json
                      from accounts join watches on account_id = id where person_id = person) watched) as accounts,
                 (select coalesce(json_agg(m order by urgent desc, arrived_at desc, m.id desc), '[]')
                  from accounts a, lateral (select * from mail where account_id = a.id and is_open offset 0) m
                  where person_id = person and coalesce(snoozed_until <= at, true)) as mail
             from unnest($1::uuid[], $2::timestamptz[]) as asked (person, at)",
        )
        .bind(column(batch, |read| read.person.0))
        .bind(column(batch, |read| read.now))
    }
}
