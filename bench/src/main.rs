//! Measures OpenDuet beside its peers. `scripts/bench.sh` runs it; `docs/performance.md` has the method.

mod browsing;
mod endurance;
mod load;
mod mock;
mod report;
mod rig;
mod servers;
mod workloads;

use std::io::{Write, stdout};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::Parser;
use clap::builder::PossibleValuesParser;
use tokio::signal::unix::{SignalKind, signal};

use crate::report::Comparison;
use crate::rig::{Rig, Scale, Side};
use crate::servers::procfs;
use crate::workloads::Workload;

const NOTABLE_STOLEN_CORES: f64 = 0.1;

#[derive(Parser)]
#[command(name = "scripts/bench.sh", bin_name = "scripts/bench.sh")]
struct Args {
    /// The rows to measure [default: all]
    #[arg(value_parser = PossibleValuesParser::new(workloads::all().flat_map(|it| it.rows).map(|row| row.name)))]
    rows: Vec<String>,
    /// Print {name, ours, peer, unit, ratio} a line
    #[arg(long)]
    json: bool,
    /// One short round, which checks the harness and gives no usable figures
    #[arg(long)]
    quick: bool,
    /// How many rounds to measure [default: 5]
    #[arg(long)]
    rounds: Option<NonZeroUsize>,
    /// Build the large install in this empty Postgres database, or use the one that was built there
    #[arg(long, value_name = "URL")]
    large_install: Option<String>,
    /// The openduet program to measure
    #[arg(long, hide = true)]
    openduet: PathBuf,
    #[command(subcommand)]
    instead: Option<Instead>,
}

#[derive(clap::Subcommand)]
enum Instead {
    /// Many people for a long time, beside awkward clients and a flooder. Fails on any error, or on growth
    #[command(hide = true, override_usage = "scripts/load.sh [OPTIONS]")]
    Load(endurance::Args),
}

#[tokio::main]
async fn main() -> Result<()> {
    let args = Args::parse();
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Dropping the run stops its servers and its database.
    tokio::select! {
        outcome = run(&args) => outcome,
        _ = interrupt.recv() => bail!("interrupted"),
        _ = terminate.recv() => bail!("terminated"),
    }
}

async fn run(args: &Args) -> Result<()> {
    if let Some(Instead::Load(load)) = &args.instead {
        return endurance::run(&args.openduet, load).await;
    }
    let is_wanted = |name: &str| args.rows.is_empty() || args.rows.iter().any(|row| row == name);
    let mut scale = if args.quick { Scale::QUICK } else { Scale::FULL };
    scale.rounds = args.rounds.map_or(scale.rounds, NonZeroUsize::get);
    let rig = Rig { large_install: args.large_install.clone(), ..Rig::new(&args.openduet, scale).await? };
    let mut comparisons = Vec::new();
    for workload in workloads::all().filter(|it| it.rows.iter().any(|row| is_wanted(row.name))) {
        comparisons.extend(compare(workload, &rig).await?.into_iter().filter(|it| is_wanted(it.row.name)));
    }
    let text = if args.json { report::json_lines(&comparisons) } else { report::table(&comparisons) };
    Ok(stdout().write_all(text.as_bytes())?)
}

/// The sides take turns to go first, so that drift in the machine falls on both.
async fn compare(workload: &Workload, rig: &Rig) -> Result<Vec<Comparison>> {
    let mut comparisons: Vec<Comparison> = workload.rows.iter().map(Comparison::new).collect();
    for round in 1..=rig.scale.rounds {
        let sides = if round % 2 == 1 { [Side::Ours, Side::Peer] } else { [Side::Peer, Side::Ours] };
        let (started, stolen) = (Instant::now(), procfs::stolen_time()?);
        let measured = workload.measure.round(rig, sides).await;
        let measured = measured.with_context(|| {
            format!("{} failed. {}", workload.rows[0].name, rig.surroundings.end_of_log())
        })?;
        for (side, values) in sides.into_iter().zip(measured) {
            for (comparison, value) in comparisons.iter_mut().zip(values) {
                eprintln!(
                    "{}, round {round}, {side:?}: {value:.2} {}",
                    comparison.row.name, comparison.row.unit
                );
                comparison.add(side, value);
            }
        }
        let cores = (procfs::stolen_time()? - stolen).div_duration_f64(started.elapsed());
        if cores > NOTABLE_STOLEN_CORES {
            eprintln!("The machine's host withheld {cores:.2} cores in that round.");
        }
    }
    if let Some(limit) = workload.limit {
        eprintln!("{}", limit(rig).await?);
    }
    Ok(comparisons)
}
