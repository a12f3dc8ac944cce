//! An IMAP account in the real program: over TLS, and with attachments read in a process of their own.

use std::io::{Cursor, Write};

use openduet_testkit::database::TestDatabase;
use openduet_testkit::google::FakeMail;
use openduet_testkit::mail_service::MailService;
use openduet_testkit::server::TestServer;
use reqwest::RequestBuilder;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::cli::OPENDUET;

const ADA: &str = "ada@example.org";

async fn answer(request: RequestBuilder) -> Value {
    let response = request.send().await.unwrap();
    assert!(response.status().is_success(), "{:?}", response.text().await);
    response.json().await.unwrap_or_default()
}

fn zipped(parts: &[(&str, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each is a few kilobytes. One overflows its reader's stack, and one asks it for 10 GB.
fn hostile_files() -> FakeMail {
    let deep = zipped(&[("word/document.xml", "<a>".repeat(200_000) + &"</a>".repeat(200_000))]);
    let wide = zipped(&[
        ("xl/sharedStrings.xml", format!("<sst><si><t>{}</t></si></sst>", "x".repeat(1 << 20))),
        (
            "xl/worksheets/sheet1.xml",
            format!("<a><row>{}</row></a>", r#"<c t="s"><v>0</v></c>"#.repeat(10_000)),
        ),
    ]);
    FakeMail::new("kim@example.org", "Files", "Please look.")
        .header("Message-ID", "<files@example.org>")
        .attachment("application/zip", "deep.docx", deep)
        .attachment("application/zip", "wide.xlsx", wide)
        .attachment("text/plain", "--help", "Plain words")
}

#[tokio::test]
async fn an_account_over_tls_is_sorted_untouched_survives_hostile_files_and_leaves_nothing_behind() {
    let (database, mail) = (TestDatabase::migrated().await, MailService::start(&[ADA]).await);
    let (hosts, certificate) = (mail.hosts().join(","), mail.certificate());
    let settings =
        [("OPENDUET_ALLOW_PRIVATE_HOSTS", hosts.as_str()), ("SSL_CERT_FILE", certificate.to_str().unwrap())];
    let (server, http) = (TestServer::start(OPENDUET, &database, &settings).await, reqwest::Client::new());
    mail.deliver(ADA, hostile_files());
    let before = mail.stored(ADA, "INBOX");

    let (mut login, mut account) = (mail.login(ADA), Value::Null);
    login["smtp"]["security"] = "starttls".into();
    for (security, port) in [("starttls", mail.imap_port), ("tls", mail.imap_tls_port)] {
        login["imap"] = json!({"host": "127.0.0.1", "port": port, "security": security});
        account = answer(http.post(server.url("/api/connections/imap")).json(&login)).await;
    }
    assert_eq!(answer(http.get(server.url("/api/brief"))).await["needsYou"][0]["subject"], "Files");
    for (name, expected) in
        [("deep.docx", "cannot be read"), ("wide.xlsx", "cannot be read"), ("--help", "Plain words")]
    {
        let call = json!({"arguments": {"id": "<files@example.org>", "name": name}});
        let read =
            answer(http.post(server.url("/api/bots/openduet/tools/imap_read_attachment")).json(&call)).await;
        assert!(read["text"].as_str().unwrap().contains(expected), "{read}");
    }
    // What is opened for accounts is not opened for bots.
    let call = json!({"arguments": {"url": format!("http://127.0.0.1:{}/", mail.imap_port)}});
    let fetched =
        http.post(server.url("/api/bots/openduet/tools/web_fetch")).json(&call).send().await.unwrap();
    assert!(fetched.text().await.unwrap().contains("allow it in OPENDUET_BOT_PRIVATE_HOSTS"));
    assert_eq!((mail.stored(ADA, "INBOX"), mail.stored(ADA, "Drafts")), (before, Vec::new()));

    let stored = "select encode(login, 'escape') from accounts union all select payload from audit_events";
    let told = [account.to_string(), server.log(), database.texts(stored).await.concat()].concat();
    assert!(!told.contains("w0rd"), "{told}");
    answer(http.delete(server.url(&format!("/api/connections/{}", account["id"].as_str().unwrap())))).await;
    assert_eq!(
        database.texts("select address from accounts union all select subject from mail").await,
        [""; 0]
    );
}
