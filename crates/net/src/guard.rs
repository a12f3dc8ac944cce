use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, Method, RequestBuilder};
use url::{Host, Url};

use crate::{HostPort, client, is_private_host, is_public, parse_host};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuardError {
    #[error("{0} is on a private or local network. An admin can allow it in OPENDUET_ALLOW_PRIVATE_HOSTS")]
    Private(String),
    #[error("{0:?} is not a host name or an address")]
    InvalidHost(String),
    #[error("only http and https addresses can be opened, not {0}:")]
    Scheme(String),
    #[error("no address was found for {0}. Check its spelling")]
    NotFound(String),
}

impl GuardError {
    /// In words, where a bot chose the address: bots have a list of their own.
    pub fn for_a_bot(&self) -> String {
        match self {
            Self::Private(host) => format!(
                "{host} is on a private or local network. An admin can allow it in OPENDUET_BOT_PRIVATE_HOSTS"
            ),
            other => other.to_string(),
        }
    }
}

/// Keeps destinations that a person or a model chose off private networks.
#[derive(Clone, Debug, Default)]
pub struct AddressGuard {
    allowed_private: Arc<[HostPort]>,
}

impl AddressGuard {
    /// An entry allows that host under that name only: a stranger's name that resolves to an allowed
    /// address is still refused.
    pub fn new(allowed_private: Vec<HostPort>) -> Self {
        Self { allowed_private: allowed_private.into() }
    }

    /// The addresses to connect to. Connect to these and not to the name, which may since have moved.
    pub async fn resolve(&self, host: &str, port: u16) -> Result<Vec<SocketAddr>, GuardError> {
        let destination = self.check(host, port)?;
        match &destination.host {
            Host::Ipv4(address) => Ok(vec![(*address, port).into()]),
            Host::Ipv6(address) => Ok(vec![(*address, port).into()]),
            Host::Domain(name) if self.allowed_private.contains(&destination) => look_up(name, port).await,
            Host::Domain(name) => only_public(&destination.to_string(), look_up(name, port).await?),
        }
    }

    /// Refuses what is plainly private, with no look-up. A name that passes may yet fail to resolve.
    pub fn check(&self, host: &str, port: u16) -> Result<HostPort, GuardError> {
        let host = parse_host(host).ok_or_else(|| GuardError::InvalidHost(host.to_owned()))?;
        let destination = HostPort { host, port };
        if is_private_host(&destination.host) && !self.allowed_private.contains(&destination) {
            return Err(GuardError::Private(destination.to_string()));
        }
        Ok(destination)
    }

    /// Whether the operator listed it as private.
    pub fn is_listed(&self, destination: &HostPort) -> bool {
        self.allowed_private.contains(destination)
    }

    /// [`Self::check`] for an `http` or `https` URL.
    pub fn check_url(&self, url: &Url) -> Result<HostPort, GuardError> {
        match (url.scheme(), url.host_str(), url.port_or_known_default()) {
            ("http" | "https", Some(host), Some(port)) => self.check(host, port),
            (scheme, ..) => Err(GuardError::Scheme(scheme.to_owned())),
        }
    }

    /// A request that can only reach a public or allowed address. Redirects are not followed: pass
    /// each `Location` here again.
    pub fn request(&self, method: Method, url: Url) -> Result<RequestBuilder, GuardError> {
        // A proxy would resolve the name itself, unchecked.
        static PUBLIC_ONLY: LazyLock<Client> =
            LazyLock::new(|| client::build(|builder| builder.no_proxy().dns_resolver(PublicResolver)));
        let is_allowed = self.allowed_private.contains(&self.check_url(&url)?);
        Ok(if is_allowed { client() } else { &PUBLIC_ONLY }.request(method, url))
    }
}

struct PublicResolver;

impl Resolve for PublicResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let addresses = only_public(name.as_str(), look_up(name.as_str(), 0).await?)?;
            Ok(Box::new(addresses.into_iter()) as Addrs)
        })
    }
}

async fn look_up(name: &str, port: u16) -> Result<Vec<SocketAddr>, GuardError> {
    let found = tokio::net::lookup_host((name, port)).await;
    found.map(Iterator::collect).map_err(|_| GuardError::NotFound(name.to_owned()))
}

fn only_public(name: &str, addresses: Vec<SocketAddr>) -> Result<Vec<SocketAddr>, GuardError> {
    if addresses.iter().all(|address| is_public(address.ip())) {
        Ok(addresses)
    } else {
        Err(GuardError::Private(name.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_private_answer_among_public_ones_refuses_the_name() {
        let public: SocketAddr = "93.184.215.14:443".parse().unwrap();
        let private = "10.0.0.5:443".parse().unwrap();
        assert_eq!(only_public("a.example", vec![public]), Ok(vec![public]));
        assert_eq!(
            only_public("a.example", vec![public, private]),
            Err(GuardError::Private("a.example".into()))
        );
    }

    #[tokio::test]
    async fn the_guarded_clients_resolver_refuses_a_name_that_leads_to_loopback() {
        let refusal = PublicResolver.resolve("localhost".parse().unwrap()).await.err().unwrap();
        assert_eq!(refusal.downcast_ref(), Some(&GuardError::Private("localhost".into())));
    }
}
