//! Google: Gmail, Calendar and Drive.

mod calendar;
mod drive;
mod gmail;
mod history;
pub(crate) mod quota;

use std::ops::ControlFlow;

use openduet_store::accounts::Provider;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use url::Url;

pub(crate) use calendar::GoogleCalendar;
pub(crate) use drive::GoogleDrive;
pub(crate) use gmail::Gmail;
use quota::Cost;

use crate::failure::Failure;
use crate::oauth::{Session, Vendor, endpoint};
use crate::paging::Paging;

pub(crate) fn vendor(fake: Option<Url>) -> Vendor {
    let fake = fake.as_ref();
    let oauth2 = if fake.is_some() { "/oauth2" } else { "" };
    Vendor {
        provider: Provider::Google,
        scopes: &[
            "https://www.googleapis.com/auth/userinfo.email",
            "https://www.googleapis.com/auth/gmail.modify",
            "https://www.googleapis.com/auth/calendar.events",
        ],
        files_scope: "https://www.googleapis.com/auth/drive.readonly",
        consent: endpoint(fake, "accounts.google.com", "/o/oauth2/v2/auth"),
        // Google issues a refresh token only when it is asked for offline access and shows the screen.
        consent_options: &[("access_type", "offline"), ("prompt", "consent select_account")],
        token: endpoint(fake, "oauth2.googleapis.com", &format!("{oauth2}/token")),
        revoke: Some(endpoint(fake, "oauth2.googleapis.com", &format!("{oauth2}/revoke"))),
        api: endpoint(fake, "www.googleapis.com", ""),
        user_path: "/oauth2/v2/userinfo",
        max_concurrent_calls: 10,
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Page<T> {
    next_page_token: Option<String>,
    #[serde(flatten)]
    content: T,
}

impl Session {
    /// Hands each page to `take`, empty ones too, until the last or until it has had enough.
    async fn pages<T: DeserializeOwned>(
        &self,
        url: &Url,
        query: &[(&str, &str)],
        cost: Cost,
        mut take: impl FnMut(T) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let (mut token, mut paging) = (None::<String>, Paging::default());
        loop {
            let mut query = query.to_vec();
            query.extend(token.as_deref().map(|token| ("pageToken", token)));
            let page: Page<T> = self.get(url, &query, cost).await?;
            let has_enough = take(page.content).is_break();
            token = page.next_page_token.filter(|next| !has_enough && !next.is_empty());
            let Some(next) = &token else { return Ok(()) };
            paging.follow(next)?;
        }
    }
}
