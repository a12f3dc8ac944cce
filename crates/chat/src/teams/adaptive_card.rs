//! A post as an Adaptive Card. Unlike a message's `text`, a `TextRun` is not Markdown and gets no previews.

use serde_json::{Value, json};

use crate::posts::{Button, Post, Span};

pub(super) fn message(post: &Post) -> Value {
    let mut body = Vec::new();
    let mut spacing = "None";
    for line in &post.lines {
        if line.text().trim().is_empty() {
            spacing = "Medium";
            continue;
        }
        let runs: Vec<Value> = line.spans.iter().map(|span| run(span, line.is_code)).collect();
        body.push(json!({"type": "RichTextBlock", "spacing": spacing, "inlines": runs}));
        spacing = "None";
    }
    let action = |button: &Button| match button {
        Button::Answer { label, click } => {
            json!({"type": "Action.Execute", "title": label, "verb": click.to_string()})
        }
        Button::Link { label, url } => json!({"type": "Action.OpenUrl", "title": label, "url": url}),
    };
    let card = json!({
        "type": "AdaptiveCard",
        "version": "1.4",
        "msteams": {"width": "Full"},
        "body": body,
        "actions": post.buttons.iter().map(action).collect::<Vec<_>>(),
    });
    json!({"type": "message", "attachments": [{"contentType": "application/vnd.microsoft.card.adaptive", "content": card}]})
}

fn run(Span { text, style }: &Span, is_code: bool) -> Value {
    // Teams would otherwise work out `{{DATE(…)}}`.
    let text = text.replace("{{", "{\u{200b}{");
    let mut run =
        json!({"type": "TextRun", "text": text, "weight": if style.bold { "Bolder" } else { "Default" }});
    for (name, value, applies) in [
        ("italic", json!(true), style.italic),
        ("strikethrough", json!(true), style.strike),
        ("fontType", json!("Monospace"), style.code || is_code),
    ] {
        if applies {
            run[name] = value;
        }
    }
    run
}
