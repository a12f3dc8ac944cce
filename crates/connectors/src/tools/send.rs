//! What becomes of a mail once it is written: it leaves, at most once, or is kept as a draft.

use std::marker::PhantomData;

use base64::prelude::{BASE64_STANDARD, Engine};
use openduet_core::text::shorten;
use openduet_core::{Action, Attachment, Effect, Intent};
use openduet_gateway::{Caller, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::compose::Composing;
use super::{MAX_SUMMARY_CHARS, Service, detail, mail_tool};
use crate::mail::{File, find_sent};
use crate::{ConnectorError, MailRef, Outgoing, mail_service};

const MAX_ATTACHMENTS: usize = 20;

pub(super) struct Post<A>(pub Service, pub PhantomData<A>);

impl<A: Composing> Tool for Post<A> {
    type Args = A;
    type Target = Outgoing;

    fn info(&self) -> ToolInfo {
        let mut description = format!("{} the person's {}.", A::DESCRIPTION, mail_service(self.0.provider));
        if A::LEAVES {
            description += " They are shown the exact message and decide whether it leaves, so call this without \
                asking first.";
        }
        mail_tool(self.0.provider, A::NAME, description)
    }

    async fn resolve(&self, caller: &Caller, args: A) -> Result<Resolved<Outgoing>, ToolError> {
        let paths = args.attachments().to_vec();
        let mut outgoing = args.compose(&self.0, caller).await?;
        let (files, also): (Vec<_>, _) = self.0.workspace_files(caller, &paths).await?.into_iter().unzip();
        outgoing.files.extend(files);
        let mut action = Action {
            intent: Intent::WriteTool,
            effect: if A::LEAVES { Effect::Send } else { Effect::Write },
            message: Some(outgoing.message.clone()),
            attachments: self.attachments(&outgoing.files).await?,
            also,
            ..Action::default()
        };
        let unread = action.attachments.iter().filter(|file| file.text.is_none());
        action.details = unread.map(|file| detail("Not checked for secrets", &file.name)).collect();
        action.summary =
            format!("{} {}", A::SUMMARY, shorten(&action.recipients().join(", "), MAX_SUMMARY_CHARS));
        Ok(Resolved { action, target: outgoing })
    }

    async fn run(&self, permit: Permit<Outgoing>) -> Result<ToolOutput, ToolError> {
        let (action_id, account) = (permit.action_id(), permit.target().account.clone());
        let mailbox = self.0.connectors.open_mailbox(&account);
        if !A::LEAVES {
            mailbox.save_draft(permit).await?;
            return Ok(ToolOutput::own(format!(
                "Saved among the drafts of {}. Nothing was sent.",
                account.address
            )));
        }
        let answers = permit.target().answers.clone();
        match mailbox.send(permit).await {
            Ok(mail) => {
                if let Some(answered) = answers {
                    self.0.connectors.note_answered(&account, &answered).await;
                }
                Ok(sent::<A>(mail))
            }
            Err(ConnectorError::OutcomeUnknown(why)) => {
                match find_sent(&*mailbox, &account.address, action_id).await {
                    Ok(mail @ Some(_)) => Ok(sent::<A>(mail)),
                    _ => Err(ToolError::OutcomeUnknown(format!(
                        "{}. The {} could not be found in Sent, and no second try was made.",
                        why.trim_end_matches('.'),
                        A::NOUN
                    ))),
                }
            }
            Err(error) => Err(ToolError::failed(format!("The {} was not sent. {error}", A::NOUN))),
        }
    }

    async fn find_outcome(&self, caller: &Caller, action_id: Uuid) -> Option<ToolOutput> {
        for account in self.0.accounts(caller).await.ok().filter(|_| A::LEAVES)? {
            let mailbox = self.0.connectors.open_mailbox(&account);
            if let Ok(mail @ Some(_)) = find_sent(&*mailbox, &account.address, action_id).await {
                return Some(sent::<A>(mail));
            }
        }
        None
    }
}

impl<A> Post<A> {
    async fn attachments(&self, files: &[File]) -> Result<Vec<Attachment>, ToolError> {
        if files.len() > MAX_ATTACHMENTS {
            return Err(ToolError::failed(format!(
                "A mail with over {MAX_ATTACHMENTS} attachments cannot be sent from here."
            )));
        }
        let mut attachments = Vec::new();
        for file in files {
            attachments.push(Attachment {
                name: file.name.clone(),
                bytes: file.contents.len() as u64,
                digest: BASE64_STANDARD.encode(Sha256::digest(&file.contents)),
                text: self.0.connectors.files.text(file).await.ok(),
            });
        }
        Ok(attachments)
    }
}

fn sent<A: Composing>(mail: Option<MailRef>) -> ToolOutput {
    let known =
        mail.map(|mail| format!(" The {} has the id {} in thread {}.", A::NOUN, mail.id, mail.thread_id));
    ToolOutput::own(format!("Sent.{}", known.unwrap_or_default()))
}
