use serde_json::Value;

use crate::Fault;
use crate::call::Draft;
use crate::remote::message::{Call, Message, Record};

const MAX_MESSAGES: usize = 1000;
/// All of it is stored, and loaded again for each later run.
const MAX_KEPT_BYTES: usize = 1 << 20;

/// The messages of one run. Calls' arguments grow in the draft and are filled in at the end.
#[derive(Default)]
pub struct Transcript {
    pub messages: Vec<Message>,
    kept: usize,
}

impl Transcript {
    /// Counts bytes that are about to be kept.
    pub fn charge(&mut self, bytes: usize) -> Result<(), Fault> {
        self.kept += bytes;
        if self.kept > MAX_KEPT_BYTES {
            return Err(Fault::TooLarge { limit: MAX_KEPT_BYTES, unit: "bytes of messages in one run" });
        }
        Ok(())
    }

    /// The place of the message with this id and role, which is added if it is new.
    pub fn place_of(&mut self, id: &str, role: &str) -> Result<usize, Fault> {
        if let Some(place) = self.messages.iter().rposition(|it| it.id == id && it.role == role) {
            return Ok(place);
        }
        self.charge(id.len())?;
        let content = if role == "reasoning" { "".into() } else { Value::Null };
        self.add(Message::new(id, role, content))
    }

    pub fn append(&mut self, place: usize, more: &str) -> Result<(), Fault> {
        self.charge(more.len())?;
        self.messages[place].append(more);
        Ok(())
    }

    /// For a message that has been charged.
    pub fn add(&mut self, message: Message) -> Result<usize, Fault> {
        if self.messages.len() == MAX_MESSAGES {
            return Err(Fault::TooLarge { limit: MAX_MESSAGES, unit: "messages in one run" });
        }
        self.messages.push(message);
        Ok(self.messages.len() - 1)
    }

    pub fn add_call(&mut self, parent: Option<&str>, id: &str, name: &str) -> Result<(), Fault> {
        self.charge(id.len() + name.len())?;
        let place = match (parent, self.messages.last()) {
            (None, Some(last)) if last.role == "assistant" => self.messages.len() - 1,
            _ => self.place_of(parent.unwrap_or(id), "assistant")?,
        };
        self.messages[place].tool_calls.get_or_insert_default().push(Call::new(id, name, ""));
        Ok(())
    }

    pub fn result_of(&self, call_id: &str) -> Option<&Message> {
        self.messages.iter().find(|message| message.tool_call_id.as_deref() == Some(call_id))
    }

    pub fn set_encrypted_value(&mut self, is_for_call: bool, id: &str, value: String) -> Result<(), Fault> {
        self.charge(value.len())?;
        let mut messages = self.messages.iter_mut().rev();
        let slot = if is_for_call {
            let mut calls = messages.flat_map(|message| message.tool_calls.iter_mut().flatten());
            calls.find(|call| call.id == id).map(|call| &mut call.encrypted_value)
        } else {
            messages.find(|message| message.id == id).map(|message| &mut message.encrypted_value)
        };
        if let Some(slot) = slot {
            *slot = Some(value);
        }
        Ok(())
    }

    pub fn into_record(mut self, draft: &Draft) -> Record {
        for call in self.messages.iter_mut().flat_map(|message| message.tool_calls.iter_mut().flatten()) {
            let written = draft.calls.iter().find(|it| it.id == call.id).map(|it| it.arguments.joined.trim());
            call.function.arguments = written.filter(|it| !it.is_empty()).unwrap_or("{}").to_owned();
        }
        let text = draft.text.joined.as_str();
        let text_in = self.messages.iter().position(|it| it.role == "assistant" && it.content == text);
        if let Some(place) = text_in {
            self.messages[place].content = Value::Null;
        }
        Record { messages: self.messages, text_in }
    }
}
