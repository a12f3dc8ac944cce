use serde_json::{Value, json};

use super::conversation::{Conversation, items, text_of};
use super::step::{Step, Stop};
use super::stream::{Events, INPUT_TOKENS, OUTPUT_TOKENS, named_event};

pub fn read(body: &Value, conversation: &mut Conversation) {
    conversation.system = text_of(&body["instructions"]);
    conversation.tools = items(&body["tools"]).map(|tool| text_of(&tool["name"])).collect();
    for item in items(&body["input"]) {
        match (item["type"].as_str(), item["role"].as_str()) {
            (Some("function_call"), _) => {
                conversation.add_call(&item["call_id"], &item["name"], &item["arguments"])
            }
            (Some("function_call_output"), _) => conversation.add_result(&item["call_id"], &item["output"]),
            (_, Some("user")) => conversation.add_user(&item["content"]),
            (_, Some("assistant")) => conversation.add_assistant(&item["content"]),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Writer {
    sequence_number: usize,
    output: Vec<Value>,
}

impl Writer {
    fn event(&mut self, kind: &str, mut fields: Value) -> String {
        fields["type"] = format!("response.{kind}").into();
        fields["sequence_number"] = self.sequence_number.into();
        self.sequence_number += 1;
        named_event(&fields)
    }

    fn item_event(&mut self, kind: &str, mut fields: Value) -> String {
        fields["output_index"] = self.output.len().into();
        self.event(kind, fields)
    }

    fn added(&mut self, item: Value) -> String {
        self.item_event("output_item.added", json!({"item": item}))
    }

    fn done(&mut self, item: Value) -> String {
        let event = self.item_event("output_item.done", json!({"item": item}));
        self.output.push(item);
        event
    }
}

pub fn write(step: &Step, model: &str) -> Events {
    let (mut out, mut events) = (Writer::default(), Events::default());
    // LangGraph keeps one message for each id.
    let id = format!("resp_{}", uuid::Uuid::new_v4().simple());
    let mut response = json!({"id": id, "object": "response", "model": model, "status": "in_progress"});
    events.opening += &out.event("created", json!({"response": response}));

    if let Some(signature) = &step.signature {
        events.opening += &out.added(json!({"type": "reasoning", "id": "rs_1", "summary": []}));
        events.opening += &out
            .done(json!({"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": signature}));
    }
    if !step.deltas.is_empty() {
        let message = |status, content| json!({"type": "message", "id": "msg_1", "role": "assistant", "status": status, "content": content});
        events.opening += &out.added(message("in_progress", json!([])));
        for delta in &step.deltas {
            let fields = json!({"item_id": "msg_1", "content_index": 0, "delta": delta, "logprobs": []});
            events.deltas.push(out.item_event("output_text.delta", fields));
        }
        let text = json!([{"type": "output_text", "text": step.deltas.concat(), "annotations": []}]);
        events.closing += &out.done(message("completed", text));
    }
    for call in &step.calls {
        let id = format!("fc_{}", call.id);
        let item = |arguments: &str| json!({"type": "function_call", "id": id, "call_id": call.id, "name": call.name, "arguments": arguments});
        events.closing += &out.added(item(""));
        for delta in call.fragments() {
            events.closing +=
                &out.item_event("function_call_arguments.delta", json!({"item_id": id, "delta": delta}));
        }
        events.closing += &out.done(item(&call.arguments));
    }

    let (status, details) = match step.stop {
        Stop::Finished => ("completed", Value::Null),
        Stop::OutOfTokens => ("incomplete", json!({"reason": "max_output_tokens"})),
        Stop::Refused => ("incomplete", json!({"reason": "content_filter"})),
    };
    response["status"] = status.into();
    response["incomplete_details"] = details;
    response["output"] = out.output.clone().into();
    response["usage"] = json!({"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS});
    events.closing += &out.event(status, json!({"response": response}));
    events
}
