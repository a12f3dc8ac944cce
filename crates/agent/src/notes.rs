//! Text that the app hands to a thread. It is stored as a call with its result, so that it never
//! speaks in the person's role, and it sets no model going.

use openduet_core::{Card, Entry, Initiator, Person, ThreadRef, ToolCall, ToolResult, ToolStatus, Trace};

use crate::submit::Work;
use crate::{Agent, AgentError, Author, Input};

#[derive(Clone, Debug, Default)]
pub struct Note {
    /// A thread stores each id once.
    pub id: String,
    /// What the model sees as the name of the call.
    pub name: &'static str,
    /// One line for people.
    pub summary: String,
    pub text: String,
    pub card: Option<Card>,
    /// Whether it holds, or may have been shaped by, text that someone else wrote.
    pub untrusted: bool,
    /// Whether its links are that someone's, and so not a model's.
    pub gives_links: bool,
}

/// A thread, with what starts it if it is new.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub thread_id: &'a str,
    pub bot_id: &'a str,
    pub channel_id: Option<&'a str>,
}

impl Agent {
    pub async fn leave_note(
        &self,
        person: &Person,
        place: Place<'_>,
        note: Note,
        initiator: &Initiator,
    ) -> Result<(), AgentError> {
        self.submit(person, work(person, place, vec![note], initiator)).await.map(drop)
    }

    /// Stores the notes and a message that the app composed, together and once for each `input.id`.
    pub async fn say_with_notes(
        &self,
        person: &Person,
        title: &str,
        notes: Vec<Note>,
        input: Input,
    ) -> Result<(), AgentError> {
        let Input { thread_id, bot_id, channel_id, id, text, author, initiator } = input;
        let place = Place { thread_id: &thread_id, bot_id: &bot_id, channel_id: channel_id.as_deref() };
        let mut work = Work { title: title.to_owned(), ..work(person, place, notes, &initiator) };
        work.untrusted |= author == Author::Model { untrusted: true };
        let (local_time, by_model) = (self.local_time(person), author != Author::Person);
        let entry =
            Entry::Input { id: id.clone(), text, initiator, local_time, by_model, sent: Default::default() };
        work.entries.push((entry, Some(id)));
        self.submit(person, work).await.map(drop)
    }
}

fn work<'a>(person: &Person, place: Place<'a>, notes: Vec<Note>, initiator: &Initiator) -> Work<'a> {
    Work {
        thread: ThreadRef::new(person.id, place.thread_id),
        bot_id: place.bot_id,
        channel_id: place.channel_id,
        title: String::new(),
        untrusted: notes.iter().any(|note| note.untrusted),
        entries: notes.into_iter().flat_map(|note| note.entries(initiator)).collect(),
    }
}

impl Note {
    fn entries(self, initiator: &Initiator) -> [(Entry, Option<String>); 2] {
        let Self { id, name, summary, text, card, gives_links, .. } = self;
        let calls = vec![ToolCall { id: id.clone(), name: name.to_owned(), arguments: "{}".to_owned() }];
        let result = ToolResult {
            status: ToolStatus::Done,
            text,
            summary,
            rule: None,
            card,
            image: None,
            followed_by: None,
            trace: Trace { gives_links, ..Trace::default() },
        };
        [
            (Entry::Direct { id: id.clone(), calls, initiator: initiator.clone(), for_model: false }, None),
            (Entry::Result { reply: id.clone(), call: 0, result }, Some(id)),
        ]
    }
}
