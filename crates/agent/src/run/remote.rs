//! A step of a bot that is a remote agent: one run of that agent.

use openduet_core::{ActivityKind, Entry, StoredEntry, ToolCall};
use openduet_cost::Purpose;
use openduet_gateway::AnswerError;
use openduet_models::remote::{RemoteEvent, RemoteRun, Report, RunInput};
use openduet_models::{Completion, ModelError};
use openduet_store::StoreError;
use openduet_store::audit::AuditEvent;
use serde_json::{Map, Value};

use super::Run;
use super::callbacks::Listener;
use super::commit::weight;
use super::generate::{Halt, Question};
use super::limits::is_same;
use crate::RosterBot;
use crate::remote::{self, Paused, Remote, Ticket};

/// A thread's log is held in memory, and nothing leaves it until a run ends.
const MAX_RUN_BYTES: usize = 32 << 20;
const UNHEARD: &str = "This agent's run ended while one of its calls was being carried out. It may have done \
                       part of the work, so it was not asked again. Send your message again to go on.";

impl Run {
    /// A person who writes on has passed over the agent's questions, and no run can start while one
    /// is open. Returns whether there were any, and so whether to plan again.
    pub(super) async fn withdraw_interrupts(&mut self) -> Result<bool, StoreError> {
        let cards = Paused::of(&self.log).map(|paused| paused.waiting_cards()).unwrap_or_default();
        for card in &cards {
            match Box::pin(self.agent.0.gateway.pass_over(self.person.id, *card)).await {
                Ok(changed) => drop(self.agent.wake(changed)),
                Err(AnswerError::Store(error)) => return Err(error),
                // It has just been answered.
                Err(_) => {}
            }
        }
        let known = self.last_seq();
        if !cards.is_empty() {
            self.catch_up(self.stored_head().await?).await?;
        }
        Ok(self.last_seq() > known)
    }

    pub(super) async fn ask_remote(
        &mut self,
        bot: &RosterBot,
        Remote { agent, may_call_back }: Remote,
        question: &mut Question<'_>,
    ) -> Result<Completion, Halt> {
        if remote::has_unheard_callback(&self.log) {
            return Err(Halt::Failed(UNHEARD.to_owned()));
        }
        let this_run =
            self.log.iter().rev().take_while(|stored| !matches!(stored.entry, Entry::Ended { .. }));
        if this_run.map(weight).sum::<usize>() > MAX_RUN_BYTES {
            return Err(Halt::Failed(format!(
                "The agent was stopped after {} MiB of messages and results. Write again to let it go on.",
                MAX_RUN_BYTES >> 20
            )));
        }
        let host = agent.name().to_owned();
        let input = self.run_input(bot, question).await?;
        let run = RemoteRun::counted(agent, input, self.tally(&question.initiator, Purpose::Turn)).await;
        let mut run = run.map_err(|error| Halt::Failed(error.to_string()))?;
        // One made-up count could use up the whole team's cap.
        if bot.is_members() {
            run.doubt_usage();
        }
        let listener = if may_call_back { Some(self.listen()) } else { None };

        self.is_mid_reply = true;
        let answer = self.follow(&mut run, listener).await;
        let (answer, mut report) = match answer {
            Ok(Ok((reply, report))) => (Ok(reply), report),
            Ok(Err(error)) => (
                Err(self.failed(&error, &host, question).await),
                Report { activity: run.activity_so_far(), ..Report::default() },
            ),
            Err(halt @ Halt::Database(_)) => return Err(halt),
            Err(halt) => (Err(halt), Report { activity: run.activity_so_far(), ..Report::default() }),
        };
        drop(run);

        // An agent may also stream the calls that it made by callback. They are not made, or shown, twice.
        let made: Vec<ToolCall> = remote::callbacks_of(&self.log, question.id).into_iter().cloned().collect();
        report
            .activity
            .retain(|it| it.kind != ActivityKind::Tool || made.iter().all(|call| call.name != it.title));
        question.then.extend(remote::interrupts_entry(question.id, &report.interrupts, &question.initiator));
        question.may_be_silent |=
            !(question.then.is_empty() && made.is_empty() && report.activity.is_empty());
        if !matches!(answer, Err(Halt::ServerClosing)) {
            self.store_report(report).await?;
        }
        self.is_mid_reply = false;
        answer.map(|mut reply| {
            reply.calls.retain(|call| !made.iter().any(|other| is_same(call, other)));
            reply
        })
    }

    async fn run_input(&self, bot: &RosterBot, question: &mut Question<'_>) -> Result<RunInput, StoreError> {
        let (store, now, thread) = (&self.agent.0.store, self.agent.0.clock.now(), self.claim.lease.thread);
        let mut resume = Vec::new();
        if let Some(paused) = Paused::of(&self.log) {
            resume = remote::resume(store, &paused, now).await?;
            // An agent that resumes goes on from its checkpoint and sees no new message, so those wait a run.
            if let Some(first) = paused.first_unread.filter(|_| !resume.is_empty() && !paused.is_repeat) {
                (question.read, question.may_be_silent) = (question.read.min(first - 1), true);
            }
        }
        let changed_state =
            |stored: &StoredEntry| matches!(stored.entry, Entry::Activity { changed_state: true, .. });
        let may_have_state = self.claim.keep_from > 1 || self.log.iter().any(changed_state);
        let request = self.request(bot, question).await?;
        let ticket = Ticket {
            person: self.person.id,
            thread_id: self.claim.thread.id.clone(),
            bot_id: bot.id.clone(),
            run_id: question.id.to_owned(),
            after: self.last_seq(),
            initiator: question.initiator.clone(),
            issued_at: now,
        };
        let forwarded_props = Map::from_iter([
            ("openbotBotId".to_owned(), bot.id.as_str().into()),
            (
                "openbotDeploymentTools".to_owned(),
                request.tools.iter().map(|tool| tool.name.as_str()).collect(),
            ),
            ("openbotRun".to_owned(), store.seal_ticket(&ticket)?.into()),
        ]);
        Ok(RunInput {
            // Not the id that the person chose: two people's `main` must not meet in an agent.
            thread_id: thread.0.to_string(),
            run_id: ticket.run_id,
            state: if may_have_state { store.agent_state(thread).await? } else { Value::Null },
            request,
            resume,
            forwarded_props,
        })
    }

    /// Relays the agent's text, and breaks off to carry out each call that it makes meanwhile.
    async fn follow(
        &mut self,
        run: &mut RemoteRun,
        mut listener: Option<Listener>,
    ) -> Result<Result<(Completion, Report), ModelError>, Halt> {
        let stop = self.stop.token();
        loop {
            let relay = async {
                loop {
                    match run.next().await? {
                        RemoteEvent::Text(text) => self.channel.write(text),
                        RemoteEvent::Done(reply, report) => return Ok((reply, report)),
                    }
                }
            };
            let called = async { Some(self.next_callback(listener.as_mut()?).await) };
            let answer = tokio::select! {
                biased;
                () = stop.cancelled() => return Err(Halt::Stopped),
                () = self.agent.0.closing.cancelled() => return Err(Halt::ServerClosing),
                Some(heard) = called => heard.map(|()| None)?,
                answer = relay => Some(answer),
            };
            if let Some(listener) = &listener {
                self.take_callbacks(listener).await?;
            }
            if let Some(answer) = answer {
                return Ok(answer);
            }
        }
    }

    async fn failed(&self, error: &ModelError, host: &str, question: &Question<'_>) -> Halt {
        if let Some(event) = remote::trouble(&error.fault, host) {
            let (bot_id, initiator) = (Some(self.claim.bot_id.clone()), question.initiator.clone());
            let event = AuditEvent { bot_id, initiator, ..event.by(self.person.id) };
            if let Err(error) = self.agent.0.store.audit(&event).await {
                return Halt::Database(error);
            }
        }
        Halt::Failed(error.to_string())
    }

    async fn store_report(
        &mut self,
        Report { state, activity: items, .. }: Report,
    ) -> Result<(), StoreError> {
        if let Some(state) = &state {
            self.agent.0.store.put_agent_state(self.claim.lease, state).await?;
        } else if items.is_empty() {
            return Ok(());
        }
        // Its own tools and helpers may have read anything.
        let untrusted = items.iter().any(|it| matches!(it.kind, ActivityKind::Tool | ActivityKind::Subagent));
        self.commit_with(vec![Entry::Activity { items, changed_state: state.is_some() }], &[], untrusted)
            .await
    }
}
