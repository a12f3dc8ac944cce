//! The roster at one moment, and who may use what in it.

use std::ops::Deref;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use openduet_core::{Person, PersonId, Role};
use openduet_store::bots::{Reach, StoredBot};
use openduet_store::channels::OwnChannel;
use openduet_store::settings::Cached;
use openduet_store::skills::StoredSkill;
use openduet_store::team_channels::TeamChannel;
use openduet_store::{Store, StoreError};
use openduet_tenant::{Bot, BotKind, Channel, Skill, Tenant, admits};
use serde::Serialize;
use utoipa::ToSchema;

use super::BotDraft;
use crate::skills::Selections;

pub struct Lineup {
    pub(super) tenant: Arc<Tenant>,
    /// The package's, and then the oldest first.
    pub(super) bots: Vec<Arc<RosterBot>>,
    /// The package's, the team's and then people's. Of two with one slug, the later counts.
    pub(crate) skills: Vec<Arc<RosterSkill>>,
    channels: Vec<Arc<OwnChannel>>,
    pub(super) team_channels: Vec<TeamChannel>,
    reach: Vec<Reach>,
    /// With `*` when all are.
    paused: Vec<String>,
    pub(crate) selections: Selections,
}

#[derive(Clone, Debug)]
pub struct RosterBot {
    pub bot: Bot,
    /// Absent for one of the package's.
    pub made: Option<Made>,
}

#[derive(Clone, Debug)]
pub struct Made {
    pub owner: PersonId,
    pub owner_email: String,
    /// Whether its maker is an admin now.
    pub by_admin: bool,
    pub paused_by_maker: bool,
    pub definition: BotDraft,
    created_at: DateTime<Utc>,
}

#[derive(Clone, Debug)]
pub struct RosterSkill {
    pub skill: Skill,
    pub scope: SkillScope,
    pub owner: Option<PersonId>,
    /// The files that it was imported with.
    pub paths: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SkillScope {
    Package,
    Team,
    Personal,
}

impl Lineup {
    /// With nothing that people have made.
    pub fn of_package(tenant: Arc<Tenant>) -> Self {
        let bots =
            tenant.agents.iter().map(|bot| Arc::new(RosterBot { bot: bot.clone(), made: None })).collect();
        let shipped =
            |skill| RosterSkill { skill, scope: SkillScope::Package, owner: None, paths: Vec::new() };
        let skills = tenant.skills.iter().cloned().map(shipped).map(Arc::new).collect();
        let (channels, team_channels, reach, paused, selections) = Default::default();
        Self { tenant, bots, skills, channels, team_channels, reach, paused, selections }
    }

    /// Reads only the things of those who have changed any since `cached` was loaded.
    pub(super) async fn load(
        store: &Store,
        tenant: &Arc<Tenant>,
        cached: &Cached<Self>,
    ) -> Result<Self, StoreError> {
        let (kept, owners) = store.outdated(cached).await?;
        let mut lineup = Self::of_package(tenant.clone());
        if let Some(kept) = kept {
            let stands = |owner| !owners.includes(owner);
            lineup.bots = kept.bots.iter().filter(|it| stands(it.owner())).cloned().collect();
            lineup.skills = kept.skills.iter().filter(|it| stands(it.owner)).cloned().collect();
            lineup.channels = kept.channels.iter().filter(|it| stands(Some(it.person_id))).cloned().collect();
        }
        lineup.bots.extend(store.bots(&owners).await?.into_iter().filter_map(RosterBot::read).map(Arc::new));
        lineup.bots.sort_by(|one, other| one.place().cmp(&other.place()));
        lineup.skills.extend(store.skills(&owners).await?.into_iter().map(RosterSkill::from).map(Arc::new));
        lineup.channels.extend(store.channels(&owners).await?.into_iter().map(Arc::new));
        lineup.team_channels = store.team_channels().await?;
        Ok(Self { reach: store.reach().await?, paused: store.paused_bots().await?, ..lineup })
    }

    pub fn bot(&self, id: &str) -> Option<&RosterBot> {
        self.bots.iter().map(Arc::as_ref).find(|bot| bot.id == id)
    }

    /// The bot, if this person may talk to it.
    pub fn bot_for(&self, person: &Person, id: &str) -> Option<&RosterBot> {
        self.bot(id).filter(|bot| self.may_use(person, bot))
    }

    /// Those that the person may use. An admin sees every bot, to govern it.
    pub fn bots_seen_by<'a>(&'a self, person: &'a Person) -> impl Iterator<Item = &'a RosterBot> {
        self.bots
            .iter()
            .map(Arc::as_ref)
            .filter(move |bot| person.role == Role::Admin || self.may_use(person, bot))
    }

    /// Sorts as the bots do, and keeps its place when others are deleted.
    pub fn cursor_of(&self, bot: &RosterBot) -> String {
        match bot.place() {
            Some((made_at, id)) => format!("1{:020}{id}", made_at.timestamp_micros()),
            None => format!("0{:06}", self.bots.iter().take_while(|it| it.id != bot.id).count()),
        }
    }

    pub fn may_use(&self, person: &Person, bot: &RosterBot) -> bool {
        let Some(Made { owner, definition: BotDraft { shared_with, .. }, .. }) = &bot.made else {
            return self.tenant.may_use(&bot.id, &person.groups);
        };
        // An address means one person, whatever a provider calls its groups.
        let includes = |who: &String| match who.contains('@') {
            true => *who == person.email,
            false => admits(std::slice::from_ref(who), &person.groups),
        };
        *owner == person.id || shared_with.iter().any(includes)
    }

    pub fn is_paused(&self, bot_id: &str) -> bool {
        self.paused.iter().any(|paused| paused == bot_id || paused == openduet_gateway::ALL_BOTS)
    }

    pub fn is_built_in(&self, bot_id: &str) -> bool {
        self.bot(bot_id).is_some_and(RosterBot::is_built_in)
    }

    /// `owner` is the person whose own skills count too.
    pub fn skill(&self, owner: Option<PersonId>, slug: &str) -> Option<&RosterSkill> {
        self.skills
            .iter()
            .map(Arc::as_ref)
            .rfind(|skill| skill.slug == slug && (skill.owner.is_none() || skill.owner == owner))
    }

    pub fn skills_for(&self, owner: Option<PersonId>) -> Vec<&RosterSkill> {
        let mut skills: Vec<&RosterSkill> = Vec::new();
        for skill in
            self.skills.iter().map(Arc::as_ref).filter(|skill| skill.owner.is_none() || skill.owner == owner)
        {
            skills.retain(|earlier| earlier.slug != skill.slug);
            skills.push(skill);
        }
        skills
    }

    /// Those that the bot always follows.
    pub fn skills_of<'a>(&'a self, bot: &'a RosterBot) -> impl Iterator<Item = &'a RosterSkill> {
        bot.skills.iter().filter_map(move |slug| self.skill(bot.owner(), slug))
    }

    pub fn own_channels(&self, person: PersonId) -> impl Iterator<Item = &OwnChannel> {
        self.channels.iter().map(Arc::as_ref).filter(move |channel| channel.person_id == person)
    }

    /// The package's and the team's channels that admit the person, and their own workstreams, but no groups.
    pub fn channels_for(&self, person: &Person) -> Vec<Channel> {
        let shipped = self.tenant.channels.iter().filter(|channel| channel.admits(&person.groups)).cloned();
        let own = self.own_channels(person.id).filter(|channel| !channel.is_group()).cloned();
        let own = own.map(|OwnChannel { id, name, description, bots, .. }| Channel {
            id,
            name,
            description,
            permitted_agents: bots,
            allowed_groups: Vec::new(),
        });
        shipped.chain(self.team_channels_for(person)).chain(own).collect()
    }

    /// Whether there is a grant for this one person or, with `None`, for everyone.
    pub fn has_reach(&self, person: Option<PersonId>, from: &str, to: &str) -> bool {
        let person = person.map(|person| person.0);
        self.reach.iter().any(|it| it.from_bot == from && it.to_bot == to && it.person_id == person)
    }

    /// The bots to which `from` may hand this person's work.
    pub fn reachable(&self, person: &Person, from: &str) -> Vec<&RosterBot> {
        let grants = self
            .reach
            .iter()
            .filter(|it| it.from_bot == from && it.person_id.is_none_or(|id| id == person.id.0));
        let ids: Vec<&String> = grants.map(|it| &it.to_bot).collect();
        self.bots
            .iter()
            .map(Arc::as_ref)
            .filter(|bot| ids.contains(&&bot.id) && self.may_use(person, bot))
            .collect()
    }
}

impl RosterBot {
    /// One unreadable row must not take every bot down.
    fn read(stored: StoredBot) -> Option<Self> {
        let StoredBot { id, person_id: owner, owner_email, by_admin, definition, paused, created_at } =
            stored;
        let definition: BotDraft = serde_json::from_value(definition)
            .inspect_err(|error| tracing::error!(%error, id, "a bot's definition cannot be read"))
            .ok()?;
        let bot = definition.bot(id).ok()?;
        Some(Self {
            bot,
            made: Some(Made {
                owner,
                owner_email,
                by_admin,
                paused_by_maker: paused,
                definition,
                created_at,
            }),
        })
    }

    fn place(&self) -> Option<(DateTime<Utc>, &str)> {
        self.made.as_ref().map(|made| (made.created_at, self.id.as_str()))
    }

    pub fn owner(&self) -> Option<PersonId> {
        self.made.as_ref().map(|made| made.owner)
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.kind, BotKind::BuiltIn { .. })
    }

    /// Whether a member made it, so that neither its words nor its address are an admin's.
    pub fn is_members(&self) -> bool {
        self.made.as_ref().is_some_and(|made| !made.by_admin)
    }

    pub fn is_managed_by(&self, person: &Person) -> bool {
        person.role == Role::Admin || self.owner() == Some(person.id)
    }

    /// Whether its instructions are outside text to this person: another member wrote them.
    pub fn is_foreign_to(&self, person: &Person) -> bool {
        self.is_members() && self.owner() != Some(person.id)
    }

    /// What follows the `@` that addresses it.
    pub fn handle(&self) -> String {
        self.name.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
    }
}

impl Deref for RosterBot {
    type Target = Bot;

    fn deref(&self) -> &Bot {
        &self.bot
    }
}

impl From<StoredSkill> for RosterSkill {
    fn from(
        StoredSkill { person_id, slug, title, summary, instructions, tools, paths }: StoredSkill,
    ) -> Self {
        let scope = if person_id.is_some() { SkillScope::Personal } else { SkillScope::Team };
        Self {
            skill: Skill { slug, title, summary, instructions, tools },
            scope,
            owner: person_id.map(PersonId),
            paths,
        }
    }
}

impl Deref for RosterSkill {
    type Target = Skill;

    fn deref(&self) -> &Skill {
        &self.skill
    }
}
