//! Reading a thread's log for what its chat user should hear. That stops once they go on in the web app.

use openduet_agent::{AgentError, DirectCall};
use openduet_core::{
    Card, Entry, Initiator, Outcome, Person, StoredEntry, ThreadRef, ToolCall, ToolResult, ToolStatus,
};
use openduet_store::chat::Follow;
use serde_json::json;

use super::Attendant;
use crate::posts::{self, Post};
use crate::{ChatError, reply_in_channel};

const ANSWERED: i64 = 0;
const SHARE_PREFIX: &str = "share-";

impl Attendant<'_> {
    pub(super) async fn relay(&self) -> Result<(), ChatError> {
        let (Some(person), store) = (&self.person, &self.chat.store) else { return Ok(()) };
        for mut follow in store.chat_follows_behind(self.user.id).await? {
            let thread = ThreadRef::new(person.id, &follow.thread_id).key();
            for StoredEntry { seq, entry, .. } in store.entries(thread, follow.cursor + 1, i64::MAX).await? {
                follow.cursor = seq;
                follow.asked = asked_after(follow.asked, seq, &entry, &self.input_prefix());
                if follow.asked.is_some()
                    && let Some(post) = self.post_for(person, &follow, entry).await?
                {
                    self.tell(&format!("{}/{seq}", follow.thread_id), post).await?;
                }
            }
            store.save_chat_follow(&follow).await?;
        }
        Ok(())
    }

    async fn post_for(
        &self,
        person: &Person,
        follow: &Follow,
        entry: Entry,
    ) -> Result<Option<Post>, ChatError> {
        let with_link = |post: Post| {
            let path =
                if follow.room.is_some() { format!("/channel/{}", follow.thread_id) } else { "/".to_owned() };
            post.link("Open in the app", self.chat.settings.url(&path))
        };
        let pointer =
            |text: &str, label: &str, path: &str| Post::text(text).link(label, self.chat.settings.url(path));
        Ok(match entry {
            Entry::Reply { text, .. } if text.trim().is_empty() => None,
            Entry::Reply { text, calls, .. } if follow.room.is_some() && is_answer(&calls) => {
                match self.offer_to_share(person, follow, &text).await {
                    Ok(()) => None,
                    Err(AgentError::Store(error)) => return Err(error.into()),
                    Err(_) => Some(Post::markdown(&text)),
                }
            }
            Entry::Reply { text, .. } => Some(Post::markdown(&text)),
            Entry::Result { reply, result, .. } if reply.starts_with(SHARE_PREFIX) => {
                let went_wrong = result.status == ToolStatus::Failed || result.rule.is_some();
                went_wrong.then(|| {
                    with_link(Post::text(format!("About my answer for the channel: {}", result.text)))
                })
            }
            Entry::Result { result: ToolResult { card: Some(card), .. }, .. } => match card {
                // The day's own brief is sent to every linked app when it is posted.
                Card::Brief { brief } if follow.asked != Some(ANSWERED) => Some(posts::brief(&brief, person)),
                Card::Report { title, text, .. } => {
                    let mut post = Post::default();
                    post.heading(&title);
                    post.lines.extend(Post::markdown(&text).lines);
                    Some(post)
                }
                Card::Task { report: Some(report), .. } => Some(Post::markdown(&report)),
                Card::Page { id } => {
                    Some(pointer("The page is ready.", "Open the page", &format!("/make/{id}")))
                }
                Card::Suggestions { .. } => Some(pointer("I have tasks to suggest.", "See them", "/tasks")),
                _ => None,
            },
            Entry::Asked { approval, .. } => {
                self.chat.store.hurry_chat_card(self.user.id, approval.id).await?;
                None
            }
            Entry::Ended { outcome: Outcome::Error { message }, .. } => Some(with_link(Post::text(message))),
            _ => None,
        })
    }

    /// An answer may hold anything that the bot knows of the person, so it reaches a channel only by a card.
    async fn offer_to_share(&self, person: &Person, follow: &Follow, text: &str) -> Result<(), AgentError> {
        let call = DirectCall {
            thread_id: follow.thread_id.clone(),
            bot_id: self.chat.settings.main_bot_id.clone(),
            id: format!("{SHARE_PREFIX}{}", follow.cursor),
            tool: reply_in_channel::NAME.to_owned(),
            arguments: json!({"body": text}),
            initiator: Initiator::person(person.id),
        };
        self.agent.call(person, call).await.map(drop)
    }
}

/// Words that come with a call are an aside, unless the call only suggests replies to them.
fn is_answer(calls: &[ToolCall]) -> bool {
    calls.iter().all(|call| call.name == "suggest_replies")
}

/// [`Follow::asked`], once this entry has been read. `own` is how the ids of the user's messages begin.
fn asked_after(asked: Option<i64>, seq: i64, entry: &Entry, own: &str) -> Option<i64> {
    match (entry, asked) {
        (Entry::Input { id, .. }, _) if id.starts_with(own) => Some(seq),
        (Entry::Input { .. }, Some(ANSWERED)) => None,
        (Entry::Ended { read, .. }, Some(asked)) if *read >= asked => Some(ANSWERED),
        _ => asked,
    }
}
