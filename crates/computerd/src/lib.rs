//! What runs inside a computer. It talks to the server over standard input and output, and ends
//! when they close.

mod browser;
mod daemon;
mod processes;
mod programs;
mod proxy;
mod shell;
mod workspace;

use std::process::ExitCode;

/// The whole of the `openduet-computer` binary.
pub fn main() -> ExitCode {
    let argument = std::env::args_os().nth(1).unwrap_or_default();
    if argument == "--version" {
        println!("openduet-computer {}", env!("CARGO_PKG_VERSION"));
        return ExitCode::SUCCESS;
    }
    if argument == browser::pdf::ARGUMENT {
        return browser::pdf::main();
    }
    let role = match argument.to_string_lossy().parse() {
        Ok(role) => role,
        Err(why) => {
            eprintln!("error: {why}. The server starts this program inside a bot's computer.");
            return ExitCode::from(2);
        }
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    match runtime.and_then(|runtime| runtime.block_on(daemon::run(role))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
