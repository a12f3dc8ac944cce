//! Slack messages between people. One is kept for a reader only if Slack says that they can see it.

use chrono::{DateTime, Utc};
use openduet_core::text::shorten;
use openduet_store::chat::NewMention;
use uuid::Uuid;

use super::Attendant;
use crate::app::{Overheard, Said};
use crate::{App, ChatError};

const MAX_KEPT_CHARS: usize = 8_000;

impl Attendant<'_> {
    /// Gives the message back if it turns out to be for the bot.
    pub(super) async fn overhear(
        &self,
        id: Uuid,
        at: DateTime<Utc>,
        Overheard { said, is_direct, mentioned, ts, context }: Overheard,
    ) -> Result<Option<Said>, ChatError> {
        let (store, slack) = (&self.chat.store, self.apps.slack()?);
        if !said.is_shared && self.is_with_bot(&said).await? {
            return Ok(Some(said));
        }
        let thread = said.place.thread.as_deref().filter(|_| !is_direct).unwrap_or_default();
        let conversation = &format!("{} {thread}", said.place.conversation);
        store.close_mentions(self.user.id, conversation, at).await?;
        if !slack.can_watch()
            || !is_direct && store.watched_chat_users(App::Slack, &mentioned).await?.is_empty()
        {
            return Ok(None);
        }
        let mut audience = slack.audience(&context).await?;

        audience.retain(|user| *user != self.user.user_id && (is_direct || mentioned.contains(user)));
        let readers = store.watched_chat_users(App::Slack, &audience).await?;
        if readers.is_empty() {
            return Ok(None);
        }
        let sender = slack.profile(&self.user.user_id).await?;
        let text = format!("{}\n{}", said.text, said.quoted);
        let text = if said.has_files && text.trim().is_empty() { "(a file)" } else { text.trim() };
        for reader in readers {
            let text = text.replace(&format!("@{}", reader.user_id), "@you");
            let mention = NewMention {
                id,
                conversation,
                from_name: &sender.name,
                from_address: &sender.email,
                is_direct,
                text: &shorten(&text, MAX_KEPT_CHARS),
                url: &slack.permalink(&said.place.conversation, &ts),
                arrived_at: at,
            };
            store.add_mention(reader.id, &mention).await?;
        }
        Ok(None)
    }

    async fn is_with_bot(&self, said: &Said) -> Result<bool, ChatError> {
        match self.private_place().await {
            // The bot cannot write to someone in another company's workspace.
            Err(ChatError::Refused(_)) => Ok(false),
            place => Ok(place?.conversation == said.place.conversation),
        }
    }
}
