//! A decision, and the part of it that grants and the policy make.

use openduet_policy::{Context, Decision, Verdict};
use uuid::Uuid;

use crate::pause::Pause;
use crate::programs::{ALLOW_CONNECTION_TOOL, PERMISSION_TOOL};
use crate::rules::Rules;
use crate::{Source, ToolInfo};

/// The names under which decisions that no CEL rule made are recorded.
pub(crate) mod rule {
    pub const UNKNOWN_TOOL: &str = "unknown-tool";
    pub const PAUSED: &str = "paused";
    pub const NOT_GRANTED: &str = "not-granted";
    pub const HANDED_ON: &str = "handed-on";
    pub const READ_ONLY: &str = "read-only";
    pub const BROKEN_POLICY: &str = "broken-policy";
    pub const NO_ALLOW_RULE: &str = "no-allow-rule";
    pub const NEEDS_PERSON: &str = "needs-person";
    pub const FLOOR: &str = "floor";
    pub const PROVENANCE: &str = "provenance";
    pub const OUTGOING: &str = "outgoing";
    pub const PERSONAL_RULE: &str = "personal-rule";
    pub const TEAM_RULE: &str = "team-rule";
    pub const EVERY_CHANGE: &str = "every-change";
    pub const AFTER_REFUSAL: &str = "after-refusal";
    pub const REVIEWER: &str = "reviewer";
    pub const APPROVAL: &str = "approval";
    pub const STANDING_GRANT: &str = "standing-grant";
}

pub(crate) struct Ruling {
    pub verdict: Verdict,
    pub rule: String,
    /// A sentence for the refusal.
    pub why: String,
    /// Why it asks.
    pub pauses: Vec<Pause>,
    /// Those that it rests on.
    pub standing_grants: Vec<Uuid>,
    /// What the policy alone said, if it was reached. A replay compares a draft with this.
    pub policy: Option<Decision>,
    /// What the rules would have done, had the policy not been a dry run.
    pub dry_run: Option<Decision>,
}

impl Ruling {
    pub fn new(verdict: Verdict, rule: &str, why: impl Into<String>) -> Self {
        Self {
            verdict,
            rule: rule.to_owned(),
            why: why.into(),
            pauses: Vec::new(),
            standing_grants: Vec::new(),
            policy: None,
            dry_run: None,
        }
    }

    pub fn refusal(rule: &str, why: impl Into<String>) -> Self {
        Self::new(Verdict::Deny, rule, why)
    }
}

impl Rules {
    pub fn ungranted(&self, bot_id: &str, tool: &ToolInfo) -> Option<Ruling> {
        let why = || format!("This bot has not been granted {}. An admin can grant it.", tool.tool_ref());
        // These do nothing but ask, and a program in any bot's computer may need to.
        let only_asks = [ALLOW_CONNECTION_TOOL, PERMISSION_TOOL].contains(&tool.name.as_str());
        let is_free = only_asks && tool.source == Source::Computer && !self.is_revoked(bot_id, tool);
        (!is_free && !self.looks_back(bot_id, tool) && !self.grants(bot_id, tool))
            .then(|| Ruling::refusal(rule::NOT_GRANTED, why()))
    }

    /// By the policy alone.
    pub fn decide(&self, context: &Context) -> Ruling {
        let policy = match &self.policy {
            Ok(policy) => policy,
            Err(error) => {
                let why =
                    format!("The saved policy does not compile, so an admin must fix it first: {error}");
                return Ruling::refusal(rule::BROKEN_POLICY, why);
            }
        };
        let decision = policy.decide(context);
        let objects = decision.verdict != Verdict::Allow;
        if objects && !policy.is_dry_run() {
            return Ruling { policy: Some(decision.clone()), ..objection(&decision) };
        }
        let allowed =
            Ruling::new(Verdict::Allow, decision.rule.as_deref().unwrap_or(rule::NO_ALLOW_RULE), "");
        Ruling { dry_run: objects.then(|| decision.clone()), policy: Some(decision), ..allowed }
    }
}

fn objection(decision: &Decision) -> Ruling {
    let Some(rule) = &decision.rule else {
        return Ruling::refusal(rule::NO_ALLOW_RULE, "No allow rule of the policy covers this action.");
    };
    let why = match (decision.verdict, &decision.error) {
        (Verdict::Ask, None) => format!("The policy asks first, by the rule: {rule}"),
        (_, None) => format!("The policy denies this action, by the rule: {rule}"),
        (_, Some(error)) => format!("A rule of the policy failed ({error}), which counts as a match: {rule}"),
    };
    Ruling::new(decision.verdict, rule, why)
}
