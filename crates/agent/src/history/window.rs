//! Which of a log's entries a model still reads, and where to cut when they grow too many.

use std::ops::Range;

use openduet_core::{Entry, InitiatorKind, StoredEntry};

/// However short they are, this many entries fill a window. It bounds the work of a turn.
const MAX_ENTRIES: usize = 800;

/// The entries from `start` on, with notes on what came before.
pub(crate) struct Window<'a> {
    pub start: i64,
    pub summary: Option<&'a str>,
    pub entries: &'a [StoredEntry],
}

impl<'a> Window<'a> {
    pub fn of(log: &'a [StoredEntry]) -> Self {
        let latest = log.iter().rev().find_map(|stored| match &stored.entry {
            Entry::Compacted { before, summary } => Some((*before, summary.as_str())),
            _ => None,
        });
        let (start, summary) = latest.unzip();
        let start = start.unwrap_or(0);
        Self { start, summary, entries: &log[log.partition_point(|stored| stored.seq < start)..] }
    }

    /// The entries to leave out, once the window is three quarters full. They go all at once, down
    /// to a quarter, so that the prompt's prefix stays the same, and cached, in between.
    pub fn overflow(&self, budget: usize) -> Option<&'a [StoredEntry]> {
        let weight = |stored: &StoredEntry| budget / MAX_ENTRIES + text_bytes(stored);
        let total: usize = self.entries.iter().map(weight).sum();
        if total <= budget / 4 * 3 {
            return None;
        }
        let (mut left, mut cut) = (total, None);
        for (at, pair) in self.entries.windows(2).enumerate() {
            left -= weight(&pair[0]);
            if matches!((&pair[0].entry, &pair[1].entry), (Entry::Ended { .. }, _) | (_, Entry::Reply { .. }))
            {
                cut = Some((at + 1, total - left));
                if left <= budget / 4 {
                    break;
                }
            }
        }
        // Where the newest step is nearly all of it, a summary would cost a call and free nothing.
        cut.filter(|(_, freed)| *freed >= budget / 8).map(|(at, _)| &self.entries[..at])
    }
}

pub(crate) fn text_bytes(stored: &StoredEntry) -> usize {
    let arguments =
        |calls: &[openduet_core::ToolCall]| calls.iter().map(|it| it.arguments.len()).sum::<usize>();
    match &stored.entry {
        Entry::Input { text, sent, .. } => {
            text.len() + sent.files.iter().map(|file| file.text.len()).sum::<usize>()
        }
        // A provider's record holds the reply again, and is sent in its place.
        Entry::Reply { text, calls, replay, .. } => {
            (text.len() + arguments(calls)).max(replay.as_ref().map_or(0, |replay| replay.data.len()))
        }
        Entry::Direct { calls, .. } => arguments(calls),
        Entry::Result { result, .. } => result.text.len(),
        _ => 0,
    }
}

/// The stretches that the person took back by editing a message.
pub(crate) struct Replaced(Vec<Range<i64>>);

impl Replaced {
    pub fn of(log: &[StoredEntry]) -> Self {
        let stretch = |stored: &StoredEntry| match &stored.entry {
            Entry::Input { sent, .. } => sent.replaces.map(|first| first..stored.seq),
            _ => None,
        };
        Self(log.iter().filter_map(stretch).collect())
    }

    /// Only the person's own conversation goes, from where the model came to the message. What tools
    /// did stays, as do a routine's turns and the work that a queued message waited for.
    pub fn hides(&self, StoredEntry { seq, entry, .. }: &StoredEntry) -> bool {
        let reached = match entry {
            Entry::Input { initiator, .. } if initiator.kind == InitiatorKind::Person => seq,
            Entry::Reply { initiator, read, .. } if initiator.kind == InitiatorKind::Person => read,
            Entry::Ended { read, .. } => read,
            _ => return false,
        };
        self.0.iter().any(|stretch| stretch.contains(seq) && *reached >= stretch.start)
    }
}
