//! What an admin can do about cards: set the team's rules, cancel a card, and pause bots.

use axum::extract::State;
use chrono::{DateTime, Utc};
use http::StatusCode;
use openduet_core::PersonId;
use openduet_gateway::{ALL_BOTS, shown_summary};
use openduet_store::approval_rules::TeamRules;
use openduet_store::approvals::{CardQuery, StoredCard};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::api::routing::{Routes, routes};
use crate::{Admin, AppState, Json, Page, Paging, Path, Problem, Query};

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(waiting))
        .routes(routes!(cancel))
        .routes(routes!(save_team_rules))
        .routes(routes!(paused, pause))
}

/// No more of a card than the audit log has.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct WaitingCard {
    id: Uuid,
    person_id: PersonId,
    bot_id: String,
    summary: String,
    created_at: DateTime<Utc>,
    expires_at: DateTime<Utc>,
}

/// Everyone's waiting cards, oldest first.
#[utoipa::path(get, path = "/api/admin/approvals", tag = "approvals", params(Paging),
    responses((status = 200, body = Page<WaitingCard>)))]
async fn waiting(
    State(state): State<AppState>,
    _: Admin,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<WaitingCard>>, Problem> {
    let limit = paging.limit()?;
    let cards =
        state.store.cards(CardQuery { after: paging.cursor()?, ..CardQuery::default() }, limit + 1).await?;
    let outline = |StoredCard { owner, approval, .. }| WaitingCard {
        id: approval.id,
        person_id: owner,
        bot_id: approval.bot_id,
        summary: shown_summary(&approval.action.summary),
        created_at: approval.created_at,
        expires_at: approval.expires_at,
    };
    Ok(Json(Page::cut(cards.into_iter().map(outline).collect(), limit, |last| last.id)))
}

/// Cancel anyone's card. Only its own person can allow it.
#[utoipa::path(delete, path = "/api/admin/approvals/{id}", tag = "approvals", params(("id" = Uuid, Path)),
    responses((status = 204)))]
async fn cancel(
    State(state): State<AppState>,
    Admin(admin): Admin,
    Path(id): Path<Uuid>,
) -> Result<StatusCode, Problem> {
    state.agent.cancel(&admin, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Replace the team's rules.
#[utoipa::path(put, path = "/api/admin/approval-rules", tag = "approvals", request_body = TeamRules,
    responses((status = 200, body = TeamRules)))]
async fn save_team_rules(
    State(state): State<AppState>,
    Admin(admin): Admin,
    Json(rules): Json<TeamRules>,
) -> Result<Json<TeamRules>, Problem> {
    state.gateway.save_team_rules(&rules, admin.id).await?;
    Ok(Json(rules))
}

/// The ids of the paused bots; `*` stands for all.
#[utoipa::path(get, path = "/api/admin/paused-bots", tag = "bots", params(Paging),
    responses((status = 200, body = Page<String>)))]
async fn paused(
    State(state): State<AppState>,
    _: Admin,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<String>>, Problem> {
    let ids = state.store.paused_bots().await?;
    Page::of_sorted(ids.into_iter().map(|id| (id.clone(), id)), &paging).map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PauseSwitch {
    /// `*` for all bots.
    bot_id: String,
    paused: bool,
}

/// Pause or resume a bot. While paused it takes no action, and a running turn ends at its next step.
#[utoipa::path(put, path = "/api/admin/paused-bots", tag = "bots", request_body = PauseSwitch,
    responses((status = 204)))]
async fn pause(
    State(state): State<AppState>,
    Admin(admin): Admin,
    Json(switch): Json<PauseSwitch>,
) -> Result<StatusCode, Problem> {
    if switch.bot_id != ALL_BOTS && state.agent.roster().now().await?.bot(&switch.bot_id).is_none() {
        return Err(Problem::not_found("There is no bot with that id. Use * for all bots."));
    }
    state.gateway.set_paused(&switch.bot_id, switch.paused, admin.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
