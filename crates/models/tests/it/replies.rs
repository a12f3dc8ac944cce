use std::time::Duration;

use futures::StreamExt;
use openduet_core::Usage;
use openduet_models::{Completion, Model, ModelEvent, Request, Stop, Wire};
use openduet_testkit::model::{Hold, INPUT_TOKENS, OUTPUT_TOKENS, ScriptedModel, Step};
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn text_calls_and_usage_arrive_on_every_wire() {
    for wire in WIRES {
        let text = "She said \"日本語\"\nand \\ left 🎉";
        let step =
            Step::text(text).and_raw_call("c1", "weather", r#"{"city":"Åre"}"#).and_raw_call("c2", "now", "");
        let (model, _server) = scripted(wire, [step]).await;
        let (texts, end) = stream(&model, ask("Hi")).await;
        assert_eq!(texts.concat(), text);
        let expected = Completion {
            text: text.into(),
            calls: vec![call("c1", "weather", r#"{"city":"Åre"}"#), call("c2", "now", "{}")],
            replay: None,
            usage: Usage { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS, ..Usage::default() },
            stop: Stop::ToolUse,
        };
        assert_eq!(end.unwrap(), expected, "{wire:?}");
    }
}

#[tokio::test]
async fn text_is_handed_on_before_the_reply_ends() {
    for wire in WIRES {
        let hold = Hold::default();
        let (model, _server) = scripted(wire, [Step::deltas(["One", " two"]).held(&hold)]).await;
        let (mut events, mut seen) = (model.stream(ask("Hi")), String::new());
        while seen != "One two" {
            let Some(Ok(ModelEvent::Text(text))) = events.next().await else { panic!("{wire:?}") };
            seen += &text;
        }
        hold.release();
        assert!(
            matches!(events.next().await, Some(Ok(ModelEvent::Done(done))) if done.stop == Stop::EndTurn)
        );
    }
}

#[tokio::test]
async fn deltas_that_are_already_waiting_come_as_few_events() {
    let (model, _server) = scripted(Wire::Responses, [Step::deltas(["word "; 200])]).await;
    let (texts, _) = stream(&model, ask("Hi")).await;
    assert_eq!(texts.concat(), "word ".repeat(200));
    assert!(texts.len() < 50, "{} events", texts.len());
}

#[tokio::test]
async fn a_call_cut_by_the_token_limit_is_kept_as_far_as_it_got() {
    for wire in WIRES {
        for cut in [r#"{"path":"a.txt","content":"Dear"#, ""] {
            let step = Step::default().thinking("sig").and_raw_call("c1", "write", cut).out_of_tokens();
            let (model, _server) = scripted(wire, [step]).await;
            let reply = model.complete(ask("Hi")).await.unwrap();
            assert_eq!(
                (reply.stop, reply.calls, reply.replay),
                (Stop::MaxTokens, vec![call("c1", "write", cut)], None)
            );
        }
    }
}

#[tokio::test]
async fn a_refusal_carries_no_calls() {
    for wire in WIRES {
        let (model, _server) = scripted(wire, [Step::call("weather", json!({})).refusing()]).await;
        let reply = model.complete(ask("Hi")).await.unwrap();
        assert_eq!((reply.stop, reply.calls), (Stop::Refusal, vec![]), "{wire:?}");
    }
}

fn anthropic_ending(stop_reason: &str) -> [Value; 3] {
    let usage = json!({"input_tokens": 3, "cache_read_input_tokens": 100, "cache_creation_input_tokens": 20});
    [
        json!({"type": "message_start", "message": {"usage": usage}}),
        json!({"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": {"input_tokens": null, "output_tokens": 5}}),
        json!({"type": "message_stop"}),
    ]
}

#[tokio::test]
async fn anthropics_rarer_stop_reasons_are_told_apart_and_cached_tokens_count_as_input() {
    let reasons = [
        ("pause_turn", Stop::Continue),
        ("model_context_window_exceeded", Stop::ContextFull),
        ("stop_sequence", Stop::EndTurn),
        ("not_invented_yet", Stop::EndTurn),
    ];
    for (reason, stop) in reasons {
        let reply = reading(Wire::Anthropic, &anthropic_ending(reason)).await.unwrap();
        let usage = Usage { input_tokens: 123, output_tokens: 5, cached_tokens: 100, cache_write_tokens: 20 };
        assert_eq!((reply.stop, reply.usage), (stop, usage));
    }
}

#[tokio::test]
async fn a_reply_that_failed_schema_enforcement_is_discarded_and_asked_for_again() {
    let steps = [raw(&anthropic_ending("schema_enforcement_failed")), Step::text("Better")];
    let (model, _server) = scripted(Wire::Anthropic, steps).await;
    assert_eq!(model.complete(ask("Hi")).await.unwrap().text, "Better");
}

#[tokio::test]
async fn a_chunk_that_ends_inside_a_character_leaves_the_reply_whole() {
    let stream = "data: {\"choices\":[{\"delta\":{\"content\":\"日本語\"}}]}\n\ndata: [DONE]\n\n";
    let (first, rest) = stream.as_bytes().split_at(stream.find('語').unwrap() + 1);
    let step = Step::raw([first, rest]).paced(Duration::from_millis(10));
    let (model, _server) = scripted(Wire::ChatCompletions, [step]).await;
    assert_eq!(model.complete(ask("Hi")).await.unwrap().text, "日本語");
}

#[tokio::test]
async fn a_schema_is_enforced_where_it_can_be_and_asked_for_where_it_cannot() {
    let schema = json!({"type": "object", "properties": {"verdict": {"type": "string"}}});
    let places =
        ["/text/format/schema", "/response_format/json_schema/schema", "/output_config/format/schema"];
    for (wire, place) in WIRES.into_iter().zip(places) {
        let server = ScriptedModel::answering(move |asked| match asked.body.pointer(place) {
            Some(_) => Step::error(400, "Structured output is not supported"),
            None => Step::text("<think>{hm}</think>Sure:\n```json\n{\"verdict\":\"can_wait\"}\n```"),
        })
        .await;
        let request = Request { output_schema: Some(schema.clone()), ..Request::prompt("Sort.", "A mail") };
        let reply = Model::new(config(wire, server.url())).complete(request).await.unwrap();
        assert_eq!(reply.json::<Value>().unwrap(), json!({"verdict": "can_wait"}));
        let [first, second] = &server.requests()[..] else { panic!("two requests") };
        assert_eq!(first.body.pointer(place), Some(&schema));
        assert!(second.system.starts_with("Sort.") && second.system.ends_with(&schema.to_string()));
    }
}
