//! Keeping each memory's vector in step with its text and with the model.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use uuid::Uuid;

use super::{Meaning, Memory, select};
use crate::{Result, Store};

impl Store {
    /// Newest first.
    pub async fn unembedded_memories(
        &self,
        person: PersonId,
        model: &str,
        before: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Memory>> {
        let query = sqlx::query_as(select!(
            " from memories where person_id = $1 and id < $3 and enabled and embedded_by is distinct from $2
              order by id desc limit $4"
        ));
        let query = query.bind(person.0).bind(model).bind(before.unwrap_or(Uuid::max()));
        Ok(query.bind(i64::from(limit)).fetch_all(&self.pool).await?)
    }

    /// Does nothing if the memory has been edited or forgotten meanwhile.
    pub async fn save_embedding(
        &self,
        memory: &Memory,
        Meaning { model, vector }: Meaning<'_>,
    ) -> Result<()> {
        let query = sqlx::query(
            "update memories set embedded_by = $3, embedding = $4::real[]::halfvec where id = $1 and content = $2",
        );
        query.bind(memory.id).bind(&memory.content).bind(model).bind(vector).execute(&self.pool).await?;
        Ok(())
    }

    /// `finished_by` is the model, if it has now embedded everything.
    pub async fn note_embedding(
        &self,
        person: PersonId,
        finished_by: Option<&str>,
        error: Option<&str>,
        again_at: Option<DateTime<Utc>>,
    ) -> Result<()> {
        let query = sqlx::query(
            "update memory_owners set embedded_by = $2, embedding_error = $3, due_at = least(due_at, $4)
             where person_id = $1",
        );
        query.bind(person.0).bind(finished_by).bind(error).bind(again_at).execute(&self.pool).await?;
        Ok(())
    }

    /// Has a worker look at everyone whose memories this model has not embedded.
    pub async fn embed_anew(&self, model: &str, now: DateTime<Utc>) -> Result<()> {
        let query = sqlx::query("update memory_owners set due_at = $2 where embedded_by is distinct from $1");
        query.bind(model).bind(now).execute(&self.pool).await?;
        Ok(())
    }
}
