use std::sync::Arc;

use openduet_core::{Image, Replay, ToolCall, ToolSpec};
use serde_json::Value;

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub system: String,
    /// Gaps and oddities are repaired before sending: see `history`.
    pub messages: Vec<Message>,
    pub tools: Arc<[ToolSpec]>,
    /// A JSON Schema for the reply's text. Providers enforce it when every property is required and
    /// `additionalProperties` is false; other servers are only asked, so read the reply with
    /// [`crate::Completion::json`].
    pub output_schema: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    User { id: String, text: String },
    Assistant { id: String, text: String, calls: Vec<ToolCall>, replay: Option<Replay> },
    Tool { call_id: String, text: String, is_error: bool, image: Option<Image> },
}

impl Request {
    /// One question, with no tools and no history.
    pub fn prompt(system: impl Into<String>, text: impl Into<String>) -> Self {
        let question = Message::User { id: "prompt".to_owned(), text: text.into() };
        Self { system: system.into(), messages: vec![question], ..Self::default() }
    }

    /// Returns whether there were any.
    pub(crate) fn drop_replays(&mut self, format: &str) -> bool {
        let mut had_any = false;
        for message in &mut self.messages {
            if let Message::Assistant { replay, .. } = message {
                had_any |= replay.take().is_some_and(|replay| replay.format == format);
            }
        }
        had_any
    }

    /// Tells the model of each one that it will not see, and returns whether there were any.
    pub(crate) fn drop_images(&mut self) -> bool {
        let mut had_any = false;
        for message in &mut self.messages {
            if let Message::Tool { text, image: image @ Some(_), .. } = message {
                *image = None;
                text.push_str("\n(The image is left out: the model's server did not accept it.)");
                had_any = true;
            }
        }
        had_any
    }
}
