//! Counting a run's model calls.

use std::sync::Arc;

use openduet_core::Initiator;
use openduet_cost::{Charge, Purpose, Tab};
use openduet_models::Tally;
use openduet_store::leases::Claim;

use super::Run;
use crate::Agent;

pub(super) fn open_tab(agent: &Agent, claim: &Claim, is_recovered: bool) -> Arc<Tab> {
    let written = claim.draft.as_ref().map_or(0, |draft| draft.text.len());
    Tab::new(agent.0.models.meter().clone(), claim.lease.thread, is_recovered.then_some(written))
}

impl Run {
    /// It checks the caps with no query, and what it counts rides on the next commit.
    pub(super) fn tally(&self, initiator: &Initiator, purpose: Purpose) -> Arc<dyn Tally> {
        self.tab
            .tally(Charge::new(self.person.id, &self.claim.bot_id, initiator, purpose), self.claim.revision)
    }
}
