//! Tools that come and go while the server runs, such as an MCP server's.

use std::collections::BTreeMap;

use futures::future::BoxFuture;
use openduet_store::StoreError;
use serde_json::Value;

use crate::rules::Rules;
use crate::toolbox::Registered;
use crate::{Tool, Toolbox};

/// Its stock is kept until the store's revision changes, so whatever that rests on must bump it.
/// A turn waits for it, so it asks the database and never the network.
pub trait Shelf: Send + Sync {
    fn stock(&self) -> BoxFuture<'_, Result<Vec<Stocked>, StoreError>>;
}

pub struct Stocked(Registered);

/// By the name that a model calls.
pub(crate) type Stock = BTreeMap<String, Registered>;

impl Stocked {
    /// A model calls it `name`. Grants, skills and rules go by its [`Tool::info`].
    pub fn new<T: Tool>(name: impl Into<String>, tool: T) -> Self {
        let mut registered = Registered::new(tool);
        registered.spec.name = name.into();
        Self(registered)
    }

    /// In place of the schema of its `Args`.
    pub fn with_parameters(mut self, schema: Value) -> Self {
        self.0.spec.parameters = schema;
        self
    }

    /// A call that was resolved under one edition does not start under another.
    pub fn with_edition(mut self, edition: String) -> Self {
        self.0.edition = edition;
        self
    }

    /// No model is told of it, but a call still reaches the tool, which can say why it will not run.
    pub fn unlisted(mut self) -> Self {
        self.0.is_listed = false;
        self
    }
}

impl Toolbox {
    pub fn add_shelf(&mut self, shelf: impl Shelf + 'static) {
        self.shelves.push(Box::new(shelf));
    }
}

impl Rules {
    pub async fn tool<'a>(
        &'a self,
        toolbox: &'a Toolbox,
        name: &str,
    ) -> Result<Option<&'a Registered>, StoreError> {
        match toolbox.get(name) {
            Some(tool) => Ok(Some(tool)),
            None => Ok(self.stock(toolbox).await?.get(name)),
        }
    }

    /// The fixed ones first, so that a change on a shelf leaves the start of a prompt as it was.
    pub async fn tools<'a>(&'a self, toolbox: &'a Toolbox) -> Result<Vec<&'a Registered>, StoreError> {
        let stock = self.stock(toolbox).await?;
        Ok(toolbox.iter().chain(stock.values()).collect())
    }

    async fn stock(&self, toolbox: &Toolbox) -> Result<&Stock, StoreError> {
        let load = || async {
            let mut stock = Stock::new();
            for shelf in &toolbox.shelves {
                for Stocked(tool) in shelf.stock().await? {
                    if !toolbox.contains(&tool.spec.name) {
                        stock.entry(tool.spec.name.clone()).or_insert(tool);
                    }
                }
            }
            Ok::<_, StoreError>(stock)
        };
        self.stock.get_or_try_init(load).await
    }
}
