//! What is remembered of each person.

mod changes;
mod embeddings;
mod forget;
mod passes;
mod profile;
mod recall;

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::changes::{Change, ChangeAuthor, Edit, MAX_MEMORIES, MAX_STANDING, Refusal};
pub use self::passes::PassState;
pub use self::recall::Meaning;
use crate::{Result, Store};

/// A query of the columns of a [`Memory`].
macro_rules! select {
    ($($rest:literal),+) => {
        concat!("select id, content, sources, enabled, standing, untrusted, created_at", $($rest),+)
    };
}
use select;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Memory {
    pub id: Uuid,
    pub content: String,
    /// More than one after a merge.
    #[sqlx(json)]
    pub sources: Vec<MemorySource>,
    /// One that is off is kept, and shown to no model.
    pub enabled: bool,
    /// It is in the profile word for word.
    pub standing: bool,
    /// It may come from mail or a page, and the person has not confirmed it. It stays out of the profile.
    pub untrusted: bool,
    pub created_at: DateTime<Utc>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MemorySource {
    pub at: DateTime<Utc>,
    /// Absent when the person wrote it themselves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread_id: Option<String>,
    /// Where the bot says that it learnt it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MemoryFilter {
    #[default]
    All,
    Enabled,
    Standing,
    Untrusted,
    Off,
    /// Those that the profile's summary is written from.
    Summarised,
}

/// One person's memory as a whole.
#[derive(Clone, Debug, Default, sqlx::FromRow)]
pub struct MemoryOwner {
    pub summary: String,
    pub withdrawals: i64,
    pub embedding_error: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct MemoryCounts {
    pub all: i64,
    pub untrusted: i64,
    /// Those that are found by their words alone, until the embedding model reaches them.
    pub unembedded: i64,
}

impl Store {
    pub async fn memory(&self, person: PersonId, id: Uuid) -> Result<Option<Memory>> {
        let query = sqlx::query_as(select!(" from memories where person_id = $1 and id = $2"));
        Ok(query.bind(person.0).bind(id).fetch_optional(&self.pool).await?)
    }

    pub async fn memory_saying(&self, person: PersonId, content: &str) -> Result<Option<Memory>> {
        let query = sqlx::query_as(select!(
            " from memories where person_id = $1 and md5(content) = md5($2) and content = $2 limit 1"
        ));
        Ok(query.bind(person.0).bind(content).fetch_optional(&self.pool).await?)
    }

    /// Newest first.
    pub async fn memories(
        &self,
        person: PersonId,
        filter: MemoryFilter,
        before: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Memory>> {
        let query = sqlx::query_as(select!(
            " from memories where person_id = $1 and id < $3 and case $2
                  when 'enabled' then enabled when 'standing' then standing when 'untrusted' then untrusted
                  when 'off' then not enabled when 'summarised' then enabled and not (standing or untrusted)
                  else true end
              order by id desc limit $4"
        ));
        let query = query.bind(person.0).bind(openduet_core::text::name_of(&filter));
        Ok(query.bind(before.unwrap_or(Uuid::max())).bind(i64::from(limit)).fetch_all(&self.pool).await?)
    }

    pub async fn memory_owner(&self, person: PersonId) -> Result<MemoryOwner> {
        let query = sqlx::query_as("select * from memory_owners where person_id = $1");
        Ok(query.bind(person.0).fetch_optional(&self.pool).await?.unwrap_or_default())
    }

    pub async fn memory_counts(&self, person: PersonId, model: Option<&str>) -> Result<MemoryCounts> {
        let query = sqlx::query_as(
            "select count(*) as all, count(*) filter (where untrusted) as untrusted,
                    count(*) filter (where enabled and $2::text is not null and embedded_by is distinct from $2)
                        as unembedded
             from memories where person_id = $1",
        );
        Ok(query.bind(person.0).bind(model).fetch_one(&self.pool).await?)
    }
}
