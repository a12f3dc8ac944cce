//! Forgetting, which is the one write that leaves no diff.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Edit, changes, profile};
use crate::{Result, Store};

impl Store {
    /// Removes a memory, every earlier wording, those that were merged into it, and any summary that may
    /// have drawn on it. It also takes one that is only in the history. False if there was no trace of it.
    pub async fn forget_memory(&self, person: PersonId, id: Uuid, now: DateTime<Utc>) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        changes::lock(&mut tx, person, now).await?;
        let query =
            sqlx::query_scalar("delete from memories where person_id = $1 and id = $2 returning untrusted");
        let untrusted: Option<bool> = query.bind(person.0).bind(id).fetch_optional(&mut *tx).await?;
        let query = sqlx::query_scalar(
            "with recursive gone (id) as (
                 select $2::uuid
                 union
                 select other from gone, memory_changes c, unnest(c.memories) as other
                 where c.person_id = $1 and gone.id = any(c.memories)
                     and not exists (select from memories m where m.id = other)
             )
             delete from memory_changes where person_id = $1 and memories && array(table gone) returning edits",
        );
        let history: Vec<Json<Vec<Edit>>> = query.bind(person.0).bind(id).fetch_all(&mut *tx).await?;
        if untrusted.is_none() && history.is_empty() {
            return Ok(false);
        }
        changes::outdate_passes(&mut tx, person).await?;
        let was_trusted = |edit: &Edit| matches!(edit, Edit::Memory { before, after, .. } if before.iter().chain(after).any(|it| !it.untrusted));
        if untrusted == Some(false) || history.iter().flat_map(|edits| &edits.0).any(was_trusted) {
            let query = sqlx::query("delete from memory_changes where person_id = $1 and of_summary");
            query.bind(person.0).execute(&mut *tx).await?;
            profile::withdraw(&mut tx, person, now).await?;
        }
        tx.commit().await?;
        Ok(true)
    }
}
