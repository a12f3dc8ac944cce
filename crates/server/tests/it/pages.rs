use futures::future::join_all;
use openduet_testkit::model::Step;
use serde_json::{Value, json};

use crate::app::TestApp;
use crate::client::{Client, Reply};

fn plan(text: &str) -> Value {
    let items: Vec<Value> = (0..6).map(|at| json!({"id": at.to_string(), "text": "Pack"})).collect();
    let blocks = json!([{"type": "text", "text": text}, {"type": "checklist", "items": items}]);
    json!({"kind": "doc", "title": "Zoë's 計画", "blocks": blocks})
}

async fn call(client: &Client, thread: &str, tool: &str, arguments: Value) -> Reply {
    client
        .post(
            &format!("/api/bots/openduet/tools/{tool}"),
            json!({"arguments": arguments, "threadId": thread}),
        )
        .await
}

fn text(reply: Reply) -> String {
    reply.json(200)["text"].as_str().unwrap().to_owned()
}

/// The new page's id, and its path in the API.
async fn make(client: &Client, thread: &str, page: Value) -> (String, String) {
    let text = text(call(client, thread, "make_page", page).await);
    let id = text.lines().next().unwrap().strip_prefix("id: ").expect(&text);
    (id.to_owned(), format!("/api/pages/{id}"))
}

/// A revision of the page as the bot now reads it.
async fn revised(client: &Client, id: &str, mut page: Value) -> Value {
    let read = text(call(client, "work", "read_page", json!({"id": id})).await);
    page["id"] = json!(id);
    page["expectedUpdatedAt"] = json!(read.lines().nth(1).unwrap().strip_prefix("updatedAt: ").unwrap());
    page
}

#[tokio::test]
async fn a_page_is_made_ticked_revised_restored_exported_and_deleted() {
    let app = TestApp::start().await;
    let (_, max) = app.member("max@example.org").await;
    let (id, path) = make(&max, "work", plan("First")).await;
    let unseen = revised(&max, &id, plan("Second")).await;

    let ticks = format!("{path}/ticks");
    let ticking = (0..6).map(|at| max.post(&ticks, json!({"item": at.to_string(), "checked": true})));
    join_all(ticking).await.iter().for_each(|reply| drop(reply.json(200)));
    max.post(&ticks, json!({"item": "6", "checked": true}))
        .await
        .assert_problem(404, "no such checklist item");
    let read =
        text(call(&max, "work", "read_page", json!({"id": format!("http://app.example/make/{id}/")})).await);
    assert_eq!(read.matches(r#""checked":true"#).count(), 6, "{read}");

    assert!(
        text(call(&max, "work", "make_page", unseen.clone()).await).contains("has changed since it was read")
    );
    let mut blind = unseen;
    blind["expectedUpdatedAt"].take();
    assert!(text(call(&max, "work", "make_page", blind).await).contains("`expectedUpdatedAt` must be"));
    assert_eq!(make(&max, "work", revised(&max, &id, plan("Second")).await).await.0, id);
    assert_eq!(max.get(&path).await.json(200)["blocks"][0]["text"], "Second");

    let markdown = max.get(&format!("{path}/export?format=md&revision=1")).await;
    assert!(markdown.text.starts_with("# Zoë's 計画\n\nFirst\n\n- [x] Pack\n"), "{}", markdown.text);
    let name = "attachment; filename*=UTF-8''%5A%6F%C3%AB%20%73%20%E8%A8%88%E7%94%BB%2E%6D%64";
    assert_eq!(markdown.header("content-disposition"), name);
    max.get(&format!("{path}/export?format=exe")).await.assert_problem(400, "`docx`");

    let restored = max.post(&format!("{path}/revisions/1/restore"), json!({})).await.json(200);
    assert_eq!(json!([restored["revision"], restored["blocks"][0]["text"]]), json!([3, "First"]));
    assert_eq!(
        max.get(&format!("{path}/revisions")).await.each("botId"),
        [json!(null), json!("openduet"), json!("openduet")]
    );
    max.get(&format!("{path}/revisions/4")).await.assert_problem(404, "no such revision");

    let (deck, at) = make(
        &max,
        "work",
        json!({"kind": "slides", "title": "\u{50000}", "slides": [{"title": "\u{50000}"}]}),
    )
    .await;
    max.get(&format!("{at}/export?format=pdf")).await.assert_problem(422, "U+50000");
    assert_eq!(max.get("/api/pages?kind=slides").await.each("id"), [json!(deck)]);
    let first = max.get("/api/pages?limit=1").await.json(200);
    let second = max.get(&format!("/api/pages?cursor={}", first["next"].as_str().unwrap())).await.each("id");
    assert!(second.len() == 1 && second[0] != first["items"][0]["id"]);

    max.delete(&path).await.json(204);
    max.get(&path).await.assert_problem(404, "no such page");
}

#[tokio::test]
async fn an_invalid_page_goes_back_to_the_model_with_its_field_named() {
    let app = TestApp::start().await;
    let (_, max) = app.member("max@example.org").await;
    let bars = |label: &str, value: Value| {
        let blocks = json!([{"type": "bars", "items": [{"label": label, "value": value}]}]);
        Step::call(
            "make_page",
            json!({"kind": "slides", "title": "Sales", "slides": [{"title": "May", "blocks": blocks}]}),
        )
    };
    for step in [
        bars("Tea", json!("many")),
        bars("T\0ea", json!(4)),
        bars("Tea", json!(4)),
        Step::text("Here it is."),
    ] {
        app.model.push(step);
    }
    let run = json!({"threadId": "t", "runId": "r", "messages": [{"id": "m", "role": "user", "content": "Chart it"}]});
    assert!(max.post("/api/bots/openduet/ag-ui", run).await.text.contains("RUN_FINISHED"));
    let asked = app.model.requests().pop().unwrap();
    let results: Vec<&str> = asked.results().iter().map(|result| result.text.as_str()).collect();
    assert!(results[0].contains("slides[0].blocks[0]: items[0].value: invalid type"), "{results:?}");
    assert!(
        results[1].contains("`slides[0].blocks[0].items[0].label` holds the control character"),
        "{results:?}"
    );
    assert!(results[2].starts_with("id: "), "{results:?}");
    assert_eq!(max.get("/api/pages").await.each("title"), ["Sales"]);
}

#[tokio::test]
async fn a_shared_page_is_read_only_is_outside_text_and_changes_only_on_a_card() {
    let app = TestApp::start().await;
    let ((_, max), (_, kim)) = (app.member("max@example.org").await, app.member("kim@example.org").await);
    let (_, admin) = app.admin().await;
    let (id, path) = make(&max, "work", plan("A draft")).await;
    let (sharing, export) = (format!("{path}/sharing"), format!("{path}/export?format=html"));
    for other in [&kim, &admin] {
        other.get(&export).await.assert_problem(404, "no such page");
        assert!(other.get("/api/pages").await.each("id").is_empty());
        assert!(text(call(other, "look", "read_page", json!({"id": id})).await).contains("no such page"));
    }

    let with = |emails: &[&str]| json!({"everyone": false, "emails": emails});
    max.put(&sharing, with(&["lee@example.org"])).await.assert_problem(422, "Nobody here signs in as lee@");
    assert_eq!(
        max.put(&sharing, with(&[" Kim@Example.org", "kim@example.org"])).await.json(200),
        with(&["kim@example.org"])
    );
    assert_eq!(kim.get("/api/pages").await.each("isOwn"), [false]);
    assert!(kim.get(&export).await.text.contains("A draft"));
    assert!(kim.get("/api/inbox").await.text.contains("shared a page with you"));
    admin.get(&path).await.assert_problem(404, "no such page");
    for refused in [
        kim.delete(&path).await,
        kim.put(&sharing, with(&[])).await,
        kim.get(&format!("{path}/revisions/1")).await,
        kim.get(&format!("{export}&revision=1")).await,
        kim.post(&format!("{path}/ticks"), json!({"item": "0", "checked": true})).await,
    ] {
        refused.assert_problem(403, "someone else's");
    }
    assert!(
        text(call(&kim, "work", "make_page", revised(&kim, &id, plan("Mine")).await).await)
            .contains("someone else's")
    );

    // A lasting change asks once a thread has read someone else's text, even by way of a page of one's own.
    let routine = || json!({"instruction": "Check the plan", "cron": "0 9 * * *"});
    let (copy, _) = make(&kim, "work", plan("Copied")).await;
    let (clean, _) = make(&kim, "clean", plan("Unrelated")).await;
    for (page, status) in [(&id, 202), (&copy, 202), (&clean, 200)] {
        call(&kim, page, "read_page", json!({"id": page})).await.json(200);
        call(&kim, page, "create_routine", routine()).await.json(status);
    }

    let change = revised(&max, &id, plan("Pay with 4111 1111 1111 1111")).await;
    let card = call(&max, "work", "make_page", change).await.json(202)["approval"].take();
    assert_eq!(card["action"]["details"][0], json!({"label": "Shared with", "value": "kim@example.org"}));
    assert!(card["action"]["details"][1]["value"].as_str().unwrap().contains("Pay with"));
    assert_eq!(card["findings"].as_array().unwrap().len(), 1, "{card}");
    assert_eq!(kim.get(&path).await.json(200)["blocks"][0]["text"], "A draft");

    max.put(&sharing, json!({"everyone": true, "emails": []})).await.json(200);
    admin.get(&path).await.json(200);
    max.put(&sharing, with(&[])).await.json(200);
    kim.get(&path).await.assert_problem(404, "no such page");
}
