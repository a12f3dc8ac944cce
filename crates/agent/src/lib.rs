//! The durable run loop. A run belongs to the server, and its whole state is its thread's log.

mod acp;
mod cards;
mod error;
mod groups;
mod history;
mod message;
mod models;
mod notes;
mod plan;
mod prompt;
mod remote;
mod reviewer;
mod roster;
mod run;
mod seats;
mod skills;
mod submit;
mod tools;
mod upkeep;
mod viewers;

use std::collections::HashMap;
use std::sync::Arc;

use openduet_core::{Clock, ThreadRef};
use openduet_gateway::{Gateway, Toolbox};
use openduet_store::Store;
use openduet_store::leases::Lease;
use openduet_tenant::Tenant;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use cards::Answered;
pub use error::AgentError;
pub use groups::Addressee;
pub use message::{Author, Earlier, Input, SendOptions};
pub use models::{
    CONTEXT_TOKENS, Endpoint, ModelChoice, ModelOptions, ModelSettings, ModelSource, ModelStatus, Models,
    ModelsError, SpeechStatus,
};
pub use notes::{Note, Place};
pub use prompt::system as system_prompt;
pub use remote::{
    AgentInterrupt, Callback, CallbackError, CallbackHolder, CallbackReply, RemoteSettings, Trial,
};
pub use roster::{
    BotDraft, ChannelDraft, KindDraft, Lineup, Made, Roster, RosterBot, RosterError, RosterSkill, SkillScope,
    TeamChannelDraft,
};
pub use run::{CARRY_ON_ID, is_out_of_steps};
pub use seats::{Seat, Seats};
pub use skills::{ImportedSkill, MESSAGE_BOT, SkillDraft};
pub use submit::DirectCall;
pub use tools::add_thread_tools;
pub use viewers::{CallOutcome, ThreadEvent, Turn, Watch};

pub struct AgentParts {
    pub store: Store,
    pub gateway: Gateway,
    pub toolbox: Arc<Toolbox>,
    pub tenant: Arc<Tenant>,
    pub models: Models,
    pub clock: Clock,
}

/// Runs every bot for every person. Cloning it is cheap.
#[derive(Clone)]
pub struct Agent(Arc<Shared>);

struct Shared {
    store: Store,
    gateway: Gateway,
    toolbox: Arc<Toolbox>,
    tenant: Arc<Tenant>,
    roster: Roster,
    remotes: remote::Remotes,
    models: Models,
    clock: Clock,
    hub: viewers::Hub,
    /// The runs of this process.
    held: Mutex<HashMap<Lease, Arc<run::StopSwitch>>>,
    seats: Seats,
    recent: run::RecentLogs,
    tasks: TaskTracker,
    closing: CancellationToken,
}

/// Where a viewer begins.
#[derive(Clone, Copy, Debug)]
pub enum Since {
    /// After the entry with this number.
    After(i64),
    /// This many entries before the end.
    Last(i64),
}

impl Agent {
    pub fn new(AgentParts { store, gateway, toolbox, tenant, models, clock }: AgentParts) -> Self {
        let (hub, held, seats, recent, tasks, closing) = Default::default();
        let roster = Roster::new(store.clone(), tenant.clone());
        let remotes = models.remotes();
        Self(Arc::new(Shared {
            store,
            gateway,
            toolbox,
            tenant,
            roster,
            remotes,
            models,
            clock,
            hub,
            held,
            seats,
            recent,
            tasks,
            closing,
        }))
    }

    pub fn roster(&self) -> &Roster {
        &self.0.roster
    }

    /// How many runs this process is carrying.
    pub fn runs_here(&self) -> usize {
        self.0.held.lock().len()
    }

    pub fn seats(&self) -> &Seats {
        &self.0.seats
    }

    /// Follows a thread from any replica, whether or not it exists yet.
    pub async fn watch(&self, thread: &ThreadRef, since: Since) -> Result<Watch, AgentError> {
        let mut watch = Watch::new(self.0.store.clone(), self.0.hub.channel(thread.key()));
        let head = watch.stored_head().await?;
        let cursor = match since {
            Since::After(seq) => seq,
            Since::Last(count) => head - count,
        };
        watch.seek(cursor.clamp(0, head), head);
        Ok(watch)
    }

    /// Stops the thread's run, wherever it is. An action that is already sending finishes first.
    pub async fn stop(&self, thread: &ThreadRef) -> Result<(), AgentError> {
        if let Some((lease, at)) = self.0.store.request_stop(thread.key()).await? {
            self.press_stop(lease, at);
        }
        Ok(())
    }

    fn press_stop(&self, lease: Lease, at: i64) {
        if let Some(stop) = self.0.held.lock().get(&lease) {
            stop.press(at);
        }
    }
}
