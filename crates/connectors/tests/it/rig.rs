//! The connectors behind the real gateway, on a real database, with a clock that a test can move.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;
use openduet_connectors::{
    Account, Calendar, ConnectorSettings, Connectors, ConsentError, Mailbox, OAuthClient, read_mail_tool,
};
use openduet_core::{
    Action, Answer, Approval, Clock, Entry, Initiator, Person, Role, ThreadRef, ToolCall, ToolResult,
    ToolStatus,
};
use openduet_gateway::{Call, CallState, Caller, Gateway, Handled, Permit, Toolbox};
use openduet_policy::{Policy, PolicyDocument};
use openduet_store::leases::Lease;
use openduet_store::log::{Append, Submission};
use openduet_store::{EncryptionKey, Store};
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::google::{FakeAccount, FakeGoogle, FakeMail};
use parking_lot::Mutex;
use serde_json::Value;
use tokio_util::sync::CancellationToken;
use url::Url;
use uuid::Uuid;

pub const ADA: &str = "ada@example.org";
pub const KIM: &str = "Kim Park <kim@example.org>";
const BOT: &str = "main";

pub struct Rig {
    pub google: FakeGoogle,
    pub inbox: FakeAccount,
    pub connectors: Connectors,
    pub person: Person,
    pub store: Store,
    pub database: TestDatabase,
    pub clock: Clock,
    pub settings: ConnectorSettings,
    ahead: Arc<Mutex<TimeDelta>>,
    gateway: Gateway,
}

/// One tool call, which can be brought to the gateway again as it is after a card or a crash.
pub struct Attempt<'a> {
    rig: &'a Rig,
    id: Uuid,
    call: ToolCall,
    thread: ThreadRef,
    lease: Lease,
}

impl Rig {
    /// With Ada's account connected.
    pub async fn start() -> Self {
        let rig = Self::unconnected().await;
        rig.connect(ADA).await.unwrap();
        rig
    }

    pub async fn unconnected() -> Self {
        let (database, google) = (TestDatabase::migrated().await, FakeGoogle::start().await);
        let store =
            Store::open(database.url(), EncryptionKey::from_base64(&TEST_KEY.into()).unwrap()).await.unwrap();
        let ahead = Arc::new(Mutex::new(TimeDelta::zero()));
        let clock = Clock::from_fn({
            let ahead = ahead.clone();
            move || Utc::now() + *ahead.lock()
        });
        let settings = ConnectorSettings {
            google_client: Some(OAuthClient::new("client", "secret")),
            fake_google_url: Some(google.url()),
            ..ConnectorSettings::new("https://duet.example".parse().unwrap())
        };
        let policy = Policy::compile(PolicyDocument::default()).unwrap();
        Self {
            inbox: google.account(ADA),
            connectors: Connectors::new(store.clone(), clock.clone(), settings.clone()),
            person: add_person(&database, ADA).await,
            gateway: Gateway::new(store.clone(), BOT, policy, clock.clone()),
            google,
            store,
            database,
            clock,
            settings,
            ahead,
        }
    }

    pub async fn connect(&self, address: &str) -> Result<Account, ConsentError> {
        self.google.account(address);
        let callback = self.google.consent(&self.consent_url().await, address).await;
        self.connectors.google().finish_consent(self.person.id, &callback.state, &callback.code).await
    }

    pub async fn consent_url(&self) -> Url {
        self.connectors.google().start_consent(self.person.id).await.unwrap()
    }

    /// As another process on the same database has them.
    pub fn replica(&self) -> Connectors {
        Connectors::new(self.store.clone(), self.clock.clone(), self.settings.clone())
    }

    pub fn advance(&self, by: TimeDelta) {
        *self.ahead.lock() += by;
    }

    pub async fn accounts(&self) -> Vec<Account> {
        self.connectors.accounts(self.person.id).await.unwrap()
    }

    pub async fn mailbox(&self) -> Box<dyn Mailbox> {
        self.mailbox_at(&self.connectors).await
    }

    pub async fn mailbox_at(&self, connectors: &Connectors) -> Box<dyn Mailbox> {
        let account = self.accounts().await.remove(0);
        connectors.mailbox(self.permit(&self.person, &account).await, &account).unwrap()
    }

    pub async fn calendar(&self) -> Box<dyn Calendar> {
        let account = self.accounts().await.remove(0);
        self.connectors.calendar(self.permit(&self.person, &account).await, &account).unwrap()
    }

    pub async fn permit(&self, person: &Person, account: &Account) -> Permit<()> {
        let caller = caller(person, &ThreadRef::main(person.id));
        self.gateway.permit_read(caller, &read_mail_tool(account.provider), "Check for mail").await.unwrap()
    }

    pub async fn call(&self, tool: &str, arguments: Value) -> ToolResult {
        self.attempt(tool, arguments).await.finish().await
    }

    /// The text of a call that must succeed.
    pub async fn text(&self, tool: &str, arguments: Value) -> String {
        let result = self.call(tool, arguments).await;
        assert_eq!(result.status, ToolStatus::Done, "{}", result.text);
        result.text
    }

    /// The text of a call that must fail.
    pub async fn failure(&self, tool: &str, arguments: Value) -> String {
        let result = self.call(tool, arguments).await;
        assert_eq!(result.status, ToolStatus::Failed, "{}", result.text);
        result.text
    }

    /// A reply whose card has been allowed, with the action on that card.
    pub async fn allowed_reply(&self, arguments: Value) -> (Attempt<'_>, Action) {
        self.allowed("gmail_send_reply", arguments).await
    }

    pub async fn allowed(&self, tool: &str, arguments: Value) -> (Attempt<'_>, Action) {
        let (attempt, approval) = self.card(tool, arguments).await;
        self.gateway.answer(self.person.id, approval.id, Answer::AllowOnce).await.unwrap();
        (attempt, approval.action)
    }

    /// A call that must stop on a card.
    pub async fn card(&self, tool: &str, arguments: Value) -> (Attempt<'_>, Approval) {
        let attempt = self.attempt(tool, arguments).await;
        let Handled { state, beside, .. } = attempt.bring().await;
        let approval = match state {
            CallState::Waiting(approval) => approval,
            CallState::Finished { result, .. } => panic!("no card: {}", result.text),
        };
        let entries = &[Entry::Asked { reply: "call".into(), call: 0, approval: approval.clone() }];
        let append = Append {
            entries,
            at: Utc::now(),
            untrusted: false,
            release_after: None,
            keep_from: 0,
            beside: &beside,
            spent: &[],
        };
        self.store.append(attempt.lease, &append).await.unwrap();
        (attempt, *approval)
    }

    async fn attempt(&self, tool: &str, arguments: Value) -> Attempt<'_> {
        let id = Uuid::new_v4();
        let thread = ThreadRef::new(self.person.id, id.to_string());
        let call = ToolCall { id: "call".into(), name: tool.into(), arguments: arguments.to_string() };
        let initiator = Initiator::person(self.person.id);
        let entries = &[(
            Entry::Direct { id: "call".into(), calls: vec![call.clone()], initiator, for_model: false },
            None,
        )];
        let submission = Submission {
            thread: &thread,
            bot_id: BOT,
            channel_id: None,
            title: "",
            at: Utc::now(),
            untrusted: false,
            entries,
        };
        let lease = self.store.submit(&submission).await.unwrap().unwrap().claim.unwrap().lease;
        Attempt { rig: self, id, call, thread, lease }
    }
}

impl Attempt<'_> {
    pub async fn finish(&self) -> ToolResult {
        match self.bring().await.state {
            CallState::Finished { result, .. } => *result,
            CallState::Waiting(approval) => panic!("it waits on a card: {approval:?}"),
        }
    }

    async fn bring(&self) -> Handled {
        let mut toolbox = Toolbox::default();
        self.rig.connectors.add_tools(&mut toolbox);
        let call = Call {
            action_id: self.id,
            call: &self.call,
            caller: &caller(&self.rig.person, &self.thread),
            thread: &self.thread,
            lease: self.lease,
            new_at: None,
            log: &[],
            reviewer: None,
            stop: &CancellationToken::new(),
        };
        self.rig.gateway.call(&toolbox, &call).await.unwrap()
    }
}

pub async fn add_person(database: &TestDatabase, email: &str) -> Person {
    let id = Uuid::new_v4();
    let sql =
        format!("insert into people (id, email, name, role) values ('{id}', '{email}', 'Someone', 'admin')");
    database.execute(&sql).await;
    let (email, name) = (email.to_owned(), "Someone".to_owned());
    Person { id: id.into(), email, name, role: Role::Admin, timezone: Tz::UTC, groups: Vec::new() }
}

pub fn from_kim(subject: &str) -> FakeMail {
    FakeMail::new(KIM, subject, "Does Friday work?")
}

pub fn hours_ago(hours: i64) -> DateTime<Utc> {
    Utc::now() - TimeDelta::hours(hours)
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

fn caller(person: &Person, thread: &ThreadRef) -> Caller {
    let initiator = Initiator::person(person.id);
    Caller { person: person.clone(), bot_id: BOT.into(), thread: thread.key(), initiator, untrusted: false }
}
