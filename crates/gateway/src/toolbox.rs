use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::BoxFuture;
use openduet_core::{Action, Connector, Image, PersonId, ToolSpec};
use openduet_store::StoreError;
use schemars::generate::SchemaSettings;
use uuid::Uuid;

use crate::programs::{PERMISSION_TOOL, Programs};
use crate::{Caller, Interlock, Permit, Resolved, Shelf, Source, Tool, ToolError, ToolInfo, ToolOutput};

/// It only puts a remote agent's own question to the person, so it is neither offered nor granted.
pub const INTERRUPT_TOOL: &str = "agent_interrupt";
const MAX_ARGUMENT_BYTES: usize = 1 << 20;

/// Every tool of the deployment. Only the gateway can reach a tool through it.
#[derive(Default)]
pub struct Toolbox {
    /// In name order, so that a model's prompt keeps a stable prefix.
    tools: BTreeMap<String, Registered>,
    offerings: Vec<Box<dyn Offering>>,
    pub(crate) shelves: Vec<Box<dyn Shelf>>,
    pub(crate) interlocks: Vec<Box<dyn Interlock>>,
    /// Present once the computer's tools have been added.
    pub programs: Option<Arc<dyn Programs>>,
}

/// Keeps tools that a person has no use for out of their model's prompt. The answer is cached until
/// the store's revision changes, so whatever it rests on must bump that.
pub trait Offering: Send + Sync {
    /// The ids of the servers to leave out.
    fn withheld(&self, person: PersonId) -> BoxFuture<'_, Result<Vec<String>, StoreError>>;
}

pub(crate) struct Registered {
    pub info: ToolInfo,
    pub spec: ToolSpec,
    pub edition: String,
    pub is_listed: bool,
    tool: Box<dyn AnyTool>,
}

type Running<'a> = BoxFuture<'a, Result<ToolOutput, ToolError>>;
pub(crate) type Run<'a> = Box<dyn FnOnce(Permit<()>) -> Running<'a> + Send + 'a>;

/// A resolved call that lacks only its permit.
pub(crate) struct Ready<'a> {
    pub action: Action,
    pub run: Run<'a>,
}

impl Toolbox {
    pub fn add<T: Tool>(&mut self, tool: T) {
        let tool = Registered::new(tool);
        let clash = self.tools.insert(tool.info.name.clone(), tool);
        assert!(clash.is_none(), "two tools share a name");
    }

    pub fn add_offering(&mut self, offering: impl Offering + 'static) {
        self.offerings.push(Box::new(offering));
    }

    pub(crate) async fn withheld(&self, person: PersonId) -> Result<Vec<String>, StoreError> {
        let mut servers = Vec::new();
        for offering in &self.offerings {
            servers.extend(offering.withheld(person).await?);
        }
        Ok(servers)
    }

    /// Those of the fixed tools. [`crate::Gateway::tool_refs`] includes the shelves.
    pub fn infos(&self) -> impl Iterator<Item = &ToolInfo> {
        self.iter().map(|tool| &tool.info)
    }

    pub fn specs(&self) -> impl Iterator<Item = &ToolSpec> {
        self.iter().map(|tool| &tool.spec)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.tools.contains_key(name)
    }

    pub fn is_independent(&self, name: &str) -> bool {
        self.tools.get(name).is_some_and(|registered| registered.tool.is_independent())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Registered> {
        self.tools.get(name)
    }

    /// Without those that stand for an outside agent's own questions, which are neither offered nor granted.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Registered> {
        self.tools
            .values()
            .filter(|tool| ![PERMISSION_TOOL, INTERRUPT_TOOL].contains(&tool.info.name.as_str()))
    }
}

impl Registered {
    pub fn new<T: Tool>(tool: T) -> Self {
        let info = tool.info();
        let spec = ToolSpec {
            name: info.name.clone(),
            description: info.description.clone(),
            parameters: schema_of::<T>(),
        };
        Self { info, spec, edition: String::new(), is_listed: true, tool: Box::new(tool) }
    }

    pub async fn resolve(&self, caller: &Caller, arguments: &str) -> Result<Ready<'_>, ToolError> {
        let resolving = AssertUnwindSafe(self.tool.resolve(caller, arguments)).catch_unwind();
        let mut ready =
            resolving.await.map_err(|_| ToolError::failed("The tool crashed before it ran."))??;
        ready.action = named(ready.action, &self.info);
        Ok(ready)
    }

    pub async fn picture(&self, caller: &Caller, action: &Action) -> Option<Image> {
        AssertUnwindSafe(self.tool.picture(caller, action)).catch_unwind().await.ok().flatten()
    }

    pub async fn find_outcome(&self, caller: &Caller, action_id: Uuid) -> Option<ToolOutput> {
        AssertUnwindSafe(self.tool.find_outcome(caller, action_id)).catch_unwind().await.ok().flatten()
    }
}

/// A tool cannot choose the name under which it is decided.
pub(crate) fn named(action: Action, info: &ToolInfo) -> Action {
    let connector = match &info.source {
        Source::Connector(server) | Source::Plugin(server) => {
            Some(Connector { server: server.clone(), tool: info.name.clone() })
        }
        Source::BuiltIn | Source::Computer => None,
    };
    Action { tool: info.policy_name(), connector, ..action }
}

trait AnyTool: Send + Sync {
    fn is_independent(&self) -> bool;
    fn resolve<'t: 'c, 'c>(
        &'t self,
        caller: &'c Caller,
        arguments: &'c str,
    ) -> BoxFuture<'c, Result<Ready<'t>, ToolError>>;
    fn picture<'a>(&'a self, caller: &'a Caller, action: &'a Action) -> BoxFuture<'a, Option<Image>>;
    fn find_outcome<'a>(&'a self, caller: &'a Caller, action_id: Uuid) -> BoxFuture<'a, Option<ToolOutput>>;
}

impl<T: Tool> AnyTool for T {
    fn is_independent(&self) -> bool {
        Tool::is_independent(self)
    }

    fn resolve<'t: 'c, 'c>(
        &'t self,
        caller: &'c Caller,
        arguments: &'c str,
    ) -> BoxFuture<'c, Result<Ready<'t>, ToolError>> {
        Box::pin(async move {
            let Resolved { action, target } =
                Tool::resolve(self, caller, parse_arguments::<T>(arguments)?).await?;
            let run = move |permit: Permit<()>| -> Running<'t> {
                let running = AssertUnwindSafe(self.run(permit.carrying(target))).catch_unwind();
                let crashed = |_| Err(ToolError::OutcomeUnknown("The tool crashed while it ran.".into()));
                Box::pin(running.map(move |outcome| outcome.unwrap_or_else(crashed)))
            };
            Ok(Ready { action, run: Box::new(run) })
        })
    }

    fn picture<'a>(&'a self, caller: &'a Caller, action: &'a Action) -> BoxFuture<'a, Option<Image>> {
        Box::pin(Tool::picture(self, caller, action))
    }

    fn find_outcome<'a>(&'a self, caller: &'a Caller, action_id: Uuid) -> BoxFuture<'a, Option<ToolOutput>> {
        Box::pin(Tool::find_outcome(self, caller, action_id))
    }
}

fn parse_arguments<T: Tool>(json: &str) -> Result<T::Args, ToolError> {
    if json.len() > MAX_ARGUMENT_BYTES {
        return Err(ToolError::Failed(format!(
            "The arguments are over the limit of {MAX_ARGUMENT_BYTES} bytes."
        )));
    }
    // Some models send nothing at all for a tool that takes no arguments.
    let json = if json.trim().is_empty() { "{}" } else { json };
    let invalid = |why: String| ToolError::Failed(format!("The arguments are not valid: {why}."));
    let mut reader = serde_json::Deserializer::from_str(json);
    let args = serde_path_to_error::deserialize(&mut reader).map_err(|error| invalid(error.to_string()))?;
    reader.end().map_err(|error| invalid(error.to_string()))?;
    Ok(args)
}

/// Self-contained and with `properties` present, which is what every provider accepts.
fn schema_of<T: Tool>() -> serde_json::Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let mut schema = settings.into_generator().into_root_schema_for::<T::Args>();
    let fields = schema.ensure_object();
    fields.remove("title");
    fields.entry("properties").or_insert_with(|| serde_json::json!({}));
    schema.to_value()
}
