//! One chat user's job: deal with their events, relay the bot's answers, and send what they are owed.

mod events;
mod overheard;
mod relay;
mod send;

use std::time::Duration;

use openduet_agent::Agent;
use openduet_core::Person;
use openduet_store::StoreError;
use openduet_store::chat::ChatUser;
use uuid::Uuid;

use crate::app::Place;
use crate::error::repeatable;
use crate::posts::Post;
use crate::setup::Apps;
use crate::{Chat, ChatError};

const TIME_LIMIT: Duration = Duration::from_secs(300);
const RETRY_WAIT: Duration = Duration::from_secs(30);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

struct Attendant<'a> {
    chat: &'a Chat,
    agent: &'a Agent,
    apps: &'a Apps,
    user: ChatUser,
    /// Absent for a stranger.
    person: Option<Person>,
}

impl Chat {
    /// For the job that holds this user. Safe to repeat.
    pub async fn attend(&self, agent: &Agent, id: Uuid) -> Result<(), StoreError> {
        let Some(user) = self.store.chat_user(id).await? else { return Ok(()) };
        let app = user.app;
        let work = async {
            let apps = self.apps().await?;
            let mut attendant = Attendant { chat: self, agent, apps: &apps, user, person: None };
            attendant.look_up_person().await?;
            // An event that has to wait holds up no answer.
            let handled = attendant.handle_events().await;
            attendant.relay().await?;
            attendant.send().await.and(handled)
        };
        let wait = match tokio::time::timeout(TIME_LIMIT, work).await {
            Ok(Ok(())) => None,
            Ok(Err(ChatError::Store(error))) => return Err(error),
            Ok(Err(error)) => {
                self.note_trouble(app, &error).await;
                let asked = if let ChatError::Later { wait, .. } = error { wait } else { None };
                Some(asked.unwrap_or(RETRY_WAIT).min(LONGEST_WAIT))
            }
            Err(_) => Some(RETRY_WAIT),
        };
        let now = self.clock.now();
        self.store.release_chat_user(id, wait.map(|wait| now + wait), now).await
    }
}

impl Attendant<'_> {
    /// Read afresh for each event, so that linking and unlinking count at once.
    async fn look_up_person(&mut self) -> Result<(), ChatError> {
        let store = &self.chat.store;
        let user = store.chat_user(self.user.id).await?;
        self.person = match user.as_ref().and_then(|user| user.person_id) {
            Some(person) => store.person(person.into()).await?,
            None => None,
        };
        if let Some(user) = user {
            self.user = user;
        }
        Ok(())
    }

    /// Owes it to their private conversation, once for each `key`.
    async fn tell(&self, key: &str, post: Post) -> Result<(), ChatError> {
        for (place, piece) in post.pieces().iter().enumerate() {
            let (key, body) = (format!("{key}/{place}"), serde_json::to_string(piece)?);
            self.chat.store.owe_chat_post(self.user.id, &key, &body).await?;
        }
        Ok(())
    }

    /// Opened if they have yet to write there.
    async fn private_place(&self) -> Result<Place, ChatError> {
        let store = &self.chat.store;
        let user = store.chat_user(self.user.id).await?;
        let mut place: Place = serde_json::from_str(&user.as_ref().unwrap_or(&self.user).address)?;
        if place.conversation.is_empty() {
            let app = self.apps.get(self.user.app)?;
            place = app.open(&self.user.user_id, &place.service).await.map_err(repeatable)?;
            store.save_chat_address(self.user.id, &serde_json::to_string(&place)?).await?;
        }
        Ok(place)
    }

    /// How the ids of their messages begin, in a thread.
    fn input_prefix(&self) -> String {
        format!("chat:{}:", self.user.id)
    }
}
