//! The audit rows of a call.

use openduet_core::Need;
use openduet_core::text::{name_of, shorten};
use openduet_policy::{Context, Verdict};
use openduet_store::audit::AuditEvent;
use serde_json::json;
use uuid::Uuid;

use crate::ruling::Ruling;
use crate::{Caller, Source};

const MAX_SUMMARY_CHARS: usize = 300;

/// An action's summary as the audit log holds it, and as admins may see it.
pub fn shown_summary(summary: &str) -> String {
    shorten(&crate::outgoing::redacted(summary), MAX_SUMMARY_CHARS).into_owned()
}

/// What every row about one call shares.
pub(crate) struct Record<'a> {
    pub caller: &'a Caller,
    pub action_id: Uuid,
    pub source: &'a Source,
    /// As policy names it.
    pub tool: String,
    pub summary: String,
}

impl Record<'_> {
    /// Holds the whole context, so that a draft policy can be tried against history.
    pub fn decision(&self, ruling: &Ruling, context: Option<&Context>) -> AuditEvent {
        let event_type = match (ruling.verdict, self.source) {
            (Verdict::Ask, _) => "approval.evaluated".to_owned(),
            (Verdict::Allow, _) => self.event_type("allowed"),
            (Verdict::Deny, Source::Connector(_) | Source::Plugin(_)) => self.event_type("rejected"),
            (Verdict::Deny, _) => self.event_type("refused"),
        };
        let verdict = name_of(&ruling.verdict);
        metrics::counter!("openduet_decisions_total", "verdict" => verdict.clone()).increment(1);
        let mut event =
            AuditEvent { verdict: Some(verdict), rule: Some(ruling.rule.clone()), ..self.row(&event_type) };
        if let Some(context) = context {
            event.payload["context"] = json!(context);
        }
        for (name, decision) in [("policy", &ruling.policy), ("dryRun", &ruling.dry_run)] {
            if let Some(decision) = decision {
                event.payload[name] = json!({ "verdict": decision.verdict, "rule": decision.rule });
            }
        }
        event
    }

    /// An error's text may quote a page or a mail, so it stays in the person's thread.
    pub fn outcome(&self, suffix: &str) -> AuditEvent {
        self.row(&self.event_type(suffix))
    }

    /// Such as `computer.help_requested`, for a call that needs the person at the computer.
    pub fn request(&self, need: Option<Need>, stage: &str) -> Option<AuditEvent> {
        let need = need.filter(|_| *self.source == Source::Computer)?;
        Some(self.row(&format!("computer.{}_{stage}", name_of(&need))))
    }

    pub fn row(&self, event_type: &str) -> AuditEvent {
        AuditEvent {
            actor_id: Some(self.caller.person.id),
            initiator: self.caller.initiator.clone(),
            bot_id: Some(self.caller.bot_id.clone()),
            tool: Some(self.tool.clone()),
            payload: json!({ "summary": shown_summary(&self.summary) }),
            ..AuditEvent::new(event_type, "action", self.action_id)
        }
    }

    pub fn short_summary(&self) -> String {
        shorten(&self.summary, MAX_SUMMARY_CHARS).into_owned()
    }

    fn event_type(&self, suffix: &str) -> String {
        let prefix = match self.source {
            Source::Computer => "computer.action",
            Source::Connector(_) | Source::Plugin(_) => "mcp.call",
            Source::BuiltIn => "tool.call",
        };
        format!("{prefix}_{suffix}")
    }
}
