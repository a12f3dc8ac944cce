use http::Method;
use openduet_testkit::model::{Message, Step};
use openduet_testkit::pdf;
use serde_json::json;

use crate::app::TestApp;
use crate::chat::Events;
use crate::client::{Client, Reply};

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

async fn upload(client: &Client, name: &str, contents: impl Into<Vec<u8>>) -> Reply {
    Reply::to(
        client.request(Method::POST, &format!("/api/threads/t/files?name={name}")).body(contents.into()),
    )
    .await
}

#[tokio::test]
async fn attachments_reach_the_model_as_outside_text_and_nobody_else() {
    let app = TestApp::start().await;
    let ((_, ada), (_, ben)) = (app.admin().await, app.member("ben@example.org").await);
    let mut files = Vec::new();
    let saved_on_windows = b"\xef\xbb\xbfa\r\nb".to_vec();
    for (name, contents) in
        [("a.pdf", pdf::with_text("Due 14 May")), ("B.TXT", saved_on_windows), ("c", PNG.into())]
    {
        files.push(upload(&ada, name, contents).await.json(201)["id"].as_str().unwrap().to_owned());
    }
    let message = json!({"text": "", "files": files});
    ben.post("/api/threads/t/messages", message.clone()).await.assert_problem(422, "Attach it again");
    ada.post("/api/threads/u/messages", message.clone()).await.assert_problem(422, "Attach it again");
    app.model.push(Step::text("Seen."));
    ada.post("/api/threads/t/messages", message).await.json(202);
    Events::of_thread(&ada, "t").await.until_ended().await;

    let request = app.model.requests().remove(0);
    let read: Vec<_> = request.results().iter().map(|result| result.text.trim()).collect();
    assert_eq!(read, ["File: a.pdf\n\nDue 14 May", "File: B.TXT\n\na\nb", "File: c"]);
    assert!(
        !request.messages.iter().any(|it| matches!(it, Message::User { text } if text.contains("14 May")))
    );
    assert!(request.body.to_string().contains("data:image/png;base64,iVBORw0KGgo="));
    assert_eq!(app.database.texts("select title || untrusted from threads").await, ["a.pdftrue"]);

    let address = format!("/api/files/{}", files[1]);
    let download = ada.get(&address).await;
    assert!(
        download.text.ends_with("a\r\nb") && download.header("content-disposition").starts_with("attachment")
    );
    ben.get(&address).await.json(404);

    upload(&ada, "x.bin", b"\0\x01\x02").await.assert_problem(422, "x.bin cannot be read");
    upload(&ada, "a%0Ab", b"text").await.assert_problem(422, "one line");
    upload(&ada, "big.png", [PNG, &vec![0; 3 << 20]].concat()).await.assert_problem(413, "3 MiB");
    ada.post("/api/threads/t/messages", json!({"text": "", "files": vec![&files[0]; 6]}))
        .await
        .assert_problem(422, "5 files");

    let fill = "with large as materialized (select repeat('x', 1 << 20)::bytea as contents)
        insert into thread_files select gen_random_uuid(), person_id, key, 'x', null, contents, '', true, true
        from threads, large, generate_series(1, 256)";
    app.database.execute(fill).await;
    upload(&ada, "a.png", PNG).await.assert_problem(429, "256 MiB in 24 hours");
    upload(&ben, "a.png", PNG).await.json(201);
    app.database.execute("update thread_files set created_at = now() - interval '25 hours'").await;
    upload(&ada, "a.png", PNG).await.json(201);
    // Searching this much for secrets, as the database is dropped, would take minutes.
    app.database.execute("delete from thread_files where name = 'x'").await;
}

#[tokio::test]
async fn a_person_finds_words_in_all_their_threads_and_in_nobody_elses() {
    let app = TestApp::start().await;
    let ((_, ada), (_, ben)) = (app.admin().await, app.member("ben@example.org").await);
    for (thread, text) in [("a", "明日は歯医者の予約がある\0"), ("b", r#"Élodie: 50% of "C:\u0000""#)]
    {
        app.model.push(Step::text("Noted."));
        ada.post(&format!("/api/threads/{thread}/messages"), json!({ "text": text })).await.json(202);
        Events::of_thread(&ada, thread).await.until_ended().await;
    }
    let found = async |query: &str| ada.get(&format!("/api/messages?q={query}")).await.each("threadId");
    assert_eq!(found("歯医者").await, ["a"]);
    assert_eq!(found("50%25 élodie %22c:%5C").await, ["b"]);
    assert_eq!(found("e%CC%81lodie").await, ["b"]);
    assert_eq!(found("noted").await, ["b", "a"]);
    for not_said in ["initiator", "5_", "élodie 歯医者"] {
        assert!(found(not_said).await.is_empty(), "{not_said}");
    }
    assert_eq!(ada.get("/api/messages?q=noted&limit=1").await.json(200)["next"], "1");
    assert_eq!(ada.get("/api/messages?q=noted&cursor=1").await.each("author"), ["bot"]);
    assert!(ben.get("/api/messages?q=noted").await.each("threadId").is_empty());
    ada.get("/api/messages?q=%20").await.assert_problem(422, "1 to 8 words");
}

#[tokio::test]
async fn a_search_of_long_threads_keeps_their_order_and_follows_what_is_added_and_deleted() {
    let app = TestApp::start().await;
    let (_, ada) = app.admin().await;
    let say = async |thread: &str, text: &str| {
        app.model.push(Step::text("Noted."));
        let path = format!("/api/threads/{thread}/messages");
        let seq = ada.post(&path, json!({ "text": text })).await.json(202)["seq"].take();
        let running = "select id from threads where lease_until is not null";
        crate::teams::eventually(async || app.database.texts(running).await.is_empty()).await;
        seq
    };
    let found = async |query: &str| ada.get(&format!("/api/messages?q={query}")).await.each("excerpt");
    say("a", "Start").await;
    say("b", "Start").await;
    // The two threads take turns, a second apart, for more stretches than one batch sketches.
    let fill = "insert into entries select thread, 3 + n, at, null, replace(body, 'Start', 'Kiln ' || id || n || '.')
                from entries join threads on key = thread, generate_series(1, 3300) n where seq = 1;
                update threads set last_seq = 3303, keep_from = 3300;
                update entries set at = date_trunc('day', at) - make_interval(secs => 8000 - 2 * seq - (id = 'b')::int)
                from threads where key = thread";
    app.database.execute(fill).await;

    let sketch = async || {
        app.state.store.sketch_threads().await.unwrap();
        assert!(app.database.texts("select id from threads where not is_sketched").await.is_empty());
    };
    // The answers are the same before the sketches have caught up, and after.
    for _ in 0..2 {
        assert_eq!(found("kiln&limit=3").await, ["Kiln b3300.", "Kiln a3300.", "Kiln b3299."]);
        assert_eq!(found("kiln&limit=2&cursor=1000").await, ["Kiln b2800.", "Kiln a2800."]);
        assert_eq!(found("B17.").await, ["Kiln b17."]);
        assert!(found("glaze").await.is_empty());
        sketch().await;
    }
    say("a", "ΟΔΟΣ glazes, cre\u{300}me kiln").await;
    for _ in 0..2 {
        for query in ["glaze", "οδοσ", "οδος", "CRÈME"] {
            assert_eq!(found(query).await, ["ΟΔΟΣ glazes, crème kiln"], "{query}");
        }
        assert_eq!(found("kiln&limit=3&cursor=1").await, ["Kiln b3300.", "Kiln a3300.", "Kiln b3299."]);
        sketch().await;
    }
    ada.delete("/api/threads/a").await.json(204);
    assert_eq!(say("a", "Another glaze").await, 1);
    assert_eq!(found("glaze").await, ["Another glaze"]);
}
