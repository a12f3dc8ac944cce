//! Asking the model for its next reply, and storing it.

use std::sync::Arc;

use futures::StreamExt;
use openduet_core::{Entry, Initiator, Outcome, Usage};
use openduet_cost::Purpose;
use openduet_models::{Completion, Fault, Model, ModelError, ModelEvent, Request, Stop};
use openduet_store::StoreError;
use openduet_tenant::BotKind;
use uuid::Uuid;

use super::{Run, limits};
use crate::{ModelsError, RosterBot, history, prompt, remote, skills};

const INTERRUPTED: &str = "The server stopped while this agent was working. It may have done part of the \
                           work, so it was not asked again. Send your message again to go on.";

/// Why a step brought no reply.
pub(super) enum Halt {
    Failed(String),
    /// The model failed on a conversation of this many bytes.
    Model {
        error: ModelError,
        sent: usize,
    },
    Stopped,
    ServerClosing,
    Database(StoreError),
}

impl From<StoreError> for Halt {
    fn from(error: StoreError) -> Self {
        Self::Database(error)
    }
}

pub(super) struct Question<'a> {
    pub id: &'a str,
    pub initiator: Initiator,
    pub read: i64,
    pub may_be_silent: bool,
    /// Stored with the reply, right after it.
    pub then: Vec<Entry>,
}

impl Run {
    pub(super) async fn generate(
        &mut self,
        initiator: Initiator,
        read: i64,
        follows_calls: bool,
    ) -> Result<(), StoreError> {
        if self.withdraw_interrupts().await? {
            return Ok(());
        }
        let id = Uuid::now_v7().to_string();
        let mut question =
            Question { id: &id, initiator, read, may_be_silent: follows_calls, then: Vec::new() };
        self.channel.begin_reply(&id, self.last_seq());
        let answer =
            self.ask(&mut question).await.and_then(|completion| usable(completion, question.may_be_silent));
        let (streamed, read) = (self.channel.end_reply(), question.read);

        let failure = match answer {
            Ok(completion) => return self.commit(question.entries(completion)).await,
            Err(Halt::Failed(message)) => Some(Entry::Ended { outcome: Outcome::Error { message }, read }),
            Err(Halt::Model { error, sent }) => {
                let may_go_on = streamed.is_empty()
                    && match error.fault {
                        Fault::ContextFull => self.room.halve(sent),
                        _ => self.fall_back(&error).await?,
                    };
                if may_go_on {
                    return Ok(());
                }
                Some(Entry::Ended { outcome: Outcome::Error { message: error.to_string() }, read })
            }
            // The next step ends the run.
            Err(Halt::Stopped) => None,
            Err(Halt::ServerClosing) => return Ok(()),
            Err(Halt::Database(error)) => return Err(error),
        };
        // What the person has already read stays in the thread.
        let cut = |text| Completion {
            text,
            calls: Vec::new(),
            replay: None,
            usage: Usage::default(),
            stop: Stop::MaxTokens,
        };
        let partial = if streamed.is_empty() { Vec::new() } else { question.entries(cut(streamed)) };
        let entries: Vec<Entry> = partial.into_iter().chain(failure).collect();
        if entries.is_empty() { Ok(()) } else { self.commit(entries).await }
    }

    async fn ask(&mut self, question: &mut Question<'_>) -> Result<Completion, Halt> {
        let shared = self.agent.0.clone();
        let lineup = shared.roster.at(self.claim.revision).await.map_err(Halt::Database)?;
        let Some(bot) = lineup.bot_for(&self.person, &self.claim.bot_id) else {
            return Err(Halt::Failed(crate::roster::GONE.to_owned()));
        };
        if shared.gateway.is_paused(&bot.id, self.claim.revision).await.map_err(Halt::Database)? {
            return Err(Halt::Failed(openduet_gateway::PAUSED.to_owned()));
        }
        if let Some(limit) = limits::reached(&self.log, bot) {
            return Err(Halt::Failed(limit));
        }
        // Asking a model again is harmless, but a remote agent acts on its own.
        if self.just_recovered && !matches!(bot.kind, BotKind::BuiltIn { .. }) {
            self.channel.write(self.claim.draft.as_ref().map(|draft| draft.text.clone()).unwrap_or_default());
            Box::pin(self.count_interrupted(bot, question)).await?;
            return Err(Halt::Failed(INTERRUPTED.to_owned()));
        }
        if let Some(program) = self.program(bot).await.map_err(Halt::Database)? {
            let request = self.request(bot, question).await.map_err(Halt::Database)?;
            return self.ask_coding_agent(program, &request.messages, &question.initiator).await;
        }
        if let Some(remote) = shared.remotes.of(bot, self.claim.revision).await? {
            return Box::pin(self.ask_remote(bot, remote, question)).await;
        }
        let model = self.deployment_model().await.map_err(|error| match error {
            ModelsError::Store(error) => Halt::Database(error),
            other => Halt::Failed(other.to_string()),
        })?;
        let model = model.counted_by(self.tally(&question.initiator, Purpose::Turn));

        let request = self.request(bot, question).await.map_err(Halt::Database)?;
        let sent = request.messages.iter().map(history::size).sum();
        self.stream(&model, request).await?.map_err(|error| Halt::Model { error, sent })
    }

    pub(super) async fn request(
        &self,
        bot: &RosterBot,
        question: &Question<'_>,
    ) -> Result<Request, StoreError> {
        let shared = &self.agent.0;
        let lineup = shared.roster.at(self.claim.revision).await?;
        let word = |text: &str, local_time: &str| prompt::input(&lineup, bot, &self.person, text, local_time);
        let mut messages =
            history::messages(&remote::shown(&self.log), question.read, &self.pictures.shown, word);
        history::fit(&mut messages, self.budget().await?);
        let must_look_back = bot.is_built_in() && crate::tools::has_more_to_reach(&self.log);
        let tools: Arc<[_]> = shared
            .gateway
            .offered(&bot.id, self.person.id, &shared.toolbox, self.claim.revision, must_look_back)
            .await?;
        let refs = shared.gateway.tool_refs(&shared.toolbox, self.claim.revision).await?;
        let ref_of = |name: &str| refs.get(name).cloned();
        let tools = skills::select(&lineup, bot, &self.person, &self.log, &tools, ref_of);
        Ok(Request {
            system: self.with_profile(bot, prompt::system(&lineup, bot, &self.person)),
            messages,
            tools,
            ..Request::default()
        })
    }

    async fn stream(&self, model: &Model, request: Request) -> Result<Result<Completion, ModelError>, Halt> {
        let relay = async {
            let mut events = model.stream(request);
            while let Some(event) = events.next().await {
                match event {
                    Ok(ModelEvent::Text(text)) => self.channel.write(text),
                    Ok(ModelEvent::Done(completion)) => return Ok(Ok(completion)),
                    Err(error) => return Ok(Err(error)),
                }
            }
            Err(Halt::Failed("The model's stream ended early.".to_owned()))
        };
        let stop = self.stop.token();
        tokio::select! {
            biased;
            answer = relay => answer,
            () = stop.cancelled() => Err(Halt::Stopped),
            () = self.agent.0.closing.cancelled() => Err(Halt::ServerClosing),
        }
    }
}

impl Question<'_> {
    fn entries(self, Completion { text, calls, replay, usage, stop }: Completion) -> Vec<Entry> {
        let Self { id, initiator, read, mut then, .. } = self;
        let (cut_off, continues) = (stop == Stop::MaxTokens, stop == Stop::Continue);
        let id = id.to_owned();
        then.insert(0, Entry::Reply { id, text, calls, initiator, read, cut_off, continues, usage, replay });
        then
    }
}

/// Silence is an answer after a tool call, whose card may say it all, and a failure otherwise.
fn usable(completion: Completion, may_be_silent: bool) -> Result<Completion, Halt> {
    let silent = completion.text.trim().is_empty() && completion.calls.is_empty();
    let problem = match completion.stop {
        Stop::Refusal => "The model declined to answer this.",
        Stop::ContextFull => "The model ran out of context in the middle of its reply. Start a new thread.",
        Stop::MaxTokens if silent => {
            "The model reached its output limit before it wrote anything. Ask for less at once."
        }
        Stop::EndTurn if silent && !may_be_silent => "The model sent an empty reply. Try again.",
        _ => return Ok(completion),
    };
    Err(Halt::Failed(problem.to_owned()))
}
