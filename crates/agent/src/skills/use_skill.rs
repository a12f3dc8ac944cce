//! The tool with which a bot loads a skill.

use openduet_gateway::{Caller, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{USE_SKILL, named, wording};
use crate::roster::{reading, tool_info};
use crate::{Roster, RosterError, RosterSkill};

#[derive(Deserialize, JsonSchema)]
pub(super) struct Use {
    slug: String,
    /// The path of one of the skill's files, to read that instead.
    file: Option<String>,
}

pub(super) struct UseSkill(pub Roster);

impl Tool for UseSkill {
    type Args = Use;
    type Target = (RosterSkill, Option<String>);

    fn info(&self) -> ToolInfo {
        tool_info(
            USE_SKILL,
            "Load a skill: instructions that the person or their team wrote for you to follow, and any further tools \
             that it needs. Do so first whenever a request fits one of these:",
        )
    }

    async fn resolve(
        &self,
        caller: &Caller,
        Use { slug, file }: Use,
    ) -> Result<Resolved<Self::Target>, ToolError> {
        let skill = find(&self.0, caller, &slug).await?;
        let file =
            file.map(|path| path.trim().trim_start_matches("./").to_owned()).filter(|path| !path.is_empty());
        if file.as_ref().is_some_and(|path| !skill.paths.contains(path)) {
            return Err(ToolError::Failed(format!("The skill has no such file. It has {:?}.", skill.paths)));
        }
        Ok(reading(format!("Use the skill /{}", skill.slug), (skill, file)))
    }

    async fn run(&self, permit: Permit<Self::Target>) -> Result<ToolOutput, ToolError> {
        let (skill, Some(path)) = permit.target() else {
            return Ok(ToolOutput::own(wording(&permit.target().0)));
        };
        let text = self.0.store.skill_file(skill.owner, &skill.slug, path).await?;
        // They came in a folder from elsewhere, and unlike the instructions are not shown to the person.
        text.map(ToolOutput::outside).ok_or_else(|| ToolError::failed("The skill no longer has that file."))
    }
}

pub(super) async fn find(roster: &Roster, caller: &Caller, slug: &str) -> Result<RosterSkill, RosterError> {
    let lineup = roster.now().await?;
    let found = lineup.bot(&caller.bot_id).and_then(|bot| named(&lineup, bot, &caller.person, slug));
    found.cloned().ok_or_else(|| RosterError::NotFound("skill", slug.to_owned()))
}
