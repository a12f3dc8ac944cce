use std::time::{Duration, Instant};

use openduet_core::text::shorten;
use openduet_core::{Action, Intent};
use openduet_gateway::{Caller, FollowUp, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use openduet_store::StoreError;
use openduet_wire::Request;
use openduet_wire::shell::{Ending, Ran, Run};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::check;
use crate::egress::{ALLOW_CONNECTION_TOOL, FailedConnection, SHELL_NETWORK_RULE};
use crate::tools::{failed, info, workspace_of};
use crate::{ComputerError, Computers};

const DEFAULT_SECONDS: u64 = 120;
const MAX_SECONDS: u64 = 600;
/// Above what an honest computer sends.
const MAX_OUTPUT_CHARS: usize = 40_000;
const MAX_SUMMARY_CHARS: usize = 40;
/// A command can try any number of hosts, and must not bury its person in cards.
const MAX_CARDS: usize = 3;
const MAX_NOTES: usize = 10;

pub struct RunCommand(pub Computers);

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Args {
    /// For bash, starting in /workspace.
    command: String,
    /// By default 120, and at most 600.
    timeout_seconds: Option<u64>,
}

impl Tool for RunCommand {
    type Args = Args;
    type Target = (String, u64);

    fn info(&self) -> ToolInfo {
        info(
            "computer_run_command",
            "Run a bash command on your computer. It has no input, and whatever it leaves running is killed when it \
             ends. Only /workspace lasts. Its network is an HTTP proxy, and a new host needs the person's leave.",
        )
    }

    async fn resolve(&self, _: &Caller, args: Args) -> Result<Resolved<Self::Target>, ToolError> {
        check(&args.command)?;
        let seconds = args.timeout_seconds.unwrap_or(DEFAULT_SECONDS);
        if !(1..=MAX_SECONDS).contains(&seconds) {
            return Err(ToolError::Failed(format!("timeoutSeconds is from 1 to {MAX_SECONDS}.")));
        }
        let first_word = args.command.split_whitespace().find(|word| !word.contains('=')).unwrap_or_default();
        let action = Action {
            summary: format!("Run a command: {}", shorten(first_word, MAX_SUMMARY_CHARS)),
            intent: Intent::RunCommand,
            command: Some(args.command.clone()),
            ..Action::default()
        };
        Ok(Resolved { action, target: (args.command, seconds) })
    }

    async fn run(&self, permit: Permit<Self::Target>) -> Result<ToolOutput, ToolError> {
        let ((command, seconds), thread, store) = (permit.target(), permit.caller().thread, self.0.store());
        let no_database = |error: StoreError| ToolError::failed(ComputerError::from(error));
        let workspace = workspace_of(&self.0, permit.caller()).await?;
        let shell = &workspace.shell;
        let passes = store.take_shell_passes(thread, command).await.map_err(no_database)?;
        let turn = shell.command_turn(passes.clone()).await.map_err(failed)?;
        let request = Request::Shell(Run {
            command: command.clone(),
            timeout_seconds: *seconds,
            credential: turn.credential.clone(),
            workspace_limit: workspace.limit,
        });
        let start = Instant::now();
        let ran: Ran = shell.call_lasting(&request, Duration::from_secs(*seconds)).await.map_err(failed)?;
        let failures = shell.egress.failures_since(start);

        let ask = |failure: &FailedConnection| FollowUp {
            tool: ALLOW_CONNECTION_TOOL.to_owned(),
            arguments: json!({ "host": failure.destination.to_string(), "command": command }),
        };
        let unallowed = failures.iter().filter(|failure| failure.rule == SHELL_NETWORK_RULE);
        let follow_up: Vec<_> = unallowed.take(MAX_CARDS).map(ask).collect();
        // A download often leads on to a second host, and the next try needs the first one again.
        for host in passes.iter().filter(|_| !follow_up.is_empty()) {
            if let Err(error) = store.add_shell_pass(thread, command, host).await {
                tracing::warn!(%error, "a command will have to ask for a host again");
            }
        }

        let mut lines = vec![shorten(ran.output.trim_end_matches('\n'), MAX_OUTPUT_CHARS).into_owned()];
        lines.retain(|output| !output.is_empty());
        lines.push(format!("[{}]", ending(ran.ending, *seconds)));
        let full = ran.workspace_is_full.then(|| {
            format!(
                "The workspace has reached its limit of {} MiB. Delete some files.",
                workspace.limit >> 20
            )
        });
        let unmade = failures
            .iter()
            .take(MAX_NOTES)
            .map(|failure| format!("A connection was not made: {}.", failure.why));
        let notes = shell.take_news().into_iter().chain(full).chain(unmade);
        lines.extend(notes.map(|note| format!("Note: {note}")));
        Ok(ToolOutput { follow_up, ..ToolOutput::echoed(lines.join("\n")) })
    }
}

fn ending(ending: Ending, seconds: u64) -> String {
    match ending {
        Ending::Exited(status) => format!("Exit status {status}."),
        Ending::Signalled(9) => "It was killed, as happens when it takes too much memory.".to_owned(),
        Ending::Signalled(signal) => format!("It was ended by signal {signal}."),
        Ending::TimedOut => format!("It was killed, with all that it started, after {seconds} s."),
        Ending::TooMuchOutput => "It was killed for printing too much.".to_owned(),
        Ending::FilledWorkspace => "It was killed for filling the workspace.".to_owned(),
    }
}
