//! Backups: one sealed stream that holds a snapshot of the database, and then computers' volumes.

mod archive;
mod dump;
mod restore;
mod schedule;

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use serde::{Deserialize, Serialize};

pub use self::archive::{Header, Reader, Writer};
pub use self::restore::{Contents, RestoreOptions, restore_database};
pub use self::schedule::BackupTurn;
use crate::StoreError;
use crate::jobs::Job;
pub use crate::people::ways_in::EndedCredentials;

type Result<T> = std::result::Result<T, BackupError>;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a backup that `openduet backup` made")]
    NotABackup,
    #[error("it was made by a newer OpenDuet than this one. Restore it with that version, or a later one")]
    Newer,
    #[error("it is damaged after byte {0}. Use another copy, or an earlier backup")]
    Damaged(u64),
    #[error("it is cut short after byte {0}. Use another copy, or an earlier backup")]
    Truncated(u64),
    #[error("a server or a worker is using the database. Stop them all first")]
    InUse,
    #[error("the database has people in it. Add --replace to delete all that it holds")]
    NotEmpty,
    #[error("the database belongs to a newer OpenDuet or to another program. Restore into an empty one")]
    NotOurs,
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}

/// What the bytes after it are.
#[derive(Serialize, Deserialize)]
pub enum Part {
    Start {
        version: String,
        made_at: DateTime<Utc>,
        migrations: Vec<(i64, String)>,
    },
    /// Rows in the text format of `COPY`. Both fields are quoted as SQL.
    Table {
        name: String,
        columns: String,
    },
    Jobs(Vec<Job>),
    /// Ends the database.
    Sequences(Vec<(String, i64)>),
    Volume(Volume),
    /// The volume before it could not be read to its end.
    Abandoned,
    End,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Volume {
    pub person: PersonId,
    pub bot: String,
    pub name: String,
}
