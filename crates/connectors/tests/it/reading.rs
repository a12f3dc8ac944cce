use std::time::{Duration, Instant};

use openduet_testkit::google::{FakeMail, Fault, Quirks};
use serde_json::json;

use crate::rig::{KIM, Rig, assert_has, from_kim, hours_ago};

const SEARCH: &str = "gmail_search_messages";
const READ: &str = "gmail_read_message";

#[tokio::test]
async fn a_search_lists_the_last_days_inbox_unless_told_otherwise() {
    let rig = Rig::start().await;
    let mail = rig.inbox.receive(FakeMail::new(KIM, "Café & cake", "Tom's <b>treat</b> & mine"));
    rig.inbox.receive(from_kim("Last week").at(hours_ago(100)));

    let text = rig.text(SEARCH, json!({})).await;
    for part in ["1 found", &mail.id, KIM, "Subject: Café & cake", "Tom's <b>treat</b> & mine"] {
        assert_has(&text, part);
    }
    assert_has(&rig.text(SEARCH, json!({"query": "subject:week"})).await, "Subject: Last week");
}

#[tokio::test]
async fn a_search_pages_past_empty_pages_and_says_when_there_is_more() {
    let rig = Rig::start().await;
    rig.google.set_quirks(Quirks { page_size: Some(2), empty_first_page: true, ..Quirks::default() });
    for n in 0..7 {
        rig.inbox.receive(from_kim(&format!("Number {n}")));
    }
    assert_eq!(rig.text(SEARCH, json!({})).await.matches("Subject: ").count(), 7);
    let text = rig.text(SEARCH, json!({"maxResults": 3})).await;
    assert_eq!(text.matches("Subject: ").count(), 3);
    assert_has(&text, "There are more");
}

#[tokio::test]
async fn matches_are_fetched_concurrently() {
    let rig = Rig::start().await;
    for _ in 0..10 {
        rig.inbox.receive(from_kim("Lunch"));
    }
    rig.google.fail("/messages/", 10, Fault::Delay(Duration::from_secs(1)));
    let start = Instant::now();
    assert_has(&rig.text(SEARCH, json!({})).await, "10 found");
    assert!(start.elapsed() < Duration::from_secs(8));
}

#[tokio::test]
async fn rate_limits_are_waited_out_whether_they_come_as_429_or_403() {
    let rig = Rig::start().await;
    let mail = rig.inbox.receive(from_kim("Lunch"));
    rig.google.fail(&mail.id, 1, Fault::RetryAfter(2));
    rig.google.fail(&mail.id, 1, Fault::RateLimited);
    let start = Instant::now();
    assert_has(&rig.text(READ, json!({"id": mail.id})).await, "Does Friday work?");
    assert!(start.elapsed() >= Duration::from_secs(2));
    assert_eq!(rig.google.requests(&mail.id).len(), 3);
}

#[tokio::test]
async fn a_disabled_api_is_reported_at_once_with_the_fix() {
    let rig = Rig::start().await;
    rig.google.fail("/gmail/", 5, Fault::ApiDisabled);
    assert_has(&rig.failure(SEARCH, json!({})).await, "An admin must enable this API");
    assert_eq!(rig.google.requests("/gmail/").len(), 1);
}

#[tokio::test]
async fn one_failing_account_does_not_hide_another() {
    let rig = Rig::start().await;
    rig.connect("work@example.org").await.unwrap();
    let mail = rig.google.account("work@example.org").receive(from_kim("Budget"));
    rig.inbox.revoke();

    let text = rig.text(SEARCH, json!({})).await;
    assert_has(&text, "ada@example.org could not be checked");
    assert_has(&text, "Subject: Budget");
    assert_has(&rig.text(READ, json!({"id": mail.id})).await, "Does Friday work?");
}

#[tokio::test]
async fn the_model_gets_the_html_part_when_the_plain_one_only_points_to_it() {
    let rig = Rig::start().await;
    let html = "<style>p { color: red }</style><table><tr><td><p>The party is on <b>14 May</b>.</p></td></tr></table>";
    let mail = rig.inbox.receive(FakeMail::new(KIM, "Invitation", "Open this in a browser.").html(html));
    let read = rig.call(READ, json!({"id": format!("<{}>", mail.message_id)})).await;
    assert!(read.text.ends_with("\n\nThe party is on 14 May."), "{}", read.text);
    assert_eq!(read.summary, "Read \"Invitation\" from kim@example.org");
}

#[tokio::test]
async fn mail_that_is_huge_or_malformed_is_still_there_and_says_why_it_was_not_read() {
    let rig = Rig::start().await;
    let padding = "0123456789abcde\n".repeat(800_000);
    let huge = rig.inbox.receive(FakeMail::raw(format!("From: {KIM}\r\nSubject: Scans\r\n\r\n{padding}")));
    let garbage = rig.inbox.receive(FakeMail::raw([0xff, 0, 0xfe, b'\n']));
    let mailbox = rig.mailbox().await;

    let mail = mailbox.read(&huge.id).await.unwrap().unwrap();
    assert_eq!(mail.subject, "Scans");
    assert_has(&mail.unreadable.unwrap(), "too large");
    let mail = mailbox.read(&garbage.id).await.unwrap().unwrap();
    assert_eq!((mail.id, mail.unreadable.is_some()), (garbage.id, true));
}

#[tokio::test]
async fn bad_arguments_are_explained_without_calling_google() {
    let rig = Rig::start().await;
    assert_has(&rig.failure(SEARCH, json!({"maxResults": 51})).await, "from 1 to 50");
    assert_has(&rig.failure(SEARCH, json!({"query": "あ".repeat(1001)})).await, "over 1000 characters");
    assert_has(&rig.failure(READ, json!({"id": " "})).await, "must be a mail's id");
    for id in ["../profile", "a?format=full", "a@b in:sent"] {
        assert_has(&rig.failure(READ, json!({"id": id})).await, "There is no mail");
    }
    assert!(rig.google.requests("/gmail/").is_empty());
}
