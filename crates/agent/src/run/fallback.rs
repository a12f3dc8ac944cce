//! Going on with the fallback model when the first is down. It lasts until the run ends.

use openduet_core::Entry;
use openduet_models::{Model, ModelError};
use openduet_store::StoreError;

use super::{Run, limits};
use crate::ModelsError;

impl Run {
    /// The deployment's model, or its fallback once this run has turned to that.
    pub(super) async fn deployment_model(&self) -> Result<Model, ModelsError> {
        let (models, revision) = (&self.agent.0.models, self.claim.revision);
        let fallback = if self.has_fallen_back() { models.fallback(revision).await? } else { None };
        match fallback {
            Some(fallback) => Ok(fallback),
            None => models.at(revision).await,
        }
    }

    /// Returns whether there is another model to ask.
    pub(super) async fn fall_back(&mut self, error: &ModelError) -> Result<bool, StoreError> {
        if self.has_fallen_back() || !error.fault.is_outage() {
            return Ok(false);
        }
        let Some(model) = self.agent.0.models.fallback(self.claim.revision).await? else { return Ok(false) };
        self.commit(vec![Entry::FellBack { model: model.name().to_owned(), why: error.to_string() }]).await?;
        Ok(true)
    }

    fn has_fallen_back(&self) -> bool {
        limits::this_run(&self.log).any(|entry| matches!(entry, Entry::FellBack { .. }))
    }
}
