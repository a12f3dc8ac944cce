//! The bots that people make, and which bot may hand work to which.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use serde::Serialize;
use serde_json::Value;
use sqlx::PgExecutor;
use sqlx::types::Json;
use uuid::Uuid;

use crate::audit::{self, AuditEvent};
use crate::owners::Owners;
use crate::{Result, Store};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct StoredBot {
    pub id: String,
    #[sqlx(try_from = "Uuid")]
    pub person_id: PersonId,
    pub owner_email: String,
    pub by_admin: bool,
    /// Its `tools` are read by [`Store::chosen_tools`].
    pub definition: Value,
    pub paused: bool,
    pub created_at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Reach {
    pub from_bot: String,
    pub to_bot: String,
    /// `None` holds in everyone's conversations.
    pub person_id: Option<Uuid>,
}

/// A computer whose row is gone is stopped by its holder, at the latest when the lease ends.
pub(crate) const DELETE: &str = "
    with ungranted as (delete from grants where bot_id = $1),
         unapproved as (delete from standing_grants where bot_id = $1),
         unreached as (delete from reach where $1 in (from_bot, to_bot)),
         unpaused as (delete from paused_bots where bot_id = $1),
         woken as (update tasks set due = true where bot_id = $1 and settled_seq is null),
         stopped as (update routines set status = 'paused', next_at = null, switched_off = 'Its bot was deleted.'
                     where bot_id = $1 and status = 'active'),
         unheld as (delete from computers where bot_id = $1 returning person_id, bot_id, lease_until),
         discarded as (insert into discarded_computers select * from unheld on conflict do nothing)
    delete from bots where id = $1";

impl Store {
    pub async fn bots(&self, owners: &Owners) -> Result<Vec<StoredBot>> {
        let query = sqlx::query_as(
            "select b.*, p.email as owner_email, p.role = 'admin' as by_admin
             from bots b join people p on p.id = b.person_id where $1::uuid[] is null or b.person_id = any($1)",
        );
        Ok(query.bind(owners.ids()).fetch_all(&self.pool).await?)
    }

    pub async fn add_bot(
        &self,
        id: &str,
        owner: PersonId,
        definition: &(impl Serialize + Sync),
        event: &AuditEvent,
    ) -> Result<()> {
        let query = sqlx::query("insert into bots values ($1, $2, $3)");
        self.audited(query.bind(id).bind(owner.0).bind(Json(definition)), event).await
    }

    pub async fn redefine_bot(
        &self,
        id: &str,
        definition: &(impl Serialize + Sync),
        event: &AuditEvent,
    ) -> Result<()> {
        let query = sqlx::query("update bots set definition = $2 where id = $1");
        self.audited(query.bind(id).bind(Json(definition)), event).await
    }

    pub async fn set_paused_by_maker(&self, id: &str, paused: bool, event: &AuditEvent) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query("update bots set paused = $2 where id = $1")
            .bind(id)
            .bind(paused)
            .execute(&mut *tx)
            .await?;
        wake_held_tasks(&mut *tx, id).await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    /// Its threads stay. Its routines are switched off, and its computers and all that it was granted go.
    pub async fn delete_bot(&self, id: &str, event: &AuditEvent) -> Result<()> {
        self.audited(sqlx::query(DELETE).bind(id), event).await
    }

    pub async fn reach(&self) -> Result<Vec<Reach>> {
        Ok(sqlx::query_as("select * from reach").fetch_all(&self.pool).await?)
    }

    pub async fn set_reach(&self, reach: &Reach, granted: bool, event: &AuditEvent) -> Result<()> {
        let query = sqlx::query(match granted {
            true => "insert into reach values ($1, $2, $3) on conflict do nothing",
            false => {
                "delete from reach where from_bot = $1 and to_bot = $2 and person_id is not distinct from $3"
            }
        });
        self.audited(query.bind(&reach.from_bot).bind(&reach.to_bot).bind(reach.person_id), event).await
    }
}

/// A paused bot's tasks wait, and nothing else would bring them back to a worker. `*` is every bot.
pub(crate) async fn wake_held_tasks(db: impl PgExecutor<'_>, bot_id: &str) -> Result<()> {
    let query = sqlx::query(
        "update tasks k set due = true
         where $1 in (bot_id, '*') and (settled_seq is null or settled_seq < rested_seq)
           and not exists (select from approvals a where a.thread = k.thread and status = 'pending')",
    );
    query.bind(bot_id).execute(db).await?;
    Ok(())
}
