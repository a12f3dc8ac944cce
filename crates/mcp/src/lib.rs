//! Plugins: MCP servers and Composio's apps, as tools.

mod accounts;
mod admin;
mod client;
mod composio;
mod error;
mod oauth;
mod plugins;
mod tools;

pub use accounts::{ConsentReply, PluginAccount};
pub use admin::{
    CatalogueEntry, NewPlugin, PluginChange, PluginSummary, PluginToolView, ToolReview, ToolState, catalogue,
};
pub use composio::{ComposioApp, ComposioKey, ComposioStatus};
pub use error::PluginError;
pub use openduet_store::plugins::{Plugin, PluginAuth, PluginServer};
pub use plugins::{PluginParts, Plugins};
