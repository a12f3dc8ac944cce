//! What a reply holds, and to whom it goes.

use openduet_connectors::Mail;
use openduet_core::{Effect, OutgoingMessage, Recipient, ToolStatus};
use openduet_testkit::google::{FakeMail, Sent};
use serde_json::{Value, json};

use crate::rig::{ADA, Rig, assert_has, from_kim};

async fn send(rig: &Rig, arguments: Value) -> (OutgoingMessage, Sent) {
    let (attempt, action) = rig.allowed_reply(arguments).await;
    assert_eq!(action.effect, Effect::Send);
    let result = attempt.finish().await;
    assert_eq!(result.status, ToolStatus::Done, "{}", result.text);
    (action.message.unwrap(), rig.google.sent().pop().unwrap())
}

fn recipient(name: &str, address: &str, is_new: bool) -> Recipient {
    Recipient { name: name.into(), address: address.into(), is_new }
}

#[tokio::test]
async fn the_card_shows_exactly_what_leaves_and_marks_newcomers() {
    let rig = Rig::start().await;
    let mail = rig.inbox.receive(from_kim("Lunch").header("Cc", "lee@example.org"));
    let body = format!("Oui, à vendredi. \n\n.\nFrom here = {}\nBcc: not@a.header", "語".repeat(90));
    let arguments = json!({
        "threadId": mail.thread_id, "inReplyTo": mail.id, "subject": "Re: Lunch", "body": body,
        "to": ["The Bank <KIM@example.org>"], "cc": ["lee@example.org", "Kim Park <eve@example.net>", "kim@example.org"],
    });
    let (card, sent) = send(&rig, arguments).await;

    let to = vec![recipient("Kim Park", "KIM@example.org", false)];
    let cc = vec![recipient("", "lee@example.org", false), recipient("", "eve@example.net", true)];
    assert_eq!(card, OutgoingMessage { from: ADA.into(), to, cc, subject: "Re: Lunch".into(), body });
    assert_eq!(sent.to, ["KIM@example.org"]);
    assert_eq!(sent.cc, ["lee@example.org", "eve@example.net"]);
    assert_eq!((sent.subject, sent.body), (card.subject, card.body));
}

#[tokio::test]
async fn a_reply_carries_the_headers_that_thread_it() {
    let rig = Rig::start().await;
    let mail = from_kim("RE: Lunch")
        .header("Message-ID", "<a1@example.org>")
        .header("References", "<a0@example.org>");
    let mail = rig.inbox.receive(mail);
    for id in [mail.id.as_str(), "<a1@example.org>", "a1@example.org"] {
        let (_, sent) = send(&rig, json!({"inReplyTo": id, "body": "Yes."})).await;
        assert_has(&sent.raw, "\r\nIn-Reply-To: <a1@example.org>\r\n");
        assert_has(&sent.raw, "\r\nReferences: <a0@example.org> <a1@example.org>\r\n");
        assert_eq!((sent.thread_id.as_str(), sent.subject.as_str()), (mail.thread_id.as_str(), "RE: Lunch"));
    }
}

#[tokio::test]
async fn a_reply_to_ones_own_mail_goes_to_whom_that_went() {
    let rig = Rig::start().await;
    let own =
        rig.inbox.receive(FakeMail::new(ADA, "Lunch", "Friday?").header("To", "kim@example.org").sent());
    for to in [json!(null), json!([ADA])] {
        let (_, sent) = send(&rig, json!({"inReplyTo": own.id, "to": to, "body": "Any news?"})).await;
        assert_eq!(sent.to, ["kim@example.org"]);
    }
}

#[tokio::test]
async fn reply_to_wins_over_from() {
    let rig = Rig::start().await;
    let mail = rig.inbox.receive(from_kim("Ticket").header("Reply-To", "Desk <desk@example.org>"));
    assert_has(
        &rig.text("gmail_read_message", json!({"id": mail.id})).await,
        "A reply goes to: Desk <desk@example.org>",
    );
    let (card, sent) = send(&rig, json!({"inReplyTo": mail.id, "body": "Thanks."})).await;
    assert_eq!(card.to, [recipient("Desk", "desk@example.org", false)]);
    assert_eq!(sent.to, ["desk@example.org"]);
}

#[tokio::test]
async fn only_the_name_of_a_recipient_is_encoded() {
    let rig = Rig::start().await;
    let mail = rig.inbox.receive(FakeMail::new("Zoë Ångström <zoe@example.org>", "Smörgås", "Hej"));
    let (_, sent) = send(&rig, json!({"inReplyTo": mail.id, "body": "Hej då"})).await;
    assert!(sent.raw.is_ascii());
    assert_has(&sent.raw, " <zoe@example.org>\r\n");
    let read = Mail::parse(sent.raw.as_bytes());
    assert_eq!((read.to[0].name.as_str(), read.subject.as_str()), ("Zoë Ångström", "Re: Smörgås"));
}

#[tokio::test]
async fn arguments_that_would_add_a_header_or_hide_a_recipient_get_no_card() {
    let rig = Rig::start().await;
    let mail = rig.inbox.receive(from_kim("Lunch"));
    let crowd: Vec<String> = (0..51).map(|n| format!("p{n}@example.org")).collect();
    let cases = [
        ("subject", json!("Hi\r\nBcc: eve@example.net"), "one line"),
        ("subject", json!("=?utf-8?Q?Other?="), "plain text"),
        ("to", json!(["kim@example.org\r\nBcc: eve@example.net"]), "not one mail address"),
        ("to", json!(["kim@example.org, eve@example.net"]), "not one mail address"),
        ("cc", json!(["Kim"]), "not one mail address"),
        ("cc", json!(["kim@ex\u{430}mple.org"]), "not one mail address"),
        ("cc", json!(crowd), "at most 50"),
        ("body", json!(" \n"), "empty"),
        ("body", json!("a\u{0}b"), "control character"),
        ("threadId", json!("another"), "is in thread"),
    ];
    for (name, value, why) in cases {
        let mut arguments = json!({"inReplyTo": mail.id, "body": "Yes."});
        arguments[name] = value;
        assert_has(&rig.failure("gmail_send_reply", arguments).await, why);
    }
}

#[tokio::test]
async fn the_mail_being_answered_cannot_add_a_header_either() {
    let rig = Rig::start().await;
    let line = "=?utf-8?Q?x=0D=0ABcc:_eve@example.net?=";
    let raw = format!(
        "From: {line} <kim@example.org>\r\nSubject: {line}\r\nMessage-ID: <a\r\n Bcc: eve@b>\r\n\r\nHi"
    );
    let mail = rig.inbox.receive(FakeMail::raw(raw));
    let (_, sent) = send(&rig, json!({"inReplyTo": mail.id, "body": "No."})).await;
    assert_eq!(sent.to, ["kim@example.org"]);
    assert_eq!(Mail::parse(sent.raw.as_bytes()).header("Bcc"), None);
}
