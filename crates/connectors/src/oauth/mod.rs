//! Accounts that a person connects by consent: the client, the consent, its tokens and calls with them.

mod client;
mod consent;
mod in_use;
mod session;
mod tokens;

use openduet_core::Clock;
use openduet_core::text::name_of;
use openduet_store::Store;
use openduet_store::accounts::Provider;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use url::Url;

pub use client::{ClientSetup, ClientSource, NewClient, OAuthClient, SetupError, is_tenant};
pub use consent::ConsentError;
pub(crate) use session::Session;

/// Each holds a database connection while it waits for the provider.
const MAX_CONCURRENT_REFRESHES: usize = 4;
const MAX_ID_BYTES: usize = 1_024;

/// The way in to one provider.
pub struct OAuth {
    store: Store,
    clock: Clock,
    vendor: Vendor,
    operators_client: Option<OAuthClient>,
    redirect_uri: Url,
    accounts: Mutex<in_use::InUse<session::AccountState>>,
    refreshes: Semaphore,
}

/// All in which providers differ.
pub(crate) struct Vendor {
    pub provider: Provider,
    pub scopes: &'static [&'static str],
    /// Asked for only when the person adds their files.
    pub files_scope: &'static str,
    pub consent: Url,
    pub consent_options: &'static [(&'static str, &'static str)],
    pub token: Url,
    pub revoke: Option<Url>,
    pub api: Url,
    /// Where the API says whose token this is.
    pub user_path: &'static str,
    /// For one account. More get 429.
    pub max_concurrent_calls: usize,
}

impl OAuth {
    pub(crate) fn new(
        store: Store,
        clock: Clock,
        vendor: Vendor,
        operators_client: Option<OAuthClient>,
        public_url: &Url,
    ) -> Self {
        let callback = format!("/api/connections/{}/callback", name_of(&vendor.provider));
        Self {
            store,
            clock,
            vendor,
            operators_client,
            redirect_uri: with_path(public_url, &callback),
            accounts: Mutex::new(in_use::InUse::new()),
            refreshes: Semaphore::new(MAX_CONCURRENT_REFRESHES),
        }
    }

    fn company(&self) -> &'static str {
        crate::names::of(self.vendor.provider).company
    }
}

/// `path` at the provider's `host`, or at the server that stands in for it.
pub(crate) fn endpoint(fake: Option<&Url>, host: &str, path: &str) -> Url {
    let real = || Url::parse(&format!("https://{host}")).expect("a fixed URL");
    with_path(&fake.cloned().unwrap_or_else(real), path)
}

/// An id becomes part of a path, and may come from a model.
pub(crate) fn is_id(id: &str) -> bool {
    let is_id_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"_-=".contains(&byte);
    (1..=MAX_ID_BYTES).contains(&id.len()) && id.bytes().all(is_id_byte)
}

fn with_path(base: &Url, path: &str) -> Url {
    let mut url = base.clone();
    url.set_path(&format!("{}{path}", base.path().trim_end_matches('/')));
    url
}
