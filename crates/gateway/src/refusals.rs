//! A deletion can be spelled in more ways than the floor can read, so a no to one outlasts its card.

use openduet_core::ApprovalStatus::{Cancelled, Denied, Expired};
use openduet_core::{Effect, Entry, StoredEntry};

/// Whether a card for a deletion has ended without a yes since the thread was last given work.
pub(crate) fn follows_refused_deletion(log: &[StoredEntry]) -> bool {
    let newest_first = || log.iter().rev().map(|stored| &stored.entry);
    let is_new_work =
        |entry: &Entry| matches!(entry, Entry::Input { .. } | Entry::Direct { for_model: false, .. });
    newest_first().take_while(|entry| !is_new_work(entry)).any(|entry| {
        let Entry::Answered { approval: id, status: Denied | Expired | Cancelled, .. } = entry else {
            return false;
        };
        newest_first().any(|entry| {
            matches!(entry, Entry::Asked { approval, .. }
                if approval.id == *id && approval.action.effect == Effect::Delete)
        })
    })
}
