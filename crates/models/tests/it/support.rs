use std::fmt::Display;

use futures::StreamExt;
use openduet_core::{ToolCall, ToolSpec};
use openduet_models::{
    Completion, Deadlines, Message, Model, ModelConfig, ModelError, ModelEvent, Request, Wire,
};
use openduet_testkit::model::{ScriptedModel, Step};
use serde_json::json;
use url::Url;

pub const WIRES: [Wire; 3] = [Wire::Responses, Wire::ChatCompletions, Wire::Anthropic];
pub const KEY: &str = "sk-test-key";

pub fn config(wire: Wire, base_url: Url) -> ModelConfig {
    let (model, api_key) = ("test-model".into(), Some(KEY.into()));
    ModelConfig { wire, model, base_url: Some(base_url), api_key, deadlines: Deadlines::default() }
}

pub async fn scripted(wire: Wire, steps: impl IntoIterator<Item = Step>) -> (Model, ScriptedModel) {
    let server = ScriptedModel::start(steps).await;
    (Model::new(config(wire, server.url())), server)
}

/// What a model makes of these events.
pub async fn reading(wire: Wire, events: &[impl Display]) -> Result<Completion, ModelError> {
    let (model, _server) = scripted(wire, [raw(events)]).await;
    model.complete(ask("Hi")).await
}

pub fn raw(events: &[impl Display]) -> Step {
    Step::raw(events.iter().map(|data| format!("data: {data}\n\n")))
}

/// A question, with one tool on offer.
pub fn ask(text: &str) -> Request {
    let parameters =
        json!({"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]});
    let weather = ToolSpec { name: "weather".into(), description: "Today's weather".into(), parameters };
    Request { tools: [weather].into(), ..Request::prompt("Be brief.", text) }
}

/// `request`, followed by the reply and a result for each of its calls.
pub fn answered(request: &Request, reply: &Completion) -> Request {
    let Completion { text, calls, replay, .. } = reply.clone();
    let mut next = request.clone();
    next.messages.push(Message::Assistant { id: format!("a{}", next.messages.len()), text, calls, replay });
    next.messages.extend(reply.calls.iter().map(|call| result(&call.id, "Sunny")));
    next
}

pub fn user(text: &str) -> Message {
    Message::User { id: format!("user-{text}"), text: text.into() }
}

pub fn call(id: &str, name: &str, arguments: &str) -> ToolCall {
    ToolCall { id: id.into(), name: name.into(), arguments: arguments.into() }
}

pub fn result(call_id: &str, text: &str) -> Message {
    Message::Tool { call_id: call_id.into(), text: text.into(), is_error: false, image: None }
}

/// The streamed text and how the stream ended, checking that nothing follows its end.
pub async fn stream(model: &Model, request: Request) -> (Vec<String>, Result<Completion, ModelError>) {
    let (mut events, mut texts) = (model.stream(request), Vec::new());
    let end = loop {
        match events.next().await.expect("a stream ends in Done or an error") {
            Ok(ModelEvent::Text(text)) => texts.push(text),
            Ok(ModelEvent::Done(completion)) => break Ok(completion),
            Err(error) => break Err(error),
        }
    };
    assert_eq!(events.next().await, None);
    (texts, end)
}
