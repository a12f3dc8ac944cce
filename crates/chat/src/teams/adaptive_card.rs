//! A post as an Adaptive Card. Unlike a message's `text`, a `TextRun` is not Markdown and gets no previews.

use serde_json::{Value, json};

use crate::posts::{Button, Line, Post};

pub(super) fn message(post: &Post) -> Value {
    let mut body = Vec::new();
    let mut spacing = "None";
    for Line { text, bold } in &post.lines {
        if text.trim().is_empty() {
            spacing = "Medium";
            continue;
        }
        // Teams would otherwise work out `{{DATE(…)}}`.
        let text = text.replace("{{", "{\u{200b}{");
        let run =
            json!({"type": "TextRun", "text": text, "weight": if *bold { "Bolder" } else { "Default" }});
        body.push(json!({"type": "RichTextBlock", "spacing": spacing, "inlines": [run]}));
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
