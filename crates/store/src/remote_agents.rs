//! Remote agents' tokens and keys, the tickets of their runs, and the state that they leave in a thread.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::{DateTime, Utc};
use openduet_core::ThreadKey;
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::postgres::{PgArguments, Postgres};
use sqlx::query::Query;

use crate::audit::{self, AuditEvent};
use crate::leases::Lease;
use crate::tokens::{digest, generate};
use crate::{Result, Store};

const TOKEN_PREFIX: &str = "obot_agt_";
const TICKET: &str = "agent-run";

pub struct RemoteAccess {
    pub bot_id: String,
    pub token_issued_at: Option<DateTime<Utc>>,
    pub key: Option<AgentKey>,
}

pub struct AgentKey {
    pub origin: String,
    pub secret: SecretString,
}

/// What has been stored in a thread since a run began.
#[derive(sqlx::FromRow)]
pub struct RunSoFar {
    pub has_ended: bool,
    pub calls: i64,
    pub bytes: i64,
}

impl Store {
    pub async fn remote_access(&self) -> Result<Vec<RemoteAccess>> {
        type Row = (String, Option<DateTime<Utc>>, Option<Vec<u8>>, Option<String>);
        let query =
            sqlx::query_as("select bot_id, token_issued_at, sealed_key, key_origin from remote_agents");
        let read = |(bot_id, token_issued_at, sealed, origin): Row| {
            let secret = sealed.map(|sealed| self.key.unseal(&key_name(&bot_id), &sealed)).transpose()?;
            let key = origin.zip(secret).map(|(origin, secret)| AgentKey { origin, secret });
            Ok(RemoteAccess { bot_id, token_issued_at, key })
        };
        query.fetch_all(&self.pool).await?.into_iter().map(read).collect()
    }

    /// An earlier one stops working.
    pub async fn issue_callback_token(&self, bot_id: &str, event: &AuditEvent) -> Result<SecretString> {
        let token = generate(TOKEN_PREFIX);
        let query = sqlx::query(
            "insert into remote_agents (bot_id, token_digest, token_issued_at) values ($1, $2, now())
             on conflict (bot_id) do update set token_digest = $2, token_issued_at = now()",
        );
        self.change_access(query.bind(bot_id).bind(digest(&token)), event).await?;
        Ok(token)
    }

    /// Whether it had one.
    pub async fn revoke_callback_token(&self, bot_id: &str, event: &AuditEvent) -> Result<bool> {
        let query = sqlx::query(
            "update remote_agents set token_digest = null, token_issued_at = null
             where bot_id = $1 and token_digest is not null",
        );
        self.change_access(query.bind(bot_id), event).await
    }

    pub async fn bot_with_callback_token(&self, token: &SecretString) -> Result<Option<String>> {
        let query = sqlx::query_scalar("select bot_id from remote_agents where token_digest = $1");
        Ok(query.bind(digest(token)).fetch_optional(&self.pool).await?)
    }

    pub async fn set_agent_key(
        &self,
        bot_id: &str,
        key: Option<&AgentKey>,
        event: &AuditEvent,
    ) -> Result<()> {
        let query = sqlx::query(
            "insert into remote_agents (bot_id, sealed_key, key_origin) values ($1, $2, $3)
             on conflict (bot_id) do update set sealed_key = $2, key_origin = $3",
        );
        let sealed = key.map(|key| self.key.seal(&key_name(bot_id), &key.secret));
        let query = query.bind(bot_id).bind(sealed).bind(key.map(|key| &key.origin));
        self.change_access(query, event).await.map(drop)
    }

    /// Text that only this deployment can have written, and only it can read.
    pub fn seal_ticket(&self, ticket: &impl Serialize) -> Result<String> {
        let json = serde_json::to_string(ticket)?;
        Ok(BASE64_URL_SAFE_NO_PAD.encode(self.key.seal(TICKET, &json.into())))
    }

    pub fn open_ticket<T: DeserializeOwned>(&self, sealed: &str) -> Option<T> {
        let json = self.key.unseal(TICKET, &BASE64_URL_SAFE_NO_PAD.decode(sealed).ok()?).ok()?;
        serde_json::from_str(json.expose_secret()).ok()
    }

    /// For the run that began after the entry `after`.
    pub async fn run_so_far(&self, thread: ThreadKey, after: i64) -> Result<RunSoFar> {
        let query = sqlx::query_as(
            r#"select count(*) filter (where head ^@ '{"type":"reply"' or head ^@ '{"type":"ended"') > 0 as has_ended,
                      count(*) filter (where head ^@ '{"type":"direct"') as calls,
                      coalesce(sum(octet_length(body)), 0) as bytes
               from entries, substr(body, 1, 20) as head where thread = $1 and seq > $2"#,
        );
        Ok(query.bind(thread.0).bind(after).fetch_one(&self.pool).await?)
    }

    /// `null` if there is none.
    pub async fn agent_state(&self, thread: ThreadKey) -> Result<Value> {
        let query = sqlx::query_scalar("select state from agent_states where thread = $1");
        let json: Option<String> = query.bind(thread.0).fetch_optional(&self.pool).await?;
        Ok(serde_json::from_str(json.as_deref().unwrap_or("null"))?)
    }

    /// A run that has lost its lease writes nothing.
    pub async fn put_agent_state(&self, lease: Lease, state: &Value) -> Result<()> {
        let query = sqlx::query(
            "insert into agent_states select key, $3 from threads where key = $1 and fence = $2
             on conflict (thread) do update set state = $3",
        );
        query.bind(lease.thread.0).bind(lease.fence).bind(state.to_string()).execute(&self.pool).await?;
        Ok(())
    }

    async fn change_access(
        &self,
        query: Query<'_, Postgres, PgArguments>,
        event: &AuditEvent,
    ) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        if query.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        audit::insert(&mut *tx, event).await?;
        tx.commit().await?;
        Ok(true)
    }
}

fn key_name(bot_id: &str) -> String {
    format!("agent-key/{bot_id}")
}
