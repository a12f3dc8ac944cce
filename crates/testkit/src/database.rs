//! A database for each test, on the real Postgres that `scripts/test.sh` starts.

use sha2::{Digest, Sha256};
use sqlx::migrate::Migrator;
use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool};
use tokio::sync::OnceCell;
use url::Url;
use uuid::Uuid;

use crate::secrets::{NEVER_KEPT, spellings};
use crate::wait::PATIENCE;

/// A `KEY_ENCRYPTION_KEY` for tests.
pub const TEST_KEY: &str = "dGVzdC1rZXktdGVzdC1rZXktdGVzdC1rZXktdGVzdCE=";

/// Not the store's own, so that a change to the store does not rebuild the test kit.
static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

/// A database, dropped with this value. The test then fails if it holds a [secret](crate::secrets).
pub struct TestDatabase {
    name: String,
    url: String,
    /// Tests poll, and a new connection costs Postgres far more than the query.
    readers: PgPool,
}

impl TestDatabase {
    /// Empty, as before a first start.
    pub async fn create() -> Self {
        Self::copy_of("template1").await
    }

    /// With the product's tables. Copying them costs a fifth of making them.
    pub async fn migrated() -> Self {
        static TEMPLATE: OnceCell<String> = OnceCell::const_new();
        Self::copy_of(TEMPLATE.get_or_init(migrated_template).await).await
    }

    async fn copy_of(template: &str) -> Self {
        let name = format!("test_{}", Uuid::new_v4().simple());
        let sql = format!("create database {name} template {template} strategy file_copy");
        execute(server_url().as_str(), sql).await;
        let url = url_of(&name);
        let readers = PgPoolOptions::new().acquire_timeout(PATIENCE).connect_lazy(&url).expect("a URL");
        Self { name, url, readers }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Runs SQL behind the product's back, to break something or to move a time.
    pub async fn execute(&self, sql: &str) {
        execute(&self.url, sql.to_owned()).await;
    }

    /// The first column of each row; cast it to `text`.
    pub async fn texts(&self, sql: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(sql.to_owned())).fetch_all(&self.readers).await.expect(sql)
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let (sql, url) = (format!("drop database {} with (force)", self.name), self.url.clone());
        // The test's own runtime cannot be blocked on from inside.
        let dropping = std::thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
            // Some tests end with their database shut or locked on purpose.
            let leak = runtime.block_on(row_with_a_secret(&url)).ok().flatten();
            runtime.block_on(execute(server_url().as_str(), sql));
            leak
        });
        if let Ok(Some(row)) = dropping.join()
            && !std::thread::panicking()
        {
            panic!("a secret is stored unsealed, in {row}");
        }
    }
}

/// The name of a database with these migrations, which the first test program to ask makes.
async fn migrated_template() -> String {
    let checksums: Vec<u8> = MIGRATOR.iter().flat_map(|migration| migration.checksum.to_vec()).collect();
    let name = format!("template_{}", hex::encode(&Sha256::digest(checksums)[..8]));
    let server = server_url();
    // The lock ends with this connection.
    let mut holder = connect(server.as_str()).await;
    sqlx::query("select pg_advisory_lock(1)").execute(&mut holder).await.expect("the lock");
    let found = sqlx::query("select from pg_database where datname = $1").bind(&name);
    if found.fetch_optional(&mut holder).await.expect("the list of databases").is_none() {
        // Under another name until it is whole.
        let draft = format!("draft_{}", Uuid::new_v4().simple());
        execute(server.as_str(), format!("create database {draft}")).await;
        let pool = PgPool::connect(&url_of(&draft)).await.expect("the test Postgres answers");
        MIGRATOR.run(&pool).await.expect("the migrations run");
        pool.close().await;
        // A database cannot be copied while anyone is connected to it.
        execute(server.as_str(), format!("alter database {draft} allow_connections false")).await;
        execute(server.as_str(), format!("alter database {draft} rename to {name}")).await;
    }
    name
}

async fn row_with_a_secret(url: &str) -> sqlx::Result<Option<String>> {
    let mut connection = PgConnection::connect(url).await?;
    sqlx::raw_sql("set lock_timeout = '2s'").execute(&mut connection).await?;
    let search = sqlx::query_scalar::<_, Option<String>>(
"select string_agg(format('select %L || t::text from %s t where t::text like any($1)', relname, oid::regclass),
                           ' union all ') || ' limit 1'
         from pg_class where oid >= 16384 and relkind = 'r' and pg_relation_size(oid) > 0");
    let Some(search) = search.fetch_one(&mut connection).await? else { return Ok(None) };
    let patterns: Vec<String> =
        spellings(&NEVER_KEPT).iter().map(|spelling| format!("%{spelling}%")).collect();
    sqlx::query_scalar(AssertSqlSafe(search)).bind(patterns).fetch_optional(&mut connection).await
}

fn server_url() -> Url {
    let url = std::env::var("TEST_DATABASE_URL").expect("TEST_DATABASE_URL is unset: run scripts/test.sh");
    url.parse().expect("TEST_DATABASE_URL is a URL")
}

fn url_of(name: &str) -> String {
    let mut url = server_url();
    url.set_path(name);
    url.into()
}

async fn connect(url: &str) -> PgConnection {
    PgConnection::connect(url).await.expect("the test Postgres answers")
}

async fn execute(url: &str, sql: String) {
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(sql.clone())).execute(&mut connection).await.expect(&sql);
}
