//! What Chromium's events say about a tab.

use std::collections::{HashMap, HashSet};

use openduet_wire::browser::DialogFacts;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::backstop::Held;
use super::cdp::{Session, parse};
use super::downloads::Progress;
use super::framed_hosts::FramedHosts;
use super::window::Window;
use super::{next_number, text};

const MAX_NOTES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Phase {
    /// The page has asked to navigate, which may yet come to nothing.
    Requested,
    Fetching,
    /// The new document has arrived and is being read.
    Committed,
    Parsed,
    /// Still loading, but its images and frames have been given their time.
    Lingering,
    Idle,
}

pub struct FrameState {
    /// That of the process which holds its document.
    pub session: Session,
    pub document: u64,
    /// Empty for a document that its parent wrote.
    pub url: String,
}

pub struct PageState {
    pub root: Session,
    pub session: Session,
    pub main_frame: String,
    /// The tab that opened this one, until this has a page of its own.
    pub opener: Option<String>,
    pub url: String,
    pub frames: HashMap<String, FrameState>,
    pub framed: FramedHosts,
    pub phase: Phase,
    pub http_status: u64,
    /// Whether the document is Chromium's own error page.
    pub is_error_page: bool,
    pub load_error: String,
    /// The scripts' requests, the frames and the refresh that have started since the last input, and not ended.
    pub requests: HashSet<String>,
    /// Whether the person has agreed to what the last input sets off.
    pub is_cleared: bool,
    /// Whether the person has the wheel.
    pub is_driven: bool,
    pub window: Window,
    pub held: Vec<Held>,
    /// What password fields held at the last input.
    pub passwords: Vec<String>,
    pub dialog: Option<DialogFacts>,
    /// While the page is being left, its questions get no.
    pub is_leaving: bool,
    /// The file field whose chooser opened last.
    pub chooser: Option<(Session, i64)>,
    /// What the page put into the drag that it began.
    pub dragged: Option<Value>,
    pub downloads: Progress,
    /// For the next report.
    pub notes: Vec<String>,
    pub is_gone: bool,
    /// Gone without a crash, as when its page closes it.
    pub is_closed: bool,
    main_request: String,
    is_answered: bool,
    /// Of frames in other processes.
    children: Vec<Session>,
}

pub fn auto_attach() -> (&'static str, Value) {
    ("Target.setAutoAttach", json!({ "autoAttach": true, "flatten": true, "waitForDebuggerOnStart": true }))
}

pub fn resume(session: &Session) {
    session.tell("Runtime.runIfWaitingForDebugger", json!({}));
}

/// Follows a tab, or one of its frames that is in another process, and lets it start.
pub fn follow(session: &Session, state: &watch::Sender<PageState>, is_main: bool) {
    let (shared, own) = (state.clone(), session.clone());
    session.listen(move |method, params| {
        let Ok(event) = parse::<Value>(params) else { return };
        if method != "Target.attachedToTarget" {
            return shared.send_modify(|state| state.apply(&own, is_main, method, &event));
        }
        let child = own.child(text(&event["sessionId"]));
        if event["targetInfo"]["type"] != "iframe" {
            return resume(&child);
        }
        shared.send_modify(|state| {
            state.children.push(child.clone());
            state.lay_out();
        });
        follow(&child, &shared, false);
    });
    let set_up = [
        ("Inspector.enable", json!({})),
        ("Page.enable", json!({})),
        (
            "Network.enable",
            json!({ "maxTotalBufferSize": 0, "maxResourceBufferSize": 0, "maxPostDataSize": 1 }),
        ),
        // A service worker's requests could not be told from another tab's.
        ("Network.setBypassServiceWorker", json!({ "bypass": true })),
        ("Emulation.setFocusEmulationEnabled", json!({ "enabled": true })),
        ("Page.setInterceptFileChooserDialog", json!({ "enabled": true })),
        auto_attach(),
    ];
    set_up.into_iter().for_each(|(method, params)| session.tell(method, params));
    resume(session);
}

impl FrameState {
    fn new(session: &Session) -> Self {
        Self { session: session.clone(), document: next_number(), url: String::new() }
    }
}

impl PageState {
    pub fn new(root: Session, session: &Session, main_frame: &str) -> Self {
        Self {
            root,
            session: session.clone(),
            main_frame: main_frame.to_owned(),
            opener: None,
            url: String::new(),
            frames: [(main_frame.to_owned(), FrameState::new(session))].into(),
            framed: FramedHosts::default(),
            phase: Phase::Idle,
            http_status: 0,
            is_error_page: false,
            load_error: String::new(),
            requests: HashSet::new(),
            is_cleared: false,
            is_driven: false,
            window: Window::default(),
            held: Vec::new(),
            passwords: Vec::new(),
            dialog: None,
            is_leaving: false,
            chooser: None,
            dragged: None,
            downloads: Progress::default(),
            notes: Vec::new(),
            is_gone: false,
            is_closed: false,
            main_request: String::new(),
            is_answered: false,
            children: Vec::new(),
        }
    }

    /// Until it loads a page, a new window is its opener's doing.
    pub fn inherit(&mut self, opener: &Self) {
        (self.url, self.passwords) = (opener.url.clone(), opener.passwords.clone());
        (self.opener, self.is_cleared) = (Some(opener.main_frame.clone()), opener.is_cleared);
        (self.phase, self.downloads.workspace_limit) = (Phase::Requested, opener.downloads.workspace_limit);
    }

    /// Forgets what earlier input set off.
    pub fn begin_input(&mut self, is_cleared: bool) {
        (self.is_cleared, self.is_leaving) = (is_cleared, false);
        self.requests.clear();
        self.drop_held(|held| held.was_asked);
        (self.chooser, self.downloads.are_expected, self.downloads.have_begun) = (None, false, false);
    }

    /// Zero for a frame that has gone.
    pub fn document_of(&self, frame: &str) -> u64 {
        self.frames.get(frame).map_or(0, |frame| frame.document)
    }

    pub fn spans_processes(&self) -> bool {
        !self.children.is_empty()
    }

    pub fn has_page(&self) -> bool {
        !self.url.is_empty() && !self.is_error_page
    }

    /// Chromium passes no call to a page that shows a dialog or waits for its next document.
    pub fn is_blocked(&self) -> bool {
        self.dialog.is_some() || self.held.iter().any(|held| held.is_navigation)
    }

    pub fn waits_for_an_answer(&self) -> bool {
        self.dialog.is_some() || !self.held.is_empty()
    }

    pub fn note(&mut self, note: String) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(note);
        }
    }

    pub fn end(&mut self, is_closed: bool) {
        self.is_closed |= is_closed && !self.is_gone;
        self.is_gone = true;
        self.children.iter().chain([&self.session]).for_each(Session::abandon);
    }

    fn apply(&mut self, session: &Session, is_main: bool, method: &str, event: &Value) {
        let frame = text(&event["frameId"]);
        let in_main = frame == self.main_frame;
        match method {
            "Page.frameRequestedNavigation" if event["disposition"] != "currentTab" => {}
            "Page.frameRequestedNavigation" if in_main => self.phase = Phase::Requested,
            "Page.frameStartedLoading" | "Page.frameStartedNavigating" if in_main => {
                self.phase = Phase::Fetching
            }
            "Page.frameRequestedNavigation" | "Page.frameStartedLoading" => {
                self.requests.extend([frame.to_owned()])
            }
            // A refresh with no delay starts just after its page has finished loading.
            "Page.frameScheduledNavigation" if in_main && text(&event["reason"]).ends_with("Refresh") => {
                self.requests.extend((event["delay"].as_f64() == Some(0.0)).then(|| frame.to_owned()))
            }
            "Page.frameClearedScheduledNavigation" if in_main => _ = self.requests.remove(frame),
            "Page.frameAttached" => {
                self.frames.entry(frame.to_owned()).or_insert_with(|| FrameState::new(session));
            }
            "Page.frameDetached" if event["reason"] == "remove" => {
                self.frames.remove(frame);
                self.framed.remove(frame);
                self.requests.remove(frame);
            }
            "Page.frameNavigated" => self.navigated(session, &event["frame"]),
            "Page.navigatedWithinDocument" => self.moved(frame, text(&event["url"])),
            "Page.domContentEventFired" if is_main && self.phase == Phase::Committed => {
                self.phase = Phase::Parsed
            }
            "Page.frameStoppedLoading" if in_main => (self.phase, self.is_leaving) = (Phase::Idle, false),
            "Page.frameStoppedLoading" => _ = self.requests.remove(frame),
            "Page.javascriptDialogOpening" => self.dialog_opened(event),
            "Input.dragIntercepted" => self.dragged = Some(event["data"].clone()),
            "Page.javascriptDialogClosed" => self.dialog = None,
            "Page.fileChooserOpened" => {
                self.chooser = event["backendNodeId"].as_i64().map(|node| (session.clone(), node));
            }
            "Target.detachedFromTarget" => {
                let is_it = |child: &mut Session| child.id() == text(&event["sessionId"]);
                self.children.extract_if(.., is_it).for_each(|child| child.abandon());
            }
            "Inspector.targetCrashed" if is_main => self.end(false),
            "Inspector.detached" if is_main => self.end(true),
            _ => self.apply_network(in_main, method, event),
        }
    }

    fn apply_network(&mut self, in_main: bool, method: &str, event: &Value) {
        let request = text(&event["requestId"]);
        match method {
            "Network.requestWillBeSent" => match text(&event["type"]) {
                "Document" if in_main => (self.main_request, self.is_answered) = (request.to_owned(), false),
                // The page's own word of a new frame may come after its request.
                "Document" => self.framed.add(text(&event["frameId"])),
                "XHR" | "Fetch" => self.requests.extend([request.to_owned()]),
                _ => {}
            },
            "Network.responseReceived" if request == self.main_request => {
                self.http_status = event["response"]["status"].as_u64().unwrap_or_default();
                self.is_answered = true;
            }
            "Network.loadingFailed" if request == self.main_request => {
                self.load_error = text(&event["errorText"]).to_owned();
                // An answer that became no document.
                self.downloads.are_expected |=
                    self.is_answered && self.http_status == 200 && self.phase != Phase::Committed;
            }
            "Network.loadingFinished" | "Network.loadingFailed" => _ = self.requests.remove(request),
            _ => {}
        }
    }

    fn navigated(&mut self, session: &Session, frame: &Value) {
        let (id, is_error_page) = (text(&frame["id"]), frame["unreachableUrl"].is_string());
        let url =
            [text(&frame[if is_error_page { "unreachableUrl" } else { "url" }]), text(&frame["urlFragment"])];
        if id == self.main_frame {
            (self.is_error_page, self.phase, self.is_leaving) = (is_error_page, Phase::Committed, false);
            (self.opener, self.dialog, self.is_answered) = (None, None, false);
            self.frames.clear();
            self.framed = FramedHosts::default();
            self.requests.clear();
            if self.held.iter().any(|held| !held.was_asked) {
                self.note(
                    "A request that would change something was stopped, and its page has gone.".to_owned(),
                );
            }
            self.drop_held(|_| true);
        }
        self.frames.insert(id.to_owned(), FrameState::new(session));
        self.moved(id, &url.concat());
    }

    /// An `about:` or `blob:` document counts as the page that made it.
    fn moved(&mut self, id: &str, url: &str) {
        if let Some(frame) = self.frames.get_mut(id).filter(|_| url.starts_with("http")) {
            url.clone_into(&mut frame.url);
            if id == self.main_frame {
                url.clone_into(&mut self.url);
            }
        }
    }
}
