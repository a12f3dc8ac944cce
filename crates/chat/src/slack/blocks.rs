//! A post as Block Kit. Rich text's `text` elements are literal: nothing in them mentions or formats.

use std::sync::LazyLock;

use openduet_core::text::shorten;
use regex::Regex;
use serde_json::{Value, json};

use crate::posts::{Button, Line, Post, Span};

const MAX_NOTIFICATION_CHARS: usize = 150;
/// It stops at a user name or a character outside ASCII, with which a host could pose as another.
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"https?://[A-Za-z0-9.:-]*[A-Za-z0-9](/([A-Za-z0-9._~%!$&*+,;=:@/?#-]*[A-Za-z0-9/=_-])?)?")
        .expect("a pattern")
});

pub(super) fn blocks(post: &Post) -> Value {
    // `chat.update` cannot turn previews off, so a card, which gets updated, holds no link.
    let is_card = post.buttons.iter().any(|button| matches!(button, Button::Answer { .. }));
    let parts = post.lines.chunk_by(|one, next| one.is_code == next.is_code);
    let parts: Vec<Value> = parts.filter_map(|lines| part(lines, !is_card)).collect();
    let mut blocks = vec![json!({"type": "rich_text", "elements": parts})];
    if !post.buttons.is_empty() {
        blocks.push(
            json!({"type": "actions", "elements": post.buttons.iter().map(button).collect::<Vec<_>>()}),
        );
    }
    blocks.into()
}

/// Lines that are all code or all prose. Slack refuses an empty element.
fn part(lines: &[Line], may_link: bool) -> Option<Value> {
    let mut elements = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        elements.extend((place > 0).then(|| json!({"type": "text", "text": "\n"})));
        for Span { text, style } in &line.spans {
            let words = |text: &str| {
                (!text.is_empty()).then(|| json!({"type": "text", "text": text, "style": style}))
            };
            let links = may_link && !line.is_code && !style.code && !style.bold;
            let mut from = 0;
            for address in ADDRESS.find_iter(text).filter(|_| links) {
                elements.extend(words(&text[from..address.start()]));
                // With no label, a link shows where it leads.
                elements.push(json!({"type": "link", "url": address.as_str()}));
                from = address.end();
            }
            elements.extend(words(&text[from..]));
        }
    }
    let kind = if lines.first()?.is_code { "rich_text_preformatted" } else { "rich_text_section" };
    (!elements.is_empty()).then(|| json!({"type": kind, "elements": elements}))
}

/// The message's `text`, which Slack does parse. It is left nothing to find.
pub(super) fn notification(post: &Post) -> String {
    let line = post.first_line();
    let line = shorten(&line, MAX_NOTIFICATION_CHARS)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    line.replace("://", ":\u{200b}//").replace('.', ".\u{200b}").replace('@', "@\u{200b}")
}

fn button(button: &Button) -> Value {
    let (Button::Answer { label, .. } | Button::Link { label, .. }) = button;
    let mut element =
        json!({"type": "button", "action_id": label, "text": {"type": "plain_text", "text": label}});
    match button {
        Button::Answer { click, .. } => {
            element["value"] = click.to_string().into();
            if click.allows {
                element["style"] = "primary".into();
            }
        }
        Button::Link { url, .. } => element["url"] = url.as_str().into(),
    }
    element
}
