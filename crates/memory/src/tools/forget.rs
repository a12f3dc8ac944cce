use openduet_core::{Action, Effect};
use openduet_gateway::{Caller, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use schemars::JsonSchema;
use serde::Deserialize;
use uuid::Uuid;

use super::{detail, info};
use crate::{Memories, MemoryError};

pub(super) struct Forget(pub Memories);

#[derive(Deserialize, JsonSchema)]
pub(super) struct Args {
    /// As recall_personal_memory gave it.
    id: String,
}

impl Tool for Forget {
    type Args = Args;
    type Target = Uuid;

    fn info(&self) -> ToolInfo {
        info("forget_personal_memory", "Erase one memory for good, when the person asks you to.")
    }

    async fn resolve(&self, caller: &Caller, args: Args) -> Result<Resolved<Uuid>, ToolError> {
        let id = args.id.trim().parse().map_err(|_| MemoryError::NotFound("memory"))?;
        let memory = self.0.find(caller.person.id, id).await?;
        let action = Action {
            // The end of its id keeps "Always allow" to this one memory.
            summary: format!("Forget a memory for good (no. {:08x})", id.as_u128() as u32),
            effect: Effect::Delete,
            details: vec![detail("Memory", &memory.content)],
            ..Action::default()
        };
        Ok(Resolved { action, target: id })
    }

    async fn run(&self, permit: Permit<Uuid>) -> Result<ToolOutput, ToolError> {
        self.0.forget(permit.caller().person.id, *permit.target()).await?;
        Ok(ToolOutput::own(
            "It is forgotten. Conversations in which it came up still hold what was said there.",
        ))
    }
}
