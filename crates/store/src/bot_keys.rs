//! The keys that a bot's program gets as environment variables. They are kept in the vault.

use secrecy::SecretString;

use crate::audit::{self, AuditEvent};
use crate::{Result, Store};

/// The name comes first, since it can hold no slash and a bot's id might.
fn vault_name(bot_id: &str, name: &str) -> String {
    format!("bot-key/{name}/{bot_id}")
}

impl Store {
    /// By name.
    pub async fn bot_keys(&self, bot_id: &str) -> Result<Vec<(String, SecretString)>> {
        let query = sqlx::query_as(
            "select split_part(name, '/', 2), sealed from secrets
             where name ^@ 'bot-key/' and name = 'bot-key/' || split_part(name, '/', 2) || '/' || $1 order by 1",
        );
        let rows: Vec<(String, Vec<u8>)> = query.bind(bot_id).fetch_all(&self.pool).await?;
        let unseal = |(name, sealed): (String, Vec<u8>)| {
            self.key.unseal(&vault_name(bot_id, &name), &sealed).map(|value| (name, value))
        };
        rows.into_iter().map(unseal).collect()
    }

    /// `None` removes it.
    pub async fn set_bot_key(
        &self,
        bot_id: &str,
        name: &str,
        value: Option<&SecretString>,
        event: &AuditEvent,
    ) -> Result<()> {
        let (mut tx, name) = (self.pool.begin().await?, vault_name(bot_id, name));
        sqlx::query("delete from secrets where name = $1").bind(&name).execute(&mut *tx).await?;
        if let Some(value) = value {
            self.put_secret_in(&mut *tx, &name, value).await?;
        }
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }
}
