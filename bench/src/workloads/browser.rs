//! Navigate, snapshot, click and type, on three pages. A figure is their geometric mean.

use std::time::Instant;

use anyhow::{Context, Result};

use super::{Better, BothSides, Measure, Row, Workload};
use crate::browsing::bare::Bare;
use crate::browsing::{AgentBrowser, Driver, Ours, Playwright, check_effect, pages, round};
use crate::report::median;
use crate::rig::{Rig, Side};

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[
        Row { name: "browser-round", unit: "ms", better: Better::Lower, target: 2.0 },
        Row { name: "browser-text", unit: "KB", better: Better::Lower, target: 2.0 },
        Row { name: "browser-text-narrow", unit: "KB", better: Better::Lower, target: 1.0 },
    ],
    measure: Measure::Interleaved(|rig, sides| Box::pin(measure(rig, sides))),
    limit: Some(|rig| Box::pin(limit(rig))),
}];

/// All three stay open and take each page in turn. The peer's figure in a row is that of whichever does better there.
async fn measure(rig: &Rig, sides: [Side; 2]) -> Result<BothSides> {
    let urls = urls(rig);
    let mut playwright = Entrant::new("Playwright MCP", Playwright::start().await?, &urls[0]).await?;
    let mut agent_browser = Entrant::new("agent-browser", AgentBrowser::start()?, &urls[0]).await?;
    let mut ours = Entrant::new("OpenDuet", Ours::start(rig, &urls[0]).await?, &urls[0]).await?;
    for url in &urls {
        playwright.take(rig, url).await?;
        for side in sides {
            match side {
                Side::Ours => ours.take(rig, url).await?,
                Side::Peer => agent_browser.take(rig, url).await?,
            }
        }
    }
    let ours = ours.finish().await?;
    let peers = playwright.finish().await?.into_iter().zip(agent_browser.finish().await?);
    let peer: Vec<f64> = peers.map(|(one, other)| one.min(other)).collect();
    Ok(sides.map(|side| if side == Side::Ours { ours.clone() } else { peer.clone() }))
}

/// A program, with its figures for each page so far.
struct Entrant<D> {
    name: &'static str,
    driver: D,
    millis: Vec<f64>,
    text: Vec<f64>,
    narrow: Vec<f64>,
}

impl<D: Driver> Entrant<D> {
    /// Opens a page, so that no browser starts while another is being timed.
    async fn new(name: &'static str, mut driver: D, url: &str) -> Result<Self> {
        driver.navigate(url).await?;
        Ok(Self { name, driver, millis: Vec::new(), text: Vec::new(), narrow: Vec::new() })
    }

    async fn take(&mut self, rig: &Rig, url: &str) -> Result<()> {
        let (driver, mut bytes) = (&mut self.driver, 0);
        // This one also warms up.
        self.narrow.push(round(driver, url, true).await? as f64 / 1000.0);
        self.millis.push(time(rig, async || round(driver, url, false).await.map(|read| bytes = read)).await?);
        self.text.push(bytes as f64 / 1000.0);
        check_effect(driver).await.context(self.name)
    }

    async fn finish(self) -> Result<Vec<f64>> {
        let Self { name, driver, millis, text, narrow } = self;
        driver.close().await?;
        eprintln!("{name} on {:?}: {millis:.0?} ms, {text:.1?} KB, narrow {narrow:.1?} KB", pages::NAMES);
        Ok([millis, text, narrow].iter().map(|values| geometric_mean(values)).collect())
    }
}

async fn limit(rig: &Rig) -> Result<String> {
    let (mut bare, mut millis) = (Bare::start().await?, Vec::new());
    for url in urls(rig) {
        bare.round(&url).await?;
        millis.push(time(rig, async || bare.round(&url).await).await?);
    }
    bare.close().await?;
    Ok(format!("Chromium's protocol alone: {:.0} ms a round {millis:.0?}", geometric_mean(&millis)))
}

/// The median, in milliseconds.
async fn time(rig: &Rig, mut round: impl AsyncFnMut() -> Result<()>) -> Result<f64> {
    let mut millis = Vec::new();
    for _ in 0..rig.scale.browser_rounds {
        let started = Instant::now();
        round().await?;
        millis.push(started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(median(&millis))
}

fn urls(rig: &Rig) -> [String; 3] {
    pages::NAMES.map(|name| format!("{}/{name}", rig.surroundings.mock_url))
}

fn geometric_mean(values: &[f64]) -> f64 {
    values.iter().product::<f64>().powf(1.0 / values.len() as f64)
}
