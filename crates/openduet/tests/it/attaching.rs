//! From a page to a file on the bot's real computer, and from there into a mail.

use std::time::Duration;

use openduet_testkit::database::TestDatabase;
use openduet_testkit::demo;
use openduet_testkit::google::FakeGoogle;
use openduet_testkit::server::TestServer;
use reqwest::{Client, Method};
use serde_json::{Value, json};

struct App(TestServer, Client);

impl App {
    async fn send(&self, method: Method, path: &str, body: Value) -> Value {
        self.1.request(method, self.0.url(path)).json(&body).send().await.unwrap().json().await.unwrap()
    }

    async fn call(&self, tool: &str, arguments: Value) -> Value {
        self.send(Method::POST, &format!("/api/bots/openduet/tools/{tool}"), json!({"arguments": arguments}))
            .await
    }

    async fn mail(&self, attachments: &[&str]) -> Value {
        let mail = json!({"to": ["kim@example.org"], "subject": "Plan", "body": "Here.", "attachments": attachments});
        self.call("gmail_send_message", mail).await
    }

    /// Answers the card, and waits for what came of its call.
    async fn answer(&self, asked: &Value, decision: &str) -> String {
        let [id, thread] = ["id", "threadId"].map(|field| asked["approval"][field].as_str().expect("a card"));
        let answered =
            self.send(Method::POST, &format!("/api/approvals/{id}"), json!({"decision": decision})).await;
        assert!(answered["detail"].is_null(), "{answered}");
        for _ in 0..1200 {
            let messages =
                self.send(Method::GET, &format!("/api/threads/{thread}/messages"), Value::Null).await;
            if let Some(result) = messages["items"].as_array().unwrap().iter().find(|it| it["role"] == "tool")
            {
                return result["content"].to_string();
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        panic!("the call never ended");
    }
}

#[tokio::test]
async fn an_exported_page_leaves_by_mail_only_as_its_card_showed_it() {
    let (google, database) = (FakeGoogle::start().await, TestDatabase::migrated().await);
    let google_url = google.url();
    let settings = [
        ("OPENDUET_COMPUTER", "sandbox"),
        ("OPENDUET_FAKE_GOOGLE_URL", google_url.as_str()),
        ("GOOGLE_OAUTH_CLIENT_ID", "test"),
        ("GOOGLE_OAUTH_CLIENT_SECRET", "test"),
    ];
    let server = TestServer::start(env!("CARGO_BIN_EXE_openduet"), &database, &settings).await;
    google.account(demo::ADDRESS);
    demo::connect_account(&server.url("/").parse().unwrap(), &google).await.unwrap();
    let app = App(server, Client::builder().no_proxy().tls_certs_only([]).build().unwrap());
    let save = async |text: &str| {
        let page =
            json!({"kind": "doc", "title": "Plan für Zoë", "blocks": [{"type": "text", "text": text}]});
        let made = app.call("make_page", page).await;
        let id = &made["text"].as_str().unwrap()[4..40];
        let saved = app.call("computer_save_page", json!({"id": id, "format": "docx"})).await;
        assert!(saved["text"].as_str().unwrap().ends_with("to pages/Plan für Zoë.docx"), "{saved}");
    };
    const FILE: &str = "pages/Plan für Zoë.docx";

    // Leave to write to Kim is no leave to send her files.
    assert!(app.answer(&app.mail(&[]).await, "allow_always").await.contains("Sent."));
    save("Pay with 4111 1111 1111 1111").await;
    let held = app.mail(&[FILE]).await;
    assert_eq!(held["approval"]["findings"][0]["held"], true, "{held}");

    save("We meet at nine.").await;
    let stale = app.mail(&[FILE]).await;
    assert_eq!(stale["approval"]["action"]["attachments"][0]["name"], "Plan für Zoë.docx", "{stale}");
    save("We meet at noon.").await;
    assert!(app.answer(&stale, "allow_once").await.contains("has changed since the person allowed it"));
    assert_eq!(google.sent().len(), 1);

    assert!(app.answer(&app.mail(&[FILE]).await, "allow_once").await.contains("Sent."));
    let raw = google.sent().pop().unwrap().raw;
    let mail = mail_parser::MessageParser::new().parse(&raw).unwrap();
    let file = mail.attachment(0).unwrap();
    assert_eq!(mail_parser::MimeHeaders::attachment_name(file), Some("Plan für Zoë.docx"));
    assert!(openduet_connectors::text_of_file("", file.contents()).unwrap().contains("We meet at noon."));
    assert!(raw.contains("wordprocessingml.document"));

    assert!(
        app.mail(&["nothing.pdf"]).await["text"].as_str().unwrap().contains("nothing.pdf cannot be attached")
    );
    assert_eq!(app.mail(&["../profile/Cookies"]).await["rule"], "workspace");
    let rule = r#"intent == "read_file" && file.extension == "docx""#;
    app.send(Method::PUT, "/api/policy", json!({"mode": "enforce", "deny": [rule], "allow": ["true"]})).await;
    assert_eq!(app.mail(&[FILE]).await["rule"], rule);
    assert_eq!(google.sent().len(), 2);
}
