//! What a responsibility has beyond a routine: progress reports and a webhook's secret.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use secrecy::SecretString;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::audit::{self, AuditEvent};
use crate::routines::{Routine, read_routine};
use crate::trim::keep_newest;
use crate::{Result, Store};

pub const PROGRESS_KEPT: i64 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema, sqlx::FromRow)]
pub struct ProgressReport {
    pub at: DateTime<Utc>,
    pub summary: String,
    #[serde(skip)]
    pub untrusted: bool,
}

impl Store {
    pub async fn active_responsibilities(&self, owner: PersonId) -> Result<Vec<Routine>> {
        let query = sqlx::query(
            "select * from routines where person_id = $1 and goal is not null and status = 'active'",
        );
        query.bind(owner.0).fetch_all(&self.pool).await?.iter().map(read_routine).collect()
    }

    pub async fn add_progress(&self, routine: Uuid, report: &ProgressReport) -> Result<()> {
        let query = sqlx::query(concat!(
            "with old as (",
            keep_newest!("$5 - 1" of "progress_reports" ("place") by "place" where "routine_id = $1"),
            ") insert into progress_reports (routine_id, at, summary, untrusted) values ($1, $2, $3, $4)",
        ));
        let query = query.bind(routine).bind(report.at).bind(&report.summary).bind(report.untrusted);
        query.bind(PROGRESS_KEPT).execute(&self.pool).await?;
        Ok(())
    }

    /// Newest first.
    pub async fn progress(&self, routine: Uuid, limit: i64) -> Result<Vec<ProgressReport>> {
        let query = sqlx::query_as(
            "select * from progress_reports where routine_id = $1 order by place desc limit $2",
        );
        Ok(query.bind(routine).bind(limit).fetch_all(&self.pool).await?)
    }

    pub async fn put_webhook_secret(
        &self,
        routine: &Routine,
        secret: &SecretString,
        event: &AuditEvent,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let name = secret_name(routine);
        let query = sqlx::query(
            "with routine as (update routines set has_secret = true where id = $1 returning id)
             insert into secrets select $2, $3 from routine on conflict (name) do update set sealed = $3",
        );
        query.bind(routine.id).bind(&name).bind(self.key.seal(&name, secret)).execute(&mut *tx).await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    pub async fn webhook_secret(&self, routine: &Routine) -> Result<Option<SecretString>> {
        self.secret(&secret_name(routine)).await
    }
}

/// The trigger `forget_webhook_secret` spells it too.
fn secret_name(routine: &Routine) -> String {
    format!("person/{}/webhook/{}", routine.owner, routine.id)
}
