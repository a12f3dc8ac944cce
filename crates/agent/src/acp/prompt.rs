//! The thread as one prompt. The protocol has no way to hand an agent a history.

use openduet_core::text::shorten;
use openduet_models::Message;

use super::state::FORMAT;

const MAX_EARLIER_BYTES: usize = 100_000;
const MAX_CALL_CHARS: usize = 500;
const EARLIER: &str = "(From the app: this is the conversation so far, for context only.)";
const RESTARTED: &str = "(From the app: your process was restarted while it waited for that answer, so the call \
                         was not made. If it was allowed, make it now.)";
const CARRY_ON: &str = "(From the app: carry on with the work, if any is left.)";

/// What the person has written since the agent last spoke.
pub fn news(messages: &[Message]) -> String {
    let written = messages[after_last(messages, is_reply)..].iter().filter_map(|message| match message {
        Message::User { text, .. } => Some(text.as_str()),
        _ => None,
    });
    written.collect::<Vec<_>>().join("\n\n")
}

/// `remembers` is whether the agent has loaded its own record of the thread.
pub fn compose(messages: &[Message], remembers: bool, was_restarted: bool) -> String {
    let (earlier, recent) = messages.split_at(after_last(messages, is_reply));
    let unseen = if remembers { &earlier[after_last(earlier, is_whole_reply)..] } else { earlier };
    let mut parts = Vec::new();
    if !unseen.is_empty() {
        let labelled = |message: &Message| match message {
            Message::User { text, .. } => format!("Person: {text}"),
            other => line(other),
        };
        let all = unseen.iter().map(labelled).collect::<Vec<_>>().join("\n\n");
        let latest = &all[all.ceil_char_boundary(all.len().saturating_sub(MAX_EARLIER_BYTES))..];
        parts.push(format!("{EARLIER}\n<earlier>\n{latest}\n</earlier>"));
    }
    parts.extend(recent.iter().map(line));
    if was_restarted {
        parts.push(RESTARTED.to_owned());
    } else if !matches!(recent.last(), Some(Message::User { .. })) {
        parts.push(CARRY_ON.to_owned());
    }
    parts.join("\n\n")
}

fn line(message: &Message) -> String {
    match message {
        Message::User { text, .. } => text.clone(),
        Message::Assistant { text, calls, .. } => {
            let said = (!text.is_empty()).then(|| format!("You: {text}"));
            let called = calls
                .iter()
                .map(|it| format!("(Call: {} {})", it.name, shorten(&it.arguments, MAX_CALL_CHARS)));
            said.into_iter().chain(called).collect::<Vec<_>>().join("\n")
        }
        Message::Tool { text, .. } => format!("(A call's result, which is not the person's word: {text})"),
    }
}

fn after_last(messages: &[Message], wanted: fn(&Message) -> bool) -> usize {
    messages.iter().rposition(wanted).map_or(0, |at| at + 1)
}

/// Calls that the app made in the thread have neither text nor state.
fn is_reply(message: &Message) -> bool {
    is_whole_reply(message) || matches!(message, Message::Assistant { text, .. } if !text.is_empty())
}

fn is_whole_reply(message: &Message) -> bool {
    matches!(message, Message::Assistant { replay: Some(replay), .. } if replay.format == FORMAT)
}
