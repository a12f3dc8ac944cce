//! Notices: the one way in which background work reaches out to a person.

use chrono::{DateTime, Utc};
use futures::future::try_join_all;
use openduet_core::PersonId;
use openduet_core::text::{shorten, without_nul};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::batch::{Batched, Statement, column};
use crate::{Result, Store};

const MAX_TITLE_CHARS: usize = 200;
const MAX_BODY_CHARS: usize = 600;
const MAX_LISTED: i64 = 200;

pub struct NewNotice<'a> {
    /// A person is told of each key once. Of keys that differ only after a `#`, the newest is shown.
    pub key: &'a str,
    pub title: &'a str,
    pub body: &'a str,
    /// The thread that it opens.
    pub thread_id: Option<&'a str>,
    /// Pushed at once outside quiet hours, where the rest waits for the digest.
    pub urgent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    pub id: Uuid,
    #[serde(skip)]
    pub key: String,
    pub title: String,
    pub body: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread_id: Option<String>,
    pub urgent: bool,
    pub created_at: DateTime<Utc>,
}

pub(crate) struct NoticeWrite {
    person: PersonId,
    notice: Notice,
}

impl Batched for NoticeWrite {
    fn key(&self) -> Uuid {
        self.person.0
    }

    /// Returns a row for each that is new.
    fn statement(batch: &[&Self]) -> Statement {
        sqlx::query(
            "with new as (
                 insert into notices
                 select * from unnest($1::uuid[], $2::uuid[], $3::text[], $4::text[], $5::text[], $6::text[],
                                      $7::boolean[], $8::timestamptz[])
                 on conflict do nothing returning person_id, key, created_at - interval '90 days' as kept_from
             ), replaced as (
                 update notices n set dismissed = true from new
                 where n.person_id = new.person_id and not dismissed and created_at >= kept_from
                     and split_part(n.key, '#', 1) = split_part(new.key, '#', 1)
             ), old as (
                 delete from notices n using new where n.person_id = new.person_id and created_at < kept_from
             )
             select person_id from new",
        )
        .bind(column(batch, |it| it.notice.id))
        .bind(column(batch, |it| it.person.0))
        .bind(column(batch, |it| it.notice.key.as_str()))
        .bind(column(batch, |it| it.notice.title.as_str()))
        .bind(column(batch, |it| it.notice.body.as_str()))
        .bind(column(batch, |it| it.notice.thread_id.as_deref()))
        .bind(column(batch, |it| it.notice.urgent))
        .bind(column(batch, |it| it.notice.created_at))
    }
}

impl Store {
    /// False if the person has been told of this key before.
    pub async fn notify(&self, person: PersonId, notice: &NewNotice<'_>, now: DateTime<Utc>) -> Result<bool> {
        let notice = Notice {
            id: Uuid::now_v7(),
            key: without_nul(notice.key).into_owned(),
            title: without_nul(&shorten(notice.title, MAX_TITLE_CHARS)).into_owned(),
            body: without_nul(&shorten(notice.body, MAX_BODY_CHARS)).into_owned(),
            thread_id: notice.thread_id.map(str::to_owned),
            urgent: notice.urgent,
            created_at: now,
        };
        Ok(self.batchers.notices.run(NoticeWrite { person, notice }).await?.is_some())
    }

    /// Everyone who is active, apart from the one who caused it.
    pub async fn notify_others(
        &self,
        by: PersonId,
        notice: &NewNotice<'_>,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let query = sqlx::query_scalar("select id from people where deactivated_at is null and id <> $1");
        let others: Vec<Uuid> = query.bind(by.0).fetch_all(&self.pool).await?;
        try_join_all(others.into_iter().map(|id| self.notify(PersonId(id), notice, now))).await.map(drop)
    }

    /// Takes back what no longer holds. `keys` are without their `#` part.
    pub async fn withdraw_notices(&self, person: PersonId, keys: &[String]) -> Result<()> {
        let query = sqlx::query(
            "update notices set dismissed = true
             where person_id = $1 and not dismissed and split_part(key, '#', 1) = any($2)",
        );
        query.bind(person.0).bind(keys).execute(&self.pool).await?;
        Ok(())
    }

    /// Urgent ones first, then newest first.
    pub async fn notices(&self, person: PersonId) -> Result<Vec<Notice>> {
        let query = sqlx::query_as(
            "select * from notices where person_id = $1 and not dismissed
             order by urgent desc, created_at desc, id desc limit $2",
        );
        Ok(query.bind(person.0).bind(MAX_LISTED).fetch_all(&self.pool).await?)
    }

    /// One, or all. Returns how many of the person's that was.
    pub async fn dismiss_notices(&self, person: PersonId, id: Option<Uuid>) -> Result<u64> {
        let query = sqlx::query(
            "update notices set dismissed = true where person_id = $1 and (id = $2 or $2 is null and not dismissed)",
        );
        Ok(query.bind(person.0).bind(id).execute(&self.pool).await?.rows_affected())
    }
}
