//! What a task needs next, worked out from its thread's log: to begin, one more try, or its report.

use openduet_agent::{Agent, AgentError, Author, CARRY_ON_ID, Input, Note, Place, is_out_of_steps};
use openduet_core::text::shorten;
use openduet_core::{Card, Entry, Initiator, Outcome, Person, StoredEntry, ThreadKey, ThreadRef};
use openduet_gateway::PAUSED;
use openduet_store::notices::NewNotice;
use openduet_store::tasks::{Task, TaskStatus};
use serde_json::json;
use uuid::Uuid;

use super::{Tasks, notice_key};

const BEGIN_ID: &str = "task-begin";
const BRIEFING: &str = "(From the app: this is a task, and the person is away. Work until it is done. If only they \
    can tell you something, use ask_person. Your last message is the report that they read: say what came of it, \
    and what you could not do.)";
const RETRY: &str = "(From the app: that attempt broke off. Go on from where it stopped, and repeat nothing that \
    was done.)";
/// The thread keeps all of it.
const MAX_REPORT_CHARS: usize = 4000;

struct Ending {
    failed: bool,
    report: String,
    /// False where the person stopped it or was talking to it, and so already knows.
    is_news: bool,
}

impl Tasks {
    /// Called when a task is new and whenever its thread comes to rest. Safe to repeat, also at the same time.
    pub(crate) async fn advance(&self, agent: &Agent, person: &Person, id: Uuid) -> Result<(), AgentError> {
        let Some(task) = self.store.task(person.id, id).await? else { return Ok(()) };
        if task.is_running || task.status == TaskStatus::Resolved {
            return Ok(());
        }
        let (thread, lineup) = (ThreadRef::new(person.id, &task.thread_id).key(), self.roster.now().await?);
        // Resuming the bot, or the other bot's answer, makes it due again.
        if lineup.is_paused(&task.bot_id) || self.store.awaits_answer(thread, &task).await? {
            return Ok(());
        }
        let log = self.store.entries(thread, 1, task.last_seq).await?;
        let has_input =
            |wanted: &str| log.iter().any(|it| matches!(&it.entry, Entry::Input { id, .. } if id == wanted));
        // A remote agent acts on its own, so asking it again could do something twice.
        let last_run = &log[..log.len().saturating_sub(1)];
        let may_go_on =
            lineup.bot(&task.bot_id).is_some_and(|bot| bot.is_built_in() && !is_out_of_steps(last_run, bot));

        let (input_id, text) = match ending(&log) {
            _ if !has_input(BEGIN_ID) => (BEGIN_ID.to_owned(), format!("{}\n\n{BRIEFING}", task.instruction)),
            // A pause is no failure, so it does not use up the one more try.
            Some(Ending { failed: true, is_news: true, report }) if may_go_on && report == PAUSED => {
                (format!("{CARRY_ON_ID}-{}", task.last_seq), RETRY.to_owned())
            }
            Some(Ending { failed: true, is_news: true, .. }) if may_go_on && !has_input(CARRY_ON_ID) => {
                (CARRY_ON_ID.to_owned(), RETRY.to_owned())
            }
            Some(ending) => return self.report(agent, person, &task, ending).await,
            None => return Ok(()),
        };
        let input = Input {
            thread_id: task.thread_id.clone(),
            bot_id: task.bot_id.clone(),
            channel_id: None,
            id: input_id,
            text,
            author: if task.by_model {
                Author::Model { untrusted: task.has_outside_text }
            } else {
                Author::Person
            },
            initiator: Initiator::task(id),
        };
        match agent.say(person, input).await {
            Ok(_) => Ok(()),
            Err(outage @ AgentError::Store(_)) => Err(outage),
            Err(refused) => {
                let ending = Ending { failed: true, report: refused.to_string(), is_news: true };
                self.report(agent, person, &task, ending).await
            }
        }
    }

    async fn report(
        &self,
        agent: &Agent,
        person: &Person,
        task: &Task,
        ending: Ending,
    ) -> Result<(), AgentError> {
        let (id, seq, report) = (task.id, task.last_seq, shorten(&ending.report, MAX_REPORT_CHARS));
        self.store.settle_task(person.id, id, seq, ending.failed, &report).await?;
        let is_built_in = self.roster.now().await?.is_built_in(&task.bot_id);
        let note = Note {
            id: format!("report-{id}-{seq}"),
            name: "task_report",
            summary: "A task's report".to_owned(),
            text: json!({"title": task.title, "failed": ending.failed, "report": report}).to_string(),
            card: Some(Card::Task { id, report: Some(report.to_string()) }),
            untrusted: task.has_outside_text || !is_built_in,
            // A model wrote it, so its links are nobody else's.
            gives_links: false,
        };
        let handoff = self.store.handoff(ThreadRef::new(person.id, &task.thread_id).key()).await?;
        if let Some(handoff) = handoff.as_ref().filter(|handoff| !handoff.answered) {
            self.answer(agent, person, (task, handoff), note.clone(), ending.failed).await?;
        }
        // Of work that was handed on again, the person hears from the first bot to take it.
        if !ending.is_news || handoff.as_ref().is_some_and(|handoff| handoff.senders.len() > 1) {
            return Ok(());
        }
        let key = &format!("{}#{seq}", notice_key(id));
        let notice = NewNotice {
            key,
            title: &task.title,
            body: &report,
            thread_id: Some(&task.thread_id),
            urgent: true,
        };
        self.store.notify(person.id, &notice, self.clock.now()).await?;

        let Some(from) = task.from_thread.filter(|_| handoff.is_none()) else { return Ok(()) };
        let Some(from) = self.store.thread(ThreadKey(from)).await? else { return Ok(()) };
        let place = Place { thread_id: &from.id, bot_id: &from.bot_id, channel_id: None };
        match agent.leave_note(person, place, note, &Initiator::task(id)).await {
            Err(outage @ AgentError::Store(_)) => Err(outage),
            // The bot may no longer be the person's to use. The notice has told them.
            _ => Ok(()),
        }
    }
}

/// `None` while it waits on a card.
fn ending(log: &[StoredEntry]) -> Option<Ending> {
    let mut earlier = log.iter().rev().map(|stored| &stored.entry);
    let Entry::Ended { outcome, .. } = earlier.next()? else { return None };
    let is_unattended = earlier.clone().find_map(|entry| match entry {
        Entry::Input { initiator, .. } | Entry::Reply { initiator, .. } | Entry::Direct { initiator, .. } => {
            Some(initiator.unattended())
        }
        _ => None,
    });
    let last_words = earlier.find_map(|entry| match entry {
        Entry::Reply { text, .. } if !text.trim().is_empty() => Some(text.as_str()),
        _ => None,
    });
    let (failed, report) = match outcome {
        Outcome::Paused => return None,
        Outcome::Success => (false, last_words.unwrap_or("It ended without a report.")),
        Outcome::Stopped => (true, "You stopped it."),
        Outcome::Error { message } => (true, message.as_str()),
    };
    let is_news = is_unattended == Some(true) && *outcome != Outcome::Stopped;
    Some(Ending { failed, report: report.to_owned(), is_news })
}
