//! The last resort, for when the newest step alone overflows the window or no summary could be had.

use openduet_core::text::shorten;
use openduet_models::Message;

use super::SUMMARY_ID;

const TRIMMED: &str =
    "\n[The rest of this result was left out to fit the context. Call the tool again if you need it.]";
const TRIMMED_RESULT_CHARS: usize = 1000;

/// Brings the messages under `budget` bytes: first the oldest results are cut, and marked, and then
/// the oldest exchanges are left out. The last exchange always stays.
pub(crate) fn fit(messages: &mut Vec<Message>, budget: usize) {
    let mut excess = messages.iter().map(size).sum::<usize>().saturating_sub(budget);
    for message in messages.iter_mut() {
        if excess == 0 {
            return;
        }
        if let Message::Tool { call_id, text, .. } = message
            && call_id != SUMMARY_ID
        {
            let keep = text.chars().count().saturating_sub(excess + TRIMMED.len() + '…'.len_utf8());
            let cut = format!("{}{TRIMMED}", shorten(text, keep.max(TRIMMED_RESULT_CHARS)));
            if cut.len() < text.len() {
                excess = excess.saturating_sub(text.len() - cut.len());
                *text = cut;
            }
        }
    }
    let (mut start, mut dropped) = (0, 0);
    for (at, message) in messages.iter().enumerate() {
        if matches!(message, Message::User { .. }) {
            start = at;
            if dropped >= excess {
                break;
            }
        }
        dropped += size(message);
    }
    messages.drain(..start);
}

pub(crate) fn size(message: &Message) -> usize {
    match message {
        Message::User { text, .. } | Message::Tool { text, .. } => text.len(),
        Message::Assistant { text, calls, .. } => {
            text.len() + calls.iter().map(|call| call.arguments.len()).sum::<usize>()
        }
    }
}
