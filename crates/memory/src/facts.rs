//! Remembering, editing and forgetting.

use chrono::SubsecRound;
use openduet_core::PersonId;
use openduet_core::text::{bounded, name_of};
use openduet_policy::{Verdict, outgoing};
use openduet_store::memories::{ChangeAuthor, Edit, Memory, MemorySource};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::error::Result;
use crate::{Memories, MemoryError};

pub(crate) const MAX_CONTENT_CHARS: usize = 6000;
/// Every thread pays for these.
const MAX_STANDING_CHARS: usize = 500;

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMemory {
    #[schema(max_length = 6000)]
    pub content: String,
    /// Puts it in the profile word for word. It then has at most 500 characters.
    #[serde(default)]
    pub standing: bool,
}

/// What is absent stays as it is.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MemoryPatch {
    pub content: Option<String>,
    pub enabled: Option<bool>,
    /// Making it standing also confirms it.
    pub standing: Option<bool>,
    /// False confirms it.
    pub untrusted: Option<bool>,
}

impl Memories {
    /// In the person's own words.
    pub async fn add(&self, person: PersonId, NewMemory { content, standing }: NewMemory) -> Result<Memory> {
        let source = MemorySource { at: self.clock.now(), ..MemorySource::default() };
        let memory = Memory { standing, ..self.draft(checked(&content, standing)?, vec![source]) };
        self.remember(person, memory, ChangeAuthor::Person).await
    }

    pub async fn edit(&self, person: PersonId, id: Uuid, patch: MemoryPatch) -> Result<Memory> {
        let before = self.find(person, id).await?;
        let untrusted = patch.untrusted.unwrap_or(before.untrusted) && patch.standing != Some(true);
        let standing = patch.standing.unwrap_or(before.standing) && !untrusted;
        let after = Memory {
            content: checked(patch.content.as_ref().unwrap_or(&before.content), standing)?,
            enabled: patch.enabled.unwrap_or(before.enabled),
            standing,
            untrusted,
            ..before.clone()
        };
        self.save(person, Some(before), after, ChangeAuthor::Person).await
    }

    pub async fn forget(&self, person: PersonId, id: Uuid) -> Result<()> {
        let was_known = self.store.forget_memory(person, id, self.clock.now()).await?;
        was_known.then_some(()).ok_or(MemoryError::NotFound("memory"))
    }

    pub(crate) async fn find(&self, person: PersonId, id: Uuid) -> Result<Memory> {
        self.store.memory(person, id).await?.ok_or(MemoryError::NotFound("memory"))
    }

    pub(crate) fn draft(&self, content: String, sources: Vec<MemorySource>) -> Memory {
        // Postgres keeps no nanoseconds, and a revert compares the row with its copy in the history.
        let created_at = self.clock.now().trunc_subsecs(3);
        Memory {
            id: Uuid::now_v7(),
            content,
            sources,
            enabled: true,
            standing: false,
            untrusted: false,
            created_at,
        }
    }

    /// The same words are kept once. Saying them again can confirm them, and outside text changes nothing.
    pub(crate) async fn remember(
        &self,
        person: PersonId,
        new: Memory,
        author: ChangeAuthor,
    ) -> Result<Memory> {
        match self.store.memory_saying(person, &new.content).await? {
            None => self.save(person, None, new, author).await,
            Some(known) if new.untrusted => Ok(known),
            Some(known) => {
                // Only the new source has been vouched for.
                let sources = if known.untrusted { new.sources } else { known.sources.clone() };
                let (enabled, standing) = (known.enabled || new.enabled, known.standing || new.standing);
                let after = Memory { sources, enabled, standing, untrusted: false, ..known.clone() };
                self.save(person, Some(known), after, author).await
            }
        }
    }

    async fn save(
        &self,
        person: PersonId,
        before: Option<Memory>,
        after: Memory,
        author: ChangeAuthor,
    ) -> Result<Memory> {
        if before.as_ref() != Some(&after) {
            let edit = Edit::Memory { id: after.id, before, after: Some(after.clone()) };
            self.commit(person, self.change(author, vec![edit]), None).await?;
        }
        Ok(after)
    }
}

/// Memories are read out to models, so what may never leave is not kept either.
pub(crate) fn checked(content: &str, standing: bool) -> Result<String> {
    let (what, most) = if standing {
        ("A standing instruction", MAX_STANDING_CHARS)
    } else {
        ("A memory", MAX_CONTENT_CHARS)
    };
    let content = bounded(what, content, 1, most).map_err(MemoryError::Invalid)?;
    let findings = outgoing::check(&content).findings;
    match findings.iter().find(|finding| finding.kind.verdict() == Verdict::Deny) {
        Some(secret) => Err(MemoryError::Invalid(format!(
            "This holds what looks like a secret ({}), and memories are shown to models. Leave that part out.",
            name_of(&secret.kind).replace('_', " ")
        ))),
        None => Ok(content),
    }
}
