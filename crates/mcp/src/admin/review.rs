//! A model is shown only what an admin has read. A tool that is new or has changed waits for that.

use std::collections::HashSet;

use openduet_core::{Effect, PersonId};
use openduet_store::notices::NewNotice;
use openduet_store::plugins::{Plugin, PluginServer, PluginToolRow, ToolListing};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::Plugins;
use crate::error::{PluginError, Result};
use crate::plugins::event;
use crate::tools::{Parameters, model_name};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ToolState {
    New,
    Changed,
    Reviewed,
    /// No model would accept it; `notice` says why.
    Unusable,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PluginToolView {
    #[serde(flatten)]
    pub listed: ToolListing,
    /// How grants and skills name it.
    pub tool_ref: String,
    /// How a model calls it.
    pub call_name: String,
    pub state: ToolState,
    /// As an admin marked it; until then a write.
    pub effect: Effect,
    /// Of what is listed here. A review sends it back.
    pub digest: String,
    /// What was accepted before it changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<ToolListing>,
    /// What had to be repaired for a model to accept it, or could not be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolReview {
    pub name: String,
    pub digest: String,
    pub effect: Effect,
}

impl Plugins {
    pub async fn tools(&self, id: &str) -> Result<Vec<PluginToolView>> {
        self.find(id).await?;
        let view = |tool: PluginToolRow| {
            let state = state_of(&tool);
            PluginToolView {
                tool_ref: format!("{id}/{}", tool.listed.name),
                call_name: model_name(id, &tool.listed.name),
                state,
                effect: tool.effect,
                digest: digest(&tool.listed),
                before: tool.reviewed.filter(|_| state == ToolState::Changed),
                notice: Parameters::of(&tool.listed).map_or_else(Some, |parameters| parameters.notice()),
                listed: tool.listed,
            }
        };
        Ok(self.store.plugin_tools(Some(id)).await?.into_iter().map(view).collect())
    }

    /// All or none.
    pub async fn review(&self, id: &str, reviews: &[ToolReview], by: PersonId) -> Result<()> {
        let (plugin, tools) = (self.find(id).await?, self.store.plugin_tools(Some(id)).await?);
        let (mut accepted, mut names) = (Vec::new(), HashSet::new());
        for (at, review) in reviews.iter().enumerate() {
            let tool =
                tools.iter().find(|tool| tool.listed.name == review.name && names.insert(&review.name));
            let Some(PluginToolRow { listed, .. }) = tool else {
                return Err(PluginError::Invalid(format!(
                    "`tools[{at}]` names no tool, or names one twice."
                )));
            };
            Parameters::of(listed).map_err(|why| PluginError::Invalid(format!("{}: {why}", listed.name)))?;
            if digest(listed) != review.digest {
                let why = format!("{} has changed since you read it, so nothing was saved.", listed.name);
                return Err(PluginError::Conflict(why));
            }
            accepted.push((listed, review.effect));
        }
        let summary = format!("Reviewed {} of the tools of the plugin {id}", accepted.len());
        let mut reviewed = event("configuration.changed", &plugin, by, summary);
        let row = |it: &ToolReview| json!({ "name": it.name, "effect": it.effect, "digest": it.digest });
        reviewed.payload["tools"] = reviews.iter().map(row).collect::<Value>();
        Ok(self.store.review_plugin_tools(id, &accepted, &reviewed).await?)
    }

    /// Asks the service what tools it has, as this admin.
    pub async fn refresh(&self, id: &str, by: PersonId) -> Result<()> {
        let plugin = self.find(id).await?;
        let listed = match &plugin.server {
            PluginServer::Composio { toolkit, .. } => {
                self.noting_health(&plugin, self.composio().await?.tools(toolkit).await).await?
            }
            _ => self.list_mcp_tools(&plugin, by).await?,
        };
        let known = self.store.plugin_tools(Some(id)).await?;
        let is_known = |tool: &ToolListing| known.iter().any(|row| row.listed == *tool);
        let newer: Vec<_> = listed.iter().filter(|tool| !is_known(tool)).collect();
        let names = known.iter().map(|row| row.listed.name.as_str());
        let gone: Vec<_> = names.filter(|name| listed.iter().all(|tool| tool.name != *name)).collect();
        self.record_listing(&plugin, &newer, &gone, by).await
    }

    /// For where a failure only needs to show as the plugin's `problem`.
    pub(crate) async fn try_refresh(&self, id: &str, by: PersonId) -> Result<()> {
        match self.refresh(id, by).await {
            Err(PluginError::Store(error)) => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// A call has found the tool other than it was reviewed. Storing that stops it on every replica.
    pub(crate) async fn hold_for_review(
        &self,
        plugin: &Plugin,
        now: &ToolListing,
        by: PersonId,
    ) -> Result<()> {
        self.record_listing(plugin, &[now], &[], by).await?;
        let notice = NewNotice {
            key: &format!("plugin-review/{}#{}", plugin.id, digest(now)),
            title: &format!("A tool of {} has changed", plugin.title),
            body: "No bot can use it until you have reviewed it under Plugins.",
            thread_id: None,
            urgent: false,
        };
        for admin in self.store.admin_ids().await? {
            self.store.notify(admin, &notice, self.clock.now()).await?;
        }
        Ok(())
    }

    async fn record_listing(
        &self,
        plugin: &Plugin,
        newer: &[&ToolListing],
        gone: &[&str],
        by: PersonId,
    ) -> Result<()> {
        if newer.is_empty() && gone.is_empty() {
            return Ok(());
        }
        let summary =
            format!("Tools of the plugin {}: {} new or changed, {} gone", plugin.id, newer.len(), gone.len());
        let discovered = event("mcp.tools_discovered", plugin, by, summary);
        Ok(self.store.list_plugin_tools(&plugin.id, newer, gone, &discovered).await?)
    }
}

pub(crate) fn state_of(tool: &PluginToolRow) -> ToolState {
    match &tool.reviewed {
        Some(reviewed) if is_unchanged(reviewed, &tool.listed) => ToolState::Reviewed,
        _ if Parameters::of(&tool.listed).is_err() => ToolState::Unusable,
        Some(_) => ToolState::Changed,
        None => ToolState::New,
    }
}

/// A new version alone is no change, since calls stay pinned to the old one.
pub(crate) fn is_unchanged(one: &ToolListing, other: &ToolListing) -> bool {
    (&one.description, &one.input_schema, one.hint) == (&other.description, &other.input_schema, other.hint)
}

fn digest(listing: &ToolListing) -> String {
    hex::encode(Sha256::digest(json!(listing).to_string()))
}
