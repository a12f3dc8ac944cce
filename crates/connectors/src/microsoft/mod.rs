//! Microsoft 365: Outlook's mail and calendar, and OneDrive, through Graph.

mod calendar;
mod delta;
mod drive;
mod graph;
mod mail;

use openduet_store::accounts::Provider;
use url::Url;

pub(crate) use calendar::OutlookCalendar;
pub(crate) use drive::OneDrive;
pub(crate) use mail::Outlook;

use crate::oauth::{Vendor, endpoint};

pub(crate) fn vendor(fake: Option<Url>) -> Vendor {
    let login = |path| endpoint(fake.as_ref(), "login.microsoftonline.com", path);
    Vendor {
        provider: Provider::Microsoft,
        scopes: &["offline_access", "User.Read", "Mail.ReadWrite", "Mail.Send", "Calendars.ReadWrite"],
        files_scope: "Files.Read.All",
        consent: login("/common/oauth2/v2.0/authorize"),
        consent_options: &[("prompt", "select_account")],
        token: login("/common/oauth2/v2.0/token"),
        revoke: None,
        api: endpoint(fake.as_ref(), "graph.microsoft.com", "/v1.0"),
        user_path: "/me",
        max_concurrent_calls: 4,
    }
}
