//! Every route and every command, on a new install and on a large one. There is no peer: each row is
//! set against its budget. What is called, and on what data, is in `bench/wide`.

mod catalogue;
mod install;
mod script;
mod timing;
mod visit;

use std::path::Path;

use anyhow::{Context, Result};

use self::catalogue::Catalogue;
use self::install::{Install, Size};
use self::script::Script;
use super::{Better, Measure, Row, Workload};
use crate::rig::{Rig, Side};

const ROUTE_BUDGET_MS: f64 = 50.0;
const COMMAND_BUDGET_MS: f64 = 1000.0;
const MAX_COMMAND_SAMPLES: usize = 3;

pub static WORKLOADS: &[Workload] = &[
    Workload {
        rows: &[row("routes-new"), row("commands-new")],
        measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side, Size::New))),
        limit: None,
    },
    Workload {
        rows: &[row("routes-large"), row("commands-large")],
        measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side, Size::Large))),
        limit: None,
    },
];

const fn row(name: &'static str) -> Row {
    Row { name, unit: "ms", better: Better::Lower, target: 1.0 }
}

async fn measure(rig: &Rig, side: Side, size: Size) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![ROUTE_BUDGET_MS, COMMAND_BUDGET_MS]);
    }
    let install = Install::start(rig, size).await?;
    let parts = [
        ("routes.txt", Catalogue::of_routes(&install.server).await?, rig.scale.samples),
        ("commands.txt", Catalogue::of_commands(rig)?, rig.scale.samples.min(MAX_COMMAND_SAMPLES)),
    ];
    let mut figures = Vec::new();
    for (file, catalogue, samples) in parts {
        let text = read(file)?;
        let script = Script::parse(&text, &catalogue).with_context(|| format!("bench/wide/{file}"))?;
        let timings = visit::all(&install, &script, samples).await?;
        eprintln!("{}", timing::table(&timings, &script.apart));
        figures.push(timing::worst(&timings, &script.apart));
    }
    Ok(figures)
}

fn read(file: &str) -> Result<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("wide").join(file);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}
