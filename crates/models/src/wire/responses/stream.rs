use std::ops::ControlFlow::Break;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::call::{Draft, reported};
use crate::tally::CacheDetails;
use crate::wire::{Decoder, Flow, Head, MORE};
use crate::{Fault, Stop};

#[derive(Default)]
pub struct Reader {
    /// The `output_index` of each of the draft's calls.
    call_indexes: Vec<Option<u32>>,
    /// Every finished item, exactly as sent.
    items: Vec<Box<RawValue>>,
    /// Whether the items hold more than the text and the calls do.
    worth_replaying: bool,
    /// Reasoning that is only an id cannot be sent back, since nothing was stored.
    has_bare_reasoning: bool,
    /// Where the current message starts in the draft's text.
    message_start: usize,
    refused: bool,
}

#[derive(Deserialize)]
struct ItemEvent<'a> {
    output_index: Option<u32>,
    #[serde(borrow)]
    item: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Item<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    call_id: Option<String>,
    name: Option<String>,
    arguments: Option<String>,
    #[serde(borrow)]
    content: Option<Vec<Part<'a>>>,
    encrypted_content: Option<IgnoredAny>,
    phase: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Part<'a> {
    #[serde(borrow, alias = "refusal")]
    text: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct LastEvent {
    response: Summary,
}

#[derive(Deserialize)]
struct Summary {
    status: Option<String>,
    usage: Option<Tokens>,
    incomplete_details: Option<Incomplete>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tokens {
    input_tokens: u32,
    output_tokens: u32,
    input_tokens_details: Option<CacheDetails>,
}

#[derive(Deserialize)]
struct Incomplete {
    reason: Option<String>,
}

impl Decoder for Reader {
    fn event(&mut self, data: &str, draft: &mut Draft) -> Flow {
        let head: Head = serde_json::from_str(data)?;
        match &*head.kind {
            "response.output_text.delta" => _ = draft.text.push(head.delta)?,
            "response.refusal.delta" => {
                self.refused = true;
                draft.text.push(head.delta)?;
            }
            "response.function_call_arguments.delta" => {
                let event: ItemEvent = serde_json::from_str(data)?;
                if let Some(place) = self.place_of(event.output_index) {
                    draft.calls[place].arguments.push(head.delta)?;
                }
            }
            "response.output_item.added" => self.item_added(serde_json::from_str(data)?, draft)?,
            "response.output_item.done" => self.item_done(serde_json::from_str(data)?, draft)?,
            "response.completed" => return self.finish(data, Stop::EndTurn, draft),
            "response.incomplete" => return self.finish(data, Stop::MaxTokens, draft),
            "response.failed" | "error" => return Err(reported(data)),
            "" if data.contains("\"error\"") => return Err(reported(data)),
            _ => {}
        }
        MORE
    }
}

impl Reader {
    fn place_of(&self, output_index: Option<u32>) -> Option<usize> {
        self.call_indexes.iter().rposition(|&index| index == output_index)
    }

    fn open_call(
        &mut self,
        output_index: Option<u32>,
        item: &Item,
        draft: &mut Draft,
    ) -> Result<usize, Fault> {
        self.call_indexes.push(output_index);
        draft.open_call(item.call_id.clone().unwrap_or_default(), item.name.clone().unwrap_or_default())
    }

    fn item_added(&mut self, event: ItemEvent, draft: &mut Draft) -> Result<(), Fault> {
        let Some(json) = event.item else { return Ok(()) };
        let item: Item = serde_json::from_str(json.get())?;
        match item.kind {
            "function_call" => _ = self.open_call(event.output_index, &item, draft)?,
            "message" => {
                draft.break_paragraph();
                self.message_start = draft.text.joined.len();
            }
            _ => {}
        }
        Ok(())
    }

    /// A finished item is the authority: some servers send no deltas before it.
    fn item_done(&mut self, event: ItemEvent, draft: &mut Draft) -> Result<(), Fault> {
        let Some(json) = event.item else { return Ok(()) };
        let item: Item = serde_json::from_str(json.get())?;
        match item.kind {
            "function_call" => {
                let known = draft.calls.iter().zip(&self.call_indexes).rposition(|(call, &index)| {
                    index == event.output_index && item.call_id.as_ref().is_none_or(|id| *id == call.id)
                });
                let place = known.map_or_else(|| self.open_call(event.output_index, &item, draft), Ok)?;
                if let Some(arguments) = item.arguments.filter(|arguments| !arguments.is_empty()) {
                    draft.calls[place].arguments.joined = arguments;
                }
            }
            "message" if draft.text.joined.len() == self.message_start => {
                for part in item.content.iter().flatten() {
                    draft.text.push(part.text)?;
                }
            }
            "reasoning" => {
                self.worth_replaying = true;
                self.has_bare_reasoning |=
                    item.encrypted_content.is_none() && item.content.is_none_or(|parts| parts.is_empty());
            }
            _ => {}
        }
        self.worth_replaying |= item.phase.is_some();
        self.items.push(json.to_owned());
        Ok(())
    }

    fn finish(&self, data: &str, otherwise: Stop, draft: &mut Draft) -> Flow {
        let LastEvent { response } = serde_json::from_str(data)?;
        let Tokens { input_tokens, output_tokens, input_tokens_details } = response.usage.unwrap_or_default();
        draft.usage = input_tokens_details.unwrap_or_default().usage(input_tokens, output_tokens);
        if self.worth_replaying && !self.has_bare_reasoning {
            draft.replay = Some(serde_json::to_string(&self.items)?);
        }
        // Some servers end every stream with `response.completed`, and tell the rest in the status.
        let otherwise = match response.status.as_deref() {
            Some("failed") => return Err(reported(data)),
            Some("incomplete") => Stop::MaxTokens,
            _ => otherwise,
        };
        Ok(Break(match response.incomplete_details.and_then(|details| details.reason).as_deref() {
            Some("content_filter") => Stop::Refusal,
            Some(_) => Stop::MaxTokens,
            None if self.refused => Stop::Refusal,
            None => otherwise,
        }))
    }
}
