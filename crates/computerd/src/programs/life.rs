//! One program, from its start until it and all that it started have ended.

use std::collections::VecDeque;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use openduet_wire::Channel;
use parking_lot::Mutex;
use tokio::io::AsyncReadExt;
use tokio::process::{Child, ChildStderr};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::HOME;
use super::pipes::{Parting, Pipes};
use crate::proxy::CommandProxy;
use crate::workspace;

/// Between the end of its input and its being killed, for saving its state.
const GRACE: Duration = Duration::from_secs(2);
const DRAIN_TIME: Duration = Duration::from_secs(5);
const MEASURE_EVERY: Duration = Duration::from_secs(5);
const KEPT_ERROR_BYTES: usize = 4000;

pub struct Attachment {
    pub channel: Channel,
    pub from: u64,
}

/// What other requests see of it.
pub struct Program {
    pub name: String,
    pub is_kept: AtomicBool,
    pub attachments: mpsc::Sender<Attachment>,
    stop: CancellationToken,
    ended: CancellationToken,
    ending: OnceLock<String>,
    errors: Mutex<VecDeque<u8>>,
}

impl Program {
    pub fn has_ended(&self) -> bool {
        self.ended.is_cancelled()
    }

    pub fn is_waiting(&self) -> bool {
        self.is_kept.load(Ordering::Relaxed) && !self.has_ended()
    }

    pub async fn end(&self) {
        self.stop.cancel();
        self.ended.cancelled().await;
    }

    /// Waits a little, since its output closes before its status is known.
    pub async fn last_words(&self) -> String {
        let _ = timeout(2 * GRACE, self.ended.cancelled()).await;
        let errors: Vec<u8> = self.errors.lock().iter().copied().collect();
        let text = String::from_utf8_lossy(&errors);
        // Half of a key would not be recognised as one.
        let whole_lines = match errors.len() {
            KEPT_ERROR_BYTES => text.split_once('\n').unwrap_or_default().1,
            _ => &text,
        };
        format!("{} {}", self.ending.get().map_or("", String::as_str), whole_lines.trim()).trim().to_owned()
    }

    async fn collect_errors(self: Arc<Self>, mut pipe: ChildStderr) {
        let mut chunk = vec![0; 8 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut chunk).await {
            let mut errors = self.errors.lock();
            errors.extend(&chunk[..length]);
            let excess = errors.len().saturating_sub(KEPT_ERROR_BYTES);
            errors.drain(..excess);
        }
    }

    async fn fills_disk(&self, limit: u64) {
        let measure = || workspace::used_bytes().saturating_add(workspace::bytes_under(HOME));
        let used = async || tokio::task::spawn_blocking(measure).await.unwrap_or(u64::MAX);
        // One that starts on a full disk may be the one that empties it.
        let limit = limit.max(used().await);
        loop {
            sleep(MEASURE_EVERY).await;
            if !self.is_waiting() && used().await > limit {
                let _ = self.ending.set("It was killed for filling the workspace.".to_owned());
                return;
            }
        }
    }
}

pub struct Life {
    pub program: Arc<Program>,
    child: Child,
    proxy: CommandProxy,
    attachments: mpsc::Receiver<Attachment>,
    disk_limit: u64,
}

impl Life {
    pub fn new(name: String, child: Child, proxy: CommandProxy, disk_limit: u64) -> Self {
        let (sender, attachments) = mpsc::channel(1);
        let (is_kept, stop, ended, ending, errors) = Default::default();
        let program = Arc::new(Program { name, is_kept, attachments: sender, stop, ended, ending, errors });
        Self { program, child, proxy, attachments, disk_limit }
    }

    pub async fn live(self, channel: Channel) {
        let Self { program, mut child, proxy, mut attachments, disk_limit } = self;
        let group = Pid::from_raw(child.id().expect("it has not been waited for").cast_signed());
        let kill = || {
            let _ = killpg(group, Signal::SIGKILL);
        };
        let errors = program.clone().collect_errors(child.stderr.take().expect("it is piped"));
        let errors = AbortOnDropHandle::new(tokio::spawn(errors));
        let mut pipes = Pipes::of(&mut child);

        let talking = async {
            let mut next = Some(Attachment { channel, from: 0 });
            while let Some(Attachment { channel, from }) = next.take() {
                program.is_kept.store(false, Ordering::Relaxed);
                if pipes.join(channel, from).await == Parting::ServerLeft && program.is_waiting() {
                    next = attachments.recv().await;
                }
            }
        };
        // What it started may hold its output open.
        let exiting = async {
            let _ = child.wait().await;
            kill();
            sleep(DRAIN_TIME).await;
        };
        tokio::select! {
            () = talking => {}
            () = exiting => {}
            () = program.stop.cancelled() => {}
            () = program.fills_disk(disk_limit) => kill(),
        }
        let _output = pipes.close_input();
        drop((proxy, attachments));
        let _ = timeout(GRACE, child.wait()).await;
        kill();
        let status = child.wait().await;
        let _ = timeout(GRACE, errors).await;
        let _ = program.ending.set(status.map(ending).unwrap_or_default());
        program.ended.cancel();
    }
}

fn ending(status: ExitStatus) -> String {
    match (status.code(), status.signal().unwrap_or_default()) {
        (Some(code), _) => format!("It exited with status {code}."),
        (None, 9) => "It was killed, as happens when it takes too much memory.".to_owned(),
        (None, signal) => format!("It was ended by signal {signal}."),
    }
}
