//! A long audit log. There is no peer: each row is set against its budget.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chrono::{SecondsFormat, TimeDelta, Utc};
use sqlx::{Connection, PgConnection};
use tempfile::NamedTempFile;

use super::{Better, Measure, Row, Workload, gateway, policy};
use crate::report::median;
use crate::rig::{Rig, Side};
use crate::servers::{Scratch, timed};

const BUDGETS: [f64; 4] = [50.0, 30.0, 30.0, 100.0];
const DRAFT_RULES: usize = 20;

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[
        Row { name: "audit-page", unit: "ms", better: Better::Lower, target: 1.0 },
        Row { name: "audit-verify", unit: "s", better: Better::Lower, target: 1.0 },
        Row { name: "audit-replay", unit: "s", better: Better::Lower, target: 1.0 },
        Row { name: "audit-memory", unit: "MiB", better: Better::Lower, target: 1.0 },
    ],
    measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side))),
    limit: None,
}];

/// Copies of a real decision, spread over 90 days, 1,000 people, 10 bots and 40 tools.
const COPIES: &str = "
    insert into audit_events (at, event_type, target_type, target_id, actor_id, initiator_kind, initiator_id,
                              bot_id, tool, verdict, rule, payload)
    select now() - interval '90 days' * ($1 - n) / $1,
           case when n % 1000 = 0 then 'approval.evaluated' else event_type end, target_type, gen_random_uuid(),
           lpad((n % 1000)::text, 32, '0')::uuid, case when n % 211 = 0 then 'routine' else 'person' end,
           initiator_id, 'bot-' || n % 10, 'tool-' || n % 40,
           case when n % 1000 = 0 then 'ask' when n % 97 = 0 then 'deny' else 'allow' end, rule,
           replace(payload, '\"host\":\"\"', '\"host\":\"blocked-' || n % 1000 || '.example\"')
    from (select * from audit_events where verdict = 'allow' limit 1) real, generate_series(1, $1) n";

async fn measure(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(BUDGETS.into());
    }
    let database = long_log(rig).await?;
    let page = slowest_page(rig, &database).await?;
    let draft = NamedTempFile::new()?;
    serde_json::to_writer(&draft, &policy::document(DRAFT_RULES))?;
    let command = || rig.openduet.command_on(&database);
    let (verify, verify_memory, _) = timed(command().args(["audit", "verify"])).await?;
    let (replay, replay_memory, changes) =
        timed(command().args(["policy", "replay", "--policy"]).arg(draft.path())).await?;
    // The draft blocks three of the thousand hosts.
    ensure!(
        changes.lines().count() == rig.scale.audit_rows as usize / 1000 * 3,
        "the replay missed some changes"
    );
    Ok(vec![page, verify, replay, verify_memory.max(replay_memory)])
}

pub(super) async fn long_log(rig: &Rig) -> Result<Scratch> {
    let database = rig.openduet.scratch("audit").await?;
    if database.is_new {
        fill(&database, rig.scale.audit_rows).await?;
    }
    Ok(database)
}

async fn fill(database: &Scratch, rows: i32) -> Result<()> {
    gateway::actions_a_second(database, Duration::ZERO).await?;
    let mut connection = PgConnection::connect(&database.url).await?;
    sqlx::query(COPIES).bind(rows).execute(&mut connection).await?;
    sqlx::raw_sql("vacuum analyze audit_events").execute(&mut connection).await?;
    database.store().await?.seal_audit().await?;
    Ok(())
}

/// The median over HTTP of whichever filter is slowest.
async fn slowest_page(rig: &Rig, database: &Scratch) -> Result<f64> {
    let server = rig.openduet.start_on(database, &rig.surroundings).await?;
    let days_ago = |days| (Utc::now() - TimeDelta::days(days)).to_rfc3339_opts(SecondsFormat::Secs, true);
    let filters = [
        format!("actorId={:032}", 7),
        format!("since={}", days_ago(1)),
        format!("since={}&until={}", days_ago(46), days_ago(45)),
        "botId=bot-3&verdict=deny".into(),
        "botId=retired".into(),
        "tool=tool-7&unattended=true".into(),
        "eventType=approval.".into(),
        "eventType=session.".into(),
    ];
    let mut slowest: f64 = 0.0;
    for filter in filters {
        let mut times = Vec::new();
        for _ in 0..7 {
            let started = Instant::now();
            let request =
                rig.surroundings.client.get(format!("{}/api/admin/audit-events?{filter}", server.url));
            request.send().await?.error_for_status()?.bytes().await?;
            times.push(started.elapsed().as_secs_f64() * 1000.0);
        }
        eprintln!("  {filter}: {:.1} ms", median(&times));
        slowest = slowest.max(median(&times));
    }
    Ok(slowest)
}
