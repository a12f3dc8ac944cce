//! One started container, as the server holds it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use openduet_core::text::shorten;
use openduet_wire::{Channel, Failure, Link, Request, Side, WireError};
use serde::de::DeserializeOwned;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::timeout;
use tokio_util::sync::DropGuard;

use crate::ComputerError;
use crate::backend::Process;
use crate::egress::{Egress, Leave};
use crate::peer::Holder;

/// Above every wait inside the computer. One that takes longer is stuck, and is stopped.
const CALL_TIMEOUT: Duration = Duration::from_secs(120);
/// For what needs no work.
const PROMPT_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_FAILURE_CHARS: usize = 1000;
const RESTARTED: &str = "The computer had crashed, and has started again. Its files and logins were kept, \
    and its open pages were not.";

/// Dropping it stops the container.
pub struct Running {
    link: Link,
    pub egress: Arc<Egress>,
    /// Present when the container is another process's, which then outlives this value.
    holder: Option<Holder>,
    commands: Mutex<()>,
    crash_is_untold: AtomicBool,
    gone: Shared<BoxFuture<'static, ()>>,
}

/// Commands take turns. Dropping this revokes the credential, and lets the next one run.
pub struct CommandTurn<'a> {
    pub credential: String,
    _held_here: Option<(DropGuard, MutexGuard<'a, ()>)>,
}

impl Running {
    /// Takes over a process, and waits until it can work.
    pub async fn new(process: Process, egress: Egress, follows_a_crash: bool) -> Result<Self, ComputerError> {
        let Process { stream, reap, last_words } = process;
        let (link, connections) = Link::new(stream, Side::Server);
        let egress = Arc::new(egress);
        let life = tokio::spawn(egress.clone().serve(connections).then(|()| reap));
        let running = Self {
            link,
            egress,
            holder: None,
            commands: Mutex::default(),
            crash_is_untold: follows_a_crash.into(),
            gone: life.map(drop).boxed().shared(),
        };
        let Err(failure) = running.call::<()>(&Request::Hello).await else { return Ok(running) };
        running.stop().await;
        Err(ComputerError::Start(match failure {
            Failure::NotDone(why) => why,
            _ => format!("it exited, saying {:?}", last_words.text()),
        }))
    }

    pub fn visited(link: Link, holder: Holder, egress: Egress, follows_a_crash: bool) -> Self {
        Self {
            link,
            egress: Arc::new(egress),
            holder: Some(holder),
            commands: Mutex::default(),
            crash_is_untold: follows_a_crash.into(),
            gone: async {}.boxed().shared(),
        }
    }

    /// `passes` are the hosts that the person has allowed the command.
    pub async fn command_turn(&self, passes: Vec<String>) -> Result<CommandTurn<'_>, Failure> {
        if let Some(holder) = &self.holder {
            let lost = |_| Failure::NotDone("The computer stopped. Try again.".to_owned());
            return Ok(CommandTurn {
                credential: holder.credential(passes).await.map_err(lost)?,
                _held_here: None,
            });
        }
        let turn = self.commands.lock().await;
        let (credential, revoking) = self.egress.issue_credential(Leave { passes, ..Leave::default() });
        Ok(CommandTurn { credential, _held_here: Some((revoking, turn)) })
    }

    /// Absent unless the container is another process's.
    pub fn holder(&self) -> Option<&Holder> {
        self.holder.as_ref()
    }

    /// For a program's input and output, or for relaying another process's request.
    pub async fn open(&self) -> Result<Channel, WireError> {
        self.link.open().await
    }

    pub async fn call<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Failure> {
        self.call_lasting(request, Duration::ZERO).await
    }

    /// For a request that may rightly take `time`.
    pub async fn call_lasting<T: DeserializeOwned>(
        &self,
        request: &Request,
        time: Duration,
    ) -> Result<T, Failure> {
        let reply = self.answer(time + CALL_TIMEOUT, self.link.call(request)).await;
        self.learn_failures().await;
        reply
    }

    /// Brings `egress` up to date with the process that makes the container's connections.
    pub async fn learn_failures(&self) {
        if let Some(holder) = &self.holder
            && let Ok(Ok(failures)) = timeout(PROMPT_TIMEOUT, holder.failures()).await
        {
            failures.into_iter().for_each(|failure| self.egress.adopt(failure));
        }
    }

    pub async fn upload(&self, request: &Request, bytes: &[u8]) -> Result<(), Failure> {
        self.answer(CALL_TIMEOUT, self.link.upload(request, bytes)).await
    }

    pub async fn download(&self, request: &Request, limit: usize) -> Result<Vec<u8>, Failure> {
        self.answer(CALL_TIMEOUT, self.link.download(request, limit)).await
    }

    /// Until its next call. One that does not answer is stopped.
    pub async fn pause(&self) {
        let _ = self.answer::<()>(PROMPT_TIMEOUT, self.link.call(&Request::Pause)).await;
    }

    /// What the model has not yet been told.
    pub fn take_news(&self) -> Option<String> {
        self.crash_is_untold.swap(false, Ordering::Relaxed).then(|| RESTARTED.to_owned())
    }

    async fn answer<T>(
        &self,
        limit: Duration,
        exchange: impl Future<Output = Result<Result<T, Failure>, WireError>>,
    ) -> Result<T, Failure> {
        let cut = |why: String| shorten(&why, MAX_FAILURE_CHARS).into_owned();
        let cause = match timeout(limit, exchange).await {
            Ok(Ok(Err(Failure::NotDone(why)))) => return Err(Failure::NotDone(cut(why))),
            Ok(Ok(Err(Failure::MaybeDone(why)))) => return Err(Failure::MaybeDone(cut(why))),
            Ok(Ok(reply)) => return reply,
            Ok(Err(WireError::Closed)) => "stopped".to_owned(),
            Ok(Err(error)) => format!("was stopped because {error}"),
            Err(_) => "stopped answering".to_owned(),
        };
        self.link.close();
        Err(Failure::MaybeDone(format!(
            "The computer {cause}. It starts again, with no page open, on its next use."
        )))
    }

    pub fn is_alive(&self) -> bool {
        !self.link.is_closed()
    }

    /// Returns once the process has gone.
    pub async fn stop(&self) {
        self.link.close();
        self.gone.clone().await;
    }
}
