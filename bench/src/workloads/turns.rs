use std::time::Instant;

use anyhow::Result;
use futures::future::try_join_all;

use super::{Better, Measure, Row, Workload};
use crate::load::{Endpoint, Turn};
use crate::report::{median, percentile};
use crate::rig::{Rig, Side};
use crate::servers::Bot;

const STREAMS: usize = 32;
/// One person may not have as many runs at once as the crowd has.
const PEOPLE_IN_CROWD: usize = 10;

pub static WORKLOADS: &[Workload] = &[
    Workload {
        rows: &[
            Row { name: "turn-cpu-relay", unit: "ms", better: Better::Lower, target: 3.0 },
            Row { name: "turn-rate-relay", unit: "turns/s", better: Better::Higher, target: 3.0 },
        ],
        measure: Measure::EachSide(|rig, side| Box::pin(throughput(rig, side, Bot::Relay))),
        limit: Some(|rig| Box::pin(throughput_limit(rig, Bot::Relay))),
    },
    Workload {
        rows: &[
            Row { name: "turn-cpu-builtin", unit: "ms", better: Better::Lower, target: 5.0 },
            Row { name: "turn-rate-builtin", unit: "turns/s", better: Better::Higher, target: 5.0 },
        ],
        measure: Measure::EachSide(|rig, side| Box::pin(throughput(rig, side, Bot::BuiltIn))),
        limit: Some(|rig| Box::pin(throughput_limit(rig, Bot::BuiltIn))),
    },
    Workload {
        rows: &[Row { name: "first-token", unit: "ms", better: Better::Lower, target: 2.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(first_token(rig, side))),
        limit: None,
    },
    Workload {
        rows: &[Row { name: "long-thread", unit: "ms", better: Better::Lower, target: 1.0 }],
        measure: Measure::EachSide(|rig, side| Box::pin(long_thread(rig, side))),
        limit: None,
    },
    Workload {
        rows: &[
            Row { name: "crowd-delay", unit: "ms", better: Better::Lower, target: 10.0 },
            Row { name: "crowd-memory", unit: "MiB", better: Better::Lower, target: 4.0 },
        ],
        measure: Measure::EachSide(|rig, side| Box::pin(crowd(rig, side))),
        limit: Some(|rig| Box::pin(crowd_limit(rig))),
    },
];

async fn throughput(rig: &Rig, side: Side, bot: Bot) -> Result<Vec<f64>> {
    let server = rig.start(side).await?;
    let endpoint = server.endpoint(bot);
    endpoint.sustain(STREAMS, rig.scale.warm_up).await?;

    let (cpu_before, started) = (server.cpu_time()?, Instant::now());
    let turns = endpoint.sustain(STREAMS, rig.scale.measure).await?;
    let (elapsed, cpu) = (started.elapsed(), server.cpu_time()?.saturating_sub(cpu_before));

    server.check_stored(&turns).await?;
    let count = turns.len() as f64;
    Ok(vec![cpu.as_secs_f64() * 1000.0 / count, count / elapsed.as_secs_f64()])
}

async fn throughput_limit(rig: &Rig, bot: Bot) -> Result<String> {
    let started = Instant::now();
    let turns = direct(rig, bot).sustain(STREAMS, rig.scale.warm_up).await?;
    Ok(format!(
        "The mock, called directly: {:.0} turns/s",
        turns.len() as f64 / started.elapsed().as_secs_f64()
    ))
}

async fn first_token(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    let server = rig.start(side).await?;
    let endpoint = server.endpoint(Bot::BuiltIn);
    endpoint.sustain(1, rig.scale.warm_up).await?;

    let through_server = endpoint.sustain(1, rig.scale.measure).await?;

    server.check_stored(&through_server).await?;
    Ok(vec![overhead(rig, &through_server).await?])
}

/// There is no peer: the budget is twice our own overhead in a new thread.
async fn long_thread(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![2.0 * first_token(rig, Side::Ours).await?[0]]);
    }
    let server = rig.start(side).await?;
    let (endpoint, thread) = (server.endpoint(Bot::BuiltIn), uuid::Uuid::new_v4().to_string());
    // A turn is two messages. The tenth that is timed spans several summaries.
    let (before, mut turns) = (rig.scale.thread_messages / 2, Vec::new());
    for _ in 0..before + before / 10 {
        turns.push(endpoint.turn_in(thread.clone(), "Count for me.").await?);
    }
    Ok(vec![overhead(rig, &turns[before..]).await?])
}

/// What the server adds to the time to the first delta.
async fn overhead(rig: &Rig, through_server: &[Turn]) -> Result<f64> {
    let without = direct(rig, Bot::BuiltIn).sustain(1, rig.scale.measure / 5).await?;
    let typical = |turns: &[Turn]| median(&turns.iter().map(|turn| turn.first_token_ms).collect::<Vec<_>>());
    Ok(typical(through_server) - typical(&without))
}

async fn crowd(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    let server = rig.start(side).await?;
    let endpoint = server.endpoint(Bot::Relay);
    let tokens = match side {
        Side::Ours => rig.openduet.add_people(PEOPLE_IN_CROWD).await?.into_iter().map(Some).collect(),
        Side::Peer => vec![None; PEOPLE_IN_CROWD],
    };
    let people: Vec<_> = tokens.into_iter().map(|token| Endpoint { token, ..endpoint.clone() }).collect();
    // Few turns, so that the peak is the crowd's and not that of threads that the peer has kept.
    endpoint.sustain(1, rig.scale.warm_up / 3).await?;

    let crowds = try_join_all(people.iter().map(|it| it.crowd(rig.scale.crowd / PEOPLE_IN_CROWD))).await?;
    let turns: Vec<Turn> = crowds.into_iter().flatten().collect();
    let peak = server.peak_memory_mib()?;

    server.check_stored(&turns).await?;
    Ok(vec![slow_delay(&turns), peak])
}

async fn crowd_limit(rig: &Rig) -> Result<String> {
    let turns = direct(rig, Bot::Relay).crowd(rig.scale.crowd).await?;
    Ok(format!("The mock, called directly: {:.2} ms", slow_delay(&turns)))
}

fn slow_delay(turns: &[Turn]) -> f64 {
    percentile(&turns.iter().flat_map(|turn| turn.delays_ms.iter().copied()).collect::<Vec<_>>(), 99)
}

fn direct(rig: &Rig, bot: Bot) -> Endpoint {
    let path = match bot {
        Bot::Relay => "agent",
        Bot::BuiltIn => "v1/responses",
    };
    Endpoint {
        client: rig.surroundings.client.clone(),
        url: format!("{}/{path}", rig.surroundings.mock_url),
        token: None,
    }
}
