//! Who else may read a page. Only its owner decides that, and never a bot.

use openduet_core::text::{shorten, without_nul};
use openduet_core::{Person, PersonId};
use openduet_store::audit::AuditEvent;
use openduet_store::notices::NewNotice;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{PageError, Pages, Result};

const MAX_READERS: usize = 100;

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = PageSharing)]
pub struct Sharing {
    /// Everyone who can sign in here.
    pub everyone: bool,
    /// The addresses with which teammates sign in; at most 100.
    pub emails: Vec<String>,
}

impl Pages {
    pub async fn sharing(&self, owner: PersonId, id: Uuid) -> Result<Sharing> {
        self.own(owner, id).await?;
        let (everyone, emails) = self.store.page_readers(id).await?;
        Ok(Sharing { everyone, emails })
    }

    /// Each person who is named is told, once.
    pub async fn share(&self, owner: &Person, id: Uuid, sharing: Sharing) -> Result<Sharing> {
        let page = self.own(owner.id, id).await?;
        let readers = self.readers(owner, &sharing.emails).await?;
        let ids: Vec<PersonId> = readers.iter().map(|reader| reader.id).collect();
        let emails: Vec<&str> = readers.iter().map(|reader| reader.email.as_str()).collect();
        let payload = json!({"summary": "Changed who may read a page", "everyone": sharing.everyone, "readers": emails});
        let event = AuditEvent::new("page.sharing_changed", "page", id).by(owner.id).with(payload);
        self.store.share_page(id, sharing.everyone, &ids, &event).await?;

        let (key, title) = (format!("page:{id}"), format!("{} shared a page with you", owner.name));
        let body = format!("“{}” is in Make.", page.document.title);
        let notice = NewNotice { key: &key, title: &title, body: &body, thread_id: None, urgent: false };
        for reader in ids {
            self.store.notify(reader, &notice, self.clock.now()).await?;
        }
        self.sharing(owner.id, id).await
    }

    async fn readers(&self, owner: &Person, emails: &[String]) -> Result<Vec<Person>> {
        if emails.len() > MAX_READERS {
            return Err(PageError::Invalid(format!(
                "Name at most {MAX_READERS} people, or share with everyone."
            )));
        }
        let mut readers = Vec::new();
        for email in emails {
            let email = without_nul(email.trim()).to_lowercase();
            let unknown = || PageError::Invalid(format!("Nobody here signs in as {}.", shorten(&email, 100)));
            readers.push(self.store.person_by_email(&email).await?.ok_or_else(unknown)?);
        }
        readers.retain(|reader| reader.id != owner.id);
        Ok(readers)
    }
}
