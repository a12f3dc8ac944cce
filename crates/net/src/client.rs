use std::error::Error;
use std::sync::LazyLock;
use std::time::Duration;

use reqwest::{Client, ClientBuilder, redirect};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// The client for services that the operator configured, which may be private. A URL from anyone
/// else goes through [`crate::AddressGuard::request`].
///
/// It follows no redirects, which would carry a key to another host, and sets no overall timeout.
/// The first call reads the system's certificates, so call it at each use rather than at start.
pub fn client() -> &'static Client {
    static CLIENT: LazyLock<Client> = LazyLock::new(|| build(|builder| builder));
    &CLIENT
}

/// As [`client`], for opening a WebSocket: only HTTP/1.1 can be upgraded.
pub fn upgrading_client() -> &'static Client {
    static CLIENT: LazyLock<Client> = LazyLock::new(|| build(ClientBuilder::http1_only));
    &CLIENT
}

pub(crate) fn build(configure: impl Fn(ClientBuilder) -> ClientBuilder) -> Client {
    let builder = || {
        configure(Client::builder())
            .user_agent(concat!("openduet/", env!("CARGO_PKG_VERSION")))
            .redirect(redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
    };
    // On a system with no certificates plain HTTP still works, and HTTPS names the unknown issuer.
    builder().build().or_else(|_| builder().tls_certs_only([]).build()).expect("the settings are fixed")
}

/// Why a request failed, such as "Connection refused". It leaves out the URL, which may hold a secret.
pub fn cause_of(error: &reqwest::Error) -> String {
    match std::iter::successors(error.source(), |&cause| cause.source()).last() {
        _ if error.is_timeout() => "timed out".to_owned(),
        Some(root) => root.to_string(),
        None => "the request failed".to_owned(),
    }
}
