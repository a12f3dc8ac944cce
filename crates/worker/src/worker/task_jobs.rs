//! The jobs of tasks, background research and pushes. Each carries ids only, and is safe to repeat.

use chrono::{DateTime, Utc};
use graphile_worker::{IntoTaskHandlerResult, JobSpec, TaskHandler, WorkerContext, WorkerContextExt};
use openduet_core::PersonId;
use openduet_store::jobs::Job;
use openduet_store::pushes::Cause;
use openduet_store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::AnyError;
use super::jobs::load;
use crate::push::timing;

#[derive(Serialize, Deserialize)]
pub(super) struct AdvanceTask {
    person: PersonId,
    task: Uuid,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Research {
    person: PersonId,
    slot: DateTime<Utc>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SendPush {
    person: PersonId,
    device: Uuid,
    cause: Cause,
    /// A service is waited for once.
    has_waited: bool,
}

pub(super) async fn queue_tasks(store: &Store) -> Result<(), StoreError> {
    store.queue_due_tasks(|person, task| Job::new(&AdvanceTask { person, task })).await
}

pub(super) async fn queue_research(store: &Store, now: DateTime<Utc>) -> Result<(), StoreError> {
    store.queue_due_research(now, |person| Job::new(&Research { person, slot: now })).await
}

pub(super) async fn queue_pushes(store: &Store, now: DateTime<Utc>) -> Result<(), StoreError> {
    let send = |person, device, cause| Job::new(&SendPush { person, device, cause, has_waited: false });
    store.queue_due_pushes(now, |owed| timing::due_at(owed, now), send).await
}

impl TaskHandler for AdvanceTask {
    const IDENTIFIER: &'static str = "advance_task";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        let Some((worker, person)) = load(&context, self.person).await? else { return Ok(()) };
        worker.tasks.advance(&worker.agent, &person, self.task).await?;
        Ok::<_, AnyError>(())
    }
}

impl TaskHandler for Research {
    const IDENTIFIER: &'static str = "research";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        let Some((worker, person)) = load(&context, self.person).await? else { return Ok(()) };
        worker.tasks.research(&worker.agent, &person, self.slot).await?;
        Ok::<_, AnyError>(())
    }
}

impl TaskHandler for SendPush {
    const IDENTIFIER: &'static str = "send_push";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        let Some((worker, person)) = load(&context, self.person).await? else { return Ok(()) };
        let wait = worker.push.send_if_owed(person.id, self.device, self.cause).await?;
        match wait {
            Some(_) if self.has_waited => {
                tracing::warn!(device = %self.device, "a push service put a push off twice, so it is not sent");
            }
            Some(wait) => {
                let later = JobSpec::builder().run_at(Utc::now() + wait).max_attempts(1).build();
                context.add_job(Self { has_waited: true, ..self }, later).await?;
            }
            None => {}
        }
        Ok::<_, AnyError>(())
    }
}
