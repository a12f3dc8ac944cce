//! Plugins' tools, as the gateway sees them.

mod listing;
mod name;
mod output;
mod parameters;
mod tool;

use std::sync::Arc;

use futures::future::BoxFuture;
use openduet_core::PersonId;
use openduet_gateway::{Offering, Shelf, Stocked};
use openduet_store::StoreError;
use serde_json::json;

pub(crate) use self::listing::{MAX_PAGES, MAX_REPLY_BYTES, hint, tidy};
pub(crate) use self::name::model_name;
pub(crate) use self::output::Answer;
pub(crate) use self::parameters::Parameters;
use self::tool::{PluginTool, Reviewed};
use crate::Plugins;
use crate::admin::is_unchanged;

impl Shelf for Plugins {
    fn stock(&self) -> BoxFuture<'_, Result<Vec<Stocked>, StoreError>> {
        Box::pin(async move {
            let plugins: Vec<_> = self.store.plugins().await?.into_iter().map(Arc::new).collect();
            let rows = self.store.plugin_tools(None).await?.into_iter();
            let stocked = rows.filter_map(|row| {
                let plugin = plugins.iter().find(|plugin| plugin.id == row.plugin_id)?.clone();
                let listing = row.reviewed.filter(|reviewed| is_unchanged(reviewed, &row.listed));
                let edition = json!([plugin.server, listing, row.effect]).to_string();
                let reviewed = listing.and_then(|listing| {
                    Some(Reviewed { parameters: Parameters::of(&listing).ok()?, listing, effect: row.effect })
                });
                let schema = reviewed.as_ref().map(|reviewed| reviewed.parameters.schema.clone());
                let name = model_name(&plugin.id, &row.listed.name);
                let tool = PluginTool { plugins: self.clone(), plugin, name: row.listed.name, reviewed };
                let stocked = Stocked::new(name, tool).with_edition(edition);
                Some(match schema {
                    Some(schema) => stocked.with_parameters(schema),
                    None => stocked.unlisted(),
                })
            });
            Ok(stocked.collect())
        })
    }
}

impl Offering for Plugins {
    fn withheld(&self, person: PersonId) -> BoxFuture<'_, Result<Vec<String>, StoreError>> {
        Box::pin(async move {
            let accounts = self.accounts(person).await?.into_iter();
            Ok(accounts.filter(|account| !account.connected).map(|account| account.id).collect())
        })
    }
}
