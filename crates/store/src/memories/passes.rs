//! When each person's passes are due, and what they have seen.

use chrono::{DateTime, Utc};
use openduet_core::text::{from_name, name_of, without_nul};
use openduet_core::{MemoryPass, PassSettings, PersonId};
use sqlx::types::Json;
use uuid::Uuid;

use super::{Memory, changes, select};
use crate::jobs::{self, DUE_BATCH, Job};
use crate::{Result, Store};

#[derive(Clone, Debug, Default, sqlx::FromRow)]
pub struct PassState {
    own: Option<Json<PassSettings>>,
    pub unseen: i64,
    pub next_at: Option<DateTime<Utc>>,
    pub ran_at: Option<DateTime<Utc>>,
    pub error: Option<String>,
}

impl PassState {
    /// The person's own version, which replaces the tenant package's.
    pub fn own(&self) -> Option<&PassSettings> {
        self.own.as_deref()
    }
}

impl Store {
    pub async fn memory_pass(&self, person: PersonId, pass: MemoryPass) -> Result<PassState> {
        let query = sqlx::query_as("select * from memory_passes where person_id = $1 and pass = $2");
        Ok(query.bind(person.0).bind(name_of(&pass)).fetch_optional(&self.pool).await?.unwrap_or_default())
    }

    /// An earlier plan stands.
    pub async fn plan_memory_pass(
        &self,
        person: PersonId,
        pass: MemoryPass,
        at: DateTime<Utc>,
    ) -> Result<()> {
        let query = sqlx::query(
            "update memory_passes set next_at = least(next_at, $3) where person_id = $1 and pass = $2",
        );
        query.bind(person.0).bind(name_of(&pass)).bind(at).execute(&self.pool).await?;
        Ok(())
    }

    /// Whether or not anything has changed.
    pub async fn demand_memory_pass(
        &self,
        person: PersonId,
        pass: MemoryPass,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        changes::lock(&mut tx, person, now).await?;
        let query = sqlx::query(
            "update memory_passes set unseen = unseen + 1, next_at = $3 where person_id = $1 and pass = $2",
        );
        query.bind(person.0).bind(name_of(&pass)).bind(now).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    /// `seen` is the `unseen` that it began with, if it has dealt with all of that. Otherwise it stays due.
    pub async fn finish_memory_pass(
        &self,
        person: PersonId,
        pass: MemoryPass,
        seen: Option<i64>,
        error: Option<&str>,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let query = sqlx::query(
            "update memory_passes set error = $4, ran_at = $5,
                 unseen = case when unseen = $3 then 0 else unseen end,
                 next_at = case when unseen = $3 then null else next_at end
             where person_id = $1 and pass = $2",
        );
        let query = query.bind(person.0).bind(name_of(&pass)).bind(seen).bind(error.map(without_nul));
        query.bind(now).execute(&self.pool).await?;
        Ok(())
    }

    /// Oldest first. Standing memories are the person's own words, and no pass touches them.
    pub async fn unreviewed_memories(
        &self,
        person: PersonId,
        untrusted: bool,
        limit: u32,
    ) -> Result<Vec<Memory>> {
        let query = sqlx::query_as(select!(
            " from memories where person_id = $1 and untrusted = $2 and enabled and not (reviewed or standing)
              order by id limit $3"
        ));
        Ok(query.bind(person.0).bind(untrusted).bind(i64::from(limit)).fetch_all(&self.pool).await?)
    }

    pub async fn mark_reviewed(&self, ids: &[Uuid]) -> Result<()> {
        sqlx::query("update memories set reviewed = true where id = any($1)")
            .bind(ids)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn queue_due_memory(
        &self,
        now: DateTime<Utc>,
        tend: impl Fn(PersonId) -> Job,
        run: impl Fn(PersonId, MemoryPass) -> Job,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_scalar(
            "update memory_owners set due_at = null where person_id in (
                 select person_id from memory_owners where due_at <= $1 limit $2 for no key update skip locked)
             returning person_id",
        );
        let owners: Vec<Uuid> = query.bind(now).bind(DUE_BATCH).fetch_all(&mut *tx).await?;
        let query = sqlx::query_as(
            "update memory_passes set next_at = null where (person_id, pass) in (
                 select person_id, pass from memory_passes where next_at <= $1 limit $2 for update skip locked)
             returning person_id, pass",
        );
        let passes: Vec<(Uuid, String)> = query.bind(now).bind(DUE_BATCH).fetch_all(&mut *tx).await?;
        let mut due: Vec<Job> = owners.into_iter().map(|person| tend(person.into())).collect();
        for (person, pass) in passes {
            due.push(run(person.into(), from_name(&pass)?));
        }
        jobs::enqueue(&mut *tx, &due).await?;
        Ok(tx.commit().await?)
    }
}
