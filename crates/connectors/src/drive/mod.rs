//! Files as every provider gives them. Nothing here can change one.

pub(crate) mod tools;
mod walk;

use async_trait::async_trait;
use chrono::{DateTime, Utc};
use openduet_store::accounts::Provider;

pub use tools::read_file_tool;
pub use walk::{Listing, MAX_FILES};

use crate::attachment::MAX_FILE_BYTES;
use crate::failure::Failure;
use crate::mail::File;
use crate::{Connectors, Result};

#[derive(Clone, Debug, Default)]
pub struct DriveFile {
    pub id: String,
    pub name: String,
    pub media_type: String,
    pub is_folder: bool,
    /// Where a person opens it.
    pub url: String,
    pub owner: String,
    pub size: Option<u64>,
    pub modified: Option<DateTime<Utc>>,
}

/// A file's contents, or why it has none to give, in words that follow "It cannot be read:".
pub type Contents<T> = std::result::Result<T, String>;

/// One account's files. A shortcut is given as what it points to, and the trash is left out.
#[async_trait]
pub(crate) trait Drive: Send + Sync {
    /// With no words, the most recently changed.
    async fn search(&self, words: Option<&str>, limit: usize) -> Result<Vec<DriveFile>>;

    /// `None` if there is no such file that this account may see.
    async fn file(&self, id: &str) -> Result<Option<DriveFile>>;

    /// With no folder, what is at the top.
    async fn children(&self, folder: Option<&str>, limit: usize) -> Result<Vec<DriveFile>>;

    async fn download(&self, file: &DriveFile) -> Result<Contents<Vec<u8>>>;
}

/// The way to one account's files.
pub struct Files {
    pub(crate) drive: Box<dyn Drive>,
    pub(crate) connectors: Connectors,
}

pub(crate) struct DriveNames {
    pub service: &'static str,
    pub server: &'static str,
    pub tool_prefix: &'static str,
}

pub(crate) const PROVIDERS: [Provider; 2] = [Provider::Google, Provider::Microsoft];

pub(crate) fn names(provider: Provider) -> DriveNames {
    match provider {
        Provider::Google => DriveNames { service: "Google Drive", server: "google-drive", tool_prefix: "" },
        _ => DriveNames { service: "OneDrive", server: "microsoft-onedrive", tool_prefix: "onedrive_" },
    }
}

impl DriveFile {
    /// Changes whenever its name or contents do.
    pub fn version(&self) -> String {
        let modified = self.modified.map(|at| at.timestamp_millis()).unwrap_or_default();
        format!("{modified} {} {}", self.size.unwrap_or_default(), self.name)
    }
}

impl Files {
    /// `None` if there is no such file that this account may see, now.
    pub async fn file(&self, id: &str) -> Result<Option<DriveFile>> {
        self.drive.file(id).await
    }

    /// An error may pass. A reason in the contents holds until the file changes.
    pub async fn text(&self, file: &DriveFile) -> Result<Contents<String>> {
        let DriveFile { name, media_type, .. } = file.clone();
        let is_media = ["audio/", "image/", "video/"].iter().any(|kind| media_type.starts_with(kind));
        if file.is_folder || is_media {
            return Ok(Err(
                if is_media { "it is a picture, a sound or a video" } else { "it is a folder" }.into()
            ));
        }
        if file.size.is_some_and(|size| size > MAX_FILE_BYTES as u64) {
            return Ok(Err(too_large()));
        }
        Ok(match self.drive.download(file).await? {
            Ok(contents) => self.connectors.files.text(&File { name, media_type, contents }).await,
            Err(why) => Err(why),
        })
    }
}

fn too_large() -> String {
    format!("it is over {} MiB", MAX_FILE_BYTES >> 20)
}

/// Tells a refusal of this one file, as when its owner has turned downloads off, from a failure of the service.
pub(crate) fn downloaded(
    answer: std::result::Result<Vec<u8>, Failure>,
    service: &str,
) -> Result<Contents<Vec<u8>>> {
    match answer {
        Ok(contents) => Ok(Ok(contents)),
        Err(Failure::TooLarge) => Ok(Err(too_large())),
        Err(failure) if failure.is_refusal() => {
            Ok(Err(format!("{service} {}", failure.to_string().trim_end_matches('.'))))
        }
        Err(failure) => Err(failure.at(service)),
    }
}
