//! The real server on a loopback port, with its own database, a scripted model and a fake Google.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use chrono::{DateTime, TimeDelta, Utc};
use openduet_agent::{Endpoint, ModelSettings};
use openduet_computer::{ComputerSettings, Computers};
use openduet_connectors::OAuthClient;
use openduet_core::{Clock, Person, Role};
pub use openduet_server::AppSettings as Settings;
use openduet_server::{AppState, Base, accounts};
use openduet_store::people::NewPerson;
use openduet_store::{EncryptionKey, Store};
use openduet_tenant::Tenant;
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::google::FakeGoogle;
use openduet_testkit::model::ScriptedModel;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::client::Client;
use crate::plugins::LocalPrograms;

pub const PASSWORD: &str = "correct horse battery-hushhush";

pub struct TestApp {
    pub address: SocketAddr,
    pub state: AppState,
    /// A client that is not signed in.
    pub stranger: Client,
    pub shutdown: CancellationToken,
    pub database: Arc<TestDatabase>,
    /// It has no steps until a test pushes some.
    pub model: Arc<ScriptedModel>,
    pub google: FakeGoogle,
    clock_ahead: Arc<Mutex<TimeDelta>>,
}

impl TestApp {
    pub async fn start() -> Self {
        Self::start_with(|_| ()).await
    }

    pub async fn start_with(change: impl FnOnce(&mut Settings)) -> Self {
        Self::start_on(ScriptedModel::start([]).await, change).await
    }

    pub async fn start_on(model: ScriptedModel, change: impl FnOnce(&mut Settings)) -> Self {
        let database = TestDatabase::migrated().await;
        Self::serve(database.into(), model.into(), FakeGoogle::start().await, Arc::default(), change).await
    }

    /// On a database that has its own model and OAuth client, with the clock set to `now`.
    pub async fn open(database: TestDatabase, model: ScriptedModel, now: DateTime<Utc>) -> Self {
        let (google, ahead) = (FakeGoogle::start().await, Arc::new(Mutex::new(now - Utc::now())));
        let as_saved = |settings: &mut Settings| {
            (settings.models, settings.connectors.google_client) = (ModelSettings::default(), None);
        };
        Self::serve(database.into(), model.into(), google, ahead, as_saved).await
    }

    /// Another server on the same database, fakes and clock, with settings of its own.
    pub async fn replica(&self, change: impl FnOnce(&mut Settings)) -> Self {
        Self::serve(
            self.database.clone(),
            self.model.clone(),
            self.google.clone(),
            self.clock_ahead.clone(),
            change,
        )
        .await
    }

    /// Adds `admin@example.org`.
    pub async fn admin(&self) -> (Person, Client) {
        self.add_person("admin@example.org", Role::Admin).await
    }

    pub async fn member(&self, email: &str) -> (Person, Client) {
        self.add_person(email, Role::Member).await
    }

    /// It runs until `shutdown`.
    pub fn start_worker(&self) {
        tokio::spawn(self.state.worker().run_until(self.shutdown.clone()));
    }

    pub fn advance(&self, by: TimeDelta) {
        *self.clock_ahead.lock().unwrap() += by;
    }

    async fn add_person(&self, email: &str, role: Role) -> (Person, Client) {
        let name = email.split('@').next().unwrap();
        let new = NewPerson { email, name, role, timezone: chrono_tz::UTC, password_hash: None };
        let person = self.state.store.add_person(new).await.unwrap();
        let created = accounts::create_api_token(&self.state.store, &person, "tests", None).await.unwrap();
        (person, self.stranger.with_token(&created.token))
    }

    async fn serve(
        database: Arc<TestDatabase>,
        model: Arc<ScriptedModel>,
        google: FakeGoogle,
        clock_ahead: Arc<Mutex<TimeDelta>>,
        change: impl FnOnce(&mut Settings),
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let mut settings = default_settings(address, &model, &google);
        change(&mut settings);

        let store =
            Store::open(database.url(), EncryptionKey::from_base64(&TEST_KEY.into()).unwrap()).await.unwrap();
        let ahead = clock_ahead.clone();
        let base = Base {
            clock: Clock::from_fn(move || Utc::now() + *ahead.lock().unwrap()),
            computers: Computers::new(store.clone(), ComputerSettings::off()),
            programs: Arc::new(LocalPrograms),
            store,
        };
        let (state, shutdown) = (AppState::wire(settings, base), CancellationToken::new());
        let (agent, until) = (state.agent.clone(), shutdown.clone());
        tokio::spawn(async move { agent.run_until(until).await });
        tokio::spawn(openduet_server::serve(listener, state.clone(), shutdown.clone()));
        Self {
            address,
            state,
            stranger: Client::new(address),
            shutdown,
            database,
            model,
            google,
            clock_ahead,
        }
    }
}

fn default_settings(address: SocketAddr, model: &ScriptedModel, google: &FakeGoogle) -> Settings {
    let tenant = Tenant::embedded(&|_| None).unwrap().tenant;
    let mut settings = Settings::new(format!("http://{address}").parse().unwrap(), tenant);
    settings.models.openai = Endpoint { api_key: Some("test-key".into()), base_url: Some(model.url()) };
    settings.connectors.google_client = Some(OAuthClient::new("test-client", "test-secret"));
    settings.connectors.fake_google_url = Some(google.url());
    settings
}
