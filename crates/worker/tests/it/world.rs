//! A deployment on a clock that the test moves, with one person, Ada, who lives in Paris.

use std::ops::Deref;
use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;
use openduet_agent::{CallOutcome, DirectCall};
use openduet_computer::{ComputerSettings, Computers};
use openduet_connectors::{ConnectorSettings, OAuthClient};
use openduet_core::{Brief, BriefMail, Clock, Entry, Initiator, Person, Role, ThreadRef, ToolResult};
use openduet_server::{AppSettings, AppState, Base};
use openduet_store::people::NewPerson;
use openduet_store::{EncryptionKey, Store};
use openduet_tenant::Tenant;
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::google::{Delivered, FakeAccount, FakeGoogle, FakeMail};
use openduet_testkit::model::{Conversation, ScriptedModel, Step};
pub use openduet_testkit::wait::eventually;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio_util::sync::{CancellationToken, DropGuard};

/// Friday, 06:00 in Paris.
pub const START: &str = "2026-10-23T04:00:00Z";
pub const ADA: &str = "ada@example.org";

pub struct World {
    pub app: Replica,
    pub ada: Person,
    pub inbox: FakeAccount,
    pub google: FakeGoogle,
    pub model: ScriptedModel,
    pub database: TestDatabase,
    connectors: ConnectorSettings,
    now: Arc<Mutex<DateTime<Utc>>>,
}

/// What one server process holds.
pub struct Replica {
    state: AppState,
    running: DropGuard,
}

impl Deref for Replica {
    type Target = AppState;

    fn deref(&self) -> &AppState {
        &self.state
    }
}

/// Mail whose body asks a question needs its reader, urgently if it also exclaims. Any other request is answered "Done."
pub fn script(conversation: &Conversation) -> Step {
    match sorted_mail(conversation) {
        Some(mail) if mail["body"].as_str().unwrap().contains('?') => {
            let urgent = mail["body"].as_str().unwrap().contains('!');
            Step::text(json!({"verdict": "needs_you", "urgent": urgent, "reason": "It asks."}).to_string())
        }
        Some(_) => Step::text(json!({"verdict": "can_wait", "reason": "It tells."}).to_string()),
        None => Step::text("Done."),
    }
}

pub fn sorted_mail(conversation: &Conversation) -> Option<Value> {
    let question: Value = serde_json::from_str(conversation.last_user_text()).ok()?;
    Some(question["email"].clone())
}

pub fn default_tenant() -> Tenant {
    Tenant::embedded(&|_| None).unwrap().tenant
}

impl World {
    pub async fn new() -> Self {
        Self::answering(script).await
    }

    pub async fn answering(script: impl Fn(&Conversation) -> Step + Send + Sync + 'static) -> Self {
        Self::start(script, |_| {}).await
    }

    pub async fn with_connectors(adjust: impl FnOnce(&mut ConnectorSettings)) -> Self {
        Self::start(script, adjust).await
    }

    async fn start(
        script: impl Fn(&Conversation) -> Step + Send + Sync + 'static,
        adjust: impl FnOnce(&mut ConnectorSettings),
    ) -> Self {
        let (database, google) = (TestDatabase::migrated().await, FakeGoogle::start().await);
        let mut connectors = ConnectorSettings {
            google_client: Some(OAuthClient::new("client", "secret")),
            fake_google_url: Some(google.url()),
            ..ConnectorSettings::new("http://localhost:3010".parse().unwrap())
        };
        adjust(&mut connectors);
        let model = ScriptedModel::answering(script).await;
        let now = Arc::new(Mutex::new(time(START)));
        let app = Replica::start(&database, &connectors, Some(&model), &now, |_| {}).await;
        let ada = add_person(&app.store, ADA, "Ada Lovelace", Tz::Europe__Paris).await;
        Self { app, ada, inbox: google.account(ADA), google, model, database, connectors, now }
    }

    pub async fn replica(&self, model: Option<&ScriptedModel>, tenant: Tenant) -> Replica {
        self.replica_with(model, |settings| settings.tenant = tenant).await
    }

    pub async fn replica_with(
        &self,
        model: Option<&ScriptedModel>,
        change: impl FnOnce(&mut AppSettings),
    ) -> Replica {
        Replica::start(&self.database, &self.connectors, model, &self.now, change).await
    }

    pub async fn connect(&self, person: &Person, address: &str) {
        let url = self.app.connectors.google().start_consent(person.id).await.unwrap();
        let callback = self.google.consent(&url, address).await;
        self.app
            .connectors
            .google()
            .finish_consent(person.id, &callback.state, &callback.code)
            .await
            .unwrap();
    }

    pub async fn connect_ada(&self) {
        self.connect(&self.ada, ADA).await;
    }

    pub fn now(&self) -> DateTime<Utc> {
        *self.now.lock()
    }

    /// Workers sleep in real time, so they are woken to look at the clock.
    pub async fn set_time(&self, to: DateTime<Utc>) {
        *self.now.lock() = to;
        self.database.execute("notify schedules").await;
    }

    pub async fn pass(&self, span: TimeDelta) {
        self.set_time(self.now() + span).await;
    }

    /// Each arrives a second after the last.
    pub fn receive(&self, subject: &str, body: &str) -> Delivered {
        *self.now.lock() += TimeDelta::seconds(1);
        self.inbox.receive(FakeMail::new("Kim Lee <kim@example.org>", subject, body).at(self.now()))
    }

    pub async fn brief(&self) -> Brief {
        self.app.briefs.current(&self.ada).await.unwrap()
    }

    /// The brief once enough time has passed for it to catch up.
    pub async fn later_brief(&self) -> Brief {
        self.pass(TimeDelta::minutes(6)).await;
        self.brief().await
    }

    pub async fn call_as(&self, person: &Person, tool: &str, arguments: Value) -> CallOutcome {
        let id = uuid::Uuid::new_v4().to_string();
        let call = DirectCall {
            thread_id: id.clone(),
            bot_id: default_tenant().main_bot().id.clone(),
            id,
            tool: tool.to_owned(),
            arguments,
            initiator: Initiator::person(person.id),
        };
        self.app.agent.call(person, call).await.unwrap().call_outcome().await.unwrap()
    }

    pub async fn call(&self, tool: &str, arguments: Value) -> ToolResult {
        match self.call_as(&self.ada, tool, arguments).await {
            CallOutcome::Finished(result) => result,
            CallOutcome::Waiting(approval) => panic!("{tool} asked: {approval:?}"),
        }
    }

    pub async fn entries(&self, thread: &str) -> Vec<Entry> {
        let stored = self.app.store.entries(ThreadRef::new(self.ada.id, thread).key(), 1, i64::MAX).await;
        stored.unwrap().into_iter().map(|stored| stored.entry).collect()
    }

    /// Waits until nothing is due and no job is left.
    pub async fn settle(&self) {
        eventually(async || {
            let due = self.app.store.next_due(self.now()).await.unwrap().is_some_and(|due| due <= self.now());
            let has_queue =
                self.database.texts("select (to_regclass('graphile_worker.jobs') is not null)::text").await;
            !due && has_queue == ["true"]
                && self.database.texts("select id::text from graphile_worker.jobs").await.is_empty()
        })
        .await;
    }
}

impl Replica {
    async fn start(
        database: &TestDatabase,
        connectors: &ConnectorSettings,
        model: Option<&ScriptedModel>,
        now: &Arc<Mutex<DateTime<Utc>>>,
        change: impl FnOnce(&mut AppSettings),
    ) -> Self {
        let store =
            Store::open(database.url(), EncryptionKey::from_base64(&TEST_KEY.into()).unwrap()).await.unwrap();
        let mut settings = AppSettings::new("http://localhost".parse().unwrap(), default_tenant());
        settings.connectors = connectors.clone();
        settings.models.model = Some("scripted".into());
        settings.models.openai.base_url = model.map(ScriptedModel::url);
        change(&mut settings);
        let (now, computers) = (now.clone(), Computers::new(store.clone(), ComputerSettings::off()));
        let clock = Clock::from_fn(move || *now.lock());
        let base = Base { store, clock, programs: Arc::new(computers.clone()), computers };
        let (state, stop) = (AppState::wire(settings, base), CancellationToken::new());
        let (runner, until) = (state.agent.clone(), stop.clone());
        tokio::spawn(async move { runner.run_until(until).await });
        Self { state, running: stop.drop_guard() }
    }

    /// It runs until the replica is dropped.
    pub fn start_worker(&self) -> tokio::task::JoinHandle<()> {
        tokio::spawn(self.worker().run_until(self.running.token().clone()))
    }
}

pub async fn add_person(store: &Store, email: &str, name: &str, timezone: Tz) -> Person {
    store
        .add_person(NewPerson { email, name, role: Role::Member, timezone, password_hash: None })
        .await
        .unwrap()
}

pub fn time(text: &str) -> DateTime<Utc> {
    text.parse().unwrap()
}

pub fn subjects(mail: &[BriefMail]) -> Vec<&str> {
    mail.iter().map(|mail| mail.subject.as_str()).collect()
}

pub fn sources(brief: &Brief) -> Vec<&str> {
    brief.could_not_check.iter().map(|gap| gap.source.as_str()).collect()
}
