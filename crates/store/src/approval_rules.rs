//! People's and the team's own rules about when to ask, and the switch that pauses bots.

use openduet_core::PersonId;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::audit::{self, AuditEvent};
use crate::owners::Owners;
use crate::{Result, Store};

/// From the mildest to the strictest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Behaviour {
    Allow,
    /// As `allow` when the person is asking and no outside text is in the thread; otherwise `ask`.
    PreApproved,
    Ask,
    HandOff,
}

/// In each pattern, `*` stands for any text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ApprovalRule {
    #[serde(default = "anything")]
    pub bot_id: String,
    /// `server/tool`.
    #[serde(default = "anything")]
    pub tool_ref: String,
    /// `read`, `send`, `pay`, `sign` or `delete`; `write` is all but `read`.
    #[serde(default = "anything")]
    pub effect: String,
    /// A connector's server id, a page's host, a file's folder, or `workspace` for a command.
    #[serde(default = "anything")]
    pub scope: String,
    pub behaviour: Behaviour,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct PersonalRules {
    /// Ask before every change that no rule allows.
    pub enabled: bool,
    /// Have a model look at each change. It can add a card, and never remove one.
    pub auto_review: bool,
    pub rules: Vec<ApprovalRule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct TeamRules {
    /// Turns `autoReview` on for everyone.
    pub enforce_auto_review: bool,
    /// Whether people's own rules count.
    pub custom_rules_enabled: bool,
    /// How long a card waits.
    pub expiry_hours: u32,
    pub rules: Vec<ApprovalRule>,
}

impl Default for TeamRules {
    fn default() -> Self {
        Self { enforce_auto_review: false, custom_rules_enabled: true, expiry_hours: 72, rules: Vec::new() }
    }
}

fn anything() -> String {
    "*".to_owned()
}

impl Store {
    /// Of those who have saved any.
    pub async fn personal_rules(&self, owners: &Owners) -> Result<Vec<(PersonId, PersonalRules)>> {
        let query = sqlx::query_as(
            "select person_id, rules from personal_rules where $1::uuid[] is null or person_id = any($1)",
        );
        let rows: Vec<(uuid::Uuid, Json<PersonalRules>)> =
            query.bind(owners.ids()).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(person, rules)| (PersonId(person), rules.0)).collect())
    }

    pub async fn put_personal_rules(
        &self,
        person: PersonId,
        rules: &PersonalRules,
        event: &AuditEvent,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query(
            "insert into personal_rules values ($1, $2) on conflict (person_id) do update set rules = $2",
        )
        .bind(person.0)
        .bind(Json(rules))
        .execute(&mut *tx)
        .await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    /// Bots' ids, and `*` when all are paused, in the order of their bytes.
    pub async fn paused_bots(&self) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            r#"select bot_id collate "C" from paused_bots union select id from bots where paused order by 1"#,
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub async fn set_paused(&self, bot_id: &str, paused: bool, event: &AuditEvent) -> Result<()> {
        let change = match paused {
            true => "insert into paused_bots values ($1) on conflict do nothing",
            false => {
                "with resumed as (update bots set paused = false where id = $1)
                 delete from paused_bots where bot_id = $1"
            }
        };
        let mut tx = self.pool.begin().await?;
        sqlx::query(change).bind(bot_id).execute(&mut *tx).await?;
        crate::bots::wake_held_tasks(&mut *tx, bot_id).await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }
}
