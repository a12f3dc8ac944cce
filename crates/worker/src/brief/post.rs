//! Posting the brief to the main thread, once a local day whoever asks.

use chrono::{DateTime, NaiveDate, Utc};
use openduet_agent::{Agent, AgentError, CallOutcome, DirectCall};
use openduet_core::{Card, Initiator, Person, ThreadRef, ToolResult};
use openduet_store::notices::NewNotice;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{Briefs, tool};
use crate::watch::Watcher;

const NOTICE_KEY: &str = "brief";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BriefPostStatus)]
pub enum PostStatus {
    Posted,
    AlreadyPosted,
    /// Nothing was posted, so the day's post is still to be had.
    NoAccount,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = BriefPost)]
pub struct Post {
    pub status: PostStatus,
    /// Today, in the person's zone.
    pub date: NaiveDate,
    pub thread_id: String,
}

impl Briefs {
    /// Returns once the call has its result in the thread.
    pub async fn post_today(
        &self,
        agent: &Agent,
        person: &Person,
        initiator: Initiator,
    ) -> Result<Post, AgentError> {
        let Watcher { store, clock, main_bot_id, .. } = &*self.watcher;
        let date = local_date(person, clock.now());
        let post = |status| Post { status, date, thread_id: ThreadRef::MAIN.to_owned() };
        let is_unattended = initiator.unattended();
        if !is_unattended {
            store.withdraw_notices(person.id, &[NOTICE_KEY.to_owned()]).await?;
        }
        if store.was_brief_posted(person.id, date).await? {
            return Ok(post(PostStatus::AlreadyPosted));
        }
        let watches_slack = store.chat_links(person.id).await?.iter().any(|link| link.watched);
        if store.accounts(person.id).await?.is_empty() && !watches_slack {
            return Ok(post(PostStatus::NoAccount));
        }
        let call = DirectCall {
            thread_id: ThreadRef::MAIN.to_owned(),
            bot_id: main_bot_id.clone(),
            // A thread stores an id once, which is what makes the post daily.
            id: format!("brief-{date}"),
            tool: tool::NAME.to_owned(),
            arguments: json!({}),
            initiator,
        };
        let turn = agent.call(person, call).await?;
        let status = if turn.is_repeat { PostStatus::AlreadyPosted } else { PostStatus::Posted };
        if let CallOutcome::Finished(ToolResult { card: Some(Card::Brief { brief }), .. }) =
            turn.call_outcome().await?
        {
            if is_unattended {
                let key = &format!("{NOTICE_KEY}#{date}");
                let body =
                    &format!("Needs you: {}. Events today: {}.", brief.needs_you.len(), brief.calendar.len());
                let (title, thread_id) = ("Your brief is ready", Some(ThreadRef::MAIN));
                store
                    .notify(person.id, &NewNotice { key, title, body, thread_id, urgent: true }, brief.at)
                    .await?;
                openduet_chat::send_brief(store, person, key, &brief).await?;
            }
            store.record_brief_post(person.id, date, brief.at).await?;
        }
        Ok(post(status))
    }
}

pub(crate) fn local_date(person: &Person, now: DateTime<Utc>) -> NaiveDate {
    now.with_timezone(&person.timezone).date_naive()
}
