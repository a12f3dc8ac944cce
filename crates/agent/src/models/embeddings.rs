//! Where embeddings are asked for, when a provider makes them.

use openduet_models::EmbeddingsApi;
use openduet_tenant::Provider;

use super::{Endpoint, Models, ModelsError};

impl Models {
    /// At the OpenAI-compatible server that the environment names, or else at the one that an admin saved.
    pub async fn embeddings(&self, model: &str) -> Result<EmbeddingsApi, ModelsError> {
        let mut endpoint = Some(self.0.settings.openai.clone()).filter(Endpoint::is_set);
        if endpoint.is_none() {
            let saved = self.saved().await?.filter(|saved| saved.provider == Provider::OpenAi);
            endpoint = saved.map(|saved| saved.endpoint);
        }
        let missing = "Embeddings from a provider need OPENAI_API_KEY or OPENAI_BASE_URL, since Anthropic \
                       makes none. Set one, or set OPENDUET_EMBEDDINGS to local.";
        let Endpoint { api_key, base_url } =
            endpoint.ok_or_else(|| ModelsError::Invalid(missing.to_owned()))?;
        Ok(EmbeddingsApi::new(model, base_url, api_key))
    }
}
