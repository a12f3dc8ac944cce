//! Long-lived programs, which run in a container of their own.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use futures::future::BoxFuture;
use openduet_core::text::shorten;
use openduet_gateway::programs::{Control, Process, Program, ProgramError, Programs, Unreached};
use openduet_store::audit::AuditEvent;
use openduet_wire::program::{Command, Start};
use openduet_wire::{Channel, Failure, Request, Role, WireError, receive, send};
use parking_lot::Mutex;
use secrecy::ExposeSecret;
use serde_json::json;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::timeout;
use tokio_util::sync::DropGuard;
use uuid::Uuid;

use crate::backend::ContainerKey;
use crate::egress::{FailedConnection, HostPattern, Leave, SHELL_NETWORK_RULE};
use crate::running::Running;
use crate::{ComputerError, Computers};

const START_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_REPLY_BYTES: usize = 1024;
const MAX_LAST_WORDS_CHARS: usize = 4100;
const STOPPED: &str = "Its computer stopped.";

impl Programs for Computers {
    fn start(&self, program: Program) -> BoxFuture<'_, Result<Box<dyn Process>, ProgramError>> {
        Box::pin(start(self, program))
    }

    fn resume(&self, program: Program, from: u64) -> BoxFuture<'_, Option<Box<dyn Process>>> {
        Box::pin(async move {
            let name = program.thread?.0.to_string();
            let running = self.running(&container(&program)).await?;
            let revoking = match running.holder() {
                Some(holder) => holder.resume_program(name.clone()).await.ok().and(None),
                None => running.egress.guard_credential(&name),
            };
            let command = Command::Resume { name: name.clone(), from };
            let (computers, since, revoking) = (self.clone(), Instant::now(), Mutex::new(revoking));
            let handle = Handle { computers, program, name, running, since, passes: Vec::new(), revoking };
            handle.attach(command).await.ok()
        })
    }
}

async fn start(computers: &Computers, program: Program) -> Result<Box<dyn Process>, ProgramError> {
    let hosts: Result<Vec<HostPattern>, _> = program.hosts.iter().map(|host| host.parse()).collect();
    let hosts = hosts.map_err(|error| ProgramError(format!("{error}.")))?;
    let (store, no_database) =
        (computers.store(), |error| ProgramError(ComputerError::from(error).to_string()));
    let running = computers.started(&container(&program)).await.map_err(|it| ProgramError(it.to_string()))?;
    let passes = match program.thread {
        Some(thread) => {
            store.take_shell_passes(thread, &program.command_line()).await.map_err(no_database)?
        }
        None => Vec::new(),
    };
    let event = AuditEvent::new(
        "computer.program_started",
        "computer",
        format!("{}/{}", program.person, program.bot_id),
    )
    .by(program.person)
    .with(json!({ "summary": format!("Started {}", shorten(&program.command, 80)) }));
    store.audit(&AuditEvent { bot_id: Some(program.bot_id.clone()), ..event }).await.map_err(no_database)?;

    let name = program.thread.map_or_else(Uuid::new_v4, |thread| thread.0).to_string();
    let leave = Leave { holder: name.clone(), hosts, passes: passes.clone() };
    let (credential, revoking) = match running.holder() {
        Some(holder) => (holder.program_credential(leave).await.map_err(stopped)?, None),
        None => {
            let (credential, revoking) = running.egress.issue_credential(leave);
            (credential, Some(revoking))
        }
    };
    let command = Command::Start(Start {
        name: name.clone(),
        command: std::iter::once(&program.command).chain(&program.args).cloned().collect(),
        env: program
            .env
            .iter()
            .map(|(name, value)| (name.clone(), value.expose_secret().to_owned()))
            .collect(),
        in_workspace: program.in_workspace,
        credential,
        disk_limit: computers.workspace_limit(),
    });
    let (computers, since, revoking) = (computers.clone(), Instant::now(), Mutex::new(revoking));
    Handle { computers, program, name, running, since, passes, revoking }.attach(command).await
}

fn container(program: &Program) -> ContainerKey {
    ContainerKey { person: program.person, bot: program.bot_id.clone(), role: Role::Programs }
}

fn stopped(_: WireError) -> ProgramError {
    ProgramError(STOPPED.to_owned())
}

struct Handle {
    computers: Computers,
    program: Program,
    name: String,
    running: Arc<Running>,
    since: Instant,
    passes: Vec<String>,
    /// Another process's container keeps its own.
    revoking: Mutex<Option<DropGuard>>,
}

impl Handle {
    async fn attach(self, command: Command) -> Result<Box<dyn Process>, ProgramError> {
        let attaching = async {
            let mut channel = self.running.open().await?;
            send(&mut channel, &Request::Program(command)).await?;
            let reply: Result<(), Failure> = receive(&mut channel, MAX_REPLY_BYTES).await?;
            Ok(reply.map(|()| channel))
        };
        let reply = timeout(START_TIMEOUT, attaching).await.unwrap_or(Err(WireError::Closed));
        let channel = reply.map_err(stopped)?.map_err(|why| ProgramError(why.to_string()))?;
        Ok(Box::new(Attached { channel, handle: Arc::new(self) }))
    }
}

impl Control for Handle {
    fn last_words(&self) -> BoxFuture<'_, String> {
        Box::pin(async move {
            let request = Request::Program(Command::LastWords { name: self.name.clone() });
            let words = self.running.call::<String>(&request).await.unwrap_or_else(|_| STOPPED.to_owned());
            shorten(&self.program.without_secrets(&words), MAX_LAST_WORDS_CHARS).into_owned()
        })
    }

    fn unreached(&self) -> BoxFuture<'_, Vec<Unreached>> {
        Box::pin(async move {
            self.running.learn_failures().await;
            let unreached = |failure: FailedConnection| Unreached {
                host: self.program.without_secrets(&failure.destination.to_string()),
                why: self.program.without_secrets(&failure.why),
                can_be_allowed: failure.rule == SHELL_NETWORK_RULE,
            };
            let all: Vec<_> =
                self.running.egress.failures_since(self.since).into_iter().map(unreached).collect();
            // One host often leads on to a second, and the next start needs the first one again.
            if let Some(thread) = self.program.thread.filter(|_| all.iter().any(|it| it.can_be_allowed)) {
                let (store, command) = (self.computers.store(), self.program.command_line());
                for host in &self.passes {
                    if let Err(error) = store.add_shell_pass(thread, &command, host).await {
                        tracing::warn!(%error, "a program will have to ask for a host again");
                    }
                }
            }
            all
        })
    }

    /// One that could not be kept is found to have gone when it is next wanted.
    fn keep(&self) -> BoxFuture<'_, ()> {
        Box::pin(async move {
            let request = Request::Program(Command::Keep { name: self.name.clone() });
            if self.running.call::<()>(&request).await.is_err() {
                return;
            }
            self.revoking.lock().take().map(DropGuard::disarm);
            if let Some(holder) = self.running.holder() {
                let _ = holder.keep_program().await;
            }
        })
    }
}

struct Attached {
    channel: Channel,
    handle: Arc<Handle>,
}

impl Process for Attached {
    fn control(&self) -> Arc<dyn Control> {
        self.handle.clone()
    }
}

impl AsyncRead for Attached {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.channel).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Attached {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.channel).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.channel).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.channel).poll_shutdown(cx)
    }
}
