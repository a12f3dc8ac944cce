use std::sync::Arc;

use openduet_core::{Action, Effect, Intent, OutsideService};
use openduet_gateway::{Caller, Permit, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput};
use openduet_store::plugins::{Plugin, PluginServer, ToolListing};
use serde_json::{Map, Value};

use super::{Answer, Parameters};
use crate::Plugins;
use crate::error::{PluginError, Result};

pub struct PluginTool {
    pub plugins: Plugins,
    pub plugin: Arc<Plugin>,
    pub name: String,
    /// Absent while it waits for review.
    pub reviewed: Option<Reviewed>,
}

pub struct Reviewed {
    pub listing: ToolListing,
    pub parameters: Parameters,
    pub effect: Effect,
}

impl Tool for PluginTool {
    type Args = Map<String, Value>;
    type Target = Map<String, Value>;

    fn info(&self) -> ToolInfo {
        let description =
            self.reviewed.as_ref().map_or("Waits for review.", |it| it.listing.description.as_str());
        ToolInfo {
            source: Source::Plugin(self.plugin.id.clone()),
            name: self.name.clone(),
            description: description.to_owned(),
        }
    }

    async fn resolve(&self, _: &Caller, args: Self::Args) -> Result<Resolved<Self::Target>, ToolError> {
        let Reviewed { parameters, effect, .. } = self.reviewed()?;
        let (target, details) = parameters.restore(args);
        let action = Action {
            summary: format!("Use {} on {}", self.name, self.plugin.title),
            intent: if *effect == Effect::Read { Intent::ReadTool } else { Intent::WriteTool },
            effect: *effect,
            details,
            service: Some(OutsideService {
                name: format!("the {} plugin", self.plugin.id),
                is_trusted_for_reads: self.plugin.auth.is_personal(),
            }),
            ..Action::default()
        };
        Ok(Resolved { action, target })
    }

    async fn run(&self, permit: Permit<Self::Target>) -> Result<ToolOutput, ToolError> {
        let Reviewed { listing, effect, .. } = self.reviewed()?;
        let answer = self.call(permit.caller(), listing, permit.target()).await;
        answer
            .map_err(|error| error.into_tool_error(*effect == Effect::Read))?
            .into_output(&self.plugin.title)
    }
}

impl PluginTool {
    fn reviewed(&self) -> Result<&Reviewed, ToolError> {
        self.reviewed.as_ref().ok_or_else(|| PluginError::Unreviewed.into_tool_error(true))
    }

    async fn call(
        &self,
        caller: &Caller,
        tool: &ToolListing,
        arguments: &Map<String, Value>,
    ) -> Result<Answer> {
        let Self { plugins, plugin, .. } = self;
        let PluginServer::Composio { .. } = plugin.server else {
            return plugins.call_mcp_tool(plugin, caller, tool, arguments).await;
        };
        let account = plugins.access(plugin, caller.person.id, None).await?;
        plugins.composio().await?.execute(plugin, caller.person.id, account.as_ref(), tool, arguments).await
    }
}
