//! The thread as its agent is shown it: with its own messages, ids and tools, as it told them.

use std::collections::HashMap;

use serde_json::json;

use crate::history::{self, Reply, Turn};
use crate::remote::RunInput;
use crate::remote::message::{Call, Message, Record};
use crate::wire::base64_of;

pub struct Conversation {
    /// Each call is followed by its one result, unless it is open.
    pub messages: Vec<Message>,
    /// The calls that an interrupt stopped, which this run resumes.
    pub open_calls: Vec<Call>,
}

impl Conversation {
    pub fn of(input: &RunInput, replay_format: &str) -> Self {
        let system = Some(input.request.system.trim()).filter(|system| !system.is_empty());
        let mut messages: Vec<Message> =
            system.map(|it| Message::new("system", "system", it)).into_iter().collect();
        let mut last_record = messages.len();
        for turn in history::repair(&input.request.messages, replay_format, |id| !id.is_empty()) {
            match turn {
                Turn::User { id, text } => messages.push(Message::new(id, "user", text)),
                Turn::Assistant(reply) => {
                    let record = replayed(&reply);
                    if record.is_some() {
                        last_record = messages.len();
                    }
                    messages.extend(record.unwrap_or_else(|| vec![rebuilt(&reply)]));
                    messages.extend(reply.calls.iter().map(result_of));
                }
            }
        }
        paired(messages, if input.resume.is_empty() { usize::MAX } else { last_record })
    }
}

/// The result of an interrupted call comes a run later, or never, and an agent may tell a call again
/// when it resumes it. Calls from the message `open_from` on may stay unanswered.
fn paired(messages: Vec<Message>, open_from: usize) -> Conversation {
    // The place of each unanswered call's message, and the results of those that are answered.
    let (mut awaited, mut results) = (HashMap::new(), HashMap::new());
    let mut spoken = Vec::with_capacity(messages.len());
    for (place, mut message) in messages.into_iter().enumerate() {
        if let Some(call_id) = message.tool_call_id.clone() {
            results.extend(awaited.remove(&call_id).map(|made_at| ((made_at, call_id), message)));
            continue;
        }
        if let Some(calls) = &mut message.tool_calls {
            calls.retain(|call| !awaited.contains_key(&call.id));
            awaited.extend(calls.iter().map(|call| (call.id.clone(), place)));
        }
        spoken.push((place, message));
    }

    let mut conversation = Conversation { messages: Vec::new(), open_calls: Vec::new() };
    for (place, mut message) in spoken {
        let (mut calls, mut answers) = (Vec::new(), Vec::new());
        for call in message.tool_calls.take().unwrap_or_default() {
            match results.remove(&(place, call.id.clone())) {
                Some(result) => answers.push(result),
                None if place >= open_from => conversation.open_calls.push(call.clone()),
                None => continue,
            }
            calls.push(call);
        }
        message.tool_calls = (!calls.is_empty()).then_some(calls);
        if message.tool_calls.is_some() || !message.content.is_null() {
            conversation.messages.push(message);
        }
        conversation.messages.append(&mut answers);
    }
    conversation
}

fn replayed(reply: &Reply) -> Option<Vec<Message>> {
    let Record { mut messages, text_in } = serde_json::from_str(reply.replay_with_calls()?).ok()?;
    if let Some(place) = text_in {
        messages.get_mut(place)?.content = reply.text.into();
    }
    Some(messages)
}

fn rebuilt(reply: &Reply) -> Message {
    let calls: Vec<Call> =
        reply.calls.iter().map(|it| Call::new(&*it.id, &*it.name, it.arguments.get())).collect();
    Message { tool_calls: Some(calls), ..Message::new(reply.id, "assistant", reply.text) }
}

fn result_of(call: &history::Call) -> Message {
    let result = call.result();
    let content = match result.image {
        Some(image) => json!([
            {"type": "text", "text": result.text},
            {"type": "image", "source": {"type": "data", "value": base64_of(image), "mimeType": image.media_type}},
        ]),
        None => result.text.into(),
    };
    Message {
        tool_call_id: Some(call.id.to_string()),
        error: result.is_error.then(|| result.text.to_owned()),
        ..Message::new(format!("result-{}", call.id), "tool", content)
    }
}
