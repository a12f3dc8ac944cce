//! Slack and Teams: how each is set up, who is linked, and what comes in and goes out.

mod links;
mod mentions;
mod queue;

use chrono::{DateTime, Utc};
use openduet_core::text::{name_of, without_nul};
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::links::ChatUser;
pub use self::mentions::{Mention, MentionVerdict, NewMention};
pub use self::queue::{Follow, MAX_EVENTS_A_MINUTE, NewEvent, OwedPost, Stored};
use crate::audit::{self, AuditEvent};
use crate::{Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
#[schema(as = ChatApp)]
pub enum App {
    Slack,
    Teams,
}

#[derive(Debug, sqlx::FromRow)]
pub struct StoredApp {
    pub app: App,
    pub settings: String,
    pub heard_at: Option<DateTime<Utc>>,
    pub trouble: Option<String>,
    pub trouble_at: Option<DateTime<Utc>>,
}

impl App {
    pub fn name(self) -> &'static str {
        match self {
            Self::Slack => "Slack",
            Self::Teams => "Teams",
        }
    }

    fn secret_name(self, secret: &str) -> String {
        format!("chat/{}/{secret}", name_of(&self))
    }
}

impl Store {
    pub async fn chat_apps(&self) -> Result<Vec<StoredApp>> {
        Ok(sqlx::query_as("select * from chat_apps order by app").fetch_all(&self.pool).await?)
    }

    pub async fn chat_secret(&self, app: App, name: &str) -> Result<Option<SecretString>> {
        self.secret(&app.secret_name(name)).await
    }

    /// Moving to another `space` unlinks everyone.
    pub async fn save_chat_app(
        &self,
        app: App,
        space: &str,
        settings: &impl Serialize,
        secrets: &[(&str, &SecretString)],
        event: &AuditEvent,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let elsewhere = sqlx::query("delete from chat_apps where app = $1 and space <> $2");
        elsewhere.bind(app).bind(space).execute(&mut *tx).await?;
        sqlx::query(
            "insert into chat_apps values ($1, $2, $3)
             on conflict (app) do update set settings = $3, trouble = null, trouble_at = null",
        )
        .bind(app)
        .bind(space)
        .bind(serde_json::to_string(settings)?)
        .execute(&mut *tx)
        .await?;
        forget_secrets(&mut tx, app).await?;
        for (name, secret) in secrets {
            self.put_secret_in(&mut *tx, &app.secret_name(name), secret).await?;
        }
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    /// With its secrets and every link.
    pub async fn remove_chat_app(&self, app: App, event: &AuditEvent) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query("delete from chat_apps where app = $1").bind(app).execute(&mut *tx).await?;
        forget_secrets(&mut tx, app).await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    /// The last thing that went wrong, for the admin's page.
    pub async fn note_chat_trouble(&self, app: App, trouble: &str, now: DateTime<Utc>) -> Result<()> {
        let query = sqlx::query("update chat_apps set trouble = $2, trouble_at = $3 where app = $1");
        query.bind(app).bind(without_nul(trouble)).bind(now).execute(&self.pool).await?;
        Ok(())
    }
}

async fn forget_secrets(db: &mut sqlx::PgConnection, app: App) -> Result<()> {
    sqlx::query("delete from secrets where name ^@ $1").bind(app.secret_name("")).execute(db).await?;
    Ok(())
}
