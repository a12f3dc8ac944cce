use openduet_core::{Action, Entry};
use openduet_gateway::{Caller, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use openduet_store::StoreError;
use openduet_store::memories::Memory;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{details, info};
use crate::{Memories, facts};

const ENTRIES_SEARCHED: i64 = 20;
const LEADS: [&str; 4] = ["please ", "remember that ", "remember: ", "remember "];

pub(super) struct Remember(pub Memories);

#[derive(Deserialize, JsonSchema)]
pub(super) struct Args {
    /// One fact, in a sentence that makes sense without this conversation. If the person's whole message is
    /// that fact, give their exact words.
    #[schemars(length(max = 6000))]
    content: String,
    /// How you know it, in a few words.
    provenance: Option<String>,
    /// False keeps it without using it.
    enabled: Option<bool>,
    /// True only for how the person has told you always to behave. It then starts every conversation, and
    /// has at most 500 characters.
    standing: Option<bool>,
}

impl Tool for Remember {
    type Args = Args;
    type Target = Memory;

    fn info(&self) -> ToolInfo {
        info(
            "remember_personal_fact",
            "Keep something that the person has told you and that will matter in later conversations: a preference, \
             a relationship, a plan. Never a password or a card number.",
        )
    }

    async fn resolve(&self, caller: &Caller, args: Args) -> Result<Resolved<Memory>, ToolError> {
        let standing = args.standing.unwrap_or(false);
        let content = facts::checked(&args.content, standing)?;
        let source = self.0.source(caller, args.provenance.as_deref()).await?;
        let memory =
            Memory { standing, enabled: args.enabled.unwrap_or(true), ..self.0.draft(content, vec![source]) };
        let summary = if standing { "Keep a standing instruction" } else { "Remember a fact" };
        let action = Action {
            summary: summary.to_owned(),
            details: details(&memory),
            lasting: standing,
            ..Action::default()
        };
        Ok(Resolved { action, target: memory })
    }

    async fn run(&self, permit: Permit<Memory>) -> Result<ToolOutput, ToolError> {
        let mut memory = permit.target().clone();
        if permit.caller().untrusted && !permit.is_approved() {
            memory.standing = false;
            memory.untrusted =
                !self.is_dictated(permit.caller(), &memory.content).await.map_err(ToolError::failed)?;
            if !memory.untrusted {
                // The fact is the person's word, and the note is not.
                memory.sources.iter_mut().for_each(|source| source.note = None);
            }
        }
        self.0.keep(permit.caller(), memory).await
    }
}

impl Remember {
    /// Whether it is the whole of the person's last message. A part would not do: it could leave out a "never".
    async fn is_dictated(&self, caller: &Caller, content: &str) -> Result<bool, StoreError> {
        let last = self.0.store.thread(caller.thread).await?.map_or(0, |thread| thread.last_seq);
        let log = self.0.store.entries(caller.thread, last - ENTRIES_SEARCHED, last).await?;
        let message = log.iter().rev().find_map(|stored| match &stored.entry {
            Entry::Input { text, by_model, .. } => Some((text, *by_model)),
            _ => None,
        });
        Ok(message.is_some_and(|(text, by_model)| !by_model && bare(text) == bare(content)))
    }
}

fn bare(text: &str) -> String {
    let text = text.trim().to_lowercase();
    let fact = LEADS.iter().fold(text.as_str(), |rest, lead| rest.strip_prefix(lead).unwrap_or(rest));
    fact.trim_end_matches(['.', '!', '。']).to_owned()
}
