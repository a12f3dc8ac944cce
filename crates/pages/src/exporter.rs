//! Runs exports a few at a time, away from the threads that serve requests.

use std::sync::Arc;
use std::time::Duration;

use openduet_document::{Document, ExportError, Fonts, Format};
use tokio::sync::Semaphore;

use crate::{PageError, Result};

const AT_ONCE: usize = 2;
const MAX_WAIT: Duration = Duration::from_secs(30);

pub struct Exporter {
    fonts: Arc<Fonts>,
    turns: Arc<Semaphore>,
}

impl Exporter {
    pub fn new() -> Self {
        Self { fonts: Arc::new(Fonts::of_system()), turns: Arc::new(Semaphore::new(AT_ONCE)) }
    }

    pub async fn export(&self, document: Document, format: Format) -> Result<Vec<u8>> {
        let waiting = tokio::time::timeout(MAX_WAIT, self.turns.clone().acquire_owned());
        let (turn, fonts) = (waiting.await.map_err(|_| PageError::Busy)?, self.fonts.clone());
        let exporting = tokio::task::spawn_blocking(move || {
            // Held here, since the work goes on even if its caller has left.
            let _turn = turn;
            document.export(format, &fonts)
        });
        Ok(exporting.await.map_err(|crash| ExportError::Writing(crash.to_string()))??)
    }
}
