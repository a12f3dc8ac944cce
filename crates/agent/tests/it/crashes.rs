use openduet_agent::Input;
use openduet_core::{Answer, ApprovalStatus, Entry, Outcome};
use openduet_tenant::Tenant;
use openduet_testkit::model::{Hold, Step};
use serde_json::json;
use tokio::runtime::Runtime;

use crate::rig::{Replica, Rig, ended, error_of, soon};

/// A replica on a runtime of its own, so that it can vanish in the middle of anything.
struct Doomed(Option<Runtime>);

impl Doomed {
    async fn start(
        rig: &Rig,
        work: impl FnOnce(Replica) -> futures::future::BoxFuture<'static, Replica> + Send + 'static,
    ) -> Self {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (setup, (done, finished)) = (rig.setup.clone(), tokio::sync::oneshot::channel());
        runtime.spawn(async move {
            let _replica = work(setup.replica().await).await;
            done.send(()).unwrap();
            std::future::pending::<()>().await;
        });
        let doomed = Self(Some(runtime));
        finished.await.unwrap();
        doomed
    }

    async fn saying(rig: &Rig, input: Input) -> Self {
        let ada = rig.ada.clone();
        Self::start(rig, |replica| {
            Box::pin(async move {
                replica.agent.say(&ada, input).await.unwrap();
                replica
            })
        })
        .await
    }

    /// Dies, and lets the time of its leases pass.
    async fn crash(mut self, rig: &Rig) {
        let runtime = self.0.take().unwrap();
        tokio::task::spawn_blocking(|| drop(runtime)).await.unwrap();
        rig.database.execute("update threads set lease_until = now() where lease_until is not null").await;
    }
}

impl Drop for Doomed {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

async fn allow_and_crash_while_it_runs(rig: &Rig, card: uuid::Uuid) {
    rig.setup.world.hang.send_replace(true);
    let ada = rig.ada.clone();
    let server = Doomed::start(rig, move |replica| {
        Box::pin(async move {
            replica.agent.answer(&ada, card, Answer::AllowOnce).await.unwrap();
            replica
        })
    })
    .await;
    soon(rig.setup.world.something_done()).await;
    server.crash(rig).await;
}

#[tokio::test]
async fn a_call_interrupted_by_a_crash_is_not_repeated() {
    let rig = Rig::start([Step::call("note", json!({"text": "a"})), Step::text("Still here.")]).await;
    rig.setup.world.hang.send_replace(true);
    let server = Doomed::saying(&rig, rig.input("Go")).await;
    soon(rig.setup.world.something_done()).await;
    let later = rig.begin("Hello?").await;
    server.crash(&rig).await;

    assert_eq!(ended(later).await, Outcome::Success);
    let shown = rig.shown();
    assert!(shown[2].starts_with("note: Outcome unknown. It was interrupted"), "{shown:?}");
    assert_eq!(shown[3], "user: Hello?");
    assert_eq!(rig.done(), ["note a"]);
    assert_eq!(rig.audit().await, ["tool.call_allowed true", "tool.call_outcome_unknown"]);
}

#[tokio::test]
async fn a_send_whose_result_was_lost_is_looked_for_and_not_sent_again() {
    let rig =
        Rig::start([Step::call("send", json!({"to": "kim@example.org"})), Step::text("It went.")]).await;
    rig.say("Tell Kim").await;
    let card = rig.cards().await[0].id;
    allow_and_crash_while_it_runs(&rig, card).await;

    rig.model.wait_for_requests(2).await;
    assert_eq!(rig.shown()[2], "send: Found in Sent.");
    assert_eq!(rig.done(), ["send kim@example.org"]);
    assert_eq!(
        rig.store.approval(rig.ada.id, card).await.unwrap().unwrap().status,
        ApprovalStatus::Completed
    );
}

#[tokio::test]
async fn a_card_whose_action_was_lost_does_not_read_as_completed() {
    let rig = Rig::start([Step::call("note", json!({"text": "a"})), Step::text("Unsure.")]).await;
    rig.set_policy(json!({"ask": ["true"]})).await;
    rig.say("Note it").await;
    let card = rig.cards().await[0].id;
    allow_and_crash_while_it_runs(&rig, card).await;

    rig.model.wait_for_requests(2).await;
    assert_eq!(rig.store.approval(rig.ada.id, card).await.unwrap().unwrap().status, ApprovalStatus::Failed);
}

#[tokio::test]
async fn a_reply_cut_short_by_a_crash_is_asked_for_again() {
    let rig = Rig::start([Step::text("Half").then_stall(), Step::text("Whole.")]).await;
    let server = Doomed::saying(&rig, rig.input("Go")).await;
    rig.model.wait_for_requests(1).await;
    server.crash(&rig).await;
    assert_eq!(rig.end_of(1).await, Outcome::Success);
    assert!(
        matches!(&rig.entries().await[..], [Entry::Input { .. }, Entry::Reply { text, .. }, _] if text == "Whole.")
    );
    let counted = rig.database.texts("select is_estimate::text from model_calls order by id").await;
    assert_eq!(counted, ["true", "false"]);
}

#[tokio::test]
async fn a_remote_agent_is_not_asked_again_after_a_crash() {
    let rig = Rig::start_with([], |setup| {
        let endpoint = setup.settings.openai.base_url.as_ref().map(ToString::to_string);
        let env = |name: &str| endpoint.clone().filter(|_| name == "MANAGED_AGENT_AG_UI_URL");
        setup.tenant = Tenant::embedded(&env).unwrap().tenant.into();
    })
    .await;
    let input = Input { bot_id: "your-agent".into(), ..rig.input("Go") };
    let entry = Entry::Input {
        id: input.id,
        text: input.text,
        initiator: input.initiator,
        local_time: String::new(),
        by_model: false,
        sent: Default::default(),
    };
    let submission = openduet_store::log::Submission {
        thread: &rig.thread(),
        bot_id: &input.bot_id,
        channel_id: None,
        title: "",
        at: chrono::Utc::now(),
        untrusted: false,
        entries: &[(entry, None)],
    };
    let claim = rig.store.submit(&submission).await.unwrap().unwrap().claim.unwrap();
    rig.store.abandon(claim.lease).await.unwrap();
    assert!(error_of(rig.end_of(1).await).contains("was not asked again"));
    let counted = "select bot_id from model_calls where is_estimate and input_tokens > 0";
    assert_eq!(rig.database.texts(counted).await, ["your-agent"]);
}

#[tokio::test]
async fn a_server_that_lost_its_lease_can_neither_write_nor_act() {
    let (slow, quick) = (Hold::default(), Hold::default());
    let steps = [Step::call("note", json!({"text": "stale"})).held(&slow), Step::text("Fresh.").held(&quick)];
    let rig = Rig::start(steps).await;
    let _stale = Doomed::saying(&rig, rig.input("Go")).await;
    rig.model.wait_for_requests(1).await;
    rig.database.execute("update threads set lease_until = now(), fence = 0").await;
    rig.model.wait_for_requests(2).await;
    slow.release();
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    quick.release();

    assert_eq!(rig.end_of(1).await, Outcome::Success);
    assert!(matches!(&rig.entries().await[..], [_, Entry::Reply { text, .. }, _] if text == "Fresh."));
    assert!(rig.done().is_empty());
}

#[tokio::test]
async fn a_server_that_shuts_down_hands_its_run_over() {
    let rig = Rig::start([Step::text("Half").then_stall(), Step::text("Whole.")]).await;
    let leaving = rig.setup.replica().await;
    leaving.agent.say(&rig.ada, rig.input("Go")).await.unwrap();
    rig.model.wait_for_requests(1).await;
    leaving.shutdown.cancel();
    assert_eq!(rig.end_of(1).await, Outcome::Success);
    assert_eq!(rig.entries().await.len(), 3);
}
