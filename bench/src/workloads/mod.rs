//! What is measured. A new group is a module with a `WORKLOADS` list, chained in [`all`].

mod app;
mod audit;
mod browser;
mod computer;
mod footprint;
mod gateway;
mod mail;
mod mcp;
mod memory;
mod pages;
mod policy;
mod routines;
mod turns;
mod wide;

use anyhow::{Context, Result};
use futures::future::LocalBoxFuture;

pub use self::gateway::new_person;
use crate::rig::{Rig, Side};

type Measuring<'a, T> = LocalBoxFuture<'a, Result<T>>;

pub struct Workload {
    pub rows: &'static [Row],
    pub measure: Measure,
    /// Describes the best that the harness itself allows.
    pub limit: Option<fn(&Rig) -> Measuring<String>>,
}

type BothSides = [Vec<f64>; 2];

/// One round, giving a figure for each row. The sides come in the order in which they are to go.
pub enum Measure {
    EachSide(fn(&Rig, Side) -> Measuring<Vec<f64>>),
    /// For a round so long that the machine's speed changes within it.
    Interleaved(fn(&Rig, [Side; 2]) -> Measuring<BothSides>),
}

impl Measure {
    pub async fn round(&self, rig: &Rig, sides: [Side; 2]) -> Result<BothSides> {
        match self {
            Self::Interleaved(measure) => measure(rig, sides).await,
            Self::EachSide(measure) => {
                let of = async |side| measure(rig, side).await.with_context(|| format!("for {side:?}"));
                Ok([of(sides[0]).await?, of(sides[1]).await?])
            }
        }
    }
}

pub struct Row {
    pub name: &'static str,
    pub unit: &'static str,
    pub better: Better,
    /// The ratio that we aim for.
    pub target: f64,
}

pub enum Better {
    Lower,
    Higher,
}

pub fn all() -> impl Iterator<Item = &'static Workload> {
    turns::WORKLOADS
        .iter()
        .chain(footprint::WORKLOADS)
        .chain(computer::WORKLOADS)
        .chain(browser::WORKLOADS)
        .chain(pages::WORKLOADS)
        .chain(policy::WORKLOADS)
        .chain(gateway::WORKLOADS)
        .chain(mcp::WORKLOADS)
        .chain(audit::WORKLOADS)
        .chain(memory::WORKLOADS)
        .chain(routines::WORKLOADS)
        .chain(mail::WORKLOADS)
        .chain(app::WORKLOADS)
        .chain(wide::WORKLOADS)
}
