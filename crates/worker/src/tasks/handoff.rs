//! `message_bot`. The work becomes a task of the other bot's, and its answer wakes the sender.

use openduet_agent::{Agent, AgentError, Author, Input, MESSAGE_BOT, Note};
use openduet_core::text::shorten;
use openduet_core::{Action, Attachment, Card, Detail, Effect, Initiator, Person, ThreadKey, ThreadRef};
use openduet_gateway::{Caller, Permit, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput};
use openduet_store::audit::AuditEvent;
use openduet_store::handoffs::{ANSWER_PREFIX, Handoff, NewHandoff, Sender};
use openduet_store::tasks::{NewTask, Task, TaskOrigin};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::fields::{MAX_INSTRUCTION_CHARS, optional, required};
use super::{Tasks, accepted};

const MAX_ASIDE_CHARS: usize = 1000;
const MAX_TITLE_CHARS: usize = 80;
const ANSWERED: &str = "Another bot has answered.\n\n(From the app: go on with its answer, which is above.)";

#[derive(Clone, Copy, Debug)]
pub struct HandoffLimits {
    /// How many bots work may pass on from. 0 switches hand-offs off.
    pub max_depth: u32,
    pub max_per_run: u32,
}

impl Default for HandoffLimits {
    fn default() -> Self {
        Self { max_depth: 1, max_per_run: 3 }
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Request {
    /// The bot's id.
    bot: String,
    /// What to do, complete in itself: it sees nothing of this conversation. At most 4000 characters.
    task: String,
    /// What it must keep to.
    constraints: Option<String>,
    /// What its answer should hold.
    expecting: Option<String>,
}

pub(super) struct MessageBot(pub Tasks);

impl Tool for MessageBot {
    type Args = Request;
    type Target = (NewTask, Vec<Sender>);

    fn info(&self) -> ToolInfo {
        let description = "Hand work to another bot. It can use only the tools that you hold too. Its answer arrives \
            here later and you go on from there, so do not wait for it or ask again. You can reach:";
        ToolInfo {
            source: Source::BuiltIn,
            name: MESSAGE_BOT.to_owned(),
            description: description.to_owned(),
        }
    }

    async fn resolve(&self, caller: &Caller, request: Request) -> Result<Resolved<Self::Target>, ToolError> {
        let lineup = self.0.roster.now().await.map_err(ToolError::failed)?;
        let (reachable, asked) =
            (lineup.reachable(&caller.person, &caller.bot_id), request.bot.trim().trim_start_matches('@'));
        let by_name = || {
            reachable
                .iter()
                .find(|bot| [bot.handle(), bot.name.to_lowercase()].contains(&asked.to_lowercase()))
        };
        let Some(receiver) = reachable.iter().find(|bot| bot.id == asked).or_else(by_name) else {
            let ids: Vec<_> = reachable.iter().map(|bot| bot.id.as_str()).collect();
            let others = if ids.is_empty() { "no other bot".to_owned() } else { ids.join(", ") };
            let why = format!(
                "You have no leave to hand work to {:?}. You can reach {others}.",
                shorten(asked, 80)
            );
            return Err(self.refusal(caller, "handoff-grant", why).await);
        };
        let earlier = self.0.store.handoff(caller.thread).await?;
        let mut senders = earlier.map(|handoff| handoff.senders).unwrap_or_default();
        senders.push(Sender { bot_id: caller.bot_id.clone(), initiator: caller.initiator.clone() });
        let max_depth = self.0.handoff_limits.max_depth;
        if senders.len() > max_depth as usize || senders.iter().any(|sender| sender.bot_id == receiver.id) {
            let why = format!(
                "Work may be handed on {max_depth} deep, and never back. Do it here, or say what is missing."
            );
            return Err(self.refusal(caller, "handoff-depth", why).await);
        }
        if lineup.is_paused(&receiver.id) {
            return Err(self.refusal(caller, "paused", format!("{} is paused.", receiver.id)).await);
        }

        let task = required("task", &request.task, MAX_INSTRUCTION_CHARS)?;
        let mut instruction = task.clone();
        for (name, label, text) in
            [("constraints", "Keep to", request.constraints), ("expecting", "Answer with", request.expecting)]
        {
            instruction
                .extend(optional(name, text, MAX_ASIDE_CHARS)?.map(|text| format!("\n\n{label}: {text}")));
        }
        let untrusted = caller.untrusted || !lineup.is_built_in(&caller.bot_id);
        // An agent that runs elsewhere is a way out for whatever the message holds.
        let leaves = !receiver.is_built_in();
        let whole = || Attachment {
            name: "The message".to_owned(),
            bytes: instruction.len() as u64,
            text: Some(instruction.clone()),
            ..Attachment::default()
        };
        let action = Action {
            summary: format!("Hand work to {}", receiver.id),
            details: vec![Detail { label: "Message".to_owned(), value: instruction.clone() }],
            attachments: leaves.then(whole).into_iter().collect(),
            effect: if leaves && untrusted { Effect::Send } else { Effect::Write },
            pause: (leaves && untrusted)
                .then(|| "This gives the bot's own words to an agent that runs elsewhere.".to_owned()),
            ..Action::default()
        };
        let task = NewTask {
            id: Uuid::nil(),
            bot_id: receiver.id.clone(),
            from_thread: Some(caller.thread),
            origin: TaskOrigin::Handoff,
            title: shorten(task.lines().next().unwrap_or_default(), MAX_TITLE_CHARS).into_owned(),
            instruction,
            why: None,
            source: lineup.bot(&caller.bot_id).map(|sender| format!("{} to {}", sender.name, receiver.name)),
            link: None,
            by_model: true,
            untrusted,
        };
        Ok(Resolved { action, target: (task, senders) })
    }

    async fn run(&self, permit: Permit<Self::Target>) -> Result<ToolOutput, ToolError> {
        let (caller, id, (task, senders)) = (permit.caller(), permit.action_id(), permit.target());
        let offered =
            event("offered", caller, id, format!("{} handed work to {}", caller.bot_id, task.bot_id));
        let (task, max_per_run) = (&NewTask { id, ..task.clone() }, self.0.handoff_limits.max_per_run);
        let new = NewHandoff { task, senders, max_per_run, event: &offered };
        let added = self.0.store.add_handoff(caller.person.id, &new, self.0.clock.now()).await;
        let Some(added) = added.map_err(ToolError::failed)? else {
            let why = format!("One run may hand on {max_per_run} pieces of work. Go on with what you have.");
            return Err(self.refusal(caller, "handoff-limit", why).await);
        };
        accepted(added)?;
        Ok(handed(id))
    }

    async fn find_outcome(&self, caller: &Caller, action_id: Uuid) -> Option<ToolOutput> {
        self.0.find(&caller.person, action_id).await.ok().map(|task| handed(task.id))
    }
}

impl MessageBot {
    async fn refusal(&self, caller: &Caller, rule: &'static str, why: String) -> ToolError {
        let event = event("refused", caller, &caller.bot_id, "A hand-off was refused".to_owned());
        match self.0.store.audit(&AuditEvent { rule: Some(rule.to_owned()), ..event }).await {
            Ok(()) => ToolError::Refused { rule, why },
            Err(outage) => ToolError::failed(outage),
        }
    }
}

impl Tasks {
    /// Gives the sender the task's first report. The thread stores it once, however often this runs.
    pub(super) async fn answer(
        &self,
        agent: &Agent,
        person: &Person,
        (task, handoff): (&Task, &Handoff),
        note: Note,
        failed: bool,
    ) -> Result<(), AgentError> {
        let (id, own_initiator) = (format!("{ANSWER_PREFIX}{}", task.id), Initiator::task(task.id));
        let from = match task.from_thread {
            Some(from) => self.store.thread(ThreadKey(from)).await?,
            None => None,
        };
        let mut is_delivered = false;
        if let Some(from) = from {
            // Rules about a routine go on holding for it. A person, though, may have left by now.
            let initiator =
                handoff.senders.last().map(|sender| &sender.initiator).filter(|it| it.unattended());
            let input = Input {
                thread_id: from.id,
                bot_id: from.bot_id,
                channel_id: None,
                id: format!("{id}-wake"),
                text: ANSWERED.to_owned(),
                author: Author::Model { untrusted: note.untrusted },
                initiator: initiator.unwrap_or(&own_initiator).clone(),
            };
            let note =
                Note { id, name: "answer_from_a_bot", summary: "Another bot's answer".to_owned(), ..note };
            match agent.say_with_notes(person, "", vec![note], input).await {
                Err(outage @ AgentError::Store(_)) => return Err(outage),
                said => is_delivered = said.is_ok(),
            }
        }
        let (verb, deed) =
            if is_delivered && !failed { ("delivered", "answered") } else { ("failed", "gave no answer") };
        let event = AuditEvent::new(&format!("agent.handoff_{verb}"), "handoff", task.id)
            .by(person.id)
            .with(json!({ "summary": format!("{} {deed}", task.bot_id) }));
        let event = AuditEvent { initiator: own_initiator, bot_id: Some(task.bot_id.clone()), ..event };
        Ok(self.store.mark_answered(ThreadRef::new(person.id, &task.thread_id).key(), &event).await?)
    }
}

fn handed(id: Uuid) -> ToolOutput {
    let text = format!("id: {id}\nHanded over. The answer will arrive here.");
    ToolOutput { card: Some(Card::Task { id, report: None }), ..ToolOutput::own(text) }
}

fn event(verb: &str, caller: &Caller, target: impl ToString, summary: String) -> AuditEvent {
    let event = AuditEvent::new(&format!("agent.handoff_{verb}"), "handoff", target)
        .by(caller.person.id)
        .with(json!({ "summary": summary }));
    AuditEvent { initiator: caller.initiator.clone(), bot_id: Some(caller.bot_id.clone()), ..event }
}
