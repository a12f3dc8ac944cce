//! Each chat user's events to deal with, threads to relay and posts to send.

use chrono::{DateTime, TimeDelta, Utc};
use openduet_core::{PersonId, ThreadKey, ThreadRef};
use uuid::Uuid;

use super::App;
use crate::jobs::{self, DUE_BATCH, Job};
use crate::{Result, Store};

pub const MAX_EVENTS_A_MINUTE: i64 = 60;
/// Longer than a job may take. It matters only when the queue has given a job up.
const BUSY_FOR: TimeDelta = TimeDelta::minutes(10);

pub struct NewEvent<'a> {
    pub app: App,
    /// The same for a repeat.
    pub id: Uuid,
    pub user_id: &'a str,
    /// Used if the user is new.
    pub address: &'a str,
    pub body: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    New,
    Repeat,
    TooMany,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Follow {
    pub chat_user: Uuid,
    pub thread_id: String,
    pub room: Option<String>,
    pub cursor: i64,
    pub asked: Option<i64>,
}

#[derive(Debug, sqlx::FromRow)]
pub struct OwedPost {
    pub id: i64,
    pub body: Option<String>,
    pub card: Option<Uuid>,
    pub message: Option<String>,
}

impl Store {
    pub async fn store_chat_event(&self, event: &NewEvent<'_>, now: DateTime<Utc>) -> Result<Stored> {
        let mut tx = self.pool.begin().await?;
        let user: Uuid = sqlx::query_scalar(
            "insert into chat_users (id, app, user_id, address, seen_at, due_at) values ($1, $2, $3, $4, $5, 'epoch')
             on conflict (app, user_id) do update set seen_at = $5, due_at = 'epoch' returning id",
        )
        .bind(Uuid::now_v7())
        .bind(event.app)
        .bind(event.user_id)
        .bind(event.address)
        .bind(now)
        .fetch_one(&mut *tx)
        .await?;
        let recent: Option<i64> = sqlx::query_scalar(
            "insert into chat_events (id, chat_user, at, body) values ($1, $2, $3, $4) on conflict do nothing
             returning (select count(*) from chat_events where chat_user = $2 and at > $3 - interval '1 minute')",
        )
        .bind(event.id)
        .bind(user)
        .bind(now)
        .bind(event.body)
        .fetch_optional(&mut *tx)
        .await?;
        match recent {
            None => return Ok(Stored::Repeat),
            Some(MAX_EVENTS_A_MINUTE..) => return Ok(Stored::TooMany),
            Some(_) => tx.commit().await?,
        }
        let heard = sqlx::query(
            "update chat_apps set heard_at = $2
             where app = $1 and coalesce(heard_at < $2 - interval '1 minute', true)",
        );
        heard.bind(event.app).bind(now).execute(&self.pool).await?;
        Ok(Stored::New)
    }

    pub async fn queue_due_chat_users(&self, now: DateTime<Utc>, job: impl Fn(Uuid) -> Job) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_scalar(
            "update chat_users set due_at = null, busy_until = $2
             where id in (select id from chat_users where due_at <= $1 and coalesce(busy_until <= $1, true)
                          limit $3 for no key update skip locked)
             returning id",
        );
        let due: Vec<Uuid> = query.bind(now).bind(now + BUSY_FOR).bind(DUE_BATCH).fetch_all(&mut *tx).await?;
        jobs::enqueue(&mut *tx, &due.into_iter().map(job).collect::<Vec<_>>()).await?;
        Ok(tx.commit().await?)
    }

    /// Ends a job's hold on them, and forgets what is old. With no `retry_at`, their next post says when they are due.
    pub async fn release_chat_user(
        &self,
        id: Uuid,
        retry_at: Option<DateTime<Utc>>,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let query = sqlx::query(
            "with events as (
                 delete from chat_events where chat_user = $1 and at < $3 - interval '2 days'
             ), posts as (
                 delete from chat_posts p where chat_user = $1 and created_at < $3 - interval '7 days'
                     and not exists (select from approvals where id = p.card and status = 'pending')
             ), mentions as (
                 delete from chat_mentions where chat_user = $1 and arrived_at < $3 - interval '30 days'
             ), strangers as (
                 delete from chat_users where id in (
                     select id from chat_users where person_id is null and id <> $1 and seen_at < $3 - interval '2 days'
                     for update skip locked)
             )
             update chat_users set busy_until = null, due_at = least(due_at, coalesce($2,
                 (select min(owed_at) from chat_posts where chat_user = $1)))
             where id = $1",
        );
        query.bind(id).bind(retry_at).bind(now).execute(&self.pool).await?;
        Ok(())
    }

    /// The oldest that has not been dealt with: its id, time and body.
    pub async fn next_chat_event(&self, user: Uuid) -> Result<Option<(Uuid, DateTime<Utc>, String)>> {
        let query = sqlx::query_as(
            "select id, at, body from chat_events where chat_user = $1 and body is not null order by seq limit 1",
        );
        Ok(query.bind(user).fetch_optional(&self.pool).await?)
    }

    pub async fn finish_chat_event(&self, id: Uuid) -> Result<()> {
        sqlx::query("update chat_events set body = null where id = $1").bind(id).execute(&self.pool).await?;
        Ok(())
    }

    /// Relays the thread from its present end, unless it is being relayed already.
    pub async fn follow_in_chat(&self, user: Uuid, thread: &ThreadRef, room: Option<&str>) -> Result<()> {
        let query = sqlx::query(
            "insert into chat_follows as f
             values ($1, $2, $3, $4, coalesce((select last_seq from threads where key = $1), 0), 0)
             on conflict (thread, chat_user) do update set cursor = excluded.cursor, asked = 0
             where f.asked is null or f.cursor > excluded.cursor",
        );
        query.bind(thread.key().0).bind(user).bind(&thread.id).bind(room).execute(&self.pool).await?;
        Ok(())
    }

    /// Those with entries that have not been relayed.
    pub async fn chat_follows_behind(&self, user: Uuid) -> Result<Vec<Follow>> {
        let query = sqlx::query_as(
            "select f.* from chat_follows f join threads t on t.key = f.thread
             where chat_user = $1 and asked is not null and last_seq > cursor",
        );
        Ok(query.bind(user).fetch_all(&self.pool).await?)
    }

    pub async fn save_chat_follow(&self, follow: &Follow) -> Result<()> {
        let query = sqlx::query(
            "update chat_follows set cursor = $3, asked = $4 where chat_user = $1 and thread_id = $2",
        );
        let query =
            query.bind(follow.chat_user).bind(&follow.thread_id).bind(follow.cursor).bind(follow.asked);
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// The shared conversation in which a thread was begun.
    pub async fn chat_room(&self, thread: ThreadKey) -> Result<Option<(App, String)>> {
        let query = sqlx::query_as(
            "select app, room from chat_follows join chat_users on id = chat_user
             where thread = $1 and room is not null",
        );
        Ok(query.bind(thread.0).fetch_optional(&self.pool).await?)
    }

    /// Each key is owed once. The job that holds the user sends it.
    pub async fn owe_chat_post(&self, user: Uuid, key: &str, body: &str) -> Result<()> {
        let query = sqlx::query(
            "insert into chat_posts (chat_user, key, body, owed_at) select id, $2, $3, 'epoch' from chat_users
             where id = $1 on conflict do nothing",
        );
        query.bind(user).bind(key).bind(body).execute(&self.pool).await?;
        Ok(())
    }

    /// The same in every app that the person has linked, from outside such a job.
    pub async fn owe_person_chat_post(&self, person: PersonId, key: &str, body: &str) -> Result<()> {
        let query = sqlx::query(
            "with owed as (
                 insert into chat_posts (chat_user, key, body, owed_at) select id, $2, $3, 'epoch' from chat_users
                 where person_id = $1 on conflict do nothing returning chat_user
             )
             update chat_users set due_at = 'epoch' from owed where id = chat_user",
        );
        query.bind(person.0).bind(key).bind(body).execute(&self.pool).await?;
        Ok(())
    }

    /// Words go before the card that they speak of. A post that has been taken is not sent again
    /// unless it is put back.
    pub async fn take_chat_post(&self, user: Uuid, now: DateTime<Utc>) -> Result<Option<OwedPost>> {
        let query = sqlx::query_as(
            "update chat_posts set owed_at = null
             where id = (select id from chat_posts where chat_user = $1 and owed_at <= $2
                         order by card is not null and message is null, id limit 1)
             returning id, body, card, message",
        );
        Ok(query.bind(user).bind(now).fetch_optional(&self.pool).await?)
    }

    pub async fn hurry_chat_card(&self, user: Uuid, card: Uuid) -> Result<()> {
        let query = sqlx::query(
            "update chat_posts set owed_at = 'epoch' where chat_user = $1 and card = $2 and owed_at is not null",
        );
        query.bind(user).bind(card).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn put_chat_post_back(&self, id: i64) -> Result<()> {
        sqlx::query("update chat_posts set owed_at = 'epoch' where id = $1")
            .bind(id)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn finish_chat_post(&self, id: i64, message: Option<&str>) -> Result<()> {
        let query =
            sqlx::query("update chat_posts set body = null, message = coalesce($2, message) where id = $1");
        query.bind(id).bind(message).execute(&self.pool).await?;
        Ok(())
    }
}
