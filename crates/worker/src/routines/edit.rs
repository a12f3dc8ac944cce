//! Applying and checking a change to a routine or a responsibility, without saving it.

use openduet_core::text::{bounded, shorten};
use openduet_core::{Goal, Person, parse_zone};
use openduet_store::routines::{Authorship, Routine, RoutineStatus};
use schemars::JsonSchema;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::timing::{self, Timing, When};
use super::{Result, RoutineError, Routines};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewRoutine {
    /// What to do on each run, complete in itself: a run does not see this conversation.
    pub instruction: String,
    #[serde(flatten)]
    pub when: When,
    /// The channel to report in. Leave it out for the main conversation.
    pub channel_id: Option<String>,
}

/// What is absent stays as it is.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoutineChange {
    pub instruction: Option<String>,
    #[serde(flatten)]
    pub when: When,
    /// The channel to report in; empty for the main conversation.
    pub channel_id: Option<String>,
    pub enabled: Option<bool>,
}

#[derive(Default, PartialEq)]
pub(super) struct Edit {
    pub instruction: Option<String>,
    pub timing: Option<Timing>,
    pub timezone: Option<String>,
    pub channel_id: Option<String>,
    pub goal: Option<Goal>,
    pub status: Option<RoutineStatus>,
}

impl NewRoutine {
    pub(super) fn edit(self) -> Result<Edit> {
        let Self { instruction, when, channel_id } = self;
        when.required_timing()?;
        RoutineChange { instruction: Some(instruction), when, channel_id, enabled: Some(true) }.edit()
    }
}

impl RoutineChange {
    pub(super) fn edit(self) -> Result<Edit> {
        let Self { instruction, when, channel_id, enabled } = self;
        let status = enabled.map(|on| if on { RoutineStatus::Active } else { RoutineStatus::Paused });
        Ok(Edit {
            instruction,
            timing: when.timing()?,
            timezone: when.timezone,
            channel_id,
            goal: None,
            status,
        })
    }
}

impl Edit {
    fn only_switches(&self) -> bool {
        self.status.is_some() && *self == Self { status: self.status, ..Self::default() }
    }

    /// The end of its audit event's type.
    pub fn verb(&self) -> &'static str {
        if self.only_switches() { "enabled_changed" } else { "updated" }
    }
}

impl Routines {
    /// What a first edit starts from.
    pub(super) async fn blank(&self, owner: &Person, bot_id: Option<&str>) -> Result<Routine> {
        let bot_id = bot_id.unwrap_or(&self.tenant.main_bot().id);
        if self.roster.now().await?.bot_for(owner, bot_id).is_none() {
            return Err(RoutineError::Invalid(format!(
                "You have no bot with the id {:?}.",
                shorten(bot_id, 80)
            )));
        }
        Ok(self.unwritten(owner, bot_id))
    }

    pub(super) fn unwritten(&self, owner: &Person, bot_id: &str) -> Routine {
        Routine {
            id: Uuid::now_v7(),
            owner: owner.id,
            bot_id: bot_id.to_owned(),
            channel_id: None,
            instruction: String::new(),
            author: Authorship::Person,
            cron: None,
            once_at: None,
            timezone: owner.timezone,
            status: RoutineStatus::Paused,
            next_at: None,
            goal: None,
            has_secret: false,
            failures_in_a_row: 0,
            switched_off: None,
            from_package: false,
            created_at: self.clock.now(),
        }
    }

    pub(super) async fn edited(
        &self,
        owner: &Person,
        old: Routine,
        edit: Edit,
        by: Authorship,
    ) -> Result<Routine> {
        if old.from_package && !edit.only_switches() {
            return Err(RoutineError::FromPackage);
        }
        let mut new = old.clone();
        if let Some(instruction) = edit.instruction {
            new.instruction =
                text("An instruction", &instruction, 1, openduet_tenant::Routine::MAX_INSTRUCTION_CHARS)?;
        }
        new.goal = edit.goal.or(new.goal);
        // Editing a model's words does not make them the person's: most of them may still be there.
        if words(&new) != words(&old) {
            new.author = old.author.max(by);
        }
        if let Some(channel) = edit.channel_id {
            new.channel_id = self.channel_for(owner, &new.bot_id, channel).await?;
        }
        if let Some(zone) = edit.timezone.filter(|zone| !zone.trim().is_empty()) {
            new.timezone = parse_zone(&zone)?;
        }
        if let Some(timing) = edit.timing {
            (new.cron, new.once_at) = timing.checked(new.timezone)?;
        }

        let is_retimed = (&old.cron, old.once_at) != (&new.cron, new.once_at);
        let was_spent = old.once_at.is_some() && old.status == RoutineStatus::Completed;
        new.status =
            edit.status.unwrap_or(if was_spent && is_retimed { RoutineStatus::Active } else { old.status });
        if new.status != RoutineStatus::Active {
            new.next_at = None;
        } else if old.status != RoutineStatus::Active || is_retimed || old.timezone != new.timezone {
            new.next_at = timing::first(new.cron.as_deref(), new.once_at, new.timezone, self.clock.now())?;
        }
        // Choosing either way shows that the owner has seen why it was switched off.
        new.switched_off = new.switched_off.filter(|_| edit.status.is_none());
        Ok(new)
    }

    async fn channel_for(&self, owner: &Person, bot_id: &str, channel_id: String) -> Result<Option<String>> {
        let channels = self.roster.now().await?.channels_for(owner);
        let permitted = channels.iter().filter(|channel| channel.permits(bot_id));
        let ids: Vec<&str> = permitted.map(|channel| channel.id.as_str()).collect();
        if channel_id.is_empty() || ids.contains(&channel_id.as_str()) {
            return Ok(Some(channel_id).filter(|id| !id.is_empty()));
        }
        let channel_id = shorten(&channel_id, 80);
        Err(RoutineError::Invalid(format!(
            "This bot has no channel {channel_id:?}. Name one of {ids:?}, or none."
        )))
    }
}

pub(super) fn text(what: &str, text: &str, least: usize, most: usize) -> Result<String> {
    bounded(what, text, least, most).map_err(RoutineError::Invalid)
}

/// All of a routine that its runs are given as their message.
fn words(routine: &Routine) -> (&str, Option<(&str, &str)>) {
    let goal = routine.goal.as_ref().map(|goal| (goal.title.as_str(), goal.success_criteria.as_str()));
    (&routine.instruction, goal)
}
