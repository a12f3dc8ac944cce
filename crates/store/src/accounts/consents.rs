//! Consents in progress.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use secrecy::SecretString;
use sha2::{Digest, Sha256};

use crate::trim::keep_newest;
use crate::{Result, Store};

const VERIFIER: &str = "oauth-verifier";

impl Store {
    /// Keeps the person's newest `keep` consents, this one among them, and forgets the rest.
    pub async fn put_oauth_state(
        &self,
        person: PersonId,
        state: &str,
        verifier: &SecretString,
        expires_at: DateTime<Utc>,
        keep: u32,
    ) -> Result<()> {
        sqlx::query(concat!(
            "with forgotten as (",
            keep_newest!("$5 - 1" of "oauth_states" ("digest") by "expires_at" where "person_id = $2"),
            ") insert into oauth_states values ($1, $2, $3, $4)",
        ))
        .bind(Sha256::digest(state).to_vec())
        .bind(person.0)
        .bind(self.key.seal(VERIFIER, verifier))
        .bind(expires_at)
        .bind(i64::from(keep))
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// The PKCE verifier, once, and only for the person who started the consent.
    pub async fn take_oauth_state(
        &self,
        person: PersonId,
        state: &str,
        now: DateTime<Utc>,
    ) -> Result<Option<SecretString>> {
        let sealed: Option<Vec<u8>> = sqlx::query_scalar(
            "delete from oauth_states where digest = $1 and person_id = $2 and expires_at > $3 returning verifier",
        )
        .bind(Sha256::digest(state).to_vec())
        .bind(person.0)
        .bind(now)
        .fetch_optional(&self.pool)
        .await?;
        sealed.map(|sealed| self.key.unseal(VERIFIER, &sealed)).transpose()
    }
}
