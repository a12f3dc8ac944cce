//! The open tabs, and whose they are. A window that a page opens joins that page's thread.

use std::sync::Arc;

use openduet_wire::browser::{Report, TabFacts};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::backstop::GONE;
use super::cdp::Session;
use super::error::{Error, Result};
use super::events::{self, PageState};
use super::tab::{Tab, shown_url};
use super::text;

/// Beyond this, the tab that was used longest ago is closed.
const MAX_TABS: usize = 12;
/// Beyond this, no more are opened.
const MAX_TABS_A_THREAD: usize = 6;

#[derive(Clone)]
pub struct OpenTab {
    /// Empty until the thread that opened it has claimed it.
    thread: String,
    pub number: u64,
    pub target: String,
    pub state: watch::Sender<PageState>,
    /// Locked for the whole of a command, so that commands take turns.
    pub tab: Arc<tokio::sync::Mutex<Tab>>,
}

pub struct Tabs {
    root: Session,
    /// The latest used last, so a thread's current tab is the last of its own.
    open: Mutex<Vec<OpenTab>>,
}

impl Tabs {
    pub fn new(root: Session) -> Self {
        Self { root, open: Mutex::default() }
    }

    pub fn current(&self, thread: &str) -> Option<OpenTab> {
        self.of(thread).pop()
    }

    pub fn list(&self, thread: &str) -> Vec<TabFacts> {
        let facts = |open: &OpenTab| TabFacts { number: open.number, url: open.state.borrow().url.clone() };
        self.of(thread).iter().map(facts).collect()
    }

    /// With no titles, since the policy has not been asked about these pages.
    pub fn describe(&self, thread: &str) -> Report {
        let line = |tab: &TabFacts| format!("{}: {}", tab.number, shown_url(&tab.url));
        let mut tabs = self.list(thread);
        let Some(current) = tabs.pop() else {
            return Report { text: "No tab is open.".to_owned(), ..Report::default() };
        };
        let mut lines: Vec<_> = tabs.iter().map(line).chain([line(&current) + " (current)"]).collect();
        lines.sort();
        Report { url: current.url, text: lines.join("\n"), ..Report::default() }
    }

    pub fn numbered(&self, thread: &str, number: u64) -> Result<OpenTab> {
        let found = self.of(thread).into_iter().find(|open| open.number == number);
        found.ok_or_else(|| Error::page("There is no such tab. Call computer_tabs for the list."))
    }

    pub fn holding(&self, thread: &str, request: u64) -> Result<OpenTab> {
        let holds = |open: &OpenTab| open.state.borrow().held.iter().any(|held| held.id == request);
        self.of(thread).into_iter().find(holds).ok_or_else(|| Error::page(GONE))
    }

    /// The latest used last.
    pub fn all(&self) -> Vec<OpenTab> {
        self.open.lock().clone()
    }

    /// The latest used tab of which this is true.
    pub fn find(&self, holds: impl Fn(&PageState) -> bool) -> Option<OpenTab> {
        self.open.lock().iter().rfind(|open| holds(&open.state.borrow())).cloned()
    }

    pub async fn open(&self, thread: &str) -> Result<OpenTab> {
        if self.of(thread).len() >= MAX_TABS_A_THREAD {
            return Err(Error::Page(format!(
                "A thread has at most {MAX_TABS_A_THREAD} tabs. Close one first."
            )));
        }
        let open = match self.create().await {
            // Chromium can start no more pages, as after it has met the limit on processes. It never recovers.
            Err(Error::Stuck) => {
                self.root.tell("Browser.close", json!({}));
                return Err(Error::BrowserGone);
            }
            created => created?,
        };
        Ok(self.choose(OpenTab { thread: thread.to_owned(), number: self.free_number(thread), ..open }))
    }

    async fn create(&self) -> Result<OpenTab> {
        // In a window of its own, a tab is never in the background.
        let params = json!({ "url": "about:blank", "newWindow": true });
        let created: Value = self.root.call("Target.createTarget", params).await?;
        let open = self.find(|state| state.main_frame == created["targetId"]).ok_or(Error::Stuck)?;
        let session = open.tab.lock().await.session.clone();
        // Answered once all that was asked of the new tab is in force.
        session.call::<Value>("Page.getFrameTree", json!({})).await?;
        Ok(open)
    }

    pub fn mark_used(&self, thread: &str) {
        self.open.lock().sort_by_key(|open| open.thread == thread);
    }

    /// Makes it its thread's current tab.
    pub fn choose(&self, chosen: OpenTab) -> OpenTab {
        let mut open = self.open.lock();
        open.retain(|other| other.target != chosen.target && !other.state.borrow().is_gone);
        if open.len() >= MAX_TABS {
            // A refused request is held until its tab is used again, so waiting spares only an old tab.
            let oldest = &open[..MAX_TABS / 2];
            let idle = oldest.iter().position(|other| !other.state.borrow().waits_for_an_answer());
            open.remove(idle.unwrap_or(0));
        }
        open.push(chosen.clone());
        chosen
    }

    /// What a person does in the thread's tabs is not held. The bot's next input ends that.
    pub fn stand_down(&self, thread: &str) {
        for open in self.of(thread) {
            open.state.send_modify(|state| {
                state.is_cleared = true;
                state.drop_held(|_| true);
            });
        }
    }

    pub fn close(&self, closed: &OpenTab) {
        self.open.lock().retain(|open| open.target != closed.target);
    }

    /// Chromium holds a new target still until it is told to go on, so nothing that it does is missed.
    pub fn attached(&self, event: &Value) {
        let (session, info) = (self.root.child(text(&event["sessionId"])), &event["targetInfo"]);
        // A session that somebody asked for, to a tab that is already followed.
        if info["type"] != "page" || self.find(|state| state.main_frame == info["targetId"]).is_some() {
            return events::resume(&session);
        }
        let opener = self.find(|state| state.main_frame == info["openerId"]);
        let thread = opener.as_ref().map(|opener| opener.thread.clone()).unwrap_or_default();
        let is_wanted = match &opener {
            Some(_) => self.of(&thread).len() < MAX_TABS_A_THREAD,
            None => matches!(text(&info["url"]), "" | "about:blank") && info["openerId"].is_null(),
        };
        let target = text(&info["targetId"]).to_owned();
        if !is_wanted {
            let note = "The page tried to open a tab, and the thread has too many. Close one first.";
            opener.inspect(|opener| opener.state.send_modify(|state| state.note(note.to_owned())));
            events::resume(&session);
            return self.root.tell("Target.closeTarget", json!({ "targetId": target }));
        }
        let mut state = PageState::new(self.root.clone(), &session, &target);
        opener.inspect(|opener| state.inherit(&opener.state.borrow()));
        state.lay_out();
        let state = watch::Sender::new(state);
        events::follow(&session, &state, true);
        let tab = Tab::new(self.root.clone(), target.clone(), session, state.clone());
        self.choose(OpenTab {
            number: self.free_number(&thread),
            thread,
            target,
            state,
            tab: Arc::new(tab.into()),
        });
    }

    pub fn detached(&self, event: &Value) {
        if let Some(open) = self.find(|state| state.session.id() == text(&event["sessionId"])) {
            open.state.send_modify(|state| state.end(true));
            self.close(&open);
        }
    }

    pub fn of(&self, thread: &str) -> Vec<OpenTab> {
        let is_its = |open: &&OpenTab| open.thread == thread && !open.state.borrow().is_gone;
        self.open.lock().iter().filter(is_its).cloned().collect()
    }

    fn free_number(&self, thread: &str) -> u64 {
        self.of(thread).iter().map(|open| open.number).max().unwrap_or(0) + 1
    }
}
