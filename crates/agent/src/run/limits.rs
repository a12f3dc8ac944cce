//! What ends a run that would otherwise go on for ever. It is all read from the log, so a crash resets none of it.

use openduet_core::{Entry, StoredEntry, ToolCall, ToolStatus};
use openduet_tenant::Bot;
use serde_json::Value;

/// Begins the id of a message with which the app takes up a run that broke off. Both runs share one budget.
pub const CARRY_ON_ID: &str = "task-retry";
/// Model calls in one run, for a bot that sets no budget.
const DEFAULT_MAX_STEPS: u32 = 100;
/// A call that has failed this often, with nothing working in between, is not run again.
const MAX_TRIES: usize = 3;
/// A model that asks for it this often in all is stuck.
const MAX_ASKS: usize = 5;

pub(super) const REPEATED: &str = "Not run: this exact call has failed three times, and nothing has changed since. \
    Change its arguments, try another way, or tell the person what is in the way.";

/// The entries since the last run ended, newest first.
pub(super) fn this_run(log: &[StoredEntry]) -> impl Iterator<Item = &Entry> {
    log.iter().rev().map(|stored| &stored.entry).take_while(|entry| !matches!(entry, Entry::Ended { .. }))
}

fn budget(bot: &Bot) -> usize {
    bot.max_steps.unwrap_or(DEFAULT_MAX_STEPS) as usize
}

/// Whether the run that the log ends in has no step left.
pub fn is_out_of_steps(log: &[StoredEntry], bot: &Bot) -> bool {
    let (mut steps, mut carries_on) = (0, false);
    for stored in log.iter().rev() {
        match &stored.entry {
            Entry::Reply { .. } => steps += 1,
            Entry::Input { id, initiator, .. } => {
                carries_on |= initiator.unattended() && id.starts_with(CARRY_ON_ID)
            }
            Entry::Ended { .. } if carries_on => carries_on = false,
            Entry::Ended { .. } => break,
            _ => {}
        }
    }
    steps >= budget(bot)
}

/// Why the model is not asked again, if it is not.
pub(super) fn reached(log: &[StoredEntry], bot: &Bot) -> Option<String> {
    if is_out_of_steps(log, bot) {
        return Some(format!("The bot stopped after {} steps. Write again to let it go on.", budget(bot)));
    }
    let failed = failures(log);
    let last = failed.first()?;
    (failed.iter().filter(|call| is_same(call, last)).count() >= MAX_ASKS).then(|| {
        "The bot stopped because it kept making the same call, which fails. Tell it what to try instead."
            .into()
    })
}

/// Counts only what came before the call's own reply, so the answer is the same after a card or a crash.
pub(super) fn is_futile(log: &[StoredEntry], reply: &str, call: &ToolCall) -> bool {
    let made_at =
        log.iter().rposition(|stored| matches!(&stored.entry, Entry::Reply { id, .. } if id == reply));
    let failed = failures(&log[..made_at.unwrap_or(0)]);
    failed.into_iter().filter(|other| is_same(other, call)).count() >= MAX_TRIES
}

/// The calls that have failed since anything worked or anyone wrote, newest first. Each counts once a reply.
fn failures(log: &[StoredEntry]) -> Vec<&ToolCall> {
    let (mut results, mut failed) = (Vec::new(), Vec::<&ToolCall>::new());
    for stored in log.iter().rev() {
        match &stored.entry {
            Entry::Input { .. } => break,
            Entry::Result { result, .. } if result.status == ToolStatus::Done => break,
            Entry::Result { reply, call, .. } => results.push((reply, *call)),
            Entry::Reply { id, calls, .. } => {
                let first = failed.len();
                for call in
                    results.iter().filter(|(reply, _)| *reply == id).filter_map(|(_, at)| calls.get(*at))
                {
                    if !failed[first..].iter().any(|it| is_same(it, call)) {
                        failed.push(call);
                    }
                }
            }
            _ => {}
        }
    }
    failed
}

/// Spacing and the order of keys make no difference.
pub(super) fn is_same(one: &ToolCall, other: &ToolCall) -> bool {
    let parsed = |call: &ToolCall| serde_json::from_str::<Value>(&call.arguments).ok();
    one.name == other.name
        && (one.arguments == other.arguments || parsed(one).is_some_and(|one| Some(one) == parsed(other)))
}
