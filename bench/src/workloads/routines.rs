//! Many routines coming due, each a whole turn with a report. There is no peer: a row is set against its budget.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sqlx::{Connection, PgConnection};

use super::{Better, Measure, Row, Workload};
use crate::rig::{Rig, Side};

const BUDGET_SECONDS: f64 = 5.0;
/// 10,000 in a minute.
const SPREAD_SECONDS: f64 = 0.006;
const TIME_LIMIT: Duration = Duration::from_secs(600);

pub static WORKLOADS: &[Workload] = &[
    Workload {
        rows: &[Row { name: "routines-minute", unit: "s", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(greatest_lateness(rig, side, SPREAD_SECONDS))),
        limit: None,
    },
    Workload {
        rows: &[Row { name: "routines-instant", unit: "s", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(greatest_lateness(rig, side, 0.0))),
        limit: None,
    },
];

const PEOPLE: &str = "
    insert into people (id, email, name, role, timezone)
    select lpad(n::text, 32, '0')::uuid, n || '@example.org', 'Bench', 'member', 'UTC' from generate_series(0, $1 / 20) n";

/// Twenty a person, `$2` seconds apart.
const ROUTINES: &str = "
    insert into routines (id, person_id, bot_id, instruction, cron, timezone, next_at, created_at)
    select gen_random_uuid(), lpad((n % ($1 / 20))::text, 32, '0')::uuid, 'openduet', 'Say hello.', '0 0 29 2 *', 'UTC',
           now() + make_interval(secs => 1 + n * $2), now()
    from generate_series(1, $1) n";

const OVER: &str = "select count(*) from routine_runs where due_at is null";

/// A run starts when its message is stored, and the model is then asked at once.
const LATENESS: &str = "
    select count(*), coalesce(extract(epoch from max(e.at - run.slot))::float8, 0)
    from routine_runs run join entries e on e.thread = run.thread and e.seq = 1
    where status = 'succeeded' and report is not null";

async fn greatest_lateness(rig: &Rig, side: Side, apart: f64) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![BUDGET_SECONDS]);
    }
    let (count, name) = (rig.scale.routines, format!("routines_{}", uuid::Uuid::new_v4().simple()));
    let database = rig.openduet.scratch(&name).await?;
    let _server = rig.openduet.start_on(&database, &rig.surroundings).await?;
    let mut db = PgConnection::connect(&database.url).await?;
    sqlx::query(PEOPLE).bind(count).execute(&mut db).await?;
    sqlx::query(ROUTINES).bind(count).bind(apart).execute(&mut db).await?;

    let started = Instant::now();
    while sqlx::query_scalar::<_, i64>(OVER).fetch_one(&mut db).await? < i64::from(count) {
        ensure!(started.elapsed() < TIME_LIMIT, "the routines did not finish");
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    let (reported, lateness): (i64, f64) = sqlx::query_as(LATENESS).fetch_one(&mut db).await?;
    ensure!(reported == i64::from(count), "only {reported} of {count} routines reported");
    eprintln!("  all {count} had reported after {:.1} s", started.elapsed().as_secs_f64() - 1.0);
    Ok(vec![lateness])
}
