//! Reading a run. Each dialect's events come down to the few things that [`Reader`] can be told.

mod ag_ui;
mod document;
mod doings;
mod mastra;
mod transcript;

use std::ops::ControlFlow::Break;
use std::sync::Arc;

use openduet_core::{Activity, ActivityKind, ToolSpec};
use serde_json::Value;
use serde_json::value::RawValue;

use self::document::Document;
use self::doings::Doings;
use self::transcript::Transcript;
use super::message::{Call, Message};
use super::{Dialect, Interrupt, InterruptedCall, Report};
use crate::call::{Draft, Pieces};
use crate::wire::{Decoder, Flow};
use crate::{Fault, Stop};

const MAX_STATE_BYTES: usize = 1 << 20;
const MAX_INTERRUPTS: usize = 16;
const MAX_INTERRUPT_BYTES: usize = 32 * 1024;

/// What a run was sent, as far as reading its answer needs it.
pub struct Sent {
    pub offered: Arc<[ToolSpec]>,
    pub last_message_id: String,
    /// Calls of the interrupted run, whose results this one may bring.
    pub open_calls: Vec<Call>,
    pub state: Value,
}

pub struct Reader {
    is_mastra: bool,
    sent: Sent,
    transcript: Transcript,
    /// The message that text last went to: its id as JSON, and where that text goes.
    speaking: Option<(String, Voice)>,
    /// Reasoning and sub-agents' text, on their way out of JSON.
    asides: Pieces,
    /// Present once the agent has written to it.
    state: Option<Document>,
    doings: Doings,
    interrupts: Vec<Interrupt>,
}

enum Voice {
    /// With its place in the transcript.
    Agent(usize),
    Subagent(String),
    /// It claims to be the person's or the system's.
    Other,
}

impl Decoder for Reader {
    fn event(&mut self, data: &str, draft: &mut Draft) -> Flow {
        if self.is_mastra { self.mastra_chunk(data, draft) } else { self.ag_ui_event(data, draft) }
    }
}

impl Reader {
    pub fn new(dialect: &Dialect, sent: Sent) -> Self {
        Self {
            is_mastra: matches!(dialect, Dialect::Mastra { .. }),
            sent,
            transcript: Transcript::default(),
            speaking: None,
            asides: Pieces::default(),
            state: None,
            doings: Doings::default(),
            interrupts: Vec::new(),
        }
    }

    pub fn take_activity(&mut self) -> Vec<Activity> {
        std::mem::take(&mut self.doings).into_activity()
    }

    /// For a run that has finished.
    pub fn take_report(&mut self) -> Result<Report, Fault> {
        let state = self.state.take().map(Document::into_value).transpose()?;
        Ok(Report {
            state: state.filter(|state| !state.is_null() && *state != self.sent.state),
            activity: self.take_activity(),
            interrupts: std::mem::take(&mut self.interrupts),
        })
    }

    fn state(&mut self) -> &mut Document {
        self.state.get_or_insert_with(|| Document::new(self.sent.state.clone(), MAX_STATE_BYTES))
    }

    fn say(&mut self, delta: Option<&RawValue>, draft: &mut Draft) -> Result<(), Fault> {
        match &self.speaking {
            Some((_, Voice::Agent(place))) => self.transcript.append(*place, draft.text.push(delta)?)?,
            Some((_, Voice::Subagent(run))) => {
                self.asides.joined.clear();
                let text = self.asides.push(delta)?;
                if let Some(item) = self.doings.find(ActivityKind::Subagent, run) {
                    item.append(text);
                }
            }
            Some((_, Voice::Other)) => {}
            None => return Err(Fault::Malformed("text with no messageId".into())),
        }
        Ok(())
    }

    /// Returns the call's place in the draft.
    fn open_call(
        &mut self,
        parent: Option<&str>,
        id: String,
        name: String,
        draft: &mut Draft,
    ) -> Result<usize, Fault> {
        self.transcript.add_call(parent, &id, &name)?;
        self.doings.item(ActivityKind::Tool, &id, &name);
        draft.open_call(id, name)
    }

    /// The result of a call that the agent ran itself. One for a call that nobody made is left out.
    fn own_result(&mut self, id: &str, call_id: &str, content: &str, draft: &Draft) -> Result<(), Fault> {
        let made = draft.calls.iter().map(|call| (&call.id, &call.name, &call.arguments.joined));
        let open = self.sent.open_calls.iter().map(|it| (&it.id, &it.function.name, &it.function.arguments));
        let call = made.chain(open).find(|(id, ..)| *id == call_id);
        let Some((_, name, arguments)) = call.filter(|_| self.transcript.result_of(call_id).is_none()) else {
            return Ok(());
        };
        self.transcript.charge(id.len() + call_id.len() + content.len())?;
        let content = match serde_json::from_str(content)? {
            content @ (Value::String(_) | Value::Array(_)) => content,
            other => other.to_string().into(),
        };
        if let Some(item) = self.doings.item(ActivityKind::Tool, call_id, name) {
            item.add_line(arguments);
            item.add_line(&format!("→ {}", content.as_str().unwrap_or("(several parts)")));
        }
        let result = Message { tool_call_id: Some(call_id.to_owned()), ..Message::new(id, "tool", content) };
        self.transcript.add(result).map(drop)
    }

    fn interrupt(&mut self, json: &str) -> Result<(), Fault> {
        if self.interrupts.len() == MAX_INTERRUPTS {
            return Err(Fault::TooLarge { limit: MAX_INTERRUPTS, unit: "interrupts in one run" });
        }
        let interrupt: Interrupt = serde_json::from_str(within_interrupt_limit(json)?)?;
        if self.interrupts.iter().all(|known| known.id != interrupt.id) {
            self.interrupts.push(interrupt);
        }
        Ok(())
    }

    /// Leaves in the draft only the calls that are ours to make: those in `pending` or, since an older
    /// agent lists none, its unanswered calls to offered tools.
    fn finish(&mut self, pending: Option<&[String]>, draft: &mut Draft) -> Flow {
        let transcript = std::mem::take(&mut self.transcript);
        let mut ours = Vec::new();
        for call in draft.calls.iter().filter(|call| transcript.result_of(&call.id).is_none()) {
            let asks = |interrupt: &&mut Interrupt| interrupt.tool_call_id.as_ref() == Some(&call.id);
            let is_offered = || self.sent.offered.iter().any(|tool| tool.name == call.name);
            if let Some(interrupt) = self.interrupts.iter_mut().find(asks) {
                let arguments = within_interrupt_limit(&call.arguments.joined)?.to_owned();
                interrupt.call = Some(InterruptedCall { name: call.name.clone(), arguments });
            } else if pending.map_or_else(is_offered, |pending| pending.contains(&call.id)) {
                ours.push(call.id.clone());
            } else if self.interrupts.is_empty() {
                continue;
            }
            self.doings.forget(ActivityKind::Tool, &call.id);
        }
        draft.replay = Some(serde_json::to_string(&transcript.into_record(draft))?);
        draft.calls.retain(|call| ours.contains(&call.id));
        Ok(Break(Stop::EndTurn))
    }
}

/// All of an interrupt goes on its card, where nothing may be cut.
fn within_interrupt_limit(json: &str) -> Result<&str, Fault> {
    if json.len() > MAX_INTERRUPT_BYTES {
        return Err(Fault::TooLarge { limit: MAX_INTERRUPT_BYTES, unit: "bytes in one interrupt" });
    }
    Ok(json)
}
