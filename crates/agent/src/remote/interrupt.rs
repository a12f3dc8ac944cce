//! An agent's interrupt, as a card. The tool does nothing: the agent is given the answer when it resumes.

use openduet_core::text::shorten;
use openduet_core::{Action, Clock, Detail, Need};
use openduet_gateway::{
    Caller, INTERRUPT_TOOL, Permit, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput,
};
use openduet_models::remote::Interrupt;
use serde_json::Value;

use super::payload::{Consent, has_expired};

const MAX_NAME_CHARS: usize = 60;

pub struct AgentInterrupt(pub Clock);

impl Tool for AgentInterrupt {
    type Args = Value;
    type Target = ();

    fn info(&self) -> ToolInfo {
        let description = "Put a remote agent's own question to the person.".to_owned();
        ToolInfo { source: Source::BuiltIn, name: INTERRUPT_TOOL.to_owned(), description }
    }

    async fn resolve(&self, _: &Caller, args: Value) -> Result<Resolved<()>, ToolError> {
        let interrupt: Interrupt = serde_json::from_value(args).map_err(ToolError::failed)?;
        if has_expired(&interrupt, self.0.now()) {
            return Err(ToolError::failed("The agent's request had expired, so it is cancelled."));
        }
        let is_consent = Consent::of(&interrupt).is_some();
        let Interrupt { message, reason, call, response_schema, expires_at, metadata, .. } = interrupt;
        let metadata = metadata.filter(|_| message.is_none() && call.is_none());
        let (need, summary) = match &call {
            _ if !is_consent => (Need::Answer, "Answer the agent's question".to_owned()),
            Some(call) => {
                (Need::Consent, format!("Let the agent use {}", shorten(&call.name, MAX_NAME_CHARS)))
            }
            None => (Need::Consent, "Let the agent go on".to_owned()),
        };
        let (tool, arguments) = call.map(|call| (call.name, call.arguments)).unzip();
        let fields = [
            (if is_consent { "It says" } else { "Question" }, message.or(reason.filter(|_| tool.is_none()))),
            ("Details", metadata.map(|metadata| format!("{metadata:#}"))),
            ("Its tool", tool),
            ("Arguments", arguments),
            ("Answer before", expires_at),
            // The web app draws this one as a form.
            ("Answer schema", response_schema.filter(|_| !is_consent).map(|schema| schema.to_string())),
        ];
        let details = fields
            .into_iter()
            .filter_map(|(label, value)| Some(Detail { label: label.into(), value: value? }));
        let action = Action { summary, need: Some(need), details: details.collect(), ..Action::default() };
        Ok(Resolved { action, target: () })
    }

    async fn run(&self, permit: Permit<()>) -> Result<ToolOutput, ToolError> {
        Ok(ToolOutput::own(
            permit.note().map_or("Allowed.".to_owned(), |note| format!("The person answered: {note}")),
        ))
    }
}
