//! Group commit. Writes of one kind that arrive while a statement is under way share the next one,
//! and its commit. A write never waits for company, so one that comes alone goes at once.
//! Reads that come in crowds share statements in the same way.

#[cfg(test)]
mod plans;

use std::collections::HashSet;
use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgArguments, PgPool, PgRow};
use sqlx::{PgConnection, Postgres, Row};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use crate::outage::{MAX_SILENCE, is_rolled_back, unless_silent};
use crate::{Result, TRUSTED_IDLE};

const MAX_BATCH: usize = 64;
/// Below this, a statement's own cost is worth sharing among all who wait.
const UNDIVIDED_BATCH: usize = 16;

/// A batch waits only briefly for a lock, so a row that someone holds delays none but its own
/// write. Each statement is planned once, as index lookups, however small its tables are then.
pub(crate) const CONNECTION_SETTINGS: &str = "
    set lock_timeout = '100ms'; set plan_cache_mode = force_generic_plan; set jit = off;
    set enable_seqscan = off; set enable_bitmapscan = off; set enable_hashjoin = off; set enable_mergejoin = off";

pub(crate) type Statement = sqlx::query::Query<'static, Postgres, PgArguments>;

pub(crate) trait Batched: Send + Sync + Sized + 'static {
    /// Whether it holds a connection from one batch to the next. The others take turns at one.
    const KEEPS_CONNECTION: bool = true;

    /// No batch holds two with the same key. They come sorted by it, so rows are locked in one order.
    fn key(&self) -> Uuid;

    /// Returns at most one row for each, with its key as the first column.
    fn statement(batch: &[&Self]) -> Statement;
}

pub(crate) struct Batcher<W> {
    queue: mpsc::UnboundedSender<Waiting<W>>,
    /// For a write that is tried by itself.
    pool: PgPool,
}

/// The queue is as long as there are callers, each of which awaits its answer.
struct Waiting<W> {
    write: W,
    answer: oneshot::Sender<Answer<W>>,
}

enum Answer<W> {
    Committed(Option<PgRow>),
    /// Perhaps for another's fault.
    RolledBack(W),
    /// It may have committed.
    Unknown(Arc<sqlx::Error>),
}

impl<W: Batched> Batcher<W> {
    /// `connections` have the [`CONNECTION_SETTINGS`]. It uses one of them at a time.
    pub fn start(connections: PgPool, pool: PgPool) -> Self {
        let (queue, arrivals) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let _ = connections.close_event().do_until(serve(&connections, arrivals)).await;
        });
        Self { queue, pool }
    }

    /// Returns the write's row once it has committed.
    pub async fn run(&self, write: W) -> Result<Option<PgRow>> {
        let (answer, answered) = oneshot::channel();
        self.queue.send(Waiting { write, answer }).map_err(|_| sqlx::Error::PoolClosed)?;
        match answered.await.map_err(|_| sqlx::Error::PoolClosed)? {
            Answer::Committed(row) => Ok(row),
            Answer::RolledBack(write) => {
                unless_silent(async { alone(&mut *self.pool.acquire().await?, &write).await }).await
            }
            Answer::Unknown(error) => Err(sqlx::Error::Io(std::io::Error::other(error)).into()),
        }
    }
}

/// The same statement for one write, such as inside a transaction.
pub(crate) async fn alone<W: Batched>(db: &mut PgConnection, write: &W) -> Result<Option<PgRow>> {
    let statement = W::statement(&[write]);
    Ok(statement.fetch_all(db).await?.pop())
}

/// One field of each row, to bind as an array.
pub(crate) fn column<'a, R, T>(rows: &'a [R], field: impl Fn(&'a R) -> T) -> Vec<T> {
    rows.iter().map(field).collect()
}

async fn serve<W: Batched>(connections: &PgPool, mut arrivals: mpsc::UnboundedReceiver<Waiting<W>>) {
    let (mut held, mut waiting) = (None, Vec::new());
    loop {
        if waiting.is_empty() {
            let first = match timeout(TRUSTED_IDLE, arrivals.recv()).await {
                Ok(first) => first,
                Err(_) => {
                    held = None;
                    arrivals.recv().await
                }
            };
            let Some(first) = first else { return };
            waiting.push(first);
        }
        // The callers of one batch wake together. The first of them would otherwise get a statement to itself.
        tokio::task::yield_now().await;
        waiting.extend(std::iter::from_fn(|| arrivals.try_recv().ok()));
        let batch = take_batch(&mut waiting);
        let statement = W::statement(&column(&batch, |it| &it.write));
        answer(batch, execute(connections, &mut held, statement).await);
        held.take_if(|_| !W::KEEPS_CONNECTION);
    }
}

/// Half of a crowd. All of it would go from step to step as one, with the server and Postgres each
/// waiting for the other in turn.
fn take_batch<W: Batched>(waiting: &mut Vec<Waiting<W>>) -> Vec<Waiting<W>> {
    let (mut keys, most) = (HashSet::new(), (waiting.len() / 2).clamp(UNDIVIDED_BATCH, MAX_BATCH));
    let mut batch: Vec<_> =
        waiting.extract_if(.., |it| keys.len() < most && keys.insert(it.write.key())).collect();
    batch.sort_by_key(|it| it.write.key());
    batch
}

async fn execute(
    connections: &PgPool,
    held: &mut Option<PoolConnection<Postgres>>,
    statement: Statement,
) -> sqlx::Result<Vec<PgRow>> {
    let mut connection = match held.take() {
        Some(connection) => connection,
        None => connections.acquire().await?,
    };
    let rows = timeout(MAX_SILENCE, statement.fetch_all(&mut *connection)).await;
    let rows = rows.unwrap_or_else(|elapsed| Err(sqlx::Error::Io(elapsed.into())));
    match &rows {
        Err(error) if !is_rolled_back(error) => drop(connection.detach()),
        _ => *held = Some(connection),
    }
    rows
}

fn answer<W: Batched>(batch: Vec<Waiting<W>>, rows: sqlx::Result<Vec<PgRow>>) {
    let mut rows = rows.map_err(Arc::new);
    for Waiting { write, answer } in batch {
        // A caller that has gone wants no answer.
        let _ = answer.send(match &mut rows {
            Ok(rows) => {
                let own = rows.iter().position(|row| row.try_get::<Uuid, _>(0).ok() == Some(write.key()));
                Answer::Committed(own.map(|at| rows.swap_remove(at)))
            }
            Err(error) if is_rolled_back(error) => Answer::RolledBack(write),
            Err(error) => Answer::Unknown(error.clone()),
        });
    }
}
