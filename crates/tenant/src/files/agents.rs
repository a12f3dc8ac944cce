use url::Url;

use super::{Ids, items};
use crate::error::Result;
use crate::suggest::near_miss;
use crate::yaml::{Fields, Node};
use crate::{Bot, BotKind, Skill};

const KEYS: &[&str] = &[
    "id",
    "name",
    "title",
    "role_description",
    "type",
    "avatar_seed",
    "skills",
    "max_steps",
    "system_prompt",
    "endpoint",
    "remote_agent_id",
    "command",
    "args",
    "hosts",
];
const RESERVED_IDS: [&str; 2] = ["policy", "fleet"];

#[derive(Clone, Copy)]
enum Type {
    BuiltIn,
    AgUi,
    Mastra,
    Acp,
}

const TYPES: &[(&str, Type)] = &[
    ("built-in", Type::BuiltIn),
    ("remote-ag-ui", Type::AgUi),
    ("remote-mastra", Type::Mastra),
    ("acp", Type::Acp),
];

/// The agents of `agents.yaml` and of every file in `agents/`.
#[derive(Default)]
pub struct Roster {
    pub bots: Vec<Bot>,
    ids: Ids,
}

impl Roster {
    pub fn read_list(&mut self, root: Node, skills: &[Skill]) -> Result<()> {
        items(root, "agents")?.into_iter().try_for_each(|agent| self.read_agent(agent, skills))
    }

    /// A file in `agents/` holds a list or a single agent.
    pub fn read_file(&mut self, root: Node, skills: &[Skill]) -> Result<()> {
        if root.has_key(|key| near_miss(key, ["agents"]).is_some()) && !root.has_key(|key| key == "id") {
            self.read_list(root, skills)
        } else {
            self.read_agent(root, skills)
        }
    }

    /// The id that `node` names, whether or not that agent was dropped for a blank endpoint.
    pub fn reference(&self, node: Node) -> Result<String> {
        let mut ids: Vec<&str> = self.ids.0.keys().map(String::as_str).collect();
        ids.sort_unstable();
        node.member_of("agent", &ids)
    }

    pub fn is_present(&self, id: &str) -> bool {
        self.bots.iter().any(|bot| bot.id == id)
    }

    fn read_agent(&mut self, agent: Node, skills: &[Skill]) -> Result<()> {
        let fields = agent.fields(KEYS)?;
        let id_node = fields.require("id")?;
        let id = self.ids.claim("agent id", id_node)?;
        if RESERVED_IDS.contains(&id.as_str()) {
            return Err(id_node.error(format!("the agent id `{id}` is reserved; choose another")));
        }
        let slugs: Vec<&str> = skills.iter().map(|skill| skill.slug.as_str()).collect();
        let (name, title) = (fields.text("name")?, fields.text("title")?);
        let role_description = fields.text("role_description")?;
        let avatar_seed = fields.optional_text("avatar_seed")?;
        let skills = fields.optional_set("skills", |slug| slug.member_of("skill", &slugs))?;
        let max_steps = fields.filled("max_steps")?.map(step_budget).transpose()?;
        self.bots.extend(kind(&fields)?.map(|kind| Bot {
            id,
            name,
            title,
            role_description,
            avatar_seed,
            skills,
            max_steps,
            kind,
        }));
        Ok(())
    }
}

fn step_budget(node: Node) -> Result<u32> {
    let steps = node.text()?.parse().ok().filter(|steps| Bot::STEP_BUDGETS.contains(steps));
    steps.ok_or_else(|| {
        node.error(format!("`max_steps` is a whole number from 1 to {}", Bot::STEP_BUDGETS.end()))
    })
}

/// Absent for a remote agent whose endpoint is blank.
fn kind(fields: &Fields) -> Result<Option<BotKind>> {
    Ok(match fields.require("type")?.one_of(TYPES)? {
        Type::BuiltIn => Some(BotKind::BuiltIn { system_prompt: fields.text("system_prompt")? }),
        Type::AgUi => endpoint(fields)?.map(|endpoint| BotKind::RemoteAgUi { endpoint }),
        Type::Mastra => {
            let remote_agent_id = fields.optional_text("remote_agent_id")?;
            endpoint(fields)?.map(|endpoint| BotKind::RemoteMastra { endpoint, remote_agent_id })
        }
        Type::Acp => {
            let args = fields.get("args").map_or(Ok(Vec::new()), Node::list)?;
            Some(BotKind::Acp {
                command: fields.text("command")?,
                args: args.into_iter().map(Node::text).collect::<Result<_>>()?,
                hosts: fields.optional_set("hosts", Node::text)?,
            })
        }
    })
}

fn endpoint(fields: &Fields) -> Result<Option<Url>> {
    let node = fields.require("endpoint")?;
    let Some(text) = node.optional_text()? else { return Ok(None) };
    // The value is left out of the error: a URL can hold a token.
    let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.map(Some).ok_or_else(|| {
        node.error("`endpoint` must be an http or https URL, such as https://agent.example/ag-ui")
    })
}
