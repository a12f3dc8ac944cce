//! From any address at a service to the person's calendars (RFC 6764).

use openduet_net::AddressGuard;
use reqwest::StatusCode;
use url::Url;

use super::dav::{Dav, SERVICE, at_caldav, text};
use crate::failure::Failure;
use crate::{ConnectorError, Login, Result};

const SAYS_NOTHING_OF_THE_ADDRESS: [StatusCode; 3] =
    [StatusCode::UNAUTHORIZED, StatusCode::TOO_MANY_REQUESTS, StatusCode::SERVICE_UNAVAILABLE];

/// `None` if the login names no CalDAV service.
pub(crate) async fn find_home(guard: &AddressGuard, login: &Login) -> Result<Option<Url>> {
    let Some(typed) = &login.caldav_url else { return Ok(None) };
    let dav = Dav { guard, login };
    let address = if typed.contains("://") { typed.clone() } else { format!("https://{typed}") };
    let starts = Url::parse(&address).and_then(|url| Ok([url.clone(), url.join("/.well-known/caldav")?]));
    let starts = starts.map_err(|_| {
        ConnectorError::Service("The CalDAV address must be one like https://dav.example.org.".into())
    })?;
    for start in starts {
        if let Some(principal) = dav.link(&start, "d:current-user-principal").await?
            && let Some(home) = dav.link(&principal, "c:calendar-home-set").await?
        {
            dav.calendars(&home).await?;
            return Ok(Some(home));
        }
    }
    Err(ConnectorError::Service(format!(
        "{SERVICE} has no calendars at that address. Check it in the service's help pages, or leave it out."
    )))
}

impl Dav<'_> {
    /// The address that a property holds, or `None` where there is no such property or no WebDAV.
    async fn link(&self, at: &Url, property: &str) -> Result<Option<Url>> {
        let name = property.rsplit(':').next().unwrap_or_default();
        let read = |url: Url, response: roxmltree::Node| url.join(&text(response, name)?).ok();
        match self.propfind(at, "0", &format!("<{property}/>"), read).await {
            Ok(mut links) => Ok(links.pop()),
            Err(Failure::Malformed | Failure::TooMany(..)) => Ok(None),
            Err(Failure::Status { status, .. }) if !SAYS_NOTHING_OF_THE_ADDRESS.contains(&status) => Ok(None),
            Err(failure) => Err(at_caldav(failure)),
        }
    }
}
