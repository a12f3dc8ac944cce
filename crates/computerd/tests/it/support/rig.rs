use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use openduet_agent::{Agent, AgentParts, CallOutcome, DirectCall, Models};
use openduet_computer::{BackendChoice, ComputerKey, ComputerSettings, Computers};
use openduet_core::{
    Answer, Approval, Clock, Entry, Initiator, Person, Role, ThreadRef, ToolResult, ToolStatus,
};
use openduet_gateway::{Gateway, Toolbox};
use openduet_policy::{Policy, PolicyDocument};
use openduet_store::people::NewPerson;
use openduet_store::{EncryptionKey, Store};
use openduet_tenant::Tenant;
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use serde_json::{Value, json};

use super::{Cluster, Host, Snapshot, Web};

type Scenario = (&'static str, fn(&mut Rig) -> LocalBoxFuture<'_, ()>);

/// A server's parts, with one person whose bot may reach `web`.
pub struct Rig {
    pub computers: Computers,
    pub settings: ComputerSettings,
    pub store: Store,
    pub web: Web,
    pub person: Person,
    pub thread: &'static str,
    pub database: TestDatabase,
    pub host: Host,
    pub tenant: Arc<Tenant>,
    pub gateway: Gateway,
    pub agent: Agent,
}

impl Rig {
    pub async fn docker() -> Self {
        Self::start(BackendChoice::Docker).await
    }

    pub async fn gvisor() -> Self {
        let mut host = Host::new();
        host.settings.runtime = Some("runsc".to_owned());
        Self::start_on(host, BackendChoice::Docker).await
    }

    pub async fn sandbox() -> Self {
        Self::start(BackendChoice::Sandbox).await
    }

    pub async fn kubelet() -> Self {
        Self::start(Cluster::with_a_node().backend()).await
    }

    pub async fn start(backend: BackendChoice) -> Self {
        Self::start_on(Host::new(), backend).await
    }

    pub async fn start_on(host: Host, backend: BackendChoice) -> Self {
        let (database, web) = (TestDatabase::migrated().await, Web::start().await);
        let store =
            Store::open(database.url(), EncryptionKey::from_base64(&TEST_KEY.into()).unwrap()).await.unwrap();
        let tenant = Arc::new(Tenant::embedded(&|_| None).unwrap().tenant);
        let policy = Policy::compile(PolicyDocument::default()).unwrap();
        let gateway = Gateway::new(store.clone(), &tenant.main_bot().id, policy, Clock::system());
        let allow_private_hosts = vec![web.address.to_string().parse().unwrap()];
        let settings = ComputerSettings {
            backend,
            host: host.settings.clone(),
            allow_private_hosts,
            ..Default::default()
        };
        let (computers, agent) = wire(&store, &gateway, &tenant, &settings);
        let person = add_person(&store, "ada@example.org").await;
        Self {
            computers,
            settings,
            store,
            web,
            person,
            thread: "one",
            database,
            host,
            tenant,
            gateway,
            agent,
        }
    }

    /// As a new server process would, with the current `settings`.
    pub async fn restart(&mut self) {
        self.computers.shutdown().await;
        (self.computers, self.agent) = wire(&self.store, &self.gateway, &self.tenant, &self.settings);
    }

    /// Allows and returns a second name for the test's site. To Chromium it is another site.
    pub async fn allow_other_site(&mut self) -> String {
        let other = format!("localhost:{}", self.web.address.port());
        self.settings.allow_private_hosts.push(other.parse().unwrap());
        self.restart().await;
        other
    }

    /// From now on, calls go to a second server process. The first is returned, still running.
    pub fn add_process(&mut self) -> Computers {
        let first = self.computers.clone();
        (self.computers, self.agent) = wire(&self.store, &self.gateway, &self.tenant, &self.settings);
        first
    }

    /// Runs all of them on one computer, and then fails if any did.
    pub async fn share(mut self, scenarios: &[Scenario]) {
        let wanted = std::env::var("SCENARIO").unwrap_or_default();
        let mut sites = Vec::new();
        for _ in scenarios {
            sites.push(Web::start().await);
        }
        self.settings.allow_private_hosts =
            sites.iter().map(|web| web.address.to_string().parse().unwrap()).collect();
        self.restart().await;
        let mut failed = Vec::new();
        for ((name, scenario), web) in
            scenarios.iter().zip(sites).filter(|((name, _), _)| name.contains(&wanted))
        {
            (self.thread, self.web) = (name, web);
            self.gateway.save_policy(PolicyDocument::default(), self.person.id).await.unwrap();
            if AssertUnwindSafe(scenario(&mut self)).catch_unwind().await.is_err() {
                failed.push(*name);
            }
        }
        self.computers.shutdown().await;
        assert!(failed.is_empty(), "these failed: {failed:?}");
    }

    pub async fn become_another_person(&mut self) {
        self.person = add_person(&self.store, &format!("{}@example.org", uuid::Uuid::new_v4())).await;
    }

    pub fn key(&self) -> ComputerKey {
        ComputerKey { person: self.person.id, bot: self.tenant.main_bot().id.clone() }
    }

    pub async fn deny(&self, rule: &str) {
        let policy = PolicyDocument { deny: vec![rule.to_owned()], ..PolicyDocument::default() };
        self.gateway.save_policy(policy, self.person.id).await.unwrap();
    }

    async fn call(&self, tool: &str, arguments: Value) -> CallOutcome {
        self.outcomes(tool, arguments).await.remove(0)
    }

    /// The call's own, and then those of the calls that followed from it.
    pub async fn outcomes(&self, tool: &str, arguments: Value) -> Vec<CallOutcome> {
        let call = DirectCall {
            thread_id: self.thread.to_owned(),
            bot_id: self.tenant.main_bot().id.clone(),
            id: uuid::Uuid::new_v4().to_string(),
            tool: format!("computer_{tool}"),
            arguments,
            initiator: Initiator::person(self.person.id),
        };
        self.agent.call(&self.person, call).await.unwrap().call_outcomes().await.unwrap()
    }

    /// The result of a call, allowing its card if it raises one.
    pub async fn result(&self, tool: &str, arguments: Value) -> ToolResult {
        match self.call(tool, arguments).await {
            CallOutcome::Finished(result) => result,
            CallOutcome::Waiting(card) => self.allow(&card).await,
        }
    }

    /// The text of a call that must succeed.
    pub async fn run(&self, tool: &str, arguments: Value) -> String {
        let result = self.result(tool, arguments).await;
        assert_eq!(result.status, ToolStatus::Done, "{tool}: {}", result.text);
        result.text
    }

    /// The card of a call that must raise one.
    pub async fn card(&self, tool: &str, arguments: Value) -> Approval {
        match self.call(tool, arguments).await {
            CallOutcome::Finished(result) => panic!("{tool} did not ask: {}", result.text),
            CallOutcome::Waiting(card) => *card,
        }
    }

    pub async fn allow(&self, card: &Approval) -> ToolResult {
        self.answer(card, Answer::AllowOnce).await
    }

    pub async fn answer(&self, card: &Approval, answer: Answer) -> ToolResult {
        let seq = self.agent.answer(&self.person, card.id, answer).await.unwrap().seq;
        let thread = ThreadRef::new(self.person.id, &card.thread_id);
        self.agent.follow(&thread, seq, seq).await.unwrap().end().await.unwrap();
        let entries = self.store.entries(thread.key(), seq, seq + 10).await.unwrap();
        let mut results = entries.into_iter().filter_map(|stored| match stored.entry {
            Entry::Result { result, .. } => Some(result),
            _ => None,
        });
        results.next().expect("an answered card has a result")
    }

    pub async fn snapshot(&self) -> Snapshot {
        Snapshot(self.run("snapshot", json!({})).await)
    }

    pub async fn visit(&self, url: &str) -> Snapshot {
        self.run("navigate", json!({ "url": url })).await;
        self.snapshot().await
    }

    pub async fn open(&self, html: &str) -> Snapshot {
        self.visit(&self.web.page(html)).await
    }

    pub async fn text(&self) -> String {
        self.run("read", json!({})).await
    }
}

fn wire(
    store: &Store,
    gateway: &Gateway,
    tenant: &Arc<Tenant>,
    settings: &ComputerSettings,
) -> (Computers, Agent) {
    let computers = Computers::new(store.clone(), settings.clone());
    let mut toolbox = Toolbox::default();
    computers.add_tools(&mut toolbox);
    let parts = AgentParts {
        store: store.clone(),
        gateway: gateway.clone(),
        toolbox: Arc::new(toolbox),
        tenant: tenant.clone(),
        models: Models::new(store.clone(), tenant, Default::default()),
        clock: Clock::system(),
    };
    (computers, Agent::new(parts))
}

async fn add_person(store: &Store, email: &str) -> Person {
    let new = NewPerson {
        email,
        name: email,
        role: Role::Admin,
        timezone: "UTC".parse().unwrap(),
        password_hash: None,
    };
    store.add_person(new).await.unwrap()
}
