//! Reading a page from this server, with no key, cookie or script.

use std::time::Duration;

use encoding_rs::Encoding;
use openduet_computer::{ADDRESS_GUARD_RULE, HOST_LIST_RULE};
use openduet_gateway::ToolError;
use openduet_net::{GuardError, HostPort, ServiceFault, read_body, within};
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderName, LOCATION};
use reqwest::{Method, Response};
use url::Url;

use crate::Research;
use crate::providers::Found;

const PROXY_RULE: &str = "upstream-proxy";
const MAX_PAGE_BYTES: usize = 8 << 20;
const MAX_REDIRECTS: usize = 5;
const TIME_LIMIT: Duration = Duration::from_secs(20);
/// Where HTML must declare its encoding.
const PRESCAN_BYTES: usize = 1024;

pub enum Reading {
    Page(Found),
    /// To another site, which the gateway has not decided on.
    Moved(Url),
}

enum Reply {
    Body { content_type: String, bytes: Vec<u8> },
    Redirect(Url),
}

impl Research {
    /// Whether the address guard and the admin's host lists let it be reached.
    pub(crate) async fn admit(&self, url: &Url) -> Result<HostPort, ToolError> {
        let destination = self.guard.check_url(url).map_err(guarded)?;
        let lists = self.computers.network().rules().await.map_err(ToolError::failed)?;
        match lists.refusal(&destination) {
            Some(why) => Err(blocked(&why)),
            None => Ok(destination),
        }
    }

    /// This server reads directly, which would be a way round an upstream proxy.
    pub(crate) async fn admit_direct(&self, bot: &str) -> Result<(), ToolError> {
        if self.computers.network().has_proxy(bot).await.map_err(ToolError::failed)? {
            let why = "An admin has set a proxy for web pages, which this tool cannot use. Use your browser.";
            return Err(ToolError::Refused { rule: PROXY_RULE, why: why.to_owned() });
        }
        Ok(())
    }

    /// Only once the call is permitted, since a name that is looked up can carry data.
    async fn admit_addresses(&self, destination: &HostPort) -> Result<(), ToolError> {
        let host = destination.host.to_string();
        let addresses = self.guard.resolve(&host, destination.port).await.map_err(guarded)?;
        let lists = self.computers.network().rules().await.map_err(ToolError::failed)?;
        lists.refusal_by_address(destination, &addresses).map_or(Ok(()), |why| Err(blocked(&why)))
    }

    pub(crate) async fn read(&self, first: &Url) -> Result<Reading, ToolError> {
        let (mut url, host) = (first.clone(), first.host_str().unwrap_or_default());
        for _ in 0..=MAX_REDIRECTS {
            let destination = self.admit(&url).await?;
            self.admit_addresses(&destination).await?;
            let request = self.guard.request(Method::GET, url.clone()).map_err(guarded)?;
            let getting = async {
                let response = request.header(ACCEPT, "text/html, */*;q=0.8").send().await;
                reply(response.map_err(|error| ServiceFault::from(&error))?).await
            };
            match within(TIME_LIMIT, getting)
                .await
                .map_err(|fault| ToolError::Failed(format!("{host} {fault}.")))?
            {
                Reply::Redirect(next) if site(&next) == site(first) => url = next,
                Reply::Redirect(next) => return Ok(Reading::Moved(next)),
                Reply::Body { content_type, bytes } => {
                    return self.as_text(url, &content_type, bytes).await.map(Reading::Page);
                }
            }
        }
        Err(ToolError::Failed(format!("{host} redirects more than {MAX_REDIRECTS} times. Try your browser.")))
    }

    async fn as_text(&self, url: Url, content_type: &str, bytes: Vec<u8>) -> Result<Found, ToolError> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(PRESCAN_BYTES)]).to_ascii_lowercase();
        let is_html = content_type.contains("html") || content_type.is_empty() && start.contains("<html");
        // A page that could be read this far as ASCII is not UTF-16, whatever it says.
        let declared = charset(&start).filter(|_| is_html).map(Encoding::output_encoding);
        let is_text = is_html || content_type.starts_with("text/");
        let bytes = match charset(content_type).or(declared).filter(|_| is_text) {
            Some(encoding) => encoding.decode(&bytes).0.into_owned().into_bytes(),
            None => bytes,
        };
        // The reader's arguments can be seen by other users of this machine, and a query may hold a token.
        let name = if is_html { &url[..url::Position::AfterPath] } else { "download" };
        let text = self.connectors.text_of_upload(name, &bytes).await;
        let text = text
            .map_err(|why| ToolError::Failed(format!("The page cannot be read: {why}. Try your browser.")))?;
        let (title, text) = match text.strip_prefix("# ").and_then(|rest| rest.split_once('\n')) {
            Some((title, rest)) => (title, rest.trim_start()),
            None => ("", text.as_str()),
        };
        Ok(Found { url: url.into(), title: title.to_owned(), text: text.to_owned(), ..Found::default() })
    }
}

async fn reply(response: Response) -> Result<Reply, ServiceFault> {
    let header = |name: HeaderName| {
        response.headers().get(name).map(|value| String::from_utf8_lossy(value.as_bytes()))
    };
    let status = response.status();
    let next = header(LOCATION).and_then(|location| response.url().join(&location).ok());
    if let Some(mut next) = next.filter(|_| status.is_redirection()) {
        let _ = (next.set_password(None), next.set_username(""));
        return Ok(Reply::Redirect(next));
    }
    if !status.is_success() {
        return Err(match ServiceFault::of_status(status, response.headers(), "") {
            ServiceFault::Unauthorized => {
                ServiceFault::Refused("HTTP 401. It wants a sign-in, so use your browser".into())
            }
            fault => fault,
        });
    }
    let content_type = header(CONTENT_TYPE).unwrap_or_default().to_ascii_lowercase();
    Ok(Reply::Body { content_type, bytes: read_body(response, MAX_PAGE_BYTES).await?.into() })
}

fn guarded(error: GuardError) -> ToolError {
    let why = format!("{}.", error.for_a_bot());
    match error {
        GuardError::NotFound(_) => ToolError::Failed(why),
        _ => ToolError::Refused { rule: ADDRESS_GUARD_RULE, why },
    }
}

fn blocked(why: &str) -> ToolError {
    ToolError::Refused { rule: HOST_LIST_RULE, why: format!("{why}.") }
}

fn site(url: &Url) -> (&str, Option<u16>) {
    (url.host_str().unwrap_or_default().trim_start_matches("www."), url.port())
}

fn charset(lower_case: &str) -> Option<&'static Encoding> {
    let label = lower_case.split_once("charset=")?.1.trim_start_matches(['"', '\'']);
    Encoding::for_label(label.split(['"', '\'', ';', ' ', '>', '/']).next()?.as_bytes())
}
