//! Browser sessions and API tokens. A token is 256 random bits, so a fast hash protects it.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::{DateTime, Utc};
use openduet_core::text::{shorten, without_nul};
use openduet_core::{Person, PersonId};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::Row;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::audit::{self, AuditEvent};
use crate::people::read_person;
use crate::trim::keep_newest;
use crate::{Result, Store};

/// Lets people and secret scanners recognise a leaked token.
const API_TOKEN_PREFIX: &str = "oduet_";
const MAX_BROWSER_CHARS: usize = 300;
/// A sign-in past this ends the oldest.
const MAX_SESSIONS: i64 = 100;

#[derive(Clone, Copy, Debug, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum TokenKind {
    Session,
    Api,
}

/// What a token may do, of all that its owner may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum TokenScope {
    #[default]
    Full,
    /// Nothing that takes an admin.
    Member,
    /// `GET` alone.
    Read,
    /// `/metrics` alone.
    Metrics,
}

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct ApiToken {
    pub id: Uuid,
    pub name: String,
    pub scope: TokenScope,
    pub created_at: DateTime<Utc>,
    pub expires_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct BrowserSession {
    pub id: Uuid,
    /// Its `User-Agent` at sign-in.
    pub browser: String,
    /// Its IP address at sign-in.
    pub address: Option<String>,
    pub created_at: DateTime<Utc>,
    /// The one that asks.
    pub current: bool,
}

pub struct NewSession<'a> {
    pub person: PersonId,
    pub browser: &'a str,
    pub address: Option<String>,
    pub expires_at: DateTime<Utc>,
}

/// The session or token that a request came with.
#[derive(Clone, Copy, Debug)]
pub struct Credential {
    pub id: Uuid,
    pub kind: TokenKind,
    pub scope: TokenScope,
    pub expires: bool,
}

impl Store {
    /// Runs for every request: one indexed read and no write.
    pub async fn token_holder(
        &self,
        kind: TokenKind,
        token: &SecretString,
        now: DateTime<Utc>,
    ) -> Result<Option<(Person, Credential)>> {
        let query = sqlx::query(
            "select p.id, p.email, p.name, p.role, p.timezone, p.groups,
                    t.id as token_id, t.scope, t.expires_at is not null as expires
             from tokens t join people p on p.id = t.person_id
             where t.digest = $1 and t.kind = $2 and (t.expires_at is null or t.expires_at > $3)
               and p.deactivated_at is null",
        );
        let row = query.bind(digest(token)).bind(kind).bind(now).fetch_optional(&self.pool).await?;
        let Some(row) = row else { return Ok(None) };
        let (id, scope, expires) = (row.try_get("token_id")?, row.try_get("scope")?, row.try_get("expires")?);
        Ok(Some((read_person(&row)?, Credential { id, kind, scope, expires })))
    }

    /// Those of these sessions and tokens that are still good.
    pub async fn current_credentials(&self, ids: &[Uuid], now: DateTime<Utc>) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar(
            "select id from tokens where id = any($1) and (expires_at is null or expires_at > $2)",
        );
        Ok(query.bind(ids).bind(now).fetch_all(&self.pool).await?)
    }

    /// `None` for someone who is deactivated. Signing in by any means spends an invitation.
    pub async fn start_session(
        &self,
        new: NewSession<'_>,
        event: &AuditEvent,
    ) -> Result<Option<SecretString>> {
        let token = generate("");
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_scalar(
            "select invited from people where id = $1 and deactivated_at is null for no key update",
        );
        let is_invited: Option<bool> = query.bind(new.person.0).fetch_optional(&mut *tx).await?;
        let Some(is_invited) = is_invited else { return Ok(None) };
        if is_invited {
            let query = sqlx::query(
                "with spent as (delete from password_links where person_id = $1)
                 update people set invited = false where id = $1",
            );
            query.bind(new.person.0).execute(&mut *tx).await?;
        }
        sqlx::query(concat!(
            "with expired as (",
            keep_newest!("0" of "tokens" ("id") by "id" where "person_id = $3 and kind = 'session' and expires_at < now()"),
            "), oldest as (",
            keep_newest!("$7" of "tokens" ("id") by "id" where "person_id = $3 and kind = 'session' and expires_at >= now()"),
            ") insert into tokens (id, digest, kind, person_id, expires_at, name, address)
               values ($1, $2, 'session', $3, $4, $5, $6)",
        ))
        .bind(Uuid::now_v7())
        .bind(digest(&token))
        .bind(new.person.0)
        .bind(new.expires_at)
        .bind(without_nul(&shorten(new.browser, MAX_BROWSER_CHARS)))
        .bind(&new.address)
        .bind(MAX_SESSIONS - 1)
        .execute(&mut *tx)
        .await?;
        audit::insert(&mut *tx, event).await?;
        tx.commit().await?;
        Ok(Some(token))
    }

    /// Newest first.
    pub async fn sessions(
        &self,
        person: PersonId,
        current: Option<Uuid>,
        now: DateTime<Utc>,
    ) -> Result<Vec<BrowserSession>> {
        let query = sqlx::query_as(
            "select id, name as browser, address, created_at, id is not distinct from $2 as current
             from tokens where person_id = $1 and kind = 'session' and expires_at > $3 order by id desc",
        );
        Ok(query.bind(person.0).bind(current).bind(now).fetch_all(&self.pool).await?)
    }

    pub async fn end_session(&self, token: &SecretString) -> Result<()> {
        let query = sqlx::query("delete from tokens where digest = $1 and kind = 'session'");
        query.bind(digest(token)).execute(&self.pool).await?;
        Ok(())
    }

    /// `None` when the person already has `most` of them.
    pub async fn add_api_token(
        &self,
        person: PersonId,
        name: &str,
        scope: TokenScope,
        expires_at: Option<DateTime<Utc>>,
        most: u32,
        event: impl FnOnce(&ApiToken) -> AuditEvent,
    ) -> Result<Option<(ApiToken, SecretString)>> {
        let token = generate(API_TOKEN_PREFIX);
        let mut tx = self.pool.begin().await?;
        // Without the lock, requests made together would each count the same tokens.
        sqlx::query("select from people where id = $1 for no key update")
            .bind(person.0)
            .execute(&mut *tx)
            .await?;
        let added = sqlx::query_as(
            "insert into tokens (id, digest, kind, person_id, name, scope, expires_at)
             select $1, $2, 'api', $3, $4, $6, $7
             where (select count(*) from tokens where person_id = $3 and kind = 'api') < $5
             returning id, name, scope, created_at, expires_at",
        )
        .bind(Uuid::now_v7())
        .bind(digest(&token))
        .bind(person.0)
        .bind(without_nul(name))
        .bind(i64::from(most))
        .bind(scope)
        .bind(expires_at)
        .fetch_optional(&mut *tx)
        .await?;
        let Some(added) = added else { return Ok(None) };
        audit::insert(&mut *tx, &event(&added)).await?;
        tx.commit().await?;
        Ok(Some((added, token)))
    }

    /// Newest first.
    pub async fn api_tokens(&self, person: PersonId) -> Result<Vec<ApiToken>> {
        let query = sqlx::query_as(
            "select id, name, scope, created_at, expires_at from tokens
             where person_id = $1 and kind = 'api' order by id desc",
        );
        Ok(query.bind(person.0).fetch_all(&self.pool).await?)
    }

    /// Whether that person had such a token.
    pub async fn revoke_token(
        &self,
        person: PersonId,
        kind: TokenKind,
        id: Uuid,
        event: &AuditEvent,
    ) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query("delete from tokens where id = $1 and person_id = $2 and kind = $3");
        if query.bind(id).bind(person.0).bind(kind).execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        audit::insert(&mut *tx, event).await?;
        tx.commit().await?;
        Ok(true)
    }
}

pub(crate) fn generate(prefix: &str) -> SecretString {
    format!("{prefix}{}", BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())).into()
}

pub(crate) fn digest(token: &SecretString) -> [u8; 32] {
    Sha256::digest(token.expose_secret()).into()
}
