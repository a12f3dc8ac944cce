//! A person's own computer: watching it, driving it, and giving it a secret.

use std::time::Duration;

use axum::extract::{FromRequestParts, State};
use axum::response::Response;
use futures::StreamExt;
use http::StatusCode;
use http::request::Parts;
use openduet_computer::{PersonInput, Screen, Wheel, WheelError};
use openduet_core::{Answer, Approval, ApprovalStatus};
use openduet_gateway::AnswerError;
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::bot_in_path::UsableBot;
use crate::api::event_stream::{Frames, event_stream};
use crate::api::routing::{Routes, routes};
use crate::{AppState, Json, Path, Problem, Query, SignedIn};

/// Then the viewer must connect again, so one who may no longer use the bot stops seeing the screen.
const WATCH_FOR: Duration = Duration::from_secs(60);

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(screen))
        .routes(routes!(control, set_control))
        .routes(routes!(input))
        .routes(routes!(supply_secret))
}

/// The signed-in person's computer for the path's bot. No route names anyone else's.
struct OwnWheel(Wheel);

impl FromRequestParts<AppState> for OwnWheel {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Problem> {
        let UsableBot(person, bot) = UsableBot::from_request_parts(parts, state).await?;
        Ok(Self(state.computers.wheel(person.id, &bot.id)))
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct WhichTab {
    /// Each thread has its own tab.
    thread_id: String,
}

#[derive(Serialize, ToSchema)]
struct ScreenEvent {
    /// Absent while the thread has no page open.
    screen: Option<Screen>,
}

/// Watch a thread's tab, as it changes. The stream ends after a minute; connect again for more.
#[utoipa::path(get, path = "/api/bots/{id}/computer/screen", tag = "computer",
    params(("id" = String, Path), WhichTab),
    responses((status = 200, content_type = "text/event-stream", body = ScreenEvent)))]
async fn screen(OwnWheel(wheel): OwnWheel, Query(tab): Query<WhichTab>) -> Response {
    let screens = wheel.watch(&tab.thread_id).take_until(tokio::time::sleep(WATCH_FOR));
    event_stream(screens.map(|screen| {
        let mut frames = Frames::default();
        frames.event(&ScreenEvent { screen });
        frames.take()
    }))
}

#[derive(Serialize, Deserialize, ToSchema)]
struct ComputerControl {
    /// Whether you have the wheel. It goes back by itself five minutes after your last input.
    driving: bool,
}

/// Whether you have the wheel of this bot's computer.
#[utoipa::path(get, path = "/api/bots/{id}/computer/control", tag = "computer", params(("id" = String, Path)),
    responses((status = 200, body = ComputerControl)))]
async fn control(OwnWheel(wheel): OwnWheel) -> Result<Json<ComputerControl>, Problem> {
    Ok(Json(ComputerControl { driving: wheel.is_taken().await? }))
}

/// Take the wheel, or hand it back. While you have it, each of the bot's computer tools is refused.
#[utoipa::path(put, path = "/api/bots/{id}/computer/control", tag = "computer", params(("id" = String, Path)),
    request_body = ComputerControl, responses((status = 200, body = ComputerControl)))]
async fn set_control(
    State(state): State<AppState>,
    OwnWheel(wheel): OwnWheel,
    Json(wanted): Json<ComputerControl>,
) -> Result<Json<ComputerControl>, Problem> {
    if !wanted.driving {
        wheel.hand_back().await?;
        return Ok(Json(wanted));
    }
    let grants = state.gateway.grants(wheel.bot_id(), &state.toolbox).await?;
    if !grants.iter().any(|grant| grant.granted && grant.name == "computer_navigate") {
        return Err(Problem::conflict("This bot has no browser. An admin can grant it one."));
    }
    wheel.take().await?;
    Ok(Json(wanted))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Inputs {
    thread_id: String,
    /// At most 200, carried out in order.
    inputs: Vec<PersonInput>,
}

/// Use the mouse and keyboard in a thread's tab. It is 409 unless you have the wheel.
#[utoipa::path(post, path = "/api/bots/{id}/computer/input", tag = "computer", params(("id" = String, Path)),
    request_body = Inputs, responses((status = 204)))]
async fn input(OwnWheel(wheel): OwnWheel, Json(given): Json<Inputs>) -> Result<StatusCode, Problem> {
    wheel.drive(&given.thread_id, given.inputs).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct SecretValue {
    #[schema(value_type = String, format = Password)]
    value: SecretString,
}

/// Answer a `secret` card. The value goes into the page's field, and is not stored.
#[utoipa::path(post, path = "/api/approvals/{id}/secret", tag = "approvals", params(("id" = Uuid, Path)),
    request_body = SecretValue, responses((status = 200, body = Approval)))]
async fn supply_secret(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Path(id): Path<Uuid>,
    Json(secret): Json<SecretValue>,
) -> Result<Json<Approval>, Problem> {
    let card = state.store.approval(person.id, id).await?.ok_or(AnswerError::NotFound)?;
    if card.status != ApprovalStatus::Pending {
        return Err(AnswerError::AlreadySettled.into());
    }
    state.computers.secret_boxes().put(&card, secret.value)?;
    Ok(Json(state.agent.answer(&person, id, Answer::Handled).await?.approval))
}

impl From<WheelError> for Problem {
    fn from(error: WheelError) -> Self {
        match error {
            WheelError::NotDriving => Self::conflict(error),
            WheelError::NoPage => Self::not_found(error),
            WheelError::Invalid(_) => Self::unprocessable(error),
            WheelError::Browser(_) | WheelError::Computer(_) => Self::unavailable(error),
            WheelError::Store(error) => error.into(),
        }
    }
}
