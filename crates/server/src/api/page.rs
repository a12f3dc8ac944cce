use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Problem;

const DEFAULT_PAGE_ITEMS: u32 = 100;
const MAX_PAGE_ITEMS: u32 = 1000;

#[derive(Debug, Serialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Pass it as `cursor` for the next page. Absent on the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub next: Option<String>,
}

impl<T> Page<T> {
    pub fn all(items: Vec<T>) -> Self {
        Self { items, next: None }
    }

    /// From a list in memory that is in the order of its items' cursors.
    pub fn of_sorted(items: impl Iterator<Item = (String, T)>, paging: &Paging) -> Result<Self, Problem> {
        let (after, limit) = (paging.cursor::<String>()?, paging.limit()?);
        let rest = items.skip_while(|(cursor, _)| Some(cursor) <= after.as_ref());
        let page = Page::cut(rest.take(limit as usize + 1).collect(), limit, |(cursor, _)| cursor.clone());
        Ok(Self { items: page.items.into_iter().map(|(_, item)| item).collect(), next: page.next })
    }

    /// From a query for `limit + 1` rows: the extra one shows that there is another page.
    pub fn cut<C: ToString>(mut items: Vec<T>, limit: u32, cursor: impl FnOnce(&T) -> C) -> Self {
        let has_more = items.len() > limit as usize;
        items.truncate(limit as usize);
        let next = items.last().filter(|_| has_more).map(|last| cursor(last).to_string());
        Self { items, next }
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    cursor: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<u32>,
}

impl Paging {
    pub fn limit(&self) -> Result<u32, Problem> {
        match self.limit.unwrap_or(DEFAULT_PAGE_ITEMS) {
            limit @ 1..=MAX_PAGE_ITEMS => Ok(limit),
            _ => Err(Problem::bad_request(format!("`limit` must be from 1 to {MAX_PAGE_ITEMS}."))),
        }
    }

    pub fn cursor<C: FromStr>(&self) -> Result<Option<C>, Problem> {
        let cursor = self.cursor.as_deref().map(str::parse).transpose();
        cursor
            .map_err(|_| Problem::bad_request("`cursor` must be the `next` of an earlier page of this list."))
    }
}
