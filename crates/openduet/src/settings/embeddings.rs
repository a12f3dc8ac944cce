use anyhow::{Result, ensure};
use openduet_memory::EmbeddingSettings;

use super::Environment;

const HUB: &str = "https://huggingface.co";
const PROVIDERS_MODEL: &str = "text-embedding-3-small";

#[derive(Clone, Copy)]
enum Kind {
    Local,
    Provider,
    Off,
}

pub fn embeddings(env: &Environment) -> Result<EmbeddingSettings> {
    let kinds = [("local", Kind::Local), ("provider", Kind::Provider), ("off", Kind::Off)];
    let model = env.text("OPENDUET_EMBEDDING_MODEL");
    match env.choice("OPENDUET_EMBEDDINGS", &kinds)?.unwrap_or(Kind::Local) {
        Kind::Off => Ok(EmbeddingSettings::Off),
        Kind::Provider => {
            Ok(EmbeddingSettings::Provider { model: model.unwrap_or_else(|| PROVIDERS_MODEL.into()) })
        }
        Kind::Local => {
            ensure!(
                model.is_none(),
                "OPENDUET_EMBEDDING_MODEL names a provider's model. Set OPENDUET_EMBEDDINGS=provider too, or unset it"
            );
            local(env)
        }
    }
}

fn local(env: &Environment) -> Result<EmbeddingSettings> {
    let Some(folder) = env.path("OPENDUET_EMBEDDING_DIR")? else {
        let hub = env.http_url("HF_ENDPOINT")?.map_or_else(|| HUB.parse(), Ok)?;
        return Ok(EmbeddingSettings::Hub { hub, models_dir: super::data_dir(env)?.join("models") });
    };
    ensure!(
        folder.join("model.safetensors").is_file(),
        "OPENDUET_EMBEDDING_DIR must be a folder with a model's config.json, tokenizer.json and model.safetensors"
    );
    Ok(EmbeddingSettings::Folder(folder))
}
