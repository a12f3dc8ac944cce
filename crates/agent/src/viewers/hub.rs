//! This replica's meeting place for runs and their viewers.

use std::collections::HashMap;
use std::sync::Arc;

use openduet_core::{StoredEntry, ThreadKey};
use openduet_store::leases::Draft;
use openduet_store::threads::Head;
use parking_lot::Mutex;
use tokio::sync::{mpsc, watch};

/// A viewer that falls this far behind is let go, and catches up from the log.
const MAX_QUEUED_SIGNALS: usize = 1024;

#[derive(Clone)]
pub(super) enum Signal {
    Entry(Arc<StoredEntry>),
    /// `offset` counts bytes. The rest is as in [`Draft`].
    Text {
        id: Arc<str>,
        after: i64,
        offset: usize,
        text: String,
    },
    /// The log has reached this entry.
    Head(i64),
    DatabaseFailed,
}

#[derive(Clone, Default)]
pub(crate) struct Hub(Arc<Mutex<HashMap<ThreadKey, Slot>>>);

#[derive(Default)]
struct Slot {
    state: Arc<Mutex<State>>,
    channels: usize,
}

#[derive(Default)]
struct State {
    viewers: Vec<mpsc::Sender<Signal>>,
    head: watch::Sender<i64>,
    draft: Option<Writing>,
}

struct Writing {
    id: Arc<str>,
    after: i64,
    text: String,
    saved_bytes: usize,
}

/// A hold on one thread's place in the hub, which goes when the last hold does.
pub(crate) struct Channel {
    hub: Hub,
    pub(super) thread: ThreadKey,
    state: Arc<Mutex<State>>,
}

impl Hub {
    pub fn channel(&self, thread: ThreadKey) -> Channel {
        let mut slots = self.0.lock();
        let slot = slots.entry(thread).or_default();
        slot.channels += 1;
        Channel { hub: self.clone(), thread, state: slot.state.clone() }
    }

    /// Every thread that is followed here, with the last entry that this replica knows of.
    pub fn heads(&self) -> Vec<(ThreadKey, i64)> {
        self.0.lock().iter().map(|(thread, slot)| (*thread, *slot.state.lock().head.borrow())).collect()
    }
}

impl Channel {
    pub(super) fn subscribe(&self) -> mpsc::Receiver<Signal> {
        let (sender, receiver) = mpsc::channel(MAX_QUEUED_SIGNALS);
        let mut state = self.state.lock();
        if let Some(Writing { id, after, text, .. }) = &state.draft {
            let _ = sender.try_send(Signal::Text {
                id: id.clone(),
                after: *after,
                offset: 0,
                text: text.clone(),
            });
        }
        state.viewers.retain(|viewer| !viewer.is_closed());
        state.viewers.push(sender);
        receiver
    }

    pub fn stored(&self, entries: &[StoredEntry]) {
        let mut state = self.state.lock();
        for entry in entries {
            state.reach(entry.seq);
            state.send(Signal::Entry(Arc::new(entry.clone())));
        }
    }

    /// The last entry that this replica knows of.
    pub fn head(&self) -> watch::Receiver<i64> {
        self.state.lock().head.subscribe()
    }

    pub fn begin_reply(&self, id: &str, after: i64) {
        self.state.lock().draft = Some(Writing { id: id.into(), after, text: String::new(), saved_bytes: 0 });
    }

    pub fn write(&self, text: String) {
        let mut state = self.state.lock();
        let Some(draft) = &mut state.draft else { return };
        let offset = draft.text.len();
        draft.text.push_str(&text);
        let signal = Signal::Text { id: draft.id.clone(), after: draft.after, offset, text };
        state.send(signal);
    }

    /// The text written since `begin_reply`.
    pub fn end_reply(&self) -> String {
        self.state.lock().draft.take().map(|draft| draft.text).unwrap_or_default()
    }

    /// The reply so far, if it has grown since this was last called.
    pub fn unsaved_draft(&self) -> Option<Draft> {
        let mut state = self.state.lock();
        let draft = state.draft.as_mut().filter(|draft| draft.text.len() > draft.saved_bytes)?;
        draft.saved_bytes = draft.text.len();
        Some(Draft { id: draft.id.to_string(), after: draft.after, text: draft.text.clone() })
    }

    /// Passes on what another process has stored.
    pub fn reached(&self, head: Head) {
        let mut state = self.state.lock();
        state.reach(head.last_seq);
        state.send(Signal::Head(head.last_seq));
        if let Some(Draft { id, after, text }) = head.draft {
            state.send(Signal::Text { id: id.into(), after, offset: 0, text });
        }
    }

    pub fn database_failed(&self) {
        self.state.lock().send(Signal::DatabaseFailed);
    }
}

impl State {
    fn reach(&self, seq: i64) {
        self.head.send_modify(|head| *head = seq.max(*head));
    }

    fn send(&mut self, signal: Signal) {
        self.viewers.retain(|viewer| viewer.try_send(signal.clone()).is_ok());
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        let mut slots = self.hub.0.lock();
        if let Some(slot) = slots.get_mut(&self.thread) {
            slot.channels -= 1;
            if slot.channels == 0 {
                slots.remove(&self.thread);
            }
        }
    }
}
