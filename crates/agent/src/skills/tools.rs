//! The tools of the skill-creator skill.

use std::sync::Weak;

use openduet_core::text::{name_of, shorten};
use openduet_core::{Action, Effect, Role};
use openduet_gateway::{Caller, Gateway, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput, Toolbox};
use openduet_store::grants::MEMBERS_BOTS;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::SkillDraft;
use super::edit::owner;
use super::use_skill::{UseSkill, find};
use crate::roster::{changing, reading, tool_info};
use crate::{Roster, RosterSkill};

const MAX_DESCRIPTION_CHARS: usize = 120;

pub(crate) fn add(roster: &Roster, gateway: &Gateway, whole: &Weak<Toolbox>, toolbox: &mut Toolbox) {
    toolbox.add(UseSkill(roster.clone()));
    toolbox.add(ListSkills(
        roster.clone(),
        "list_skills",
        "The person's skills, the team's and the package's.",
    ));
    toolbox.add(ListSkills(
        roster.clone(),
        "list_bot_skills",
        "The skills that a bot of the person's can be given.",
    ));
    toolbox.add(ReadSkill(roster.clone()));
    toolbox.add(ListTools(gateway.clone(), whole.clone()));
    toolbox.add(SaveSkill(roster.clone()));
    toolbox.add(DeleteSkill(roster.clone()));
}

#[derive(Deserialize, JsonSchema)]
struct Nothing {}

#[derive(Deserialize, JsonSchema)]
struct Which {
    slug: String,
}

/// With its name and description.
struct ListSkills(Roster, &'static str, &'static str);

impl Tool for ListSkills {
    type Args = Nothing;
    type Target = ();

    fn info(&self) -> ToolInfo {
        tool_info(self.1, self.2)
    }

    async fn resolve(&self, _: &Caller, _: Nothing) -> Result<Resolved<()>, ToolError> {
        Ok(reading("List the skills", ()))
    }

    async fn run(&self, permit: Permit<()>) -> Result<ToolOutput, ToolError> {
        let lineup = self.0.now().await.map_err(ToolError::failed)?;
        let skills = lineup.skills_for(Some(permit.caller().person.id)).into_iter();
        let rows =
            skills.map(|it| json!({"slug": it.slug, "summary": it.summary, "scope": name_of(&it.scope)}));
        Ok(ToolOutput::own(rows.collect::<Value>().to_string()))
    }
}

struct ReadSkill(Roster);

impl Tool for ReadSkill {
    type Args = Which;
    type Target = RosterSkill;

    fn info(&self) -> ToolInfo {
        tool_info("read_skill", "The whole of a skill, to look at or change and not to follow.")
    }

    async fn resolve(
        &self,
        caller: &Caller,
        Which { slug }: Which,
    ) -> Result<Resolved<RosterSkill>, ToolError> {
        let skill = find(&self.0, caller, &slug).await?;
        Ok(reading(format!("Read the skill /{}", skill.slug), skill))
    }

    async fn run(&self, permit: Permit<RosterSkill>) -> Result<ToolOutput, ToolError> {
        Ok(ToolOutput::own(json!(permit.target().skill).to_string()))
    }
}

struct ListTools(Gateway, Weak<Toolbox>);

impl Tool for ListTools {
    type Args = Nothing;
    type Target = ();

    fn info(&self) -> ToolInfo {
        tool_info(
            "list_skill_tools",
            "The refs by which a skill or a bot names tools. `held` says that you hold the tool, and `forOwnBots` that \
             a bot of the person's may.",
        )
    }

    async fn resolve(&self, _: &Caller, _: Nothing) -> Result<Resolved<()>, ToolError> {
        Ok(reading("List the tools", ()))
    }

    async fn run(&self, permit: Permit<()>) -> Result<ToolOutput, ToolError> {
        let Caller { person, bot_id, .. } = permit.caller();
        let toolbox = self.1.upgrade().ok_or_else(|| ToolError::failed("The server is stopping."))?;
        let held = self.0.grants(bot_id, &toolbox).await.map_err(ToolError::failed)?;
        let open = self.0.grants(MEMBERS_BOTS, &toolbox).await.map_err(ToolError::failed)?;
        let rows = held.iter().filter_map(|tool| {
            let is_open = person.role == Role::Admin
                || open.iter().any(|it| it.granted && it.tool_ref == tool.tool_ref);
            let about = shorten(&tool.description, MAX_DESCRIPTION_CHARS);
            (tool.granted || is_open).then(
                || json!({"ref": tool.tool_ref, "about": about, "held": tool.granted, "forOwnBots": is_open}),
            )
        });
        Ok(ToolOutput::own(rows.collect::<Value>().to_string()))
    }
}

#[derive(Deserialize, JsonSchema)]
struct Save {
    #[serde(flatten)]
    draft: SkillDraft,
    /// For the whole team, which only an admin may choose.
    #[serde(default)]
    team: bool,
}

struct SaveSkill(Roster);

impl Tool for SaveSkill {
    type Args = Save;
    type Target = Save;

    fn info(&self) -> ToolInfo {
        tool_info(
            "save_skill",
            "Save a skill, or replace the one with this slug. The person sees all of it on a card first.",
        )
    }

    async fn resolve(
        &self,
        caller: &Caller,
        Save { draft, team }: Save,
    ) -> Result<Resolved<Save>, ToolError> {
        let (owner, draft) = (owner(&caller.person, team)?, draft.checked()?);
        let lineup = self.0.now().await.map_err(ToolError::failed)?;
        lineup.has_room(owner, &[&draft.slug], true)?;
        let verb = if lineup.saved_skill(owner, &draft.slug).is_ok() { "Replace" } else { "Save" };
        let summary = format!("{verb} {} skill /{}", if team { "the team's" } else { "your" }, draft.slug);
        let details = vec![
            ("Title", draft.title.clone()),
            ("Summary", draft.summary.clone()),
            ("Instructions", draft.instructions.clone()),
            ("Tools", draft.tools.join(", ")),
        ];
        let action = changing(summary, "Bots will follow these words whenever the skill is used.", details);
        Ok(Resolved { action, target: Save { draft, team } })
    }

    async fn run(&self, permit: Permit<Save>) -> Result<ToolOutput, ToolError> {
        let Save { draft, team } = permit.target();
        let skill = self.0.save_skill(&permit.caller().person, *team, draft, true).await?;
        Ok(ToolOutput::own(format!("Saved. A message that starts with /{} runs it.", skill.slug)))
    }
}

struct DeleteSkill(Roster);

impl Tool for DeleteSkill {
    type Args = Which;
    type Target = String;

    fn info(&self) -> ToolInfo {
        tool_info("delete_skill", "Delete one of the person's own skills.")
    }

    async fn resolve(&self, caller: &Caller, Which { slug }: Which) -> Result<Resolved<String>, ToolError> {
        self.0.now().await.map_err(ToolError::failed)?.saved_skill(Some(caller.person.id), &slug)?;
        let summary = format!("Delete your skill /{slug}");
        Ok(Resolved { action: Action { summary, effect: Effect::Delete, ..Action::default() }, target: slug })
    }

    async fn run(&self, permit: Permit<String>) -> Result<ToolOutput, ToolError> {
        self.0.delete_skill(&permit.caller().person, false, permit.target()).await?;
        Ok(ToolOutput::own("The skill is deleted."))
    }
}
