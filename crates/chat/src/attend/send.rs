//! Sending what a user is owed, in order and at most once.

use openduet_core::ApprovalStatus;
use openduet_store::chat::OwedPost;

use super::Attendant;
use crate::ChatError;
use crate::error::repeatable;
use crate::posts;

impl Attendant<'_> {
    pub(super) async fn send(&self) -> Result<(), ChatError> {
        let chat = self.chat;
        while let Some(owed) = chat.store.take_chat_post(self.user.id, chat.clock.now()).await? {
            let message = match self.deliver(&owed).await {
                Ok(message) => message,
                Err(error @ (ChatError::Later { .. } | ChatError::Store(_))) => {
                    chat.store.put_chat_post_back(owed.id).await?;
                    return Err(error);
                }
                Err(error) => {
                    chat.note_trouble(self.user.app, &error).await;
                    None
                }
            };
            chat.store.finish_chat_post(owed.id, message.as_deref()).await?;
        }
        Ok(())
    }

    /// Returns the id of a new message.
    async fn deliver(&self, owed: &OwedPost) -> Result<Option<String>, ChatError> {
        let post = match (&owed.body, owed.card, &self.person) {
            (Some(body), ..) => serde_json::from_str(body)?,
            (_, Some(card), Some(person)) => match self.chat.store.approval(person.id, card).await? {
                Some(card) if card.status == ApprovalStatus::Pending || owed.message.is_some() => {
                    posts::card(&card, &self.chat.settings)
                }
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        let (app, place) = (self.apps.get(self.user.app)?, self.private_place().await?);
        match &owed.message {
            Some(message) => app.update(&place, message, &post).await.map(|()| None).map_err(repeatable),
            None => app.post(&place, &post).await.map(Some),
        }
    }
}
