//! Work that one bot handed to another may do only what each of them could have done itself.

use openduet_core::InitiatorKind;
use openduet_store::StoreError;
use openduet_store::handoffs::Sender;
use openduet_store::settings::Revision;

use crate::decide::Case;
use crate::house_rules::HouseRules;
use crate::pause::Pause;
use crate::ruling::{Ruling, rule};
use crate::{Caller, Gateway, ToolInfo};

impl Gateway {
    /// The call as each bot that handed the work on would have made it. Empty for any other work.
    pub(crate) async fn senders(&self, caller: &Caller) -> Result<Vec<Caller>, StoreError> {
        if caller.initiator.kind != InitiatorKind::Handoff {
            return Ok(Vec::new());
        }
        let senders = self.store.handoff(caller.thread).await?.into_iter().flat_map(|it| it.senders);
        Ok(senders
            .map(|Sender { bot_id, initiator }| Caller { bot_id, initiator, ..caller.clone() })
            .collect())
    }

    /// Whether the bot, and each that handed it the work, may use the tool at all.
    pub(crate) async fn bar_to_all(
        &self,
        caller: &Caller,
        tool: &ToolInfo,
        at: Revision,
    ) -> Result<Option<Ruling>, StoreError> {
        if let Some(refusal) = self.bar(&caller.bot_id, tool, at).await? {
            return Ok(Some(refusal));
        }
        let (rules, senders) = (self.rules(at).await?, self.senders(caller).await?);
        Ok(senders.iter().find(|sender| rules.ungranted(&sender.bot_id, tool).is_some()).map(
            |Caller { bot_id, .. }| {
                let why =
                    format!("{bot_id} handed this work on, and has not been granted {}.", tool.tool_ref());
                Ruling::refusal(rule::HANDED_ON, why)
            },
        ))
    }
}

impl HouseRules {
    /// The senders' pauses count too, and no Always allow that was given to the receiver lifts any.
    pub fn narrow_to_senders(&self, case: &Case<'_>, pauses: &mut Vec<Pause>) {
        if case.senders.is_empty() || case.action.need.is_some() {
            return;
        }
        for pause in case.senders.iter().filter_map(|sender| self.pause(sender, case.tool, &case.action)) {
            if pauses.iter().all(|known| known.why != pause.why) {
                pauses.push(pause);
            }
        }
        // A routine, say, would later run with all that the receiver holds.
        if case.action.lasting {
            pauses.push(Pause::new(
                rule::HANDED_ON,
                "Another bot asked for this, and it would outlast that work.",
            ));
        }
        pauses.iter_mut().for_each(|pause| pause.lifted_by = None);
    }
}
