//! Remote agents: trying one, its token and key, its state, and the calls that it makes back.

use axum::extract::{FromRequest, Request, State};
use chrono::{DateTime, Utc};
use http::StatusCode;
use openduet_agent::{Callback, CallbackError, CallbackReply, KindDraft, RosterBot, Trial};
use openduet_core::{Person, ThreadRef};
use openduet_store::audit::AuditEvent;
use openduet_store::remote_agents::AgentKey;
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::bot_in_path::ManagedBot;
use crate::api::routing::{Routes, routes};
use crate::sign_in::Peer;
use crate::{AppState, Json, Path, Problem, SignedIn};

const TOKEN_HEADER: &str = "x-openbot-agent-token";
const MAX_KEY_BYTES: usize = 4096;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(try_endpoint))
        .routes(routes!(try_bot))
        .routes(routes!(read_access))
        .routes(routes!(issue_token, revoke_token))
        .routes(routes!(save_key, remove_key))
        .routes(routes!(read_state))
        .routes(routes!(call_back))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AgentAccess {
    callback_url: String,
    /// Absent if the bot has no callback token.
    token_issued_at: Option<DateTime<Utc>>,
    /// Whether a key is sent to the bot's present address.
    has_key: bool,
}

#[derive(Serialize, ToSchema)]
struct CallbackToken {
    /// It is not shown again.
    token: String,
}

#[derive(Deserialize, ToSchema)]
struct NewAgentKey {
    #[schema(value_type = String)]
    key: SecretString,
}

#[derive(Serialize, ToSchema)]
struct AgentState {
    /// Any JSON; `null` if the agent has left none.
    state: Value,
}

/// Greet an agent that is not yet a bot. A member's address must be public or allowed.
#[utoipa::path(post, path = "/api/remote-agents/test", tag = "bots", request_body = KindDraft,
    responses((status = 200, body = Trial)))]
async fn try_endpoint(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Json(kind): Json<KindDraft>,
) -> Result<Json<Trial>, Problem> {
    state.throttle().try_agent(person.id)?;
    Ok(Json(state.agent.try_endpoint(&person, &kind).await?))
}

/// Greet a bot's agent, with its key.
#[utoipa::path(post, path = "/api/bots/{id}/test", tag = "bots", params(("id" = String, Path)),
    responses((status = 200, body = Trial)))]
async fn try_bot(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
) -> Result<Json<Trial>, Problem> {
    state.throttle().try_agent(person.id)?;
    Ok(Json(state.agent.try_bot(&person, &bot).await?))
}

/// Whether a remote bot has a callback token and a key.
#[utoipa::path(get, path = "/api/bots/{id}/agent-access", tag = "bots", params(("id" = String, Path)),
    responses((status = 200, body = AgentAccess)))]
async fn read_access(
    State(state): State<AppState>,
    ManagedBot(_, bot): ManagedBot,
) -> Result<Json<AgentAccess>, Problem> {
    let origin = origin_of(&bot)?;
    let access = state.store.remote_access().await?.into_iter().find(|access| access.bot_id == bot.id);
    Ok(Json(AgentAccess {
        callback_url: state
            .settings
            .public_url
            .join("/api/agent-tools/call")
            .map_err(Problem::internal)?
            .into(),
        token_issued_at: access.as_ref().and_then(|access| access.token_issued_at),
        has_key: access.and_then(|access| access.key).is_some_and(|key| key.origin == origin),
    }))
}

/// Issue the token with which a bot's agent calls tools back. An earlier one stops working at once.
#[utoipa::path(post, path = "/api/bots/{id}/callback-token", tag = "bots", params(("id" = String, Path)),
    responses((status = 201, body = CallbackToken)))]
async fn issue_token(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
) -> Result<(StatusCode, Json<CallbackToken>), Problem> {
    origin_of(&bot)?;
    let event = event("bot.callback_token_issued", "Issued a callback token for", &person, &bot);
    let token = state.store.issue_callback_token(&bot.id, &event).await?;
    Ok((StatusCode::CREATED, Json(CallbackToken { token: token.expose_secret().to_owned() })))
}

/// Revoke a bot's callback token.
#[utoipa::path(delete, path = "/api/bots/{id}/callback-token", tag = "bots", params(("id" = String, Path)),
    responses((status = 204)))]
async fn revoke_token(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
) -> Result<StatusCode, Problem> {
    let event = event("bot.callback_token_revoked", "Revoked the callback token of", &person, &bot);
    if !state.store.revoke_callback_token(&bot.id, &event).await? {
        return Err(Problem::not_found("The bot has no callback token."));
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Save the key that a bot's agent is sent as `Authorization: Bearer`. It goes to the present origin alone.
#[utoipa::path(put, path = "/api/bots/{id}/agent-key", tag = "bots", params(("id" = String, Path)),
    request_body = NewAgentKey, responses((status = 204)))]
async fn save_key(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
    Json(NewAgentKey { key }): Json<NewAgentKey>,
) -> Result<StatusCode, Problem> {
    let key = key.expose_secret().trim();
    if !(1..=MAX_KEY_BYTES).contains(&key.len()) || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Problem::unprocessable(format!(
            "A key has 1 to {MAX_KEY_BYTES} ASCII characters and no spaces. Leave out the word Bearer."
        )));
    }
    let key = AgentKey { origin: origin_of(&bot)?, secret: key.into() };
    let event = event("credential.created", "Saved the key of", &person, &bot);
    state.store.set_agent_key(&bot.id, Some(&key), &event).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a bot's key.
#[utoipa::path(delete, path = "/api/bots/{id}/agent-key", tag = "bots", params(("id" = String, Path)),
    responses((status = 204)))]
async fn remove_key(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
) -> Result<StatusCode, Problem> {
    state
        .store
        .set_agent_key(&bot.id, None, &event("credential.revoked", "Removed the key of", &person, &bot))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The state that a thread's remote agent last left.
#[utoipa::path(get, path = "/api/threads/{id}/agent-state", tag = "threads", params(("id" = String, Path)),
    responses((status = 200, body = AgentState)))]
async fn read_state(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Path(id): Path<String>,
) -> Result<Json<AgentState>, Problem> {
    Ok(Json(AgentState { state: state.store.agent_state(ThreadRef::new(person.id, id).key()).await? }))
}

/// A remote agent calls a tool during its run. A refusal by the gateway is a 200 too.
#[utoipa::path(post, path = "/api/agent-tools/call", tag = "bots", security(), request_body = Callback,
    params(("x-openbot-agent-token" = String, Header, description = "The bot's callback token")),
    responses((status = 200, body = CallbackReply)))]
async fn call_back(
    State(state): State<AppState>,
    peer: Peer,
    request: Request,
) -> Result<Json<CallbackReply>, Problem> {
    let reply = async {
        state.throttle().try_webhook(peer)?;
        let token = request.headers().get(TOKEN_HEADER).and_then(|token| token.to_str().ok());
        let holder = state.agent.callback_holder(&token.unwrap_or_default().trim().into()).await?;
        let Json(call) = Json::from_request(request, &state).await?;
        Ok(Json(state.agent.call_back(holder, call).await?))
    };
    reply.await.map_err(Problem::with_error_field)
}

fn origin_of(bot: &RosterBot) -> Result<String, Problem> {
    let endpoint =
        bot.kind.endpoint().ok_or_else(|| Problem::unprocessable("This bot is not a remote agent."))?;
    Ok(endpoint.origin().ascii_serialization())
}

fn event(event_type: &str, did: &str, person: &Person, bot: &RosterBot) -> AuditEvent {
    let event =
        AuditEvent::new(event_type, "bot", &bot.id).with(json!({ "summary": format!("{did} {}", bot.name) }));
    AuditEvent { bot_id: Some(bot.id.clone()), ..event.by(person.id) }
}

impl From<CallbackError> for Problem {
    fn from(error: CallbackError) -> Self {
        match error {
            CallbackError::UnknownToken | CallbackError::UnknownRun | CallbackError::RunEnded => {
                Self::unauthorized(error)
            }
            CallbackError::AnotherBotsRun => Self::forbidden(error),
            CallbackError::NoName => Self::bad_request(error),
            CallbackError::TooMany => Self::new(StatusCode::TOO_MANY_REQUESTS, error),
            CallbackError::Other(error) => error.into(),
        }
    }
}
