//! What a server or a worker does for stored data: it seals new audit rows, sketches new messages
//! for search, and expires what is old.

use std::time::Duration;

use chrono::Utc;
use openduet_store::{Store, StoreError};
use tokio::task::JoinSet;

use crate::settings::Retention;

/// Out of the way of a start.
const FIRST_ROUND_AFTER: Duration = Duration::from_secs(2);
const AFTER_AN_OUTAGE: Duration = Duration::from_secs(5);
const BETWEEN_ROUNDS: Duration = Duration::from_hours(24);

/// Never returns.
pub async fn run(store: &Store, retention: Retention) {
    let daily = async {
        tokio::time::sleep(FIRST_ROUND_AFTER).await;
        loop {
            let failure = round(store, retention).await.err();
            if let Some(error) = &failure {
                tracing::warn!(%error, "the daily upkeep failed");
            }
            let was_outage = failure.is_some_and(|error| error.is_outage());
            tokio::time::sleep(if was_outage { AFTER_AN_OUTAGE } else { BETWEEN_ROUNDS }).await;
        }
    };
    // In a task of its own, since this one also accepts connections. It ends when the set is dropped.
    let (mut apart, sketcher) = (JoinSet::new(), store.clone());
    apart.spawn(async move { sketcher.keep_threads_sketched().await });
    tokio::join!(store.keep_audit_sealed(), daily);
}

/// The process's log is a place outside the database, so a checkpoint is left there.
async fn round(store: &Store, retention: Retention) -> Result<(), StoreError> {
    if let Some(checkpoint) = store.seal_audit().await? {
        tracing::info!("audit checkpoint {checkpoint}");
    }
    if let Some(age) = retention.audit {
        store.expire_audit(Utc::now() - age).await?;
    }
    if let Some(age) = retention.threads {
        store.expire_threads(Utc::now() - age).await?;
    }
    Ok(())
}
