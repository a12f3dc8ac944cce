//! Every write is a change: things as they were and as they are, which is both a diff and a revert.

use chrono::{DateTime, Utc};
use openduet_core::text::name_of;
use openduet_core::{Initiator, MemoryPass, PassSettings, PersonId};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::PgConnection;
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Memory, profile, select};
use crate::audit::{self, AuditEvent};
use crate::trim::keep_newest;
use crate::{Result, Store, text_search};

pub const MAX_MEMORIES: i64 = 100_000;
pub const MAX_STANDING: i64 = 20;

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Change {
    pub id: Uuid,
    pub at: DateTime<Utc>,
    #[sqlx(json)]
    pub author: ChangeAuthor,
    pub reverts: Option<Uuid>,
    #[sqlx(json)]
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ChangeAuthor {
    Person,
    Bot { id: String },
    Pass { pass: MemoryPass },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "snake_case")]
pub enum Edit {
    Memory {
        id: Uuid,
        before: Option<Memory>,
        after: Option<Memory>,
    },
    Summary {
        before: String,
        after: String,
    },
    /// `None` is the tenant package's version.
    Pass {
        pass: MemoryPass,
        before: Option<PassSettings>,
        after: Option<PassSettings>,
    },
}

/// Why nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Something is no longer as its edit's `before` has it.
    Outdated,
    TooManyMemories,
    TooManyStanding,
}

impl Edit {
    pub fn reversed(self) -> Self {
        match self {
            Self::Memory { id, before, after } => Self::Memory { id, before: after, after: before },
            Self::Summary { before, after } => Self::Summary { before: after, after: before },
            Self::Pass { pass, before, after } => Self::Pass { pass, before: after, after: before },
        }
    }

    fn memory_id(&self) -> Option<Uuid> {
        if let Self::Memory { id, .. } = self { Some(*id) } else { None }
    }

    /// Whether it takes back something that the profile may say.
    fn withdraws(&self) -> bool {
        let Self::Memory { before: Some(before), after, .. } = self else { return false };
        let is_usable = |it: &Memory| it.enabled && !it.untrusted;
        let still_holds =
            |it: &Memory| is_usable(it) && it.content == before.content && it.standing >= before.standing;
        is_usable(before) && !after.as_ref().is_some_and(still_holds)
    }
}

impl Store {
    /// All of it or none. A pass gives the owner's `withdrawals` as they were when it began to read.
    pub async fn change_memory(
        &self,
        person: PersonId,
        change: &Change,
        withdrawals: Option<i64>,
    ) -> Result<Result<(), Refusal>> {
        let mut tx = self.pool.begin().await?;
        let current = lock(&mut tx, person, change.at).await?;
        if withdrawals.is_some_and(|known| known != current) {
            return Ok(Err(Refusal::Outdated));
        }
        let by_pass = if let ChangeAuthor::Pass { pass } = &change.author { Some(*pass) } else { None };
        // What the person has restored is not merged again for its own sake.
        let reviewed = by_pass.is_some() || change.reverts.is_some();
        for edit in &change.edits {
            if !apply(&mut tx, person, edit, reviewed).await? {
                return Ok(Err(Refusal::Outdated));
            }
        }
        if let Some(refusal) = over_limit(&mut tx, person, change).await? {
            return Ok(Err(refusal));
        }
        record(&mut tx, person, change, by_pass).await?;

        let has = |wanted: fn(&Edit) -> bool| change.edits.iter().any(wanted);
        if by_pass.is_none() && has(|edit| matches!(edit, Edit::Memory { before: Some(_), .. })) {
            outdate_passes(&mut tx, person).await?;
        }
        if by_pass.is_none() && has(Edit::withdraws) {
            profile::withdraw(&mut tx, person, change.at).await?;
        } else if by_pass.is_none() && has(|edit| matches!(edit, Edit::Summary { .. })) {
            profile::replace_everywhere(&mut tx, person).await?;
        } else {
            profile::publish(&mut tx, person).await?;
        }
        Ok(Ok(tx.commit().await?))
    }

    /// Newest first.
    pub async fn memory_changes(
        &self,
        person: PersonId,
        before: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Change>> {
        let query = sqlx::query_as(
            "select * from memory_changes where person_id = $1 and id < $2 order by id desc limit $3",
        );
        let query = query.bind(person.0).bind(before.unwrap_or(Uuid::max())).bind(i64::from(limit));
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub async fn memory_change(&self, person: PersonId, id: Uuid) -> Result<Option<Change>> {
        let query = sqlx::query_as("select * from memory_changes where person_id = $1 and id = $2");
        Ok(query.bind(person.0).bind(id).fetch_optional(&self.pool).await?)
    }

    /// Drops all but the newest changes, and the old profiles that no thread reads.
    pub async fn prune_memory(&self, person: PersonId, changes_kept: i64) -> Result<()> {
        let query = sqlx::query(concat!(
            "with changes as (",
            keep_newest!("$2" of "memory_changes" ("id") by "id" where "person_id = $1"),
            ") delete from memory_profiles p where person_id = $1
                 and id < (select id from memory_profiles where person_id = $1 order by id desc offset 1 limit 1)
                 and not exists (select from threads where person_id = $1 and profile_id = p.id)",
        ));
        query.bind(person.0).bind(changes_kept).execute(&self.pool).await?;
        Ok(())
    }
}

/// Takes the person's turn to write, has a worker look at the result, and returns their `withdrawals`.
pub(super) async fn lock(db: &mut PgConnection, person: PersonId, now: DateTime<Utc>) -> Result<i64> {
    sqlx::query(
        "with owner as (insert into memory_owners (person_id) values ($1) on conflict do nothing returning person_id)
         insert into memory_passes (person_id, pass) select person_id, unnest($2::text[]) from owner",
    )
    .bind(person.0)
    .bind(MemoryPass::ALL.map(|pass| name_of(&pass)))
    .execute(&mut *db)
    .await?;
    let query =
        sqlx::query_scalar("update memory_owners set due_at = $2 where person_id = $1 returning withdrawals");
    Ok(query.bind(person.0).bind(now).fetch_one(db).await?)
}

/// A pass that is under way will write nothing.
pub(super) async fn outdate_passes(db: &mut PgConnection, person: PersonId) -> Result<()> {
    let query = sqlx::query("update memory_owners set withdrawals = withdrawals + 1 where person_id = $1");
    query.bind(person.0).execute(db).await?;
    Ok(())
}

/// False if the thing is not as `before` has it.
async fn apply(db: &mut PgConnection, person: PersonId, edit: &Edit, reviewed: bool) -> Result<bool> {
    let query = match edit {
        Edit::Memory { id, before, after } => {
            let stored = sqlx::query_as(select!(" from memories where person_id = $1 and id = $2"));
            let stored: Option<Memory> = stored.bind(person.0).bind(id).fetch_optional(&mut *db).await?;
            match after {
                _ if stored != *before => return Ok(false),
                None => sqlx::query("delete from memories where person_id = $1 and id = $2").bind(person.0).bind(id),
                Some(memory) => sqlx::query(
                    "insert into memories as m
                     values ($2, $1, $3, $4, $5, $6, $7, $8, $9, to_tsvector('english', $10))
                     on conflict (id) do update set
                         content = $3, sources = $4, enabled = $5, standing = $6, untrusted = $7, reviewed = $9,
                         words = excluded.words,
                         embedded_by = case when m.content = $3 then m.embedded_by end,
                         embedding = case when m.content = $3 then m.embedding end
                     where m.person_id = $1",
                )
                .bind(person.0)
                .bind(id)
                .bind(&memory.content)
                .bind(Json(&memory.sources))
                .bind(memory.enabled)
                .bind(memory.standing)
                .bind(memory.untrusted)
                .bind(memory.created_at)
                .bind(reviewed)
                .bind(text_search::document(&memory.content)),
            }
        }
        Edit::Summary { before, after } => {
            sqlx::query("update memory_owners set summary = $3 where person_id = $1 and summary = $2")
                .bind(person.0)
                .bind(before)
                .bind(after)
        }
        Edit::Pass { pass, before, after } => sqlx::query(
            "update memory_passes set own = $4, unseen = unseen + 1, next_at = null
             where person_id = $1 and pass = $2 and own is not distinct from $3",
        )
        .bind(person.0)
        .bind(name_of(pass))
        .bind(before.as_ref().map(Json))
        .bind(after.as_ref().map(Json)),
    };
    Ok(query.execute(db).await?.rows_affected() == 1)
}

async fn over_limit(db: &mut PgConnection, person: PersonId, change: &Change) -> Result<Option<Refusal>> {
    if change.edits.iter().all(|edit| edit.memory_id().is_none()) {
        return Ok(None);
    }
    let query = sqlx::query_as(
        "select (select count(*) from memories where person_id = $1),
                (select count(*) from memories where person_id = $1 and standing)",
    );
    let (all, standing): (i64, i64) = query.bind(person.0).fetch_one(db).await?;
    let too_many = (all > MAX_MEMORIES).then_some(Refusal::TooManyMemories);
    Ok(too_many.or((standing > MAX_STANDING).then_some(Refusal::TooManyStanding)))
}

async fn record(
    db: &mut PgConnection,
    person: PersonId,
    change: &Change,
    by_pass: Option<MemoryPass>,
) -> Result<()> {
    sqlx::query(
        "with unseen as (
             update memory_passes set unseen = unseen + 1
             where person_id = $2 and cardinality($7::uuid[]) > 0 and pass is distinct from $9
         )
         insert into memory_changes values ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(change.id)
    .bind(person.0)
    .bind(change.at)
    .bind(Json(&change.author))
    .bind(change.reverts)
    .bind(Json(&change.edits))
    .bind(change.edits.iter().filter_map(Edit::memory_id).collect::<Vec<_>>())
    .bind(change.edits.iter().any(|edit| matches!(edit, Edit::Summary { .. })))
    .bind(by_pass.map(|pass| name_of(&pass)))
    .execute(&mut *db)
    .await?;
    // A person's own edits are their own business, and the gateway has recorded a bot's.
    let Some(pass) = by_pass else { return Ok(()) };
    let summary = format!("The {} pass changed a person's memory", name_of(&pass));
    let event = AuditEvent::new("memory.changed", "memory_change", change.id).by(person);
    let event =
        AuditEvent { initiator: Initiator::memory_pass(pass), ..event.with(json!({ "summary": summary })) };
    audit::insert(db, &event).await
}
