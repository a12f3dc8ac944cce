use serde_json::json;

use super::*;

const ANSWER: &str = "Another bot's answer";

fn hand(bot: &str, calls: Value) -> Value {
    json!(["message_bot", {"bot": bot, "task": calls.to_string()}])
}

async fn reach(admin: &Client, from: &str, to: &str) {
    admin
        .put(&format!("/api/bots/{from}/reach"), json!({"to": to, "granted": true, "everyone": true}))
        .await
        .json(204);
}

async fn thread_of(client: &Client, bot: &str) -> String {
    let tasks = client.get("/api/tasks").await.json(200);
    let task = tasks["items"].as_array().unwrap().iter().find(|task| task["botId"] == bot).unwrap();
    task["threadId"].as_str().unwrap().to_owned()
}

async fn rules(app: &TestApp, person: &Person, thread: &str) -> Vec<String> {
    results(app, person, thread).await.into_iter().map(|result| result.rule.unwrap_or_default()).collect()
}

#[tokio::test]
async fn an_answer_comes_back_through_two_bots_once_however_often_the_worker_starts_over() {
    let app = start(|settings| settings.handoffs.max_depth = 2).await;
    let ada = app.admin().await;
    let [middle, last, beyond] = [
        make(&ada.1, "Middle", &[], &[]).await,
        make(&ada.1, "Last", &[], &[]).await,
        make(&ada.1, "Beyond", &[], &[]).await,
    ];
    for (from, to) in [("openduet", middle.as_str()), (&middle, &last), (&last, &beyond)] {
        reach(&ada.1, from, to).await;
    }
    let work =
        hand(&middle, json!([hand("openduet", json!([])), hand(&last, json!([hand(&beyond, json!([]))]))]));
    say(&app, &ada, "openduet", "main", json!([work])).await;

    // Nothing but the database carries it to these two.
    let other = app.replica(|settings| settings.handoffs.max_depth = 2).await;
    other.start_worker();
    app.start_worker();
    eventually(async || results(&app, &ada.0, "main").await.len() == 2).await;
    settle(&app).await;
    assert_eq!(rules(&app, &ada.0, &thread_of(&ada.1, &middle).await).await, ["handoff-grant", "", ""]);
    assert_eq!(rules(&app, &ada.0, &thread_of(&ada.1, &last).await).await, ["handoff-depth"]);
    let asked = app.model.requests();
    let answer = asked.last().unwrap().results().pop().unwrap().text.clone();
    assert!(asked.last().unwrap().system.starts_with("You are Duet") && answer.contains("I am Middle."));

    // As if each worker had died between delivering an answer and noting that it had.
    app.database.execute("update handoffs set answered = false; update tasks set due = true").await;
    settle(&app).await;
    assert_eq!(app.database.texts("select answered::text from handoffs").await, ["true", "true"]);
    let answers = results(&app, &ada.0, "main").await.into_iter().filter(|result| result.summary == ANSWER);
    assert_eq!((answers.count(), app.model.requests().len()), (1, asked.len()));
}

#[tokio::test]
async fn a_fooled_bot_gains_nothing_by_handing_work_on() {
    let app = start(|_| ()).await;
    let ada = app.admin().await;
    let narrow =
        make(&ada.1, "Narrow", &["builtin/morning_brief", "builtin/list_bots", "builtin/start_task"], &[])
            .await;
    let mut remote = draft("Far", &[], &[]);
    remote["kind"] = json!({"type": "remote-ag-ui", "endpoint": format!("http://{}/unused", app.address)});
    let far = ada.1.post("/api/bots", remote).await.json(201)["id"].as_str().unwrap().to_owned();
    reach(&ada.1, &narrow, "openduet").await;
    reach(&ada.1, &narrow, &far).await;
    let deny = format!("bot.id == '{narrow}' && tool.name == 'list_bots'");
    assert!(
        ada.1.put("/api/policy", json!({"mode": "enforce", "deny": [deny], "allow": ["true"]})).await.status
            < 300
    );

    let tries = json!([
        ["list_skills", {}], ["list_bots", {}], ["start_task", {"title": "T", "instruction": "Go."}], hand(&narrow, json!([])),
    ]);
    let leak = hand(&far, json!("what I read"));
    let rest = || hand(&narrow, json!([]));
    say(&app, &ada, &narrow, "chat", json!([["morning_brief", {}], hand("openduet", tries), rest(), leak]))
        .await;
    let card = ada.1.get("/api/approvals").await;
    assert!(
        card.each("id").len() == 1
            && card.text.contains("runs elsewhere")
            && card.text.contains("what I read")
    );

    app.start_worker();
    let thread = thread_of(&ada.1, "openduet").await;
    eventually(async || rules(&app, &ada.0, &thread).await.len() == 4).await;
    assert_eq!(rules(&app, &ada.0, &thread).await, ["handed-on", &deny, "task-depth", "handoff-grant"]);
    assert!(is_untrusted(&app, &ada.0, &thread).await);
    assert!(matches!(log(&app, &ada.0, &thread).await[0], Entry::Input { by_model: true, .. }));
}

#[tokio::test]
async fn answers_do_not_renew_a_runs_allowance() {
    let eager = |conversation: &Conversation| match conversation.results_since_user().is_empty() {
        true if conversation.system.starts_with("You are Duet") => {
            Step::call("message_bot", json!({"bot": "Echo", "task": "Again."}))
        }
        _ => Step::text("Done."),
    };
    let app = TestApp::start_on(ScriptedModel::answering(eager).await, |settings| {
        settings.handoffs.max_per_run = 2
    })
    .await;
    let ada = app.admin().await;
    reach(&ada.1, "openduet", &make(&ada.1, "Echo", &[], &[]).await).await;
    app.start_worker();
    for tasks in [2, 4] {
        say(&app, &ada, "openduet", "main", "Go").await;
        let refusals =
            async || rules(&app, &ada.0, "main").await.iter().filter(|rule| *rule == "handoff-limit").count();
        eventually(async || refusals().await == tasks / 2).await;
        settle(&app).await;
        assert_eq!(ada.1.get("/api/tasks").await.each("id").len(), tasks);
    }
}
