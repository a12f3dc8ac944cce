//! Gmail as a [`Mailbox`].

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use async_trait::async_trait;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};
use chrono::{DateTime, Utc};
use openduet_gateway::Permit;
use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tokio::sync::OnceCell;
use url::Url;
use uuid::Uuid;

use super::quota::Cost;
use crate::failure::Failure;
use crate::mail::{Filing, Place, one_line, parse_aside};
use crate::oauth::{Session, is_id};
use crate::paging::is_too_long;
use crate::{Changes, ConnectorError, Mail, MailRef, Mailbox, Outgoing, Result};

pub(super) const GMAIL: &str = "Gmail";
pub(super) const MAX_PAGE_SIZE: usize = 500;
/// Only the upload address is promised to take a large mail. The other has refused requests of over 1 MiB.
const MAX_INLINE_BYTES: usize = 700_000;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::URL_SAFE,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// With the names of the person's own labels by id, once they are needed.
pub(crate) struct Gmail(pub Session, OnceCell<HashMap<String, String>>);

/// Which fields are present depends on the call and its `format`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Message {
    pub id: String,
    pub thread_id: String,
    pub label_ids: Vec<String>,
    /// Milliseconds since 1970.
    internal_date: String,
    raw: String,
    snippet: String,
    payload: Payload,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Payload {
    headers: Vec<Header>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    name: String,
    value: String,
}

/// A list of messages, or a thread.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Messages {
    pub messages: Vec<Message>,
}

#[async_trait]
impl Mailbox for Gmail {
    async fn search(&self, query: &str, limit: usize) -> Result<Vec<MailRef>> {
        let mut found = Vec::new();
        let page_size = limit.min(MAX_PAGE_SIZE).to_string();
        let take = |page: Messages| {
            found.extend(page.messages.into_iter().map(MailRef::from));
            if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let query = [("q", query), ("maxResults", &page_size)];
        self.0.pages(&self.url("/messages"), &query, Cost::List, take).await.map_err(at_gmail)?;
        found.truncate(limit);
        Ok(found)
    }

    async fn read(&self, id: &str) -> Result<Option<Mail>> {
        let message = match self.message(id, "raw", Cost::WholeMessage).await {
            Err(Failure::TooLarge) => return Ok(self.preview(id).await?.map(Mail::too_large)),
            result => result.map_err(at_gmail)?,
        };
        let Some(mut message) = message else { return Ok(None) };
        let raw = std::mem::take(&mut message.raw);
        self.describe(message, parse_aside(BASE64.decode(raw).unwrap_or_default()).await).await.map(Some)
    }

    async fn source(&self, id: &str) -> Result<Option<Vec<u8>>> {
        let message = self.message(id, "raw", Cost::WholeMessage).await.map_err(at_gmail)?;
        Ok(message.and_then(|message| BASE64.decode(message.raw).ok()))
    }

    async fn preview(&self, id: &str) -> Result<Option<Mail>> {
        let Some(message) = self.message(id, "metadata", Cost::Metadata).await.map_err(at_gmail)? else {
            return Ok(None);
        };
        // The snippet is HTML-escaped, so with the headers it makes a small HTML mail.
        let is_about_body = |name: &str| name.to_ascii_lowercase().starts_with("content-");
        let headers = message.payload.headers.iter().filter(|header| !is_about_body(&header.name));
        let headers: String =
            headers.map(|header| format!("{}: {}\r\n", header.name, one_line(&header.value))).collect();
        let mime = format!("{headers}Content-Type: text/html; charset=utf-8\r\n\r\n{}", message.snippet);
        self.describe(message, Mail::parse(mime.as_bytes())).await.map(Some)
    }

    async fn find_by_message_id(&self, message_id: &str) -> Result<Option<MailRef>> {
        // A space would end the operator and start another search term.
        if message_id.contains(char::is_whitespace) {
            return Ok(None);
        }
        Ok(self.search(&format!("rfc822msgid:{message_id}"), 1).await?.pop())
    }

    async fn changes(&self, cursor: Option<&str>, since: DateTime<Utc>) -> Result<Changes> {
        let Some(cursor) = cursor else { return self.resync(since).await };
        match self.history(cursor).await {
            Err(failure) if failure.status() == Some(StatusCode::NOT_FOUND) || is_too_long(&failure) => {
                self.resync(since).await
            }
            result => result.map_err(at_gmail),
        }
    }

    async fn unanswered(&self, since: DateTime<Utc>, until: DateTime<Utc>) -> Result<Vec<MailRef>> {
        let all = format!("-in:draft after:{}", since.timestamp() - 1);
        let sent = format!("{all} before:{} in:sent -in:inbox", until.timestamp());
        let (mut all, sent) =
            tokio::try_join!(self.search(&all, usize::MAX), self.search(&sent, usize::MAX))?;
        let sent: HashSet<String> = sent.into_iter().map(|mail| mail.id).collect();
        let mut threads = HashSet::new();
        all.retain(|mail| threads.insert(mail.thread_id.clone()) && sent.contains(&mail.id));
        Ok(all)
    }

    async fn send(&self, permit: Permit<Outgoing>) -> Result<Option<MailRef>> {
        let sent: Message = self.post_mail("/messages/send", &permit, |message| message, Cost::Send).await?;
        Ok(Some(sent.into()))
    }

    async fn save_draft(&self, permit: Permit<Outgoing>) -> Result<()> {
        let draft = |message| json!({"message": message});
        self.post_mail::<IgnoredAny>("/drafts", &permit, draft, Cost::Edit).await.map(drop)
    }

    async fn file(&self, permit: Permit<Filing>) -> Result<()> {
        let Filing { id, place, .. } = permit.into_target();
        let (verb, body) = match place {
            Place::Archive => ("modify", json!({"removeLabelIds": ["INBOX"]})),
            Place::Trash => ("trash", json!({})),
        };
        self.post::<IgnoredAny>(&format!("/messages/{id}/{verb}"), body, Cost::Edit).await.map(drop)
    }
}

impl Gmail {
    pub fn new(session: Session) -> Self {
        Self(session, OnceCell::new())
    }

    /// Adds what only Gmail knows.
    async fn describe(&self, message: Message, mail: Mail) -> Result<Mail> {
        let (date, mut labels) = (message.received_at().or(mail.date), message.label_ids);
        for label in labels.iter_mut().filter(|label| label.starts_with("Label_")) {
            if let Some(name) = self.1.get_or_try_init(|| self.label_names()).await?.get(label) {
                label.clone_from(name);
            }
        }
        Ok(Mail { id: message.id, thread_id: message.thread_id, labels, date, ..mail })
    }

    async fn label_names(&self) -> Result<HashMap<String, String>> {
        let list: Value = self.0.get(&self.url("/labels"), &[], Cost::Profile).await.map_err(at_gmail)?;
        let entry =
            |label: &Value| Some((label["id"].as_str()?.to_owned(), one_line(label["name"].as_str()?)));
        Ok(list["labels"].as_array().into_iter().flatten().filter_map(entry).collect())
    }

    pub(super) fn url(&self, path: &str) -> Url {
        self.0.url(&format!("/gmail/v1/users/me{path}"))
    }

    async fn post<T: DeserializeOwned>(&self, path: &str, body: Value, cost: Cost) -> Result<T> {
        self.0.change(GMAIL, || openduet_net::client().post(self.url(path)).json(&body), cost).await
    }

    /// `resource` makes the call's own resource of a message.
    async fn post_mail<T: DeserializeOwned>(
        &self,
        path: &str,
        permit: &Permit<Outgoing>,
        resource: fn(Value) -> Value,
        cost: Cost,
    ) -> Result<T> {
        let (mime, mut message) = (permit.target().to_mime(permit.action_id()), json!({}));
        if let Some(thread) = &permit.target().thread_id {
            message["threadId"] = thread.as_str().into();
        }
        if mime.len() <= MAX_INLINE_BYTES {
            message["raw"] = BASE64.encode(&mime).into();
            return self.post(path, resource(message), cost).await;
        }
        let (content_type, body) = upload(&resource(message), &mime);
        let request = || {
            let request =
                openduet_net::client().post(self.0.url(&format!("/upload/gmail/v1/users/me{path}")));
            request
                .query(&[("uploadType", "multipart")])
                .header("Content-Type", &content_type)
                .body(body.clone())
        };
        self.0.change(GMAIL, request, cost).await
    }

    pub(super) async fn message(
        &self,
        id: &str,
        format: &str,
        cost: Cost,
    ) -> Result<Option<Message>, Failure> {
        if !is_id(id) {
            return Ok(None);
        }
        match self.0.get(&self.url(&format!("/messages/{id}")), &[("format", format)], cost).await {
            // Gmail gives `invalidArgument` for an id that is not of its form.
            Err(failure)
                if failure.status() == Some(StatusCode::NOT_FOUND)
                    || failure.reason() == "invalidArgument" =>
            {
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}

impl Message {
    pub fn has_label(&self, label: &str) -> bool {
        self.label_ids.iter().any(|id| id == label)
    }

    pub fn received_at(&self) -> Option<DateTime<Utc>> {
        self.internal_date.parse().ok().and_then(DateTime::from_timestamp_millis)
    }
}

impl From<Message> for MailRef {
    fn from(message: Message) -> Self {
        Self { id: message.id, thread_id: message.thread_id }
    }
}

/// The content type and the body of a resource with its mail.
fn upload(resource: &Value, mime: &[u8]) -> (String, Vec<u8>) {
    let boundary = Uuid::now_v7().simple();
    let head = format!(
        "--{boundary}\r\nContent-Type: application/json\r\n\r\n{resource}\r\n\
         --{boundary}\r\nContent-Type: message/rfc822\r\n\r\n"
    );
    let tail = format!("\r\n--{boundary}--\r\n");
    (format!("multipart/related; boundary={boundary}"), [head.as_bytes(), mime, tail.as_bytes()].concat())
}

pub(super) fn at_gmail(failure: Failure) -> ConnectorError {
    failure.at(GMAIL)
}
