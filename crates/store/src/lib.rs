//! All SQL, one module a subject.

pub mod accounts;
pub mod actions;
pub mod activity;
pub mod approval_rules;
pub mod approvals;
pub mod audit;
pub mod backup;
mod batch;
pub mod bot_keys;
pub mod bots;
pub mod branding;
pub mod briefs;
pub mod channels;
pub mod chat;
pub mod checkup;
pub mod computer_control;
pub mod computers;
mod error;
pub mod grants;
pub mod handoffs;
pub mod images;
mod job_driver;
pub mod jobs;
mod keepalive;
pub mod knowledge;
pub mod leases;
pub mod log;
pub mod mail;
mod mail_rules;
pub mod memories;
pub mod notices;
mod outage;
pub mod owners;
pub mod pages;
pub mod people;
pub mod plugins;
pub mod policies;
pub mod pushes;
pub mod remote_agents;
pub mod research;
pub mod responsibilities;
mod retention;
pub mod routine_queue;
pub mod routine_results;
pub mod routine_runs;
pub mod routines;
pub mod saved_logins;
mod schema;
pub mod settings;
pub mod situation;
mod sketch;
pub mod skills;
pub mod sorted_mail;
pub mod spend;
pub mod standing_grants;
pub mod suggestions;
pub mod tasks;
pub mod team_channels;
pub mod text_search;
pub mod thread_deletion;
pub mod thread_files;
pub mod thread_search;
pub mod threads;
pub mod tokens;
pub mod tries;
mod trim;
mod vault;
pub mod vitals;
pub mod watches;

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPool, PgPoolOptions};

use batch::Batcher;
pub use error::{Result, StoreError};
pub use outage::unless_silent;
use vault::Keyring;
pub use vault::{EncryptionKey, KeyState, Presence, RotationStep};

const MAX_CONNECTIONS: u32 = 15;
const BATCH_CONNECTIONS: u32 = 6;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection used more recently than this is not pinged before use, which saves a round trip.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);

/// The database. Cloning it is cheap.
#[derive(Clone)]
pub struct Store {
    pool: PgPool,
    /// One connection for [`Store::ping`], so that a busy pool is not taken for a database that is away.
    spare: PgPool,
    batchers: Arc<Batchers>,
    key: Arc<Keyring>,
}

/// The writes that every turn, action and routine makes. They have a connection each, beside the pool's.
struct Batchers {
    connections: PgPool,
    submits: Batcher<log::SubmitWrite>,
    starts: Batcher<actions::StartWrite>,
    appends: Batcher<log::AppendWrite>,
    results: Batcher<routine_results::ResultWrite>,
    notices: Batcher<notices::NoticeWrite>,
    // Those of an account's check, which share one more.
    owners: Batcher<accounts::OwnerRead>,
    sync_claims: Batcher<watches::ClaimWrite>,
    sync_ends: Batcher<watches::EndWrite>,
    situations: Batcher<situation::SituationRead>,
}

impl Batchers {
    fn start(pool: &PgPool) -> Self {
        let port = pool.connect_options().get_port();
        let connections = pool
            .options()
            .clone()
            .max_connections(BATCH_CONNECTIONS)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    outage::watch_link(connection, port).await?;
                    sqlx::Executor::execute(connection, batch::CONNECTION_SETTINGS).await.map(drop)
                })
            })
            .connect_lazy_with(PgConnectOptions::clone(&pool.connect_options()));
        Self {
            submits: Batcher::start(connections.clone(), pool.clone()),
            starts: Batcher::start(connections.clone(), pool.clone()),
            appends: Batcher::start(connections.clone(), pool.clone()),
            results: Batcher::start(connections.clone(), pool.clone()),
            notices: Batcher::start(connections.clone(), pool.clone()),
            owners: Batcher::start(connections.clone(), pool.clone()),
            sync_claims: Batcher::start(connections.clone(), pool.clone()),
            sync_ends: Batcher::start(connections.clone(), pool.clone()),
            situations: Batcher::start(connections.clone(), pool.clone()),
            connections,
        }
    }
}

impl Store {
    /// Connects, checks that `key` is the one that sealed this database's secrets, and migrates.
    pub async fn open(url: &str, key: EncryptionKey) -> Result<Self> {
        let options: PgConnectOptions = url.parse()?;
        // The pool retries until it times out, which would hide why the first connection failed.
        sqlx::Connection::close(sqlx::ConnectOptions::connect(&options).await?).await?;

        let port = options.get_port();
        let pool = PgPoolOptions::new()
            .max_connections(MAX_CONNECTIONS)
            .acquire_timeout(CONNECT_TIMEOUT)
            .after_connect(move |connection, _| Box::pin(outage::watch_link(connection, port)))
            .test_before_acquire(false)
            .before_acquire(|connection, meta| {
                Box::pin(async move {
                    if meta.idle_for > TRUSTED_IDLE {
                        sqlx::Connection::ping(connection).await?;
                    }
                    Ok(true)
                })
            })
            .connect_lazy_with(options);
        let key = Keyring::new(key);
        vault::refuse_wrong_key(&pool, &key).await?;
        schema::MIGRATOR.run(&pool).await?;
        let spare = pool.options().clone().max_connections(1);
        let spare = spare.connect_lazy_with(PgConnectOptions::clone(&pool.connect_options()));
        let store = Self { batchers: Arc::new(Batchers::start(&pool)), pool, spare, key: Arc::new(key) };
        store.check_key().await?;
        Ok(store)
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("select 1").execute(&self.spare).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.batchers.connections.close().await;
        self.spare.close().await;
        self.pool.close().await;
    }
}
