//! Allowed actions that do nothing, through the gateway and into a thread's log, as a run makes them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use chrono::Utc;
use openduet_core::{Action, Clock, Entry, Initiator, Person, Role, ThreadRef, ToolCall, ToolStatus};
use openduet_gateway::{
    Call, CallState, Caller, Gateway, Permit, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput,
    Toolbox,
};
use openduet_policy::Policy;
use openduet_store::Store;
use openduet_store::leases::Claim;
use openduet_store::log::{Append, Submission};
use openduet_store::people::NewPerson;
use serde_json::{Map, Value};
use sqlx::postgres::PgPoolOptions;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::{Better, Measure, Row, Workload};
use crate::rig::{Rig, Side};
use crate::servers::Scratch;

const AT_ONCE: u32 = 32;
pub const BOT: &str = "bench";

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[Row { name: "gateway-rate", unit: "actions/s", better: Better::Higher, target: 0.7 }],
    measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side))),
    limit: None,
}];

struct Nothing;

impl Tool for Nothing {
    type Args = Map<String, Value>;
    type Target = ();

    fn info(&self) -> ToolInfo {
        ToolInfo { source: Source::BuiltIn, name: "nothing".into(), description: "Does nothing.".into() }
    }

    async fn resolve(&self, _: &Caller, _: Self::Args) -> Result<Resolved<()>, ToolError> {
        Ok(Resolved { action: Action { summary: "Do nothing".into(), ..Action::default() }, target: () })
    }

    async fn run(&self, _: Permit<()>) -> Result<ToolOutput, ToolError> {
        Ok(ToolOutput::own("Done."))
    }
}

async fn measure(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    let database = rig.openduet.scratch(&format!("gateway_{}", Uuid::new_v4().simple())).await?;
    let rate = async |period| match side {
        Side::Ours => actions_a_second(&database, period).await,
        Side::Peer => commit_pairs_a_second(&database, period).await,
    };
    rate(rig.scale.warm_up).await?;
    Ok(vec![rate(rig.scale.measure).await?])
}

/// Fails unless every action left its two audit rows, sealed and verified.
pub async fn actions_a_second(database: &Scratch, period: Duration) -> Result<f64> {
    let store = database.store().await?;
    let person = new_person(&store).await?;
    let gateway = Gateway::new(store.clone(), BOT, Policy::default(), Clock::system());
    let mut toolbox = Toolbox::default();
    toolbox.add(Nothing);
    let toolbox = Arc::new(toolbox);

    let sealed_rows = async || {
        store.seal_audit().await?;
        let found = store.verify_audit(None).await?;
        ensure!(found.faults.is_empty(), "the chain is broken: {:?}", found.faults);
        Ok(found.intact)
    };
    let (before, sealer) = (sealed_rows().await?, store.clone());
    let _sealing = AbortOnDropHandle::new(tokio::spawn(async move { sealer.keep_audit_sealed().await }));
    let run = |until| {
        let call = ToolCall { id: "call".into(), name: "nothing".into(), arguments: "{}".into() };
        let calls = timed_calls(store.clone(), gateway.clone(), toolbox.clone(), person.clone(), call, until);
        async { Ok(u32::try_from(calls.await?.len())?) }
    };
    let (actions, rate) = at_once(period, run).await?;
    ensure!(sealed_rows().await? - before == 2 * u64::from(actions), "some actions were not recorded");
    Ok(rate)
}

pub async fn new_person(store: &Store) -> Result<Person> {
    let email = format!("{}@example.org", Uuid::new_v4());
    let timezone = Default::default();
    let new = NewPerson { email: &email, name: "Bench", role: Role::Member, timezone, password_hash: None };
    Ok(store.add_person(new).await?)
}

/// Makes `call` over and over, and gives the milliseconds that each took.
pub async fn timed_calls(
    store: Store,
    gateway: Gateway,
    toolbox: Arc<Toolbox>,
    person: Person,
    call: ToolCall,
    until: Instant,
) -> Result<Vec<f64>> {
    let (thread, initiator) =
        (ThreadRef::new(person.id, Uuid::new_v4().to_string()), Initiator::person(person.id));
    let start = Entry::Direct {
        id: "reply".into(),
        calls: vec![call.clone()],
        initiator: initiator.clone(),
        for_model: false,
    };
    let entries = &[(start, None)];
    let submission = Submission {
        thread: &thread,
        bot_id: BOT,
        channel_id: None,
        title: "",
        at: Utc::now(),
        untrusted: false,
        entries,
    };
    let claim = store.submit(&submission).await?.and_then(|submitted| submitted.claim);
    let Claim { lease, mut revision, .. } = claim.context("the new thread is not free")?;
    let caller = &Caller { person, bot_id: BOT.into(), thread: lease.thread, initiator, untrusted: false };

    let (stop, mut times) = (&CancellationToken::new(), Vec::new());
    while times.is_empty() || Instant::now() < until {
        let (action_id, started) = (Uuid::new_v4(), Instant::now());
        let call = Call {
            action_id,
            call: &call,
            caller,
            thread: &thread,
            lease,
            new_at: Some(revision),
            log: &[],
            reviewer: None,
            stop,
        };
        let handled = gateway.call(&toolbox, &call).await?;
        let CallState::Finished { result, .. } = handled.state else { bail!("the action was paused") };
        ensure!(result.status == ToolStatus::Done, "the action was not done: {}", result.text);
        let entries = &[Entry::Result { reply: "reply".into(), call: 0, result: *result }];
        let beside = &handled.beside;
        let append = Append {
            entries,
            at: Utc::now(),
            untrusted: false,
            release_after: None,
            keep_from: 1,
            beside,
            spent: &[],
        };
        revision = store.append(lease, &append).await?.revision;
        times.push(started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(times)
}

async fn commit_pairs_a_second(database: &Scratch, period: Duration) -> Result<f64> {
    let pool =
        PgPoolOptions::new().min_connections(AT_ONCE).max_connections(AT_ONCE).test_before_acquire(false);
    let pool = pool.connect(&database.url).await?;
    let table =
        "create table if not exists bare (id bigint generated always as identity primary key, note text)";
    sqlx::query(table).execute(&pool).await?;
    let commit_pairs = |until| {
        let pool = pool.clone();
        async move {
            let (mut connection, mut pairs) = (pool.acquire().await?, 0);
            while Instant::now() < until {
                for note in ["decided", "done"] {
                    sqlx::query("insert into bare (note) values ($1)")
                        .bind(note)
                        .execute(&mut *connection)
                        .await?;
                }
                pairs += 1;
            }
            Ok(pairs)
        }
    };
    Ok(at_once(period, commit_pairs).await?.1)
}

/// How much the tasks did together, and how much a second.
async fn at_once<F>(period: Duration, task: impl Fn(Instant) -> F) -> Result<(u32, f64)>
where
    F: Future<Output = Result<u32>> + Send + 'static,
{
    let started = Instant::now();
    let tasks: JoinSet<_> = (0..AT_ONCE).map(|_| task(started + period)).collect();
    let done = tasks.join_all().await.into_iter().sum::<Result<u32>>()?;
    Ok((done, f64::from(done) / started.elapsed().as_secs_f64()))
}
