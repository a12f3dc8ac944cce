//! How callbacks and interrupts are written in a thread's log. Both are calls made for the agent,
//! so both wait on cards, and wake it, as a model's calls do.

use std::borrow::Cow;
use std::collections::HashSet;

use openduet_core::{Entry, Initiator, Outcome, StoredEntry, ToolCall, ToolStatus};
use openduet_gateway::INTERRUPT_TOOL;
use openduet_models::remote::Interrupt;
use uuid::Uuid;

const CALLBACK: &str = "callback:";
const INTERRUPTS: &str = "interrupts:";

pub(super) fn callback_entry(run_id: &str, name: String, arguments: String, initiator: Initiator) -> Entry {
    let id = format!("{CALLBACK}{run_id}:{}", Uuid::now_v7());
    Entry::Direct {
        calls: vec![ToolCall { id: id.clone(), name, arguments }],
        id,
        initiator,
        for_model: true,
    }
}

pub(crate) fn interrupts_entry(
    run_id: &str,
    interrupts: &[Interrupt],
    initiator: &Initiator,
) -> Option<Entry> {
    let call = |interrupt: &Interrupt| ToolCall {
        id: interrupt.id.clone(),
        name: INTERRUPT_TOOL.to_owned(),
        arguments: serde_json::to_string(interrupt).expect("an interrupt is plain data"),
    };
    (!interrupts.is_empty()).then(|| Entry::Direct {
        id: format!("{INTERRUPTS}{run_id}"),
        calls: interrupts.iter().map(call).collect(),
        initiator: initiator.clone(),
        for_model: true,
    })
}

pub(crate) fn callbacks_of<'a>(log: &'a [StoredEntry], run_id: &str) -> Vec<&'a ToolCall> {
    let prefix = format!("{CALLBACK}{run_id}:");
    let calls = log.iter().filter_map(|stored| match &stored.entry {
        Entry::Direct { id, calls, .. } if id.starts_with(&prefix) => calls.first(),
        _ => None,
    });
    calls.collect()
}

/// The log without what the agent has had another way: an interrupt's answer goes in `resume`, and a
/// callback's in its response, unless it waited on a card.
pub(crate) fn shown(log: &[StoredEntry]) -> Cow<'_, [StoredEntry]> {
    let carded = carded_callbacks(log);
    let is_hidden = |stored: &StoredEntry| {
        matches!(&stored.entry, Entry::Direct { id, .. }
            if id.starts_with(INTERRUPTS) || (id.starts_with(CALLBACK) && !carded.contains(id.as_str())))
    };
    if !log.iter().any(is_hidden) {
        return log.into();
    }
    log.iter().filter(|stored| !is_hidden(stored)).cloned().collect()
}

/// Whether a callback was answered when its run was no longer there to hear it. To run the agent for
/// that would be to repeat the run.
pub(crate) fn has_unheard_callback(log: &[StoredEntry]) -> bool {
    let carded = carded_callbacks(log);
    let is_open = |entry: &&Entry| !matches!(entry, Entry::Reply { .. }) && !is_failure(entry);
    log.iter().rev().map(|stored| &stored.entry).take_while(is_open).any(|entry| {
        matches!(entry, Entry::Result { reply, .. } if reply.starts_with(CALLBACK) && !carded.contains(reply.as_str()))
    })
}

fn carded_callbacks(log: &[StoredEntry]) -> HashSet<&str> {
    let ids = log.iter().filter_map(|stored| match &stored.entry {
        Entry::Asked { reply, .. } if reply.starts_with(CALLBACK) => Some(reply.as_str()),
        _ => None,
    });
    ids.collect()
}

fn is_failure(entry: &Entry) -> bool {
    matches!(entry, Entry::Ended { outcome: Outcome::Error { .. } | Outcome::Stopped, .. })
}

/// The interrupts of an agent's last whole run, and what has become of them.
pub(crate) struct Paused {
    pub interrupts: Vec<Asking>,
    /// The first message that waits to be read.
    pub first_unread: Option<i64>,
    /// The runs that have failed or been stopped since.
    pub failures: usize,
    /// The person has reworded a message that led to it.
    pub is_undone: bool,
    /// The run before it was interrupted too, and a message has waited through this one.
    pub is_repeat: bool,
}

pub(crate) struct Asking {
    pub interrupt: Interrupt,
    pub card: Option<Uuid>,
    /// `None` while it waits.
    pub status: Option<ToolStatus>,
}

impl Paused {
    pub fn of(log: &[StoredEntry]) -> Option<Self> {
        let (at, read) = last_reply(log)?;
        let (id, calls) = interrupts_after(log, at)?;
        let asking = |call: &ToolCall| {
            Some(Asking { interrupt: serde_json::from_str(&call.arguments).ok()?, card: None, status: None })
        };
        let mut interrupts: Vec<Asking> = calls.iter().map(asking).collect::<Option<_>>()?;
        let (mut failures, mut is_undone) = (0, false);
        for StoredEntry { entry, .. } in &log[at..] {
            match entry {
                Entry::Asked { reply, call, approval } if reply == id => {
                    interrupts.get_mut(*call)?.card = Some(approval.id);
                }
                Entry::Result { reply, call, result } if reply == id => {
                    interrupts.get_mut(*call)?.status = Some(result.status);
                }
                Entry::Input { sent, .. } if sent.replaces.is_some_and(|first| first <= read) => {
                    is_undone = true
                }
                other => failures += usize::from(is_failure(other)),
            }
        }
        let ended = log[at..].iter().filter_map(|stored| match stored.entry {
            Entry::Ended { read, .. } => Some(read),
            _ => None,
        });
        let read = ended.fold(read, i64::max);
        let first_unread =
            log.iter().find(|it| it.seq > read && matches!(it.entry, Entry::Input { .. })).map(|it| it.seq);
        let is_repeat = first_unread.is_some_and(|seq| seq < log[at].seq)
            && last_reply(&log[..at]).is_some_and(|(before, _)| interrupts_after(log, before).is_some());
        Some(Self { interrupts, first_unread, failures, is_undone, is_repeat })
    }

    pub fn waiting_cards(&self) -> Vec<Uuid> {
        self.interrupts
            .iter()
            .filter(|asking| asking.status.is_none())
            .filter_map(|asking| asking.card)
            .collect()
    }
}

/// Its place, and how far it had read.
fn last_reply(log: &[StoredEntry]) -> Option<(usize, i64)> {
    log.iter().enumerate().rev().find_map(|(at, stored)| match stored.entry {
        Entry::Reply { cut_off: false, read, .. } => Some((at, read)),
        _ => None,
    })
}

/// They are stored with their reply, right after it.
fn interrupts_after(log: &[StoredEntry], reply_at: usize) -> Option<(&str, &[ToolCall])> {
    match &log.get(reply_at + 1)?.entry {
        Entry::Direct { id, calls, .. } if id.starts_with(INTERRUPTS) => Some((id, calls)),
        _ => None,
    }
}
