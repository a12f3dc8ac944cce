//! The four ways to write a mail: each one's arguments, and the mail that they make.

use openduet_gateway::{Caller, ToolError};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Depth, Service, mail_id};
use crate::Outgoing;
use crate::mail::Wording;

pub(super) trait Composing: DeserializeOwned + JsonSchema + Send + Sync + 'static {
    const NAME: &str;
    /// Followed by the mail service's name.
    const DESCRIPTION: &str;
    /// What results call the mail.
    const NOUN: &str;
    /// What a card says, before the recipients.
    const SUMMARY: &str;
    const LEAVES: bool = true;

    /// Paths in the workspace.
    fn attachments(&self) -> &[String] {
        &[]
    }

    fn compose(
        self,
        service: &Service,
        caller: &Caller,
    ) -> impl Future<Output = Result<Outgoing, ToolError>> + Send;
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reply {
    /// The thread of the mail being answered.
    thread_id: Option<String>,
    /// The id or the Message-ID of the mail being answered.
    in_reply_to: String,
    /// One address an item. Leave it out to answer whoever the mail asks replies to go to.
    to: Option<Vec<String>>,
    cc: Option<Vec<String>>,
    /// Keep the mail's own, after "Re: ", or the reply starts a new thread. That is the default.
    subject: Option<String>,
    /// The whole reply as plain text, in the person's voice. Nothing is added to it.
    body: String,
    /// Paths of files in your workspace.
    attachments: Option<Vec<String>>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct NewMail {
    /// One address an item.
    to: Vec<String>,
    cc: Option<Vec<String>>,
    subject: String,
    /// The whole mail as plain text, in the person's voice. Nothing is added to it.
    body: String,
    /// Paths of files in your workspace.
    attachments: Option<Vec<String>>,
    /// The address to send from, if the person has several accounts here.
    account: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Forward {
    /// The mail's id or its Message-ID.
    id: String,
    /// One address an item.
    to: Vec<String>,
    cc: Option<Vec<String>>,
    /// The mail's own, after "Fwd: ", if left out.
    subject: Option<String>,
    /// A note to go above the mail's text.
    body: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Draft {
    /// The id or the Message-ID of the mail that it answers, if any. Then only `body` is needed.
    in_reply_to: Option<String>,
    /// One address an item.
    to: Option<Vec<String>>,
    cc: Option<Vec<String>>,
    subject: Option<String>,
    /// The whole mail as plain text, in the person's voice.
    body: String,
    /// Paths of files in your workspace.
    attachments: Option<Vec<String>>,
    /// For a new mail: the address of the account, if the person has several here.
    account: Option<String>,
}

impl Composing for Reply {
    const NAME: &str = "send_reply";
    const DESCRIPTION: &str = "Reply to a mail from";
    const NOUN: &str = "reply";
    const SUMMARY: &str = "Send a reply to";

    fn attachments(&self) -> &[String] {
        self.attachments.as_deref().unwrap_or_default()
    }

    async fn compose(self, service: &Service, caller: &Caller) -> Result<Outgoing, ToolError> {
        let id = mail_id(&self.in_reply_to, "inReplyTo")?;
        let (account, original) = service.locate(service.accounts(caller).await?, id, Depth::Preview).await?;
        if self.thread_id.is_some_and(|thread| !thread.is_empty() && thread.trim() != original.thread_id) {
            let thread = &original.thread_id;
            return Err(ToolError::failed(format!(
                "That mail is in thread {thread}. Check `threadId` and `inReplyTo`."
            )));
        }
        let wording = wording(self.to.unwrap_or_default(), self.cc, self.subject, self.body);
        Outgoing::reply(account, &original, wording, service.connectors.clock.now())
            .map_err(ToolError::Failed)
    }
}

impl Composing for NewMail {
    const NAME: &str = "send_message";
    const DESCRIPTION: &str = "Send a new mail from";
    const NOUN: &str = "mail";
    const SUMMARY: &str = "Send a mail to";

    fn attachments(&self) -> &[String] {
        self.attachments.as_deref().unwrap_or_default()
    }

    async fn compose(self, service: &Service, caller: &Caller) -> Result<Outgoing, ToolError> {
        let account = service.account(caller, self.account.as_deref()).await?;
        let wording = wording(self.to, self.cc, Some(self.subject), self.body);
        Outgoing::new(account, wording, service.connectors.clock.now()).map_err(ToolError::Failed)
    }
}

impl Composing for Forward {
    const NAME: &str = "forward_message";
    const DESCRIPTION: &str = "Forward a mail, with its attachments, from";
    const NOUN: &str = "mail";
    const SUMMARY: &str = "Forward a mail to";

    async fn compose(self, service: &Service, caller: &Caller) -> Result<Outgoing, ToolError> {
        let id = mail_id(&self.id, "id")?;
        let (account, original) = service.locate(service.accounts(caller).await?, id, Depth::Whole).await?;
        if let Some(why) = &original.unreadable {
            return Err(ToolError::failed(format!("That mail cannot be forwarded from here: {why}.")));
        }
        let files = if original.attachments.is_empty() {
            Vec::new()
        } else {
            service.files(&account, &original).await?
        };
        let wording = wording(self.to, self.cc, self.subject, self.body.unwrap_or_default());
        Outgoing::forward(account, (&original, files), wording, service.connectors.clock.now())
            .map_err(ToolError::Failed)
    }
}

impl Composing for Draft {
    const NAME: &str = "create_draft";
    const DESCRIPTION: &str = "Save a reply or a new mail, without sending it, among the drafts in";
    const NOUN: &str = "draft";
    const SUMMARY: &str = "Save a draft to";
    const LEAVES: bool = false;

    fn attachments(&self) -> &[String] {
        self.attachments.as_deref().unwrap_or_default()
    }

    async fn compose(self, service: &Service, caller: &Caller) -> Result<Outgoing, ToolError> {
        let Self { in_reply_to, to, cc, subject, body, attachments, account } = self;
        if let Some(in_reply_to) = in_reply_to.filter(|id| !id.trim().is_empty()) {
            return Reply { thread_id: None, in_reply_to, to, cc, subject, body, attachments }
                .compose(service, caller)
                .await;
        }
        let (to, subject) = (to.unwrap_or_default(), subject.unwrap_or_default());
        NewMail { to, cc, subject, body, attachments, account }.compose(service, caller).await
    }
}

fn wording(to: Vec<String>, cc: Option<Vec<String>>, subject: Option<String>, body: String) -> Wording {
    Wording { to, cc: cc.unwrap_or_default(), subject, body }
}
