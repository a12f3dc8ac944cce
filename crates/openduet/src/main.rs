//! The `openduet` program: settings, wiring, commands and the managed database.

mod app;
mod audit_upkeep;
mod commands;
mod data_dir;
mod database;
mod input;
mod process;
mod settings;

use std::io::{self, ErrorKind, IsTerminal};
use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

/// A failed check is 1, which a command returns itself.
const BAD_INPUT: u8 = 2;
/// `usvg` warns of every flaw in the drawings that models make.
const DEFAULT_LOG: &str = "warn,usvg=error,openduet=info";

/// A self-hosted proactive agent for teams.
///
/// Settings come from the environment, or from a .env file in the current directory.
#[derive(Parser)]
#[command(name = "openduet", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

#[tokio::main]
async fn main() -> ExitCode {
    let cli = Cli::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_LOG.into()))
        .with_ansi(io::stderr().is_terminal())
        .with_writer(io::stderr)
        .with_target(false)
        .init();
    match cli.command.run().await {
        Ok(code) => code,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", describe(&error));
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// The reader of our output has seen enough, as `head` does.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind.or_else(|| error.downcast_ref::<serde_json::Error>()?.io_error_kind()) == Some(ErrorKind::BrokenPipe)
}

/// The error and its causes, leaving out a cause that the message already quotes.
fn describe(error: &anyhow::Error) -> String {
    error.chain().skip(1).map(ToString::to_string).fold(error.to_string(), |message, cause| {
        if message.contains(&cause) { message } else { format!("{message}: {cause}") }
    })
}
