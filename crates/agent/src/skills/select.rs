//! Which of its granted tools a bot's model is told of. The choice is read from the thread's log and
//! only ever grows at its end, so a request keeps its prefix until a new skill comes into play.

use std::collections::HashMap;
use std::sync::Arc;

use openduet_core::text::shorten;
use openduet_core::{Entry, Person, StoredEntry, ToolSpec};
use parking_lot::Mutex;
use serde_json::Value;

use super::{USE_SKILL, called, named};
use crate::{Lineup, RosterBot, RosterSkill};

pub const MESSAGE_BOT: &str = "message_bot";
const MANY_TOOLS: usize = 12;
const MAX_KEPT_LISTS: usize = 256;
const MAX_SUMMARY_CHARS: usize = 300;
/// Tools that are offered only once the skill is in play, however few the others.
const UNLOCKED: [(&str, &[&str]); 2] = [
    ("skill-creator", &["list_skills", "read_skill", "list_skill_tools", "save_skill", "delete_skill"]),
    (
        "bot-creator",
        &["list_bots", "read_bot", "list_bot_skills", "list_skill_tools", "save_bot", "delete_bot"],
    ),
];

/// `ref_of` gives the `server/tool` ref of one of `granted`.
pub(crate) fn select(
    lineup: &Lineup,
    bot: &RosterBot,
    person: &Person,
    log: &[StoredEntry],
    granted: &Arc<[ToolSpec]>,
    ref_of: impl Fn(&str) -> Option<String>,
) -> Arc<[ToolSpec]> {
    let mut in_play: Vec<&RosterSkill> = lineup.skills_of(bot).collect();
    let always = in_play.len();
    in_play.extend(log.iter().flat_map(|stored| brought_in(lineup, bot, person, &stored.entry)));
    let mut others = lineup.skills_for(Some(person.id));
    others.retain(|skill| !bot.skills.contains(&skill.slug));
    let reachable = lineup.reachable(person, &bot.id);

    let is_locked = |tool: &ToolSpec| UNLOCKED.iter().any(|(_, tools)| tools.contains(&tool.name.as_str()));
    // A tool is held back only where the model has the means to ask for it.
    let narrows = granted.iter().filter(|tool| !is_locked(tool)).count() > MANY_TOOLS
        && bot.is_built_in()
        && granted.iter().any(|tool| tool.name == USE_SKILL);
    let mut ranked = Vec::new();
    for (index, tool) in granted.iter().enumerate() {
        let tool_ref = ref_of(&tool.name).unwrap_or_default();
        let is_named_by = |skill: &&RosterSkill| skill.tools.contains(&tool_ref);
        let unlocks = |skill: &&RosterSkill| {
            UNLOCKED.iter().any(|(slug, tools)| *slug == skill.slug && tools.contains(&tool.name.as_str()))
        };
        let since = if is_locked(tool) {
            in_play.iter().position(unlocks).map(|at| (at + 1).saturating_sub(always))
        } else if narrows && others.iter().any(is_named_by) {
            in_play.iter().position(is_named_by).map(|at| (at + 1).saturating_sub(always))
        } else {
            Some(0)
        };
        let Some(since) = since else { continue };
        let choices: Vec<String> = match tool.name.as_str() {
            USE_SKILL => others.iter().map(|it| choice(&it.slug, &it.summary)).collect(),
            MESSAGE_BOT if reachable.is_empty() => continue,
            // Another member's words must not reach a thread that has not been marked for it.
            MESSAGE_BOT => (reachable.iter())
                .map(|it| {
                    choice(
                        &it.id,
                        if it.is_foreign_to(person) { "a colleague's bot" } else { &it.role_description },
                    )
                })
                .collect(),
            _ => Vec::new(),
        };
        ranked.push((since, index, choices.concat()));
    }
    ranked.sort();
    lineup.selections.of(granted, ranked)
}

/// Each tool's rank, its place among those granted, and what is added to its description.
type Choice = Vec<(usize, usize, String)>;
type Tools = Arc<[ToolSpec]>;

/// The lists made so far, which most people share, so that a turn need not copy every schema. Each is
/// kept with the list that it was made from, whose address therefore names no other.
#[derive(Default)]
pub(crate) struct Selections(Mutex<HashMap<(usize, Choice), [Tools; 2]>>);

impl Selections {
    fn of(&self, granted: &Tools, choice: Choice) -> Tools {
        let mut made = self.0.lock();
        if made.len() >= MAX_KEPT_LISTS {
            made.clear();
        }
        let [_, chosen] =
            made.entry((Arc::as_ptr(granted).addr(), choice)).or_insert_with_key(|(_, choice)| {
                let described = choice.iter().map(|(_, index, added)| {
                    let mut tool = granted[*index].clone();
                    tool.description += added;
                    tool
                });
                [granted.clone(), described.collect()]
            });
        chosen.clone()
    }
}

fn brought_in<'a>(
    lineup: &'a Lineup,
    bot: &RosterBot,
    person: &Person,
    entry: &Entry,
) -> Vec<&'a RosterSkill> {
    match entry {
        Entry::Input { text, .. } => called(lineup, bot, person, text).into_iter().collect(),
        Entry::Reply { calls, .. } | Entry::Direct { calls, .. } => (calls.iter())
            .filter(|call| call.name == USE_SKILL)
            .filter_map(|call| {
                let arguments: Value = serde_json::from_str(&call.arguments).ok()?;
                named(lineup, bot, person, arguments["slug"].as_str()?)
            })
            .collect(),
        _ => Vec::new(),
    }
}

fn choice(name: &str, about: &str) -> String {
    format!("\n- {name}: {}", shorten(about, MAX_SUMMARY_CHARS))
}
