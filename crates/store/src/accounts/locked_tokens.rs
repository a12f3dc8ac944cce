//! Renewing an account's tokens, one replica at a time.

use secrecy::SecretString;
use sqlx::{Postgres, Row, Transaction};

use super::{AccessToken, Account, IssuedTokens, access_name, mark_needs_reconnect, refresh_name};
use crate::{Result, Store};

/// An account's tokens. Until this is dropped, no replica can lock or change them.
pub struct LockedTokens<'a> {
    pub access: AccessToken,
    pub refresh: SecretString,
    pub needs_reconnect: bool,
    account: &'a Account,
    store: &'a Store,
    tx: Transaction<'static, Postgres>,
}

impl Store {
    /// Waits for any other holder. `None` if the account has been disconnected.
    pub async fn lock_tokens<'a>(&'a self, account: &'a Account) -> Result<Option<LockedTokens<'a>>> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query("select * from accounts where id = $1 for no key update").bind(account.id);
        let Some(row) = query.fetch_optional(&mut *tx).await? else { return Ok(None) };
        Ok(Some(LockedTokens {
            access: AccessToken {
                secret: self.key.unseal(&access_name(account.id), row.try_get("access_token")?)?,
                expires_at: row.try_get("access_expires_at")?,
            },
            refresh: self.key.unseal(&refresh_name(account.id), row.try_get("refresh_token")?)?,
            needs_reconnect: row.try_get("needs_reconnect")?,
            account,
            store: self,
            tx,
        }))
    }
}

impl LockedTokens<'_> {
    pub async fn replace(mut self, tokens: &IssuedTokens) -> Result<()> {
        let (id, key) = (self.account.id, &self.store.key);
        sqlx::query(
            "update accounts
             set access_token = $2, access_expires_at = $3, refresh_token = coalesce($4, refresh_token)
             where id = $1",
        )
        .bind(id)
        .bind(key.seal(&access_name(id), &tokens.access.secret))
        .bind(tokens.access.expires_at)
        .bind(tokens.refresh.as_ref().map(|token| key.seal(&refresh_name(id), token)))
        .execute(&mut *self.tx)
        .await?;
        Ok(self.tx.commit().await?)
    }

    pub async fn mark_needs_reconnect(self) -> Result<()> {
        mark_needs_reconnect(self.tx, self.account).await
    }
}
