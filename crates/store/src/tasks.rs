//! Tasks. The `task_states` view works out each one's status from its thread and its cards.

use chrono::{DateTime, Utc};
use openduet_core::text::without_nul;
use openduet_core::{PersonId, ThreadKey, ThreadRef};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::jobs::{self, DUE_BATCH, Job};
use crate::{Result, Store};

pub const MAX_WORKING: i64 = 5;
pub const MAX_A_DAY: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum TaskOrigin {
    Asked,
    Suggestion,
    CheckIn,
    /// Another bot gave it.
    Handoff,
}

/// The first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum TaskStatus {
    NeedsInput,
    Working,
    Resolved,
    Failed,
    ReadyForReview,
}

#[derive(Clone, Debug)]
pub struct NewTask {
    pub id: Uuid,
    pub bot_id: String,
    pub from_thread: Option<ThreadKey>,
    pub origin: TaskOrigin,
    pub title: String,
    pub instruction: String,
    pub why: Option<String>,
    pub source: Option<String>,
    pub link: Option<String>,
    pub by_model: bool,
    pub untrusted: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub id: Uuid,
    pub bot_id: String,
    /// Its own conversation.
    pub thread_id: String,
    pub status: TaskStatus,
    pub origin: TaskOrigin,
    pub title: String,
    pub instruction: String,
    pub why: Option<String>,
    pub source: Option<String>,
    pub link: Option<String>,
    /// The bot's last words when it last ended, or why it failed.
    pub report: Option<String>,
    pub created_at: DateTime<Utc>,
    #[serde(skip)]
    pub from_thread: Option<Uuid>,
    #[serde(skip)]
    pub by_model: bool,
    /// It came from an untrusted thread, or its own thread has become one.
    #[serde(skip)]
    pub has_outside_text: bool,
    #[serde(skip)]
    pub is_running: bool,
    #[serde(skip)]
    pub last_seq: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    /// Or it was there already.
    Yes,
    TooManyWorking,
    TooManyToday,
}

impl Store {
    /// Marks the suggestion with the same id, if there is one, as started.
    pub async fn add_task(&self, person: PersonId, task: &NewTask, now: DateTime<Utc>) -> Result<Added> {
        let mut tx = self.pool.begin().await?;
        let added = insert(&mut tx, person, task, now).await?;
        tx.commit().await?;
        Ok(added)
    }

    pub async fn task(&self, person: PersonId, id: Uuid) -> Result<Option<Task>> {
        let query = sqlx::query_as("select * from task_states where person_id = $1 and id = $2");
        Ok(query.bind(person.0).bind(id).fetch_optional(&self.pool).await?)
    }

    pub async fn is_task_thread(&self, thread: ThreadKey) -> Result<bool> {
        let query = sqlx::query_scalar("select exists (select from tasks where thread = $1)");
        Ok(query.bind(thread.0).fetch_one(&self.pool).await?)
    }

    /// The resolved ones or the others, newest first, starting after the task with this id.
    pub async fn tasks(
        &self,
        person: PersonId,
        resolved: bool,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Task>> {
        let query = sqlx::query_as(
            "select * from task_states
             where person_id = $1 and (status = 'resolved') = $2 and ($3::uuid is null
                 or (created_at, id) < (select created_at, id from tasks where person_id = $1 and id = $3))
             order by created_at desc, id desc limit $4",
        );
        Ok(query
            .bind(person.0)
            .bind(resolved)
            .bind(after)
            .bind(i64::from(limit))
            .fetch_all(&self.pool)
            .await?)
    }

    /// Records how its thread stood at the entry `seq`, unless a later one has been recorded.
    pub async fn settle_task(
        &self,
        person: PersonId,
        id: Uuid,
        seq: i64,
        failed: bool,
        report: &str,
    ) -> Result<()> {
        let query = sqlx::query(
            "update tasks set settled_seq = $3, failed = $4, report = $5, resolved = false
             where person_id = $1 and id = $2 and coalesce(settled_seq, -1) < $3",
        );
        query
            .bind(person.0)
            .bind(id)
            .bind(seq)
            .bind(failed)
            .bind(without_nul(report))
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn resolve_task(&self, person: PersonId, id: Uuid) -> Result<()> {
        let query = sqlx::query("update tasks set resolved = true where person_id = $1 and id = $2");
        query.bind(person.0).bind(id).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn queue_due_tasks(&self, job: impl Fn(PersonId, Uuid) -> Job) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_as(
            "update tasks set due = false
             where thread in (select thread from tasks where due limit $1 for update skip locked)
             returning person_id, id",
        );
        let due: Vec<(Uuid, Uuid)> = query.bind(DUE_BATCH).fetch_all(&mut *tx).await?;
        let jobs: Vec<Job> = due.into_iter().map(|(person, id)| job(person.into(), id)).collect();
        jobs::enqueue(&mut *tx, &jobs).await?;
        Ok(tx.commit().await?)
    }
}

pub(crate) async fn insert(
    tx: &mut sqlx::PgConnection,
    person: PersonId,
    task: &NewTask,
    now: DateTime<Utc>,
) -> Result<Added> {
    // One at a time for each person, so that the counts hold.
    sqlx::query("select from people where id = $1 for no key update")
        .bind(person.0)
        .execute(&mut *tx)
        .await?;
    let (known, working, today): (i64, i64, i64) = sqlx::query_as(
        "select count(*) filter (where id = $2), count(*) filter (where status = 'working'),
                    count(*) filter (where created_at > $3 - interval '24 hours')
             from task_states where person_id = $1",
    )
    .bind(person.0)
    .bind(task.id)
    .bind(now)
    .fetch_one(&mut *tx)
    .await?;
    if known > 0 {
        return Ok(Added::Yes);
    } else if working >= MAX_WORKING {
        return Ok(Added::TooManyWorking);
    } else if today >= MAX_A_DAY {
        return Ok(Added::TooManyToday);
    }
    let thread = ThreadRef::new(person, format!("task-{}", task.id));
    sqlx::query(
        "with started as (update suggestions set status = 'started' where person_id = $1 and id = $2)
             insert into tasks values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
    )
    .bind(person.0)
    .bind(task.id)
    .bind(&task.bot_id)
    .bind(thread.key().0)
    .bind(&thread.id)
    .bind(task.from_thread.map(|thread| thread.0))
    .bind(task.origin)
    .bind(without_nul(&task.title))
    .bind(without_nul(&task.instruction))
    .bind(task.why.as_deref().map(without_nul))
    .bind(task.source.as_deref().map(without_nul))
    .bind(&task.link)
    .bind(task.by_model)
    .bind(task.untrusted)
    .bind(now)
    .execute(&mut *tx)
    .await?;
    Ok(Added::Yes)
}
