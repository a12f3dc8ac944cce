//! What model calls have used and cost, and the caps on that.

use axum::extract::State;
use chrono::{Days, NaiveDate, Utc};
use openduet_core::PersonId;
use openduet_cost::{Budget, CapScope, CapState, CostError, ModelPrice};
use openduet_store::spend::{ModelCall, SpendSums};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::api::routing::{Routes, routes};
use crate::{Admin, AppState, Json, Page, Paging, Problem, Query, SignedIn};

const DEFAULT_DAYS: u32 = 30;
const MAX_DAYS: u32 = 366;

pub fn routes() -> Routes {
    Routes::default()
        .routes(routes!(own_usage))
        .routes(routes!(own_model_calls))
        .routes(routes!(team_usage))
        .routes(routes!(budget, save_budget))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Span {
    /// How many UTC days, today among them.
    #[param(minimum = 1, maximum = 366, default = 30)]
    days: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct UsageReport {
    currency: String,
    first_day: NaiveDate,
    last_day: NaiveDate,
    sums: SpendSums,
    /// Your own, or in an admin's report the team's.
    caps: Vec<CapState>,
    /// `byPerson` and `byBot` are paged together, dearest first. Pass this as `cursor` for more of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BudgetView {
    currency: String,
    budget: Budget,
    /// From the tenant package and the built-in list.
    standing_prices: Vec<ModelPrice>,
}

/// Your tokens and their cost, and how far you are from your caps.
#[utoipa::path(get, path = "/api/usage", tag = "usage", params(Span, Paging),
    responses((status = 200, body = UsageReport)))]
async fn own_usage(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Query(span): Query<Span>,
    Query(paging): Query<Paging>,
) -> Result<Json<UsageReport>, Problem> {
    report(&state, span, paging, Some(person.id), person.id).await
}

/// Your model calls of the last 90 days, newest first.
#[utoipa::path(get, path = "/api/usage/calls", tag = "usage", params(Paging),
    responses((status = 200, body = Page<ModelCall>)))]
async fn own_model_calls(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ModelCall>>, Problem> {
    let limit = paging.limit()?;
    let calls = state.store.model_calls(person.id, paging.cursor()?, limit + 1).await?;
    Ok(Json(Page::cut(calls, limit, |call| call.id)))
}

/// Everyone's tokens and their cost.
#[utoipa::path(get, path = "/api/admin/usage", tag = "admin", params(Span, Paging),
    responses((status = 200, body = UsageReport)))]
async fn team_usage(
    State(state): State<AppState>,
    Admin(admin): Admin,
    Query(span): Query<Span>,
    Query(paging): Query<Paging>,
) -> Result<Json<UsageReport>, Problem> {
    report(&state, span, paging, None, admin.id).await
}

/// The spending caps and the models' prices.
#[utoipa::path(get, path = "/api/admin/budget", tag = "admin", responses((status = 200, body = BudgetView)))]
async fn budget(State(state): State<AppState>, _: Admin) -> Result<Json<BudgetView>, Problem> {
    view(&state).await
}

/// Change the caps and prices. Calls already made keep their cost.
#[utoipa::path(put, path = "/api/admin/budget", tag = "admin", request_body = Budget,
    responses((status = 200, body = BudgetView)))]
async fn save_budget(
    State(state): State<AppState>,
    Admin(admin): Admin,
    Json(wanted): Json<Budget>,
) -> Result<Json<BudgetView>, Problem> {
    state.models.meter().save_budget(wanted, admin.id).await.map_err(|error| match error {
        CostError::Store(error) => error.into(),
        other => Problem::unprocessable(other),
    })?;
    view(&state).await
}

async fn view(state: &AppState) -> Result<Json<BudgetView>, Problem> {
    let meter = state.models.meter();
    Ok(Json(BudgetView {
        currency: meter.currency().to_owned(),
        budget: Budget::clone(&*meter.budget().await?),
        standing_prices: meter.standing_prices().to_vec(),
    }))
}

async fn report(
    state: &AppState,
    span: Span,
    paging: Paging,
    only: Option<PersonId>,
    reader: PersonId,
) -> Result<Json<UsageReport>, Problem> {
    let days @ 1..=MAX_DAYS = span.days.unwrap_or(DEFAULT_DAYS) else {
        return Err(Problem::bad_request(format!("`days` must be from 1 to {MAX_DAYS}.")));
    };
    let (limit, skip) = (paging.limit()? as usize, paging.cursor::<u32>()?.unwrap_or(0) as usize);
    let (meter, last_day) = (state.models.meter(), Utc::now().date_naive());
    let first_day = last_day - Days::new(u64::from(days) - 1);
    let scopes: &[_] =
        if only.is_some() { &[CapScope::Unattended, CapScope::Person] } else { &[CapScope::Team] };
    meter.catch_up().await?;
    let (mut sums, caps) =
        (state.store.spend_sums(only, first_day).await?, meter.caps(reader, scopes).await?);
    let next =
        (sums.by_person.len().max(sums.by_bot.len()) > skip + limit).then(|| (skip + limit).to_string());
    for list in [&mut sums.by_person, &mut sums.by_bot] {
        *list = list.drain(..).skip(skip).take(limit).collect();
    }
    Ok(Json(UsageReport { currency: meter.currency().to_owned(), first_day, last_day, sums, caps, next }))
}
