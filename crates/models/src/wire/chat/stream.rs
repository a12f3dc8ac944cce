use std::ops::ControlFlow::Break;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Extras;
use crate::call::{Draft, Pieces, reported};
use crate::tally::CacheDetails;
use crate::wire::{Decoder, Flow, MORE};
use crate::{Fault, Stop};

#[derive(Default)]
pub struct Reader {
    /// The `index` of each of the draft's calls.
    call_indexes: Vec<Option<u32>>,
    extras: Extras,
    reasoning: Pieces,
    reasoning_content: Pieces,
    reasoning_details: Vec<Value>,
    refused: bool,
    stop: Option<Stop>,
}

#[derive(Deserialize)]
struct Chunk<'a> {
    #[serde(borrow)]
    choices: Option<Vec<Choice<'a>>>,
    usage: Option<Tokens>,
    error: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Choice<'a> {
    #[serde(borrow)]
    delta: Option<Delta<'a>>,
    finish_reason: Option<&'a str>,
}

#[derive(Deserialize)]
struct Delta<'a> {
    #[serde(borrow)]
    content: Option<&'a RawValue>,
    refusal: Option<&'a RawValue>,
    reasoning: Option<&'a RawValue>,
    reasoning_content: Option<&'a RawValue>,
    reasoning_details: Option<Vec<Value>>,
    tool_calls: Option<Vec<CallDelta<'a>>>,
}

#[derive(Deserialize)]
struct CallDelta<'a> {
    index: Option<u32>,
    id: Option<String>,
    #[serde(borrow)]
    function: Option<Function<'a>>,
    extra_content: Option<Box<RawValue>>,
}

#[derive(Default, Deserialize)]
struct Function<'a> {
    name: Option<String>,
    #[serde(borrow)]
    arguments: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Tokens {
    prompt_tokens: Option<u32>,
    completion_tokens: Option<u32>,
    prompt_tokens_details: Option<CacheDetails>,
}

impl Decoder for Reader {
    fn event(&mut self, data: &str, draft: &mut Draft) -> Flow {
        if data == "[DONE]" {
            return Ok(Break(self.finish(self.stop.unwrap_or(Stop::EndTurn), draft)));
        }
        let chunk: Chunk = serde_json::from_str(data)?;
        if chunk.error.is_some() {
            return Err(reported(data));
        }
        if let Some(tokens) = chunk.usage {
            let (input, output) = (tokens.prompt_tokens.unwrap_or(0), tokens.completion_tokens.unwrap_or(0));
            draft.usage = tokens.prompt_tokens_details.unwrap_or_default().usage(input, output);
        }
        let Some(choice) = chunk.choices.into_iter().flatten().next() else { return MORE };
        if let Some(delta) = choice.delta {
            self.take_delta(delta, draft)?;
        }
        match choice.finish_reason {
            None | Some("") => {}
            Some("length") => self.stop = Some(Stop::MaxTokens),
            Some("content_filter") => self.stop = Some(Stop::Refusal),
            Some("error" | "abort") => return Err(Fault::Truncated),
            Some(_) => self.stop = self.stop.or(Some(Stop::EndTurn)),
        }
        MORE
    }

    /// Some servers close the stream after the finish reason, with no `[DONE]`.
    fn at_end_of_body(&mut self, draft: &mut Draft) -> Option<Stop> {
        Some(self.finish(self.stop?, draft))
    }
}

impl Reader {
    fn take_delta(&mut self, delta: Delta, draft: &mut Draft) -> Result<(), Fault> {
        draft.text.push(delta.content)?;
        self.refused |= !draft.text.push(delta.refusal)?.is_empty();
        self.reasoning.push(delta.reasoning)?;
        self.reasoning_content.push(delta.reasoning_content)?;
        self.reasoning_details.extend(delta.reasoning_details.into_iter().flatten());
        delta.tool_calls.into_iter().flatten().try_for_each(|call| self.take_call(call, draft))
    }

    fn take_call(&mut self, delta: CallDelta, draft: &mut Draft) -> Result<(), Fault> {
        let Function { name, arguments } = delta.function.unwrap_or_default();
        let (id, name) = (delta.id.unwrap_or_default(), name.unwrap_or_default());
        let place = match self.continued(delta.index, &id, &name, draft) {
            Some(place) => place,
            None => {
                self.call_indexes.push(delta.index);
                self.extras.calls.push(None);
                draft.open_call(id, String::new())?
            }
        };
        let call = &mut draft.calls[place];
        if call.name.is_empty() {
            call.name = name;
        }
        match arguments {
            Some(object) if object.get().starts_with('{') => call.arguments.joined = object.get().to_owned(),
            fragment => _ = call.arguments.push(fragment)?,
        }
        if delta.extra_content.is_some() {
            self.extras.calls[place] = delta.extra_content;
        }
        Ok(())
    }

    /// The call that a fragment belongs to. The index is not enough: some servers give every call the
    /// same one or none, and then a new id, or a name after finished arguments, starts the next call.
    fn continued(&self, index: Option<u32>, id: &str, name: &str, draft: &Draft) -> Option<usize> {
        let mut calls = draft.calls.iter().zip(&self.call_indexes);
        let place = calls.rposition(|(call, &known)| {
            (index.is_none() || known == index) && (id.is_empty() || call.id.is_empty() || call.id == id)
        })?;
        let is_finished = || serde_json::from_str::<IgnoredAny>(&draft.calls[place].arguments.joined).is_ok();
        let starts_another = id.is_empty() && !name.is_empty() && index.unwrap_or(0) == 0 && is_finished();
        (!starts_another).then_some(place)
    }

    fn finish(&mut self, stop: Stop, draft: &mut Draft) -> Stop {
        // Reasoning goes back only beside calls: that is where servers ask for it.
        if !draft.calls.is_empty() {
            let fields = [
                ("reasoning", Value::from(self.reasoning.joined.as_str())),
                ("reasoning_content", self.reasoning_content.joined.as_str().into()),
                ("reasoning_details", std::mem::take(&mut self.reasoning_details).into()),
            ];
            let sent = fields
                .into_iter()
                .filter(|(_, value)| value != "" && !value.as_array().is_some_and(Vec::is_empty));
            self.extras.message = sent.map(|(name, value)| (name.to_owned(), value)).collect();
            if !self.extras.message.is_empty() || self.extras.calls.iter().any(Option::is_some) {
                draft.replay = serde_json::to_string(&self.extras).ok();
            }
        }
        if self.refused { Stop::Refusal } else { stop }
    }
}
