//! What a person's bots remember, and how it is found again.

mod embedder;
mod error;
mod facts;
mod history;
mod passes;
mod recall;
mod tools;
mod upkeep;

use std::sync::Arc;

use openduet_agent::Models;
use openduet_core::Clock;
use openduet_store::Store;
use openduet_tenant::Tenant;
use tokio::sync::Semaphore;

pub use embedder::{EmbedError, Embedder, EmbeddingModel, EmbeddingSettings};
pub use error::MemoryError;
pub use facts::{MemoryPatch, NewMemory};
pub use history::MemoryChange;
pub use passes::PassView;

/// Everyone's memory. Cloning it is cheap.
#[derive(Clone)]
pub struct Memories {
    store: Store,
    clock: Clock,
    tenant: Arc<Tenant>,
    models: Models,
    embedder: Embedder,
    /// One job embeds at a time, so that a change of model holds up neither recall nor other jobs.
    embedding_turn: Arc<Semaphore>,
}

impl Memories {
    pub fn new(
        store: Store,
        clock: Clock,
        tenant: Arc<Tenant>,
        models: Models,
        settings: EmbeddingSettings,
    ) -> Self {
        let embedder = Embedder::new(settings, models.clone());
        Self { store, clock, tenant, models, embedder, embedding_turn: Arc::new(Semaphore::new(1)) }
    }

    pub fn embedder(&self) -> &Embedder {
        &self.embedder
    }
}
