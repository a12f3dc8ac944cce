//! An account's CalDAV calendars as one [`Calendar`].

mod dav;
mod discovery;
mod invitation;
mod object;
mod series;

use async_trait::async_trait;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::{DateTime, NaiveDateTime, Utc};
use chrono_tz::Tz;
use futures::future::try_join_all;
use openduet_gateway::Permit;
use serde_json::json;
use sha2::{Digest, Sha256};
use url::Url;

use dav::{Dav, Resource, SERVICE, as_folder};
pub(crate) use discovery::find_home;
use object::Object;

use crate::calendar::{Edit, no_calendar};
use crate::imap::Access;
use crate::{Calendar, CalendarChanges, ConnectorError, Event, EventEdit, Result};

const STAMP: &str = "%Y%m%dT%H%M%S";
/// Each occurrence keeps a copy of its file, and anyone can send an invitation that repeats each second.
const MAX_EXPANDED_BYTES: usize = 64 << 20;

pub(crate) struct CalDav(pub Access);

#[async_trait]
impl Calendar for CalDav {
    async fn exists(&self) -> Result<bool> {
        Ok(self.home().await?.is_some())
    }

    async fn occurrences(&self, from: DateTime<Tz>, until: DateTime<Tz>) -> Result<Vec<Event>> {
        let Some((dav, home)) = self.home().await? else { return Ok(Vec::new()) };
        let [start, end] = [from, until].map(|time| time.naive_utc().format(STAMP).to_string());
        let query = format!(
            r#"<d:prop><d:getetag/><c:calendar-data/></d:prop><c:filter><c:comp-filter name="VCALENDAR">
            <c:comp-filter name="VEVENT"><c:time-range start="{start}Z" end="{end}Z"/></c:comp-filter>
            </c:comp-filter></c:filter>"#
        );
        let calendars = dav.calendars(&home).await?;
        let found = try_join_all(calendars.iter().map(|calendar| dav.report(&calendar.url, &query))).await?;
        self.events_in(found.into_iter().flatten().collect(), from, until).await
    }

    async fn event(&self, id: &str, zone: Tz) -> Result<Option<Event>> {
        let Some((dav, home)) = self.home().await? else { return Ok(None) };
        let Some((url, start)) = read_id(id, &home) else { return Ok(None) };
        let Some(resource) = dav.get(url).await? else { return Ok(None) };
        let (from, until) = series::around(start, zone);
        Ok(self.events_in(vec![resource], from, until).await?.into_iter().find(|event| event.id == id))
    }

    async fn changes(&self, cursor: Option<&str>, _now: DateTime<Utc>) -> Result<CalendarChanges> {
        let calendars = match self.home().await? {
            Some((dav, home)) => dav.calendars(&home).await?,
            None => Vec::new(),
        };
        let versions: String =
            calendars.iter().map(|calendar| format!("{} {}\n", calendar.url, calendar.version)).collect();
        let next = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(versions));
        let changed = cursor != Some(&next) || calendars.iter().any(|calendar| calendar.version.is_empty());
        Ok(CalendarChanges { cursor: next, changed })
    }

    async fn edit(&self, permit: Permit<EventEdit>) -> Result<String> {
        let (dav, home) = self.home().await?.ok_or_else(no_calendar)?;
        let (own, now, zone) = (&self.0.account.address, self.0.clock.now(), permit.caller().person.timezone);
        let (edit, uid) = (&permit.target().edit, permit.action_id());
        let (url, version, mut object) = match edit {
            Edit::Create(_) => {
                let calendar = dav.calendars(&home).await?.into_iter().find(|calendar| calendar.is_writable);
                let url = calendar.and_then(|calendar| calendar.url.join(&format!("{uid}.ics")).ok());
                let url = url.ok_or_else(|| {
                    ConnectorError::Service(format!("{SERVICE} has no calendar to add to."))
                })?;
                (url, None, Object::new(uid))
            }
            Edit::Change(event, _) | Edit::Answer(event, _) => {
                let text = |field: &str| event.record[field].as_str().unwrap_or_default();
                let opened = read_id(&event.id, &home)
                    .and_then(|(url, start)| Some((url, Object::occurrence(text("data"), start, zone)?)));
                let (url, object) =
                    opened.ok_or_else(|| ConnectorError::Service("The event could not be read.".into()))?;
                (url, Some(text("version")), object)
            }
        };
        object.apply(edit, own, now);
        let notices = invitation::notices(edit, &object, own);
        let is_ours_to_mail = !notices.is_empty() && !dav.schedules(&home).await?;
        dav.put(&url, version, object.to_text()).await?;
        if is_ours_to_mail {
            invitation::send(&self.0, notices).await?;
        }
        Ok(id_of(&url, object.start().unwrap_or_default()))
    }
}

impl CalDav {
    async fn home(&self) -> Result<Option<(Dav<'_>, Url)>> {
        let login = self.0.login().await?;
        let home = login.caldav_url.as_deref().and_then(|url| url.parse().ok());
        Ok(home.map(|home| (Dav { guard: &self.0.guard, login }, as_folder(home))))
    }

    /// Off the runtime's threads, since a series can take long to expand.
    async fn events_in(
        &self,
        resources: Vec<Resource>,
        from: DateTime<Tz>,
        until: DateTime<Tz>,
    ) -> Result<Vec<Event>> {
        let own = self.0.account.address.clone();
        let reading = tokio::task::spawn_blocking(move || {
            let (mut events, mut allowance) = (Vec::new(), MAX_EXPANDED_BYTES);
            for Resource { url, version, data } in &resources {
                let calendar = series::parse(data).unwrap_or_default();
                for found in series::occurrences(&calendar, from, until) {
                    allowance = allowance.checked_sub(data.len())?;
                    let event = series::event(&calendar.components[found.component], found.span, &own);
                    let (id, record) = (id_of(url, found.start), json!({"version": version, "data": data}));
                    events.extend(event.map(|event| Event { id, record, ..event }));
                }
            }
            Some(events)
        });
        let why = "holds an event that cannot be read, or more events than can be listed at once";
        reading.await.ok().flatten().ok_or_else(|| ConnectorError::Service(format!("{SERVICE} {why}.")))
    }
}

/// The event's file, and when this occurrence starts by the event's own clock.
fn id_of(url: &Url, start: NaiveDateTime) -> String {
    format!("{}.{}", BASE64_URL_SAFE_NO_PAD.encode(url.path()), start.format(STAMP))
}

/// An id may come from a model, and must not lead out of the person's calendars.
fn read_id(id: &str, home: &Url) -> Option<(Url, NaiveDateTime)> {
    let (path, start) = id.split_once('.').filter(|(_, start)| start.len() == "20270513T090000".len())?;
    let mut url = home.clone();
    url.set_path(&String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(path).ok()?).ok()?);
    // Servers are not consistent about how they write the `@` in a user name.
    let [path, root] = [&url, home].map(|url| url.path().replace("%40", "@"));
    path.starts_with(&root).then_some((url, NaiveDateTime::parse_from_str(start, STAMP).ok()?))
}
