//! People in chat apps, and the steps that tie one to a person here.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use openduet_core::text::without_nul;
use secrecy::SecretString;
use uuid::Uuid;

use super::App;
use crate::audit::{self, AuditEvent};
use crate::tokens::{digest, generate};
use crate::{Result, Store};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct ChatUser {
    pub id: Uuid,
    pub app: App,
    /// The chat app's id for them.
    pub user_id: String,
    pub name: String,
    pub address: String,
    pub person_id: Option<Uuid>,
    pub watched: bool,
    pub token_expires_at: Option<DateTime<Utc>>,
}

impl Store {
    pub async fn chat_user(&self, id: Uuid) -> Result<Option<ChatUser>> {
        Ok(sqlx::query_as("select * from chat_users where id = $1")
            .bind(id)
            .fetch_optional(&self.pool)
            .await?)
    }

    pub async fn chat_links(&self, person: PersonId) -> Result<Vec<ChatUser>> {
        let query = sqlx::query_as("select * from chat_users where person_id = $1");
        Ok(query.bind(person.0).fetch_all(&self.pool).await?)
    }

    pub async fn save_chat_address(&self, id: Uuid, address: &str) -> Result<()> {
        let query = sqlx::query("update chat_users set address = $2 where id = $1");
        query.bind(id).bind(address).execute(&self.pool).await?;
        Ok(())
    }

    /// It replaces their last token, and any code that came of that.
    pub async fn new_chat_token(
        &self,
        id: Uuid,
        name: &str,
        expires_at: DateTime<Utc>,
    ) -> Result<SecretString> {
        let token = generate("");
        let query = sqlx::query(
            "update chat_users set name = $2, token = $3, token_expires_at = $4, code = null, code_for = null
             where id = $1",
        );
        query
            .bind(id)
            .bind(without_nul(name))
            .bind(digest(&token))
            .bind(expires_at)
            .execute(&self.pool)
            .await?;
        Ok(token)
    }

    /// Spends a stranger's token, and notes the code that would link them to `person`.
    pub async fn save_chat_code(
        &self,
        token: &SecretString,
        person: PersonId,
        code: &SecretString,
        now: DateTime<Utc>,
    ) -> Result<Option<ChatUser>> {
        let query = sqlx::query_as(
            "update chat_users set token = null, code = $3, code_for = $2
             where token = $1 and token_expires_at > $4 and person_id is null returning *",
        );
        Ok(query
            .bind(digest(token))
            .bind(person.0)
            .bind(digest(code))
            .bind(now)
            .fetch_optional(&self.pool)
            .await?)
    }

    /// Links them if `code` is theirs. It takes the place of the person's last link in that app.
    pub async fn link_chat_user(
        &self,
        user: &ChatUser,
        code: &SecretString,
        now: DateTime<Utc>,
        event: impl FnOnce(PersonId) -> AuditEvent,
    ) -> Result<Option<PersonId>> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_scalar(
            "select code_for from chat_users
             where id = $1 and code = $2 and token_expires_at > $3 and code_for is not null for no key update",
        );
        let person: Option<Uuid> =
            query.bind(user.id).bind(digest(code)).bind(now).fetch_optional(&mut *tx).await?;
        let Some(person) = person else { return Ok(None) };
        let earlier = sqlx::query("delete from chat_users where person_id = $1 and app = $2");
        earlier.bind(person).bind(user.app).execute(&mut *tx).await?;
        let link =
            sqlx::query("update chat_users set person_id = $2, code = null, code_for = null where id = $1");
        link.bind(user.id).bind(person).execute(&mut *tx).await?;
        audit::insert(&mut *tx, &event(person.into())).await?;
        tx.commit().await?;
        Ok(Some(person.into()))
    }

    /// Whether there was a link. All that waited to be sent goes with it.
    pub async fn unlink_chat_user(&self, person: PersonId, app: App, event: &AuditEvent) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query("delete from chat_users where person_id = $1 and app = $2");
        if query.bind(person.0).bind(app).execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        audit::insert(&mut *tx, event).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// Spends the token of a consent that `person` began.
    pub async fn take_chat_consent(
        &self,
        person: PersonId,
        token: &SecretString,
        now: DateTime<Utc>,
    ) -> Result<Option<ChatUser>> {
        let query = sqlx::query_as(
            "update chat_users set token = null where token = $1 and person_id = $2 and token_expires_at > $3
             returning *",
        );
        Ok(query.bind(digest(token)).bind(person.0).bind(now).fetch_optional(&self.pool).await?)
    }
}
