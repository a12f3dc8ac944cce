//! The jobs that look after memory. Each carries ids only, and is safe to repeat.

use chrono::{DateTime, Utc};
use graphile_worker::{IntoTaskHandlerResult, TaskHandler, WorkerContext};
use openduet_core::{MemoryPass, PersonId};
use openduet_store::jobs::Job;
use openduet_store::{Store, StoreError};
use serde::{Deserialize, Serialize};

use super::jobs::load;

#[derive(Serialize, Deserialize)]
pub(super) struct TendMemory {
    person: PersonId,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RunMemoryPass {
    person: PersonId,
    pass: MemoryPass,
}

pub(super) async fn queue_due(store: &Store, now: DateTime<Utc>) -> Result<(), StoreError> {
    let run = |person, pass| Job::new(&RunMemoryPass { person, pass });
    store.queue_due_memory(now, |person| Job::new(&TendMemory { person }), run).await
}

impl TaskHandler for TendMemory {
    const IDENTIFIER: &'static str = "tend_memory";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        let Some((worker, person)) = load(&context, self.person).await? else { return Ok(()) };
        worker.memory.tend(&person).await
    }
}

impl TaskHandler for RunMemoryPass {
    const IDENTIFIER: &'static str = "run_memory_pass";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        let Some((worker, person)) = load(&context, self.person).await? else { return Ok(()) };
        worker.memory.run_pass(&person, self.pass).await
    }
}
