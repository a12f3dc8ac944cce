//! Turns any stored history into one that every provider accepts: each call has a distinct, well-formed
//! id, a well-formed name, an object for its arguments and exactly one result, and no message is blank.

use std::borrow::Cow;
use std::collections::HashSet;

use openduet_core::{Image, ToolCall};
use serde_json::value::RawValue;

use crate::Message;
use crate::remote::REPLAY_PREFIX;

const NO_RESULT: &str = "The call was interrupted, and its outcome is unknown.";
const NO_OUTPUT: &str = "(no output)";
const NO_TEXT: &str = "(empty message)";
const MAX_NAME_CHARS: usize = 64;

pub enum Turn<'a> {
    User { id: Cow<'a, str>, text: Cow<'a, str> },
    Assistant(Reply<'a>),
}

pub struct Reply<'a> {
    pub id: &'a str,
    pub text: Option<&'a str>,
    pub calls: Vec<Call<'a>>,
    /// The provider's own record, if it is in the format asked for.
    pub replay: Option<&'a str>,
}

pub struct Call<'a> {
    pub id: Cow<'a, str>,
    pub name: Cow<'a, str>,
    pub arguments: &'a RawValue,
    written: &'a ToolCall,
    result: Option<CallResult<'a>>,
}

#[derive(Clone, Copy)]
pub struct CallResult<'a> {
    pub text: &'a str,
    pub is_error: bool,
    pub image: Option<&'a Image>,
}

impl<'a> Call<'a> {
    pub fn result(&self) -> CallResult<'a> {
        self.result.unwrap_or(CallResult { text: NO_RESULT, is_error: true, image: None })
    }
}

impl<'a> Reply<'a> {
    /// The record, unless a call had to be repaired: a record that holds the calls would undo that.
    pub fn replay_with_calls(&self) -> Option<&'a str> {
        self.replay.filter(|_| {
            self.calls.iter().all(|Call { id, name, arguments, written, .. }| {
                *id == written.id && *name == written.name && arguments.get() == written.arguments.trim()
            })
        })
    }
}

pub fn repair<'a>(messages: &'a [Message], replay_format: &str, is_id: fn(&str) -> bool) -> Vec<Turn<'a>> {
    let mut turns = Vec::with_capacity(messages.len());
    let mut ids = HashSet::new();
    for (place, message) in messages.iter().enumerate() {
        match message {
            Message::User { id, text } => {
                turns.push(Turn::User { id: id.into(), text: unless_blank(text).unwrap_or(NO_TEXT).into() });
            }
            Message::Assistant { id, text, calls, replay } => {
                let calls: Vec<Call> = calls.iter().map(|call| repair_call(call, &mut ids, is_id)).collect();
                let replay = replay.as_ref().filter(|replay| replay.format == replay_format);
                let text = unless_blank(text);
                // A remote agent's run may hold nothing but a call of its own that an interrupt stopped.
                let is_agents = replay.is_some() && replay_format.starts_with(REPLAY_PREFIX);
                if text.is_some() || !calls.is_empty() || is_agents {
                    turns.push(Turn::Assistant(Reply {
                        id,
                        text,
                        calls,
                        replay: replay.map(|it| &*it.data),
                    }));
                }
            }
            Message::Tool { call_id, text, is_error, image } => {
                let text = unless_blank(text).unwrap_or(NO_OUTPUT);
                match open_call(&mut turns, call_id) {
                    Some(call) => {
                        call.result = Some(CallResult { text, is_error: *is_error, image: image.as_ref() })
                    }
                    None => turns.push(Turn::User {
                        id: format!("late-result-{place}").into(),
                        text: format!(
                            "Not from the person: the result of the earlier call {call_id}.\n{text}"
                        )
                        .into(),
                    }),
                }
            }
        }
    }
    turns
}

/// Letters, digits, `_` and `-`, up to `max` of them.
pub fn is_plain_word(word: &str, max: usize) -> bool {
    (1..=max).contains(&word.len()) && word.chars().all(is_word_char)
}

fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

fn unless_blank(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().is_empty())
}

/// The first unanswered call with this id in the latest reply.
fn open_call<'t, 'a>(turns: &'t mut [Turn<'a>], id: &str) -> Option<&'t mut Call<'a>> {
    let reply = turns.iter_mut().rev().find_map(|turn| match turn {
        Turn::Assistant(reply) => Some(reply),
        Turn::User { .. } => None,
    })?;
    reply.calls.iter_mut().find(|call| call.written.id == id && call.result.is_none())
}

/// New ids depend only on what came before, so a growing history keeps its cached prefix.
fn repair_call<'a>(
    written: &'a ToolCall,
    ids: &mut HashSet<Cow<'a, str>>,
    is_id: fn(&str) -> bool,
) -> Call<'a> {
    let mut id = Cow::Borrowed(written.id.as_str());
    let mut number = ids.len();
    while !is_id(&id) || !ids.insert(id.clone()) {
        number += 1;
        id = format!("call_{number}").into();
    }
    let name = match written.name.as_str() {
        name if is_plain_word(name, MAX_NAME_CHARS) => name.into(),
        "" => "unnamed".into(),
        name => name.chars().take(MAX_NAME_CHARS).map(|c| if is_word_char(c) { c } else { '_' }).collect(),
    };
    let parsed =
        serde_json::from_str::<&RawValue>(&written.arguments).ok().filter(|json| json.get().starts_with('{'));
    let arguments = parsed.unwrap_or_else(|| serde_json::from_str("{}").expect("an empty object is JSON"));
    Call { id, name, arguments, written, result: None }
}
