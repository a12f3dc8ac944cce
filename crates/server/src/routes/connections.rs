//! A person's own mail and calendar accounts.

use axum::extract::State;
use axum::response::Redirect;
use http::StatusCode;
use openduet_connectors::{Account, ConnectorError, ConsentError, Login, LoginError, OAuth, PRESETS, Preset};
use openduet_core::Person;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::oauth_clients::OAuthProvider;
use crate::api::routing::{Routes, routes};
use crate::sign_in::Peer;
use crate::{AppState, Json, Path, Problem, Query, SignedIn};

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(list))
        .routes(routes!(start_google))
        .routes(routes!(start_microsoft))
        .routes(routes!(finish_consent))
        .routes(routes!(connect_imap))
        .routes(routes!(presets))
        .routes(routes!(disconnect))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Connections {
    items: Vec<Account>,
    /// The providers for which there is an OAuth client to connect with.
    configured: Vec<OAuthProvider>,
}

#[derive(Serialize, ToSchema)]
struct MailPresets {
    items: Vec<Preset>,
}

#[derive(Serialize, ToSchema)]
struct ConsentScreen {
    url: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wanted {
    /// Also ask to read the account's Drive or OneDrive.
    files: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Callback {
    state: Option<String>,
    code: Option<String>,
    error: Option<String>,
}

/// Your connected accounts.
#[utoipa::path(get, path = "/api/connections", tag = "connections", responses((status = 200, body = Connections)))]
async fn list(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
) -> Result<Json<Connections>, Problem> {
    let mut configured = Vec::new();
    for provider in [OAuthProvider::Google, OAuthProvider::Microsoft] {
        configured.extend(provider.of(&state).setup().await?.client_id.map(|_| provider));
    }
    Ok(Json(Connections { items: state.connectors.accounts(person.id).await?, configured }))
}

/// Start connecting a Google account: send the browser to `url`.
#[utoipa::path(post, path = "/api/connections/google", tag = "connections", params(Wanted),
    responses((status = 200, body = ConsentScreen)))]
async fn start_google(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Query(wanted): Query<Wanted>,
) -> Result<Json<ConsentScreen>, Problem> {
    start_consent(state.connectors.google(), &person, wanted).await
}

/// Start connecting a Microsoft account: send the browser to `url`.
#[utoipa::path(post, path = "/api/connections/microsoft", tag = "connections", params(Wanted),
    responses((status = 200, body = ConsentScreen)))]
async fn start_microsoft(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Query(wanted): Query<Wanted>,
) -> Result<Json<ConsentScreen>, Problem> {
    start_consent(state.connectors.microsoft(), &person, wanted).await
}

async fn start_consent(
    oauth: &OAuth,
    person: &Person,
    wanted: Wanted,
) -> Result<Json<ConsentScreen>, Problem> {
    let started = match wanted.files {
        Some(true) => oauth.start_consent_with_files(person.id).await,
        _ => oauth.start_consent(person.id).await,
    };
    match started {
        Ok(url) => Ok(Json(ConsentScreen { url: url.into() })),
        Err(ConsentError::Store(error)) => Err(error.into()),
        Err(error) => Err(Problem::conflict(error.to_string())),
    }
}

/// Where the provider sends the browser back.
///
/// It goes on to `/connections`; on failure with `error` set to `denied`, `expired`, `scopes`,
/// `no_refresh_token`, `client` or `failed`.
#[utoipa::path(get, path = "/api/connections/{provider}/callback", tag = "connections",
    params(("provider" = OAuthProvider, Path), Callback),
    responses((status = 303)))]
async fn finish_consent(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Path(provider): Path<OAuthProvider>,
    Query(callback): Query<Callback>,
) -> Redirect {
    // Only a code goes in the URL: free text there would let any link put words on our page.
    let failed = |code: &str| Redirect::to(&format!("/connections?error={code}"));
    let Some((consent, code)) = callback.state.zip(callback.code) else {
        return failed(if callback.error.as_deref() == Some("access_denied") { "denied" } else { "failed" });
    };
    let Err(error) = provider.of(&state).finish_consent(person.id, &consent, &code).await else {
        return Redirect::to("/connections");
    };
    tracing::warn!(%error, "an account was not connected");
    failed(match error {
        ConsentError::Expired => "expired",
        ConsentError::MissingScopes => "scopes",
        ConsentError::NoRefreshToken(_) => "no_refresh_token",
        ConsentError::NotSetUp(_) | ConsentError::ClientRefused(_) => "client",
        ConsentError::Provider(_) | ConsentError::Store(_) => "failed",
    })
}

/// Connect an IMAP and SMTP account, with a CalDAV calendar if it has one.
///
/// Each server is signed in to first. A 422 says which one failed and why, and nothing is kept.
#[utoipa::path(post, path = "/api/connections/imap", tag = "connections", request_body = Login,
    responses((status = 201, body = Account)))]
async fn connect_imap(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    peer: Peer,
    Json(login): Json<Login>,
) -> Result<(StatusCode, Json<Account>), Problem> {
    // Or this route could be used to guess other people's mail passwords.
    crate::sign_in::throttle::try_password(&state, peer, &format!("imap/{}", person.id)).await?;
    match state.connectors.connect_imap(person.id, login).await {
        Ok(account) => Ok((StatusCode::CREATED, Json(account))),
        Err(LoginError::Unusable(why)) => Err(Problem::unprocessable(why)),
        Err(LoginError::Store(error)) => Err(error.into()),
    }
}

/// The servers of common mail services.
#[utoipa::path(get, path = "/api/connections/presets", tag = "connections",
    responses((status = 200, body = MailPresets)))]
async fn presets(_: SignedIn) -> Json<MailPresets> {
    Json(MailPresets { items: PRESETS.clone() })
}

/// Disconnect one of your accounts, removing its credentials and its cached mail.
#[utoipa::path(delete, path = "/api/connections/{id}", tag = "connections", params(("id" = Uuid, Path)),
    responses((status = 204)))]
async fn disconnect(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Path(id): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    if !state.connectors.disconnect(person.id, id).await? {
        return Err(Problem::not_found("You have no connected account with that id."));
    }
    Ok(StatusCode::NO_CONTENT)
}

impl From<ConnectorError> for Problem {
    fn from(error: ConnectorError) -> Self {
        match error {
            ConnectorError::Store(error) => error.into(),
            ConnectorError::NotConnected(_) | ConnectorError::Reconnect { .. } => {
                Self::conflict(error.to_string())
            }
            ConnectorError::Service(why) | ConnectorError::OutcomeUnknown(why) => {
                Self::new(StatusCode::BAD_GATEWAY, why)
            }
        }
    }
}
