//! What every service's list of tools goes through.

use openduet_core::Effect;
use openduet_core::text::{shorten, without_nul};
use openduet_net::ServiceFault;
use openduet_store::plugins::ToolListing;

pub const MAX_REPLY_BYTES: usize = 4 << 20;
pub const MAX_PAGES: usize = 20;
const MAX_TOOLS: usize = 1000;
const MAX_LIST_BYTES: usize = 8 << 20;
const MAX_STORED_NAME_CHARS: usize = 200;

/// A tool that says nothing of itself is a write.
pub fn hint(is_read_only: bool, is_destructive: bool) -> Effect {
    match (is_read_only, is_destructive) {
        (true, false) => Effect::Read,
        (_, true) => Effect::Delete,
        (false, false) => Effect::Write,
    }
}

/// In name order, each name once.
pub fn tidy(mut tools: Vec<ToolListing>) -> Result<Vec<ToolListing>, ServiceFault> {
    if tools.len() > MAX_TOOLS {
        return Err(ServiceFault::Failed(format!("it lists more than the limit of {MAX_TOOLS} tools")));
    }
    let bytes = |tool: &ToolListing| tool.description.len() + tool.input_schema.to_string().len();
    if tools.iter().map(bytes).sum::<usize>() > MAX_LIST_BYTES {
        return Err(ServiceFault::TooLarge(MAX_LIST_BYTES));
    }
    for tool in &mut tools {
        tool.name = without_nul(&shorten(&tool.name, MAX_STORED_NAME_CHARS)).into_owned();
    }
    tools.sort_by(|one, other| one.name.cmp(&other.name));
    tools.dedup_by(|one, other| one.name == other.name);
    Ok(tools)
}
