//! Tools for the files under `/workspace`.

mod lend;
mod list;
mod read;
mod write;

use openduet_core::{Action, Effect, Intent};
use openduet_gateway::{ToolError, Toolbox};

use crate::{Computers, PathError, WorkspacePath};

pub fn add(computers: &Computers, toolbox: &mut Toolbox) {
    toolbox.add(list::ListFiles(computers.clone()));
    toolbox.add(read::ReadFile(computers.clone()));
    toolbox.add(write::WriteFile(computers.clone()));
}

fn parse(path: &str) -> Result<WorkspacePath, ToolError> {
    WorkspacePath::parse(path).map_err(|error| match error {
        PathError::Outside => ToolError::Refused { rule: "workspace", why: error.to_string() },
        PathError::Malformed => ToolError::failed(error),
    })
}

fn action(verb: &str, intent: Intent, path: &WorkspacePath) -> Action {
    let effect = if intent == Intent::WriteFile { Effect::Write } else { Effect::Read };
    Action { summary: format!("{verb} {path}"), intent, effect, file: Some(path.file()), ..Action::default() }
}
