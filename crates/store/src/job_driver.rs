//! The job queue's way to the database. graphile_worker 0.14 fetches again as soon as a fetch has failed,
//! which on a full disk or a read-only database would fill a core and the log.

use std::any::Any;
use std::time::{Duration, Instant};

use graphile_worker::{
    BoxFuture, Database, DatabaseDriver, DbError, DbExecutor, DbParams, DbRow, DbTransaction,
    NotificationStream,
};
use parking_lot::Mutex;

const BETWEEN_FAILURES: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(crate) struct JobDriver {
    database: Database,
    last_failure: Mutex<Option<Instant>>,
}

impl JobDriver {
    pub fn on(pool: &sqlx::PgPool) -> Database {
        Database::new(Self { database: pool.into(), last_failure: Mutex::default() })
    }

    /// A lone failure is reported at once: that is how the queue finds that it has no tables yet.
    async fn paced<T>(&self, outcome: Result<T, DbError>) -> Result<T, DbError> {
        if outcome.is_err() {
            let last = *self.last_failure.lock();
            if let Some(last) = last {
                tokio::time::sleep(BETWEEN_FAILURES.saturating_sub(last.elapsed())).await;
            }
            *self.last_failure.lock() = Some(Instant::now());
        }
        outcome
    }
}

impl DbExecutor for JobDriver {
    fn execute<'a>(&'a self, sql: &'a str, params: DbParams) -> BoxFuture<'a, Result<u64, DbError>> {
        Box::pin(async move { self.paced(self.database.execute(sql, params).await).await })
    }

    fn fetch_all<'a>(&'a self, sql: &'a str, params: DbParams) -> BoxFuture<'a, Result<Vec<DbRow>, DbError>> {
        Box::pin(async move { self.paced(self.database.fetch_all(sql, params).await).await })
    }
}

impl DatabaseDriver for JobDriver {
    fn as_any(&self) -> &dyn Any {
        self
    }

    fn begin(&self) -> BoxFuture<'_, Result<DbTransaction, DbError>> {
        Box::pin(self.database.begin())
    }

    fn listen<'a>(&'a self, channel: &'a str) -> BoxFuture<'a, Result<Option<NotificationStream>, DbError>> {
        Box::pin(self.database.listen(channel))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_failing_fetch_is_not_repeated_at_once() {
        let pool = sqlx::PgPool::connect_lazy("postgres://127.0.0.1/never-opened").unwrap();
        pool.close().await;
        let (database, start) = (JobDriver::on(&pool), Instant::now());
        for _ in 0..2 {
            assert!(database.fetch_all("select", DbParams::new()).await.is_err());
        }
        assert!(start.elapsed() >= BETWEEN_FAILURES);
    }
}
