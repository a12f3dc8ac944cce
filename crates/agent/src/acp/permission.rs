//! An agent's requests for leave.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// All of a request has to fit on its card.
const MAX_CALL_BYTES: usize = 200_000;
const MAX_OPEN_CALLS: usize = 16;
/// Kept in place of a description that is, so that a later, shorter part cannot pass for the whole call.
const TOO_LONG: &str = "tooLong";
const DESCRIBING: [&str; 5] = ["title", "kind", "locations", "content", "rawInput"];

/// The ids of the answers that hold for one call. An answer that lasts is never chosen: it would
/// let later calls past the policy and the audit log.
#[derive(Serialize, Deserialize)]
pub struct Options {
    allow: Option<String>,
    reject: Option<String>,
}

/// A request may name a call by its id alone, having described it earlier.
#[derive(Default, Serialize, Deserialize)]
pub struct OpenCalls(Vec<(Value, Map<String, Value>)>);

impl OpenCalls {
    pub fn note(&mut self, update: &Value) {
        let (id, mut described) = (&update["toolCallId"], self.merged(update));
        self.0.retain(|(open, _)| open != id);
        if is_too_long(&json!([id, described])) {
            described = Map::from_iter([(TOO_LONG.to_owned(), Value::Bool(true))]);
        }
        if !matches!(update["status"].as_str(), Some("completed" | "failed")) && !is_too_long(id) {
            self.0.push((id.clone(), described));
            self.0.drain(..self.0.len().saturating_sub(MAX_OPEN_CALLS));
        }
    }

    pub fn describe(&mut self, call: &Value) -> Value {
        let described = self.merged(call);
        self.0.retain(|(open, _)| *open != call["toolCallId"]);
        Value::Object(described)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn merged(&self, update: &Value) -> Map<String, Value> {
        let known = self.0.iter().find(|(id, _)| *id == update["toolCallId"]);
        let mut described = known.map(|(_, known)| known.clone()).unwrap_or_default();
        let given = DESCRIBING.into_iter().filter(|field| !update[*field].is_null());
        described.extend(given.map(|field| (field.to_owned(), update[field].clone())));
        described
    }
}

pub fn options(request: &Value) -> Options {
    let of_kind = |kind: &str| {
        let option = request["options"].as_array()?.iter().find(|option| option["kind"] == kind)?;
        option["optionId"].as_str().map(str::to_owned)
    };
    Options { allow: of_kind("allow_once"), reject: of_kind("reject_once") }
}

/// Why the request is refused without a card.
pub fn obstacle(call: &Value, options: &Options) -> Option<&'static str> {
    if call[TOO_LONG] == true || is_too_long(call) {
        Some("The agent asked for something too long to show on a card, which was refused.")
    } else if call.as_object().is_none_or(Map::is_empty) {
        Some("The agent asked for permission without saying what for, which was refused.")
    } else if options.allow.is_none() {
        Some("The agent asked for a lasting permission, which was refused.")
    } else {
        None
    }
}

fn is_too_long(value: &Value) -> bool {
    value.to_string().len() > MAX_CALL_BYTES
}

pub fn answer(options: &Options, is_allowed: bool) -> Value {
    let chosen = if is_allowed { &options.allow } else { &options.reject };
    chosen
        .as_ref()
        .map_or_else(cancelled, |id| json!({ "outcome": { "outcome": "selected", "optionId": id } }))
}

pub fn cancelled() -> Value {
    json!({ "outcome": { "outcome": "cancelled" } })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_that_was_described_at_too_great_a_length_is_refused_as_such() {
        let options = Options { allow: Some("yes".into()), reject: None };
        for request in [json!({ "toolCallId": "a" }), json!({ "toolCallId": "a", "title": "Tidy up" })] {
            let mut calls = OpenCalls::default();
            calls.note(&json!({ "toolCallId": "a", "rawInput": "a".repeat(MAX_CALL_BYTES) }));
            calls.note(&json!({ "toolCallId": "a", "status": "pending" }));
            assert!(obstacle(&calls.describe(&request), &options).unwrap().contains("too long"));
        }
    }
}
