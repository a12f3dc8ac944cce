//! The roster of bots. A definition is shown only to the bot's maker and to admins.

use axum::extract::State;
use http::StatusCode;
use openduet_agent::{BotDraft, KindDraft, Lineup, RosterBot, RosterError};
use openduet_computer::HostPattern;
use openduet_core::{Person, Role};
use openduet_gateway::Grant;
use openduet_store::grants::MEMBERS_BOTS;
use openduet_tenant::BotKind;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::bot_in_path::ManagedBot;
use crate::api::routing::{Routes, routes};
use crate::{AppState, Json, Page, Paging, Path, Problem, Query, SignedIn};

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(list, create))
        .routes(routes!(show, update, delete))
        .routes(routes!(pause))
        .routes(routes!(reach))
        .routes(routes!(tools))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Bot {
    id: String,
    name: String,
    /// `@` and this addresses it in a group.
    handle: String,
    title: String,
    role_description: String,
    /// Whether it is an agent that runs elsewhere.
    remote: bool,
    /// Slugs.
    skills: Vec<String>,
    /// Its maker's email address. Absent for one of the package's.
    made_by: Option<String>,
    shared: bool,
    paused: bool,
    /// Whether you may talk to it.
    usable: bool,
    /// Whether you may pause it and, unless it is the package's, change it.
    manageable: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BotDetails {
    #[serde(flatten)]
    bot: Bot,
    definition: Option<BotDraft>,
    /// Whether it is a coding agent, which an admin can give keys.
    takes_keys: bool,
    /// Whether its agent is reached at an address.
    has_endpoint: bool,
    /// The refs of the tools that it holds.
    holds: Vec<String>,
    /// The bots that it may hand work to, in your conversations.
    reaches_for_you: Vec<String>,
    /// The same, in everyone's.
    reaches_for_everyone: Vec<String>,
}

fn view(lineup: &Lineup, person: &Person, bot: &RosterBot) -> Bot {
    let openduet_tenant::Bot { id, name, title, role_description, skills, .. } = bot.bot.clone();
    Bot {
        handle: bot.handle(),
        remote: !bot.is_built_in(),
        made_by: bot.made.as_ref().map(|made| made.owner_email.clone()),
        shared: bot.made.as_ref().is_none_or(|made| !made.definition.shared_with.is_empty()),
        paused: lineup.is_paused(&id),
        usable: lineup.may_use(person, bot),
        manageable: bot.is_managed_by(person),
        id,
        name,
        title,
        role_description,
        skills,
    }
}

async fn details(state: &AppState, person: &Person, id: &str) -> Result<Json<BotDetails>, Problem> {
    let lineup = state.agent.roster().now().await?;
    let grants = state.gateway.grants(id, &state.toolbox).await?;
    let bot = lineup.bots_seen_by(person).find(|bot| bot.id == id);
    let bot = bot.ok_or_else(|| RosterError::NotFound("bot", id.to_owned()))?;
    let reaches = |whose| {
        let others = lineup.bots_seen_by(person).filter(|other| lineup.has_reach(whose, id, &other.id));
        others.map(|other| other.id.clone()).collect()
    };
    Ok(Json(BotDetails {
        bot: view(&lineup, person, bot),
        has_endpoint: bot.kind.endpoint().is_some(),
        definition: bot
            .made
            .as_ref()
            .filter(|_| bot.is_managed_by(person))
            .map(|made| made.definition.clone()),
        takes_keys: matches!(bot.kind, BotKind::Acp { .. }),
        holds: grants.into_iter().filter(|grant| grant.granted).map(|grant| grant.tool_ref).collect(),
        reaches_for_you: reaches(Some(person.id)),
        reaches_for_everyone: reaches(None),
    }))
}

fn check_hosts(draft: &BotDraft) -> Result<(), Problem> {
    let KindDraft::Acp { hosts, .. } = &draft.kind else { return Ok(()) };
    let mut given = hosts.iter().filter(|host| !host.trim().is_empty());
    given.try_for_each(|host| host.parse::<HostPattern>().map(drop)).map_err(Problem::unprocessable)
}

/// The bots that you may talk to. An admin sees them all, to govern them.
#[utoipa::path(get, path = "/api/bots", tag = "bots", params(Paging), responses((status = 200, body = Page<Bot>)))]
async fn list(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Bot>>, Problem> {
    let lineup = state.agent.roster().now().await?;
    let bots = lineup.bots_seen_by(&person).map(|bot| (lineup.cursor_of(bot), bot));
    let Page { items, next } = Page::of_sorted(bots, &paging)?;
    Ok(Json(Page { items: items.into_iter().map(|bot| view(&lineup, &person, bot)).collect(), next }))
}

/// Make a bot. It acts as whoever talks to it.
#[utoipa::path(post, path = "/api/bots", tag = "bots", request_body = BotDraft,
    responses((status = 201, body = BotDetails)))]
async fn create(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Json(draft): Json<BotDraft>,
) -> Result<(StatusCode, Json<BotDetails>), Problem> {
    check_hosts(&draft)?;
    let bot = state.agent.roster().create_bot(&person, &draft).await?;
    Ok((StatusCode::CREATED, details(&state, &person, &bot.id).await?))
}

/// One bot, with what it holds and whom it reaches.
#[utoipa::path(get, path = "/api/bots/{id}", tag = "bots", params(("id" = String, Path)),
    responses((status = 200, body = BotDetails)))]
async fn show(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Path(id): Path<String>,
) -> Result<Json<BotDetails>, Problem> {
    details(&state, &person, &id).await
}

/// Replace a bot's definition. It keeps its kind.
#[utoipa::path(put, path = "/api/bots/{id}", tag = "bots", params(("id" = String, Path)),
    request_body = BotDraft, responses((status = 200, body = BotDetails)))]
async fn update(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
    Json(draft): Json<BotDraft>,
) -> Result<Json<BotDetails>, Problem> {
    check_hosts(&draft)?;
    state.agent.roster().update_bot(&person, &bot.id, &draft).await?;
    details(&state, &person, &bot.id).await
}

/// Delete a bot. Its conversations can still be read, its routines are switched off, and its computers go.
#[utoipa::path(delete, path = "/api/bots/{id}", tag = "bots", params(("id" = String, Path)),
    responses((status = 204)))]
async fn delete(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
) -> Result<StatusCode, Problem> {
    state.agent.roster().delete_bot(&person, &bot.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct BotPause {
    paused: bool,
}

/// Pause or resume a bot, for everyone. While it is paused its routines are missed and its tasks wait.
#[utoipa::path(put, path = "/api/bots/{id}/pause", tag = "bots", params(("id" = String, Path)),
    request_body = BotPause, responses((status = 204)))]
async fn pause(
    State(state): State<AppState>,
    ManagedBot(person, bot): ManagedBot,
    Json(BotPause { paused }): Json<BotPause>,
) -> Result<StatusCode, Problem> {
    state.agent.roster().set_paused(&person, &bot.id, paused).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct ReachChange {
    /// The other bot's id.
    to: String,
    granted: bool,
    /// In everyone's conversations rather than yours, which takes an admin.
    #[serde(default)]
    everyone: bool,
}

/// Let this bot hand work to another, in that direction alone, or stop it.
#[utoipa::path(put, path = "/api/bots/{id}/reach", tag = "bots", params(("id" = String, Path)),
    request_body = ReachChange, responses((status = 204)))]
async fn reach(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Path(id): Path<String>,
    Json(ReachChange { to, granted, everyone }): Json<ReachChange>,
) -> Result<StatusCode, Problem> {
    state.agent.roster().set_reach(&person, (&id, &to), everyone, granted).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Every tool. `granted` says whether a bot that you make may hold it.
#[utoipa::path(get, path = "/api/tools", tag = "bots", responses((status = 200, body = Page<Grant>)))]
async fn tools(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
) -> Result<Json<Page<Grant>>, Problem> {
    let mut tools = state.gateway.grants(MEMBERS_BOTS, &state.toolbox).await?;
    tools.iter_mut().for_each(|tool| tool.granted |= person.role == Role::Admin);
    Ok(Json(Page::all(tools)))
}

impl From<RosterError> for Problem {
    fn from(error: RosterError) -> Self {
        match error {
            RosterError::Invalid(_) => Self::unprocessable(error),
            RosterError::NotFound(..) => Self::not_found(error),
            RosterError::Forbidden(_) => Self::forbidden(error),
            RosterError::Taken(_) => Self::conflict(error),
            RosterError::Store(error) => error.into(),
        }
    }
}
