//! Runs bash. One command runs at a time and nothing outlives it, so no process can borrow the
//! network that a later command was allowed.

mod output;

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use openduet_wire::shell::{Ending, Ran, Run};
use openduet_wire::{Channel, Failure, Link, WireError, send};
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStdout, Command};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use crate::processes::Processes;
use crate::proxy::CommandProxy;
use crate::workspace;
use output::Output;

pub const ENVIRONMENT: [(&str, &str); 3] =
    [("PATH", "/usr/local/bin:/usr/bin:/bin"), ("HOME", "/tmp"), ("LANG", "C.UTF-8")];
/// Its arguments are the largest file that may be written, in KiB, and the command.
const LAUNCHER: &str = r#"ulimit -c 0 -f "$1"; exec bash -c "$2" 2>&1"#;
const MAX_OUTPUT_BYTES: usize = 64 << 20;
const MEASURE_EVERY: Duration = Duration::from_millis(500);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Shell {
    link: Link,
    turn: Mutex<()>,
}

impl Shell {
    pub fn new(link: Link) -> Self {
        Self { link, turn: Mutex::new(()) }
    }

    pub async fn answer(
        &self,
        run: Run,
        processes: &Processes,
        channel: &mut Channel,
    ) -> Result<(), WireError> {
        let _turn = self.turn.lock().await;
        let ran = tokio::select! {
            biased;
            // The server sends nothing more, so this is the person pressing Stop.
            _ = channel.read_u8() => None,
            ran = self.run(run, processes) => Some(ran),
        };
        processes.kill();
        let ran = ran.ok_or(WireError::Closed)?;
        send(channel, &ran.map_err(|error| Failure::MaybeDone(format!("The shell failed: {error}.")))).await
    }

    async fn run(&self, run: Run, processes: &Processes) -> io::Result<Ran> {
        let proxy = CommandProxy::listen(self.link.clone(), run.credential).await?;
        let (limit, used_before) = (run.workspace_limit, used_bytes().await);
        let room_kib = limit.saturating_sub(used_before).div_ceil(1024);
        let mut bash = Command::new("bash")
            .args(["-c", LAUNCHER, "bash", &room_kib.to_string(), &run.command])
            .current_dir(workspace::ROOT)
            .env_clear()
            .envs(ENVIRONMENT)
            .envs(proxy.variables())
            // So that `kill 0` in a script does not reach this program.
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (mut pipe, mut output) = (bash.stdout.take().expect("it is piped"), Output::default());
        let ending = tokio::select! {
            status = bash.wait() => ending(status?),
            true = overflows(&mut pipe, &mut output) => Ending::TooMuchOutput,
            () = sleep(Duration::from_secs(run.timeout_seconds)) => Ending::TimedOut,
            // A command in a full workspace may still be the one that empties it.
            () = growth_past(limit.max(used_before)) => Ending::FilledWorkspace,
        };
        processes.kill();
        let _ = timeout(DRAIN_TIMEOUT, overflows(&mut pipe, &mut output)).await;
        Ok(Ran { output: output.text(), ending, workspace_is_full: used_bytes().await >= limit })
    }
}

/// Reads until the pipe closes, or until there is too much.
async fn overflows(pipe: &mut ChildStdout, output: &mut Output) -> bool {
    let mut chunk = vec![0; 64 << 10];
    while output.total_bytes <= MAX_OUTPUT_BYTES {
        let Ok(length @ 1..) = pipe.read(&mut chunk).await else { return false };
        output.add(&chunk[..length]);
    }
    true
}

async fn growth_past(bytes: u64) {
    loop {
        sleep(MEASURE_EVERY).await;
        if used_bytes().await > bytes {
            return;
        }
    }
}

async fn used_bytes() -> u64 {
    tokio::task::spawn_blocking(workspace::used_bytes).await.unwrap_or(u64::MAX)
}

fn ending(status: ExitStatus) -> Ending {
    status.code().map_or_else(|| Ending::Signalled(status.signal().unwrap_or_default()), Ending::Exited)
}
