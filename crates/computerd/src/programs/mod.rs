//! Long-lived programs, each with a channel for its input and output and a proxy of its own.

mod life;
mod pipes;

use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use openduet_wire::program::{Command, Start};
use openduet_wire::{Channel, Failure, Link, WireError, send};
use parking_lot::Mutex;

use crate::processes::Processes;
use crate::proxy::CommandProxy;
use crate::{shell, workspace};
use life::{Attachment, Life, Program};

const HOME: &str = "/programs";
/// A core dump would put the program's keys in the workspace.
const LAUNCHER: &str = r#"ulimit -c 0; exec -- "$@""#;
const MAX_RUNNING: usize = 16;
/// Those that have ended are remembered for their last words.
const MAX_REMEMBERED: usize = 64;

pub struct Programs {
    link: Link,
    /// Oldest first.
    all: Mutex<Vec<Arc<Program>>>,
}

impl Programs {
    pub fn new(link: Link) -> Self {
        Self { link, all: Mutex::default() }
    }

    pub async fn answer(
        &self,
        command: Command,
        processes: &Processes,
        mut channel: Channel,
    ) -> Result<(), WireError> {
        let reply = match command {
            Command::Start(start) => match self.start(start).await {
                Ok(life) => {
                    life.live(channel).await;
                    // Locked, so that nothing starts meanwhile. This reaches what left its process group.
                    let all = self.all.lock();
                    if all.iter().all(|program| program.has_ended()) {
                        processes.kill();
                    }
                    return Ok(());
                }
                Err(why) => Err(Failure::NotDone(why)),
            },
            Command::Keep { name } => {
                let running = self.named(&name).filter(|program| !program.has_ended());
                running.map(|program| program.is_kept.store(true, Ordering::Relaxed)).ok_or_else(gone)
            }
            Command::Resume { name, from } => match self.named(&name).filter(|it| it.is_waiting()) {
                Some(program) => {
                    let attached = program.attachments.try_send(Attachment { channel, from });
                    return attached.map_err(|_| WireError::Closed);
                }
                None => Err(gone()),
            },
            Command::LastWords { name } => {
                let words = match self.named(&name) {
                    Some(program) => Ok(program.last_words().await),
                    None => Err(gone()),
                };
                return send(&mut channel, &words).await;
            }
        };
        send(&mut channel, &reply).await
    }

    fn named(&self, name: &str) -> Option<Arc<Program>> {
        self.all.lock().iter().rfind(|program| program.name == name).cloned()
    }

    async fn start(&self, start: Start) -> Result<Life, String> {
        if let Some(namesake) = self.named(&start.name) {
            namesake.end().await;
        }
        self.make_room().await?;
        let unstarted = |error: std::io::Error| format!("It could not be started: {error}.");
        let proxy = CommandProxy::listen(self.link.clone(), start.credential).await.map_err(unstarted)?;
        let mut all = self.all.lock();
        let child = tokio::process::Command::new("/bin/bash")
            .args(["-c", LAUNCHER, "bash"])
            .args(start.command)
            .current_dir(if start.in_workspace { workspace::ROOT } else { HOME })
            .env_clear()
            .envs(shell::ENVIRONMENT)
            // Node's own client ignores the proxy's variables without the second.
            .envs([("HOME", HOME), ("NODE_USE_ENV_PROXY", "1")])
            .envs(start.env)
            .envs(proxy.variables())
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(unstarted)?;
        let life = Life::new(start.name, child, proxy, start.disk_limit);
        if all.len() >= MAX_REMEMBERED
            && let Some(oldest) = all.iter().position(|program| program.has_ended())
        {
            all.remove(oldest);
        }
        all.push(life.program.clone());
        Ok(life)
    }

    /// The oldest one that waits on a card gives way.
    async fn make_room(&self) -> Result<(), String> {
        let running: Vec<_> = self.all.lock().iter().filter(|it| !it.has_ended()).cloned().collect();
        if running.len() >= MAX_RUNNING {
            let full = || format!("This computer already runs {MAX_RUNNING} programs. Try again later.");
            running.iter().find(|program| program.is_waiting()).ok_or_else(full)?.end().await;
        }
        Ok(())
    }
}

fn gone() -> Failure {
    Failure::NotDone("It is no longer running.".to_owned())
}
