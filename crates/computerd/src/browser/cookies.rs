//! Has Chromium write its cookies to disk. Left alone it does so every half minute, and as it exits,
//! when a busy machine now and then makes it forget.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::cdp::Session;
use super::error::Result;
use super::tabs::Tabs;

/// One write serves all the commands of this time.
const SAVE_AFTER: Duration = Duration::from_secs(1);
const SAVE_LIMIT: Duration = Duration::from_secs(2);

pub struct Cookies {
    tabs: Arc<Tabs>,
    used: Notify,
}

impl Cookies {
    pub fn keep_saved(tabs: Arc<Tabs>) -> Arc<Self> {
        let cookies = Arc::new(Self { tabs, used: Notify::new() });
        let own = cookies.clone();
        tokio::spawn(async move {
            loop {
                own.used.notified().await;
                sleep(SAVE_AFTER).await;
                own.save().await;
            }
        });
        cookies
    }

    pub fn save_soon(&self) {
        self.used.notify_one();
    }

    pub async fn save(&self) {
        let Some(open) = self.tabs.find(|state| !state.is_gone) else { return };
        let saving = save_through(&open.state.borrow().session);
        let _ = timeout(SAVE_LIMIT, saving).await;
    }
}

/// Sends at once, to any tab. The protocol has no call for this, but a deletion ends with a write of
/// every cookie that waits, and no site has this name.
pub fn save_through(tab: &Session) -> impl Future<Output = Result<Value>> + use<> {
    tab.call(
        "Storage.clearDataForOrigin",
        json!({ "origin": "http://none.invalid", "storageTypes": "cookies" }),
    )
}
