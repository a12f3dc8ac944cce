//! Checking the token that the Bot Framework sends with each activity.

use std::time::Duration;

use http::HeaderMap;
use http::header::AUTHORIZATION;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::app::{exchange, text_of};
use crate::error::repeatable;
use crate::{App, ChatError};

pub(super) const CHANNEL: &str = "msteams";
const ISSUER: &str = "https://api.botframework.com";
const CLOCK_SKEW_SECONDS: u64 = 300;
const KEPT_FOR: Duration = Duration::from_secs(24 * 3600);
/// Anyone can send a token that names an unknown key, so that fetches the list only this often.
const FETCH_GAP: Duration = Duration::from_secs(60);

pub(super) struct Keys {
    url: String,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    keys: Vec<(String, DecodingKey)>,
    fetched_at: Option<Instant>,
    tried_at: Option<Instant>,
}

#[derive(Deserialize)]
struct Claims {
    serviceurl: String,
}

impl Keys {
    pub fn new(origin: &str) -> Self {
        Self { url: format!("{origin}/v1/.well-known/keys"), known: Mutex::default() }
    }

    /// The address of the service for which Microsoft signed this request's token.
    pub async fn signed_service(&self, headers: &HeaderMap, app_id: &str) -> Result<String, ChatError> {
        let refused =
            |why: &dyn std::fmt::Display| ChatError::Unverified(format!("The token is not valid: {why}."));
        let token = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let token = token.ok_or_else(|| refused(&"there is none"))?;
        let id = jsonwebtoken::decode_header(token).map_err(|error| refused(&error))?.kid.unwrap_or_default();
        let key =
            self.key(&id).await?.ok_or_else(|| refused(&"its key is not one of Microsoft's for Teams"))?;
        let mut validation = Validation::new(Algorithm::RS256);
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(&[app_id]);
        validation.set_required_spec_claims(&["exp", "iss", "aud"]);
        (validation.validate_nbf, validation.leeway) = (true, CLOCK_SKEW_SECONDS);
        let token =
            jsonwebtoken::decode::<Claims>(token, &key, &validation).map_err(|error| refused(&error))?;
        Ok(token.claims.serviceurl)
    }

    async fn key(&self, id: &str) -> Result<Option<DecodingKey>, ChatError> {
        let mut known = self.known.lock().await;
        let is_past = |time: Option<Instant>, span| time.is_none_or(|time| time.elapsed() > span);
        let is_wanting = is_past(known.fetched_at, KEPT_FOR) || known.find(id).is_none();
        if is_wanting && is_past(known.tried_at, FETCH_GAP) {
            known.tried_at = Some(Instant::now());
            match exchange(App::Teams, openduet_net::client().get(&self.url)).await {
                Ok(list) => {
                    known.keys = list["keys"].as_array().into_iter().flatten().filter_map(endorsed).collect();
                    known.fetched_at = known.tried_at;
                }
                Err(error) if known.find(id).is_none() => return Err(repeatable(error)),
                Err(error) => tracing::warn!(%error, "Microsoft's signing keys could not be renewed"),
            }
        }
        Ok(known.find(id))
    }
}

impl Known {
    fn find(&self, id: &str) -> Option<DecodingKey> {
        self.keys.iter().find(|(known, _)| known == id).map(|(_, key)| key.clone())
    }
}

/// Other keys in the list sign for other channels, in some of which a sender chooses their own id.
fn endorsed(key: &Value) -> Option<(String, DecodingKey)> {
    key["endorsements"].as_array()?.iter().find(|channel| *channel == CHANNEL)?;
    let public = DecodingKey::from_rsa_components(text_of(&key["n"]), text_of(&key["e"])).ok()?;
    Some((key["kid"].as_str()?.to_owned(), public))
}
