//! What a person can do with a message beside typing it: attach files, queue it, or replace an earlier one.

use openduet_core::{AttachedFile, Entry, InitiatorKind, Person, Sending, ThreadKey, ThreadRef};
use uuid::Uuid;

use crate::tools::pointer_to;
use crate::{Agent, AgentError, Input, Turn};

pub(crate) const MAX_FILES: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct SendOptions {
    pub queued: bool,
    /// The entry of an earlier message of theirs.
    pub replaces: Option<i64>,
    /// Uploads to this thread.
    pub files: Vec<Uuid>,
}

impl Agent {
    pub async fn send(
        &self,
        person: &Person,
        input: Input,
        options: SendOptions,
    ) -> Result<Turn, AgentError> {
        let SendOptions { mut queued, replaces, files } = options;
        let thread = ThreadRef::new(person.id, &input.thread_id).key();
        if let Some(seq) = replaces {
            match self.0.store.entries(thread, seq, seq).await?.pop().map(|stored| stored.entry) {
                // A run must not go on under an instruction that has been taken back.
                Some(Entry::Input { initiator, sent, .. }) if initiator.kind == InitiatorKind::Person => {
                    queued &= sent.queued
                }
                _ => {
                    let why = "Only a message of your own in this thread can be replaced.";
                    return Err(AgentError::Invalid(why.into()));
                }
            }
        }
        let sent = Sending { queued, replaces, files: self.attach(thread, &files).await? };
        self.say_as(person, Vec::new(), input, sent).await
    }

    async fn attach(&self, thread: ThreadKey, ids: &[Uuid]) -> Result<Vec<AttachedFile>, AgentError> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        if ids.len() > MAX_FILES {
            return Err(AgentError::Invalid(format!("A message may have at most {MAX_FILES} files.")));
        }
        let files = self.0.store.send_uploads(thread, ids).await?;
        let attached = |id: &Uuid| {
            let file = files.iter().find(|file| file.id == *id)?;
            let text = pointer_to(*id, &file.text).unwrap_or_else(|| file.text.clone());
            Some(AttachedFile {
                id: *id,
                name: file.name.clone(),
                is_picture: file.picture_type.is_some(),
                text,
            })
        };
        let gone =
            || AgentError::Invalid("A file is not among this thread's uploads. Attach it again.".into());
        ids.iter().map(attached).collect::<Option<_>>().ok_or_else(gone)
    }
}
