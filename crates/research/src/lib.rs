//! Searching and reading the web, as tools.

mod page;
mod providers;
mod settings;
mod tools;

use openduet_computer::Computers;
use openduet_connectors::Connectors;
use openduet_gateway::Toolbox;
use openduet_net::AddressGuard;
use openduet_store::Store;

pub use providers::SearchProvider;
pub use settings::{NewSearchSettings, SearchSettings, SearchSettingsError};

/// Cloning it is cheap.
#[derive(Clone)]
pub struct Research {
    store: Store,
    guard: AddressGuard,
    /// Their host lists hold for a fetch too, or it would be a way round them.
    computers: Computers,
    /// Their reader of files keeps a hostile page out of this process.
    connectors: Connectors,
}

impl Research {
    pub fn new(store: Store, guard: AddressGuard, computers: Computers, connectors: Connectors) -> Self {
        Self { store, guard, computers, connectors }
    }

    pub fn add_tools(&self, toolbox: &mut Toolbox) {
        toolbox.add_shelf(self.clone());
    }
}
