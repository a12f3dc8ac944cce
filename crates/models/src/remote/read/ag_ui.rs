//! The events of AG-UI 1.0. Large fields stay unparsed until their size has been checked.

use std::borrow::Cow;
use std::collections::BTreeMap;

use openduet_core::ActivityKind::{Event as OwnEvent, Progress, Step, Subagent};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Reader, Voice, within_interrupt_limit};
use crate::Fault;
use crate::call::{Draft, reported};
use crate::remote::message::{Call, Message};
use crate::wire::{Flow, MORE};

/// How LangGraph's adapter reports an interrupt, unless it is told to use the run's outcome.
const OLD_INTERRUPT: &str = "on_interrupt";

/// As much of an event as a text delta needs, borrowed.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head<'a> {
    #[serde(rename = "type", default, borrow)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    delta: Option<&'a RawValue>,
    #[serde(borrow)]
    message_id: Option<&'a RawValue>,
}

/// Every field of the rarer events.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Event<'a> {
    message_id: Option<String>,
    parent_message_id: Option<String>,
    subagent_run_id: Option<String>,
    role: Option<String>,
    tool_call_id: Option<String>,
    tool_call_name: Option<String>,
    #[serde(alias = "stepName", alias = "activityType")]
    name: Option<String>,
    #[serde(alias = "description")]
    message: Option<String>,
    subtype: Option<String>,
    entity_id: Option<String>,
    encrypted_value: Option<String>,
    replace: Option<bool>,
    #[serde(borrow, alias = "snapshot", alias = "patch", alias = "value")]
    content: Option<&'a RawValue>,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Snapshot<'a> {
    #[serde(borrow)]
    messages: Vec<Seen<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Seen<'a> {
    id: String,
    role: String,
    tool_call_id: Option<String>,
    #[serde(borrow)]
    content: Option<&'a RawValue>,
    #[serde(borrow)]
    tool_calls: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Finished<'a> {
    #[serde(borrow)]
    outcome: Option<Outcome<'a>>,
    usage: Option<Vec<Tokens>>,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outcome<'a> {
    #[serde(rename = "type")]
    kind: String,
    pending_tool_call_ids: Option<Vec<String>>,
    #[serde(borrow)]
    interrupts: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tokens {
    input_tokens: Option<u32>,
    output_tokens: Option<u32>,
}

impl Tokens {
    pub(super) fn add_to(&self, Draft { usage, .. }: &mut Draft) {
        usage.input_tokens = usage.input_tokens.saturating_add(self.input_tokens.unwrap_or(0));
        usage.output_tokens = usage.output_tokens.saturating_add(self.output_tokens.unwrap_or(0));
    }
}

impl Event<'_> {
    fn content(&self) -> &str {
        self.content.map_or("null", RawValue::get)
    }

    fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }
}

impl Reader {
    pub(super) fn ag_ui_event(&mut self, data: &str, draft: &mut Draft) -> Flow {
        let head: Head = serde_json::from_str(data)?;
        let event = || serde_json::from_str::<Event>(data);
        match &*head.kind {
            "TEXT_MESSAGE_START" => {
                if let Event { role: Some(role), .. } = event()?
                    && let Some(id) = head.message_id.filter(|_| role != "assistant")
                {
                    self.speaking = Some((id.get().to_owned(), Voice::Other));
                }
            }
            "TEXT_MESSAGE_CONTENT" | "TEXT_MESSAGE_CHUNK" => {
                // A chunk with no id goes on with the message before it.
                let is_new = |id: &&str| self.speaking.as_ref().is_none_or(|(known, _)| known != id);
                if let Some(id) = head.message_id.map(RawValue::get).filter(is_new) {
                    self.speaking = Some((id.to_owned(), self.voice_of(event()?, draft)?));
                }
                self.say(head.delta, draft)?;
            }
            "TOOL_CALL_START" | "TOOL_CALL_ARGS" | "TOOL_CALL_CHUNK" => {
                self.call(event()?, head.delta, draft)?
            }
            "TOOL_CALL_RESULT" => {
                let event = event()?;
                let [id, call] =
                    [&event.message_id, &event.tool_call_id].map(|id| id.as_deref().unwrap_or(""));
                self.own_result(id, call, event.content(), draft)?;
            }
            "REASONING_MESSAGE_START" | "REASONING_MESSAGE_CONTENT" | "REASONING_MESSAGE_CHUNK" => {
                self.reason(event()?.message_id, head.delta)?;
            }
            "REASONING_ENCRYPTED_VALUE" => {
                if let Event { subtype, entity_id: Some(id), encrypted_value: Some(value), .. } = event()? {
                    self.transcript.set_encrypted_value(
                        subtype.as_deref() == Some("tool-call"),
                        &id,
                        value,
                    )?;
                }
            }
            "STATE_SNAPSHOT" => self.state().replace(&without_messages(event()?.content())?)?,
            "STATE_DELTA" => self.patch_state(head.delta)?,
            "ACTIVITY_SNAPSHOT" | "ACTIVITY_DELTA" => {
                self.progress(event()?, head.kind == "ACTIVITY_DELTA")?
            }
            "STEP_STARTED" => {
                let event = event()?;
                self.doings.item(Step, event.name(), event.name());
            }
            "SUBAGENT_STARTED" | "SUBAGENT_FINISHED" | "SUBAGENT_ERROR" => self.subagent(event()?),
            "CUSTOM" => self.custom(event()?)?,
            "MESSAGES_SNAPSHOT" => self.snapshot(serde_json::from_str::<Snapshot>(data)?.messages, draft)?,
            "RUN_FINISHED" => return self.run_finished(serde_json::from_str(data)?, draft),
            "RUN_ERROR" => return Err(reported(data)),
            // Ends of things, the old THINKING_ events, RAW, and whatever a later version adds.
            _ => {}
        }
        MORE
    }

    fn voice_of(&mut self, event: Event, draft: &mut Draft) -> Result<Voice, Fault> {
        Ok(match event {
            Event { role: Some(role), .. } if role != "assistant" => Voice::Other,
            Event { subagent_run_id: Some(run), .. } if self.doings.find(Subagent, &run).is_some() => {
                self.doings.find(Subagent, &run).into_iter().for_each(|item| item.add_line(""));
                Voice::Subagent(run)
            }
            Event { message_id, .. } => {
                draft.break_paragraph();
                Voice::Agent(self.transcript.place_of(&message_id.unwrap_or_default(), "assistant")?)
            }
        })
    }

    fn reason(&mut self, id: Option<String>, delta: Option<&RawValue>) -> Result<(), Fault> {
        let place = match id {
            Some(id) => Some(self.transcript.place_of(&id, "reasoning")?),
            None => self.transcript.messages.iter().rposition(|message| message.role == "reasoning"),
        };
        self.asides.joined.clear();
        place.map_or(Ok(()), |place| self.transcript.append(place, self.asides.push(delta)?))
    }

    fn call(&mut self, event: Event, delta: Option<&RawValue>, draft: &mut Draft) -> Result<(), Fault> {
        let known =
            draft.calls.iter().rposition(|call| event.tool_call_id.as_ref().is_none_or(|id| *id == call.id));
        let place = match (known, event.tool_call_id, event.tool_call_name) {
            (Some(place), ..) => place,
            (None, Some(id), Some(name)) => {
                self.open_call(event.parent_message_id.as_deref(), id, name, draft)?
            }
            _ => return Err(Fault::Malformed("arguments for a tool call that was not started".into())),
        };
        self.transcript.charge(draft.calls[place].arguments.push(delta)?.len())
    }

    fn patch_state(&mut self, patch: Option<&RawValue>) -> Result<(), Fault> {
        if let Some(patch) = patch
            && !self.state().patch(patch)?
        {
            self.doings.item(OwnEvent, "STATE_DELTA", "A change to its state did not apply");
        }
        Ok(())
    }

    fn progress(&mut self, event: Event, is_patch: bool) -> Result<(), Fault> {
        let id = event.message_id.as_deref().unwrap_or_default();
        match (self.doings.item(Progress, id, event.name()), event.content) {
            (Some(item), Some(patch)) if is_patch => item.progress().patch(patch).map(drop),
            (Some(item), Some(content)) if event.replace != Some(false) || !item.has_progress() => {
                item.progress().replace(content.get())
            }
            _ => Ok(()),
        }
    }

    fn subagent(&mut self, event: Event) {
        let run = event.subagent_run_id.as_deref().unwrap_or_default();
        if let Some(item) = self.doings.item(Subagent, run, event.name())
            && let Some(line) = event.message.as_deref().or(event.result.map(RawValue::get))
        {
            item.add_line(line);
        }
    }

    fn custom(&mut self, event: Event) -> Result<(), Fault> {
        if event.name() != OLD_INTERRUPT {
            if let Some(item) = self.doings.item(OwnEvent, event.name(), event.name()) {
                item.add_line(event.content());
            }
            return Ok(());
        }
        // Its value is whatever the graph's author passed, perhaps as JSON inside a string.
        let value: Value = serde_json::from_str(within_interrupt_limit(event.content())?)?;
        let value = value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(value);
        let message =
            value.as_str().or(value["message"].as_str()).map_or_else(|| format!("{value:#}"), Into::into);
        let schema = value.get("responseSchema").or(value.get("response_schema"));
        let interrupt = json!({"id": OLD_INTERRUPT, "message": message, "responseSchema": schema});
        self.interrupt(&interrupt.to_string())
    }

    /// Some agents report their own results, or their whole answer, only in a snapshot.
    fn snapshot(&mut self, mut messages: Vec<Seen>, draft: &mut Draft) -> Result<(), Fault> {
        let is_ours = |message: &Seen| message.id == self.sent.last_message_id || message.role == "user";
        let new = messages.split_off(messages.iter().rposition(is_ours).map_or(0, |place| place + 1));
        let knows_our_last = messages.last().is_some_and(|message| message.id == self.sent.last_message_id);
        let streamed_nothing = knows_our_last && draft.text.joined.is_empty() && draft.calls.is_empty();
        for Seen { id, role, tool_call_id, content, tool_calls } in new {
            match tool_call_id {
                Some(call) => self.own_result(&id, &call, content.map_or("\"\"", RawValue::get), draft)?,
                None if streamed_nothing && role == "assistant" => {
                    self.adopt(id, content, tool_calls, draft)?
                }
                None => {}
            }
        }
        Ok(())
    }

    fn adopt(
        &mut self,
        id: String,
        text: Option<&RawValue>,
        calls: Option<&RawValue>,
        draft: &mut Draft,
    ) -> Result<(), Fault> {
        let place = self.transcript.place_of(&id, "assistant")?;
        draft.break_paragraph();
        self.transcript.append(place, draft.text.push(text)?)?;
        let calls = calls.map_or("[]", RawValue::get);
        self.transcript.charge(calls.len())?;
        for call in serde_json::from_str::<Vec<Call>>(calls)? {
            let place = self.open_call(Some(&id), call.id, call.function.name, draft)?;
            draft.calls[place].arguments.joined = call.function.arguments;
        }
        Ok(())
    }

    fn run_finished(&mut self, Finished { outcome, usage, result }: Finished, draft: &mut Draft) -> Flow {
        let Outcome { kind, pending_tool_call_ids, interrupts } = outcome.unwrap_or_default();
        if kind == "cancelled" {
            return Err(Fault::Cancelled);
        }
        if let Some(interrupts) = interrupts {
            self.interrupts.clear();
            interrupts.into_iter().try_for_each(|interrupt| self.interrupt(interrupt.get()))?;
        }
        usage.iter().flatten().for_each(|tokens| tokens.add_to(draft));
        // An agent with structured output may have nothing else to say.
        if let Some(result) = result.filter(|_| draft.text.joined.is_empty() && self.interrupts.is_empty()) {
            self.transcript.charge(result.get().len())?;
            draft.text.joined = serde_json::from_str(result.get())
                .unwrap_or_else(|_| format!("```json\n{}\n```", result.get()));
            let id = format!("after-{}", self.sent.last_message_id);
            self.transcript.add(Message::new(id, "assistant", &*draft.text.joined))?;
        }
        self.finish(pending_tool_call_ids.as_deref(), draft)
    }
}

/// Graph frameworks put the whole conversation in their state, and take it from `messages` anyway.
fn without_messages(state: &str) -> Result<Cow<'_, str>, Fault> {
    Ok(match serde_json::from_str::<BTreeMap<Cow<str>, &RawValue>>(state) {
        Ok(mut fields) if fields.get("messages").is_some_and(|list| list.get().starts_with('[')) => {
            fields.remove("messages");
            serde_json::to_string(&fields)?.into()
        }
        _ => state.into(),
    })
}
