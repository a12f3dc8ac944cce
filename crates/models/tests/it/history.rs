//! The requests that we send, compared whole, since mocks accept what the real APIs refuse.

use openduet_core::{Image, Replay, ToolCall};
use openduet_models::{Message, Request, Wire};
use openduet_testkit::model::{self, Conversation, Step};
use serde_json::{Value, json};

use crate::support::*;

fn assistant(text: &str, calls: Vec<ToolCall>) -> Message {
    Message::Assistant { id: "a".into(), text: text.into(), calls, replay: None }
}

async fn sent(wire: Wire, messages: Vec<Message>) -> Conversation {
    let (model, server) = scripted(wire, [Step::text("Fine")]).await;
    model.complete(Request { messages, ..ask("") }).await.unwrap();
    server.requests().remove(0)
}

fn history_with_a_picture() -> Vec<Message> {
    let image = Some(Image { media_type: "image/png".into(), bytes: b"png".to_vec() });
    vec![
        user("Weather?"),
        assistant("Looking.", vec![call("c1", "weather", r#"{"city":"Oslo"}"#)]),
        Message::Tool { call_id: "c1".into(), text: "A map".into(), is_error: false, image },
        user("Thanks"),
    ]
}

async fn with_a_picture(wire: Wire) -> (Conversation, Value) {
    let conversation = sent(wire, history_with_a_picture()).await;
    assert!(conversation.results()[0].has_image);
    (conversation, ask("").tools[0].parameters.clone())
}

#[tokio::test]
async fn a_responses_request_is_stateless_with_flat_tools() {
    let (sent, schema) = with_a_picture(Wire::Responses).await;
    assert_eq!(sent.headers["authorization"], format!("Bearer {KEY}"));
    let expected = json!({
        "model": "test-model", "stream": true, "store": false, "instructions": "Be brief.",
        "tools": [{"type": "function", "name": "weather", "description": "Today's weather", "parameters": schema, "strict": false}],
        "input": [
            {"type": "message", "role": "user", "content": "Weather?"},
            {"type": "message", "role": "assistant", "content": "Looking."},
            {"type": "function_call", "call_id": "c1", "name": "weather", "arguments": "{\"city\":\"Oslo\"}"},
            {"type": "function_call_output", "call_id": "c1", "output": [
                {"type": "input_text", "text": "A map"},
                {"type": "input_image", "image_url": "data:image/png;base64,cG5n"},
            ]},
            {"type": "message", "role": "user", "content": "Thanks"},
        ],
    });
    assert_eq!(sent.body, expected);
}

#[tokio::test]
async fn a_chat_request_puts_images_after_the_results() {
    let (sent, schema) = with_a_picture(Wire::ChatCompletions).await;
    let expected = json!({
        "model": "test-model", "stream": true, "stream_options": {"include_usage": true},
        "tools": [{"type": "function", "function": {"name": "weather", "description": "Today's weather", "parameters": schema}}],
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "Weather?"},
            {"role": "assistant", "content": "Looking.", "tool_calls": [
                {"type": "function", "id": "c1", "function": {"name": "weather", "arguments": "{\"city\":\"Oslo\"}"}},
            ]},
            {"role": "tool", "tool_call_id": "c1", "content": "A map"},
            {"role": "user", "content": [
                {"type": "text", "text": "The image that call c1 returned:"},
                {"type": "image_url", "image_url": {"url": "data:image/png;base64,cG5n"}},
            ]},
            {"role": "user", "content": "Thanks"},
        ],
    });
    assert_eq!(sent.body, expected);
}

#[tokio::test]
async fn an_anthropic_request_puts_results_first_in_the_next_user_message() {
    let (sent, schema) = with_a_picture(Wire::Anthropic).await;
    assert_eq!([&sent.headers["x-api-key"], &sent.headers["anthropic-version"]], [KEY, "2026-10-21"]);
    let expected = json!({
        "model": "test-model", "stream": true, "max_tokens": 32000, "system": "Be brief.",
        "cache_control": {"type": "ephemeral"},
        "tools": [{"name": "weather", "description": "Today's weather", "input_schema": schema}],
        "messages": [
            {"role": "user", "content": [{"type": "text", "text": "Weather?"}]},
            {"role": "assistant", "content": [
                {"type": "text", "text": "Looking."},
                {"type": "tool_use", "id": "c1", "name": "weather", "input": {"city": "Oslo"}},
            ]},
            {"role": "user", "content": [
                {"type": "tool_result", "tool_use_id": "c1", "is_error": false, "content": [
                    {"type": "text", "text": "A map"},
                    {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "cG5n"}},
                ]},
                {"type": "text", "text": "Thanks"},
            ]},
        ],
    });
    assert_eq!(sent.body, expected);
}

fn outline(conversation: &Conversation) -> Vec<String> {
    let lines = conversation.messages.iter().flat_map(|message| match message {
        model::Message::User { text } => vec![format!("user: {text}")],
        model::Message::Tool(result) => vec![format!("{} -> {}", result.call_id, result.text)],
        model::Message::Assistant { text, calls } => {
            let calls = calls.iter().map(|call| format!("{} = {}({})", call.id, call.name, call.arguments));
            (!text.is_empty()).then(|| format!("bot: {text}")).into_iter().chain(calls).collect()
        }
    });
    lines.collect()
}

#[tokio::test]
async fn a_damaged_history_still_makes_a_valid_request() {
    let foreign = Some(Replay { format: "another/model".into(), data: r#"[{"secret":"reasoning"}]"#.into() });
    let messages = vec![
        user(" "),
        assistant(" \n", vec![]),
        Message::Assistant { id: "a".into(), text: "Hello".into(), calls: vec![], replay: foreign },
        user("Go"),
        assistant("", vec![call("x", "weather", r#"{"city":"Os"#), call("x", "my tool!", "[1]")]),
        result("x", "first"),
        user("Hurry"),
        result("x", ""),
        assistant("", vec![call("x", "weather", "{}"), call("functions.weather:0", "", "")]),
        result("functions.weather:0", "odd"),
        result("gone", "late"),
    ];
    let expected = [
        "user: (empty message)",
        "bot: Hello",
        "user: Go",
        "x = weather({})",
        "call_2 = my_tool_({})",
        "x -> first",
        "call_2 -> (no output)",
        "user: Hurry",
        "call_3 = weather({})",
        "call_4 = unnamed({})",
        "call_3 -> The call was interrupted, and its outcome is unknown.",
        "call_4 -> odd",
        "user: Not from the person: the result of the earlier call gone.\nlate",
    ];
    for wire in WIRES {
        let sent = sent(wire, messages.clone()).await;
        assert_eq!(outline(&sent), expected, "{wire:?}");
        assert!(!sent.body.to_string().contains("secret"));
    }
}

#[tokio::test]
async fn a_thread_that_opens_with_a_call_gets_a_user_turn_first_for_anthropic() {
    let sent =
        sent(Wire::Anthropic, vec![assistant("", vec![call("c1", "brief", "{}")]), result("c1", "Ok")]).await;
    assert_eq!(outline(&sent), ["user: (start of the conversation)", "c1 = brief({})", "c1 -> Ok"]);
}

#[tokio::test]
async fn a_model_that_cannot_see_is_told_that_the_image_was_left_out() {
    let refusals = [
        (400, "Text only"),
        (500, "image input is not supported by this server"),
        (500, "this model is missing data required for image input"),
    ];
    for (status, why) in refusals {
        let (model, server) =
            scripted(Wire::ChatCompletions, [Step::error(status, why), Step::text("Fine")]).await;
        let reply = model.complete(Request { messages: history_with_a_picture(), ..ask("") }).await;
        assert_eq!(reply.unwrap().text, "Fine");
        let second = server.requests().remove(1);
        let result = second.results()[0];
        assert!(!result.has_image && result.text.starts_with("A map\n(The image is left out"), "{result:?}");
    }
}
