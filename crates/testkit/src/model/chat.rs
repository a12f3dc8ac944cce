use serde_json::{Value, json};

use super::conversation::{Conversation, Message, has_image, items, text_of};
use super::step::{Step, Stop};
use super::stream::{Events, INPUT_TOKENS, OUTPUT_TOKENS};

pub fn read(body: &Value, conversation: &mut Conversation) {
    conversation.tools = items(&body["tools"]).map(|tool| text_of(&tool["function"]["name"])).collect();
    for message in items(&body["messages"]) {
        let content = &message["content"];
        match message["role"].as_str() {
            Some("system") => conversation.system = text_of(content),
            Some("user") if has_image(content) => mark_images(conversation, &text_of(content)),
            Some("user") => conversation.add_user(content),
            Some("tool") => conversation.add_result(&message["tool_call_id"], content),
            _ => conversation.add_assistant(content),
        }
        for call in items(&message["tool_calls"]) {
            conversation.add_call(&call["id"], &call["function"]["name"], &call["function"]["arguments"]);
        }
    }
}

/// This protocol carries a result's image in a user message that names the call.
fn mark_images(conversation: &mut Conversation, captions: &str) {
    for message in conversation.messages.iter_mut().rev() {
        let Message::Tool(result) = message else { break };
        result.has_image = captions.split_whitespace().any(|word| word == result.call_id);
    }
}

pub fn write(step: &Step, model: &str) -> Events {
    let chunk = |choices: Value, usage: Value| {
        let (id, object) = ("chatcmpl-scripted", "chat.completion.chunk");
        let chunk = json!({"id": id, "object": object, "created": 0, "model": model, "choices": choices, "usage": usage});
        format!("data: {chunk}\n\n")
    };
    let choice = |delta: Value, reason: Option<&str>| {
        chunk(json!([{"index": 0, "delta": delta, "finish_reason": reason}]), Value::Null)
    };

    let mut closing = String::new();
    for (index, call) in step.calls.iter().enumerate() {
        let function = json!({"name": call.name, "arguments": ""});
        let mut start = json!({"index": index, "id": call.id, "type": "function", "function": function});
        if let Some(signature) = step.signature.as_ref().filter(|_| index == 0) {
            start["extra_content"] = json!({"google": {"thought_signature": signature}});
        }
        closing += &choice(json!({"tool_calls": [start]}), None);
        for fragment in call.fragments() {
            closing +=
                &choice(json!({"tool_calls": [{"index": index, "function": {"arguments": fragment}}]}), None);
        }
    }
    let reason = match step.stop {
        Stop::Finished if step.calls.is_empty() => "stop",
        Stop::Finished => "tool_calls",
        Stop::OutOfTokens => "length",
        Stop::Refused => "content_filter",
    };
    closing += &choice(json!({}), Some(reason));
    let total = INPUT_TOKENS + OUTPUT_TOKENS;
    let usage =
        json!({"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS, "total_tokens": total});
    closing += &chunk(json!([]), usage);
    closing += "data: [DONE]\n\n";

    Events {
        opening: choice(json!({"role": "assistant", "content": ""}), None),
        deltas: step.deltas.iter().map(|delta| choice(json!({"content": delta}), None)).collect(),
        closing,
    }
}
