//! The deployment's model. Its key goes in and never comes out.

use axum::extract::State;
use http::StatusCode;
use openduet_agent::{ModelChoice, ModelStatus, ModelsError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::routing::{Routes, routes};
use crate::{Admin, AppState, Json, Problem};

pub fn routes() -> Routes {
    Routes::default().routes(routes!(readiness)).routes(routes!(status, save)).routes(routes!(try_out))
}

#[derive(Serialize, ToSchema)]
struct ModelReadiness {
    configured: bool,
}

/// Whether a model is set up.
#[utoipa::path(get, path = "/api/model", tag = "tenant", responses((status = 200, body = ModelReadiness)))]
async fn readiness(State(state): State<AppState>) -> Result<Json<ModelReadiness>, Problem> {
    Ok(Json(ModelReadiness { configured: state.models.status().await?.configured }))
}

/// The model in use, and where it was chosen.
#[utoipa::path(get, path = "/api/admin/model", tag = "admin", responses((status = 200, body = ModelStatus)))]
async fn status(State(state): State<AppState>, _: Admin) -> Result<Json<ModelStatus>, Problem> {
    Ok(Json(state.models.status().await?))
}

/// Choose the model. It is 409 when the server's environment has chosen one.
#[utoipa::path(put, path = "/api/admin/model", tag = "admin", request_body = ModelChoice,
    responses((status = 200, body = ModelStatus)))]
async fn save(
    State(state): State<AppState>,
    Admin(admin): Admin,
    Json(choice): Json<ModelChoice>,
) -> Result<Json<ModelStatus>, Problem> {
    state.models.save(choice, &admin, state.clock.now()).await?;
    Ok(Json(state.models.status().await?))
}

/// Ask a model one small question, saving nothing. If it does not answer, 422 says why.
#[utoipa::path(post, path = "/api/admin/model/test", tag = "admin", request_body = ModelChoice,
    responses((status = 204)))]
async fn try_out(
    State(state): State<AppState>,
    _: Admin,
    Json(choice): Json<ModelChoice>,
) -> Result<StatusCode, Problem> {
    state.models.test(choice).await?;
    Ok(StatusCode::NO_CONTENT)
}

impl From<ModelsError> for Problem {
    fn from(error: ModelsError) -> Self {
        match error {
            ModelsError::Store(error) => error.into(),
            ModelsError::NotConfigured | ModelsError::SetByEnvironment => Self::conflict(error),
            ModelsError::Invalid(_) | ModelsError::Failed(_) => Self::unprocessable(error),
        }
    }
}
