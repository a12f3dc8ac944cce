//! Replaces a database with a backup's, in one transaction.

use chrono::{DateTime, Utc};
use graphile_worker::WorkerUtils;
use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool};
use tokio::io::AsyncRead;

use super::{BackupError, Part, Reader, Result, Volume};
use crate::outage::NO_TIME_LIMITS;
use crate::people::ways_in::{EndedCredentials, WaysIn};
use crate::schema::{self, MIGRATOR};
use crate::vault::keep_processes_out;
use crate::{StoreError, jobs};

/// What a whole and readable backup holds.
pub struct Contents {
    pub version: String,
    pub made_at: DateTime<Utc>,
    pub tables: u64,
    /// Those that were read to their end.
    pub volumes: Vec<Volume>,
}

impl Contents {
    /// Reads the backup to its end.
    pub async fn check(mut backup: Reader<impl AsyncRead + Unpin>) -> Result<Self> {
        let Part::Start { version, made_at, migrations } = backup.part().await? else {
            return Err(backup.damaged());
        };
        if !migrations.iter().all(schema::is_known) {
            return Err(BackupError::Newer);
        }
        let mut contents = Self { version, made_at, tables: 0, volumes: Vec::new() };
        loop {
            match backup.part().await? {
                Part::Table { .. } => contents.tables += 1,
                Part::Volume(volume) => contents.volumes.push(volume),
                Part::Abandoned => drop(contents.volumes.pop()),
                Part::End => return Ok(contents),
                _ => {}
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct RestoreOptions {
    /// A database that has people in it.
    pub may_replace: bool,
    /// Even those that the database no longer holds.
    pub keeps_credentials: bool,
}

/// Reads `backup` up to its volumes, and tells `progress` of each table. On any failure the database
/// stays as it was.
pub async fn restore_database(
    url: &str,
    backup: &mut Reader<impl AsyncRead + Unpin>,
    RestoreOptions { may_replace, keeps_credentials }: RestoreOptions,
    progress: impl Fn(),
) -> Result<EndedCredentials> {
    let Part::Start { migrations, .. } = backup.part().await? else { return Err(backup.damaged()) };
    let mut connection = PgConnection::connect(url).await?;
    let mut tx = connection.begin().await?;
    let db: &mut PgConnection = &mut tx;
    sqlx::query(NO_TIME_LIMITS).execute(&mut *db).await?;
    if !keep_processes_out(&mut *db).await? {
        return Err(BackupError::InUse);
    }
    let ways_in = WaysIn::read(db).await?;
    clear(db, may_replace).await?;
    prepare_queue(url).await?;
    sqlx::query("delete from graphile_worker._private_jobs").execute(&mut *db).await?;

    let its_own = MIGRATOR.iter().filter(|known| migrations.iter().any(|(had, _)| *had == known.version));
    let its_schema = Migrator::with_migrations(its_own.cloned().collect());
    its_schema.run(&mut *db).await.map_err(StoreError::from)?;
    let reinstate = suspend_rules(db).await?;
    load(db, backup, progress).await?;
    execute(db, reinstate).await?;
    MIGRATOR.run(&mut *db).await.map_err(StoreError::from)?;

    // What was running may have gone on to send things after the backup, so it is stopped and not resumed.
    let settle = "update threads set stop_at = last_seq, lease_until = now() where lease_until is not null;
                  update computers set lease_until = 'epoch'";
    sqlx::raw_sql(settle).execute(&mut *db).await?;
    let ended =
        if keeps_credentials { EndedCredentials::default() } else { ways_in.end_all_others(db).await? };
    tx.commit().await?;
    connection.close().await?;
    Ok(ended)
}

async fn clear(db: &mut PgConnection, may_replace: bool) -> Result<()> {
    let applied = schema::applied(db).await?;
    if applied.is_empty() {
        return Ok(());
    }
    if !applied.iter().all(schema::is_known) {
        return Err(BackupError::NotOurs);
    }
    let has_people = sqlx::query_scalar::<_, bool>("select exists (select from people)");
    if has_people.fetch_one(&mut *db).await? && !may_replace {
        return Err(BackupError::NotEmpty);
    }
    let objects = schema::objects(db).await?;
    let drops = objects.iter().map(|it| format!("drop {} if exists {} cascade", it.kind, it.quoted));
    execute(db, drops.chain(["drop table _sqlx_migrations".to_owned()]).collect()).await
}

async fn prepare_queue(url: &str) -> Result<()> {
    let pool = PgPool::connect(url).await?;
    let migrated = WorkerUtils::new(pool.clone(), "graphile_worker").migrate().await;
    pool.close().await;
    migrated
        .map_err(|error| std::io::Error::other(format!("the job queue could not be made: {error}")).into())
}

/// Empties the tables and lifts their triggers and foreign keys, as a table's owner may. Gives the
/// statements that put those back, and so check every row.
async fn suspend_rules(db: &mut PgConnection) -> Result<Vec<String>> {
    let tables = schema::tables(db).await?;
    let keys = sqlx::query_as(
        "select format('alter table %s drop constraint %I', conrelid::regclass, conname),
                format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
         from pg_constraint where contype = 'f' and conrelid::regclass::text = any($1)",
    );
    let keys: Vec<(String, String)> = keys.bind(&tables).fetch_all(&mut *db).await?;
    let (mut suspend, mut reinstate): (Vec<_>, Vec<_>) = keys.into_iter().unzip();
    for table in &tables {
        suspend.push(format!("alter table {table} disable trigger user; delete from {table}"));
        reinstate.push(format!("alter table {table} enable trigger user; analyze {table}"));
    }
    execute(db, suspend).await?;
    Ok(reinstate)
}

async fn load(
    db: &mut PgConnection,
    backup: &mut Reader<impl AsyncRead + Unpin>,
    progress: impl Fn(),
) -> Result<()> {
    loop {
        match backup.part().await? {
            Part::Table { name, columns } => {
                let mut copy = db.copy_in_raw(&format!("copy {name} ({columns}) from stdin")).await?;
                while let Some(rows) = backup.data().await? {
                    copy.send(rows).await?;
                }
                copy.finish().await?;
                progress();
            }
            Part::Jobs(jobs) => jobs::enqueue(&mut *db, &jobs).await?,
            Part::Sequences(sequences) => {
                for (name, value) in sequences {
                    let set = sqlx::query("select setval($1::text::regclass, $2)").bind(name).bind(value);
                    set.execute(&mut *db).await?;
                }
                return Ok(());
            }
            _ => return Err(backup.damaged()),
        }
    }
}

async fn execute(db: &mut PgConnection, statements: Vec<String>) -> Result<()> {
    sqlx::raw_sql(AssertSqlSafe(statements.join(";\n"))).execute(db).await?;
    Ok(())
}
