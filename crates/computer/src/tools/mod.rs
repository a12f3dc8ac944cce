//! The computer's tools, one file each.

mod agent_permission;
mod browser;
mod files;
mod shell;

use openduet_gateway::{Caller, Source, ToolError, ToolInfo, Toolbox};
use openduet_wire::Failure;

use crate::{ComputerKey, Computers, Workspace};

pub use browser::{page_at, web_url};

pub fn add(computers: &Computers, toolbox: &mut Toolbox) {
    toolbox.add(agent_permission::AgentPermission);
    browser::add(computers, toolbox);
    files::add(computers, toolbox);
    shell::add(computers, toolbox);
}

fn info(name: &str, description: &str) -> ToolInfo {
    ToolInfo { source: Source::Computer, name: name.to_owned(), description: description.to_owned() }
}

async fn workspace_of(computers: &Computers, caller: &Caller) -> Result<Workspace, ToolError> {
    let key = ComputerKey { person: caller.person.id, bot: caller.bot_id.clone() };
    computers.workspace(&key).await.map_err(ToolError::failed)
}

fn failed(failure: Failure) -> ToolError {
    match failure {
        Failure::MaybeDone(why) => ToolError::OutcomeUnknown(why),
        other => ToolError::failed(other),
    }
}
