//! Counting what each call uses, however it ends.

use std::sync::Arc;

use futures::StreamExt;
use futures::future::BoxFuture;
use futures::stream::BoxStream;
use openduet_core::Usage;
use serde::Deserialize;

use crate::call::Target;
use crate::{Fault, Message, ModelError, ModelEvent, Request};

const BYTES_PER_TOKEN: usize = 4;

type Events = BoxStream<'static, Result<ModelEvent, ModelError>>;

pub trait Tally: Send + Sync {
    /// Before a call of about this many input tokens. An error says why it may not be made.
    fn admit<'a>(&'a self, model: &'a str, input_tokens: u32) -> BoxFuture<'a, Result<(), String>>;

    /// It cannot wait, since a call may end by being dropped.
    fn add(&self, spent: Spent<'_>);

    /// Runs before the caller learns how the call ended.
    fn save(&self) -> BoxFuture<'_, ()>;
}

#[derive(Clone, Copy, Debug)]
pub struct Spent<'a> {
    pub model: &'a str,
    pub usage: Usage,
    /// The provider gave no count, so `usage` is worked out from the length of the text.
    pub is_estimate: bool,
}

/// Roughly how many tokens that much text is.
pub fn tokens_in(bytes: usize) -> u32 {
    u32::try_from(bytes.div_ceil(BYTES_PER_TOKEN)).unwrap_or(u32::MAX)
}

/// How both of OpenAI's protocols break the input down.
#[derive(Default, Deserialize)]
pub(crate) struct CacheDetails {
    cached_tokens: Option<u32>,
    cache_write_tokens: Option<u32>,
}

impl CacheDetails {
    pub fn usage(self, input_tokens: u32, output_tokens: u32) -> Usage {
        let (cached, written) = (self.cached_tokens.unwrap_or(0), self.cache_write_tokens.unwrap_or(0));
        Usage { input_tokens, output_tokens, cached_tokens: cached, cache_write_tokens: written }
    }
}

pub(crate) struct Counting {
    tally: Arc<dyn Tally>,
    model: String,
    input_bytes: usize,
    output_bytes: usize,
    /// The provider may bill it, and has given no count.
    is_owed: bool,
    /// Otherwise its own count is set aside for an estimate.
    pub is_believed: bool,
}

impl Counting {
    pub fn new(tally: Arc<dyn Tally>, model: &str, request: &Request) -> Self {
        let size = |message: &Message| match message {
            Message::User { text, .. } | Message::Tool { text, .. } => text.len(),
            Message::Assistant { text, calls, .. } => {
                text.len() + calls.iter().map(|call| call.arguments.len()).sum::<usize>()
            }
        };
        let tools: usize = request.tools.iter().map(|tool| tool.name.len() + tool.description.len()).sum();
        let input_bytes = request.system.len() + tools + request.messages.iter().map(size).sum::<usize>();
        Self {
            tally,
            model: model.to_owned(),
            input_bytes,
            output_bytes: 0,
            is_owed: false,
            is_believed: true,
        }
    }

    pub async fn admit(&mut self) -> Result<(), Fault> {
        self.tally.admit(&self.model, tokens_in(self.input_bytes)).await.map_err(Fault::Capped)?;
        self.is_owed = true;
        Ok(())
    }

    pub fn around(mut self, target: Arc<Target>, mut events: Events) -> Events {
        let counted = async_stream::stream! {
            if let Err(fault) = self.admit().await {
                yield Err(target.error(fault));
                return;
            }
            while let Some(event) = events.next().await {
                if self.note(&event) {
                    self.tally.save().await;
                }
                yield event;
            }
        };
        counted.boxed()
    }

    /// Whether the call has ended.
    pub fn note(&mut self, event: &Result<ModelEvent, ModelError>) -> bool {
        match event {
            Ok(ModelEvent::Text(text)) => {
                self.output_bytes += text.len();
                return false;
            }
            Ok(ModelEvent::Done(done)) if done.usage == Usage::default() || !self.is_believed => {
                self.output_bytes += done.calls.iter().map(|call| call.arguments.len()).sum::<usize>();
            }
            Ok(ModelEvent::Done(done)) => {
                self.is_owed = false;
                self.tally.add(Spent { model: &self.model, usage: done.usage, is_estimate: false });
            }
            Err(ModelError { fault, .. }) => {
                let had_begun = matches!(
                    fault,
                    Fault::Stalled(_) | Fault::TimedOut(_) | Fault::Truncated | Fault::TooLarge { .. }
                );
                self.is_owed = had_begun || self.output_bytes > 0;
            }
        }
        self.settle();
        true
    }

    fn settle(&mut self) {
        if std::mem::take(&mut self.is_owed) {
            let (input_tokens, output_tokens) = (tokens_in(self.input_bytes), tokens_in(self.output_bytes));
            let usage = Usage { input_tokens, output_tokens, ..Usage::default() };
            self.tally.add(Spent { model: &self.model, usage, is_estimate: true });
        }
    }
}

impl Drop for Counting {
    fn drop(&mut self) {
        self.settle();
    }
}
