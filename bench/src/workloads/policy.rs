//! One decision over 200 rules, of which only the last holds.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use openduet_policy::{Context, Policy, PolicyDocument, Verdict};
use serde_json::{Value, json};

use super::{Better, Measure, Row, Workload};
use crate::rig::{Rig, Side};
use crate::servers::{bun, output_of};

const RULES: usize = 200;

pub static WORKLOADS: &[Workload] = &[
    Workload {
        rows: &[Row { name: "policy", unit: "µs", better: Better::Lower, target: 10.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(decide(rig, side, "cel-js"))),
        limit: None,
    },
    Workload {
        rows: &[Row { name: "policy-precompiled", unit: "µs", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(decide(rig, side, "@marcbachmann/cel-js"))),
        limit: None,
    },
];

/// `count` rules of the kinds that admins write.
pub fn document(count: usize) -> PolicyDocument {
    let rule = |n: usize| match n % 5 {
        0 => format!(r#"page.host == "blocked-{n}.example""#),
        1 => format!(r#"intent == "activate" && contains(element.name, "wire transfer {n}")"#),
        2 => format!(r#"matches(page.url, "/admin/{n}/[a-z]+$")"#),
        3 => format!(r#"tool.name == "computer_click" && bot.id == "intern-{n}""#),
        _ => format!(r#"file.extension in ["pem{n}", "key{n}"] || command == "deploy {n}""#),
    };
    PolicyDocument { deny: (1..count).map(rule).collect(), ..PolicyDocument::default() }
}

fn context() -> Value {
    json!({
        "tool": {"name": "computer_click"}, "intent": "activate", "bot": {"id": "assistant"}, "command": "",
        "page": {"url": "https://shop.example/orders/1042?tab=delivery", "host": "shop.example"},
        "element": {"role": "button", "name": "Delivery details"}, "file": {"extension": ""},
    })
}

async fn decide(rig: &Rig, side: Side, library: &str) -> Result<Vec<f64>> {
    let (document, warm_up, measure) = (document(RULES), rig.scale.warm_up, rig.scale.measure);
    if side == Side::Peer {
        let job = json!({
            "rules": ([document.deny, document.allow].concat()), "context": context(),
            "warmUpMs": warm_up.as_millis(), "measureMs": measure.as_millis(),
        });
        return Ok(vec![output_of(bun("policy.ts").args([library, &job.to_string()]))?.parse()?]);
    }
    let (policy, context) = (Policy::compile(document)?, serde_json::from_value(context())?);
    micros_each(&policy, &context, warm_up)?;
    Ok(vec![micros_each(&policy, &context, measure)?])
}

fn micros_each(policy: &Policy, context: &Context, period: Duration) -> Result<f64> {
    let (started, mut decisions) = (Instant::now(), 0);
    while started.elapsed() < period {
        ensure!(
            policy.decide(black_box(context)).verdict == Verdict::Allow,
            "only the last rule should hold"
        );
        decisions += 1;
    }
    Ok(started.elapsed().as_secs_f64() * 1e6 / f64::from(decisions))
}
