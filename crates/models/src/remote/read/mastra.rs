//! The chunks that a Mastra server streams.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::ag_ui::Tokens;
use super::{Reader, within_interrupt_limit};
use crate::Fault;
use crate::call::{Draft, reported};
use crate::wire::{Flow, MORE};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Chunk<'a> {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    run_id: String,
    #[serde(borrow)]
    payload: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Payload<'a> {
    #[serde(default)]
    tool_call_id: String,
    #[serde(default)]
    tool_name: String,
    resume_schema: Option<String>,
    reason: Option<String>,
    #[serde(borrow)]
    text: Option<&'a RawValue>,
    #[serde(borrow)]
    args: Option<&'a RawValue>,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
    #[serde(borrow)]
    error: Option<&'a RawValue>,
    #[serde(borrow)]
    suspend_payload: Option<&'a RawValue>,
    output: Option<Output>,
}

#[derive(Deserialize)]
struct Output {
    usage: Option<Tokens>,
}

impl Reader {
    pub(super) fn mastra_chunk(&mut self, data: &str, draft: &mut Draft) -> Flow {
        // A run that is suspended has no `finish`.
        if data == "[DONE]" {
            return if self.interrupts.is_empty() { Err(Fault::Truncated) } else { self.finish(None, draft) };
        }
        let Chunk { kind, run_id, payload } = serde_json::from_str(data)?;
        let json = payload.map_or("{}", RawValue::get);
        let payload = || serde_json::from_str::<Payload>(json);
        // Mastra has one message id for a whole run, results and all, so ours go by place.
        let next_id = || format!("{run_id}-{}-{}", self.sent.last_message_id, self.transcript.messages.len());
        match kind.as_str() {
            "text-delta" => {
                let place = match self.transcript.messages.last() {
                    Some(last) if last.role == "assistant" => self.transcript.messages.len() - 1,
                    _ => {
                        draft.break_paragraph();
                        self.transcript.place_of(&next_id(), "assistant")?
                    }
                };
                self.transcript.append(place, draft.text.push(payload()?.text)?)?;
            }
            "tool-call" => {
                let Payload { tool_call_id, tool_name, args, .. } = payload()?;
                let arguments = args.map_or("{}", RawValue::get);
                self.transcript.charge(arguments.len())?;
                let place = self.open_call(None, tool_call_id, tool_name, draft)?;
                draft.calls[place].arguments.joined = arguments.to_owned();
            }
            "tool-result" | "tool-error" => {
                let Payload { tool_call_id, result, error, .. } = payload()?;
                let text = serde_json::to_string(result.or(error).map_or("null", RawValue::get))?;
                let content = result.map(RawValue::get).filter(|json| json.starts_with('"')).unwrap_or(&text);
                self.own_result(&next_id(), &tool_call_id, content, draft)?;
            }
            "tool-call-approval" | "tool-call-suspended" => {
                within_interrupt_limit(json)?;
                let Payload { tool_call_id, resume_schema, suspend_payload, .. } = payload()?;
                let asks: Value =
                    suspend_payload.map_or(Ok(Value::Null), |it| serde_json::from_str(it.get()))?;
                let message = asks.as_str().or(asks["message"].as_str()).map(str::to_owned);
                let interrupt = json!({
                    "id": format!("{run_id}/{tool_call_id}"),
                    "toolCallId": tool_call_id,
                    "message": message.or_else(|| (!asks.is_null()).then(|| format!("{asks:#}"))),
                    "responseSchema": resume_schema.and_then(|json| serde_json::from_str::<Value>(&json).ok()),
                });
                self.interrupt(&interrupt.to_string())?;
            }
            "finish" => {
                payload()?.output.and_then(|output| output.usage).inspect(|tokens| tokens.add_to(draft));
                return self.finish(None, draft);
            }
            "error" => return Err(reported(json)),
            "tripwire" => return Err(reported(&payload()?.reason.unwrap_or_default())),
            "abort" => return Err(Fault::Cancelled),
            _ => {}
        }
        MORE
    }
}
