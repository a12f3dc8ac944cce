//! One run of an agent, from its request to its last event.

use std::sync::Arc;

use futures::FutureExt;
use futures::future::BoxFuture;
use openduet_core::Activity;
use reqwest::Response;
use tokio::time::Instant;

use super::read::{Reader, Sent};
use super::{RemoteAgent, Report, RunInput, send};
use crate::call::{Exchange, Watchdog};
use crate::tally::{Counting, Tally};
use crate::{Completion, Fault, ModelError, ModelEvent};

#[derive(Debug)]
pub enum RemoteEvent {
    Text(String),
    /// The completion's calls are those that the agent leaves to us.
    Done(Completion, Report),
}

/// Dropping it closes the connection.
pub struct RemoteRun {
    agent: RemoteAgent,
    started: Instant,
    phase: Phase,
    counting: Option<Counting>,
}

enum Phase {
    Opening(BoxFuture<'static, Result<(Response, Sent), Fault>>),
    Reading(Box<Exchange<Reader>>),
}

impl RemoteRun {
    pub fn new(agent: RemoteAgent, input: RunInput) -> Self {
        let phase = Phase::Opening(open(agent.clone(), input).boxed());
        Self { agent, started: Instant::now(), phase, counting: None }
    }

    /// A run that needs the tally's leave, and is added to it. Saving that is left to the caller.
    pub async fn counted(
        agent: RemoteAgent,
        input: RunInput,
        tally: Arc<dyn Tally>,
    ) -> Result<Self, ModelError> {
        let mut counting = Counting::new(tally, agent.name(), &input.request);
        counting.admit().await.map_err(|fault| agent.error(fault))?;
        Ok(Self { counting: Some(counting), ..Self::new(agent, input) })
    }

    /// Counts the run by the length of its text, whatever the agent says that it used.
    pub fn doubt_usage(&mut self) {
        self.counting.iter_mut().for_each(|counting| counting.is_believed = false);
    }

    /// Text, then exactly one `Done` or one error. Dropping the future loses nothing, and silence counts
    /// from each call, so the time that we spend on the agent's callbacks is not held against it.
    pub async fn next(&mut self) -> Result<RemoteEvent, ModelError> {
        let event = self.advance().await.map_err(|fault| self.agent.error(fault));
        if let Some(counting) = &mut self.counting {
            counting.note(&event);
        }
        match (event?, &mut self.phase) {
            (ModelEvent::Text(text), _) => Ok(RemoteEvent::Text(text)),
            (ModelEvent::Done(reply), Phase::Reading(exchange)) => {
                let report = exchange.decoder().take_report().map_err(|fault| self.agent.error(fault))?;
                Ok(RemoteEvent::Done(reply, report))
            }
            (ModelEvent::Done(_), Phase::Opening(_)) => unreachable!("a reply is read from an open response"),
        }
    }

    /// What the agent told of its work before it failed.
    pub fn activity_so_far(&mut self) -> Vec<Activity> {
        match &mut self.phase {
            Phase::Opening(_) => Vec::new(),
            Phase::Reading(exchange) => exchange.decoder().take_activity(),
        }
    }

    async fn advance(&mut self) -> Result<ModelEvent, Fault> {
        loop {
            match &mut self.phase {
                Phase::Opening(opening) => {
                    let mut watchdog = Watchdog::new(self.agent.deadlines, self.started);
                    let (response, sent) = watchdog.watch(opening).await??;
                    let reader = Box::new(Reader::new(&self.agent.dialect, sent));
                    let exchange = Exchange::new(response, reader, watchdog, self.agent.replay_format());
                    self.phase = Phase::Reading(Box::new(exchange));
                }
                Phase::Reading(exchange) => return exchange.next().await,
            }
        }
    }
}

/// An agent on an older version of the protocol may refuse images, or its own reasoning. The request
/// then goes again without them, so that no thread is stuck.
async fn open(agent: RemoteAgent, mut input: RunInput) -> Result<(Response, Sent), Fault> {
    let (url, format) = (send::address(&agent, &input).await?, agent.replay_format());
    loop {
        let (body, sent) = send::body(&agent, &input)?;
        let outcome = agent.dial(&url, Some(body.into())).await;
        let is_refused = matches!(outcome, Err(Fault::Rejected { status: 400 | 413 | 422, .. }));
        let request = &mut input.request;
        if !(is_refused
            && (request.drop_images() || (input.resume.is_empty() && request.drop_replays(&format))))
        {
            return Ok((outcome?, sent));
        }
    }
}
