//! Taking an event in. It is stored before it is acknowledged, and a worker deals with it.

use http::HeaderMap;
use openduet_store::chat::{NewEvent, Stored};
use serde_json::Value;
use uuid::Uuid;

use crate::app::{Incoming, Place};
use crate::{App, Chat, ChatError};

pub const MAX_EVENT_BYTES: usize = 1 << 20;
const MAX_USER_ID_BYTES: usize = 500;

impl Chat {
    /// Returns the body of the acknowledgement, if it has one.
    pub async fn receive(
        &self,
        app: App,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Result<Option<Value>, ChatError> {
        let delivery = self.apps().await?.get(app)?.verify(headers, body, self.clock.now()).await?;
        match delivery.incoming {
            Some(incoming) if !self.keep(app, &incoming).await? && !delivery.is_retry => {
                Err(ChatError::Replayed)
            }
            _ => Ok(delivery.answer),
        }
    }

    /// False for a repeat.
    pub(crate) async fn keep(&self, app: App, incoming: &Incoming) -> Result<bool, ChatError> {
        let Incoming { key, user, service, event } = incoming;
        if user.is_empty() || user.len() > MAX_USER_ID_BYTES || user.contains(char::is_control) {
            return Err(ChatError::Invalid("The event does not say who it is from.".into()));
        }
        let event = NewEvent {
            app,
            id: Uuid::new_v5(&Uuid::nil(), format!("{} {user} {key}", app.name()).as_bytes()),
            user_id: user,
            address: &serde_json::to_string(&Place { service: service.clone(), ..Place::default() })?,
            body: &serde_json::to_string(event)?,
        };
        match self.store.store_chat_event(&event, self.clock.now()).await? {
            Stored::New => Ok(true),
            Stored::Repeat => Ok(false),
            Stored::TooMany => Err(ChatError::TooMany),
        }
    }
}
