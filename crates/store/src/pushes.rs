//! People's devices, the hours at which they may be reached, and the pushes that they are owed.

use chrono::{DateTime, NaiveTime, Utc};
use chrono_tz::Tz;
use openduet_core::PersonId;
use openduet_core::text::from_name;
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, Row};
use uuid::Uuid;

use crate::jobs::{self, DUE_BATCH, Job};
use crate::trim::keep_newest;
use crate::{Result, Store};

const MAX_DEVICES: i64 = 10;
const KEY_SECRET: &str = "push-key";

/// In the person's own zone. Equal ends mean that no hour is quiet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct ReachHours {
    pub quiet_from: NaiveTime,
    pub quiet_until: NaiveTime,
    pub digest_at: NaiveTime,
}

impl Default for ReachHours {
    fn default() -> Self {
        let at = |hour| NaiveTime::from_hms_opt(hour, 0, 0).expect("a time of day");
        Self { quiet_from: at(22), quiet_until: at(7), digest_at: at(17) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Cause {
    Card,
    Urgent,
    Digest,
}

pub struct OwedPush {
    pub cause: Cause,
    pub zone: Tz,
    pub hours: ReachHours,
    /// False where its time has yet to be worked out.
    pub was_planned: bool,
}

impl Store {
    pub async fn reach_hours(&self, person: PersonId) -> Result<ReachHours> {
        let query = sqlx::query_as("select * from reach_hours where person_id = $1");
        Ok(query.bind(person.0).fetch_optional(&self.pool).await?.unwrap_or_default())
    }

    pub async fn save_reach_hours(&self, person: PersonId, hours: ReachHours) -> Result<()> {
        let query = sqlx::query(
            "insert into reach_hours values ($1, $2, $3, $4)
             on conflict (person_id) do update set quiet_from = $2, quiet_until = $3, digest_at = $4",
        );
        query
            .bind(person.0)
            .bind(hours.quiet_from)
            .bind(hours.quiet_until)
            .bind(hours.digest_at)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// The deployment's signing key. The first to be generated stays, whichever replica made it.
    pub async fn push_key(&self, generate: impl FnOnce() -> SecretString) -> Result<SecretString> {
        match self.secret(KEY_SECRET).await? {
            Some(key) => Ok(key),
            None => Ok(self.first_secret(KEY_SECRET, &generate()).await?.ok_or(sqlx::Error::RowNotFound)?),
        }
    }

    /// A browser belongs to whoever subscribed it last. Past the limit, the person's oldest goes.
    pub async fn add_push_subscription(&self, person: PersonId, endpoint: &str) -> Result<()> {
        let query = sqlx::query(concat!(
            "with oldest as (",
            keep_newest!("$4 - 1" of "push_subscriptions" ("id") by "created_at" where "person_id = $3 and endpoint <> $2"),
            ") insert into push_subscriptions values ($1, $2, $3)
             on conflict (endpoint) do update set id = $1, person_id = $3, created_at = default",
        ));
        query
            .bind(Uuid::now_v7())
            .bind(endpoint)
            .bind(person.0)
            .bind(MAX_DEVICES)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn remove_push_subscription(&self, person: PersonId, endpoint: &str) -> Result<()> {
        let query = sqlx::query("delete from push_subscriptions where person_id = $1 and endpoint = $2");
        query.bind(person.0).bind(endpoint).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn push_endpoints(&self, person: PersonId) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "select endpoint from push_subscriptions where person_id = $1 order by created_at",
        );
        Ok(query.bind(person.0).fetch_all(&self.pool).await?)
    }

    /// A subscription's address, unless it has gone or nothing of that kind waits any longer.
    pub async fn endpoint_to_push(&self, subscription: Uuid, cause: Cause) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "select endpoint from push_subscriptions s where id = $1 and case $2
                 when 'card' then exists (select from approvals where person_id = s.person_id and status = 'pending')
                 else exists (select from notices
                              where person_id = s.person_id and not dismissed and urgent = ($2 = 'urgent'))
             end",
        );
        Ok(query.bind(subscription).bind(cause).fetch_optional(&self.pool).await?)
    }

    /// Puts each owed push off until the time that `plan` gives or, once that has come, queues a job for each device.
    pub async fn queue_due_pushes(
        &self,
        now: DateTime<Utc>,
        plan: impl Fn(&OwedPush) -> DateTime<Utc>,
        job: impl Fn(PersonId, Uuid, Cause) -> Job,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let rows = sqlx::query(
            "select o.person_id, cause, timezone, due_at is not null as was_planned,
                    quiet_from, quiet_until, digest_at, h.person_id is not null as has_hours,
                    array(select id from push_subscriptions where person_id = o.person_id) as devices
             from pushes o join people p on p.id = o.person_id left join reach_hours h on h.person_id = o.person_id
             where due_at is null or due_at <= $1 limit $2 for update of o skip locked",
        )
        .bind(now)
        .bind(DUE_BATCH)
        .fetch_all(&mut *tx)
        .await?;
        let mut jobs = Vec::new();
        for row in &rows {
            let (person, cause): (Uuid, Cause) = (row.try_get("person_id")?, row.try_get("cause")?);
            let hours =
                if row.try_get("has_hours")? { ReachHours::from_row(row)? } else { ReachHours::default() };
            let zone = from_name(row.try_get("timezone")?)?;
            let due_at = plan(&OwedPush { cause, zone, hours, was_planned: row.try_get("was_planned")? });
            if due_at > now {
                let query = sqlx::query("update pushes set due_at = $3 where person_id = $1 and cause = $2");
                query.bind(person).bind(cause).bind(due_at).execute(&mut *tx).await?;
            } else {
                let query = sqlx::query("delete from pushes where person_id = $1 and cause = $2");
                query.bind(person).bind(cause).execute(&mut *tx).await?;
                let devices: Vec<Uuid> = row.try_get("devices")?;
                jobs.extend(devices.into_iter().map(|device| job(person.into(), device, cause)));
            }
        }
        jobs::enqueue(&mut *tx, &jobs).await?;
        Ok(tx.commit().await?)
    }
}
