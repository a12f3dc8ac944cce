//! The one door for tool calls: resolve, decide, record, act.

mod background;
mod call;
mod cards;
mod decide;
mod handed;
mod handled;
mod house_rules;
mod interlock;
mod outgoing;
mod pause;
mod permit;
mod policies;
pub mod programs;
mod record;
mod refusals;
mod replay;
mod rules;
mod ruling;
mod shelf;
mod tool;
mod toolbox;
mod workspaces;

use std::sync::Arc;

use openduet_core::Clock;
use openduet_policy::Policy;
use openduet_store::Store;
use openduet_store::settings::Cached;

pub use call::Call;
pub use cards::{AnswerError, Changed};
pub use decide::{PAUSED, Reviewer};
pub use handled::{CallState, Handled};
pub use house_rules::{ALL_BOTS, SaveRulesError};
pub use interlock::Interlock;
pub use pause::action_scope;
pub use permit::Permit;
pub use policies::{PolicyVersion, SavePolicyError};
pub use record::shown_summary;
pub use replay::{Replayed, replay};
pub use rules::{Grant, READ_THREAD_FILE_TOOL, SEARCH_THREAD_TOOL};
pub use shelf::{Shelf, Stocked};
pub use tool::{Caller, FollowUp, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput};
pub use toolbox::{INTERRUPT_TOOL, Offering, Toolbox};
pub use workspaces::Workspaces;

/// Cloning it is cheap. It holds no tools, so a tool may hold it.
#[derive(Clone)]
pub struct Gateway {
    store: Store,
    main_bot_id: Arc<str>,
    default_policy: Arc<Policy>,
    clock: Clock,
    rules: Arc<Cached<rules::Rules>>,
    polls: Arc<background::RecordedPolls>,
    house_rules: Arc<Cached<house_rules::HouseRules>>,
}

impl Gateway {
    /// `default_policy` holds until an admin saves one.
    pub fn new(store: Store, main_bot_id: impl AsRef<str>, default_policy: Policy, clock: Clock) -> Self {
        let main_bot_id = main_bot_id.as_ref().into();
        Self {
            store,
            main_bot_id,
            default_policy: Arc::new(default_policy),
            clock,
            rules: Arc::default(),
            polls: Arc::default(),
            house_rules: Arc::default(),
        }
    }
}
