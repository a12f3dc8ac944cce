use chrono::Utc;
use openduet_agent::{Endpoint, ModelChoice, ModelSource, ModelsError};
use openduet_core::Outcome;
use openduet_testkit::model::{ScriptedModel, Step};
use serde_json::{Value, json};

use crate::rig::{Rig, lines};

fn choice(fields: Value) -> ModelChoice {
    serde_json::from_value(fields).unwrap()
}

#[tokio::test]
async fn a_saved_model_answers_the_next_turn_and_its_key_stays_sealed() {
    let rig = Rig::start_with([Step::text("Hi.")], |setup| setup.settings.openai.base_url = None).await;
    assert_eq!(rig.models.status().await.unwrap().source, ModelSource::None);
    let saved = json!({"provider": "anthropic", "baseUrl": rig.model.url(), "apiKey": " sk-secret\n"});
    rig.setup.replica().await.models.save(choice(saved), &rig.ada, Utc::now()).await.unwrap();

    assert_eq!(rig.say("Hello").await, Outcome::Success);
    assert_eq!(rig.model.requests()[0].headers["x-api-key"], "sk-secret");
    let stored = "select value::text from settings union all select payload from audit_events
                  union all select encode(sealed, 'escape') from secrets";
    assert!(rig.database.texts(stored).await.iter().all(|text| !text.contains("sk-secret")));
}

#[tokio::test]
async fn a_saved_key_survives_other_changes_but_never_goes_to_a_new_address() {
    let rig = Rig::start_with([Step::text("Ready.")], |setup| setup.settings.openai.base_url = None).await;
    let first = json!({"provider": "openai", "baseUrl": rig.model.url(), "apiKey": "sk-secret"});
    rig.models.save(choice(first), &rig.ada, Utc::now()).await.unwrap();
    let renamed = choice(json!({"provider": "openai", "baseUrl": rig.model.url(), "model": "another"}));
    rig.models.save(renamed.clone(), &rig.ada, Utc::now()).await.unwrap();
    rig.models.test(renamed).await.unwrap();
    assert_eq!(rig.model.requests()[0].headers["authorization"], "Bearer sk-secret");

    let elsewhere = ScriptedModel::start([Step::text("Ready.")]).await;
    rig.models.test(choice(json!({"provider": "openai", "baseUrl": elsewhere.url()}))).await.unwrap();
    assert!(!elsewhere.requests()[0].headers.contains_key("authorization"));
}

#[tokio::test]
async fn the_app_cannot_override_a_model_that_the_environment_sets() {
    let rig = Rig::start([]).await;
    let saved =
        rig.models.save(choice(json!({"provider": "openai", "apiKey": "sk"})), &rig.ada, Utc::now()).await;
    assert!(matches!(saved, Err(ModelsError::SetByEnvironment)));
}

#[tokio::test]
async fn a_fallback_and_a_triage_model_are_saved_and_tested_with_the_first() {
    let rig =
        Rig::start_with(vec![Step::text("Ready."); 3], |setup| setup.settings.openai.base_url = None).await;
    let with = |tokens: u32| {
        choice(json!({"provider": "openai", "baseUrl": rig.model.url(), "model": "a", "fallbackModel": " b ",
                      "triageModel": "c", "contextTokens": tokens}))
    };
    assert!(matches!(rig.models.save(with(4096), &rig.ada, Utc::now()).await, Err(ModelsError::Invalid(_))));
    rig.models.save(with(32_000), &rig.ada, Utc::now()).await.unwrap();
    rig.models.test(with(32_000)).await.unwrap();
    assert_eq!(rig.model.requests().iter().map(|it| &it.model).collect::<Vec<_>>(), ["a", "b", "c"]);
    assert_eq!(rig.models.status().await.unwrap().options.context_tokens, Some(32_000));
    assert_eq!(rig.models.triage().await.unwrap().name(), "c");
}

#[tokio::test]
async fn another_provider_takes_over_with_its_own_key_and_the_whole_history() {
    let other = ScriptedModel::start([Step::text("Here.")]).await;
    let rig =
        Rig::start_with([Step::call("note", json!({"text": "a"})), Step::error(402, "Spent")], |setup| {
            let settings = &mut setup.settings;
            settings.anthropic = Endpoint { api_key: Some("sk-other".into()), base_url: Some(other.url()) };
            settings.options.fallback_model = Some("second".into());
            settings.fallback_provider = Some(openduet_tenant::Provider::Anthropic);
        })
        .await;
    assert_eq!(rig.say("Go").await, Outcome::Success);
    let request = &other.requests()[0];
    assert_eq!(request.headers["x-api-key"], "sk-other");
    assert_eq!(lines(request), ["user: Go", "bot: [note]", "note: a"]);
}
