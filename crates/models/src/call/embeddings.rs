//! OpenAI's embeddings API, which Ollama, llama.cpp and vLLM also serve.

use std::time::Duration;

use openduet_net::Retries;
use secrecy::SecretString;
use serde::Deserialize;
use serde_json::json;
use url::Url;

use super::{Failure, Target, refusal};
use crate::wire::{self, Protocol};
use crate::{Deadlines, Fault, ModelError};

const TIMEOUT: Duration = Duration::from_secs(60);
const MAX_ANSWER_BYTES: usize = 32 << 20;

pub struct EmbeddingsApi(Target);

#[derive(Debug)]
pub struct Embedded {
    /// One for each text, in their order.
    pub vectors: Vec<Vec<f32>>,
    pub input_tokens: u32,
}

#[derive(Deserialize)]
struct Answer {
    data: Vec<Item>,
    usage: Option<Usage>,
}

#[derive(Deserialize)]
struct Item {
    #[serde(default)]
    index: usize,
    embedding: Vec<f32>,
}

#[derive(Deserialize)]
struct Usage {
    #[serde(default)]
    prompt_tokens: u32,
}

impl EmbeddingsApi {
    pub fn new(model: &str, base_url: Option<Url>, api_key: Option<SecretString>) -> Self {
        let mut url = wire::Chat.url(base_url);
        if let Ok(mut path) = url.path_segments_mut() {
            // It stands beside `chat/completions`.
            path.pop().pop().push("embeddings");
        }
        Self(Target {
            who: format!("The embedding model {model}"),
            name: model.to_owned(),
            protocol: &wire::Chat,
            replay_format: String::new(),
            url,
            secret: api_key,
            deadlines: Deadlines::default(),
        })
    }

    /// No text may be empty or over 8,192 tokens, nor all of them over 300,000.
    pub async fn embed(&self, texts: &[String]) -> Result<Embedded, ModelError> {
        let tries =
            openduet_net::retry(Retries::default(), || async { self.attempt(texts).await.map_err(Failure) });
        tries.await.map_err(|failure| self.0.error(failure.0))
    }

    async fn attempt(&self, texts: &[String]) -> Result<Embedded, Fault> {
        let body = json!({ "model": self.0.name, "input": texts, "encoding_format": "float" });
        let mut request = openduet_net::client().post(self.0.url.clone()).timeout(TIMEOUT).json(&body);
        if let Some(key) = super::secret_of(&self.0.secret) {
            request = request.bearer_auth(key);
        }
        let response =
            request.send().await.map_err(|error| Fault::Unreachable(openduet_net::cause_of(&error)))?;
        if !response.status().is_success() {
            return Err(refusal::from_response(response).await);
        }
        let body = openduet_net::read_body(response, MAX_ANSWER_BYTES).await;
        let Answer { mut data, usage } =
            serde_json::from_slice(&body.map_err(|error| Fault::Malformed(error.to_string()))?)?;
        if data.len() != texts.len() {
            return Err(Fault::Malformed(format!("{} vectors for {} texts", data.len(), texts.len())));
        }
        data.sort_by_key(|item| item.index);
        let vectors = data.into_iter().map(|item| item.embedding).collect();
        Ok(Embedded { vectors, input_tokens: usage.map_or(0, |usage| usage.prompt_tokens) })
    }
}
