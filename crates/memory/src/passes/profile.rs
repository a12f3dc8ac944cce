//! Writes the profile's summary. The model sees no untrusted memory, and not its own last summary, so
//! that nothing lingers there that is no longer remembered.

use openduet_core::text::{shorten, without_nul};
use openduet_store::memories::{Edit, MemoryFilter};
use serde::Deserialize;

use super::{MAX_SHOWN_BYTES, Run, fit};
use crate::error::Result;

const FORMAT: &str = "Answer with JSON alone: {\"profile\": \"the text, of at most 1500 characters\"}.";
const MAX_SUMMARY_CHARS: usize = 1500;
const MAX_NOTES: u32 = 400;

#[derive(Deserialize)]
struct Answer {
    profile: String,
}

impl Run<'_> {
    pub(super) async fn summarise(&self, before: String) -> Result<()> {
        let store = &self.memories.store;
        let mut notes = store.memories(self.person.id, MemoryFilter::Summarised, None, MAX_NOTES).await?;
        fit(&mut notes, MAX_SHOWN_BYTES);
        notes.reverse();
        let mut after = String::new();
        if !notes.is_empty() {
            let Answer { profile } = self.ask(FORMAT, &notes).await?;
            after = shorten(&without_nul(profile.trim()), MAX_SUMMARY_CHARS).into_owned();
        }
        if after == before { Ok(()) } else { self.commit(vec![Edit::Summary { before, after }]).await }
    }
}
