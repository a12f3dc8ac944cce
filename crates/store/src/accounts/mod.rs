//! Connected mail and calendar accounts, and their sealed credentials.

mod consents;
mod locked_tokens;

use chrono::{DateTime, Utc};
use openduet_core::text::{from_name, name_of};
use openduet_core::{Person, PersonId};
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::postgres::PgRow;
use sqlx::{Postgres, Row, Transaction};
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::locked_tokens::LockedTokens;
use crate::audit::{self, AuditEvent};
use crate::batch::{Batched, Statement, column};
use crate::{Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = AccountProvider)]
pub enum Provider {
    Google,
    Microsoft,
    /// Any IMAP and SMTP service, with or without CalDAV.
    Imap,
}

impl Provider {
    pub const ALL: [Self; 3] = [Self::Google, Self::Microsoft, Self::Imap];

    /// The first half of the refs of its tools.
    pub fn server(self) -> &'static str {
        match self {
            Self::Google => "google-workspace",
            Self::Microsoft => "microsoft-365",
            Self::Imap => "imap",
        }
    }

    /// Whether its mailbox tells a waiting client of new mail.
    pub fn pushes_mail(self) -> bool {
        self == Self::Imap
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    pub id: Uuid,
    #[serde(skip)]
    pub person: PersonId,
    pub provider: Provider,
    /// Lower case.
    pub address: String,
    /// The provider no longer accepts its credentials.
    pub needs_reconnect: bool,
    /// The person has also let it read their Drive or OneDrive.
    pub reads_files: bool,
    pub connected_at: DateTime<Utc>,
    /// Changes each time that the person consents.
    #[serde(skip)]
    pub consent: Uuid,
}

#[derive(Clone, Debug)]
pub struct AccessToken {
    pub secret: SecretString,
    pub expires_at: DateTime<Utc>,
}

/// What a provider answers to a consent or a refresh. With no refresh token, the stored one stays.
pub struct IssuedTokens {
    pub access: AccessToken,
    pub refresh: Option<SecretString>,
}

pub struct RemovedAccount {
    pub provider: Provider,
    /// Absent while someone else has the same account connected, since revoking it ends theirs too.
    pub token_to_revoke: Option<SecretString>,
}

impl Account {
    /// Connecting the same address again gives the same id, so its cached mail is kept.
    pub fn new(person: PersonId, provider: Provider, address: &str, now: DateTime<Utc>) -> Self {
        let address = address.to_lowercase();
        let id = Uuid::new_v5(&person.0, format!("account/{}/{address}", name_of(&provider)).as_bytes());
        Self {
            id,
            person,
            provider,
            address,
            needs_reconnect: false,
            reads_files: false,
            connected_at: now,
            consent: Uuid::nil(),
        }
    }

    fn connected(&self) -> AuditEvent {
        self.event("mcp.account_connected", "Connected").by(self.person)
    }

    fn event(&self, event_type: &str, what: &str) -> AuditEvent {
        let summary = format!("{what} {}", self.address);
        AuditEvent::new(event_type, "account", self.id)
            .with(json!({"provider": self.provider, "summary": summary}))
    }
}

impl Store {
    /// Oldest first.
    pub async fn accounts(&self, person: PersonId) -> Result<Vec<Account>> {
        let query = sqlx::query("select * from accounts where person_id = $1 order by connected_at, id");
        query.bind(person.0).fetch_all(&self.pool).await?.iter().map(read_account).collect()
    }

    /// `None` once it is disconnected, or its owner is deactivated.
    pub async fn account_with_owner(&self, id: Uuid) -> Result<Option<(Account, Person)>> {
        let Some(row) = self.batchers.owners.run(OwnerRead(id)).await? else { return Ok(None) };
        let account = read_account(&row)?;
        let owner = Person { id: account.person, ..crate::people::read_person(&row)? };
        Ok(Some((account, owner)))
    }

    /// `None`, with nothing stored, if there is no refresh token either given or already kept.
    pub async fn connect_account(&self, account: &Account, tokens: &IssuedTokens) -> Result<Option<Account>> {
        let mut tx = self.pool.begin().await?;
        let row = sqlx::query(
            "insert into accounts (id, person_id, provider, address, connected_at, access_token,
                                   access_expires_at, refresh_token, reads_files)
             select $1, $2, $3, $4, $5, $6, $7, token, $9
             from coalesce($8, (select refresh_token from accounts where id = $1)) token
             where token is not null
             on conflict (id) do update
             set access_token = $6, access_expires_at = $7, needs_reconnect = false, reads_files = $9,
                 refresh_token = coalesce($8, accounts.refresh_token), consent = default
             returning *",
        )
        .bind(account.id)
        .bind(account.person.0)
        .bind(name_of(&account.provider))
        .bind(&account.address)
        .bind(account.connected_at)
        .bind(self.key.seal(&access_name(account.id), &tokens.access.secret))
        .bind(tokens.access.expires_at)
        .bind(tokens.refresh.as_ref().map(|token| self.key.seal(&refresh_name(account.id), token)))
        .bind(account.reads_files)
        .fetch_optional(&mut *tx)
        .await?;
        let Some(row) = row else { return Ok(None) };
        audit::insert(&mut *tx, &account.connected()).await?;
        tx.commit().await?;
        read_account(&row).map(Some)
    }

    /// Connects an account that signs in with a password. `login` holds that and its servers, sealed
    /// as one, so that the password cannot be paired with another host.
    pub async fn connect_with_login(&self, account: &Account, login: &SecretString) -> Result<Account> {
        let mut tx = self.pool.begin().await?;
        let row = sqlx::query(
            "insert into accounts (id, person_id, provider, address, connected_at, login)
             values ($1, $2, $3, $4, $5, $6)
             on conflict (id) do update set login = $6, needs_reconnect = false
             returning *",
        )
        .bind(account.id)
        .bind(account.person.0)
        .bind(name_of(&account.provider))
        .bind(&account.address)
        .bind(account.connected_at)
        .bind(self.key.seal(&login_name(account.id), login))
        .fetch_one(&mut *tx)
        .await?;
        audit::insert(&mut *tx, &account.connected()).await?;
        tx.commit().await?;
        read_account(&row)
    }

    /// `None` once the account is disconnected or needs reconnecting.
    pub async fn login(&self, account: Uuid) -> Result<Option<SecretString>> {
        let query = sqlx::query_scalar("select login from accounts where id = $1 and not needs_reconnect");
        let sealed: Option<Vec<u8>> = query.bind(account).fetch_optional(&self.pool).await?;
        sealed.map(|sealed| self.key.unseal(&login_name(account), &sealed)).transpose()
    }

    pub async fn mark_needs_reconnect(&self, account: &Account) -> Result<()> {
        mark_needs_reconnect(self.pool.begin().await?, account).await
    }

    /// Removes the account, its credentials and all that was cached from it. `None` if it is not theirs.
    pub async fn disconnect_account(&self, person: PersonId, id: Uuid) -> Result<Option<RemovedAccount>> {
        let mut tx = self.pool.begin().await?;
        let row = sqlx::query(
            "delete from accounts a where id = $1 and person_id = $2
             returning *, exists (select from accounts b
                                  where (b.provider, b.address) = (a.provider, a.address) and b.id <> a.id) shared",
        )
        .bind(id)
        .bind(person.0)
        .fetch_optional(&mut *tx)
        .await?;
        let Some(row) = row else { return Ok(None) };
        let account = read_account(&row)?;
        let token: Option<&[u8]> = row.try_get("refresh_token")?;
        let token = token.map(|token| self.key.unseal(&refresh_name(id), token)).transpose()?;
        let shared: bool = row.try_get("shared")?;
        audit::insert(&mut *tx, &account.event("mcp.account_disconnected", "Disconnected").by(person))
            .await?;
        tx.commit().await?;
        Ok(Some(RemovedAccount { provider: account.provider, token_to_revoke: token.filter(|_| !shared) }))
    }
}

async fn mark_needs_reconnect(mut tx: Transaction<'_, Postgres>, account: &Account) -> Result<()> {
    let query = sqlx::query("update accounts set needs_reconnect = true where id = $1");
    query.bind(account.id).execute(&mut *tx).await?;
    audit::insert(&mut *tx, &account.event("mcp.account_expired", "Lost access to")).await?;
    Ok(tx.commit().await?)
}

fn login_name(account: Uuid) -> String {
    format!("account/{account}/login")
}

fn access_name(account: Uuid) -> String {
    format!("account/{account}/access")
}

fn refresh_name(account: Uuid) -> String {
    format!("account/{account}/refresh")
}

pub(crate) struct OwnerRead(Uuid);

impl Batched for OwnerRead {
    const KEEPS_CONNECTION: bool = false;

    fn key(&self) -> Uuid {
        self.0
    }

    fn statement(batch: &[&Self]) -> Statement {
        sqlx::query(
            "select a.id, person_id, provider, address, needs_reconnect, reads_files, connected_at, consent, p.*
             from accounts a, lateral (select email, name, role, timezone, groups from people
                                       where id = person_id and deactivated_at is null offset 0) p
             where a.id = any($1)",
        )
        .bind(column(batch, |read| read.0))
    }
}

fn read_account(row: &PgRow) -> Result<Account> {
    Ok(Account {
        id: row.try_get("id")?,
        person: PersonId(row.try_get("person_id")?),
        provider: from_name(row.try_get("provider")?)?,
        address: row.try_get("address")?,
        needs_reconnect: row.try_get("needs_reconnect")?,
        reads_files: row.try_get("reads_files")?,
        connected_at: row.try_get("connected_at")?,
        consent: row.try_get("consent")?,
    })
}
