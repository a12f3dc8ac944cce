//! Shows the model new memories beside their nearest neighbours, and makes the merges that it asks for.
//! Trusted and untrusted memories never share a request, so outside text cannot shape a trusted one.

use std::collections::{BTreeSet, HashSet};

use openduet_core::text::shorten;
use openduet_cost::Purpose;
use openduet_store::memories::{Edit, Memory};
use serde::Deserialize;
use uuid::Uuid;

use super::{MAX_SHOWN_BYTES, Run, fit};
use crate::error::Result;
use crate::facts;

const FORMAT: &str = "Answer with JSON alone: {\"merges\": [{\"numbers\": [two or more notes], \"text\": \"the \
                      note that replaces them\"}]}. The list may be empty.";
const NEW_IN_BATCH: u32 = 20;
const NEIGHBOURS: u32 = 5;
const NEIGHBOUR_SEARCH_CHARS: usize = 500;
/// What is left waits for the next run.
const BATCHES_A_RUN: usize = 10;
const MAX_SOURCES: usize = 20;

#[derive(Deserialize)]
struct Answer {
    merges: Vec<Merge>,
}

#[derive(Deserialize)]
struct Merge {
    numbers: BTreeSet<usize>,
    text: String,
}

impl Run<'_> {
    /// True if nothing is left.
    pub(super) async fn consolidate(&self) -> Result<bool> {
        Ok(self.review(false).await? & self.review(true).await?)
    }

    async fn review(&self, untrusted: bool) -> Result<bool> {
        let store = &self.memories.store;
        for _ in 0..BATCHES_A_RUN {
            let mut new = store.unreviewed_memories(self.person.id, untrusted, NEW_IN_BATCH).await?;
            if new.is_empty() {
                return Ok(true);
            }
            fit(&mut new, MAX_SHOWN_BYTES / 2);
            let notes = self.with_neighbours(&new, untrusted).await?;
            if notes.len() > 1 {
                let Answer { merges } = self.ask(FORMAT, &notes).await?;
                self.merge(&notes, merges, untrusted).await?;
            }
            store.mark_reviewed(&new.iter().map(|memory| memory.id).collect::<Vec<Uuid>>()).await?;
        }
        Ok(false)
    }

    /// Oldest first.
    async fn with_neighbours(&self, new: &[Memory], untrusted: bool) -> Result<Vec<Memory>> {
        let mut notes = new.to_vec();
        for memory in new {
            let question = shorten(&memory.content, NEIGHBOUR_SEARCH_CHARS);
            for near in self.memories.recall(&self.charge(Purpose::Embedding), &question, NEIGHBOURS).await? {
                if near.untrusted == untrusted && !near.standing && notes.iter().all(|it| it.id != near.id) {
                    notes.push(near);
                }
            }
        }
        fit(&mut notes, MAX_SHOWN_BYTES);
        notes.sort_by_key(|note| (note.created_at, note.id));
        Ok(notes)
    }

    /// Each is a change of its own, to revert alone. One that makes no sense is left out.
    async fn merge(&self, notes: &[Memory], merges: Vec<Merge>, untrusted: bool) -> Result<()> {
        let mut used = HashSet::new();
        for Merge { numbers, text } in merges {
            let parts: Option<Vec<&Memory>> =
                numbers.iter().map(|number| notes.get(number.checked_sub(1)?)).collect();
            let (Some(parts), Ok(content)) = (parts, facts::checked(&text, false)) else { continue };
            let [_, .., newest] = parts[..] else { continue };
            if parts.iter().any(|part| used.contains(&part.id)) {
                continue;
            }
            used.extend(parts.iter().map(|part| part.id));
            let mut sources: Vec<_> = parts.iter().flat_map(|part| part.sources.clone()).collect();
            sources.drain(..sources.len().saturating_sub(MAX_SOURCES));
            // It is as old as what it says, so that a later correction still wins.
            let merged =
                Memory { untrusted, created_at: newest.created_at, ..self.memories.draft(content, sources) };
            let removed =
                |part: &&Memory| Edit::Memory { id: part.id, before: Some((*part).clone()), after: None };
            let mut edits: Vec<Edit> = parts.iter().map(removed).collect();
            edits.push(Edit::Memory { id: merged.id, before: None, after: Some(merged) });
            self.commit(edits).await?;
        }
        Ok(())
    }
}
