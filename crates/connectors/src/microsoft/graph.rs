//! What all of Graph's calls share: preferences, paging and missing items.

use std::ops::ControlFlow;

use chrono::{DateTime, SecondsFormat, Utc};
use reqwest::{Method, RequestBuilder};
use serde::Deserialize;
use serde_json::Value;
use url::Url;

use crate::Address;
use crate::failure::{Failure, json};
use crate::google::quota::Cost;
use crate::oauth::{Session, is_id};
use crate::paging::{Paging, is_too_long};

/// Without the first, a mail's id changes whenever it is moved.
const PREFERENCES: &str = r#"IdType="ImmutableId", outlook.body-content-type="text", odata.maxpagesize=200"#;

pub(super) struct Graph(pub Session);

#[derive(Deserialize)]
struct Page {
    value: Vec<Value>,
    #[serde(rename = "@odata.nextLink")]
    next: Option<Url>,
    #[serde(rename = "@odata.deltaLink")]
    delta: Option<Url>,
}

impl Graph {
    pub fn url(&self, path: &str, query: &[(&str, &str)]) -> Url {
        let mut url = self.0.url(&format!("/me{path}"));
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        url
    }

    pub fn request(&self, method: Method, url: Url) -> RequestBuilder {
        openduet_net::client().request(method, url).header("Prefer", PREFERENCES)
    }

    pub async fn get(&self, url: &Url) -> Result<Vec<u8>, Failure> {
        // Links come from answers and cursors, and the token must go nowhere else.
        if url.origin() != self.0.url("").origin() {
            return Err(Failure::Malformed);
        }
        self.0.read(|| self.request(Method::GET, url.clone()), Cost::Free).await
    }

    /// `None` if `id`, which `url` holds, names nothing.
    pub async fn item(&self, id: &str, url: &Url) -> Result<Option<Vec<u8>>, Failure> {
        if !is_id(id) {
            return Ok(None);
        }
        match self.get(url).await {
            Err(failure) if failure.is_missing() || failure.reason().starts_with("ErrorInvalidId") => {
                Ok(None)
            }
            body => body.map(Some),
        }
    }

    /// Hands each item to `take` until it has had enough. A delta ends with the link to its next round.
    pub async fn each(
        &self,
        mut url: Url,
        mut take: impl FnMut(Value) -> ControlFlow<()>,
    ) -> Result<Option<Url>, Failure> {
        let mut paging = Paging::default();
        loop {
            let page: Page = json(&self.get(&url).await?)?;
            let has_enough = page.value.into_iter().try_for_each(&mut take).is_break();
            let Some(next) = page.next.filter(|_| !has_enough) else { return Ok(page.delta) };
            paging.follow(next.as_str())?;
            url = next;
        }
    }

    pub async fn all(&self, url: Url) -> Result<(Vec<Value>, Option<Url>), Failure> {
        let mut items = Vec::new();
        let take = |item| {
            items.push(item);
            ControlFlow::Continue(())
        };
        let link = self.each(url, take).await?;
        Ok((items, link))
    }

    /// One round of a delta query, and the link to the next.
    pub async fn round(&self, url: Url) -> Result<(Vec<Value>, Url), Failure> {
        let (items, link) = self.all(url).await?;
        Ok((items, link.ok_or(Failure::Malformed)?))
    }
}

/// Whether a delta link is too old to use.
pub(super) fn has_expired(failure: &Failure) -> bool {
    failure.is_missing() || is_too_long(failure) || failure.reason().eq_ignore_ascii_case("syncStateNotFound")
}

pub(super) fn instant(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Secs, true)
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(super) fn person(recipient: &Value) -> Option<Address> {
    let (name, address) =
        (text(&recipient["emailAddress"]["name"]), recipient["emailAddress"]["address"].as_str()?);
    Some(Address::new(if name == address { "" } else { name }, address))
}
