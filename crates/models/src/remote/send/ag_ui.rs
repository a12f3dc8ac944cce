use openduet_core::ToolSpec;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::schema;
use crate::remote::message::Message;
use crate::remote::{Resume, RunInput};

/// `state`, `context` and `forwardedProps` are optional in 1.0, but older agents require them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Body<'a> {
    protocol_version: &'static str,
    thread_id: &'a str,
    run_id: &'a str,
    messages: &'a [Message],
    tools: Vec<ToolSpec>,
    state: &'a Value,
    context: [Value; 0],
    forwarded_props: &'a Map<String, Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resume: Vec<Value>,
}

pub fn body(input: &RunInput, messages: &[Message]) -> serde_json::Result<Vec<u8>> {
    let no_state = json!({});
    let resume = |Resume { interrupt_id, payload }: &Resume| match payload {
        Some(payload) => json!({"interruptId": interrupt_id, "status": "resolved", "payload": payload}),
        None => json!({"interruptId": interrupt_id, "status": "cancelled"}),
    };
    serde_json::to_vec(&Body {
        protocol_version: "1.0",
        thread_id: &input.thread_id,
        run_id: &input.run_id,
        messages,
        tools: input.request.tools.iter().map(schema::plain).collect(),
        state: if input.state.is_null() { &no_state } else { &input.state },
        context: [],
        forwarded_props: &input.forwarded_props,
        resume: input.resume.iter().map(resume).collect(),
    })
}
