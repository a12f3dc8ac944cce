//! The same tools against `emulate`, an emulator of Google and of Microsoft's sign-in that someone else wrote.

use chrono::TimeDelta;
use openduet_core::ToolStatus;
use openduet_testkit::peers::{Peer, emulate};
use serde_json::json;
use url::Url;

use crate::providers::parameter;
use crate::rig::{ADA, KIM, Rig, assert_has, hours_ago};

async fn start_google() -> Peer {
    let seed = json!({
        "users": [{"email": ADA}],
        "oauth_clients": [{"client_id": "client", "client_secret": "secret",
                           "redirect_uris": ["https://duet.example/api/connections/google/callback"]}],
        "messages": [{"id": "msg_lunch", "user_email": ADA, "from": KIM, "to": ADA, "subject": "Lunch",
                      "body_text": "Does Friday work?", "message_id": "<a1@example.org>", "date": hours_ago(1)}],
        "drive_items": [{"id": "drv_rota", "user_email": ADA, "name": "Rota.txt", "mime_type": "text/plain", "data": "Monday: Ada"}],
        "calendars": [{"id": "primary", "user_email": ADA, "summary": ADA, "primary": true}],
        "calendar_events": [{"user_email": ADA, "summary": "Dentist",
                             "start_date_time": "2026-05-13T09:00:00Z", "end_date_time": "2026-05-13T10:00:00Z"}],
    });
    emulate("google", &seed).await
}

/// Submits the form on its consent page, and returns the state and the code.
async fn consent(url: Url) -> [String; 2] {
    let client = openduet_net::client();
    client.get(url.clone()).send().await.unwrap().error_for_status().unwrap();
    let form: Vec<_> = url.query_pairs().chain([("email".into(), ADA.into())]).collect();
    let response = client
        .post(format!("{}/callback", &url[..url::Position::AfterPath]))
        .form(&form)
        .send()
        .await
        .unwrap();
    let back: Url = response.headers()["location"].to_str().unwrap().parse().unwrap();
    ["state", "code"].map(|name| parameter(&back, name))
}

#[tokio::test]
async fn an_account_is_connected_refreshed_and_used() {
    let google = start_google().await;
    let mut rig = Rig::unconnected().await;
    rig.settings.fake_google_url = Some(google.url("/"));
    rig.connectors = rig.replica();
    let [state, code] =
        consent(rig.connectors.google().start_consent_with_files(rig.person.id).await.unwrap()).await;
    assert_eq!(
        rig.connectors.google().finish_consent(rig.person.id, &state, &code).await.unwrap().address,
        ADA
    );
    rig.advance(TimeDelta::hours(2));

    assert_has(&rig.text("gmail_search_messages", json!({"query": "in:inbox"})).await, "id: msg_lunch");
    assert_has(&rig.text("gmail_read_message", json!({"id": "msg_lunch"})).await, "Does Friday work?");
    assert_has(&rig.text("calendar_list_events", json!({"timeMin": "2026-05-13"})).await, "Dentist");
    assert_has(&rig.text("list_recent_files", json!({})).await, "id: drv_rota");
    assert_has(&rig.text("read_file_content", json!({"fileId": "drv_rota"})).await, "Monday: Ada");

    let (attempt, _) = rig.allowed_reply(json!({"inReplyTo": "msg_lunch", "body": "Friday it is."})).await;
    let result = attempt.finish().await;
    assert_eq!(result.status, ToolStatus::Done, "{}", result.text);
    let mailbox = rig.mailbox().await;
    let [sent] = mailbox.search("in:sent", 10).await.unwrap().try_into().unwrap();
    let (reply, original) = (mailbox.read(&sent.id).await.unwrap(), mailbox.read("msg_lunch").await.unwrap());
    let (reply, original) = (reply.unwrap(), original.unwrap());
    assert_eq!((reply.to[0].to_string().as_str(), reply.body.as_str()), (KIM, "Friday it is."));
    assert_eq!(
        (&reply.thread_id, reply.references),
        (&original.thread_id, vec!["a1@example.org".to_owned()])
    );
    assert_eq!(
        mailbox.changes(Some("0"), hours_ago(24)).await.unwrap().answered_threads,
        [original.thread_id]
    );

    let found = async |query: &str| rig.text("gmail_search_messages", json!({"query": query})).await;
    rig.text("gmail_create_draft", json!({"to": [KIM], "subject": "Later", "body": "Not yet."})).await;
    assert_has(&found("in:draft").await, "Subject: Later");
    rig.text("gmail_archive_message", json!({"id": "msg_lunch"})).await;
    assert!(!found("in:inbox").await.contains("msg_lunch"));
    rig.allowed("gmail_trash_message", json!({"id": "msg_lunch"})).await.0.finish().await;
    assert_has(&rig.text("gmail_read_message", json!({"id": "msg_lunch"})).await, "TRASH");
    let event = json!({"title": "Review", "start": "2026-05-14T09:00", "guests": [KIM]});
    rig.allowed("calendar_create_event", event).await.0.finish().await;
    assert_has(
        &rig.text("calendar_list_events", json!({"timeMin": "2026-05-14"})).await,
        "Guests: kim@example.org",
    );
}

#[tokio::test]
async fn a_microsoft_account_is_connected() {
    let client = json!({"client_id": "client", "client_secret": "secret", "name": "OpenDuet",
                        "redirect_uris": ["https://duet.example/api/connections/microsoft/callback"]});
    let microsoft =
        emulate("microsoft", &json!({"users": [{"email": ADA}], "oauth_clients": [client]})).await;
    let mut rig = Rig::unconnected().await;
    let [state, code] = consent(rig.start_at_microsoft(microsoft.url("/")).await).await;
    rig.connectors.google().finish_consent(rig.person.id, &state, &code).await.unwrap_err();
    assert_eq!(
        rig.connectors.microsoft().finish_consent(rig.person.id, &state, &code).await.unwrap().address,
        ADA
    );
}
