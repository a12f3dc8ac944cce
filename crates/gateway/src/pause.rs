//! The reasons to stop and ask. An action runs only when every one of them has been lifted.

use openduet_core::{Action, CardKind};
use openduet_policy::floor;
use openduet_store::standing_grants::GrantScope;

use crate::ruling::rule;

#[derive(Clone, Debug)]
pub(crate) struct Pause {
    pub rule: String,
    /// A sentence for the card.
    pub why: String,
    pub kind: CardKind,
    /// The standing grant that lifts it, if one can.
    pub lifted_by: Option<GrantScope>,
    /// The host that the person could trust for this task.
    pub task_host: Option<String>,
}

impl Pause {
    pub fn new(rule: &str, why: impl Into<String>) -> Self {
        Self {
            rule: rule.to_owned(),
            why: why.into(),
            kind: CardKind::Approval,
            lifted_by: None,
            task_host: None,
        }
    }

    pub fn floor(why: &str, bot_id: &str, action: &Action) -> Self {
        // Words that bots will follow from now on are read each time.
        let is_instruction = action.lasting && action.pause.is_some();
        Self {
            lifted_by: action_scope(bot_id, action).filter(|_| !is_instruction),
            ..Self::new(rule::FLOOR, why)
        }
    }

    pub fn provenance(why: String, bot_id: &str, action: &Action, host: Option<String>) -> Self {
        let lifted_by = host.as_deref().map(|host| host_scope(bot_id, action, host));
        Self { lifted_by, task_host: host, ..Self::new(rule::PROVENANCE, why) }
    }
}

/// What "Always allow" on this action's card would grant.
pub fn action_scope(bot_id: &str, action: &Action) -> Option<GrantScope> {
    let floor::Scope { key, covers } = floor::standing_scope(action)?;
    Some(GrantScope { bot_id: bot_id.to_owned(), tool: action.tool.clone(), key, covers })
}

pub(crate) fn host_scope(bot_id: &str, action: &Action, host: &str) -> GrantScope {
    let (tool, what) = match action.service {
        Some(_) => (action.tool.as_str(), format!("{}, with any arguments", action.summary)),
        None => ("computer", format!("Browsing and typing freely on {host}")),
    };
    let covers = format!("{what}; sending, paying, signing and deleting still ask");
    GrantScope { bot_id: bot_id.to_owned(), tool: tool.to_owned(), key: host.to_owned(), covers }
}
