//! Changes as people read them, and reverting one.

use std::time::Duration;

use chrono::{DateTime, Utc};
use openduet_core::{MemoryPass, PassSettings, PersonId};
use openduet_store::memories::{Change, ChangeAuthor, Edit, Memory};
use serde::Serialize;
use similar::{ChangeTag, TextDiff};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::error::Result;
use crate::{Memories, MemoryError};

/// After this a diff is still right, but coarser.
const DIFF_TIME: Duration = Duration::from_millis(20);

#[derive(Debug, Serialize, ToSchema)]
pub struct MemoryChange {
    pub id: Uuid,
    at: DateTime<Utc>,
    author: ChangeAuthor,
    /// The change that this one undid.
    #[serde(skip_serializing_if = "Option::is_none")]
    reverts: Option<Uuid>,
    diffs: Vec<MemoryDiff>,
}

#[derive(Debug, Serialize, ToSchema)]
struct MemoryDiff {
    of: DiffSubject,
    spans: Vec<DiffSpan>,
    /// What changed beside the text, such as "Turned off".
    notes: Vec<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum DiffSubject {
    Memory { id: Uuid, removed: bool },
    Summary,
    Pass { pass: MemoryPass },
}

#[derive(Debug, Serialize, ToSchema)]
struct DiffSpan {
    kind: DiffKind,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum DiffKind {
    Same,
    Removed,
    Added,
}

impl Memories {
    /// Newest first.
    pub async fn changes(
        &self,
        person: PersonId,
        before: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<MemoryChange>> {
        let changes = self.store.memory_changes(person, before, limit).await?;
        let shown = |Change { id, at, author, reverts, edits }| {
            let diffs = edits.iter().map(|edit| self.diff(edit)).collect();
            MemoryChange { id, at, author, reverts, diffs }
        };
        Ok(changes.into_iter().map(shown).collect())
    }

    /// A change of its own, which is refused if any of the same things has changed since.
    pub async fn revert(&self, person: PersonId, id: Uuid) -> Result<()> {
        let change = self.store.memory_change(person, id).await?.ok_or(MemoryError::NotFound("change"))?;
        let edits = change.edits.into_iter().rev().map(Edit::reversed).collect();
        self.commit(person, Change { reverts: Some(id), ..self.change(ChangeAuthor::Person, edits) }, None)
            .await
    }

    pub(crate) fn change(&self, author: ChangeAuthor, edits: Vec<Edit>) -> Change {
        Change { id: Uuid::now_v7(), at: self.clock.now(), author, reverts: None, edits }
    }

    pub(crate) async fn commit(
        &self,
        person: PersonId,
        change: Change,
        withdrawals: Option<i64>,
    ) -> Result<()> {
        Ok(self.store.change_memory(person, &change, withdrawals).await??)
    }

    fn diff(&self, edit: &Edit) -> MemoryDiff {
        match edit {
            Edit::Memory { id, before, after } => {
                let [old, new] = [before, after].map(|it| it.as_ref().map_or("", |it| it.content.as_str()));
                let notes = after.as_ref().map(|after| memory_notes(before.as_ref(), after));
                let of = DiffSubject::Memory { id: *id, removed: after.is_none() };
                MemoryDiff { of, spans: spans(old, new), notes: notes.unwrap_or_default() }
            }
            Edit::Summary { before, after } => {
                MemoryDiff { of: DiffSubject::Summary, spans: spans(before, after), notes: Vec::new() }
            }
            Edit::Pass { pass, before, after } => {
                let [old, new] =
                    [before, after].map(|it| it.as_ref().unwrap_or(self.tenant.memory.get(*pass)));
                let spans =
                    if old.prompt == new.prompt { Vec::new() } else { spans(&old.prompt, &new.prompt) };
                MemoryDiff { of: DiffSubject::Pass { pass: *pass }, spans, notes: pass_notes(old, new) }
            }
        }
    }
}

fn memory_notes(before: Option<&Memory>, after: &Memory) -> Vec<String> {
    let flags = |it: &Memory| [it.enabled, it.standing, it.untrusted];
    let words =
        [["Turned off", "Turned on"], ["No longer standing", "Made standing"], ["Confirmed", "Unconfirmed"]];
    let (old, new) = (before.map_or([true, false, false], flags), flags(after));
    (0..words.len())
        .filter(|&at| old[at] != new[at])
        .map(|at| words[at][usize::from(new[at])].to_owned())
        .collect()
}

fn pass_notes(old: &PassSettings, new: &PassSettings) -> Vec<String> {
    let switched = if new.enabled { "Turned on" } else { "Turned off" };
    let switched = (old.enabled != new.enabled).then(|| switched.to_owned());
    let moved = (old.cron != new.cron).then(|| format!("Schedule: from {} to {}", old.cron, new.cron));
    switched.into_iter().chain(moved).collect()
}

fn spans(old: &str, new: &str) -> Vec<DiffSpan> {
    let diff = TextDiff::configure().timeout(DIFF_TIME).diff_words(old, new);
    let mut spans: Vec<DiffSpan> = Vec::new();
    for word in diff.iter_all_changes() {
        let kind = match word.tag() {
            ChangeTag::Equal => DiffKind::Same,
            ChangeTag::Delete => DiffKind::Removed,
            ChangeTag::Insert => DiffKind::Added,
        };
        match spans.last_mut() {
            Some(last) if last.kind == kind => last.text.push_str(word.value()),
            _ => spans.push(DiffSpan { kind, text: word.value().to_owned() }),
        }
    }
    spans
}
