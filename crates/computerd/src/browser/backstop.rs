//! Markup can lie about what a control does. So unless the person agreed to the last input, a form
//! POST, or a PUT, PATCH or DELETE, is held in the browser until they agree to that request.

use openduet_wire::browser::{Report, RequestFacts};
use serde_json::{Value, json};

use super::cdp::Session;
use super::error::{Error, Result};
use super::events::{PageState, Phase};
use super::tab::Tab;
use super::tabs::Tabs;
use super::{framed_hosts, next_number, request, text};

/// More are dropped, so that a page cannot bury the person in cards.
const MAX_HELD: usize = 3;
const MAX_PASSWORDS: usize = 20;
pub const GONE: &str =
    "The page no longer waits to send that request, so it was not sent. Repeat what set it off to try again.";

pub struct Held {
    pub id: u64,
    pub is_navigation: bool,
    /// Whether a report has named it.
    pub was_announced: bool,
    /// Whether the gateway has looked at it. From then on the next use of the page drops it.
    pub was_asked: bool,
    interception: String,
    facts: RequestFacts,
}

/// For the whole browser, so that it covers frames, new windows and workers.
pub fn set_up() -> (&'static str, Value) {
    let patterns = ["Document", "XHR", "Fetch"].map(|kind| json!({ "resourceType": kind }));
    ("Fetch.enable", json!({ "patterns": patterns }))
}

pub fn judge(root: &Session, tabs: &Tabs, event: &Value) {
    let (interception, sent) = (text(&event["requestId"]), &event["request"]);
    let is_navigation = event["resourceType"] == "Document";
    let pass = || root.tell("Fetch.continueRequest", json!({ "requestId": interception }));
    if is_navigation && !framed_hosts::admit(tabs, text(&event["frameId"]), text(&sent["url"])) {
        return fail(root, interception);
    }
    // A redirect follows a request that has passed.
    if event["redirectedRequestId"].is_string() || !request::changes_something(sent, is_navigation) {
        return pass();
    }
    // A worker is in no frame, and counts as the latest used page of its origin.
    let origin = format!("{}/", request::header(sent, "origin"));
    let open = (tabs.find(|state| state.frames.contains_key(text(&event["frameId"]))))
        .or_else(|| tabs.find(|state| state.frames.values().any(|frame| frame.url.starts_with(&origin))));
    let Some(open) = open else { return fail(root, interception) };
    open.state.send_modify(|state| {
        if state.is_cleared {
            return pass();
        }
        if state.held.len() >= MAX_HELD {
            state.note("One more request that would change something was stopped, and dropped.".to_owned());
            return fail(root, interception);
        }
        let facts = RequestFacts { url: state.url.clone(), form: request::as_form(sent, &state.passwords) };
        let (id, interception) = (next_number(), interception.to_owned());
        state.held.push(Held {
            id,
            is_navigation,
            was_announced: false,
            was_asked: false,
            interception,
            facts,
        });
    });
}

/// An aborted navigation leaves its page as it was.
fn fail(root: &Session, interception: &str) {
    root.tell("Fetch.failRequest", json!({ "requestId": interception, "errorReason": "Aborted" }));
}

impl PageState {
    pub fn drop_held(&mut self, is_dropped: impl Fn(&Held) -> bool) {
        for held in self.held.extract_if(.., |held| is_dropped(held)) {
            fail(&self.root, &held.interception);
            if held.is_navigation && self.phase <= Phase::Fetching {
                self.phase = Phase::Idle;
            }
        }
    }

    pub fn announce_held(&mut self, report: &mut Report) {
        for held in self.held.iter_mut().filter(|held| !held.was_asked) {
            let method = &held.facts.form.method;
            report
                .notes
                .push(format!("The page's {method} request was stopped, and needs the person's approval."));
            if !std::mem::replace(&mut held.was_announced, true) {
                report.held.push(held.id);
            }
        }
    }

    pub fn remember_passwords(&mut self, passwords: Vec<String>) {
        self.passwords.retain(|known| !passwords.contains(known));
        self.passwords.extend(passwords.into_iter().filter(|password| !password.is_empty()));
        self.passwords.drain(..self.passwords.len().saturating_sub(MAX_PASSWORDS));
    }
}

impl Tab {
    /// Drops a form that the person has been asked about, since the page answers nothing meanwhile.
    pub fn make_way(&self) {
        self.state.send_modify(|state| state.drop_held(|held| held.is_navigation && held.was_asked));
    }

    pub fn inspect_request(&self, id: u64) -> Result<RequestFacts> {
        let mut facts = None;
        self.state.send_modify(|state| {
            if let Some(held) = state.held.iter_mut().find(|held| held.id == id) {
                (held.was_announced, held.was_asked, facts) = (true, true, Some(held.facts.clone()));
            }
        });
        facts.ok_or_else(|| Error::page(GONE))
    }

    pub async fn release(&mut self, id: u64) -> Result<Report> {
        let (before, mut held) = (self.place(), None);
        self.state.send_modify(|state| held = state.held.extract_if(.., |held| held.id == id).next());
        let params = json!({ "requestId": held.ok_or_else(|| Error::page(GONE))?.interception });
        match self.root.call::<Value>("Fetch.continueRequest", params).await {
            Ok(_) => self.finish(&before, "The request was sent.").await,
            Err(Error::Protocol(_)) => Err(Error::page(GONE)),
            Err(error) => Err(error.after_input()),
        }
    }
}
