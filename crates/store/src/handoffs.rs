//! Work that one bot hands to another. It is a task, which makes it durable, with its senders beside it.

use chrono::{DateTime, Utc};
use openduet_core::{Initiator, PersonId, ThreadKey};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::audit::{self, AuditEvent};
use crate::tasks::{self, Added, NewTask, Task};
use crate::{Result, Store};

/// Starts the `once` key of each entry that brings an answer back. Such an entry continues a run.
pub const ANSWER_PREFIX: &str = "answer-";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sender {
    pub bot_id: String,
    pub initiator: Initiator,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Handoff {
    /// The first one first. Never empty.
    #[sqlx(json)]
    pub senders: Vec<Sender>,
    pub answered: bool,
}

pub struct NewHandoff<'a> {
    pub task: &'a NewTask,
    pub senders: &'a [Sender],
    pub max_per_run: u32,
    pub event: &'a AuditEvent,
}

impl Store {
    /// `None` when the sender's run has handed on as much as it may.
    pub async fn add_handoff(
        &self,
        person: PersonId,
        new: &NewHandoff<'_>,
        now: DateTime<Utc>,
    ) -> Result<Option<Added>> {
        let mut tx = self.pool.begin().await?;
        let added = tasks::insert(&mut tx, person, new.task, now).await?;
        if added != Added::Yes {
            return Ok(Some(added));
        }
        let query = sqlx::query(
            "with run as (
                 select coalesce((select seq from entries where thread = $3 and not once ^@ $5
                                  order by seq desc limit 1), 0) as began)
             insert into handoffs
             select thread, $4, began from tasks, run
             where person_id = $1 and id = $2
               and $6 > (select count(*) from handoffs h join tasks k using (thread)
                         where k.from_thread = $3 and h.from_seq = began)",
        )
        .bind(person.0)
        .bind(new.task.id)
        .bind(new.task.from_thread.map(|thread| thread.0))
        .bind(Json(new.senders))
        .bind(ANSWER_PREFIX)
        .bind(i64::from(new.max_per_run));
        if query.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(None);
        }
        audit::insert(&mut *tx, new.event).await?;
        tx.commit().await?;
        Ok(Some(added))
    }

    /// The hand-off that is carried out in this thread.
    pub async fn handoff(&self, thread: ThreadKey) -> Result<Option<Handoff>> {
        let query = sqlx::query_as("select senders, answered from handoffs where thread = $1");
        Ok(query.bind(thread.0).fetch_optional(&self.pool).await?)
    }

    /// Whether a task waits for another bot's answer, or has had one since it was read.
    pub async fn awaits_answer(&self, thread: ThreadKey, task: &Task) -> Result<bool> {
        let query = sqlx::query_scalar(
            "select coalesce(bool_or(not h.answered or t.last_seq > $2), false)
             from handoffs h join tasks k using (thread) join threads t on t.key = k.from_thread
             where k.from_thread = $1",
        );
        Ok(query.bind(thread.0).bind(task.last_seq).fetch_one(&self.pool).await?)
    }

    /// The sender may be a task that was waiting for this.
    pub async fn mark_answered(&self, thread: ThreadKey, event: &AuditEvent) -> Result<()> {
        let query = sqlx::query(
            "with woken as (update tasks set due = true
                            where thread = (select from_thread from tasks where thread = $1))
             update handoffs set answered = true where thread = $1 and not answered",
        );
        self.audited(query.bind(thread.0), event).await
    }
}
