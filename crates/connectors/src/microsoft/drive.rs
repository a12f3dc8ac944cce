//! OneDrive, and the SharePoint folders that a person has added to it. An id is `DRIVE/ITEM`.

use std::ops::ControlFlow;

use async_trait::async_trait;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use url::Url;

use super::graph::{Graph, text};
use crate::Result;
use crate::drive::{Contents, Drive, DriveFile, downloaded};
use crate::failure::{Failure, exchange, json};
use crate::oauth::{Session, is_id};

const SERVICE: &str = "OneDrive";

pub(crate) struct OneDrive(Graph);

impl OneDrive {
    pub fn new(session: Session) -> Self {
        Self(Graph(session))
    }

    fn url(&self, id: &str, path: &str) -> Option<Url> {
        let (drive, item) = id.split_once('/')?;
        let are_ids = [drive, item].iter().all(|id| is_id(&id.replace('!', "")));
        are_ids.then(|| self.0.0.url(&format!("/drives/{drive}/items/{item}{path}")))
    }

    async fn item(&self, id: &str) -> Result<Option<Value>> {
        let Some(url) = self.url(id, "") else { return Ok(None) };
        match self.0.get(&url).await.and_then(|body| json::<Value>(&body)) {
            Ok(item) => Ok(Some(item).filter(|item| item["deleted"].is_null())),
            Err(failure) if is_closed(&failure) => Ok(None),
            Err(failure) => Err(failure.at(SERVICE)),
        }
    }

    async fn list(&self, url: Url, limit: usize) -> Result<Vec<DriveFile>> {
        let mut files = Vec::new();
        let take = |item: Value| {
            files.push(file_of(&item));
            if files.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        match self.0.each(url, take).await {
            // A shortcut stays when the folder that it points to is no longer shared.
            Err(failure) if !is_closed(&failure) => Err(failure.at(SERVICE)),
            _ => Ok(files),
        }
    }
}

#[async_trait]
impl Drive for OneDrive {
    async fn search(&self, words: Option<&str>, limit: usize) -> Result<Vec<DriveFile>> {
        let words = words.unwrap_or_default().replace('\'', "''");
        // From the drive and not its root, so that what others have shared is searched too.
        let path = format!("/drive/search(q='{}')", utf8_percent_encode(&words, NON_ALPHANUMERIC));
        self.list(self.0.url(&path, &[]), limit).await
    }

    async fn file(&self, id: &str) -> Result<Option<DriveFile>> {
        Ok(self.item(id).await?.as_ref().map(file_of))
    }

    async fn children(&self, folder: Option<&str>, limit: usize) -> Result<Vec<DriveFile>> {
        let top = || Some(self.0.url("/drive/root/children", &[]));
        let Some(url) = folder.map_or_else(top, |id| self.url(id, "/children")) else {
            return Ok(Vec::new());
        };
        self.list(url, limit).await
    }

    async fn download(&self, file: &DriveFile) -> Result<Contents<Vec<u8>>> {
        let item = self.item(&file.id).await?.unwrap_or_default();
        let url = Url::parse(text(&item["@microsoft.graph.downloadUrl"])).ok();
        let Some(url) = url.filter(|url| url.scheme() == self.0.0.url("").scheme()) else {
            return Ok(Err("OneDrive offers no download of it".into()));
        };
        // The link is its own credential, and leads to another host, which must not get the token.
        downloaded(exchange(openduet_net::client().get(url)).await, SERVICE)
    }
}

fn is_closed(failure: &Failure) -> bool {
    failure.is_missing() || failure.reason() == "accessDenied"
}

fn file_of(listed: &Value) -> DriveFile {
    let item = listed.get("remoteItem").unwrap_or(listed);
    let either = |name: &str| item.get(name).unwrap_or(&listed[name]);
    DriveFile {
        id: format!("{}/{}", text(&item["parentReference"]["driveId"]), text(&item["id"])),
        name: text(&listed["name"]).to_owned(),
        media_type: text(&item["file"]["mimeType"]).to_owned(),
        is_folder: item["folder"].is_object(),
        url: text(either("webUrl")).to_owned(),
        owner: text(&either("createdBy")["user"]["displayName"]).to_owned(),
        size: either("size").as_u64(),
        modified: text(either("lastModifiedDateTime")).parse().ok(),
    }
}
