//! Google Drive, with its shared drives.

use std::ops::ControlFlow;

use async_trait::async_trait;
use chrono::{DateTime, Utc};
use openduet_core::text::without_nul;
use serde::Deserialize;

use super::quota::Cost;
use crate::Result;
use crate::drive::{Contents, Drive, DriveFile, downloaded};
use crate::oauth::{Session, is_id};

const SERVICE: &str = "Google Drive";
const FIELDS: &str =
    "id,name,mimeType,webViewLink,owners(displayName),size,modifiedTime,trashed,shortcutDetails(targetId)";
/// The start of the media type of what only Google holds: documents, folders, forms.
const NATIVE: &str = "application/vnd.google-apps.";
/// As CSV, only the first sheet would come.
const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const ALL_DRIVES: (&str, &str) = ("supportsAllDrives", "true");

pub(crate) struct GoogleDrive(pub Session);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Item {
    id: String,
    name: String,
    mime_type: String,
    web_view_link: String,
    owners: Vec<Owner>,
    size: Option<String>,
    modified_time: Option<DateTime<Utc>>,
    trashed: bool,
    shortcut_details: Option<Shortcut>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Owner {
    display_name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Shortcut {
    target_id: String,
}

#[derive(Deserialize)]
struct Items {
    #[serde(default, alias = "drives")]
    files: Vec<Item>,
}

impl GoogleDrive {
    async fn items(&self, path: &str, query: &[(&str, &str)], limit: usize) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        let take = |page: Items| {
            items.extend(page.files);
            if items.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.0
            .pages(&self.0.url(path), query, Cost::Free, take)
            .await
            .map_err(|failure| failure.at(SERVICE))?;
        items.truncate(limit);
        Ok(items)
    }

    async fn list(&self, condition: &str, order: Option<&str>, limit: usize) -> Result<Vec<DriveFile>> {
        let (condition, size) = (format!("{condition} and trashed = false"), limit.min(1000).to_string());
        let fields = format!("nextPageToken,files({FIELDS})");
        let mut query = vec![("q", &*condition), ("pageSize", &*size), ("fields", &*fields), ALL_DRIVES];
        query.extend([("includeItemsFromAllDrives", "true"), ("corpora", "allDrives")]);
        query.extend(order.map(|order| ("orderBy", order)));
        let mut files = Vec::new();
        for item in self.items("/drive/v3/files", &query, limit).await? {
            files.extend(self.followed(item).await?);
        }
        Ok(files)
    }

    async fn item(&self, id: &str) -> Result<Option<Item>> {
        if !is_id(id) {
            return Ok(None);
        }
        let url = self.0.url(&format!("/drive/v3/files/{id}"));
        match self.0.get::<Item>(&url, &[("fields", FIELDS), ALL_DRIVES], Cost::Free).await {
            Ok(item) => Ok(Some(item).filter(|item| !item.trashed)),
            Err(failure) if failure.is_missing() => Ok(None),
            Err(failure) => Err(failure.at(SERVICE)),
        }
    }

    /// A shortcut cannot point to another.
    async fn followed(&self, item: Item) -> Result<Option<DriveFile>> {
        Ok(match &item.shortcut_details {
            Some(shortcut) => self.item(&shortcut.target_id).await?.map(DriveFile::from),
            None => Some(item.into()),
        })
    }
}

#[async_trait]
impl Drive for GoogleDrive {
    async fn search(&self, words: Option<&str>, limit: usize) -> Result<Vec<DriveFile>> {
        match words {
            // It refuses to sort these, and gives the most relevant first.
            Some(words) => self.list(&format!("fullText contains {}", quoted(words)), None, limit).await,
            None => {
                self.list(&format!("mimeType != '{NATIVE}folder'"), Some("modifiedTime desc"), limit).await
            }
        }
    }

    async fn file(&self, id: &str) -> Result<Option<DriveFile>> {
        let Some(item) = self.item(id).await? else { return Ok(None) };
        self.followed(item).await
    }

    async fn children(&self, folder: Option<&str>, limit: usize) -> Result<Vec<DriveFile>> {
        let mut files =
            self.list(&format!("{} in parents", quoted(folder.unwrap_or("root"))), None, limit).await?;
        if folder.is_none() {
            let shared = self.items("/drive/v3/drives", &[("pageSize", "100")], limit).await?;
            files.extend(shared.into_iter().map(|drive| DriveFile { is_folder: true, ..drive.into() }));
        }
        Ok(files)
    }

    async fn download(&self, file: &DriveFile) -> Result<Contents<Vec<u8>>> {
        let (path, query) = match file.media_type.strip_prefix(NATIVE) {
            None => ("", vec![("alt", "media"), ALL_DRIVES]),
            Some("document" | "presentation") => ("/export", vec![("mimeType", "text/plain")]),
            Some("spreadsheet") => ("/export", vec![("mimeType", WORKBOOK)]),
            Some(_) => return Ok(Err("Google gives no text for a file of this kind".into())),
        };
        let url = self.0.url(&format!("/drive/v3/files/{}{path}", file.id));
        let request = || openduet_net::client().get(url.clone()).query(&query);
        downloaded(self.0.read(request, Cost::Free).await, SERVICE)
    }
}

/// A string in Drive's query language.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}

impl From<Item> for DriveFile {
    fn from(item: Item) -> Self {
        Self {
            is_folder: item.mime_type.strip_prefix(NATIVE) == Some("folder"),
            // The size of what only Google holds is not that of its export.
            size: item
                .size
                .filter(|_| !item.mime_type.starts_with(NATIVE))
                .and_then(|size| size.parse().ok()),
            id: item.id,
            name: without_nul(&item.name).into_owned(),
            media_type: item.mime_type,
            url: item.web_view_link,
            owner: item.owners.into_iter().next().unwrap_or_default().display_name,
            modified: item.modified_time,
        }
    }
}
