//! Turning what a person said to a card into what an interrupt's schema asks for.

use chrono::{DateTime, Utc};
use openduet_core::{Answer, ToolStatus};
use openduet_models::remote::{Interrupt, Resume};
use openduet_store::{Store, StoreError};
use serde_json::{Map, Value, json};

use super::Paused;

/// The shape of a yes or no.
pub(super) enum Consent<'a> {
    Bare,
    /// An object, with the name of its one required boolean.
    Field(&'a str),
}

impl<'a> Consent<'a> {
    /// `None` for an interrupt that asks for more than a yes or no.
    pub fn of(interrupt: &'a Interrupt) -> Option<Self> {
        let Some(schema) = &interrupt.response_schema else {
            let is_for_leave = matches!(interrupt.reason.as_deref(), Some("tool_call" | "confirmation"));
            return (is_for_leave || interrupt.call.is_some()).then_some(Self::Field("approved"));
        };
        let is_boolean = |schema: &Value| schema["type"] == "boolean";
        let fields = &schema["properties"];
        let field = match schema["required"].as_array().map_or(&[][..], Vec::as_slice) {
            _ if is_boolean(schema) => return Some(Self::Bare),
            [only] => only.as_str()?,
            [] if is_boolean(&fields["approved"]) => "approved",
            [] => only_field(schema)?.0,
            _ => return None,
        };
        is_boolean(&fields[field]).then_some(Self::Field(field))
    }
}

/// An answer for each interrupt. After a run that may have acted on the answers they are cancelled,
/// never given again, and after two they are left out, since the agent may have forgotten them.
pub(crate) async fn resume(
    store: &Store,
    paused: &Paused,
    now: DateTime<Utc>,
) -> Result<Vec<Resume>, StoreError> {
    let mut resume = Vec::new();
    for asking in paused.interrupts.iter().filter(|_| paused.failures < 2 && !paused.is_undone) {
        let is_open = paused.failures == 0 && !has_expired(&asking.interrupt, now);
        let card = match asking.card.filter(|_| is_open) {
            Some(id) => store.card(id).await?.map(|card| card.approval),
            None => None,
        };
        let payload = card.and_then(|card| match (asking.status, card.answer) {
            (Some(ToolStatus::Done), _) => payload(&asking.interrupt, true, card.note),
            (_, Some(Answer::Deny)) => payload(&asking.interrupt, false, card.note),
            _ => None,
        });
        resume.push(Resume { interrupt_id: asking.interrupt.id.clone(), payload });
    }
    Ok(resume)
}

pub(super) fn has_expired(interrupt: &Interrupt, now: DateTime<Utc>) -> bool {
    let expiry = interrupt.expires_at.as_deref().and_then(|time| DateTime::parse_from_rfc3339(time).ok());
    expiry.is_some_and(|expiry| expiry <= now)
}

fn payload(interrupt: &Interrupt, is_yes: bool, note: Option<String>) -> Option<Value> {
    let schema = interrupt.response_schema.as_ref().unwrap_or(&Value::Null);
    match Consent::of(interrupt) {
        Some(Consent::Bare) => Some(is_yes.into()),
        Some(Consent::Field(name)) => {
            let mut payload = json!({ name: is_yes });
            if let Some(note) = note.filter(|_| schema["properties"]["reason"].is_object()) {
                payload["reason"] = note.into();
            }
            Some(payload)
        }
        None => note.filter(|_| is_yes).map(|note| fitted(note, schema)),
    }
}

/// The app's form writes JSON, and a person in a chat app writes words.
fn fitted(note: String, schema: &Value) -> Value {
    let parsed = serde_json::from_str::<Value>(&note).ok();
    match (schema["type"].as_str(), parsed, only_field(schema)) {
        (Some("object") | None, Some(object @ Value::Object(_)), _) if !schema.is_null() => object,
        (_, _, Some((name, field))) => Map::from_iter([(name.to_owned(), fitted(note, field))]).into(),
        (Some(kind), Some(parsed), None) if kind != "string" => parsed,
        _ => note.into(),
    }
}

fn only_field(schema: &Value) -> Option<(&str, &Value)> {
    let fields = schema["properties"].as_object().filter(|fields| fields.len() == 1)?;
    fields.iter().next().map(|(name, field)| (name.as_str(), field))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_takes_the_shape_that_the_agent_asked_for() {
        let object = |fields: Value, required: &[&str]| json!({"type": "object", "properties": fields, "required": required});
        let (boolean, text, number) =
            (json!({"type": "boolean"}), json!({"type": "string"}), json!({"type": "integer"}));
        let cases = [
            (boolean.clone(), false, "", json!(false)),
            (object(json!({"ok": boolean}), &[]), true, "", json!({"ok": true})),
            (
                object(json!({"approved": boolean, "reason": text}), &["approved"]),
                false,
                "Too dear",
                json!({"approved": false, "reason": "Too dear"}),
            ),
            (Value::Null, true, "12", json!("12")),
            (number.clone(), true, "12", json!(12)),
            (object(json!({"room": text}), &["room"]), true, "12", json!({"room": "12"})),
            (object(json!({"seats": number}), &[]), true, "12", json!({"seats": 12})),
            (
                object(json!({"a": boolean, "b": number}), &["a", "b"]),
                true,
                r#"{"a":true,"b":1}"#,
                json!({"a": true, "b": 1}),
            ),
            (text, false, "Not telling", Value::Null),
        ];
        for (schema, is_yes, note, expected) in cases {
            let interrupt = serde_json::from_value(json!({"id": "i", "responseSchema": schema})).unwrap();
            let note = (!note.is_empty()).then(|| note.to_owned());
            assert_eq!(payload(&interrupt, is_yes, note).unwrap_or_default(), expected, "{schema}");
        }
    }
}
