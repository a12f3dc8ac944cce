//! Which model to call: the environment's word first, then an admin's, then the tenant's.

use openduet_models::{Deadlines, Model, ModelConfig, Wire};
use openduet_tenant::{ModelDefault, Provider, Tenant};
use secrecy::SecretString;
use url::Url;

use super::{ModelOptions, ModelsError};
use crate::RemoteSettings;

/// What the environment says about models.
#[derive(Clone, Debug, Default)]
pub struct ModelSettings {
    pub provider: Option<Provider>,
    pub model: Option<String>,
    pub options: ModelOptions,
    /// Whose key and address the fallback model uses, if not the first model's.
    pub fallback_provider: Option<Provider>,
    pub openai: Endpoint,
    pub anthropic: Endpoint,
    /// Where the speech models are, if not beside the chat model.
    pub speech: Endpoint,
    pub openai_wire: Option<Wire>,
    pub deadlines: Deadlines,
    pub remote: RemoteSettings,
}

/// A key and the address that it is for. They always come from the same source.
#[derive(Clone, Debug, Default)]
pub struct Endpoint {
    pub api_key: Option<SecretString>,
    pub base_url: Option<Url>,
}

#[derive(Clone)]
pub(super) struct Selection {
    pub provider: Provider,
    pub model: String,
    pub endpoint: Endpoint,
    pub options: ModelOptions,
}

impl Selection {
    pub fn is_at(&self, provider: Provider, base_url: &Option<Url>) -> bool {
        self.provider == provider && self.endpoint.base_url == *base_url
    }

    pub fn for_triage(self) -> Self {
        Self { model: self.options.triage_model.clone().unwrap_or(self.model), ..self }
    }
}

impl Endpoint {
    /// A local server needs no key.
    pub fn is_set(&self) -> bool {
        self.api_key.is_some() || self.base_url.is_some()
    }
}

impl ModelSettings {
    /// The model that the environment alone gives, for commands that have no database.
    pub fn model(&self, tenant: &Tenant) -> Result<Model, ModelsError> {
        self.build(self.selection(&tenant.model))
    }

    pub fn triage_model(&self, tenant: &Tenant) -> Result<Model, ModelsError> {
        self.build(self.selection(&tenant.model).for_triage())
    }

    pub(super) fn fallback(&self, first: &Selection) -> Option<Selection> {
        let same_service = Selection { model: first.options.fallback_model.clone()?, ..first.clone() };
        Some(match self.fallback_provider {
            Some(provider) => {
                Selection { provider, endpoint: self.endpoint(provider).clone(), ..same_service }
            }
            None => same_service,
        })
    }

    /// Without `BOT_PROVIDER`, a key for only the other provider wins over the tenant's choice.
    pub(super) fn selection(&self, default: &ModelDefault) -> Selection {
        let candidates = [default.provider, Provider::OpenAi, Provider::Anthropic];
        let with_key = candidates.into_iter().find(|provider| self.endpoint(*provider).is_set());
        let provider = self.provider.or(with_key).unwrap_or(default.provider);
        let model = self.model.clone().unwrap_or_else(|| default_model(provider, default).to_owned());
        Selection {
            provider,
            model,
            endpoint: self.endpoint(provider).clone(),
            options: self.options.clone(),
        }
    }

    pub(super) fn build(
        &self,
        Selection { provider, model, endpoint, .. }: Selection,
    ) -> Result<Model, ModelsError> {
        if !endpoint.is_set() {
            return Err(ModelsError::NotConfigured);
        }
        let wire = match (provider, &endpoint.base_url) {
            (Provider::Anthropic, _) => Wire::Anthropic,
            (Provider::OpenAi, Some(_)) => self.openai_wire.unwrap_or(Wire::ChatCompletions),
            (Provider::OpenAi, None) => self.openai_wire.unwrap_or(Wire::Responses),
        };
        let Endpoint { api_key, base_url } = endpoint;
        Ok(Model::new(ModelConfig { wire, model, base_url, api_key, deadlines: self.deadlines }))
    }

    pub fn endpoint(&self, provider: Provider) -> &Endpoint {
        match provider {
            Provider::OpenAi => &self.openai,
            Provider::Anthropic => &self.anthropic,
        }
    }
}

pub(super) fn default_model(provider: Provider, default: &ModelDefault) -> &str {
    match provider {
        _ if provider == default.provider => &default.default_model,
        Provider::OpenAi => "gpt-6.1-terra",
        Provider::Anthropic => "claude-sonnet-5-6",
    }
}
