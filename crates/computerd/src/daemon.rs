//! Answers the server's requests.

use std::io;
use std::os::fd::AsFd;
use std::sync::Arc;

use openduet_wire::{
    Channel, Failure, Incoming, Link, MAX_MESSAGE_BYTES, Request, Role, Side, WireError, receive, send,
};
use serde_json::Value;
use tokio::net::unix::pipe;
use tokio::signal::unix::{SignalKind, signal};

use crate::browser::Browser;
use crate::processes::Processes;
use crate::programs::Programs;
use crate::shell::Shell;
use crate::{proxy, volumes, workspace};

enum Worker {
    Browser(Arc<Browser>),
    Shell(Shell),
    Programs(Programs),
    /// The link closes when its last handle goes.
    Volumes {
        _link: Link,
    },
}

pub async fn run(role: Role) -> io::Result<()> {
    let processes = Arc::new(Processes::claim()?);
    let input = pipe::Receiver::from_owned_fd(io::stdin().as_fd().try_clone_to_owned()?)?;
    let output = pipe::Sender::from_owned_fd(io::stdout().as_fd().try_clone_to_owned()?)?;
    let (link, requests) = Link::new(tokio::io::join(input, output), Side::Computer);
    match role {
        Role::Browser => run_browser(link, processes, requests).await,
        Role::Shell => serve(Worker::Shell(Shell::new(link)), processes, requests).await,
        Role::Volumes => serve(Worker::Volumes { _link: link }, processes, requests).await,
        Role::Programs => serve(Worker::Programs(Programs::new(link)), processes, requests).await,
    }
}

async fn run_browser(link: Link, processes: Arc<Processes>, requests: Incoming) -> io::Result<()> {
    let (browser, mut chromium) = Browser::start(proxy::listen(link).await?).await?;
    let browser = Arc::new(browser);
    tokio::select! {
        served = serve(Worker::Browser(browser.clone()), processes, requests) => served?,
        // The server starts a new container when it next needs one.
        why = chromium.ended() => return Err(why),
    }
    browser.close().await;
    chromium.wait_for_exit().await;
    Ok(())
}

/// Until the server has gone, or the container is told to stop.
async fn serve(worker: Worker, processes: Arc<Processes>, mut requests: Incoming) -> io::Result<()> {
    let (worker, mut terminate) = (Arc::new(worker), signal(SignalKind::terminate())?);
    let serving = async {
        while let Some(channel) = requests.recv().await {
            tokio::spawn(answer(worker.clone(), processes.clone(), channel));
        }
    };
    tokio::select! {
        () = serving => {}
        _ = terminate.recv() => {}
    }
    processes.set_frozen(false);
    Ok(())
}

async fn answer(
    worker: Arc<Worker>,
    processes: Arc<Processes>,
    mut channel: Channel,
) -> Result<(), WireError> {
    let request = receive(&mut channel, MAX_MESSAGE_BYTES).await?;
    processes.set_frozen(matches!(request, Request::Pause));
    let reply = match (request, &*worker) {
        (Request::Hello | Request::Pause, _) => Ok(Value::Null),
        (Request::Files(command), Worker::Shell(_)) => return workspace::answer(command, &mut channel).await,
        (Request::Shell(run), Worker::Shell(shell)) => {
            return shell.answer(run, &processes, &mut channel).await;
        }
        (Request::Volume(command), Worker::Volumes { .. }) => return volumes::answer(command, channel).await,
        (Request::Program(command), Worker::Programs(programs)) => {
            return programs.answer(command, &processes, channel).await;
        }
        (Request::Browser { thread, command }, Worker::Browser(browser)) => {
            browser.answer(&thread, command).await
        }
        (Request::Wheel { thread, command }, Worker::Browser(browser)) => {
            browser.answer_wheel(&thread, command).await
        }
        _ => Err(Failure::NotDone("That request is for another of the computer's containers.".to_owned())),
    };
    match send(&mut channel, &reply).await {
        Err(error @ WireError::TooLarge { .. }) => {
            send(&mut channel, &Err::<(), _>(Failure::MaybeDone(format!("The page is too large: {error}."))))
                .await
        }
        sent => sent,
    }
}
