use axum::extract::State;
use openduet_store::thread_search::{Hit, Search};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{AppState, Json, Page, Paging, Problem, Query, SignedIn};

const EXCERPT_CHARS: u16 = 280;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Words {
    /// Up to eight words. A match holds all of them, in any case, whole or as part of a word.
    q: String,
}

/// Search the messages of all your threads, newest first.
#[utoipa::path(get, path = "/api/messages", tag = "threads", params(Words, Paging),
    responses((status = 200, body = Page<Hit>)))]
pub async fn messages(
    State(state): State<AppState>,
    SignedIn(person): SignedIn,
    Query(Words { q }): Query<Words>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Hit>>, Problem> {
    let (limit, skip) = (paging.limit()?, paging.cursor::<u32>()?.unwrap_or(0));
    let search = Search {
        owner: person.id,
        thread: None,
        query: &q,
        excerpt_chars: EXCERPT_CHARS,
        skip,
        limit: limit + 1,
    };
    let hits = state.store.search_threads(&search).await?.map_err(Problem::unprocessable)?;
    Ok(Json(Page::cut(hits, limit, |_| skip.saturating_add(limit))))
}
