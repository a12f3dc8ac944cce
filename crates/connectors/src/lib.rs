//! Mail, calendar and file services, as tools.

mod attachment;
mod caldav;
mod calendar;
mod connectors;
mod drive;
mod error;
mod failure;
mod google;
mod imap;
mod mail;
mod microsoft;
mod names;
mod oauth;
mod paging;
mod tools;

pub use attachment::{MAX_FILE_BYTES, text_of_file};
pub use calendar::{Calendar, CalendarChanges, Event, EventEdit, Guest, Rsvp, Span};
pub use connectors::{ConnectorSettings, Connectors};
pub use drive::{DriveFile, Files, Listing, MAX_FILES, read_file_tool};
pub use error::{ConnectorError, Result};
pub use imap::{Login, LoginError, PRESETS, Preset, Security, Server};
pub use mail::{Address, Changes, Filing, Mail, MailRef, Mailbox, Outgoing};
pub use names::{calendar_service, mail_service};
pub use oauth::{
    ClientSetup, ClientSource, ConsentError, NewClient, OAuth, OAuthClient, SetupError, is_tenant,
};
pub use openduet_store::accounts::{Account, Provider};
pub use tools::{list_events_tool, read_mail_tool};
