//! How soon a computer acts. There is no peer: each row is set against its budget.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use axum::response::Html;
use axum::routing::get;
use reqwest::RequestBuilder;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::{Better, Measure, Row, Workload};
use crate::rig::{Rig, Side};

const BUDGETS: [f64; 2] = [150.0, 2000.0];
const PAUSE_TIMEOUT: Duration = Duration::from_secs(60);
/// The first start may build the image.
const CALL_TIMEOUT: Duration = Duration::from_secs(30 * 60);

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[
        Row { name: "computer-paused", unit: "ms", better: Better::Lower, target: 1.0 },
        Row { name: "computer-cold", unit: "ms", better: Better::Lower, target: 1.0 },
    ],
    measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side))),
    limit: None,
}];

async fn measure(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(BUDGETS.into());
    }
    let (listener, mut site) = (TcpListener::bind("127.0.0.1:0").await?, JoinSet::new());
    let address = listener.local_addr()?;
    let page = axum::Router::new().route("/", get(async || Html("<title>Awake</title><button>Go</button>")));
    site.spawn(axum::serve(listener, page).into_future());

    let mut command = rig.openduet.command_on(&rig.openduet.scratch("computer").await?);
    let engine = ["DOCKER_HOST", "OPENDUET_COMPUTER_BASE_IMAGE", "COMPUTER_RUNTIME"];
    command.envs(engine.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.env_remove("OPENDUET_COMPUTER").env("OPENDUET_COMPUTER_PAUSE_SECONDS", "1");
    command.env("OPENDUET_BOT_PRIVATE_HOSTS", address.to_string());
    let server = rig.openduet.serve(command, &rig.surroundings).await?;

    let (client, url) = (&rig.surroundings.client, |path: &str| format!("{}/api/{path}", server.url));
    let call = json!({ "threadId": uuid::Uuid::new_v4().to_string(), "arguments": { "url": format!("http://{address}/") } });
    let open_page = async || {
        let start = Instant::now();
        let reply = send(client.post(url("bots/openduet/tools/computer_navigate")).json(&call)).await?;
        ensure!(reply["text"].as_str().is_some_and(|text| text.contains("Awake")), "no page opened: {reply}");
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    };
    let computer =
        async || send(client.get(url("admin/computers"))).await.map(|list| list["items"][0].clone());

    open_page().await?;
    let person = computer().await?["personId"].as_str().context("no computer is listed")?.to_owned();
    let admin = |verb: &str| send(client.post(url(&format!("admin/computers/{person}/openduet/{verb}"))));
    admin("stop").await?;
    let cold = open_page().await?;
    let start = Instant::now();
    while computer().await?["state"] != "paused" {
        ensure!(start.elapsed() < PAUSE_TIMEOUT, "the computer did not pause");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    let paused = open_page().await?;
    admin("reset").await?;
    eprintln!("The computer's back end: {}", send(client.get(url("computer"))).await?["backend"]);
    Ok(vec![paused, cold])
}

/// Null for a reply with no body.
async fn send(request: RequestBuilder) -> Result<Value> {
    let body = request.timeout(CALL_TIMEOUT).send().await?.error_for_status()?.bytes().await?;
    Ok(if body.is_empty() { Value::Null } else { serde_json::from_slice(&body)? })
}
