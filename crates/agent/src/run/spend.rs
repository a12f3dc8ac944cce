//! Counting a run's model calls.

use std::sync::Arc;

use openduet_core::Initiator;
use openduet_cost::{Charge, Purpose, Tab};
use openduet_models::{Tally, tokens_in};
use openduet_store::StoreError;
use openduet_store::leases::Claim;

use super::Run;
use super::generate::Question;
use crate::{Agent, RosterBot, acp, history};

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

    /// An agent is not asked again after a crash, but what it had used by then still counts.
    pub(super) async fn count_interrupted(
        &self,
        bot: &RosterBot,
        question: &Question<'_>,
    ) -> Result<(), StoreError> {
        let (program, remote) =
            (self.program(bot).await?, self.agent.0.remotes.of(bot, self.claim.revision).await?);
        let name = match (program, remote) {
            (Some(program), _) => acp::model_name(&program),
            (None, Some(remote)) => remote.agent.name().to_owned(),
            (None, None) => return Ok(()),
        };
        let request = self.request(bot, question).await?;
        let sent: usize = request.messages.iter().map(history::size).sum();
        // Asking for leave is what counts it, whatever the answer.
        let tally = self.tally(&question.initiator, Purpose::Turn);
        let _ = tally.admit(&name, tokens_in(sent)).await;
        Ok(())
    }
}
