//! The brief in a chat app.

use chrono::DateTime;
use openduet_core::{Brief, BriefEvent, BriefMail, Person};
use openduet_store::{Store, StoreError};

use super::Post;

/// What a rule keeps from the model is kept from the chat app too.
const PRIVATE: &str = "A private message, shown only in the app";

/// To every chat app that the person has linked, once for each `key`.
pub async fn send_brief(store: &Store, person: &Person, key: &str, made: &Brief) -> Result<(), StoreError> {
    for (place, piece) in brief(made, person).pieces().iter().enumerate() {
        store
            .owe_person_chat_post(person.id, &format!("{key}/{place}"), &serde_json::to_string(piece)?)
            .await?;
    }
    Ok(())
}

pub(crate) fn brief(brief: &Brief, reader: &Person) -> Post {
    let mut post = Post::default();
    post.heading(&format!("Your brief for {}", brief.at.with_timezone(&reader.timezone).format("%A %-d %B")));
    let chat = brief.chat.iter().filter(|it| it.needs_you);
    let chat = chat.map(|it| row(it.private, format!("{}: {} — {}", it.from, it.excerpt, it.reason)));
    let waiting = brief.can_wait.len() + brief.chat.iter().filter(|it| !it.needs_you).count();
    let mail = |it: &BriefMail| row(it.private, format!("{}: {} — {}", it.from, it.subject, it.reason));
    let sections: [(&str, Vec<String>); 5] = [
        // Numbered as the model is told, so that "the first one" means the same to both.
        (
            "Needs you",
            (1..).zip(&brief.needs_you).map(|(number, it)| format!("{number}. {}", mail(it))).collect(),
        ),
        ("Needs you in Slack", chat.collect()),
        ("No answer yet", brief.follow_ups.iter().map(mail).collect()),
        ("Today", brief.calendar.iter().map(|it| event(it, reader)).collect()),
        (
            "Could not check",
            brief.could_not_check.iter().map(|gap| format!("{}: {}", gap.source, gap.why)).collect(),
        ),
    ];
    if sections[0].1.is_empty() && sections[1].1.is_empty() {
        post.add("Nothing needs you.");
    }
    for (title, rows) in sections.iter().filter(|(_, rows)| !rows.is_empty()) {
        post.heading(title);
        rows.iter().for_each(|row| post.add(&row.replace('\n', " ")));
    }
    if waiting > 0 {
        post.add(&format!("\n{waiting} more can wait."));
    }
    post
}

fn row(private: bool, text: String) -> String {
    if private { PRIVATE.to_owned() } else { text }
}

fn event(event: &BriefEvent, reader: &Person) -> String {
    let start = DateTime::parse_from_rfc3339(&event.start).map(|time| time.with_timezone(&reader.timezone));
    let when = start.map_or_else(|_| "All day".to_owned(), |start| start.format("%H:%M").to_string());
    format!("{when}  {}", event.summary)
}
