use std::ops::ControlFlow::Break;
use std::sync::Arc;

use openduet_core::{ToolSpec, Usage};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::message::Message;
use super::transcript::Transcript;
use crate::call::{Draft, Pieces, reported};
use crate::wire::{Decoder, Flow, Head, MORE};
use crate::{Fault, Stop};

pub struct Reader {
    offered: Arc<[ToolSpec]>,
    last_sent: String,
    transcript: Transcript,
    /// The message that text last went to: its id as JSON, and its place in the transcript.
    speaking: Option<(String, usize)>,
    reasoning: Pieces,
}

/// Every field of the rarer events.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Event {
    message_id: Option<String>,
    parent_message_id: Option<String>,
    tool_call_id: Option<String>,
    tool_call_name: Option<String>,
    #[serde(default)]
    content: Value,
    subtype: Option<String>,
    entity_id: Option<String>,
    encrypted_value: Option<String>,
    messages: Option<Vec<Message>>,
    outcome: Option<Outcome>,
    usage: Option<Vec<Tokens>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    #[serde(rename = "type")]
    kind: String,
    pending_tool_call_ids: Option<Vec<String>>,
    interrupts: Option<Vec<Interrupt>>,
}

#[derive(Deserialize)]
struct Interrupt {
    reason: String,
    message: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tokens {
    input_tokens: Option<u32>,
    output_tokens: Option<u32>,
}

impl Decoder for Reader {
    fn event(&mut self, data: &str, draft: &mut Draft) -> Flow {
        let head: Head = serde_json::from_str(data)?;
        let event = || serde_json::from_str::<Event>(data);
        match &*head.kind {
            "TEXT_MESSAGE_CONTENT" | "TEXT_MESSAGE_CHUNK" => self.text(head.message_id, head.delta, draft)?,
            "TOOL_CALL_START" | "TOOL_CALL_ARGS" | "TOOL_CALL_CHUNK" => {
                self.call(event()?, head.delta, draft)?
            }
            "TOOL_CALL_RESULT" => {
                let Event { message_id, tool_call_id, content, .. } = event()?;
                let id = message_id.unwrap_or_default();
                self.transcript.add(Message { tool_call_id, ..Message::new(id, "tool", content) })?;
            }
            "REASONING_MESSAGE_START" | "REASONING_MESSAGE_CONTENT" | "REASONING_MESSAGE_CHUNK" => {
                self.reason(event()?.message_id, head.delta)?;
            }
            "REASONING_ENCRYPTED_VALUE" => {
                let Event { subtype, entity_id, encrypted_value, .. } = event()?;
                let is_for_call = subtype.as_deref() == Some("tool-call");
                self.transcript.set_encrypted_value(
                    is_for_call,
                    &entity_id.unwrap_or_default(),
                    encrypted_value,
                );
            }
            "MESSAGES_SNAPSHOT" => self.snapshot(event()?.messages.unwrap_or_default(), draft)?,
            "RUN_FINISHED" => return self.finish(event()?, draft),
            "RUN_ERROR" => return Err(reported(data)),
            _ => {}
        }
        MORE
    }
}

impl Reader {
    pub fn new(offered: Arc<[ToolSpec]>, last_sent: String) -> Self {
        Self {
            offered,
            last_sent,
            transcript: Transcript::default(),
            speaking: None,
            reasoning: Pieces::default(),
        }
    }

    /// A chunk with no id goes on with the message before it.
    fn text(
        &mut self,
        id: Option<&RawValue>,
        delta: Option<&RawValue>,
        draft: &mut Draft,
    ) -> Result<(), Fault> {
        let place = match (&self.speaking, id.map(RawValue::get)) {
            (Some((known, place)), id) if id.is_none_or(|id| id == known) => *place,
            (_, Some(id)) => {
                let place = self.transcript.place_of(&serde_json::from_str::<String>(id)?, "assistant")?;
                self.speaking = Some((id.to_owned(), place));
                draft.break_paragraph();
                place
            }
            (_, None) => return Err(Fault::Malformed("text with no messageId".into())),
        };
        self.transcript.messages[place].append(draft.text.push(delta)?);
        Ok(())
    }

    fn reason(&mut self, id: Option<String>, delta: Option<&RawValue>) -> Result<(), Fault> {
        let place = match id {
            Some(id) => Some(self.transcript.place_of(&id, "reasoning")?),
            None => self.transcript.messages.iter().rposition(|message| message.role == "reasoning"),
        };
        if let Some(place) = place {
            self.transcript.messages[place].append(self.reasoning.push(delta)?);
        }
        Ok(())
    }

    fn call(&mut self, event: Event, delta: Option<&RawValue>, draft: &mut Draft) -> Result<(), Fault> {
        let known =
            draft.calls.iter().rposition(|call| event.tool_call_id.as_ref().is_none_or(|id| *id == call.id));
        let place = match (known, event.tool_call_id, event.tool_call_name) {
            (Some(place), ..) => place,
            (None, Some(id), Some(name)) => {
                self.transcript.add_call(event.parent_message_id.as_deref(), &id, &name)?;
                draft.open_call(id, name)?
            }
            _ => return Err(Fault::Malformed("arguments for a tool call that was not started".into())),
        };
        draft.calls[place].arguments.push(delta)?;
        Ok(())
    }

    /// Some agents report their own results, or their whole answer, only in a snapshot.
    fn snapshot(&mut self, mut messages: Vec<Message>, draft: &mut Draft) -> Result<(), Fault> {
        let is_ours = |message: &Message| message.id == self.last_sent || message.role == "user";
        let new = messages.split_off(messages.iter().rposition(is_ours).map_or(0, |place| place + 1));
        let knows_our_last = messages.last().is_some_and(|message| message.id == self.last_sent);
        let streamed_nothing = knows_our_last && draft.text.joined.is_empty() && draft.calls.is_empty();
        for message in new {
            match &message.tool_call_id {
                Some(call_id) if !self.transcript.has_result(call_id) => {}
                None if streamed_nothing && message.role == "assistant" => adopt(&message, draft)?,
                _ => continue,
            }
            self.transcript.add(message)?;
        }
        Ok(())
    }

    fn finish(&mut self, event: Event, draft: &mut Draft) -> Flow {
        let outcome = event.outcome.unwrap_or_default();
        match outcome.kind.as_str() {
            "interrupt" => {
                let asks = outcome.interrupts.into_iter().flatten().map(|it| it.message.unwrap_or(it.reason));
                return Err(Fault::Interrupted(asks.collect::<Vec<_>>().join("; ")));
            }
            "cancelled" => return Err(Fault::Cancelled),
            _ => {}
        }
        draft.usage = event.usage.iter().flatten().fold(Usage::default(), |sum, tokens| Usage {
            input_tokens: sum.input_tokens.saturating_add(tokens.input_tokens.unwrap_or(0)),
            output_tokens: sum.output_tokens.saturating_add(tokens.output_tokens.unwrap_or(0)),
            ..sum
        });
        // An older agent lists nothing, and may not report its own tools' results either.
        let is_pending = |id: &str, name: &str| match &outcome.pending_tool_call_ids {
            Some(pending) => pending.iter().any(|it| it == id),
            None => self.offered.iter().any(|tool| tool.name == name),
        };
        let record = std::mem::take(&mut self.transcript).into_record(draft, is_pending);
        draft.replay = Some(serde_json::to_string(&record)?);
        Ok(Break(Stop::EndTurn))
    }
}

fn adopt(message: &Message, draft: &mut Draft) -> Result<(), Fault> {
    if let Some(text) = message.content.as_str().filter(|text| !text.is_empty()) {
        draft.break_paragraph();
        draft.text.joined.push_str(text);
    }
    for call in message.tool_calls.iter().flatten() {
        let place = draft.open_call(call.id.clone(), call.function.name.clone())?;
        draft.calls[place].arguments.joined.clone_from(&call.function.arguments);
    }
    Ok(())
}
