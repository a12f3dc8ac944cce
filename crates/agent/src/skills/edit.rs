//! Writing, importing and deleting a person's own skills and the team's.

use openduet_core::text::shorten;
use openduet_core::{Person, PersonId, Role};
use openduet_store::audit::AuditEvent;
use openduet_store::skills::SkillWrite;
use openduet_tenant::Skill;
use openduet_tenant::skill_folder::{self, File, FolderSkill};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::roster::{Result, line, text, tool_refs};
use crate::{Lineup, Roster, RosterError, RosterSkill, SkillScope};

const MAX_SKILLS_AN_OWNER: usize = 100;
const MAX_TITLE_CHARS: usize = 120;
const MAX_SUMMARY_CHARS: usize = 1024;
const MAX_INSTRUCTION_CHARS: usize = 40_000;

#[derive(Clone, Debug, Deserialize, JsonSchema, ToSchema)]
pub struct SkillDraft {
    /// 2 to 40 of a-z, 0-9 and -. A message that starts with `/slug` runs it.
    pub slug: String,
    pub title: String,
    /// What it does and when to use it. Bots choose by this.
    pub summary: String,
    pub instructions: String,
    /// The `server/tool` refs of the tools that it needs. They grant nothing.
    #[serde(default)]
    pub tools: Vec<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ImportedSkill {
    pub slug: String,
    /// The texts that came with it.
    pub files: Vec<String>,
    /// Files that are not text, or are over 200 kB.
    pub left_out: Vec<String>,
}

impl SkillDraft {
    pub(super) fn checked(&self) -> Result<Self> {
        let slug = self.slug.trim().trim_start_matches('/').to_lowercase();
        if !Skill::is_slug(&slug) {
            let (slug, rule) = (shorten(&slug, 60), Skill::SLUG_RULE);
            return Err(RosterError::Invalid(format!("{slug:?} is not a valid slug: {rule}.")));
        }
        Ok(Self {
            title: line(&format!("The title of /{slug}"), &self.title, 1, MAX_TITLE_CHARS)?,
            summary: line(&format!("The summary of /{slug}"), &self.summary, 1, MAX_SUMMARY_CHARS)?,
            instructions: text(
                &format!("The text of /{slug}"),
                &self.instructions,
                1,
                MAX_INSTRUCTION_CHARS,
            )?,
            tools: tool_refs(&self.tools)?,
            slug,
        })
    }

    fn write<'a>(&'a self, by: &Person, owner: Option<PersonId>) -> SkillWrite<'a> {
        let Self { slug, title, summary, instructions, tools } = self;
        SkillWrite {
            slug,
            title,
            summary,
            instructions,
            tools,
            files: None,
            event: event("Saved", slug, by, owner),
        }
    }
}

impl Lineup {
    /// The skill that `owner` has saved under this slug; `None` is the team.
    pub(super) fn saved_skill(&self, owner: Option<PersonId>, slug: &str) -> Result<&RosterSkill> {
        match self.skill(owner, slug) {
            Some(skill) if skill.scope == SkillScope::Package => {
                Err(RosterError::Forbidden("This skill comes with the tenant package, and is changed there."))
            }
            Some(skill) if skill.owner == owner => Ok(skill),
            Some(_) => Err(RosterError::Forbidden(
                "This skill is the team's. An admin changes it under Team skills.",
            )),
            None => Err(RosterError::NotFound("skill", slug.to_owned())),
        }
    }

    /// Whether `owner` may save skills with these slugs.
    pub(super) fn has_room(&self, owner: Option<PersonId>, slugs: &[&str], replace: bool) -> Result<()> {
        let mut count =
            self.skills.iter().filter(|it| it.owner == owner && it.scope != SkillScope::Package).count();
        for (at, slug) in slugs.iter().enumerate() {
            if slugs[..at].contains(slug) {
                return Err(RosterError::Invalid(format!(
                    "Two of these skills are named {slug}. Rename one."
                )));
            }
            match self.saved_skill(owner, slug) {
                Ok(_) if replace => {}
                Ok(_) => return Err(RosterError::Taken(format!("There is a skill /{slug} already."))),
                Err(RosterError::NotFound(..)) => count += 1,
                Err(_) => {
                    let why =
                        format!("/{slug} is a skill of the package or the team. Give yours another name.");
                    return Err(RosterError::Invalid(why));
                }
            }
        }
        if count > MAX_SKILLS_AN_OWNER {
            return Err(RosterError::Invalid(format!(
                "There may be {MAX_SKILLS_AN_OWNER} skills. Delete one first."
            )));
        }
        Ok(())
    }
}

impl Roster {
    /// `replace` lets it take the place of a skill with the same slug, whose files it keeps.
    pub async fn save_skill(
        &self,
        person: &Person,
        team: bool,
        draft: &SkillDraft,
        replace: bool,
    ) -> Result<RosterSkill> {
        let (owner, draft) = (owner(person, team)?, draft.checked()?);
        self.now().await?.has_room(owner, &[&draft.slug], replace)?;
        self.store.put_skills(owner, &[draft.write(person, owner)]).await?;
        Ok(self.now().await?.saved_skill(owner, &draft.slug)?.clone())
    }

    /// Every skill among the files, or none.
    pub async fn import_skills(
        &self,
        person: &Person,
        team: bool,
        files: Vec<File>,
        replace: bool,
    ) -> Result<Vec<ImportedSkill>> {
        let owner = owner(person, team)?;
        let found = skill_folder::read(files).map_err(RosterError::Invalid)?;
        let checked = |found: &FolderSkill| {
            let Skill { slug, title, summary, instructions, tools } = found.skill.clone();
            let (title, summary) =
                (shorten(&title, MAX_TITLE_CHARS).into(), shorten(&summary, MAX_SUMMARY_CHARS).into());
            SkillDraft { slug, title, summary, instructions, tools }.checked()
        };
        let drafts: Vec<SkillDraft> = found.iter().map(checked).collect::<Result<_>>()?;
        let slugs: Vec<&str> = drafts.iter().map(|draft| draft.slug.as_str()).collect();
        self.now().await?.has_room(owner, &slugs, replace)?;
        let writes: Vec<_> = (drafts.iter().zip(&found))
            .map(|(draft, found)| SkillWrite { files: Some(&found.files), ..draft.write(person, owner) })
            .collect();
        self.store.put_skills(owner, &writes).await?;
        drop(writes);
        let imported = found.into_iter().map(|FolderSkill { skill, files, left_out }| ImportedSkill {
            slug: skill.slug,
            files: files.into_keys().collect(),
            left_out,
        });
        Ok(imported.collect())
    }

    pub async fn delete_skill(&self, person: &Person, team: bool, slug: &str) -> Result<()> {
        let owner = owner(person, team)?;
        self.now().await?.saved_skill(owner, slug)?;
        Ok(self.store.delete_skill(owner, slug, &event("Deleted", slug, person, owner)).await?)
    }
}

/// The team's skills have no owner.
pub(super) fn owner(person: &Person, team: bool) -> Result<Option<PersonId>> {
    if team && person.role != Role::Admin {
        return Err(RosterError::Forbidden("Only an admin can change the team's skills."));
    }
    Ok((!team).then_some(person.id))
}

fn event(verb: &str, slug: &str, by: &Person, owner: Option<PersonId>) -> AuditEvent {
    let summary =
        format!("{verb} {} skill /{slug}", if owner.is_some() { "their own" } else { "the team's" });
    AuditEvent::new("configuration.changed", "skill", slug).by(by.id).with(json!({ "summary": summary }))
}
