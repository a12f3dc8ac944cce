//! Trying an agent with one short run, which is offered no tools and stores nothing.

use std::time::Duration;

use openduet_core::text::shorten;
use openduet_core::{Person, Role};
use openduet_models::Request;
use openduet_models::remote::{RemoteAgent, RemoteEvent, RemoteRun, RunInput};
use openduet_store::StoreError;
use serde::Serialize;
use tokio::time::Instant;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::roster::RosterError;
use crate::{Agent, KindDraft, RosterBot};

const GREETING: &str = "This is a test of the connection. Say hello in one short sentence.";
const PATIENCE: Duration = Duration::from_secs(45);
const MAX_SHOWN_CHARS: usize = 400;
const NOT_REMOTE: &str = "Only a remote agent can be tested.";

#[derive(Serialize, ToSchema)]
#[schema(as = AgentTrial)]
pub struct Trial {
    /// Whether it took the run and finished it.
    works: bool,
    /// The start of its reply, or what went wrong.
    text: String,
    milliseconds: u64,
}

impl Agent {
    /// An agent that is not yet a bot, as this person could add it.
    pub async fn try_endpoint(&self, person: &Person, kind: &KindDraft) -> Result<Trial, RosterError> {
        let agent = self.0.remotes.agent(&kind.checked()?, "", person.role != Role::Admin);
        Ok(self.try_agent(person, agent.ok_or_else(|| RosterError::Invalid(NOT_REMOTE.into()))?).await?)
    }

    pub async fn try_bot(&self, person: &Person, bot: &RosterBot) -> Result<Trial, RosterError> {
        let remote = self.0.remotes.of(bot, self.0.store.revision().await?).await?;
        Ok(self
            .try_agent(person, remote.ok_or_else(|| RosterError::Invalid(NOT_REMOTE.into()))?.agent)
            .await?)
    }

    async fn try_agent(&self, person: &Person, mut agent: RemoteAgent) -> Result<Trial, StoreError> {
        agent.deadlines.total = PATIENCE;
        let (host, id, started) = (agent.name().to_owned(), Uuid::now_v7().to_string(), Instant::now());
        let request = Request::prompt("", GREETING);
        let mut run = RemoteRun::new(
            agent,
            RunInput { thread_id: id.clone(), run_id: id, request, ..Default::default() },
        );
        let (works, text) = loop {
            match run.next().await {
                Ok(RemoteEvent::Text(_)) => {}
                Ok(RemoteEvent::Done(reply, _)) => {
                    break (true, shorten(reply.text.trim(), MAX_SHOWN_CHARS).into());
                }
                Err(error) => {
                    if let Some(event) = super::trouble(&error.fault, &host) {
                        self.0.store.audit(&event.by(person.id)).await?;
                    }
                    break (false, error.to_string());
                }
            }
        };
        Ok(Trial { works, text, milliseconds: started.elapsed().as_millis() as u64 })
    }
}
