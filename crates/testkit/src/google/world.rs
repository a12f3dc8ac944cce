//! All that the fake remembers.

use std::collections::{BTreeMap, HashMap};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::faults::PlannedFault;
use super::{FakeEvent, FakeFile, Quirks, Seen, Sent};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct World {
    pub accounts: BTreeMap<String, AccountData>,
    pub codes: HashMap<String, Consent>,
    pub access_tokens: HashMap<String, Grant>,
    pub refresh_tokens: HashMap<String, Grant>,
    pub sent: Vec<Sent>,
    #[serde(skip)]
    pub quirks: Quirks,
    #[serde(skip)]
    pub faults: Vec<PlannedFault>,
    #[serde(skip)]
    pub seen: Vec<Seen>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Grant {
    pub address: String,
    pub client_id: String,
    pub scope: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Consent {
    pub grant: Grant,
    pub redirect_uri: String,
    pub challenge: Option<String>,
    pub is_offline: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct AccountData {
    pub messages: Vec<Message>,
    /// A record's id is its place here, counted from 1.
    pub history: Vec<Value>,
    /// A cursor below this has expired.
    pub oldest_cursor: usize,
    pub events: Vec<FakeEvent>,
    /// How often the calendar has changed, which serves as its sync token.
    #[serde(default)]
    pub calendar_version: usize,
    #[serde(default)]
    pub files: Vec<FakeFile>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Message {
    pub id: String,
    pub thread_id: String,
    pub labels: Vec<String>,
    pub at: DateTime<Utc>,
    pub raw: Vec<u8>,
}

impl World {
    pub fn account(&mut self, address: &str) -> &mut AccountData {
        self.accounts.entry(address.to_owned()).or_default()
    }

    pub fn revoke(&mut self, address: &str) {
        self.access_tokens.retain(|_, grant| grant.address != address);
        self.refresh_tokens.retain(|_, grant| grant.address != address);
    }
}

impl AccountData {
    pub fn add(
        &mut self,
        raw: Vec<u8>,
        labels: Vec<String>,
        thread: Option<String>,
        at: DateTime<Utc>,
    ) -> Message {
        let id = format!("{:016x}", uuid::Uuid::new_v4().as_u64_pair().1);
        let message = Message { thread_id: thread.unwrap_or_else(|| id.clone()), id, labels, at, raw };
        self.record("messagesAdded", json!({"message": message.brief()}));
        self.messages.push(message.clone());
        message
    }

    pub fn archive(&mut self, id: &str) {
        let message =
            self.messages.iter_mut().find(|message| message.id == id).expect("a mail of this account");
        message.labels.retain(|label| label != "INBOX");
        let event = json!({"message": message.brief(), "labelIds": ["INBOX"]});
        self.record("labelsRemoved", event);
    }

    pub fn delete(&mut self, id: &str) {
        let place =
            self.messages.iter().position(|message| message.id == id).expect("a mail of this account");
        let message = self.messages.remove(place);
        self.record("messagesDeleted", json!({"message": message.brief()}));
    }

    /// In place of the event with its id, if there is one.
    pub fn put_event(&mut self, mut event: FakeEvent) {
        self.calendar_version += 1;
        event.resource["etag"] = format!("\"{}\"", self.calendar_version).into();
        self.events.retain(|old| old.resource["id"] != event.resource["id"]);
        self.events.push(event);
    }

    pub fn clear_events(&mut self) {
        self.calendar_version += 1;
        self.events.clear();
    }

    fn record(&mut self, kind: &str, event: Value) {
        let id = (self.history.len() + 1).to_string();
        self.history.push(json!({"id": id, "messages": [event["message"]], kind: [event]}));
    }
}

impl Message {
    pub fn brief(&self) -> Value {
        json!({"id": self.id, "threadId": self.thread_id, "labelIds": self.labels})
    }

    pub fn has_label(&self, label: &str) -> bool {
        self.labels.iter().any(|own| own.eq_ignore_ascii_case(label))
    }

    pub fn headers(&self) -> mail_parser::Message<'_> {
        headers_of(&self.raw)
    }

    pub fn parsed(&self) -> mail_parser::Message<'_> {
        mail_parser::MessageParser::default().parse(&self.raw).unwrap_or_default()
    }
}

/// With one part even if there are no headers, since the library's getters need it.
pub(crate) fn headers_of(raw: &[u8]) -> mail_parser::Message<'_> {
    let mut message = mail_parser::MessageParser::default().parse_headers(raw).unwrap_or_default();
    message.parts.resize_with(1, Default::default);
    message
}
