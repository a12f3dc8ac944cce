//! A card in a chat app. It can be allowed there only if all of it is shown there.

use std::fmt;

use openduet_core::text::shorten;
use openduet_core::{Action, Answer, Approval, ApprovalStatus, CardKind, Recipient, Response};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Button, Post};
use crate::ChatSettings;

const MAX_SUMMARY_CHARS: usize = 300;

/// A press of one of a card's buttons. It says nothing of who may press it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Click {
    pub card: Uuid,
    version: i32,
    pub allows: bool,
}

impl Click {
    pub fn parse(value: &str) -> Option<Self> {
        let [verb @ ("allow" | "refuse"), card, version] = value.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self { card: card.parse().ok()?, version: version.parse().ok()?, allows: verb == "allow" })
    }

    pub fn response(self) -> Response {
        let answer = if self.allows { Answer::AllowOnce } else { Answer::Deny };
        Response { version: Some(self.version), ..answer.into() }
    }
}

impl fmt::Display for Click {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", if self.allows { "allow" } else { "refuse" }, self.card, self.version)
    }
}

pub(crate) fn card(approval: &Approval, settings: &ChatSettings) -> Post {
    let mut brief = Post::default();
    // A summary may quote an address that holds what was found.
    let is_sensitive = !approval.findings.is_empty();
    let summary = if is_sensitive { "A card with sensitive details" } else { &approval.action.summary };
    brief.heading(&shorten(summary, MAX_SUMMARY_CHARS));
    if let Some(outcome) = outcome(approval.status) {
        brief.add(outcome);
        return brief;
    }
    let button = |label: &str, allows| Button::Answer {
        label: label.to_owned(),
        click: Click { card: approval.id, version: approval.version, allows },
    };
    let mut whole = Post::default();
    whole.heading(summary);
    whole.add(&approval.reason);
    // It arrives from the main bot, whichever bot asks.
    if approval.bot_id != settings.main_bot_id {
        whole.heading("Asked by the bot");
        whole.add(&approval.bot_id);
    }
    describe(&approval.action, &mut whole);
    let mut post = if is_sensitive || !whole.fits() {
        brief.add(if is_sensitive {
            "They are shown only in the app."
        } else {
            "It is too long to show whole here."
        });
        brief
    } else {
        whole.buttons.extend((approval.kind == CardKind::Approval).then(|| button("Allow once", true)));
        whole
    };
    post.buttons.push(button("Refuse", false));
    post.link("Open in the app", settings.url("/settings/approvals"))
}

fn outcome(status: ApprovalStatus) -> Option<&'static str> {
    Some(match status {
        ApprovalStatus::Pending => return None,
        ApprovalStatus::Approved | ApprovalStatus::Consumed => "Allowed.",
        ApprovalStatus::Completed => "Allowed, and done.",
        ApprovalStatus::Failed => "Allowed, but it failed or its outcome is unknown. The app says which.",
        ApprovalStatus::Voided => "Not done: something changed after you allowed it.",
        ApprovalStatus::Denied => "Refused.",
        ApprovalStatus::Expired => "Expired with no answer.",
        ApprovalStatus::Cancelled => "Withdrawn by an admin.",
    })
}

/// Labels are bold, which no value can be, so a value cannot pose as another field.
fn describe(action: &Action, post: &mut Post) {
    let mut field = |label: &str, value: &str| {
        if !value.is_empty() {
            post.heading(&label.replace('\n', " "));
            post.add(value);
        }
    };
    if let Some(message) = &action.message {
        field("From", &message.from);
        field("To", &people(&message.to));
        field("Cc", &people(&message.cc));
        field("Subject", &message.subject);
        field("Message", &message.body);
    }
    let (element, form) = (action.element.as_ref(), action.form.as_ref());
    for (label, value) in [
        ("Goes to", action.service.as_ref().map(|service| &service.name)),
        ("Page", action.page.as_ref().map(|page| &page.url)),
        ("Control", element.map(|element| &element.name)),
        ("Leads to", element.and_then(|element| element.href.as_ref())),
        ("Form goes to", form.map(|form| &form.action)),
        ("Types", action.typed.as_ref()),
        ("Key", action.key.as_ref()),
        ("Command", action.command.as_ref()),
        ("File", action.file.as_ref().map(|file| &file.path)),
    ] {
        field(label, value.map_or("", String::as_str));
    }
    for input in form.iter().flat_map(|form| &form.fields) {
        field(
            &format!("Field: {}", if input.label.is_empty() { &input.name } else { &input.label }),
            &input.value,
        );
    }
    for file in &action.attachments {
        field("Attachment", &format!("{} ({} bytes)", file.name, file.bytes));
    }
    for detail in &action.details {
        // An empty argument of a plugin's tool may erase something.
        field(&detail.label, if detail.value.is_empty() { "(empty)" } else { &detail.value });
    }
}

fn people(people: &[Recipient]) -> String {
    let each = |it: &Recipient| format!("{}{}", it.address, if it.is_new { " (new)" } else { "" });
    people.iter().map(each).collect::<Vec<_>>().join(", ")
}
