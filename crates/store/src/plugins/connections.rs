use openduet_core::PersonId;
use secrecy::SecretString;
use sqlx::{PgExecutor, PgTransaction};
use uuid::Uuid;

use crate::audit::{self, AuditEvent};
use crate::{Result, Store};

pub struct PluginConnection {
    pub credential: SecretString,
    pub needs_reconnect: bool,
}

/// Held while a token is refreshed, so that replicas spend a refresh token once.
pub struct LockedConnection<'a> {
    pub connection: PluginConnection,
    plugin: &'a str,
    person: PersonId,
    store: &'a Store,
    tx: PgTransaction<'static>,
}

impl Store {
    /// The plugins that a person has connected, each with whether they must connect it again.
    pub async fn plugin_connections(&self, person: PersonId) -> Result<Vec<(String, bool)>> {
        let query =
            sqlx::query_as("select plugin_id, needs_reconnect from plugin_connections where person_id = $1");
        Ok(query.bind(person.0).fetch_all(&self.pool).await?)
    }

    pub async fn plugin_connection(
        &self,
        plugin: &str,
        person: PersonId,
    ) -> Result<Option<PluginConnection>> {
        let statement = "select credential, needs_reconnect from plugin_connections where plugin_id = $1 and person_id = $2";
        self.read_connection(&self.pool, statement, plugin, person).await
    }

    pub async fn lock_plugin_connection<'a>(
        &'a self,
        plugin: &'a str,
        person: PersonId,
    ) -> Result<Option<LockedConnection<'a>>> {
        let mut tx = self.pool.begin().await?;
        let statement = "select credential, needs_reconnect from plugin_connections
                         where plugin_id = $1 and person_id = $2 for no key update";
        let connection = self.read_connection(&mut *tx, statement, plugin, person).await?;
        Ok(connection.map(|connection| LockedConnection { connection, plugin, person, store: self, tx }))
    }

    pub async fn connect_plugin(
        &self,
        plugin: &str,
        person: PersonId,
        credential: &SecretString,
        event: &AuditEvent,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query(
            "insert into plugin_connections values ($1, $2, $3)
             on conflict (person_id, plugin_id) do update set credential = $3, needs_reconnect = false",
        )
        .bind(plugin)
        .bind(person.0)
        .bind(self.key.seal(&sealed_as(plugin, person), credential))
        .execute(&mut *tx)
        .await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    /// What was removed, so that it can be revoked at the service too.
    pub async fn disconnect_plugin(
        &self,
        plugin: &str,
        person: PersonId,
        event: &AuditEvent,
    ) -> Result<Option<PluginConnection>> {
        let mut tx = self.pool.begin().await?;
        let statement = "delete from plugin_connections where plugin_id = $1 and person_id = $2
                         returning credential, needs_reconnect";
        let Some(removed) = self.read_connection(&mut *tx, statement, plugin, person).await? else {
            return Ok(None);
        };
        audit::insert(&mut *tx, event).await?;
        tx.commit().await?;
        Ok(Some(removed))
    }

    /// Everyone's. One that cannot be unsealed is dropped, so that it cannot keep a plugin in place.
    pub(super) async fn take_connections(
        &self,
        tx: &mut PgTransaction<'static>,
        plugin: &str,
    ) -> Result<Vec<SecretString>> {
        let statement = "delete from plugin_connections where plugin_id = $1 returning person_id, credential";
        let rows: Vec<(Uuid, Vec<u8>)> = sqlx::query_as(statement).bind(plugin).fetch_all(&mut **tx).await?;
        Ok(rows
            .iter()
            .filter_map(|(person, sealed)| {
                self.key.unseal(&sealed_as(plugin, PersonId(*person)), sealed).ok()
            })
            .collect())
    }

    async fn read_connection(
        &self,
        database: impl PgExecutor<'_>,
        statement: &'static str,
        plugin: &str,
        person: PersonId,
    ) -> Result<Option<PluginConnection>> {
        let row: Option<(Vec<u8>, bool)> =
            sqlx::query_as(statement).bind(plugin).bind(person.0).fetch_optional(database).await?;
        let Some((sealed, needs_reconnect)) = row else { return Ok(None) };
        let credential = self.key.unseal(&sealed_as(plugin, person), &sealed)?;
        Ok(Some(PluginConnection { credential, needs_reconnect }))
    }
}

impl LockedConnection<'_> {
    pub async fn replace(mut self, with: &PluginConnection) -> Result<()> {
        sqlx::query(
            "update plugin_connections set credential = $3, needs_reconnect = $4
             where plugin_id = $1 and person_id = $2",
        )
        .bind(self.plugin)
        .bind(self.person.0)
        .bind(self.store.key.seal(&sealed_as(self.plugin, self.person), &with.credential))
        .bind(with.needs_reconnect)
        .execute(&mut *self.tx)
        .await?;
        Ok(self.tx.commit().await?)
    }
}

fn sealed_as(plugin: &str, person: PersonId) -> String {
    format!("person/{person}/plugin/{plugin}")
}
