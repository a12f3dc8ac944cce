//! Each running server and worker holds a lock that says which keys it knows. A rotation waits for
//! those that are behind, and a restore refuses while there is any.

use std::time::Duration;

use sqlx::PgExecutor;
use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use crate::outage::listen;
use crate::{Result, Store, StoreError};

/// The first halves of two advisory locks. The second half of `KNOWS` is the stage.
const RUNS: i32 = 0x6475_6501;
const KNOWS: i32 = 0x6475_6502;
/// A rotation announces itself. Looking anyway finds a connection that has died silently.
const LOOK_EVERY: Duration = Duration::from_secs(30);
const RETRY_AFTER: Duration = Duration::from_secs(1);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Presence {
    store: Store,
    /// Its own, since the locks last as long as it does.
    connection: PgListener,
    stage: i32,
}

impl Store {
    pub async fn announce_presence(&self) -> Result<Presence> {
        let options = self.pool.connect_options().as_ref().clone();
        let own_pool = self.pool.options().clone().max_connections(1).connect_lazy_with(options);
        let mut connection = listen(&own_pool, "keys").await?;
        let locks = sqlx::query("select pg_advisory_lock_shared($1, 0), pg_advisory_lock_shared($2, 0)");
        locks.bind(RUNS).bind(KNOWS).execute(&mut connection).await?;
        let mut presence = Presence { store: self.clone(), connection, stage: 0 };
        presence.catch_up().await?;
        Ok(presence)
    }

    pub(super) async fn processes_before(&self, stage: i32) -> Result<i64> {
        let query = sqlx::query_scalar(
            "select count(distinct pid) from pg_locks
             where locktype = 'advisory' and objsubid = 2 and classid::bigint = $1 and objid::bigint < $2
               and database = (select oid from pg_database where datname = current_database())",
        );
        Ok(query.bind(KNOWS).bind(stage).fetch_one(&self.pool).await?)
    }
}

impl Presence {
    /// Follows rotations, through outages. Returns only if this process's keys were retired during one.
    pub async fn keep(mut self) -> StoreError {
        loop {
            let heard = timeout(LOOK_EVERY, self.connection.try_recv()).await;
            let is_connected = matches!(heard, Ok(Ok(Some(_))) | Err(_));
            if is_connected && matches!(timeout(ANSWER_TIMEOUT, self.catch_up()).await, Ok(Ok(()))) {
                continue;
            }
            let store = self.store.clone();
            self = loop {
                match timeout(ANSWER_TIMEOUT, store.announce_presence()).await {
                    Ok(Ok(again)) => break again,
                    Ok(Err(error @ StoreError::WrongKey)) => return error,
                    _ => sleep(RETRY_AFTER).await,
                }
            };
        }
    }

    async fn catch_up(&mut self) -> Result<()> {
        let stage = self.store.key.refresh(&mut self.connection).await?.stage;
        if stage != self.stage {
            let swap =
                sqlx::query("select pg_advisory_lock_shared($1, $2), pg_advisory_unlock_shared($1, $3)");
            swap.bind(KNOWS).bind(stage).bind(self.stage).execute(&mut self.connection).await?;
            self.stage = stage;
        }
        Ok(())
    }
}

/// False if a server or a worker runs. Otherwise none starts until the transaction ends.
pub(crate) async fn keep_processes_out(tx: impl PgExecutor<'_>) -> Result<bool> {
    Ok(sqlx::query_scalar("select pg_try_advisory_xact_lock($1, 0)").bind(RUNS).fetch_one(tx).await?)
}
