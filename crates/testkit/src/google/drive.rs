//! Google Drive's files, to read. Each account sees its own list.

use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use chrono::Utc;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::api::{Answer, ApiError, NOT_FOUND, Params};
use super::{FakeAccount, FakeGoogle};

const SCOPE: &str = "drive.readonly";
const NATIVE: &str = "application/vnd.google-apps.";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FakeFile {
    resource: Value,
    /// `root` for the top of the drive, `drives` for a shared drive, and empty for what is only shared.
    parent: String,
    contents: Vec<u8>,
}

impl FakeFile {
    pub fn new(id: &str, name: &str, parent: &str, media_type: &str, contents: impl Into<Vec<u8>>) -> Self {
        let contents = contents.into();
        let resource = json!({
            "id": id, "name": name, "mimeType": media_type, "size": contents.len().to_string(),
            "webViewLink": format!("https://drive.example/file/{id}"), "modifiedTime": Utc::now(),
            "owners": [{"displayName": "Kim Park"}],
        });
        Self { resource, parent: parent.to_owned(), contents }
    }

    pub fn folder(id: &str, name: &str, parent: &str) -> Self {
        Self::new(id, name, parent, &format!("{NATIVE}folder"), "")
    }

    /// Its export starts with a byte order mark and ends its lines as Windows does, like Google's.
    pub fn document(id: &str, name: &str, parent: &str, text: &str) -> Self {
        Self::new(
            id,
            name,
            parent,
            &format!("{NATIVE}document"),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
        )
    }

    pub fn shortcut(id: &str, name: &str, parent: &str, target: &str) -> Self {
        let mut file = Self::new(id, name, parent, &format!("{NATIVE}shortcut"), "");
        file.resource["shortcutDetails"] = json!({"targetId": target});
        file
    }

    fn is_native(&self) -> bool {
        self.resource["mimeType"].as_str().is_some_and(|kind| kind.starts_with(NATIVE))
    }

    /// For the conditions that the product writes.
    fn meets(&self, condition: &str) -> Result<bool, ApiError> {
        let (start, end) =
            condition.find('\'').zip(condition.rfind('\'')).filter(|(a, b)| a < b).unwrap_or_default();
        let quoted = condition.get(start + 1..end).unwrap_or_default();
        let is_escaped = !quoted.replace("\\\\", "").replace("\\'", "").contains(['\'', '\\']);
        let value = quoted.replace("\\'", "'").replace("\\\\", "\\");
        let words =
            format!("{} {}", self.resource["name"], String::from_utf8_lossy(&self.contents)).to_lowercase();
        match (&condition[..start], condition.get(end + 1..), is_escaped) {
            ("", Some(" in parents and trashed = false"), true) => Ok(self.parent == value),
            ("mimeType != ", Some(" and trashed = false"), true) => Ok(self.resource["mimeType"] != value),
            ("fullText contains ", Some(" and trashed = false"), true) => {
                Ok(words.contains(&value.to_lowercase()))
            }
            _ => Err(ApiError(400, "invalid", "Invalid Value")),
        }
    }
}

impl FakeAccount {
    /// In place of the file with its id, if there is one.
    pub fn put_file(&self, file: FakeFile) {
        self.remove_file(file.resource["id"].as_str().unwrap_or_default());
        self.change(|account| account.files.push(file));
    }

    pub fn has_files(&self) -> bool {
        self.change(|account| !account.files.is_empty())
    }

    /// It is deleted, or no longer shared with this account.
    pub fn remove_file(&self, id: &str) {
        self.change(|account| account.files.retain(|file| file.resource["id"] != id));
    }
}

pub(super) fn routes() -> Router<FakeGoogle> {
    Router::new()
        .route("/drive/v3/drives", get(drives))
        .route("/drive/v3/files", get(list))
        .route("/drive/v3/files/{id}", get(file))
        .route("/drive/v3/files/{id}/export", get(export))
}

fn files(google: &FakeGoogle, headers: &HeaderMap) -> Result<Vec<FakeFile>, ApiError> {
    let mut world = google.world();
    let address = world.authorize(headers, SCOPE)?;
    Ok(world.account(&address).files.clone())
}

fn find(google: &FakeGoogle, headers: &HeaderMap, id: &str) -> Result<FakeFile, ApiError> {
    files(google, headers)?.into_iter().find(|file| file.resource["id"] == id).ok_or(NOT_FOUND)
}

async fn drives(
    State(google): State<FakeGoogle>,
    headers: HeaderMap,
    Query(params): Query<Params>,
) -> Answer {
    let shared = files(&google, &headers)?.into_iter().filter(|file| file.parent == "drives");
    let shared =
        shared.map(|drive| json!({"id": drive.resource["id"], "name": drive.resource["name"]})).collect();
    Ok(Json(google.world().page("drives", shared, &params)))
}

async fn list(State(google): State<FakeGoogle>, headers: HeaderMap, Query(params): Query<Params>) -> Answer {
    let condition = params.get("q").map_or("", String::as_str);
    if condition.starts_with("fullText") && params.contains_key("orderBy") {
        return Err(ApiError(403, "forbidden", "Sorting is not supported for queries with fullText terms."));
    }
    let mut found = Vec::new();
    for file in files(&google, &headers)?.into_iter().rev() {
        found.extend(file.meets(condition)?.then_some(file.resource));
    }
    Ok(Json(google.world().page("files", found, &params)))
}

async fn file(
    State(google): State<FakeGoogle>,
    headers: HeaderMap,
    Path(id): Path<String>,
    Query(params): Query<Params>,
) -> Result<Response, ApiError> {
    let file = find(&google, &headers, &id)?;
    match params.get("alt").map(String::as_str) {
        Some("media") if file.is_native() => {
            Err(ApiError(403, "fileNotDownloadable", "Use Export with Docs files."))
        }
        Some("media") => Ok(file.contents.into_response()),
        _ => Ok(Json(file.resource).into_response()),
    }
}

async fn export(
    State(google): State<FakeGoogle>,
    headers: HeaderMap,
    Path(id): Path<String>,
) -> Result<Vec<u8>, ApiError> {
    let file = Some(find(&google, &headers, &id)?).filter(FakeFile::is_native);
    Ok(file.ok_or(ApiError(403, "fileNotExportable", "Export only supports Docs files."))?.contents)
}
