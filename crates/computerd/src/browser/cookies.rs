//! Keeps logins on disk. Left alone, Chromium writes its cookies every half minute, and as it exits, when
//! a busy machine now and then makes it forget. It never writes those that have no expiry, though to a
//! person the browser does not close when their idle computer stops.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{Mutex, Notify};
use tokio::time::{sleep, timeout};

use super::cdp::Session;
use super::chromium::PROFILE;
use super::error::Result;
use super::tabs::Tabs;

/// One write serves all the commands of this time.
const SAVE_AFTER: Duration = Duration::from_secs(1);
const SAVE_LIMIT: Duration = Duration::from_secs(2);
const SESSION_FILE: &str = "session-cookies.json";

pub struct Cookies {
    root: Session,
    tabs: Arc<Tabs>,
    used: Notify,
    /// What the session file holds. Locked while that is brought up to date.
    in_file: Mutex<Vec<Value>>,
}

#[derive(Deserialize)]
struct Jar {
    cookies: Vec<Value>,
}

impl Cookies {
    /// Gives Chromium back the cookies that had no expiry, and from then on saves all after each use.
    pub async fn keep(root: Session, tabs: Arc<Tabs>) -> Arc<Self> {
        let saved = std::fs::read(Path::new(PROFILE).join(SESSION_FILE)).unwrap_or_default();
        let saved: Vec<Value> = serde_json::from_slice(&saved).unwrap_or_default();
        // One by one, since Chromium takes none of a list in which one is invalid.
        join_all(saved.iter().map(|it| root.call::<Value>("Storage.setCookies", json!({ "cookies": [it] }))))
            .await;

        let cookies = Arc::new(Self { root, tabs, used: Notify::new(), in_file: saved.into() });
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
        let tab = self.tabs.find(|state| !state.is_gone);
        let lasting = join_all(tab.map(|open| save_through(&open.state.borrow().session)));
        let _ = tokio::join!(timeout(SAVE_LIMIT, lasting), self.save_those_of_the_session());
    }

    async fn save_those_of_the_session(&self) {
        let mut in_file = self.in_file.lock().await;
        let asking = timeout(SAVE_LIMIT, self.root.call("Storage.getCookies", json!({})));
        let Ok(Ok(Jar { mut cookies })) = asking.await else { return };
        cookies.retain(|cookie| cookie["session"] == true);
        if cookies == *in_file {
            return;
        }
        let json = json!(cookies).to_string();
        if let Ok(Ok(())) = tokio::task::spawn_blocking(move || replace_session_file(&json)).await {
            *in_file = cookies;
        }
    }
}

fn replace_session_file(json: &str) -> io::Result<()> {
    let path = Path::new(PROFILE).join(SESSION_FILE);
    let mut new = std::fs::File::create(path.with_extension("new"))?;
    new.write_all(json.as_bytes())?;
    new.sync_all()?;
    std::fs::rename(path.with_extension("new"), path)
}

/// Has Chromium write the cookies that have an expiry. It sends at once, to any tab. The protocol has no
/// call for this, but a deletion ends with a write of every cookie that waits, and no site has this name.
pub fn save_through(tab: &Session) -> impl Future<Output = Result<Value>> + use<> {
    tab.call(
        "Storage.clearDataForOrigin",
        json!({ "origin": "http://none.invalid", "storageTypes": "cookies" }),
    )
}
