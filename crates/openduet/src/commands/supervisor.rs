use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::process::{listen, shutdown_signal};
use crate::settings::{self, Environment};

/// One that has become a running computer's stream no longer counts.
const MAX_CONNECTIONS: usize = 512;

#[derive(clap::Args)]
pub struct Args {
    /// The port that the server's AGENT_COMPUTER_URL names
    #[arg(long, default_value_t = 4300)]
    port: u16,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let env = Environment::load()?;
    let token = settings::computer_token(&env)?
        .context("the supervisor needs COMPUTER_TOKEN. Give it and the server the same long random one")?;
    let host = settings::computer_host(&env)?;
    let listener = listen(SocketAddr::new(settings::host(&env)?, args.port), "--port").await?;
    tracing::info!("the supervisor listens on {}", listener.local_addr()?);
    let serve = |routes| openduet_server::serve_few(listener, routes, MAX_CONNECTIONS);
    openduet_computer::supervise(serve, host, token, shutdown_signal()?).await?;
    Ok(ExitCode::SUCCESS)
}
