//! What the gateway adds to one MCP call: resolving, the outgoing check, the decision, the MCP client
//! and the two commits that record it. There is no peer: the row is set against its budget.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use axum::serve::ListenerExt;
use futures::future::BoxFuture;
use openduet_core::{Clock, Effect, ToolCall};
use openduet_gateway::programs::{Process, Program, ProgramError, Programs};
use openduet_gateway::{Gateway, Toolbox};
use openduet_mcp::{PluginParts, Plugins, ToolReview};
use openduet_policy::Policy;
use serde_json::json;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::gateway::{BOT, new_person, timed_calls};
use super::{Better, Measure, Row, Workload};
use crate::report::median;
use crate::rig::{Rig, Side};

const BUDGET_MS: f64 = 3.0;

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[Row { name: "mcp-overhead", unit: "ms", better: Better::Lower, target: 1.0 }],
    measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side))),
    limit: None,
}];

struct NoComputer;

impl Programs for NoComputer {
    fn start(&self, _: Program) -> BoxFuture<'_, Result<Box<dyn Process>, ProgramError>> {
        Box::pin(async { Err(ProgramError("There is no computer.".into())) })
    }
}

async fn measure(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![BUDGET_MS]);
    }
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}/mcp", listener.local_addr()?);
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let serving = async { axum::serve(listener, openduet_testkit::mcp::router()).await };
    let _server = AbortOnDropHandle::new(tokio::spawn(serving));

    let database = rig.openduet.scratch(&format!("mcp_{}", Uuid::new_v4().simple())).await?;
    let store = database.store().await?;
    let (person, mut toolbox) = (new_person(&store).await?, Toolbox::default());
    let gateway = Gateway::new(store.clone(), BOT, Policy::default(), Clock::system());
    let plugins = Plugins::new(PluginParts {
        store: store.clone(),
        clock: Clock::system(),
        guard: Default::default(),
        public_url: url.parse()?,
        programs: Arc::new(NoComputer),
        main_bot_id: BOT.into(),
    });
    plugins.add_tools(&mut toolbox);
    let server = json!({ "type": "http", "url": url });
    let wiki = json!({ "id": "wiki", "title": "Wiki", "server": server, "auth": "shared_key", "key": "a-bench-key" });
    plugins.add(serde_json::from_value(wiki)?, &toolbox, person.id).await?;
    let tool = plugins.tools("wiki").await?.pop().context("the server listed no tool")?;
    let name = tool.listed.name;
    plugins
        .review(
            "wiki",
            &[ToolReview { name: name.clone(), digest: tool.digest, effect: Effect::Read }],
            person.id,
        )
        .await?;
    gateway.set_grant(BOT, &tool.tool_ref, true, person.id).await?;

    let (arguments, toolbox) = (json!({ "query": "expenses" }), Arc::new(toolbox));
    let call = ToolCall { id: "call".into(), name: tool.call_name, arguments: arguments.to_string() };
    let through_gateway = |period| {
        let until = Instant::now() + period;
        timed_calls(store.clone(), gateway.clone(), toolbox.clone(), person.clone(), call.clone(), until)
    };
    through_gateway(rig.scale.warm_up).await?;
    let ours = through_gateway(rig.scale.measure).await?;

    let request = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": { "name": name, "arguments": arguments } });
    let mut bare = Vec::new();
    for _ in &ours {
        let started = Instant::now();
        rig.surroundings.client.post(&url).json(&request).send().await?.error_for_status()?.bytes().await?;
        bare.push(started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(vec![median(&ours) - median(&bare)])
}
