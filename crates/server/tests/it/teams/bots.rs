use serde_json::json;

use super::*;

const LIST: &str = "builtin/list_skills";

#[tokio::test]
async fn a_members_bot_holds_only_what_an_admin_opened_and_acts_as_whoever_talks_to_it() {
    let app = start(|_| ()).await;
    let (admin, ada, ben) =
        (app.admin().await.1, app.member("ada@example.org").await, app.member("ben@example.org").await);
    let scout = make(&ada.1, "Scout", &[LIST, "builtin/start_task"], &[]).await;
    let page = format!("/api/bots/{scout}");
    assert_eq!(call(&ada.1, &scout, "list_skills", json!({})).await.json(403)["rule"], "not-granted");
    for tool in [LIST, "builtin/list_bots"] {
        admin
            .put("/api/admin/bots/@members/grants", json!({"toolRef": tool, "granted": true}))
            .await
            .json(200);
    }
    assert_eq!(ada.1.get(&page).await.json(200)["holds"], json!([LIST]));

    ben.1.get(&page).await.assert_problem(404, "no bot");
    call(&ben.1, &scout, "list_skills", json!({})).await.assert_problem(404, "no bot");
    let groups = format!("/api/admin/people/{}/groups", ben.0.id);
    admin.put(&groups, json!({"groups": ["cy@example.org"]})).await.json(200);
    for (with, status) in [("Ben@example.org", 200), ("cy@example.org", 404), ("Finance", 404)] {
        ada.1.put(&page, draft("Scout", &[LIST], &[with])).await.json(200);
        assert_eq!(ben.1.get(&page).await.status, status, "{with}");
    }
    assert_eq!(ben.1.get("/api/bots").await.each("id"), ["openduet"]);
    assert_eq!(
        admin.put(&groups, json!({"groups": [" FINANCE "]})).await.json(200)["groups"],
        json!(["finance"])
    );
    assert_eq!(ben.1.get(&page).await.json(200)["definition"], Value::Null);
    ben.1.put(&page, draft("Mine", &[], &[])).await.assert_problem(403, "maker");

    for (who, slug) in [(&ada, "adas-secret"), (&ben, "bens-own")] {
        who.1
            .post("/api/skills", json!({"slug": slug, "title": "T", "summary": "S", "instructions": "I"}))
            .await
            .json(200);
        say(&app, who, &scout, "chat", json!([["list_skills", {}]])).await;
    }
    let asked = app.model.requests().pop().unwrap();
    let seen = asked.body.to_string();
    assert!(asked.system.starts_with("I am Scout.") && asked.system.contains("ben@example.org"));
    assert!(seen.contains("bens-own") && !seen.contains("adas-secret") && !seen.contains("ada@"));
    assert!(is_untrusted(&app, &ben.0, "chat").await && !is_untrusted(&app, &ada.0, "chat").await);

    // This replica last saw the bot as shared.
    let other = app.replica(|_| ()).await;
    ada.1.at(other.address).put(&page, draft("Scout", &[LIST], &[])).await.json(200);
    assert_eq!(call(&ben.1, &scout, "list_skills", json!({})).await.json(403)["rule"], "bot-gone");
    let asked = app.model.requests().len();
    say(&app, &ben, &scout, "chat", "Still there?").await;
    assert_eq!(app.model.requests().len(), asked);

    ada.1.delete(&page).await.json(204);
    assert!(ada.1.get("/api/threads/chat/messages").await.text.contains("I am Scout."));
    ada.1.post("/api/threads/chat/messages", json!({"text": "Hello"})).await.assert_problem(404, "no bot");

    let mut remote = draft("Far", &[], &["all"]);
    remote["kind"] = json!({"type": "remote-ag-ui", "endpoint": "https://agent.example/run"});
    ada.1.post("/api/bots", remote.clone()).await.assert_problem(403, "only an admin can share");
    let mut own = remote.clone();
    own["sharedWith"] = json!([]);
    let far = format!("/api/bots/{}", ada.1.post("/api/bots", own).await.json(201)["id"].as_str().unwrap());
    admin.put(&far, remote.clone()).await.json(200);
    assert!(ada.1.get("/api/inbox").await.text.contains("An admin changed your bot Far"));
    ada.1.put(&far, remote.clone()).await.json(200);
    remote["tools"] = json!([LIST]);
    ada.1.put(&far, remote.clone()).await.assert_problem(403, "add tools");
    remote["kind"]["endpoint"] = json!("file:///etc/passwd");
    admin.post("/api/bots", remote).await.assert_problem(422, "http or https");
    admin.delete("/api/bots/openduet").await.assert_problem(403, "tenant package");
}

#[tokio::test]
async fn a_bot_is_made_and_paused_in_chat_and_its_work_waits() {
    let app = start(|_| ()).await;
    let (admin, ada) = (app.admin().await.1, app.member("ada@example.org").await);
    let new = json!({"name": "旅行", "roleDescription": "Plans trips.", "systemPrompt": "I plan."});
    let card = call(&ada.1, "openduet", "save_bot", new).await;
    assert!(card.text.contains("I plan.") && card.json(202)["approval"]["alwaysCovers"].is_null());
    assert_eq!(ada.1.get("/api/bots").await.each("id").len(), 1);
    allow(&ada.1, card).await;
    let id = ada.1.get("/api/bots").await.each("id")[1].as_str().unwrap().to_owned();
    let first = ada.1.get("/api/bots?limit=1").await;
    let second =
        ada.1.get(&format!("/api/bots?limit=1&cursor={}", first.json(200)["next"].as_str().unwrap())).await;
    assert_eq!([first.each("id"), second.each("id")].concat(), ["openduet", id.as_str()]);
    assert!(second.json(200)["next"].is_null());

    let reach = json!({"to": id, "granted": true});
    ada.1.put("/api/bots/openduet/reach", reach).await.json(204);
    call(&ada.1, "openduet", "message_bot", json!({"bot": "旅行", "task": "Plan."})).await.json(200);
    allow(&ada.1, call(&ada.1, "openduet", "save_bot", json!({"id": id, "paused": true})).await).await;
    let routine = json!({"botId": id, "instruction": "Look.", "cron": "0 9 1 1 *"});
    let routine = format!(
        "/api/routines/{}",
        ada.1.post("/api/routines", routine).await.json(201)["id"].as_str().unwrap()
    );
    assert!(ada.1.post(&format!("{routine}/runs"), json!({})).await.status < 300);
    app.start_worker();
    eventually(async || ada.1.get(&format!("{routine}/runs")).await.each("status") == ["missed"]).await;
    settle(&app).await;
    assert!(app.model.requests().is_empty());

    let pause = format!("/api/bots/{id}/pause");
    admin.put(&pause, json!({"paused": true})).await.json(204);
    ada.1.put(&pause, json!({"paused": false})).await.assert_problem(403, "an admin has paused");
    admin.put(&pause, json!({"paused": false})).await.json(204);
    eventually(async || ada.1.get("/api/tasks").await.each("report") == ["I plan."]).await;

    ada.1.put(&format!("/api/bots/{id}"), draft("Trips", &[], &["all"])).await.json(200);
    let card = call(&ada.1, "openduet", "delete_bot", json!({ "id": id })).await;
    assert!(card.text.contains("erase everyone's files on its computers"), "{card:?}");
    allow(&ada.1, card).await;
    assert!(ada.1.get(&routine).await.text.contains("Its bot was deleted."));
}

#[tokio::test]
async fn a_bot_with_no_grants_reads_on_in_a_long_attachment() {
    let app = start(|_| ()).await;
    let ada = app.member("ada@example.org").await;
    let bot = make(&ada.1, "Reader", &[], &[]).await;
    say(&app, &ada, &bot, "t", "Hello").await;
    assert!(app.model.requests()[0].tools.is_empty());

    let upload = ada.1.request(http::Method::POST, "/api/threads/t/files?name=long.txt");
    let long = format!("{0}middle{0}", "x".repeat(30_000));
    let id = Reply::to(upload.body(long)).await.json(201)["id"].clone();
    let read = json!([["read_thread_file", {"id": id, "offset": 30_000}]]).to_string();
    ada.1.post("/api/threads/t/messages", json!({"botId": bot, "text": read, "files": [id]})).await.json(202);
    eventually(async || app.model.requests().len() == 3).await;
    assert_eq!(app.model.requests()[1].tools, ["read_thread_file", "search_thread"]);
    assert!(results(&app, &ada.0, "t").await[0].text.starts_with("middle"));
}

#[tokio::test]
async fn a_task_has_one_step_budget_through_pauses_and_its_retry() {
    let app = TestApp::start().await;
    let ada = app.member("ada@example.org").await;
    let mut bot = draft("Busy", &[], &[]);
    bot["maxSteps"] = 4.into();
    let bot = ada.1.post("/api/bots", bot).await.json(201)["id"].as_str().unwrap().to_owned();
    let step = |n: u8| Step::call("search_thread", json!({"query": format!("word{n}")}));
    app.model.push(step(0));
    app.model.push(Step::error(400, "Out of credit"));
    (1..8).for_each(|n| app.model.push(step(n)));
    // The bot is paused as its second step is stored, which is after the one retry.
    let pause = format!(
        "create function pause() returns trigger language plpgsql as
         $$ begin update bots set paused = true where id = '{bot}'; return new; end $$;
         create trigger pause after insert on entries for each row
         when (new.body like '%word1%' and new.body like '%\"cutOff\"%') execute function pause()"
    );
    app.database.execute(&pause).await;
    ada.1.put("/api/bots/openduet/reach", json!({"to": bot, "granted": true})).await.json(204);
    call(&ada.1, "openduet", "message_bot", json!({"bot": bot, "task": "Look."})).await.json(200);
    app.start_worker();
    let paused =
        "select 'yes' from entries where body like '%This bot is paused.%' and body like '%\"outcome\"%'";
    eventually(async || !app.database.texts(paused).await.is_empty()).await;

    ada.1.put(&format!("/api/bots/{bot}/pause"), json!({"paused": false})).await.json(204);
    eventually(async || ada.1.get("/api/tasks").await.text.contains("stopped after 4 steps")).await;
    let thread = ada.1.get("/api/tasks").await.each("threadId").remove(0);
    assert_eq!(results(&app, &ada.0, thread.as_str().unwrap()).await.len(), 4);
}
