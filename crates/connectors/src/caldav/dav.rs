//! The WebDAV requests that CalDAV is made of.

use openduet_net::AddressGuard;
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use roxmltree::{Document, Node, ParsingOptions};
use secrecy::ExposeSecret;
use url::Url;

use crate::failure::{Failure, body_of, exchange, send};
use crate::{ConnectorError, Login, Result};

pub(super) const SERVICE: &str = "The CalDAV server";
const NAMESPACES: &str =
    r#"xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav" xmlns:s="http://calendarserver.org/ns/""#;
const MAX_REDIRECTS: usize = 5;
const MAX_CALENDARS: usize = 30;
const MAX_XML_NODES: u32 = 200_000;

pub(super) struct Dav<'a> {
    pub guard: &'a AddressGuard,
    pub login: &'a Login,
}

pub(super) struct Collection {
    pub url: Url,
    /// Changes whenever anything in it does. Empty if the server has no such thing.
    pub version: String,
    pub is_writable: bool,
}

/// One event, or one series, in iCalendar.
pub(super) struct Resource {
    pub url: Url,
    pub version: String,
    pub data: String,
}

impl Dav<'_> {
    /// Those that hold events, in a fixed order.
    pub async fn calendars(&self, home: &Url) -> Result<Vec<Collection>> {
        let properties = "<d:resourcetype/><s:getctag/><d:sync-token/><c:supported-calendar-component-set/>\
            <d:current-user-privilege-set/>";
        let mut calendars = self.propfind(home, "1", properties, calendar).await.map_err(at_caldav)?;
        let is_main = |url: &Url| {
            ["/default/", "/personal/", "/home/"].iter().any(|end| url.path().to_lowercase().ends_with(end))
        };
        calendars.sort_by_cached_key(|calendar| (!is_main(&calendar.url), calendar.url.clone()));
        calendars.truncate(MAX_CALENDARS);
        Ok(calendars)
    }

    pub async fn report(&self, calendar: &Url, query: &str) -> Result<Vec<Resource>> {
        let read = |url, response: Node| {
            Some(Resource {
                url,
                version: text(response, "getetag").unwrap_or_default(),
                data: text(response, "calendar-data")?,
            })
        };
        let body = format!("<c:calendar-query {NAMESPACES}>{query}</c:calendar-query>");
        self.multistatus("REPORT", calendar.clone(), "1", body, read).await.map_err(at_caldav)
    }

    pub async fn get(&self, url: Url) -> Result<Option<Resource>> {
        let response = send(self.request("GET", &url)?).await.map_err(at_caldav)?;
        let version = header(&response, "etag").to_owned();
        match body_of(response).await {
            Err(failure) if failure.is_missing() => Ok(None),
            body => Ok(Some(Resource {
                url,
                version,
                data: String::from_utf8_lossy(&body.map_err(at_caldav)?).into(),
            })),
        }
    }

    /// Only over that version of the resource, or with none, only if there is no such resource.
    pub async fn put(&self, url: &Url, version: Option<&str>, data: String) -> Result<()> {
        let (condition, value) = match version {
            Some("") => ("If-Match", "*"),
            Some(version) => ("If-Match", version),
            None => ("If-None-Match", "*"),
        };
        let request = self.request("PUT", url)?.header("Content-Type", "text/calendar; charset=utf-8");
        exchange(request.header(condition, value).body(data))
            .await
            .map(drop)
            .map_err(|failure| failure.changing(SERVICE))
    }

    /// Whether the server itself tells guests of what is saved (RFC 6638).
    pub async fn schedules(&self, home: &Url) -> Result<bool> {
        let response = send(self.request("OPTIONS", home)?).await.map_err(at_caldav)?;
        let classes = response.headers().get_all("dav").iter();
        let schedules = classes
            .filter_map(|value| value.to_str().ok())
            .any(|value| value.contains("calendar-auto-schedule"));
        body_of(response).await.map_err(at_caldav)?;
        Ok(schedules)
    }

    pub async fn propfind<T>(
        &self,
        url: &Url,
        depth: &str,
        properties: &str,
        read: impl Fn(Url, Node) -> Option<T>,
    ) -> Result<Vec<T>, Failure> {
        let body = format!("<d:propfind {NAMESPACES}><d:prop>{properties}</d:prop></d:propfind>");
        self.multistatus("PROPFIND", url.clone(), depth, body, read).await
    }

    /// Reads each `response` of the answer, given with its own address.
    async fn multistatus<T>(
        &self,
        method: &str,
        mut url: Url,
        depth: &str,
        body: String,
        read: impl Fn(Url, Node) -> Option<T>,
    ) -> Result<Vec<T>, Failure> {
        for _ in 0..=MAX_REDIRECTS {
            let request = self.request(method, &url)?.header("Depth", depth);
            let response =
                send(request.header("Content-Type", "application/xml; charset=utf-8").body(body.clone()))
                    .await?;
            if response.status().is_redirection() {
                url = url.join(header(&response, "location")).map_err(|_| Failure::Malformed)?;
                continue;
            }
            let xml = String::from_utf8_lossy(&body_of(response).await?).into_owned();
            return responses(&xml, &url, read);
        }
        Err(Failure::TooMany(MAX_REDIRECTS, "redirects"))
    }

    fn request(&self, method: &str, url: &Url) -> Result<RequestBuilder> {
        let unusable = |why: String| ConnectorError::Service(format!("{SERVICE} cannot be used: {why}."));
        let destination = self.guard.check_url(url).map_err(|why| unusable(why.to_string()))?;
        if url.scheme() != "https" && !self.guard.is_listed(&destination) {
            let why = "its address must start with https, unless an admin has listed it in OPENDUET_ALLOW_PRIVATE_HOSTS";
            return Err(unusable(why.into()));
        }
        let method = Method::from_bytes(method.as_bytes()).expect("a fixed method");
        let request = self.guard.request(method, url.clone()).map_err(|why| unusable(why.to_string()))?;
        Ok(request.basic_auth(self.login.username(), Some(self.login.password.expose_secret())))
    }
}

/// A list that is not whole is an error, or the time of a missing event would pass for free.
fn responses<T>(xml: &str, url: &Url, read: impl Fn(Url, Node) -> Option<T>) -> Result<Vec<T>, Failure> {
    let options = ParsingOptions { nodes_limit: MAX_XML_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Failure::TooMany(MAX_XML_NODES as usize, "XML nodes"),
        _ => Failure::Malformed,
    })?;
    let root = Some(document.root_element()).filter(|root| root.has_tag_name("multistatus"));
    let responses = root.ok_or(Failure::Malformed)?.children().filter(|node| node.has_tag_name("response"));
    let is_cut = |response: Node| text(response, "status").is_some_and(|line| line.contains(" 507"));
    if responses.clone().any(is_cut) {
        let why = format!("{SERVICE} gave only part of its list. Ask for a shorter time.");
        return Err(ConnectorError::Service(why).into());
    }
    Ok(responses.filter_map(|response| read(url.join(&text(response, "href")?).ok()?, response)).collect())
}

/// A collection whose events the person may read.
fn calendar(url: Url, response: Node) -> Option<Collection> {
    let named = |name| response.descendants().filter(move |node| node.has_tag_name(name));
    let has_any = |names: &[&'static str]| names.iter().any(|name| named(*name).next().is_some());
    let kinds: Vec<_> = named("comp").filter_map(|kind| kind.attribute("name")).collect();
    let holds_events = has_any(&["calendar"]) && (kinds.is_empty() || kinds.contains(&"VEVENT"));
    // One that is shared as free or busy alone refuses a query.
    let is_closed = has_any(&["read-free-busy"]) && !has_any(&["all", "read"]);
    (holds_events && !is_closed).then(|| Collection {
        url: as_folder(url),
        version: text(response, "getctag").or(text(response, "sync-token")).unwrap_or_default(),
        is_writable: has_any(&["all", "write", "write-content", "bind"]) || !has_any(&["privilege"]),
    })
}

/// A server may leave the last slash off a collection, and a name that is joined on would then land beside it.
pub(super) fn as_folder(mut url: Url) -> Url {
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    url
}

/// The first text in an element of that name, in any namespace.
pub(super) fn text(within: Node, name: &str) -> Option<String> {
    let texts =
        within.descendants().find(|node| node.has_tag_name(name))?.descendants().filter(Node::is_text);
    texts.filter_map(|node| node.text()).map(str::trim).find(|text| !text.is_empty()).map(String::from)
}

pub(super) fn at_caldav(failure: Failure) -> ConnectorError {
    if failure.status() == Some(StatusCode::UNAUTHORIZED) {
        let advice = "Use an app password that covers calendars, or leave the CalDAV address out";
        return ConnectorError::Service(format!("{SERVICE} refused the user name or password. {advice}."));
    }
    failure.at(SERVICE)
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calendars(xml: &str) -> Result<Vec<String>, Failure> {
        let found = responses(xml, &"https://dav.example.org/ada/".parse().unwrap(), calendar)?;
        Ok(found.into_iter().map(|it| it.url.path().to_owned()).collect())
    }

    #[test]
    fn only_a_whole_list_of_readable_calendars_is_believed() {
        let list =
            |responses: &[&str]| format!(r#"<multistatus xmlns="DAV:">{}</multistatus>"#, responses.concat());
        let shared = |href: &str, rights: &str| {
            format!(
                "<response><href>{href}</href><propstat><prop><resourcetype><calendar/></resourcetype>\
                 <privilege>{rights}</privilege></prop><status>HTTP/1.1 200 OK</status></propstat></response>"
            )
        };
        let (own, busy) =
            (shared("/ada/work", "<read/><read-free-busy/>"), shared("/ada/kim/", "<read-free-busy/>"));
        assert_eq!(calendars(&list(&[&own, &busy])).unwrap(), ["/ada/work/"]);
        assert!(calendars(&list(&[])).unwrap().is_empty());

        let cut = "<response><href>/ada/</href><status>HTTP/1.1 507 Insufficient Storage</status></response>";
        assert!(calendars(&list(&[&own, cut])).unwrap_err().to_string().contains("only part"));
        assert!(matches!(calendars("<html><body>Sign in</body></html>"), Err(Failure::Malformed)));
    }
}
