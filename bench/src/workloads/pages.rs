//! A deck of twenty slides with every kind of block, exported through the API by a server that has
//! exported nothing yet. There is no peer: each row is set against its budget.

use std::time::Instant;

use anyhow::{Context, Result};
use reqwest::Method;
use serde_json::{Value, json};

use super::{Better, Measure, Row, Workload};
use crate::rig::{Rig, Side};

const BUDGET_MS: f64 = 1000.0;
const DECK: &str = include_str!("../../../crates/document/samples/deck.json");

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[
        Row { name: "export-pptx", unit: "ms", better: Better::Lower, target: 1.0 },
        Row { name: "export-pdf", unit: "ms", better: Better::Lower, target: 1.0 },
    ],
    measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side))),
    limit: None,
}];

async fn measure(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![BUDGET_MS; 2]);
    }
    let server = rig.start(side).await?;
    let made = server.post("/api/bots/openduet/tools/make_page", &json!({"arguments": deck()?})).await?;
    let id = made["text"].as_str().and_then(|text| text.lines().next()?.strip_prefix("id: "));
    let id = id.with_context(|| format!("no page was made: {made}"))?;
    let mut times = Vec::new();
    for format in ["pptx", "pdf"] {
        let started = Instant::now();
        let request = server.request(Method::GET, &format!("/api/pages/{id}/export?format={format}"));
        request.send().await?.error_for_status()?.bytes().await?;
        times.push(started.elapsed().as_secs_f64() * 1e3);
    }
    Ok(times)
}

/// The sample's slides over and over. No text is the same twice, or it would be shaped only once.
fn deck() -> Result<Value> {
    let mut deck: Value = serde_json::from_str(DECK)?;
    let sample = deck["slides"].as_array().context("the sample has slides")?;
    let slides = sample.iter().cycle().take(20).enumerate().map(|(at, slide)| numbered(slide, at));
    deck["slides"] = slides.collect();
    Ok(deck)
}

fn numbered(value: &Value, number: usize) -> Value {
    let field = |(name, value): (&String, &Value)| match name.as_str() {
        "type" | "svg" => (name.clone(), value.clone()),
        _ => (name.clone(), numbered(value, number)),
    };
    match value {
        Value::String(text) => format!("{text} {number}").into(),
        Value::Array(items) => items.iter().map(|item| numbered(item, number)).collect(),
        Value::Object(fields) => fields.iter().map(field).collect(),
        other => other.clone(),
    }
}
