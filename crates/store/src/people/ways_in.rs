//! Keeps a restore from bringing back a way in that has since been closed.

use openduet_core::PersonId;
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::deactivation::{end_access, halt_routines};
use super::groups::regroup;
use crate::Result;

const HELD: &str = "
    select array(
        select convert_to(password_hash, 'UTF8') from people where password_hash is not null
        union all select digest from tokens
        union all select digest from password_links where expires_at > now()
        union all select digest from recovery_codes
        union all select digest from setup_tokens
        union all select uuid_send(id) from identities
        union all select uuid_send(id) from chat_users where person_id is not null
        union all select uuid_send(id) from push_subscriptions
        union all select token_digest from remote_agents where token_digest is not null
        union all select convert_to(value::text, 'UTF8') from settings where name = 'scim/token'
        union all select sealed from secrets where name like 'person/%/webhook/%'
    ) as held,
    array(select id from people) as people,
    array(select id from people where deactivated_at is not null) as deactivated";

/// An expired link marks an account as a local one, whose password an admin may reset.
const END_THE_REST: &str = "
    with held as (select unnest($1::bytea[]) as it),
    passwords as (
        update people set password_hash = null
        where password_hash is not null and not exists (select from held where it = convert_to(password_hash, 'UTF8'))
        returning id
    ), links as (
        insert into password_links
        select id, sha256(uuid_send(gen_random_uuid())), 'epoch'::timestamptz from (
            select id from passwords
            union select person_id from password_links where not exists (select from held where it = digest)
        ) ended
        on conflict (person_id) do update set expires_at = 'epoch'
    ), ended_tokens as (
        delete from tokens where not exists (select from held where it = digest) returning kind
    ), codes as (
        delete from recovery_codes where not exists (select from held where it = digest)
    ), setup as (
        delete from setup_tokens where not exists (select from held where it = digest)
    ), callbacks as (
        update remote_agents set token_digest = null, token_issued_at = null
        where token_digest is not null and not exists (select from held where it = token_digest) returning 1
    ), scim as (
        delete from settings where name = 'scim/token' and value::text <> 'null'
            and not exists (select from held where it = convert_to(value::text, 'UTF8')) returning 1
    ), webhooks as (
        delete from secrets where name like 'person/%/webhook/%' and not exists (select from held where it = sealed)
        returning name
    ), unsigned as (
        update routines set has_secret = false where id::text in (select split_part(name, '/', 4) from webhooks)
    )
    select (select count(*) from passwords) as passwords,
           (select count(*) from ended_tokens where kind = 'api') as api_tokens,
           (select count(*) from scim) as scim_tokens,
           (select count(*) from callbacks) as callback_tokens,
           (select count(*) from webhooks) as webhook_secrets";

/// What opens a database, read before a restore replaces it.
#[derive(Default, sqlx::FromRow)]
pub(crate) struct WaysIn {
    held: Vec<Vec<u8>>,
    people: Vec<Uuid>,
    deactivated: Vec<Uuid>,
}

/// How many of each must be made again.
#[derive(Debug, Default, sqlx::FromRow)]
pub struct EndedCredentials {
    pub passwords: i64,
    pub api_tokens: i64,
    pub scim_tokens: i64,
    pub callback_tokens: i64,
    pub webhook_secrets: i64,
}

impl WaysIn {
    /// A database that is empty, or too old or damaged to read, vouches for nothing.
    pub async fn read(db: &mut PgConnection) -> Result<Self> {
        let mut attempt = db.begin().await?;
        let found = sqlx::query_as(HELD).persistent(false).fetch_one(&mut *attempt).await;
        attempt.rollback().await?;
        Ok(found.unwrap_or_default())
    }

    /// Leaves the restored database only those of its credentials that are among these.
    pub async fn end_all_others(&self, db: &mut PgConnection) -> Result<EndedCredentials> {
        let ended = sqlx::query_as(END_THE_REST).bind(&self.held).fetch_one(&mut *db).await?;

        // The provider still judges a linked account, so only one that is known to be unlinked goes.
        let unlink = sqlx::query_scalar(
            "delete from identities where person_id = any($1) and uuid_send(id) <> all($2) returning person_id",
        );
        let unlinked: Vec<Uuid> = unlink.bind(&self.people).bind(&self.held).fetch_all(&mut *db).await?;
        regroup(db, &unlinked).await?;
        // Whoever holds a linked chat account speaks as the person, and a device is told when cards wait.
        let unlink = sqlx::query(
            "with chats as (delete from chat_users where person_id = any($1) and uuid_send(id) <> all($2))
             delete from push_subscriptions where person_id = any($1) and uuid_send(id) <> all($2)",
        );
        unlink.bind(&self.people).bind(&self.held).execute(&mut *db).await?;

        let deactivate = sqlx::query_scalar::<_, Uuid>(
            "update people set deactivated_at = now() where id = any($1) and deactivated_at is null returning id",
        );
        for id in deactivate.bind(&self.deactivated).fetch_all(&mut *db).await? {
            end_access(&mut *db, PersonId(id)).await?;
            halt_routines(&mut *db, PersonId(id)).await?;
        }
        Ok(ended)
    }
}
