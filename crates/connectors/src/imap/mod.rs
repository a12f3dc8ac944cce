//! Any service that speaks IMAP and SMTP.

mod connection;
mod folders;
mod inbox;
mod key;
mod login;
mod mailbox;
mod presets;
mod smtp;
mod transport;
mod wire;

use openduet_core::Clock;
use openduet_net::AddressGuard;
use openduet_store::Store;
use openduet_store::accounts::Account;
use tokio::sync::OnceCell;

pub use login::{Login, LoginError, Security, Server};
pub(crate) use mailbox::Imap;
pub use presets::{PRESETS, Preset};
use transport::Trouble;

use crate::{ConnectorError, Result};

/// The way to one account's servers.
pub(crate) struct Access {
    store: Store,
    pub clock: Clock,
    pub guard: AddressGuard,
    pub account: Account,
    login: OnceCell<Login>,
}

impl Access {
    pub fn new(store: Store, clock: Clock, guard: AddressGuard, account: Account) -> Self {
        Self { store, clock, guard, account, login: OnceCell::new() }
    }

    pub async fn login(&self) -> Result<&Login> {
        let load = || async {
            let secret = self.store.login(self.account.id).await?;
            secret.as_ref().and_then(Login::from_secret).ok_or_else(|| self.reconnect())
        };
        self.login.get_or_try_init(load).await
    }

    /// Sends finished MIME, at most once.
    pub async fn submit(&self, recipients: &[&str], mime: &[u8]) -> Result<()> {
        let login = self.login().await?;
        let mut smtp = smtp::Smtp::open(&self.guard, login).await.map_err(|trouble| trouble.at("SMTP"))?;
        smtp.announce(&login.address, recipients, mime.len()).await.map_err(|trouble| trouble.at("SMTP"))?;
        smtp.deliver(mime).await.map_err(|trouble| trouble.changing("SMTP"))
    }

    /// A password that has been refused is not tried again, which could get the account locked.
    async fn imap(&self) -> Result<connection::Connection> {
        match connection::Connection::open(&self.guard, self.login().await?).await {
            Err(Trouble::Password(_)) => {
                self.store.mark_needs_reconnect(&self.account).await?;
                Err(self.reconnect())
            }
            result => result.map_err(|trouble| trouble.at("IMAP")),
        }
    }

    fn reconnect(&self) -> ConnectorError {
        ConnectorError::Reconnect { address: self.account.address.clone() }
    }
}
