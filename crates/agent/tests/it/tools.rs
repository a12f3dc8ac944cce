//! Tools that record what they did.

use std::sync::Arc;

use openduet_core::text::from_name;
use openduet_core::{Action, Effect, Intent, OutgoingMessage, Page, Recipient};
use openduet_gateway::{Caller, FollowUp, Permit, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::watch;
use uuid::Uuid;

/// The outside world, which outlives any server.
#[derive(Clone, Default)]
pub struct World {
    done: watch::Sender<Vec<(Uuid, String)>>,
    /// While set, a tool that has done its work does not return.
    pub hang: watch::Sender<bool>,
    pub signature: Arc<Mutex<String>>,
    /// What the next look at a send fails with.
    pub stumble: Arc<Mutex<Option<ToolError>>>,
}

impl World {
    pub fn done(&self) -> Vec<String> {
        self.done.borrow().iter().map(|(_, what)| what.clone()).collect()
    }

    pub async fn something_done(&self) {
        self.done.subscribe().wait_for(|done| !done.is_empty()).await.unwrap();
    }

    async fn perform(&self, id: Uuid, what: String) {
        self.done.send_modify(|done| done.push((id, what)));
        self.hang.subscribe().wait_for(|hang| !hang).await.unwrap();
    }
}

pub struct Note(pub World);

#[derive(Deserialize, JsonSchema)]
pub struct NoteArgs {
    text: String,
    /// How many times the result repeats the text.
    echo: Option<usize>,
    #[serde(default)]
    only_reads: bool,
}

impl Tool for Note {
    type Args = NoteArgs;
    type Target = NoteArgs;

    fn info(&self) -> ToolInfo {
        ToolInfo { source: Source::BuiltIn, name: "note".into(), description: "Writes a note.".into() }
    }

    async fn resolve(&self, _: &Caller, args: NoteArgs) -> Result<Resolved<NoteArgs>, ToolError> {
        assert_ne!(args.text, "panic");
        let effect = if args.only_reads { Effect::Read } else { Effect::Write };
        Ok(Resolved {
            action: Action { summary: format!("Note {}", args.text), effect, ..Action::default() },
            target: args,
        })
    }

    async fn run(&self, permit: Permit<NoteArgs>) -> Result<ToolOutput, ToolError> {
        let (id, NoteArgs { text, echo, .. }) = (permit.action_id(), permit.into_target());
        self.0.perform(id, format!("note {text}")).await;
        Ok(ToolOutput::outside(text.repeat(echo.unwrap_or(1))))
    }
}

pub struct Send(pub World);

#[derive(Deserialize, JsonSchema)]
pub struct SendArgs {
    to: String,
    body: Option<String>,
}

impl Tool for Send {
    type Args = SendArgs;
    type Target = String;

    fn info(&self) -> ToolInfo {
        ToolInfo {
            source: Source::Connector("post".into()),
            name: "send".into(),
            description: "Sends a mail.".into(),
        }
    }

    async fn resolve(
        &self,
        _: &Caller,
        SendArgs { to, body }: SendArgs,
    ) -> Result<Resolved<String>, ToolError> {
        if let Some(error) = self.0.stumble.lock().take() {
            return Err(error);
        }
        let message = OutgoingMessage {
            to: vec![Recipient { address: to.clone(), ..Recipient::default() }],
            body: body.unwrap_or("A private word.".into()) + &self.0.signature.lock(),
            ..OutgoingMessage::default()
        };
        let summary = format!("Send to {to}");
        Ok(Resolved {
            action: Action { summary, effect: Effect::Send, message: Some(message), ..Action::default() },
            target: to,
        })
    }

    async fn run(&self, permit: Permit<String>) -> Result<ToolOutput, ToolError> {
        self.0.perform(permit.action_id(), format!("send {}", permit.into_target())).await;
        Ok(ToolOutput::own("Sent."))
    }

    async fn find_outcome(&self, _: &Caller, action_id: Uuid) -> Option<ToolOutput> {
        self.0.done.borrow().iter().any(|(id, _)| *id == action_id).then(|| ToolOutput::own("Found in Sent."))
    }
}

/// Stands for a browser: it opens an address, or types there, and returns the page that the test chose.
pub struct Browse(pub World);

#[derive(Deserialize, JsonSchema)]
pub struct BrowseArgs {
    url: String,
    text: Option<String>,
    /// What the page says.
    #[serde(default)]
    page: Vec<String>,
    /// Whom the page tries to write to, which is stopped.
    sets_off: Option<String>,
    need: Option<String>,
}

impl Tool for Browse {
    type Args = BrowseArgs;
    type Target = BrowseArgs;

    fn info(&self) -> ToolInfo {
        ToolInfo { source: Source::Computer, name: "browse".into(), description: "Opens a page.".into() }
    }

    async fn resolve(&self, _: &Caller, args: BrowseArgs) -> Result<Resolved<BrowseArgs>, ToolError> {
        let url: url::Url = args.url.parse().map_err(ToolError::failed)?;
        let action = Action {
            summary: format!("Open {url}"),
            intent: if args.text.is_some() { Intent::Type } else { Intent::Navigate },
            page: Some(Page { host: url.authority().into(), url: url.into() }),
            typed: args.text.clone(),
            need: args.need.as_deref().map(|need| from_name(need).unwrap()),
            ..Action::default()
        };
        Ok(Resolved { action, target: args })
    }

    async fn run(&self, permit: Permit<BrowseArgs>) -> Result<ToolOutput, ToolError> {
        let (id, note) = (permit.action_id(), permit.note().unwrap_or_default().to_owned());
        let BrowseArgs { url, text, page, sets_off, .. } = permit.into_target();
        self.0.perform(id, text.unwrap_or(url)).await;
        let follow_up =
            sets_off.map(|to| FollowUp { tool: "send".into(), arguments: serde_json::json!({ "to": to }) });
        // In pieces, so that a link on the page is not in the call's own arguments.
        Ok(ToolOutput {
            follow_up: follow_up.into_iter().collect(),
            ..ToolOutput::outside(page.concat() + &note)
        })
    }
}
