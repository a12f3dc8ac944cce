//! An admin choosing the model in the app. The key goes to the vault and never comes back.

use std::time::Duration;

use chrono::{DateTime, Utc};
use openduet_core::Person;
use openduet_core::text::name_of;
use openduet_models::Request;
use openduet_store::StoreError;
use openduet_store::audit::AuditEvent;
use openduet_store::notices::NewNotice;
use openduet_tenant::Provider;
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use serde_json::json;
use url::Url;
use utoipa::ToSchema;
use uuid::Uuid;

use super::settings::{Endpoint, Selection, default_model};
use super::{CONTEXT_TOKENS, ModelOptions, Models, ModelsError};

const MODEL_SETTING: &str = "model";
const MAX_NAME_CHARS: usize = 200;
const MAX_KEY_BYTES: usize = 4096;
const MAX_URL_BYTES: usize = 2000;
const TEST_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ModelChoice {
    #[schema(inline, value_type = ProviderName)]
    pub provider: Provider,
    /// The provider's default if absent.
    pub model: Option<String>,
    /// For a server that speaks the provider's protocol, such as `http://localhost:11434/v1`.
    pub base_url: Option<String>,
    /// If absent, the saved key is kept, provided that the provider and the base URL are the same.
    #[schema(value_type = Option<String>)]
    pub api_key: Option<SecretString>,
    #[serde(flatten)]
    pub options: ModelOptions,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ModelStatus {
    pub configured: bool,
    pub source: ModelSource,
    #[schema(inline, value_type = ProviderName)]
    pub provider: Provider,
    pub model: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_url: Option<String>,
    pub has_key: bool,
    #[serde(flatten)]
    pub options: ModelOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ModelSource {
    Environment,
    Saved,
    None,
}

#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
#[expect(dead_code, reason = "it only describes the tenant's Provider in the OpenAPI document")]
enum ProviderName {
    OpenAi,
    Anthropic,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    provider: Provider,
    model: String,
    base_url: Option<Url>,
    /// Its name in the vault.
    secret: String,
    #[serde(flatten)]
    options: ModelOptions,
}

impl Models {
    pub async fn status(&self) -> Result<ModelStatus, ModelsError> {
        let (Selection { provider, model, endpoint, options }, source) =
            &*self.selected(self.0.store.revision().await?).await?;
        // An operator's address may carry a secret in its user part or its query.
        let base_url = endpoint
            .base_url
            .as_ref()
            .map(|url| format!("{}{}", url.origin().ascii_serialization(), url.path()));
        Ok(ModelStatus {
            configured: endpoint.is_set(),
            source: *source,
            provider: *provider,
            model: model.clone(),
            base_url,
            has_key: endpoint.api_key.is_some(),
            options: options.clone(),
        })
    }

    pub async fn save(
        &self,
        choice: ModelChoice,
        by: &Person,
        now: DateTime<Utc>,
    ) -> Result<(), ModelsError> {
        if self.0.settings.selection(&self.0.default).endpoint.is_set() {
            return Err(ModelsError::SetByEnvironment);
        }
        let Selection { provider, model, endpoint, options } = self.checked(choice).await?;
        // Before the save, so that no failure can leave the address changed and people untold.
        if !self.saved().await?.is_some_and(|saved| saved.is_at(provider, &endpoint.base_url)) {
            self.announce(provider, &endpoint.base_url, by, now).await?;
        }
        let summary = format!("Chose the model {model}");
        let event = AuditEvent::new("configuration.changed", "model", MODEL_SETTING)
            .by(by.id)
            .with(json!({ "summary": summary, "provider": provider, "baseUrl": endpoint.base_url }));
        let secret = format!("model/{}", self.0.default.credential_secret_ref);
        let saved = Saved { provider, model, base_url: endpoint.base_url, secret, options };
        let key = (saved.secret.as_str(), endpoint.api_key.as_ref());
        Ok(self.0.store.put_setting_with_secret(MODEL_SETTING, &saved, key, &event).await?)
    }

    /// Whoever runs the model's address reads people's mail, so an admin cannot move it quietly.
    async fn announce(
        &self,
        provider: Provider,
        base_url: &Option<Url>,
        by: &Person,
        now: DateTime<Utc>,
    ) -> Result<(), StoreError> {
        let place = match (base_url, provider) {
            (Some(url), _) => url.origin().ascii_serialization(),
            (None, Provider::OpenAi) => "OpenAI".to_owned(),
            (None, Provider::Anthropic) => "Anthropic".to_owned(),
        };
        // No later notice replaces it, or changing back would hide the change.
        let (key, title) =
            (format!("model-address/{}", Uuid::now_v7()), format!("Your bots' model is now at {place}"));
        let body = format!(
            "{} chose it. Your chats, and the mail and files that your bots read, are sent there.",
            by.email
        );
        let notice = NewNotice { key: &key, title: &title, body: &body, thread_id: None, urgent: true };
        self.0.store.notify_others(by.id, &notice, now).await
    }

    /// Asks each model that is named one small question, and saves nothing.
    pub async fn test(&self, choice: ModelChoice) -> Result<(), ModelsError> {
        self.ask_each(&self.checked(choice).await?).await
    }

    /// The same for the models in use. It gives the first one's name.
    pub async fn test_current(&self) -> Result<String, ModelsError> {
        let mut current = self.selected(self.0.store.revision().await?).await?.0.clone();
        // A fallback at another provider has another address and key.
        current.options.fallback_model.take_if(|_| self.0.settings.fallback_provider.is_some());
        self.ask_each(&current).await.map(|()| current.model)
    }

    async fn ask_each(&self, first: &Selection) -> Result<(), ModelsError> {
        let mut settings = self.0.settings.clone();
        settings.deadlines.total = TEST_TIMEOUT;
        let others = [first.options.fallback_model.clone(), first.options.triage_model.clone()];
        for model in [first.model.clone()].into_iter().chain(others.into_iter().flatten()) {
            let question = Request::prompt("This is a connection test.", "Answer with one word: ready.");
            settings.build(Selection { model, ..first.clone() })?.complete(question).await?;
        }
        Ok(())
    }

    pub(super) async fn saved(&self) -> Result<Option<Selection>, StoreError> {
        let store = &self.0.store;
        // Read again after the key, so that a save in between cannot pair it with the old address.
        loop {
            let revision = store.revision().await?;
            let Some(Saved { provider, model, base_url, secret, options }) =
                store.setting(MODEL_SETTING).await?
            else {
                return Ok(None);
            };
            let endpoint = Endpoint { api_key: store.secret(&secret).await?, base_url };
            if store.revision().await? == revision {
                return Ok(Some(Selection { provider, model, endpoint, options }));
            }
        }
    }

    async fn checked(
        &self,
        ModelChoice { provider, model, base_url, api_key, options }: ModelChoice,
    ) -> Result<Selection, ModelsError> {
        let invalid = |why: &str| ModelsError::Invalid(why.to_owned());
        if let Some(fixed) = self.0.settings.provider.filter(|fixed| *fixed != provider) {
            return Err(invalid(&format!(
                "BOT_PROVIDER fixes the provider as {}. Choose that, or unset it.",
                name_of(&fixed)
            )));
        }
        let model =
            checked_name(model)?.unwrap_or_else(|| default_model(provider, &self.0.default).to_owned());
        if options.context_tokens.is_some_and(|tokens| !CONTEXT_TOKENS.contains(&tokens)) {
            return Err(invalid("A context window is 8,000 to 2,000,000 tokens."));
        }
        let options = ModelOptions {
            fallback_model: checked_name(options.fallback_model)?,
            triage_model: checked_name(options.triage_model)?,
            dictation_model: checked_name(options.dictation_model)?,
            speech_model: checked_name(options.speech_model)?,
            speech_voice: checked_name(options.speech_voice)?,
            ..options
        };
        self.check_speech(provider, &options)?;
        let base_url = filled(base_url.as_deref()).map(parse_base_url).transpose()?;
        let api_key = match filled(api_key.as_ref().map(ExposeSecret::expose_secret)) {
            Some(key) if key.len() <= MAX_KEY_BYTES && key.bytes().all(|byte| byte.is_ascii_graphic()) => {
                Some(key.into())
            }
            Some(_) => {
                return Err(ModelsError::Invalid(format!(
                    "That is not an API key: it is over {MAX_KEY_BYTES} bytes, or has spaces or unusual characters."
                )));
            }
            None => {
                let same_service = |saved: &Selection| saved.is_at(provider, &base_url);
                self.saved().await?.filter(same_service).and_then(|saved| saved.endpoint.api_key)
            }
        };
        let endpoint = Endpoint { api_key, base_url };
        if !endpoint.is_set() {
            return Err(invalid("Enter an API key, or the base URL of a server that needs none."));
        }
        Ok(Selection { provider, model, endpoint, options })
    }
}

fn checked_name(model: Option<String>) -> Result<Option<String>, ModelsError> {
    match filled(model.as_deref()) {
        Some(name) if name.chars().count() > MAX_NAME_CHARS || name.chars().any(char::is_control) => {
            Err(ModelsError::Invalid(format!(
                "A model's name is one line of at most {MAX_NAME_CHARS} characters."
            )))
        }
        name => Ok(name.map(str::to_owned)),
    }
}

fn filled(text: Option<&str>) -> Option<&str> {
    text.map(str::trim).filter(|text| !text.is_empty())
}

fn parse_base_url(text: &str) -> Result<Url, ModelsError> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url.username().is_empty()
            && url.password().is_none()
            && url.query().is_none()
    };
    Url::parse(text).ok().filter(|url| text.len() <= MAX_URL_BYTES && is_plain(url)).ok_or_else(|| {
        ModelsError::Invalid(
            format!("The base URL must look like http://localhost:11434/v1, with no password or query, in at most {MAX_URL_BYTES} bytes."),
        )
    })
}
