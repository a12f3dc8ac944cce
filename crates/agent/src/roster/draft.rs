//! A bot as a person defines it. The API takes this shape, and the database keeps it.

use openduet_tenant::{Bot, BotKind};
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;

use super::{Result, RosterError, line, list, text, tool_refs};

const MAX_NAME_CHARS: usize = 60;
const MAX_TITLE_CHARS: usize = 120;
const MAX_ROLE_CHARS: usize = 600;
const MAX_PROMPT_CHARS: usize = 20_000;
const MAX_ARGUMENTS: usize = 50;
const MAX_ARGUMENT_CHARS: usize = 300;
const MAX_URL_CHARS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BotDraft {
    pub name: String,
    #[serde(default)]
    pub title: String,
    /// What it is for. Other bots go by this when they hand work on.
    pub role_description: String,
    /// The slugs of those that it always follows.
    #[serde(default)]
    pub skills: Vec<String>,
    /// `server/tool` refs. A member's bot holds only those that an admin has opened to members.
    #[serde(default)]
    pub tools: Vec<String>,
    /// Who else may talk to it: `all`, names of groups, and email addresses.
    #[serde(default)]
    pub shared_with: Vec<String>,
    /// Model calls in one run, where it is not the default.
    pub max_steps: Option<u32>,
    pub kind: KindDraft,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum KindDraft {
    #[serde(rename_all = "camelCase")]
    BuiltIn {
        system_prompt: String,
    },
    RemoteAgUi {
        endpoint: String,
    },
    #[serde(rename_all = "camelCase")]
    RemoteMastra {
        endpoint: String,
        remote_agent_id: Option<String>,
    },
    /// A coding agent in the bot's computer. Only an admin can set one up.
    Acp {
        command: String,
        #[serde(default)]
        args: Vec<String>,
        /// Reached with no card.
        #[serde(default)]
        hosts: Vec<String>,
    },
}

impl Default for KindDraft {
    fn default() -> Self {
        Self::BuiltIn { system_prompt: String::new() }
    }
}

impl BotDraft {
    /// Tidied, and within its limits.
    pub(super) fn checked(&self) -> Result<Self> {
        if self.max_steps.is_some_and(|steps| !Bot::STEP_BUDGETS.contains(&steps)) {
            let most = *Bot::STEP_BUDGETS.end();
            return Err(RosterError::Invalid(format!("`maxSteps` is from 1 to {most}.")));
        }
        let shared_with: Vec<String> = self.shared_with.iter().map(|it| it.to_lowercase()).collect();
        Ok(Self {
            name: line("A name", &self.name, 1, MAX_NAME_CHARS)?,
            title: line("A title", &self.title, 0, MAX_TITLE_CHARS)?,
            role_description: line("What it is for", &self.role_description, 1, MAX_ROLE_CHARS)?,
            skills: list("`skills`", &self.skills)?,
            tools: tool_refs(&self.tools)?,
            shared_with: list("`sharedWith`", &shared_with)?,
            max_steps: self.max_steps,
            kind: KindDraft::from(&self.kind.checked()?),
        })
    }

    pub(super) fn bot(&self, id: String) -> Result<Bot> {
        let Self { name, title, role_description, skills, max_steps, kind, .. } = self.clone();
        Ok(Bot {
            id,
            name,
            title,
            role_description,
            avatar_seed: None,
            skills,
            max_steps,
            kind: kind.checked()?,
        })
    }
}

impl KindDraft {
    pub(crate) fn checked(&self) -> Result<BotKind> {
        Ok(match self {
            Self::BuiltIn { system_prompt } => BotKind::BuiltIn {
                system_prompt: text("Its instructions' text", system_prompt, 1, MAX_PROMPT_CHARS)?,
            },
            Self::RemoteAgUi { endpoint } => BotKind::RemoteAgUi { endpoint: web_address(endpoint)? },
            Self::RemoteMastra { endpoint, remote_agent_id } => {
                let id = line(
                    "An agent's id",
                    remote_agent_id.as_deref().unwrap_or_default(),
                    0,
                    MAX_TITLE_CHARS,
                )?;
                let remote_agent_id = Some(id).filter(|id| !id.is_empty());
                BotKind::RemoteMastra { endpoint: web_address(endpoint)?, remote_agent_id }
            }
            Self::Acp { args, .. } if args.len() > MAX_ARGUMENTS => {
                return Err(RosterError::Invalid(format!(
                    "A command has at most {MAX_ARGUMENTS} arguments."
                )));
            }
            Self::Acp { command, args, hosts } => {
                let given = args.iter().filter(|arg| !arg.trim().is_empty());
                BotKind::Acp {
                    command: line("A command", command, 1, MAX_ARGUMENT_CHARS)?,
                    args: given
                        .map(|arg| text("An argument", arg, 1, MAX_ARGUMENT_CHARS))
                        .collect::<Result<_>>()?,
                    hosts: list("`hosts`", hosts)?,
                }
            }
        })
    }

    pub(super) fn is_open_to_members(&self) -> bool {
        matches!(self, Self::BuiltIn { .. } | Self::RemoteAgUi { .. } | Self::RemoteMastra { .. })
    }
}

impl From<&BotKind> for KindDraft {
    fn from(kind: &BotKind) -> Self {
        match kind.clone() {
            BotKind::BuiltIn { system_prompt } => Self::BuiltIn { system_prompt },
            BotKind::RemoteAgUi { endpoint } => Self::RemoteAgUi { endpoint: endpoint.into() },
            BotKind::RemoteMastra { endpoint, remote_agent_id } => {
                Self::RemoteMastra { endpoint: endpoint.into(), remote_agent_id }
            }
            BotKind::Acp { command, args, hosts } => Self::Acp { command, args, hosts },
        }
    }
}

fn web_address(address: &str) -> Result<Url> {
    let url = Url::parse(&text("An endpoint", address, 1, MAX_URL_CHARS)?).ok();
    let url =
        url.filter(|url| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_URL_CHARS);
    url.ok_or_else(|| {
        RosterError::Invalid(
            "An endpoint is an http or https URL, such as https://agent.example/ag-ui.".to_owned(),
        )
    })
}
