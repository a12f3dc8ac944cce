use std::sync::Arc;
use std::time::Duration;

use openduet_store::computers::ComputerHolder;
use openduet_wire::{Channel, Link, MAX_MESSAGE_BYTES, Side, WireError, receive, send};
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::{Hello, Question, Welcome};
use crate::ComputerError;
use crate::backend::ContainerKey;
use crate::egress::{Egress, Leave, Network, RelayedFailure};
use crate::running::Running;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const WELCOME_TIMEOUT: Duration = Duration::from_secs(3 * 60);

/// The process that holds a computer, as its guest sees it.
pub struct Holder(Mutex<Channel>);

impl Holder {
    pub async fn failures(&self) -> Result<Vec<RelayedFailure>, WireError> {
        self.ask(&Question::Failures).await
    }

    pub async fn credential(&self, passes: Vec<String>) -> Result<String, WireError> {
        self.ask(&Question::Command { passes }).await
    }

    pub async fn program_credential(&self, leave: Leave) -> Result<String, WireError> {
        self.ask(&Question::Program(leave)).await
    }

    pub async fn keep_program(&self) -> Result<(), WireError> {
        self.ask(&Question::KeepProgram).await
    }

    pub async fn resume_program(&self, name: String) -> Result<(), WireError> {
        self.ask(&Question::ResumeProgram(name)).await
    }

    async fn ask<T: DeserializeOwned>(&self, question: &Question) -> Result<T, WireError> {
        let mut channel = self.0.lock().await;
        send(&mut *channel, question).await?;
        receive(&mut *channel, MAX_MESSAGE_BYTES).await
    }
}

/// `None` if the container is not running, or if its holder does not answer, as when that has died.
pub async fn visit(
    holder: ComputerHolder,
    network: Arc<Network>,
    key: &ContainerKey,
    start: bool,
) -> Option<Result<Running, ComputerError>> {
    let mut stream = timeout(CONNECT_TIMEOUT, TcpStream::connect(&holder.address)).await.ok()?.ok()?;
    let greeting = async move {
        stream.set_nodelay(true).ok()?;
        send(&mut stream, &Hello { token: holder.holder, key: key.clone(), start }).await.ok()?;
        match receive::<Welcome>(&mut stream, MAX_MESSAGE_BYTES).await.ok()? {
            Ok(true) => {}
            Ok(false) => return None,
            Err(why) => return Some(Err(ComputerError::AtHolder(why))),
        }
        let (link, mut incoming) = Link::new(stream, Side::Server);
        let mut questions = incoming.recv().await?;
        let follows_a_crash = receive(&mut questions, MAX_MESSAGE_BYTES).await.ok()?;
        let egress = Egress::new(network, key.clone());
        Some(Ok(Running::visited(link, Holder(Mutex::new(questions)), egress, follows_a_crash)))
    };
    timeout(WELCOME_TIMEOUT, greeting).await.unwrap_or(Some(Err(ComputerError::HeldElsewhere)))
}
