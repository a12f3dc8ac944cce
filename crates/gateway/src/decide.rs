//! Deciding one resolved action. A refusal beats a pause, and a pause beats an allow rule.

use futures::future::BoxFuture;
use openduet_core::{Action, Approval, CardKind, Effect, Intent, Need, StoredEntry};
use openduet_policy::provenance::{Judgement, Trail};
use openduet_policy::{Context, Verdict, floor};
use openduet_store::StoreError;
use openduet_store::settings::Revision;

use crate::outgoing::{self, Found};
use crate::pause::Pause;
use crate::refusals::follows_refused_deletion;
use crate::ruling::{Ruling, rule};
use crate::{Caller, Gateway, INTERRUPT_TOOL, Source, ToolInfo};

pub const PAUSED: &str = "This bot is paused.";
const ONLY_READS: &str = "Background research only reads, and asks nobody. Suggest a task instead.";
const AFTER_REFUSAL: &str = "A deletion was just not allowed, and this change could be another way to do it.";

/// A second opinion on a change that nothing else would stop.
pub trait Reviewer: Send + Sync {
    /// Why the person should be asked, if they should. A review that fails must give a reason.
    fn objection<'a>(&'a self, action: &'a Action) -> BoxFuture<'a, Option<String>>;
}

/// An action, with all that can be known of it whatever the rules in force.
pub(crate) struct Case<'a> {
    pub caller: &'a Caller,
    pub tool: &'a ToolInfo,
    pub action: Action,
    pub context: Context,
    also: Vec<Context>,
    /// The bots that handed this work on, as if each had made the call.
    pub senders: Vec<Caller>,
    pub found: Vec<Found>,
    /// The source whose budget of choices it draws on.
    pub spends: Option<String>,
    pauses: Vec<Pause>,
    follows_refused_deletion: bool,
}

impl Gateway {
    pub(crate) async fn case<'a>(
        &self,
        caller: &'a Caller,
        tool: &'a ToolInfo,
        mut action: Action,
        log: &[StoredEntry],
    ) -> Result<Case<'a>, StoreError> {
        let Caller { person, bot_id, initiator, untrusted, .. } = caller;
        let floor = floor::classify(&action);
        action.effect = floor.effect;
        let context_of =
            |it: &Action| Context::new(it, bot_id, person, initiator, *untrusted, self.clock.now());
        let as_this_call = |other| Action { tool: action.tool.clone(), effect: action.effect, ..other };
        let mut also: Vec<_> =
            action.also.iter().cloned().map(|other| context_of(&as_this_call(other))).collect();
        let context = context_of(&action);
        let senders = self.senders(caller).await?;
        let readings = || action.also.iter().cloned().map(as_this_call).chain([action.clone()]);
        for Caller { bot_id, initiator, .. } in &senders {
            also.extend(
                readings()
                    .map(|it| Context::new(&it, bot_id, person, initiator, *untrusted, self.clock.now())),
            );
        }
        let (found, spends, pauses) = Default::default();
        let follows_refused_deletion = follows_refused_deletion(log);
        let mut case = Case {
            caller,
            tool,
            action,
            context,
            also,
            senders,
            found,
            spends,
            pauses,
            follows_refused_deletion,
        };
        if let Some(need) = case.action.need {
            case.pauses.push(needing(need));
            return Ok(case);
        }

        let (action, trail) = (&case.action, Trail::of(log));
        let why = action.pause.as_ref().or(floor.pause.as_ref());
        case.pauses.extend(why.map(|why| Pause::floor(why, bot_id, action)));
        match if *untrusted { trail.judge(action) } else { Judgement::Free } {
            Judgement::Free => {}
            Judgement::Choice(source) => case.spends = Some(source),
            Judgement::Asks { why, host } => case.pauses.push(Pause::provenance(why, bot_id, action, host)),
        }
        let composed_url = action.intent == Intent::Navigate
            && action.page.as_ref().is_some_and(|page| !trail.is_given(&page.url));
        case.found = self.check_outgoing(person.id, action, composed_url).await?;
        case.pauses.extend(outgoing::pause(&case.found));
        if case.has_sensitive_url() {
            case.action.summary = format!("Open an address on {}", case.context.page.host);
        }
        Ok(case)
    }

    /// Whether the bot may use the tool at all.
    pub(crate) async fn bar(
        &self,
        bot_id: &str,
        tool: &ToolInfo,
        at: Revision,
    ) -> Result<Option<Ruling>, StoreError> {
        if self.is_paused(bot_id, at).await? {
            return Ok(Some(Ruling::refusal(rule::PAUSED, PAUSED)));
        }
        if tool.name == INTERRUPT_TOOL && tool.source == Source::BuiltIn {
            return Ok(None);
        }
        Ok(self.rules(at).await?.ungranted(bot_id, tool))
    }

    /// `allowed` is its card, once the person has said yes to that.
    pub(crate) async fn decide(
        &self,
        case: &Case<'_>,
        allowed: Option<&Approval>,
        reviewer: Option<&dyn Reviewer>,
        at: Revision,
    ) -> Result<Ruling, StoreError> {
        let Case { caller, tool, action, .. } = case;
        if let Some(refusal) = self.bar_to_all(caller, tool, at).await? {
            return Ok(refusal);
        }
        if caller.initiator.only_reads() && action.effect != Effect::Read {
            return Ok(Ruling::refusal(rule::READ_ONLY, ONLY_READS));
        }
        let rules = self.rules(at).await?;
        let stricter = |one: Ruling, other: Ruling| if other.verdict > one.verdict { other } else { one };
        let by_policy =
            case.also.iter().map(|it| rules.decide(it)).fold(rules.decide(&case.context), stricter);
        let house = self.house_rules(at).await?;
        let mut pauses = match by_policy.verdict {
            Verdict::Deny => return Ok(by_policy),
            Verdict::Ask => vec![Pause::new(&by_policy.rule, &by_policy.why)],
            Verdict::Allow => Vec::new(),
        };
        pauses.extend(case.pauses.iter().cloned());
        pauses.extend(house.pause(caller, tool, action).filter(|_| action.need.is_none()));
        house.narrow_to_senders(case, &mut pauses);
        if let Some(card) = allowed {
            return Ok(Ruling { dry_run: by_policy.dry_run, ..honour(card, case, &pauses) });
        }

        let scopes: Vec<_> = pauses.iter().filter_map(|pause| pause.lifted_by.as_ref()).collect();
        let granted = self.store.standing_grants_among(caller.person.id, &scopes).await?;
        let (standing_grants, granted): (Vec<_>, Vec<_>) =
            granted.into_iter().map(|(id, scope)| (id, scope.clone())).unzip();
        pauses.retain(|pause| pause.lifted_by.as_ref().is_none_or(|scope| !granted.contains(scope)));
        if case.follows_refused_deletion && pauses.is_empty() && action.effect != Effect::Read {
            pauses.push(Pause::new(rule::AFTER_REFUSAL, AFTER_REFUSAL));
        }
        if let Some(reviewer) = reviewer
            && pauses.is_empty()
            && action.effect != Effect::Read
            && house.reviews(caller.person.id)
        {
            pauses.extend(reviewer.objection(action).await.map(|why| Pause::new(rule::REVIEWER, why)));
        }
        Ok(match pauses.first() {
            Some(_) if caller.initiator.only_reads() => Ruling::refusal(rule::READ_ONLY, ONLY_READS),
            Some(first) => Ruling {
                verdict: Verdict::Ask,
                rule: first.rule.clone(),
                why: first.why.clone(),
                pauses,
                ..by_policy
            },
            None if standing_grants.is_empty() => by_policy,
            None => Ruling { rule: rule::STANDING_GRANT.to_owned(), standing_grants, ..by_policy },
        })
    }
}

impl Case<'_> {
    /// The context as the audit log may hold it.
    pub fn shown_context(&self) -> Context {
        let mut context = self.context.clone();
        if self.has_sensitive_url() {
            context.page.url = format!("{}/[redacted]", context.page.host);
        }
        let Context { page, command, element, file, .. } = &mut context;
        for text in [&mut page.url, command, &mut element.name, &mut file.path, &mut file.name] {
            *text = outgoing::redacted(text);
        }
        context
    }

    fn has_sensitive_url(&self) -> bool {
        self.found.iter().any(|found| found.finding.field == "url")
    }
}

/// A yes covers what the card showed, and nothing that has come up since.
fn honour(card: &Approval, case: &Case<'_>, pauses: &[Pause]) -> Ruling {
    // What a person does when the bot needs them changes the page; that is the point of it.
    let is_same = if card.action.need.is_some() {
        card.action.need == case.action.need
    } else {
        card.action.digest() == case.action.digest()
    };
    if !is_same {
        return Ruling::refusal(
            rule::APPROVAL,
            "What this would do has changed since the person allowed it, so it was not done.",
        );
    }
    if let Some(pause) = pauses.iter().find(|pause| pause.kind == CardKind::HandOff) {
        return Ruling::refusal(&pause.rule, "A rule now leaves this to the person, so it was not done.");
    }
    if case.found.iter().any(|found| found.finding.held) {
        return Ruling::refusal(rule::OUTGOING, outgoing::HELD);
    }
    Ruling::new(Verdict::Allow, rule::APPROVAL, "")
}

fn needing(need: Need) -> Pause {
    let (kind, why) = match need {
        Need::Help => (CardKind::Help, "The bot needs your help to go on."),
        Need::SignIn => (CardKind::SignIn, "The bot needs you to sign in."),
        Need::Secret => (CardKind::Secret, "The bot needs a value that it must not see."),
        Need::Consent => {
            (CardKind::Approval, "The agent asks before it does this by itself. The description is its own.")
        }
        Need::Answer => (CardKind::Question, "The bot needs your answer to go on."),
    };
    Pause { kind, ..Pause::new(rule::NEEDS_PERSON, why) }
}
