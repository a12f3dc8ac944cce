//! The OAuth clients through which people connect their accounts.

use axum::extract::State;
use openduet_connectors::{ClientSetup, NewClient, OAuth, SetupError};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::routing::{Routes, routes};
use crate::{Admin, AppState, Json, Path, Problem};

pub fn routes() -> Routes {
    Routes::default().routes(routes!(client_setup, save_client))
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum OAuthProvider {
    Google,
    Microsoft,
}

impl OAuthProvider {
    pub fn of(self, state: &AppState) -> &OAuth {
        match self {
            Self::Google => state.connectors.google(),
            Self::Microsoft => state.connectors.microsoft(),
        }
    }
}

/// A provider's OAuth client, and what to enter at the provider to make one.
#[utoipa::path(get, path = "/api/admin/oauth-clients/{provider}", tag = "connections",
    params(("provider" = OAuthProvider, Path)), responses((status = 200, body = ClientSetup)))]
async fn client_setup(
    State(state): State<AppState>,
    _: Admin,
    Path(provider): Path<OAuthProvider>,
) -> Result<Json<ClientSetup>, Problem> {
    Ok(Json(provider.of(&state).setup().await?))
}

/// Save a provider's OAuth client. Its secret cannot be read back.
#[utoipa::path(put, path = "/api/admin/oauth-clients/{provider}", tag = "connections",
    params(("provider" = OAuthProvider, Path)), request_body = NewClient,
    responses((status = 200, body = ClientSetup)))]
async fn save_client(
    State(state): State<AppState>,
    Admin(admin): Admin,
    Path(provider): Path<OAuthProvider>,
    Json(client): Json<NewClient>,
) -> Result<Json<ClientSetup>, Problem> {
    provider.of(&state).save_client(client, admin.id).await?;
    Ok(Json(provider.of(&state).setup().await?))
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Store(error) => error.into(),
            SetupError::SetByEnvironment(_) => Self::conflict(error.to_string()),
            SetupError::Malformed(_) | SetupError::NotATenant | SetupError::SecretNeeded => {
                Self::unprocessable(error.to_string())
            }
        }
    }
}
