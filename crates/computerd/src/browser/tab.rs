//! One tab.

use std::sync::Arc;

use openduet_wire::browser::Report;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::cdp::Session;
use super::error::{Error, Result};
use super::events::PageState;
use super::frame::Frame;
use super::navigate::History;
use super::person::secrets;
use super::refs::Refs;
use super::{cookies, upload};

const MAX_SHOWN_URL_CHARS: usize = 500;
const MAX_TITLE_CHARS: usize = 200;

/// Dropping it closes the tab.
pub struct Tab {
    pub root: Session,
    /// Also the id of its main frame.
    pub target: String,
    pub session: Session,
    pub state: watch::Sender<PageState>,
    pub refs: Refs,
    /// The frame that got the last input.
    pub aimed: Option<Arc<Frame>>,
}

impl Tab {
    pub fn new(root: Session, target: String, session: Session, state: watch::Sender<PageState>) -> Self {
        Self { root, target, session, state, refs: Refs::default(), aimed: None }
    }

    pub fn url(&self) -> String {
        self.state.borrow().url.clone()
    }

    pub fn document(&self) -> u64 {
        self.state.borrow().document_of(&self.target)
    }

    pub fn is_gone(&self) -> bool {
        self.state.borrow().is_gone
    }

    pub fn is_blocked(&self) -> bool {
        self.state.borrow().is_blocked()
    }

    /// The `url:` and `title:` lines. It asks at once, and asks the browser, since a page that is
    /// drawing itself would answer later.
    pub fn heading(&self) -> impl Future<Output = Result<String>> + use<> {
        let (asking, state) = (self.history(), self.state.subscribe());
        async move {
            let history = match asking.await {
                // The page has just moved on.
                Err(Error::Protocol(_)) => History::default(),
                history => history?,
            };
            let title = history.entries.get(history.current_index).map_or("", |entry| &entry.title);
            // Chromium leaves Unicode's line separators in.
            let title = secrets::hidden(title).replace(char::is_whitespace, " ");
            let title: String = title.chars().take(MAX_TITLE_CHARS).collect();
            Ok(format!("url: {}\ntitle: {title}", shown_url(&state.borrow().url)))
        }
    }

    /// Adds whatever has happened since the last report, and whatever waits for an answer.
    pub fn report(&self, text: String) -> Report {
        let mut report = Report { url: self.url(), text, ..Report::default() };
        self.state.send_modify(|state| {
            report.notes.extend(state.dialog_note());
            state.announce_held(&mut report);
            report.notes.append(&mut state.notes);
        });
        report
    }

    /// As [`Frame::run`], in the main frame.
    pub async fn run<T: DeserializeOwned>(&mut self, function: &str, arguments: Value) -> Result<T> {
        self.main_frame().await?.run(function, arguments).await
    }
}

pub fn shown_url(url: &str) -> String {
    url.chars().take(MAX_SHOWN_URL_CHARS).collect()
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.state.send_modify(|state| {
            state.drop_held(|_| true);
            state.end(false);
        });
        // It may be the last tab through which they can be saved.
        drop(cookies::save_through(&self.session));
        self.root.tell("Target.closeTarget", json!({ "targetId": self.target }));
        upload::forget(&self.target);
    }
}
