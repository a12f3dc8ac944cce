use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures::FutureExt;
use futures::future::BoxFuture;
use openduet_wire::{Channel, Link, MAX_MESSAGE_BYTES, Side, WireError, receive, send};
use subtle::ConstantTimeEq;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use uuid::Uuid;

use super::{Hello, Question, Welcome};
use crate::egress::RelayedFailure;
use crate::running::Running;
use crate::{ComputerError, Computers};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HELLO_BYTES: usize = 1024;
const MAX_GUESTS: usize = 1024;

/// Serves guests until `shutdown`, and gives the address at which it does.
pub async fn listen(
    address: SocketAddr,
    computers: Computers,
    token: Uuid,
    shutdown: CancellationToken,
) -> Result<String, ComputerError> {
    let unusable = |error| ComputerError::Start(format!("OPENDUET_PEER_ADDRESS cannot be used: {error}."));
    let listener = TcpListener::bind(address).await.map_err(unusable)?;
    let address = listener.local_addr().map_err(unusable)?;
    tokio::spawn(shutdown.run_until_cancelled_owned(accept(listener, computers, token)));
    Ok(address.to_string())
}

/// Boxed, since a guest starts computers and starting one calls [`listen`].
fn accept(mut listener: TcpListener, computers: Computers, token: Uuid) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        let mut guests = JoinSet::new();
        loop {
            let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
            while guests.try_join_next().is_some() {}
            if guests.len() < MAX_GUESTS {
                guests.spawn(host(stream, computers.clone(), token).map(drop));
            }
        }
    })
}

async fn host(mut stream: TcpStream, computers: Computers, token: Uuid) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let hello: Hello = timeout(HELLO_TIMEOUT, receive(&mut stream, MAX_HELLO_BYTES)).await.ok()?.ok()?;
    bool::from(hello.token.as_bytes().ct_eq(token.as_bytes())).then_some(())?;
    let running = if hello.start {
        computers.started_here(&hello.key).await.map(Some)
    } else {
        Ok(computers.running_here(&hello.key).await)
    };
    let welcome: Welcome = running.as_ref().map(Option::is_some).map_err(ComputerError::to_string);
    send(&mut stream, &welcome).await.ok()?;
    let running = running.ok()??;

    let (link, mut incoming) = Link::new(stream, Side::Computer);
    let mut questions = link.open().await.ok()?;
    send(&mut questions, &(hello.start && running.take_news().is_some())).await.ok()?;
    let relaying = async {
        let mut relays = JoinSet::new();
        while let Some(mut guest) = incoming.recv().await {
            let mut container = running.open().await.ok()?;
            while relays.try_join_next().is_some() {}
            relays.spawn(async move { copy_bidirectional(&mut guest, &mut container).await });
        }
        None
    };
    tokio::select! {
        ended = relaying => ended,
        ended = answer(questions, &running) => ended.ok(),
    }
}

async fn answer(mut questions: Channel, running: &Running) -> Result<(), WireError> {
    let (mut since, mut command, mut program) = (Instant::now(), None, None::<DropGuard>);
    loop {
        match receive(&mut questions, MAX_MESSAGE_BYTES).await? {
            Question::Failures => {
                let failures = running.egress.failures_since(std::mem::replace(&mut since, Instant::now()));
                send(&mut questions, &failures.into_iter().map(RelayedFailure::from).collect::<Vec<_>>())
                    .await?;
            }
            Question::Command { passes } => {
                drop(command.take());
                let turn = command.insert(running.command_turn(passes).await.map_err(|_| WireError::Closed)?);
                since = Instant::now();
                send(&mut questions, &turn.credential).await?;
            }
            Question::Program(leave) => {
                let (credential, revoking) = running.egress.issue_credential(leave);
                program = Some(revoking);
                send(&mut questions, &credential).await?;
            }
            Question::KeepProgram => {
                program.take().map(DropGuard::disarm);
                send(&mut questions, &()).await?;
            }
            Question::ResumeProgram(name) => {
                program = running.egress.guard_credential(&name);
                send(&mut questions, &()).await?;
            }
        }
    }
}
