//! The job that attends to one user of a chat app. It carries an id only, and is safe to repeat.

use chrono::{DateTime, Utc};
use graphile_worker::{IntoTaskHandlerResult, TaskHandler, WorkerContext};
use openduet_store::jobs::Job;
use openduet_store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{AnyError, Worker};

#[derive(Serialize, Deserialize)]
pub(super) struct AttendChat {
    user: Uuid,
}

pub(super) async fn queue_due(store: &Store, now: DateTime<Utc>) -> Result<(), StoreError> {
    store.queue_due_chat_users(now, |user| Job::new(&AttendChat { user })).await
}

impl TaskHandler for AttendChat {
    const IDENTIFIER: &'static str = "attend_chat";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        let worker = context.get_ext::<Worker>().expect("the queue is built with its worker");
        worker.chat.attend(&worker.agent, self.user).await?;
        // The user has been released, so a slow model holds up none of their messages. For the same
        // reason a failure here must not run the job again.
        if let Err(error) = worker.briefs.watcher.sort_mentions(self.user).await {
            tracing::error!(%error, "Slack messages could not be sorted");
        }
        Ok::<_, AnyError>(())
    }
}
