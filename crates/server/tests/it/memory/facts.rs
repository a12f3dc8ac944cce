use serde_json::{Value, json};

use super::{add, call, prompt_in, search, undoing_last};
use crate::app::TestApp;

#[tokio::test]
async fn one_persons_memory_is_in_nobody_elses_prompt_list_or_search() {
    let app = TestApp::start().await;
    let ((_, ada), (_, ben)) = (app.member("ada@example.org").await, app.admin().await);
    let fact = json!({"content": "Call me Countess.", "provenance": "She said so", "standing": true});
    call(&ada, "hers", "remember_personal_fact", fact).await.json(200);
    add(&ben, "Ben plays chess.").await;
    let memory = ada.get("/api/memories").await.json(200)["items"][0].clone();
    let source = &memory["sources"][0];
    assert_eq!([&source["botId"], &source["threadId"], &source["note"]], ["openduet", "hers", "She said so"]);
    assert!(prompt_in(&app, &ada, "main").await.contains("Countess"));

    assert!(!prompt_in(&app, &ben, "main").await.contains("Countess"));
    for path in
        ["/api/memories", "/api/memories?search=countess", "/api/memories/export", "/api/memory/changes"]
    {
        assert!(ada.get(path).await.text.contains("Countess"), "{path}");
        assert!(!ben.get(path).await.text.contains("Countess"), "{path}");
    }
    assert!(!ben.get("/api/admin/audit-events").await.text.contains("Countess"));
    for arguments in [json!({}), json!({"search": "Countess"})] {
        assert!(
            call(&ada, "hers", "recall_personal_memory", arguments.clone()).await.text.contains("Countess")
        );
        assert!(!call(&ben, "his", "recall_personal_memory", arguments).await.text.contains("Countess"));
    }
    let path = format!("/api/memories/{}", memory["id"].as_str().unwrap());
    for (method, path) in [("PATCH", &path), ("DELETE", &path), ("POST", &undoing_last(&ada).await)] {
        assert_eq!(ben.send(method, path, "{}").await.status, 404, "{method} {path}");
    }
    let forget = call(&ben, "his", "forget_personal_memory", json!({"id": memory["id"]})).await;
    assert!(forget.text.contains("no such memory"));
}

#[tokio::test]
async fn without_an_embedder_recall_goes_by_words_in_any_script_and_bad_input_is_refused() {
    let app = TestApp::start().await;
    let (_, ada) = app.admin().await;
    let long = "あ".repeat(6000);
    let cases = [
        ("明日は歯医者の予約がある", "歯医者"),
        ("我家的猫不吃鱼", "猫"),
        ("พรุ่งนี้มีนัดหมอฟัน", "หมอฟัน"),
        ("내일 치과에 간다", "치과"),
        ("Zoë runs the Café in Łódź", "who is running a cafe?"),
        ("Иван живёт в Москве", "ИВАН"),
        ("O'Brien's 100% <b>deal</b>", "') | !o'brien:* \\"),
        (&long, "ああ"),
    ];
    for (content, _) in cases {
        add(&ada, content).await;
    }
    for (content, words) in cases {
        assert_eq!(search(&ada, words).await, [content], "{words}");
    }
    assert_eq!(search(&ada, "the ?!").await, [] as [Value; 0]);

    let two_lines = add(&ada, "One\ntwo").await;
    assert_eq!(add(&ada, " One\r\ntwo\r\n").await, two_lines);
    ada.patch(&two_lines, json!({"enabled": false})).await.json(200);
    assert_eq!(search(&ada, "two").await, [] as [Value; 0]);
    assert_eq!(ada.get("/api/memories?show=off").await.each("content"), ["One\ntwo"]);
    assert_eq!(ada.get("/api/memories/export").await.text.lines().count(), 1 + cases.len() + 1);

    for (memory, cause) in [
        (json!({"content": " "}), "1 to 6000"),
        (json!({"content": format!("{long}あ")}), "1 to 6000"),
        (json!({"content": "a\0"}), "NUL"),
        (json!({"content": "x".repeat(501), "standing": true}), "1 to 500"),
        (json!({"content": "My card is 4111 1111 1111 1111"}), "card number"),
    ] {
        ada.post("/api/memories", memory).await.assert_problem(422, cause);
    }
    ada.get(&format!("/api/memories?search={}", "x".repeat(1001))).await.assert_problem(422, "1000");
    let standing =
        async |n| ada.post("/api/memories", json!({"content": format!("Rule {n}"), "standing": true})).await;
    for n in 0..20 {
        standing(n).await.json(201);
    }
    standing(20).await.assert_problem(409, "20 standing");
}

#[tokio::test]
async fn a_thread_keeps_its_profile_until_it_has_been_idle_or_something_is_taken_back() {
    let app = TestApp::start().await;
    let (_, ada) = app.admin().await;
    let pin = async |content| ada.patch(&add(&ada, content).await, json!({"standing": true})).await.json(200);
    pin("Answer in Welsh.").await;
    let first = prompt_in(&app, &ada, "main").await;
    assert!(first.contains("- Answer in Welsh."));

    pin("Use metric units.").await;
    assert_eq!(prompt_in(&app, &ada, "main").await, first);
    assert!(prompt_in(&app, &ada, "new").await.contains("metric"));
    app.database.execute("update threads set updated_at = updated_at - interval '61 minutes'").await;
    assert!(prompt_in(&app, &ada, "main").await.contains("metric"));

    let undo = undoing_last(&ada).await;
    ada.post(&undo, json!({})).await.json(204);
    let last = prompt_in(&app, &ada, "main").await;
    assert!(last.contains("Welsh") && !last.contains("metric"));
    ada.post(&undo, json!({})).await.assert_problem(409, "changed in the meantime");
}
