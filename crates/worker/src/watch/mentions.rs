//! Sorting what others wrote to a person in Slack, by the same rules and prompt as their mail.

use openduet_connectors::{Address, Mail};
use openduet_core::{BriefChat, MailRules, Person, ThreadRef};
use openduet_gateway::{Source, ToolInfo};
use openduet_store::StoreError;
use openduet_store::chat::{Mention, MentionVerdict};
use openduet_store::notices::NewNotice;
use uuid::Uuid;

use super::Watcher;
use crate::triage::{Reader, Sorted, Verdict, Way, one_line};

/// What a mail rule's label is held against.
const LABEL: &str = "Slack";
const MAX_EXCERPT_CHARS: usize = 200;

impl Watcher {
    pub async fn sort_mentions(&self, chat_user: Uuid) -> Result<(), StoreError> {
        let reader = self.store.chat_user(chat_user).await?.filter(|user| user.watched);
        let Some(person) = reader.and_then(|user| user.person_id) else { return Ok(()) };
        let Some(person) = self.store.person(person.into()).await? else { return Ok(()) };
        while let Some(mention) = self.store.take_mention_to_sort(chat_user).await? {
            self.sort_mention(&person, &mention).await?;
        }
        Ok(())
    }

    async fn sort_mention(&self, person: &Person, mention: &Mention) -> Result<(), StoreError> {
        let (store, now, mail) = (&self.store, self.clock.now(), as_mail(mention));
        let tool = ToolInfo {
            source: Source::Connector(openduet_chat::SERVER.to_owned()),
            name: "read_slack_message".to_owned(),
            description: String::new(),
        };
        let permit =
            self.gateway.permit_read(self.watching(person), &tool, "Read a Slack message to sort").await;
        let sorted = match &permit {
            Err(refusal) => Sorted::unsorted(refusal),
            Ok(_) => {
                let sorter = self.sorter(&self.watching(person)).await?;
                let reader = Reader {
                    who: Some(format!("{} <{}>", person.name, person.email)),
                    now: Some(now.with_timezone(&person.timezone).fixed_offset()),
                };
                sorter.sort_under(&store.mail_rules(person.id).await?, &mail, &reader, Way::Received).await
            }
        };
        let (needs_you, reason) = (sorted.verdict == Verdict::NeedsYou, &sorted.reason);
        store
            .save_mention_verdict(mention, &MentionVerdict { needs_you, private: permit.is_err(), reason })
            .await?;
        if sorted.urgent {
            let (key, title) = (&format!("slack:{}", mention.id), &format!("{} in Slack", mention.from_name));
            let notice =
                NewNotice { key, title, body: reason, thread_id: Some(ThreadRef::MAIN), urgent: true };
            store.notify(person.id, &notice, now).await?;
        }
        Ok(())
    }
}

pub(crate) fn mention_row(mention: &Mention, rules: &MailRules) -> BriefChat {
    BriefChat {
        id: mention.id,
        from: one_line(&mention.from_name, MAX_EXCERPT_CHARS),
        direct: mention.is_direct,
        excerpt: one_line(&mention.text, MAX_EXCERPT_CHARS),
        url: mention.url.clone(),
        needs_you: mention.needs_you,
        private: mention.private || rules.hides(&as_mail(mention).facts()),
        reason: mention.reason.clone(),
    }
}

fn as_mail(mention: &Mention) -> Mail {
    Mail {
        from: Address { name: mention.from_name.clone(), address: mention.from_address.clone() },
        subject: if mention.is_direct { "Direct message in Slack" } else { "Mention in Slack" }.to_owned(),
        labels: vec![LABEL.to_owned()],
        date: Some(mention.arrived_at),
        body: mention.text.clone(),
        ..Mail::default()
    }
}
