use openduet_core::text::name_of;
use openduet_core::{Answer, Approval, ApprovalStatus, CardKind, PersonId, Response};
use openduet_store::StoreError;
use openduet_store::audit::AuditEvent;
use serde_json::json;
use uuid::Uuid;

use super::{AnswerError, Changed, event};
use crate::Gateway;
use crate::decide::PAUSED;
use crate::outgoing::HELD;
use crate::pause::{action_scope, host_scope};

const EXPIRY_BATCH: u32 = 100;
const MAX_NOTE_CHARS: usize = 4000;

impl Gateway {
    pub async fn answer(
        &self,
        person: PersonId,
        id: Uuid,
        response: impl Into<Response>,
    ) -> Result<Changed, AnswerError> {
        let Response { decision, note, share_findings, version } = response.into();
        let mut card = self.waiting_card(person, id).await?;
        let approval = &mut card.approval;
        if version.is_some_and(|seen| seen != approval.version) {
            return Err(AnswerError::Edited);
        }
        let note = note.filter(|note| !note.trim().is_empty());
        check(approval, decision, note.as_deref())?;
        // The answer would only void the card, and lose a draft that can go once the pause ends.
        if decision != Answer::Deny
            && matches!(approval.kind, CardKind::Approval | CardKind::Question)
            && self.is_paused(&approval.bot_id, self.store.revision().await?).await?
        {
            return Err(AnswerError::Invalid(format!("{PAUSED} The card goes on waiting.")));
        }

        let mut grants = Vec::new();
        if decision == Answer::AllowAlways {
            grants.extend(match &approval.task_host {
                Some(host) => Some(host_scope(&approval.bot_id, &approval.action, host)),
                None => action_scope(&approval.bot_id, &approval.action),
            });
        }
        if share_findings && decision != Answer::Deny {
            let found = self.check_outgoing(person, &approval.action, true).await?;
            let on_card = found.into_iter().filter(|found| approval.findings.contains(&found.finding));
            grants.extend(on_card.filter_map(|found| found.shareable));
        }
        let (status, verb) = match decision {
            Answer::AllowOnce => (ApprovalStatus::Approved, "Allowed once"),
            Answer::AllowTask => (ApprovalStatus::Approved, "Allowed for this task"),
            Answer::AllowAlways => (ApprovalStatus::Approved, "Always allowed"),
            Answer::Handled => (ApprovalStatus::Approved, "Handled"),
            Answer::Deny => (ApprovalStatus::Denied, "Refused"),
        };
        (approval.status, approval.answer, approval.note) = (status, Some(decision), note);
        let mut audit = event("approval.person_decided", verb, approval).by(person);
        audit.payload["decision"] = json!(decision);
        self.change(card, &grants, &audit).await
    }

    /// An admin can withdraw anyone's card, and do nothing else with it.
    pub async fn cancel(&self, admin: PersonId, id: Uuid) -> Result<Changed, AnswerError> {
        let owner = self.store.card(id).await?.ok_or(AnswerError::NotFound)?.owner;
        let mut card = self.waiting_card(owner, id).await?;
        card.approval.status = ApprovalStatus::Cancelled;
        let audit = event("approval.withdrawn", "Cancelled", &card.approval).by(admin);
        self.change(card, &[], &audit).await
    }

    /// Ends a card that cannot go on waiting now that its person has written something else.
    pub async fn pass_over(&self, person: PersonId, id: Uuid) -> Result<Changed, AnswerError> {
        let mut card = self.waiting_card(person, id).await?;
        card.approval.status = ApprovalStatus::Expired;
        let audit = event("approval.withdrawn", "Passed over", &card.approval).by(person);
        self.change(card, &[], &audit).await
    }

    /// Expires a batch of the cards that nobody answered in time, handing each over as it commits.
    pub async fn expire_overdue(&self, mut wake: impl FnMut(Changed)) -> Result<(), StoreError> {
        for mut card in self.store.overdue_cards(self.clock.now(), EXPIRY_BATCH).await? {
            card.approval.status = ApprovalStatus::Expired;
            let audit = AuditEvent {
                actor_id: Some(card.owner),
                ..event("approval.withdrawn", "Expired", &card.approval)
            };
            match self.change(card, &[], &audit).await {
                Ok(changed) => wake(changed),
                Err(AnswerError::Store(error)) => return Err(error),
                // Another replica was first.
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// Whether the person had such a grant.
    pub async fn revoke_standing_grant(&self, person: PersonId, id: Uuid) -> Result<bool, StoreError> {
        let audit = AuditEvent::new("approval.rule_changed", "standing_grant", id)
            .by(person)
            .with(json!({ "summary": "Took back an Always allow" }));
        self.store.revoke_standing_grant(person, id, &audit).await
    }
}

fn check(card: &Approval, decision: Answer, note: Option<&str>) -> Result<(), AnswerError> {
    let answers = card.answers();
    let why = if !answers.contains(&decision) {
        let names: Vec<_> = answers.iter().map(name_of).collect();
        let held = if answers == [Answer::Deny] { HELD } else { "" };
        format!("This card takes only: {}. {held}", names.join(", "))
    } else if note.is_some_and(|note| note.chars().count() > MAX_NOTE_CHARS) {
        format!("A note may have at most {MAX_NOTE_CHARS} characters.")
    } else if (card.kind, decision, note) == (CardKind::Question, Answer::Handled, None) {
        "Put your answer to the question in `note`.".to_owned()
    } else if card.kind == CardKind::Secret && note.is_some() && decision == Answer::Handled {
        "The bot reads a note, so a secret does not go there. Use the masked box.".to_owned()
    } else {
        return Ok(());
    };
    Err(AnswerError::Invalid(why.trim_end().to_owned()))
}
