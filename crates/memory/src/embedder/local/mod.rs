//! The model in this process. It is loaded when first asked, and dropped when it has been idle.

mod bert;
mod files;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio::time::Instant;

use self::bert::Bert;
pub(super) use self::files::Files;
use super::EmbedError;

const IDLE: Duration = Duration::from_secs(600);
/// Without a network, each recall would otherwise wait for its own failed download.
const FAILURE_REMEMBERED: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(super) struct LocalModel(Arc<Shared>);

struct Shared {
    files: Files,
    /// Held while it computes, so that it never takes the processor for two batches at once.
    state: Mutex<State>,
}

enum State {
    Unloaded,
    Loaded { model: Arc<Bert>, used: Instant },
    Failed { why: String, at: Instant },
}

impl LocalModel {
    pub fn new(files: Files) -> Self {
        Self(Arc::new(Shared { files, state: Mutex::new(State::Unloaded) }))
    }

    pub async fn embed(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>, EmbedError> {
        // In a task of its own, so that a caller who stops waiting does not stop the download.
        let this = self.clone();
        let embedded = tokio::spawn(async move { this.compute(texts).await }).await;
        embedded.map_err(|error| error.to_string()).flatten().map_err(EmbedError::Unavailable)
    }

    async fn compute(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>, String> {
        let mut state = self.0.state.lock().await;
        let model = match &*state {
            State::Loaded { model, .. } => model.clone(),
            State::Failed { why, at } if at.elapsed() < FAILURE_REMEMBERED => return Err(why.clone()),
            _ => {
                let loaded = self.load().await;
                loaded.inspect_err(|why| *state = State::Failed { why: why.clone(), at: Instant::now() })?
            }
        };
        *state = State::Loaded { model: model.clone(), used: Instant::now() };
        blocking(move || model.embed(&texts))
            .await
            .map_err(|why| format!("The embedding model failed: {why}"))
    }

    async fn load(&self) -> Result<Arc<Bert>, String> {
        let folder = self.0.files.fetch().await?;
        let path = folder.to_owned();
        let model = blocking(move || Bert::load(&path))
            .await
            .map_err(|why| format!("The embedding model in {} cannot be loaded: {why}", folder.display()))?;
        tokio::spawn(self.clone().unload_when_idle());
        Ok(Arc::new(model))
    }

    async fn unload_when_idle(self) {
        loop {
            let mut state = self.0.state.lock().await;
            let until = match &*state {
                State::Loaded { used, .. } if used.elapsed() < IDLE => *used + IDLE,
                _ => break *state = State::Unloaded,
            };
            drop(state);
            tokio::time::sleep_until(until).await;
        }
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> bert::Result<T> + Send + 'static,
) -> bert::Result<T> {
    spawn_blocking(work).await?
}
