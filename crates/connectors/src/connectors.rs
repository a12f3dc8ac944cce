use std::path::PathBuf;
use std::sync::Arc;

use futures::future::BoxFuture;
use openduet_core::{Clock, MailRules, PersonId};
use openduet_gateway::{Offering, Permit, Toolbox, Workspaces};
use openduet_net::AddressGuard;
use openduet_store::accounts::{Account, Provider};
use openduet_store::{Store, StoreError};
use url::Url;
use uuid::Uuid;

use crate::attachment::FileReader;
use crate::caldav::CalDav;
use crate::drive::{self, Drive, Files};
use crate::google::{self, Gmail, GoogleCalendar, GoogleDrive};
use crate::imap::{Access, Imap};
use crate::microsoft::{self, OneDrive, Outlook, OutlookCalendar};
use crate::{Calendar, ConnectorError, Login, LoginError, Mailbox, OAuth, OAuthClient, Result, tools};

/// For one person. Each holds a connection open.
const MAX_IMAP_ACCOUNTS: usize = 10;

#[derive(Clone, Debug)]
pub struct ConnectorSettings {
    /// Each wins over a client that an admin saved.
    pub google_client: Option<OAuthClient>,
    pub microsoft_client: Option<OAuthClient>,
    /// Each is one server that stands in for all of a provider's hosts.
    pub fake_google_url: Option<Url>,
    pub fake_microsoft_url: Option<Url>,
    /// Where browsers reach the app, for the redirect after consent.
    pub public_url: Url,
    /// For the hosts that people type in.
    pub guard: AddressGuard,
    /// A program whose `read-file NAME` runs [`crate::text_of_file`] on its input, so that no file can
    /// hang or crash this process. Without one, files are read on a thread.
    pub file_reader: Option<PathBuf>,
}

impl ConnectorSettings {
    pub fn new(public_url: Url) -> Self {
        Self {
            google_client: None,
            microsoft_client: None,
            fake_google_url: None,
            fake_microsoft_url: None,
            public_url,
            guard: AddressGuard::default(),
            file_reader: None,
        }
    }
}

/// People's accounts, and the way to each one's mail and calendar. Cloning it is cheap.
#[derive(Clone)]
pub struct Connectors {
    store: Store,
    pub(crate) clock: Clock,
    pub(crate) files: Arc<FileReader>,
    pub(crate) workspaces: Option<Arc<dyn Workspaces>>,
    google: Arc<OAuth>,
    microsoft: Arc<OAuth>,
    guard: AddressGuard,
}

impl Connectors {
    pub fn new(store: Store, clock: Clock, settings: ConnectorSettings) -> Self {
        let oauth = |vendor, client| {
            Arc::new(OAuth::new(store.clone(), clock.clone(), vendor, client, &settings.public_url))
        };
        Self {
            google: oauth(google::vendor(settings.fake_google_url), settings.google_client),
            microsoft: oauth(microsoft::vendor(settings.fake_microsoft_url), settings.microsoft_client),
            files: Arc::new(FileReader::new(settings.file_reader)),
            workspaces: None,
            guard: settings.guard,
            store,
            clock,
        }
    }

    /// Lets the mail tools attach files from the caller's workspace.
    pub fn with_workspaces(self, workspaces: Arc<dyn Workspaces>) -> Self {
        Self { workspaces: Some(workspaces), ..self }
    }

    pub fn add_tools(&self, toolbox: &mut Toolbox) {
        Provider::ALL.into_iter().for_each(|provider| tools::add(toolbox, self, provider));
        drive::PROVIDERS.into_iter().for_each(|provider| drive::tools::add(toolbox, self, provider));
        toolbox.add_offering(self.clone());
    }

    /// Read apart and within bounds, as mail's attachments are. Else why it cannot be read.
    pub async fn text_of_upload(&self, name: &str, contents: &[u8]) -> std::result::Result<String, String> {
        let (name, contents) = (name.to_owned(), contents.to_vec());
        self.files.text(&crate::mail::File { name, contents, media_type: String::new() }).await
    }

    pub async fn accounts(&self, person: PersonId) -> Result<Vec<Account>> {
        Ok(self.store.accounts(person).await?)
    }

    /// For a read that the gateway allowed outside any run.
    pub fn mailbox(&self, permit: Permit<()>, account: &Account) -> Result<Box<dyn Mailbox>> {
        check_owner(&permit, account).map(|()| self.open_mailbox(account))
    }

    pub fn calendar(&self, permit: Permit<()>, account: &Account) -> Result<Box<dyn Calendar>> {
        check_owner(&permit, account).map(|()| self.open_calendar(account))
    }

    pub fn drive<T>(&self, permit: &Permit<T>, account: &Account) -> Result<Files> {
        check_owner(permit, account).map(|()| self.open_files(account))
    }

    pub fn google(&self) -> &OAuth {
        &self.google
    }

    pub fn microsoft(&self) -> &OAuth {
        &self.microsoft
    }

    /// Signs in to each server, and keeps the login only if all of them accept it.
    pub async fn connect_imap(&self, person: PersonId, login: Login) -> Result<Account, LoginError> {
        let login = login.test(&self.guard).await?;
        let account = Account::new(person, Provider::Imap, &login.address, self.clock.now());
        let is_another = |other: &&Account| other.provider == Provider::Imap && other.id != account.id;
        if self.store.accounts(person).await?.iter().filter(is_another).count() >= MAX_IMAP_ACCOUNTS {
            let why = format!("You can have {MAX_IMAP_ACCOUNTS} IMAP accounts. Disconnect one first.");
            return Err(LoginError::Unusable(why));
        }
        Ok(self.store.connect_with_login(&account, &login.to_secret()).await?)
    }

    /// Whether the person had such an account.
    pub async fn disconnect(&self, person: PersonId, id: Uuid) -> Result<bool> {
        let Some(removed) = self.store.disconnect_account(person, id).await? else { return Ok(false) };
        match removed.provider {
            Provider::Google => self.google.forget(id, removed.token_to_revoke).await,
            Provider::Microsoft => self.microsoft.forget(id, removed.token_to_revoke).await,
            Provider::Imap => {}
        }
        Ok(true)
    }

    pub(crate) async fn mail_rules(&self, account: &Account) -> Result<MailRules> {
        Ok(self.store.mail_rules(account.person).await?)
    }

    /// Never empty.
    pub(crate) async fn accounts_at(&self, person: PersonId, provider: Provider) -> Result<Vec<Account>> {
        let mut accounts = self.accounts(person).await?;
        accounts.retain(|account| account.provider == provider);
        if accounts.is_empty() {
            return Err(ConnectorError::NotConnected(provider));
        }
        Ok(accounts)
    }

    /// The next check of the mailbox would find as much, but until then the brief would invite a second reply.
    pub(crate) async fn note_answered(&self, account: &Account, mail: &str) {
        if let Err(error) = self.store.mark_mail_handled(account.id, mail).await {
            tracing::warn!(%error, "an answered mail stays in the brief until the next check");
        }
    }

    pub(crate) fn open_mailbox(&self, account: &Account) -> Box<dyn Mailbox> {
        match account.provider {
            Provider::Google => Box::new(Gmail::new(self.google.session(account))),
            Provider::Microsoft => {
                Box::new(Outlook::new(self.microsoft.session(account), self.clock.clone()))
            }
            Provider::Imap => Box::new(Imap::new(self.access(account))),
        }
    }

    pub(crate) fn open_calendar(&self, account: &Account) -> Box<dyn Calendar> {
        match account.provider {
            Provider::Google => Box::new(GoogleCalendar(self.google.session(account))),
            Provider::Microsoft => Box::new(OutlookCalendar::new(self.microsoft.session(account))),
            Provider::Imap => Box::new(CalDav(self.access(account))),
        }
    }

    /// For an account that reads files, which an IMAP one never does.
    pub(crate) fn open_files(&self, account: &Account) -> Files {
        let drive: Box<dyn Drive> = match account.provider {
            Provider::Google => Box::new(GoogleDrive(self.google.session(account))),
            _ => Box::new(OneDrive::new(self.microsoft.session(account))),
        };
        Files { drive, connectors: self.clone() }
    }

    fn access(&self, account: &Account) -> Access {
        Access::new(self.store.clone(), self.clock.clone(), self.guard.clone(), account.clone())
    }
}

/// A model is offered a provider's tools once the person has an account there.
impl Offering for Connectors {
    fn withheld(&self, person: PersonId) -> BoxFuture<'_, Result<Vec<String>, StoreError>> {
        Box::pin(async move {
            let accounts = self.store.accounts(person).await?;
            let is_unused =
                |provider: &Provider| accounts.iter().all(|account| account.provider != *provider);
            let has_no_files = |provider: &Provider| {
                !accounts.iter().any(|account| account.provider == *provider && account.reads_files)
            };
            let mail = Provider::ALL.into_iter().filter(is_unused).map(Provider::server);
            let files = drive::PROVIDERS.into_iter().filter(has_no_files).map(|it| drive::names(it).server);
            Ok(mail.chain(files).map(str::to_owned).collect())
        })
    }
}

fn check_owner<T>(permit: &Permit<T>, account: &Account) -> Result<()> {
    if permit.caller().person.id != account.person {
        return Err(ConnectorError::NotConnected(account.provider));
    }
    Ok(())
}
