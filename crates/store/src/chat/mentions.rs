//! What others wrote to a person in Slack, and how it was sorted.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use openduet_core::text::without_nul;
use uuid::Uuid;

use super::{App, ChatUser};
use crate::audit::{self, AuditEvent};
use crate::sorted_mail::Window;
use crate::{Result, Store};

pub struct NewMention<'a> {
    pub id: Uuid,
    /// A direct conversation, or a thread in a channel.
    pub conversation: &'a str,
    pub from_name: &'a str,
    pub from_address: &'a str,
    pub is_direct: bool,
    pub text: &'a str,
    pub url: &'a str,
    pub arrived_at: DateTime<Utc>,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Mention {
    pub id: Uuid,
    pub chat_user: Uuid,
    pub from_name: String,
    pub from_address: String,
    pub is_direct: bool,
    pub text: String,
    pub url: String,
    pub arrived_at: DateTime<Utc>,
    pub needs_you: bool,
    /// No model may see it.
    pub private: bool,
    pub reason: String,
}

pub struct MentionVerdict<'a> {
    pub needs_you: bool,
    pub private: bool,
    pub reason: &'a str,
}

impl Store {
    /// Stopping also forgets what was kept.
    pub async fn watch_chat_user(&self, user: &ChatUser, watched: bool, event: &AuditEvent) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query(
            "with forgotten as (delete from chat_mentions where chat_user = $1 and not $2),
                  daily as (insert into brief_schedules (person_id) select $3 where $2 on conflict do nothing)
             update chat_users set watched = $2 where id = $1",
        );
        query.bind(user.id).bind(watched).bind(user.person_id).execute(&mut *tx).await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    /// Those among `user_ids` whose messages join their brief.
    pub async fn watched_chat_users(&self, app: App, user_ids: &[String]) -> Result<Vec<ChatUser>> {
        let query =
            sqlx::query_as("select * from chat_users where app = $1 and user_id = any($2) and watched");
        Ok(query.bind(app).bind(user_ids).fetch_all(&self.pool).await?)
    }

    pub async fn add_mention(&self, user: Uuid, mention: &NewMention<'_>) -> Result<()> {
        sqlx::query(
            "with reader as (update chat_users set due_at = 'epoch' where id = $2 and watched returning id)
             insert into chat_mentions select $1, id, $3, $4, $5, $6, $7, $8, $9 from reader on conflict do nothing",
        )
        .bind(mention.id)
        .bind(user)
        .bind(without_nul(mention.conversation))
        .bind(without_nul(mention.from_name))
        .bind(without_nul(mention.from_address))
        .bind(mention.is_direct)
        .bind(without_nul(mention.text))
        .bind(without_nul(mention.url))
        .bind(mention.arrived_at)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// They have answered in that conversation.
    pub async fn close_mentions(&self, user: Uuid, conversation: &str, until: DateTime<Utc>) -> Result<()> {
        let query = sqlx::query(
            "update chat_mentions set done = true where chat_user = $1 and conversation = $2 and arrived_at <= $3",
        );
        query.bind(user).bind(without_nul(conversation)).bind(until).execute(&self.pool).await?;
        Ok(())
    }

    /// False if the person has no such message.
    pub async fn close_mention(&self, person: PersonId, id: Uuid) -> Result<bool> {
        let query = sqlx::query(
            "update chat_mentions m set done = true from chat_users u
             where u.id = chat_user and person_id = $1 and m.id = $2",
        );
        Ok(query.bind(person.0).bind(id).execute(&self.pool).await?.rows_affected() > 0)
    }

    /// Each is handed out once.
    pub async fn take_mention_to_sort(&self, user: Uuid) -> Result<Option<Mention>> {
        let query = sqlx::query_as(
            "update chat_mentions set taken = true where chat_user = $1 and id = (
                 select id from chat_mentions where chat_user = $1 and not taken and not done
                 order by arrived_at limit 1 for update skip locked)
             returning *",
        );
        Ok(query.bind(user).fetch_optional(&self.pool).await?)
    }

    pub async fn save_mention_verdict(&self, mention: &Mention, verdict: &MentionVerdict<'_>) -> Result<()> {
        let query = sqlx::query(
            "update chat_mentions set needs_you = $3, private = $4, reason = $5 where chat_user = $1 and id = $2",
        );
        let query =
            query.bind(mention.chat_user).bind(mention.id).bind(verdict.needs_you).bind(verdict.private);
        query.bind(without_nul(verdict.reason)).execute(&self.pool).await?;
        Ok(())
    }

    /// All that needs the person, and then what can wait within `window`; newest first.
    pub async fn open_mentions(&self, person: PersonId, window: Window, limit: i64) -> Result<Vec<Mention>> {
        let (Window::SortedAfter(after) | Window::ArrivedAfter(after)) = window;
        let query = sqlx::query_as(
            "select m.* from chat_mentions m join chat_users u on u.id = chat_user
             where person_id = $1 and not done and (needs_you or arrived_at > $2)
             order by needs_you desc, arrived_at desc limit $3",
        );
        Ok(query.bind(person.0).bind(after).bind(limit).fetch_all(&self.pool).await?)
    }
}
