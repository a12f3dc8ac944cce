use openduet_agent::Input;
use openduet_core::{Initiator, Outcome};
use openduet_cost::{Budget, ModelPrice, Rates};
use openduet_testkit::model::Step;
use serde_json::json;

use crate::rig::{Rig, add_person, ended, error_of};

const CALLS: &str =
    "select concat_ws(' ', purpose, initiator_kind, input_tokens, cached_tokens, output_tokens, cost)
                     from model_calls order by id";

fn per_token(input: f64, output: f64) -> Rates {
    Rates { input: input * 1e6, output: output * 1e6, cached_input: Some(0.0), cache_write: None }
}

fn chat_reply(usage: serde_json::Value) -> Step {
    let chunk =
        json!({"choices": [{"delta": {"content": "Hello"}, "finish_reason": "stop"}], "usage": usage});
    Step::raw([format!("data: {chunk}\n\ndata: [DONE]\n\n")])
}

#[tokio::test]
async fn each_call_is_stored_with_its_reply_and_one_with_no_count_is_estimated() {
    let cached =
        json!({"prompt_tokens": 100, "completion_tokens": 5, "prompt_tokens_details": {"cached_tokens": 90}});
    let steps =
        [chat_reply(cached), Step::error(401, "No"), chat_reply(json!(null)), Step::text("Cut").then_stall()];
    let rig = Rig::start(steps).await;
    let price = ModelPrice { model: rig.models.status().await.unwrap().model, rates: per_token(1.0, 2.0) };
    rig.models
        .meter()
        .save_budget(Budget { prices: vec![price], ..Budget::default() }, rig.ada.id)
        .await
        .unwrap();

    // An entry's transaction is that of the statement that wrote it; a call's changes when it is added up.
    rig.database
        .execute(
            "create table written (id xid8);
             create function note() returns trigger language plpgsql as
                 $$ begin insert into written values (pg_current_xact_id()); return null; end $$;
             create trigger note after insert on model_calls for each row execute function note()",
        )
        .await;
    rig.say("Hello").await;
    let beside = "select seq::text from entries where xmin in (select id::xid from written) order by seq";
    assert_eq!(rig.database.texts(beside).await, ["2", "3"]);
    error_of(rig.say("Refused").await);
    assert_eq!(rig.database.texts(CALLS).await, ["turn person 100 90 5 20"]);

    rig.say("Uncounted").await;
    let turn = rig.begin("Stopped").await;
    rig.model.wait_for_requests(4).await;
    rig.agent.stop(&rig.thread()).await.unwrap();
    assert_eq!(ended(turn).await, Outcome::Stopped);
    let estimates =
        "select count(*)::text from model_calls where is_estimate and input_tokens > 50 and cost > 50";
    assert_eq!(rig.database.texts(estimates).await, ["2"]);
}

#[tokio::test]
async fn a_cap_stops_a_run_between_steps_on_every_replica_even_with_no_price() {
    let rig =
        Rig::start_with((0..10).map(|step| Step::call("note", json!({"text": step.to_string()}))), |setup| {
            setup.settings.model = Some("unheard-of".to_owned());
        })
        .await;
    // At 7 tokens a reply, the second call takes it past the default cap of 10.
    let mut budget = Budget { stand_in: per_token(0.0, 1.0), ..Budget::default() };
    rig.models.meter().save_budget(budget.clone(), rig.ada.id).await.unwrap();
    let routine = |thread: &str| Input {
        thread_id: thread.into(),
        initiator: Initiator::routine("r"),
        ..rig.input("Go")
    };
    let why = error_of(ended(rig.agent.say(&rig.ada, routine("t")).await.unwrap()).await);
    assert!(why.contains("unattended work has reached the daily spending cap of 10 USD"), "{why}");
    assert_eq!(rig.done(), ["note 0", "note 1"]);
    assert_eq!(rig.database.texts(CALLS).await, ["turn routine 11 0 7 7"; 2]);

    let other = rig.setup.replica().await;
    assert_eq!(error_of(ended(other.agent.say(&rig.ada, routine("u")).await.unwrap()).await), why);
    budget.caps.person.monthly = Some(15.0);
    budget.caps.team.daily = Some(22.0);
    other.models.meter().save_budget(budget, rig.ada.id).await.unwrap();
    assert!(error_of(rig.say("In person").await).contains("You have reached the monthly"));
    let ben = add_person(&rig.store, "ben@example.org").await;
    let why = error_of(ended(rig.agent.say(&ben, rig.input("Mine")).await.unwrap()).await);
    assert!(why.contains("The team has reached the daily"), "{why}");
    assert_eq!(rig.model.requests().len(), 4);

    let (first, second) = tokio::join!(rig.store.add_up_spend(), other.store.add_up_spend());
    first.and(second).unwrap();
    assert_eq!(rig.database.texts("select sum(unpriced_cost)::text from spend_days").await, ["28"]);
}
