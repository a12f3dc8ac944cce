use anyhow::Result;

use super::{Better, Measure, Row, Workload};
use crate::rig::{Rig, Side};

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[
        Row { name: "idle-memory", unit: "MiB", better: Better::Lower, target: 3.0 },
        Row { name: "start", unit: "ms", better: Better::Lower, target: 4.0 },
    ],
    measure: Measure::EachSide(|rig, side| Box::pin(start_and_rest(rig, side))),
    limit: None,
}];

async fn start_and_rest(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    let server = rig.start(side).await?;
    tokio::time::sleep(rig.scale.measure).await;
    Ok(vec![server.memory_mib()?, server.start_time.as_secs_f64() * 1000.0])
}
