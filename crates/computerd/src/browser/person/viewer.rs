//! The live view: Chromium's screencast of a tab, for as long as somebody keeps asking for it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use openduet_wire::Failure;
use openduet_wire::wheel::{Screen, ScreenDialog};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::super::cdp::{Session, parse};
use super::super::error::Result;
use super::super::events::PageState;
use super::super::tabs::OpenTab;
use super::super::{Browser, next_number, text};

/// A dialog or another tab draws nothing, so this is how late either may be seen.
const WAIT_LIMIT: Duration = Duration::from_millis(400);
const UNWATCHED_LIMIT: Duration = Duration::from_secs(10);
const JPEG_QUALITY: u32 = 75;

/// By tab.
#[derive(Clone, Default)]
pub struct Viewers(Arc<Mutex<HashMap<String, Viewer>>>);

/// A session of its own, so that watching never waits for a command of the bot's.
struct Viewer {
    root: Session,
    session: Session,
    tab: watch::Sender<PageState>,
    latest: watch::Receiver<Picture>,
    watched_at: Instant,
}

#[derive(Default)]
struct Picture {
    version: u64,
    jpeg: String,
    size: (u32, u32),
}

impl Browser {
    pub(super) async fn watch(&self, thread: &str, after: u64) -> Result<Screen, Failure> {
        let open = self.tabs.current(thread).ok_or(Failure::NoPage)?;
        self.lend_if_driven(thread, &open);
        let mut latest = self.viewers.of(&self.root, &open).await?;
        let is_new = |picture: &Picture| picture.version != after && !picture.jpeg.is_empty();
        let is_still = timeout(WAIT_LIMIT, latest.wait_for(is_new)).await.is_err();
        // Chromium now and then drops the picture that follows a resize, and a still page draws no other.
        let size = latest.borrow().size;
        if is_still && size != open.state.borrow().window.size() {
            self.viewers.0.lock().get(&open.target).inspect(|viewer| viewer.cast_afresh());
        }
        let (picture, state) = (latest.borrow(), open.state.borrow());
        let dialog = state.dialog.clone().map(|it| ScreenDialog { kind: it.kind, message: it.message });
        let jpeg = is_new(&picture).then(|| picture.jpeg.clone());
        Ok(Screen { version: picture.version, url: state.url.clone(), jpeg, dialog })
    }
}

impl Viewers {
    async fn of(&self, root: &Session, open: &OpenTab) -> Result<watch::Receiver<Picture>> {
        let target = &open.target;
        if let Some(viewer) = self.0.lock().get_mut(target) {
            viewer.watched_at = Instant::now();
            return Ok(viewer.latest.clone());
        }
        let viewer = Viewer::attach(root, open).await?;
        let mut viewers = self.0.lock();
        // Another may have come meanwhile. The two then share its pictures.
        let viewer = viewers.entry(target.clone()).or_insert_with(|| {
            tokio::spawn(self.clone().end_when_unwatched(target.clone()));
            open.state.send_modify(|state| {
                state.window.is_watched = true;
                state.lay_out();
            });
            viewer.cast_afresh();
            viewer
        });
        Ok(viewer.latest.clone())
    }

    async fn end_when_unwatched(self, target: String) {
        while self.0.lock().contains_key(&target) {
            sleep(UNWATCHED_LIMIT).await;
            let is_unwatched =
                |_: &String, viewer: &mut Viewer| viewer.watched_at.elapsed() >= UNWATCHED_LIMIT;
            for (_, viewer) in self.0.lock().extract_if(is_unwatched) {
                viewer.tab.send_modify(|state| state.window.is_watched = false);
            }
        }
    }
}

impl Viewer {
    async fn attach(root: &Session, open: &OpenTab) -> Result<Self> {
        let attached: Value =
            root.call("Target.attachToTarget", json!({ "targetId": open.target, "flatten": true })).await?;
        let session = root.child(text(&attached["sessionId"]));
        let ((drawn, latest), own) = (watch::channel(Picture::default()), session.clone());
        session.listen(move |method, params| {
            if method == "Page.screencastFrame"
                && let Ok(frame) = parse::<Value>(params)
            {
                // At once: Chromium drops what it draws while it waits, which may be the last change.
                own.tell("Page.screencastFrameAck", json!({ "sessionId": frame["sessionId"] }));
                let side = |name: &str| frame["metadata"][name].as_f64().unwrap_or_default().round() as u32;
                let (jpeg, size) =
                    (text(&frame["data"]).to_owned(), (side("deviceWidth"), side("deviceHeight")));
                if is_of_window(&jpeg, size) {
                    drawn.send_replace(Picture { version: next_number(), jpeg, size });
                }
            }
        });
        Ok(Self { root: root.clone(), session, tab: open.state.clone(), latest, watched_at: Instant::now() })
    }

    /// A screencast begins with a picture of the page as it is.
    fn cast_afresh(&self) {
        self.session.tell("Page.stopScreencast", json!({}));
        self.session.tell("Page.startScreencast", json!({ "format": "jpeg", "quality": JPEG_QUALITY }));
    }
}

/// Just after a window has changed its size, a picture may be of the old one, stretched.
fn is_of_window(jpeg: &str, (width, height): (u32, u32)) -> bool {
    let size = BASE64_STANDARD.decode(jpeg).ok().and_then(|bytes| imagesize::blob_size(&bytes).ok());
    let shape = f64::from(width) / f64::from(height);
    width > 1 && size.is_some_and(|size| (size.width as f64 / size.height as f64 / shape - 1.0).abs() < 0.02)
}

impl Drop for Viewer {
    fn drop(&mut self) {
        self.session.abandon();
        self.root.tell("Target.detachFromTarget", json!({ "sessionId": self.session.id() }));
    }
}
