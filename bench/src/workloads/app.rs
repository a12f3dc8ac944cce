//! The web app in Chromium, which `bench/app.mjs` drives. There is no peer: each row is set against its budget.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::json;
use tokio::process::Command;

use super::{Better, Measure, Row, Workload, audit, mail};
use crate::browsing::chromium;
use crate::load::Endpoint;
use crate::rig::{Rig, Side};
use crate::servers::{Bot, Server, bare_command};

const LONGEST_TASK_MS: f64 = 50.0;
const THREAD: &str = "long";

pub static WORKLOADS: &[Workload] = &[
    Workload {
        rows: &[
            Row { name: "app-first-load", unit: "KB", better: Better::Lower, target: 1.0 },
            Row { name: "app-brief", unit: "ms", better: Better::Lower, target: 1.0 },
        ],
        measure: Measure::EachSide(|rig, side| Box::pin(opening(rig, side))),
        limit: None,
    },
    Workload {
        rows: &[Row { name: "app-thread", unit: "ms", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(long_thread(rig, side))),
        limit: None,
    },
    Workload {
        rows: &[Row { name: "app-audit", unit: "ms", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(long_log(rig, side))),
        limit: None,
    },
];

async fn opening(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![170.0, 1000.0]);
    }
    let look = async |server: &Server| {
        drive("brief", server, server.endpoint(Bot::BuiltIn).token, rig.scale.browser_rounds).await
    };
    mail::with_brief(rig, look).await
}

async fn long_thread(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![LONGEST_TASK_MS]);
    }
    let database = rig.openduet.scratch("thread").await?;
    let server = rig.openduet.start_on(&database, &rig.surroundings).await?;
    if database.is_new {
        let endpoint = Endpoint { token: None, ..server.endpoint(Bot::BuiltIn) };
        for turn in 0..rig.scale.thread_messages / 2 {
            endpoint.turn_in(THREAD.to_owned(), &format!("Count for me, turn {turn}.")).await?;
        }
    }
    drive("thread", &server, None, rig.scale.thread_messages).await
}

async fn long_log(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![LONGEST_TASK_MS]);
    }
    let server = rig.openduet.start_on(&audit::long_log(rig).await?, &rig.surroundings).await?;
    drive("audit", &server, None, rig.scale.thread_messages).await
}

/// `count` is how many times to open the brief, or how many rows to scroll through.
async fn drive(what: &str, server: &Server, token: Option<String>, count: usize) -> Result<Vec<f64>> {
    let home = tempfile::tempdir()?;
    let job =
        json!({ "what": what, "url": server.url, "token": token, "count": count, "chromium": chromium()? });
    let mut command = Command::from(bare_command("node"));
    command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("app.mjs")).kill_on_drop(true);
    let output = command.env("HOME", home.path()).env("JOB", job.to_string()).output().await?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "app.mjs failed: {said}");
    eprint!("{said}");
    Ok(serde_json::from_slice(&output.stdout)?)
}
