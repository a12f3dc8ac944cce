use std::time::Duration;

use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wire {
    Responses,
    ChatCompletions,
    Anthropic,
}

#[derive(Clone, Debug)]
pub struct ModelConfig {
    pub wire: Wire,
    pub model: String,
    /// As the vendor's SDK takes it: with `/v1` for OpenAI, with or without for Anthropic.
    pub base_url: Option<Url>,
    pub api_key: Option<SecretString>,
    pub deadlines: Deadlines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadlines {
    /// The longest silence, before or during the reply.
    pub stall: Option<Duration>,
    /// For the whole call, retries included. It ends a stream that is only kept alive.
    pub total: Duration,
}

impl Default for Deadlines {
    fn default() -> Self {
        // A reasoning model can be silent for minutes.
        Self { stall: Some(Duration::from_secs(180)), total: Duration::from_secs(900) }
    }
}
