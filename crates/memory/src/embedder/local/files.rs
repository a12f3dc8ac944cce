//! Where the local model's files are, and the one-time download of all-MiniLM-L6-v2.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use reqwest::header::LOCATION;
use sha2::{Digest, Sha256};
use tokio::fs;
use url::Url;
use uuid::Uuid;

const PUBLISHER: &str = "sentence-transformers";
const MODEL: &str = "all-MiniLM-L6-v2";
/// With their SHA-256, so that a mirror need not be trusted.
const FILES: [(&str, &str); 3] = [
    ("config.json", "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"),
    ("tokenizer.json", "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
    ("model.safetensors", "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
];
const MAX_FILE_BYTES: usize = 100 << 20;
const MAX_REDIRECTS: usize = 5;
const TIMEOUT: Duration = Duration::from_secs(1800);

pub struct Files {
    folder: PathBuf,
    hub: Option<Url>,
}

impl Files {
    pub fn from_hub(hub: Url, models_dir: &Path) -> Self {
        Self { folder: models_dir.join(MODEL), hub: Some(hub) }
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder, hub: None }
    }

    /// A model is known by its folder's name.
    pub fn name(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The folder, once it holds what the hub has to give.
    pub async fn fetch(&self) -> Result<&Path, String> {
        let missing: Vec<_> =
            FILES.into_iter().filter(|(name, _)| !self.folder.join(name).exists()).collect();
        let Some(hub) = self.hub.as_ref().filter(|_| !missing.is_empty()) else { return Ok(&self.folder) };
        let host = hub.host_str().unwrap_or_default();
        tracing::info!(
            "Downloading the embedding model {MODEL} (91 MB) from {host} to {}, once",
            self.folder.display()
        );
        for (name, digest) in missing {
            self.download(hub, name, digest).await.map_err(|why| {
                format!(
                    "The embedding model's {name} could not be downloaded from {host}: {why}. Point \
                     OPENDUET_EMBEDDING_DIR at a copy, or set OPENDUET_EMBEDDINGS to provider or off."
                )
            })?;
        }
        Ok(&self.folder)
    }

    async fn download(
        &self,
        hub: &Url,
        name: &str,
        digest: &str,
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        let hub = hub.as_str().trim_end_matches('/');
        let mut url = Url::parse(&format!("{hub}/{PUBLISHER}/{MODEL}/resolve/main/{name}"))?;
        for _ in 0..=MAX_REDIRECTS {
            let response = openduet_net::client().get(url.clone()).timeout(TIMEOUT).send().await;
            let response = response.map_err(|error| openduet_net::cause_of(&error))?;
            // The hub keeps large files on other hosts.
            if let Some(next) =
                response.headers().get(LOCATION).filter(|_| response.status().is_redirection())
            {
                url = url.join(next.to_str()?)?;
                continue;
            }
            if !response.status().is_success() {
                return Err(format!("HTTP {}", response.status()).into());
            }
            let bytes = openduet_net::read_body(response, MAX_FILE_BYTES).await?;
            if hex::encode(Sha256::digest(&bytes)) != digest {
                return Err("it is not the expected file".into());
            }
            // Another process may be doing the same, and a cut file must never look whole.
            let partial = self.folder.join(format!("{}.partial", Uuid::new_v4()));
            fs::create_dir_all(&self.folder).await?;
            if let Err(error) = fs::write(&partial, bytes).await {
                let _ = fs::remove_file(partial).await;
                return Err(error.into());
            }
            return Ok(fs::rename(partial, self.folder.join(name)).await?);
        }
        Err("too many redirects".into())
    }
}
