//! Reaching an agent: where it may be, and how a request gets there.

use std::error::Error;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use openduet_net::{AddressGuard, GuardError, HostPort, Retries, Retryable, parse_host};
use reqwest::header::{ACCEPT, CONTENT_TYPE};
use reqwest::{Method, RequestBuilder, Response};
use url::{Host, Url};

use super::RemoteAgent;
use crate::Fault;
use crate::call::{LONGEST_RETRY_WAIT, from_response, secret_of, secret_value, unsent};

#[derive(Clone, Debug)]
pub enum Reach {
    /// The operator or an admin gave the address.
    Anywhere,
    /// A member did, so it must be public or one of these.
    Public { or: Arc<[AllowedHost]> },
}

/// A private host that members' agents may be on. With no port, it is any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllowedHost {
    host: Host,
    port: Option<u16>,
}

impl FromStr for AllowedHost {
    type Err = openduet_net::InvalidHostPort;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match parse_host(text.trim()).filter(|_| !text.contains('*')) {
            Some(host) => Ok(Self { host, port: None }),
            None => text.parse().map(|HostPort { host, port }| Self { host, port: Some(port) }),
        }
    }
}

impl Reach {
    fn request(&self, method: Method, url: Url) -> Result<RequestBuilder, Fault> {
        let Self::Public { or: allowed } = self else {
            return Ok(openduet_net::client().request(method, url));
        };
        let port = url.port_or_known_default().unwrap_or_default();
        let on_this_port = allowed.iter().filter(|allowed| allowed.port.is_none_or(|only| only == port));
        let listed = on_this_port.map(|allowed| HostPort { host: allowed.host.clone(), port });
        AddressGuard::new(listed.collect()).request(method, url).map_err(|error| refused(&error))
    }
}

impl RemoteAgent {
    /// A POST, or with no body a GET. An agent acts on its own, so this is repeated only where it
    /// cannot have started a run.
    pub(super) async fn dial(&self, url: &Url, body: Option<bytes::Bytes>) -> Result<Response, Fault> {
        let retries = Retries { longest_wait: LONGEST_RETRY_WAIT, ..Retries::default() };
        let attempt = || async { self.attempt(url.clone(), body.clone()).await.map_err(Failure) };
        openduet_net::retry(retries, attempt).await.map_err(|Failure(fault)| fault)
    }

    async fn attempt(&self, url: Url, body: Option<bytes::Bytes>) -> Result<Response, Fault> {
        let mut request = match body {
            Some(body) => {
                let request = self.reach.request(Method::POST, url)?.body(body);
                request.header(CONTENT_TYPE, "application/json").header(ACCEPT, "text/event-stream")
            }
            None => self.reach.request(Method::GET, url)?,
        };
        for (name, scheme, secret) in
            [("x-openbot-agent-token", "", &self.token), ("authorization", "Bearer ", &self.key)]
        {
            if let Some(secret) = secret_of(secret) {
                request = request.header(name, secret_value(scheme, secret)?);
            }
        }
        let response = request.send().await.map_err(|error| {
            let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
            causes.find_map(|cause| cause.downcast_ref()).map_or_else(|| unsent(&error), refused)
        })?;
        if response.status().is_success() { Ok(response) } else { Err(from_response(response).await) }
    }
}

fn refused(error: &GuardError) -> Fault {
    match error {
        GuardError::Private(_) => Fault::Private,
        other => Fault::Unreachable(other.to_string()),
    }
}

struct Failure(Fault);

impl Retryable for Failure {
    fn is_transient(&self) -> bool {
        matches!(self.0, Fault::Unreachable(_) | Fault::Busy { status: 429 | 503, .. })
    }

    fn retry_after(&self) -> Option<Duration> {
        self.0.retry_after()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_members_agent_must_be_public_or_listed() {
        let or = ["Agents.localhost", "10.0.0.5:8000", "::1"].map(|entry| entry.parse().unwrap()).into();
        let reach = Reach::Public { or };
        // Building a request sends nothing.
        let refusal = |url: &str| reach.request(Method::POST, url.parse().unwrap()).err();
        for url in
            ["https://agent.example/", "http://agents.localhost:9/", "http://10.0.0.5:8000", "http://[::1]:7"]
        {
            assert_eq!(refusal(url), None, "{url}");
        }
        for url in
            ["http://10.0.0.5:8001/", "http://0x7f.1/", "http://localhost/", "http://[::ffff:10.0.0.5]:8000"]
        {
            assert_eq!(refusal(url), Some(Fault::Private), "{url}");
        }
        for entry in ["*.internal", "http://agents.internal", "agents.internal:port", ""] {
            assert!(entry.parse::<AllowedHost>().is_err(), "{entry}");
        }
    }
}
