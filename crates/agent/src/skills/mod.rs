//! Skills: instructions that a person calls up with `/slug`, or a bot with `use_skill`.

mod edit;
mod select;
mod tools;
mod use_skill;

use openduet_core::Person;

pub use self::edit::{ImportedSkill, SkillDraft};
pub use self::select::MESSAGE_BOT;
pub(crate) use self::select::{Selections, select};
pub(crate) use self::tools::add as add_tools;
use crate::{Lineup, RosterBot, RosterSkill};

const USE_SKILL: &str = "use_skill";

/// The skill that a message's leading `/slug` names.
pub(crate) fn called<'a>(
    lineup: &'a Lineup,
    bot: &RosterBot,
    person: &Person,
    text: &str,
) -> Option<&'a RosterSkill> {
    named(lineup, bot, person, text.split_whitespace().next()?.strip_prefix('/')?)
}

/// One of the person's skills, or one that a shared bot brings from its maker.
fn named<'a>(lineup: &'a Lineup, bot: &RosterBot, person: &Person, slug: &str) -> Option<&'a RosterSkill> {
    let slug = slug.trim().trim_start_matches('/').trim_end_matches([',', ':', '.']).to_lowercase();
    let brought = || lineup.skill(bot.owner(), &slug).filter(|_| bot.skills.contains(&slug));
    lineup.skill(Some(person.id), &slug).or_else(brought)
}

/// A skill's instructions, and where to find the rest of it.
pub(crate) fn wording(skill: &RosterSkill) -> String {
    let instructions = skill.instructions.trim_end();
    if skill.paths.is_empty() {
        return instructions.to_owned();
    }
    format!("{instructions}\n\nIts files, which {USE_SKILL} reads: {}", skill.paths.join(", "))
}
