//! Telling a database that is away or full from one that refuses a statement.

use std::time::Duration;

use sqlx::postgres::{PgConnection, PgDatabaseError, PgListener, PgPool, PgSeverity};

use crate::{Result, StoreError, keepalive};

/// After this long without an answer, a connection is taken to be lost.
pub(crate) const MAX_SILENCE: Duration = Duration::from_secs(30);

/// A process that vanishes or freezes would hold its rows and locks for hours. The longest proper
/// pause in a transaction is a provider renewing a token.
const SESSION_SETTINGS: &str = "
    set idle_in_transaction_session_timeout = '90s';
    set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3";

/// For a statement that is meant to wait on its reader.
pub(crate) const NO_TIME_LIMITS: &str = "select set_config('statement_timeout', '0', true),
                                                set_config('idle_in_transaction_session_timeout', '0', true)";

/// SQLSTATEs: a broken connection, a deadlock, no resources, a shutdown, and a primary that no longer is one.
const PASSING: [&str; 5] = ["08", "40", "53", "57P", "25006"];
const DISK_FULL: &str = "53100";

impl StoreError {
    /// The same statement may succeed later. It may also have committed.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Outage(_) => true,
            Self::Database(
                sqlx::Error::Io(_)
                | sqlx::Error::Tls(_)
                | sqlx::Error::PoolTimedOut
                | sqlx::Error::PoolClosed,
            ) => true,
            Self::Database(error) => reported(error)
                .is_some_and(|error| PASSING.iter().any(|class| error.code().starts_with(class))),
            _ => false,
        }
    }

    /// Nothing was written, for want of room.
    pub fn is_disk_full(&self) -> bool {
        matches!(self, Self::Database(error)
            if is_rolled_back(error) && reported(error).is_some_and(|error| error.code() == DISK_FULL))
    }
}

/// Has each end of a new connection to `port` notice when the other has gone.
pub(crate) async fn watch_link(connection: &mut PgConnection, port: u16) -> sqlx::Result<()> {
    keepalive::probe_connections_to(port);
    sqlx::Executor::execute(connection, SESSION_SETTINGS).await.map(drop)
}

/// For work that much else waits behind. It is boxed, or every run would keep room for it.
pub fn unless_silent<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let work = Box::pin(work);
    async move {
        let answer = tokio::time::timeout(MAX_SILENCE, work).await;
        answer.map_err(|elapsed| sqlx::Error::Io(elapsed.into()))?
    }
}

/// It reports a lost connection. Left to itself, sqlx would try to connect in a tight loop, and say nothing.
pub(crate) async fn listen(pool: &PgPool, channel: &str) -> Result<PgListener> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(channel).await?;
    Ok(listener)
}

/// A fatal error, like a lost connection, can come after the commit.
pub(crate) fn is_rolled_back(error: &sqlx::Error) -> bool {
    reported(error).is_some_and(|error| error.severity() == PgSeverity::Error)
}

fn reported(error: &sqlx::Error) -> Option<&PgDatabaseError> {
    error.as_database_error()?.try_downcast_ref()
}
