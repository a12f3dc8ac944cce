use openduet_core::Action;
use openduet_gateway::{Caller, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use openduet_store::memories::Memory;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{details, info};
use crate::{Memories, facts};

pub(super) struct Remember(pub Memories);

#[derive(Deserialize, JsonSchema)]
pub(super) struct Args {
    /// One fact, in a sentence that makes sense without this conversation.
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
        let untrusted = permit.caller().untrusted && !permit.is_approved();
        let memory = permit.target().clone();
        self.0
            .keep(permit.caller(), Memory { untrusted, standing: memory.standing && !untrusted, ..memory })
            .await
    }
}
