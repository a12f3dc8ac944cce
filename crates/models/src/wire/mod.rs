//! One module a protocol, each with the request that it writes and the stream that it reads.

mod anthropic;
mod chat;
mod responses;

use std::borrow::Cow;
use std::ops::ControlFlow;

pub use anthropic::Anthropic;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
pub use chat::Chat;
use openduet_core::Image;
pub use responses::Responses;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use url::Url;

use crate::call::{Draft, Target};
use crate::history::{self, Turn};
use crate::{Fault, Request, Stop};

const OPENAI_URL: &str = "https://api.openai.com/v1";

pub type Flow = Result<ControlFlow<Stop>, Fault>;
pub const MORE: Flow = Ok(ControlFlow::Continue(()));

pub trait Protocol: Send + Sync {
    /// Stored with each replay, so it must not change.
    fn name(&self) -> &'static str;

    fn url(&self, base: Option<Url>) -> Url;

    /// The request's body, and the reader for its answer.
    fn encode(&self, outgoing: &Outgoing) -> serde_json::Result<(Vec<u8>, Box<dyn Decoder>)>;

    /// The header that carries the key, and what goes before the key in it.
    fn secret_header(&self) -> (&'static str, &'static str) {
        ("authorization", "Bearer ")
    }

    fn headers(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }
}

pub trait Decoder: Send {
    /// Takes the data of one event, and breaks at the last.
    fn event(&mut self, data: &str, draft: &mut Draft) -> Flow;

    /// The body ended with no last event; `None` means that the reply was cut.
    fn at_end_of_body(&mut self, _draft: &mut Draft) -> Option<Stop> {
        None
    }
}

/// A request on its way to one model.
pub struct Outgoing<'a> {
    model: &'a str,
    request: &'a Request,
    enforced_schema: Option<&'a Value>,
    replay_format: &'a str,
}

impl<'a> Outgoing<'a> {
    pub fn new(target: &'a Target, request: &'a Request, enforces_schema: bool) -> Self {
        let enforced_schema = request.output_schema.as_ref().filter(|_| enforces_schema);
        Self { model: &target.name, request, enforced_schema, replay_format: &target.replay_format }
    }

    /// The prompt always states the schema, because some servers accept one and ignore it.
    fn system(&self) -> Option<Cow<'a, str>> {
        let system = &self.request.system;
        match &self.request.output_schema {
            Some(schema) => {
                Some(format!("{system}\n\nReply with JSON alone, in this JSON Schema: {schema}").into())
            }
            None => (!system.trim().is_empty()).then(|| system.into()),
        }
    }

    fn turns(&self, is_id: fn(&str) -> bool) -> Vec<Turn<'a>> {
        history::repair(&self.request.messages, self.replay_format, is_id)
    }
}

/// As much of an event as a text delta needs, borrowed. Rarer events are parsed again, in full.
#[derive(Deserialize)]
struct Head<'a> {
    #[serde(rename = "type", default, borrow)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    delta: Option<&'a RawValue>,
}

/// `path` under `base`, keeping its query.
fn endpoint(base: Option<Url>, default: &str, path: &str) -> Url {
    let mut url = base.unwrap_or_else(|| default.parse().expect("the default is a URL"));
    url.set_path(&format!("{}/{path}", url.path().trim_end_matches('/')));
    url
}

pub fn base64_of(image: &Image) -> String {
    STANDARD.encode(&image.bytes)
}

fn data_url(image: &Image) -> String {
    format!("data:{};base64,{}", image.media_type, base64_of(image))
}
