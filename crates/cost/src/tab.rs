//! A run's calls, which are stored by the statement that stores its next step.

use std::sync::Arc;

use futures::future::BoxFuture;
use openduet_core::{ThreadKey, Usage};
use openduet_models::{Spent, Tally, tokens_in};
use openduet_store::settings::Revision;
use openduet_store::spend::ModelCall;
use parking_lot::Mutex;

use crate::{Charge, Meter};

pub struct Tab {
    meter: Meter,
    thread: ThreadKey,
    calls: Mutex<Vec<ModelCall>>,
    /// The length of the reply that was being written when the thread's last server died.
    interrupted: Mutex<Option<usize>>,
}

impl Tab {
    /// A run that takes over and at once asks a model is repeating a call that nobody could count.
    /// `interrupted` is then how much of its reply had come.
    pub fn new(meter: Meter, thread: ThreadKey, interrupted: Option<usize>) -> Arc<Self> {
        Arc::new(Self { meter, thread, calls: Mutex::default(), interrupted: Mutex::new(interrupted) })
    }

    pub fn tally(self: &Arc<Self>, charge: Charge, revision: Revision) -> Arc<dyn Tally> {
        Arc::new(OnTab { tab: self.clone(), charge, revision })
    }

    pub fn unsaved(&self) -> Vec<ModelCall> {
        self.calls.lock().clone()
    }

    /// After a step has been stored, with `calls`.
    pub fn saved(&self, calls: &[ModelCall]) {
        self.calls.lock().drain(..calls.len());
        *self.interrupted.lock() = None;
    }
}

/// The run could not store its step. A call that was cut short is counted by whoever takes over.
impl Drop for Tab {
    fn drop(&mut self) {
        self.meter.keep(self.calls.get_mut().drain(..).filter(|call| !call.is_estimate));
    }
}

struct OnTab {
    tab: Arc<Tab>,
    charge: Charge,
    revision: Revision,
}

impl Tally for OnTab {
    fn admit<'a>(&'a self, model: &'a str, input_tokens: u32) -> BoxFuture<'a, Result<(), String>> {
        Box::pin(async move {
            let admitted = self.tab.meter.admit_at(&self.charge, self.revision).await;
            if let Some(bytes) = self.tab.interrupted.lock().take() {
                let usage = Usage { input_tokens, output_tokens: tokens_in(bytes), ..Usage::default() };
                self.add(Spent { model, usage, is_estimate: true });
            }
            admitted.map_err(|error| error.to_string())
        })
    }

    fn add(&self, spent: Spent<'_>) {
        let call = ModelCall { thread: Some(self.tab.thread.0), ..self.tab.meter.price(&self.charge, spent) };
        self.tab.calls.lock().push(call);
    }

    fn save(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {})
    }
}
