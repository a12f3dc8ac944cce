//! Waiting for something to come true, with the patience that a loaded machine takes.

use std::time::Duration;

use tokio::time::{sleep, timeout};

pub(crate) const PATIENCE: Duration = Duration::from_secs(120);
const ASK_EVERY: Duration = Duration::from_millis(30);

pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let asking = async {
        while !holds().await {
            sleep(ASK_EVERY).await;
        }
    };
    assert!(timeout(PATIENCE, asking).await.is_ok(), "timed out waiting until {what}");
}

pub async fn eventually(holds: impl AsyncFnMut() -> bool) {
    until("it came true", holds).await;
}
