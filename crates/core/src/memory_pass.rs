//! The background passes over a person's memory.

use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Schedule;
use crate::text::bounded;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MemoryPass {
    /// Merges memories that repeat or replace each other.
    Consolidate,
    /// Writes the summary in the profile.
    Profile,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PassSettings {
    pub enabled: bool,
    /// In the person's time zone. A pass runs only if memories have changed since it last did.
    pub cron: String,
    pub prompt: String,
}

impl MemoryPass {
    pub const ALL: [Self; 2] = [Self::Consolidate, Self::Profile];
}

impl PassSettings {
    pub const MAX_PROMPT_CHARS: usize = 4000;

    pub fn checked(self) -> Result<Self, String> {
        Schedule::spaced(&self.cron, Tz::UTC).map_err(|why| why.to_string())?;
        let prompt = bounded("A pass's prompt", &self.prompt, 1, Self::MAX_PROMPT_CHARS)?;
        Ok(Self { enabled: self.enabled, cron: self.cron.trim().to_owned(), prompt })
    }
}
