//! OpenAI's embeddings API, which Ollama, llama.cpp and vLLM also serve.

use std::time::Duration;

use secrecy::SecretString;
use serde::Deserialize;
use serde_json::json;
use url::Url;

use super::Target;
use crate::{Fault, ModelError};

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
        Self(Target::beside_chat("embedding", model, &["embeddings"], base_url, api_key))
    }

    /// No text may be empty or over 8,192 tokens, nor all of them over 300,000.
    pub async fn embed(&self, texts: &[String]) -> Result<Embedded, ModelError> {
        let body = json!({ "model": self.0.name, "input": texts, "encoding_format": "float" });
        let answer = self.0.fetch(MAX_ANSWER_BYTES, TIMEOUT, |request| request.json(&body)).await?;
        read(&answer, texts.len()).map_err(|fault| self.0.error(fault))
    }
}

fn read(answer: &[u8], texts: usize) -> Result<Embedded, Fault> {
    let Answer { mut data, usage } = serde_json::from_slice(answer)?;
    if data.len() != texts {
        return Err(Fault::Malformed(format!("{} vectors for {texts} texts", data.len())));
    }
    data.sort_by_key(|item| item.index);
    let vectors = data.into_iter().map(|item| item.embedding).collect();
    Ok(Embedded { vectors, input_tokens: usage.map_or(0, |usage| usage.prompt_tokens) })
}
