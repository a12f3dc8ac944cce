//! Sorting mail and opening the brief. Rows without a baseline are set against their budget.

mod baseline;
mod gmail;
mod idle;
mod imap;
mod mbox;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use openduet_testkit::google::FakeMail;
use openduet_testkit::model::{ScriptedModel, Step};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

pub(super) use self::gmail::with_brief;
use super::{Better, Measure, Row, Workload};
use crate::servers::Server;

pub static WORKLOADS: &[Workload] = &[
    Workload {
        rows: &[
            Row { name: "brief-cold", unit: "ms", better: Better::Lower, target: 3.0 },
            Row { name: "brief-open", unit: "ms", better: Better::Lower, target: 100.0 },
        ],
        measure: Measure::EachSide(|rig, side| Box::pin(gmail::measure(rig, side))),
        limit: None,
    },
    Workload {
        rows: &[
            Row { name: "brief-large", unit: "ms", better: Better::Lower, target: 1.0 },
            Row { name: "imap-arrival", unit: "ms", better: Better::Lower, target: 1.0 },
        ],
        measure: Measure::EachSide(|rig, side| Box::pin(imap::measure(rig, side))),
        limit: None,
    },
    Workload {
        rows: &[Row { name: "mbox-memory", unit: "MiB", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(mbox::measure(rig, side))),
        limit: None,
    },
    Workload {
        rows: &[Row { name: "idle-cpu", unit: "% of a core", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(idle::measure(rig, side))),
        limit: None,
    },
];

const ADDRESS: &str = "bench@example.org";
const QUESTION: &str = "Could you confirm the date?";

/// No rule settles it, and one in five needs its reader.
fn letter(number: usize) -> FakeMail {
    let opening = if number.is_multiple_of(5) { QUESTION } else { "This is only for your records." };
    let body =
        format!("{opening}\n\n{}", "The order left the workshop on Tuesday, packed as agreed. ".repeat(30));
    FakeMail::new(&format!("Sender {number} <sender{number}@example.com>"), &format!("Order {number}"), &body)
}

async fn model(delay: Duration) -> ScriptedModel {
    ScriptedModel::answering(move |conversation| {
        let verdict = if conversation.last_user_text().contains(QUESTION) { "needs_you" } else { "can_wait" };
        Step::deltas([json!({"verdict": verdict, "reason": "It is about an order."}).to_string()])
            .after(delay)
    })
    .await
}

async fn json_of(request: RequestBuilder) -> Result<Value> {
    Ok(request.send().await?.error_for_status()?.json().await?)
}

/// Whether the brief lists the first `letters`, all sorted by the model, and has no gap.
async fn is_brief_whole(server: &Server, letters: usize) -> Result<bool> {
    let brief = json_of(server.request(Method::GET, "/api/brief")).await?;
    let length = |list: &str| brief[list].as_array().map_or(0, Vec::len);
    Ok(brief["checked"]["byModel"] == letters
        && [length("needsYou"), length("needsYou") + length("canWait")] == [letters.div_ceil(5), letters]
        && length("couldNotCheck") == 0)
}

/// Later workloads share the deployment, and must have nothing to watch.
async fn disconnect(server: &Server) -> Result<()> {
    let accounts = json_of(server.request(Method::GET, "/api/connections")).await?;
    let id = accounts["items"][0]["id"].as_str().context("no account is connected")?;
    server.request(Method::DELETE, &format!("/api/connections/{id}")).send().await?.error_for_status()?;
    Ok(())
}

fn ms_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
