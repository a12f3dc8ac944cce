//! Real agents on a real database, with a scripted model.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use chrono::{TimeDelta, Utc};
use openduet_agent::{
    Agent, AgentParts, CallOutcome, DirectCall, Endpoint, Input, ModelSettings, Models, Turn,
};
use openduet_core::{
    Approval, Clock, Entry, Initiator, Outcome, Person, Response, Role, ThreadRef, ToolResult,
};
use openduet_gateway::{Gateway, Toolbox};
use openduet_models::Deadlines;
use openduet_policy::{Policy, PolicyDocument};
use openduet_store::people::NewPerson;
use openduet_store::{EncryptionKey, Store};
use openduet_tenant::Tenant;
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::model::{Conversation, Message, ScriptedModel, Step};
use parking_lot::Mutex;
use serde_json::Value;
use tokio_util::sync::{CancellationToken, DropGuard};
use uuid::Uuid;

use crate::tools::{Browse, Note, Send, World};

pub const BOT: &str = "openduet";
pub const THREAD: &str = "t";

#[derive(Clone)]
pub struct Setup {
    database_url: String,
    pub settings: ModelSettings,
    pub tenant: Arc<Tenant>,
    pub world: World,
    pub more_tools: fn(&Store, &mut Toolbox),
    pub time_shift: Arc<Mutex<TimeDelta>>,
}

pub struct Replica {
    pub store: Store,
    pub gateway: Gateway,
    pub models: Models,
    pub agent: Agent,
    pub shutdown: CancellationToken,
    _stop: DropGuard,
}

pub struct Rig {
    replica: Replica,
    pub setup: Setup,
    pub model: ScriptedModel,
    pub ada: Person,
    pub database: TestDatabase,
}

impl Setup {
    pub async fn replica(&self) -> Replica {
        let key = EncryptionKey::from_base64(&TEST_KEY.into()).unwrap();
        let store = Store::open(&self.database_url, key).await.unwrap();
        let shift = self.time_shift.clone();
        let clock = Clock::from_fn(move || Utc::now() + *shift.lock());
        let policy = Policy::compile(PolicyDocument::default()).unwrap();
        let gateway = Gateway::new(store.clone(), BOT, policy, clock.clone());
        let mut toolbox = Toolbox::default();
        toolbox.add(Browse(self.world.clone()));
        toolbox.add(Note(self.world.clone()));
        toolbox.add(Send(self.world.clone()));
        (self.more_tools)(&store, &mut toolbox);
        let models = Models::new(store.clone(), &self.tenant, self.settings.clone());
        let agent = Agent::new(AgentParts {
            store: store.clone(),
            gateway: gateway.clone(),
            toolbox: Arc::new(toolbox),
            tenant: self.tenant.clone(),
            models: models.clone(),
            clock,
        });
        let shutdown = CancellationToken::new();
        let (upkeep, until) = (agent.clone(), shutdown.clone());
        tokio::spawn(async move { upkeep.run_until(until).await });
        Replica { store, gateway, models, agent, _stop: shutdown.clone().drop_guard(), shutdown }
    }
}

impl Deref for Rig {
    type Target = Replica;

    fn deref(&self) -> &Replica {
        &self.replica
    }
}

impl Rig {
    pub async fn start(steps: impl IntoIterator<Item = Step>) -> Self {
        Self::start_with(steps, |_| {}).await
    }

    pub async fn start_with(steps: impl IntoIterator<Item = Step>, change: impl FnOnce(&mut Setup)) -> Self {
        let (database, model) = (TestDatabase::migrated().await, ScriptedModel::start(steps).await);
        let openai = Endpoint { api_key: None, base_url: Some(model.url()) };
        let mut setup = Setup {
            database_url: database.url().to_owned(),
            settings: ModelSettings { openai, deadlines: Deadlines::default(), ..ModelSettings::default() },
            tenant: Arc::new(Tenant::embedded(&|_| None).unwrap().tenant),
            world: World::default(),
            more_tools: |_, _| {},
            time_shift: Arc::default(),
        };
        change(&mut setup);
        let replica = setup.replica().await;
        let ada = add_person(&replica.store, "ada@example.org").await;
        Self { replica, setup, model, ada, database }
    }

    pub fn thread(&self) -> ThreadRef {
        ThreadRef::new(self.ada.id, THREAD)
    }

    pub fn input(&self, text: &str) -> Input {
        Input {
            thread_id: THREAD.into(),
            bot_id: BOT.into(),
            channel_id: None,
            id: Uuid::new_v4().to_string(),
            text: text.into(),
            author: openduet_agent::Author::Person,
            initiator: Initiator::person(self.ada.id),
        }
    }

    pub async fn begin(&self, text: &str) -> Turn {
        self.agent.say(&self.ada, self.input(text)).await.unwrap()
    }

    pub async fn say(&self, text: &str) -> Outcome {
        ended(self.begin(text).await).await
    }

    pub async fn call(&self, tool: &str, arguments: Value) -> CallOutcome {
        let call = DirectCall {
            thread_id: THREAD.into(),
            bot_id: BOT.into(),
            id: Uuid::new_v4().to_string(),
            tool: tool.into(),
            arguments,
            initiator: Initiator::person(self.ada.id),
        };
        soon(self.agent.call(&self.ada, call).await.unwrap().call_outcome()).await.unwrap()
    }

    pub async fn result_of(&self, tool: &str, arguments: Value) -> ToolResult {
        match self.call(tool, arguments).await {
            CallOutcome::Finished(result) => result,
            CallOutcome::Waiting(card) => panic!("it asked: {card:?}"),
        }
    }

    pub async fn card_for(&self, tool: &str, arguments: Value) -> Approval {
        match self.call(tool, arguments).await {
            CallOutcome::Waiting(card) => *card,
            CallOutcome::Finished(result) => panic!("it did not ask: {result:?}"),
        }
    }

    pub async fn answer(&self, card: &Approval, answer: impl Into<Response>) -> Outcome {
        let answered = self.agent.answer(&self.ada, card.id, answer).await.unwrap();
        self.end_of(answered.seq).await
    }

    /// How the run that deals with this entry ends.
    pub async fn end_of(&self, seq: i64) -> Outcome {
        ended(self.agent.follow(&self.thread(), seq, seq).await.unwrap()).await
    }

    pub async fn cards(&self) -> Vec<Approval> {
        self.store.pending_approvals(self.ada.id, None, None, 100).await.unwrap()
    }

    pub async fn set_policy(&self, policy: Value) {
        self.gateway.save_policy(serde_json::from_value(policy).unwrap(), self.ada.id).await.unwrap();
    }

    pub fn done(&self) -> Vec<String> {
        self.setup.world.done()
    }

    pub async fn entries(&self) -> Vec<Entry> {
        let entries = self.store.entries(self.thread().key(), 1, i64::MAX).await.unwrap();
        entries.into_iter().map(|stored| stored.entry).collect()
    }

    pub async fn results(&self) -> Vec<ToolResult> {
        let results = self.entries().await.into_iter().filter_map(|entry| match entry {
            Entry::Result { result, .. } => Some(result),
            _ => None,
        });
        results.collect()
    }

    /// The type and rule of each audit row about an action.
    pub async fn audit(&self) -> Vec<String> {
        let sql = "select concat_ws(' ', event_type, rule) from audit_events where target_type = 'action' order by id";
        self.database.texts(sql).await
    }

    /// The model's last request, a line a message.
    pub fn shown(&self) -> Vec<String> {
        lines(self.model.requests().last().unwrap())
    }

    /// Does `work` while another connection holds every row of the table, until [`Self::unlock`].
    pub async fn with_rows_locked<T>(&self, table: &str, work: impl Future<Output = T>) -> T {
        self.database.execute("create table go_on ()").await;
        let lock = format!(
            "do $$ begin
                 perform from {table} for update;
                 for tick in 1..3000 loop exit when exists (select from go_on); perform pg_sleep(0.02); end loop;
             end $$"
        );
        let working = async {
            let sleeping = "select pid::text from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";
            soon(async { while self.database.texts(sleeping).await.is_empty() {} }).await;
            work.await
        };
        tokio::join!(self.database.execute(&lock), working).1
    }

    pub async fn unlock(&self) {
        self.database.execute("insert into go_on default values").await;
    }
}

pub fn lines(request: &Conversation) -> Vec<String> {
    let line = |message: &Message| match message {
        Message::User { text } => format!("user: {}", text.split("\n\n(Sent ").next().unwrap()),
        Message::Assistant { text, calls } => {
            let names = calls.iter().map(|call| format!("[{}]", call.name));
            format!("bot: {text}{}", names.collect::<String>())
        }
        Message::Tool(result) => format!("{}: {}", result.name, result.text),
    };
    request.messages.iter().map(line).collect()
}

pub async fn add_person(store: &Store, email: &str) -> Person {
    let timezone = "Europe/Paris".parse().unwrap();
    store
        .add_person(NewPerson { email, name: "Ada", role: Role::Admin, timezone, password_hash: None })
        .await
        .unwrap()
}

pub async fn ended(turn: Turn) -> Outcome {
    soon(turn.end()).await.unwrap()
}

/// Turns a hang into a failure.
pub async fn soon<T>(work: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(60), work).await.expect("it hung")
}

pub fn error_of(outcome: Outcome) -> String {
    match outcome {
        Outcome::Error { message } => message,
        other => panic!("it did not fail: {other:?}"),
    }
}
