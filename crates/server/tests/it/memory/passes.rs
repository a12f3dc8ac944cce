use chrono::TimeDelta;
use openduet_core::MemoryPass::{Consolidate, Profile};
use openduet_testkit::model::{Hold, Step};
use serde_json::json;

use super::{add, answer, call, overview_when, prompt_in, run_pass, undoing_last};
use crate::app::TestApp;

/// The tables that hold these words anywhere.
async fn holding(app: &TestApp, words: &str) -> Vec<String> {
    let sql = format!(
        "select tablename::text from pg_tables where schemaname = 'public'
         and query_to_xml(format('select t::text from %I t', tablename), false, false, '')::text ilike '%{words}%' order by 1"
    );
    app.database.texts(&sql).await
}

#[tokio::test]
async fn a_merge_has_a_diff_and_a_revert_and_forgetting_leaves_no_trace() {
    let app = TestApp::start().await;
    let (person, ada) = app.admin().await;
    let first = add(&ada, "I live in Zanzibar.").await;
    ada.patch(&first, json!({"content": "I live in Zermatt."})).await.json(200);
    let edit = &ada.get("/api/memory/changes").await.each("diffs")[0][0]["spans"];
    let expected = json!([
        {"kind": "same", "text": "I live in "}, {"kind": "removed", "text": "Zanzibar."}, {"kind": "added", "text": "Zermatt."},
    ]);
    assert_eq!(*edit, expected);
    add(&ada, "I have moved to Zagreb.").await;
    add(&ada, "I keep bees.").await;

    let merges = json!({"merges": [
        {"numbers": [0, 9], "text": "No such notes."},
        {"numbers": [3, 3], "text": "Only one note."},
        {"numbers": [1, 2], "text": "I moved from Zermatt to Zagreb."},
        {"numbers": [2, 3], "text": "A note used twice."},
    ]});
    run_pass(&app, &person, Consolidate, &[merges]).await;
    let list = async || ada.get("/api/memories").await;
    assert_eq!(list().await.each("content"), ["I moved from Zermatt to Zagreb.", "I keep bees."]);
    assert_eq!(list().await.each("sources")[0].as_array().unwrap().len(), 2);
    ada.post(&undoing_last(&ada).await, json!({})).await.json(204);
    assert_eq!(
        list().await.each("content"),
        ["I keep bees.", "I have moved to Zagreb.", "I live in Zermatt."]
    );
    ada.post(&undoing_last(&ada).await, json!({})).await.json(204);

    run_pass(&app, &person, Profile, &[json!({"profile": "Lives in Zagreb, and keeps bees."})]).await;
    assert!(prompt_in(&app, &ada, "main").await.contains("Zagreb"));
    assert_eq!(
        holding(&app, "zagreb").await,
        ["memories", "memory_changes", "memory_owners", "memory_profiles"]
    );

    // It is forgotten while a pass that has read it waits for its model.
    let (hold, asked) = (Hold::default(), app.model.requests().len());
    app.model.push(Step::text(json!({"profile": "Loves Zagreb."}).to_string()).held(&hold));
    ada.post("/api/memory/passes/profile/run", json!({})).await.json(204);
    tokio::join!(run_pass(&app, &person, Profile, &[]), async {
        app.model.wait_for_requests(asked + 1).await;
        ada.delete(&format!("/api/memories/{}", list().await.each("id")[0].as_str().unwrap()))
            .await
            .json(204);
        hold.release();
    });
    for words in ["zagreb", "zermatt", "zanzibar"] {
        assert_eq!(holding(&app, words).await, [""; 0], "{words}");
    }
    assert!(!prompt_in(&app, &ada, "main").await.contains("Zagreb"));
    run_pass(&app, &person, Profile, &[json!({"profile": "Keeps bees."})]).await;
    assert_eq!(ada.get("/api/memory").await.json(200)["summary"], "Keeps bees.");
}

#[tokio::test]
async fn the_worker_runs_a_pass_at_its_time_with_the_prompt_that_the_person_allowed() {
    let app = TestApp::start().await;
    let ((_, ada), (_, ben)) = (app.admin().await, app.member("ben@example.org").await);
    let often = json!({"enabled": true, "cron": "* * * * *", "prompt": "Go."});
    ada.put("/api/memory/passes/profile", often).await.assert_problem(422, "too often");
    let off = json!({"enabled": false, "cron": "0 3 * * *", "prompt": "Unused."});
    ada.put("/api/memory/passes/consolidate", off).await.json(200);
    let proposal =
        json!({"name": "profile", "prompt": "Write a haiku.", "cron": "0 0 29 2 *", "why": "Shorter."});
    answer(&ada, &call(&ada, "chat", "propose_memory_pass", proposal).await, "allow_once").await;
    assert_eq!(ben.get("/api/memory").await.json(200)["passes"][1]["own"], false);

    add(&ada, "I keep bees.").await;
    app.start_worker();
    overview_when(&ada, |it| it["passes"][1]["nextAt"].is_string()).await;
    assert!(app.model.requests().is_empty());
    let next_leap_day = async |answer| {
        app.model.push(Step::text(answer));
        app.advance(TimeDelta::days(4 * 366));
        app.database.execute("notify schedules").await;
    };
    next_leap_day("Not JSON.").await;
    overview_when(&ada, |it| it["passes"][1]["error"].is_string() && it["passes"][1]["nextAt"].is_string())
        .await;
    next_leap_day(r#"{"profile": "Bees hum."}"#).await;
    let done = overview_when(&ada, |it| it["passes"][1]["error"].is_null()).await;
    assert_eq!(done["summary"], "Bees hum.");
    let requests = app.model.requests();
    assert_eq!(requests.len(), 2);
    assert!(requests[1].system.starts_with("Write a haiku.") && requests[1].tools.is_empty());

    ada.post(&undoing_last(&ada).await, json!({})).await.json(204);
    assert_eq!(ada.get("/api/memory").await.json(200)["summary"], "");
    app.shutdown.cancel();
}
