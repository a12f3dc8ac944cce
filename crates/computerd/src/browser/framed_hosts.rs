//! Each site in a frame takes a process of ten threads, and a computer has 1,024 in all. So the hosts that
//! frames come from are counted.

use std::collections::{HashMap, HashSet};

use url::Url;

use super::events::PageState;
use super::tabs::{OpenTab, Tabs};

const MAX_IN_A_PAGE: usize = 40;
const MAX_IN_ALL_TABS: usize = 64;

/// The host of each frame but the main one, from the moment that it asks for its document.
#[derive(Default)]
pub struct FramedHosts(HashMap<String, Option<String>>);

impl FramedHosts {
    pub fn add(&mut self, frame: &str) {
        self.0.entry(frame.to_owned()).or_default();
    }

    pub fn remove(&mut self, frame: &str) {
        self.0.remove(frame);
    }

    fn hosts(&self) -> impl Iterator<Item = &String> {
        self.0.values().flatten()
    }
}

/// Whether this document may load. Room is made by closing the tabs with frames that were used longest ago.
pub fn admit(tabs: &Tabs, frame: &str, url: &str) -> bool {
    let host = Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned));
    let (Some(open), Some(host)) = (tabs.find(|state| state.framed.0.contains_key(frame)), host) else {
        return true;
    };
    let mut fits = false;
    open.state.send_modify(|state| fits = take(state, frame, host));
    while count(&tabs.all()) > MAX_IN_ALL_TABS {
        let has_frames = |other: &OpenTab| other.state.borrow().framed.hosts().next().is_some();
        let others = tabs.all().into_iter().filter(|other| other.target != open.target && has_frames(other));
        let Some(oldest) = others.min_by_key(|other| other.state.borrow().waits_for_an_answer()) else {
            break;
        };
        tabs.close(&oldest);
    }
    fits
}

fn take(state: &mut PageState, frame: &str, host: String) -> bool {
    let hosts: HashSet<_> = state.framed.hosts().collect();
    let fits = hosts.len() < MAX_IN_A_PAGE || hosts.contains(&host);
    let note = format!("The page has frames from more than {MAX_IN_A_PAGE} hosts. The rest were not loaded.");
    if fits {
        state.framed.0.insert(frame.to_owned(), Some(host));
    } else if !state.notes.contains(&note) {
        state.note(note);
    }
    fits
}

/// Frames of one site share a process, whichever tabs they are in.
fn count(tabs: &[OpenTab]) -> usize {
    let mut hosts = HashSet::new();
    tabs.iter().for_each(|open| hosts.extend(open.state.borrow().framed.hosts().cloned()));
    hosts.len()
}
