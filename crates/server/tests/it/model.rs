use openduet_testkit::model::Step;
use serde_json::{Value, json};

use crate::app::TestApp;

const KEY: &str = "sk-a-secret-key";

fn choice(app: &TestApp) -> Value {
    json!({"provider": "openai", "model": "small", "baseUrl": app.model.url(), "apiKey": KEY})
}

#[tokio::test]
async fn an_admin_tries_a_model_then_saves_it_and_the_key_stays_in() {
    let app = TestApp::start_with(|settings| settings.models = Default::default()).await;
    let ((_, admin), (_, max)) = (app.admin().await, app.member("max@example.org").await);
    app.model.push(Step::error(401, "Incorrect API key provided"));
    admin.post("/api/admin/model/test", choice(&app)).await.assert_problem(422, "key");
    app.model.push(Step::text("ready"));
    admin.post("/api/admin/model/test", choice(&app)).await.json(204);
    assert_eq!(app.model.requests()[1].headers["authorization"], format!("Bearer {KEY}"));
    assert_eq!(max.get("/api/model").await.json(200), json!({"configured": false}));

    let saved = admin.put("/api/admin/model", choice(&app)).await;
    assert_eq!(saved.json(200)["source"], "saved");
    assert_eq!(max.get("/api/model").await.json(200), json!({"configured": true}));
    for reply in [saved, admin.get("/api/admin/model").await, admin.get("/api/admin/audit-events").await] {
        assert!(reply.text.contains("small") && !reply.text.contains(KEY), "{}", reply.text);
    }

    // Members hear of each new address, even one that is changed back, and not of another model there.
    let (mut renamed, mut moved) = (choice(&app), choice(&app));
    (renamed["model"], moved["baseUrl"]) = ("large".into(), "https://models.example/private/v1".into());
    for choice in [renamed, moved, choice(&app)] {
        admin.put("/api/admin/model", choice).await.json(200);
    }
    let notices = max.get("/api/inbox").await.json(200)["notices"].take();
    let titles: Vec<_> = notices.as_array().unwrap().iter().map(|it| it["title"].as_str().unwrap()).collect();
    assert_eq!((titles.len(), titles[1]), (3, "Your bots' model is now at https://models.example"));
    assert_eq!(admin.get("/api/inbox").await.json(200)["notices"], json!([]));
}

#[tokio::test]
async fn the_environments_model_cannot_be_replaced_in_the_app() {
    let app = TestApp::start().await;
    let (_, admin) = app.admin().await;
    admin.put("/api/admin/model", choice(&app)).await.assert_problem(409, "environment");
}

#[tokio::test]
async fn what_is_read_can_be_saved_with_one_field_changed_and_the_key_survives() {
    let app = TestApp::start_with(|settings| settings.models = Default::default()).await;
    let (_, admin) = app.admin().await;
    admin.put("/api/admin/model", choice(&app)).await.json(200);
    let mut read = admin.get("/api/admin/model").await.json(200);
    read["model"] = "large".into();
    let saved = admin.put("/api/admin/model", read).await.json(200);
    assert_eq!(saved["model"], "large");

    app.model.push(Step::text("ready"));
    admin.post("/api/admin/model/test", saved).await.json(204);
    assert_eq!(app.model.requests()[0].headers["authorization"], format!("Bearer {KEY}"));
}
