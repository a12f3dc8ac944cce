//! What happens in an account without the product's doing.

use chrono::{DateTime, Utc};
use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;
use mail_builder::mime::MimePart;
use uuid::Uuid;

use super::world::{AccountData, Grant};
use super::{FakeEvent, FakeGoogle};

#[derive(Clone)]
pub struct FakeAccount {
    pub(super) google: FakeGoogle,
    pub(super) address: String,
}

/// A mail to put in an account: in its inbox, addressed to it and arriving now, unless changed.
pub struct FakeMail {
    mime: MessageBuilder<'static>,
    raw: Option<Vec<u8>>,
    labels: Vec<String>,
    thread: Option<String>,
    at: DateTime<Utc>,
}

pub(crate) struct Landed {
    pub raw: Vec<u8>,
    pub labels: Vec<String>,
    pub thread: Option<String>,
    pub at: DateTime<Utc>,
}

#[derive(Clone, Debug)]
pub struct Delivered {
    pub id: String,
    pub thread_id: String,
    /// Without the angle brackets.
    pub message_id: String,
}

impl FakeMail {
    pub fn new(from: &str, subject: &str, body: &str) -> Self {
        let mime = MessageBuilder::new().subject(subject.to_owned()).text_body(body.to_owned());
        let labels = vec!["INBOX".into(), "UNREAD".into()];
        Self { mime, raw: None, labels, thread: None, at: Utc::now() }.header("From", from)
    }

    /// Exactly these bytes, which need not be valid mail.
    pub fn raw(bytes: impl Into<Vec<u8>>) -> Self {
        Self { raw: Some(bytes.into()), ..Self::new("", "", "") }
    }

    /// Written as given, so it also serves for `To`, `Cc`, `Reply-To` and `Message-ID`.
    pub fn header(self, name: &str, value: &str) -> Self {
        Self { mime: self.mime.header(name.to_owned(), Raw::new(value.to_owned())), ..self }
    }

    pub fn html(self, html: &str) -> Self {
        Self { mime: self.mime.html_body(html.to_owned()), ..self }
    }

    pub fn attachment(mut self, media_type: &str, name: &str, contents: impl Into<Vec<u8>>) -> Self {
        let part = MimePart::new(media_type.to_owned(), contents.into()).attachment(name.to_owned());
        self.mime.attachments.get_or_insert_default().push(part);
        self
    }

    pub fn label(mut self, label: &str) -> Self {
        self.labels.push(label.to_owned());
        self
    }

    /// In Sent rather than the inbox.
    pub fn sent(self) -> Self {
        Self { labels: vec!["SENT".into()], ..self }
    }

    pub fn replying_to(self, earlier: &Delivered) -> Self {
        let id = format!("<{}>", earlier.message_id);
        Self {
            thread: Some(earlier.thread_id.clone()),
            ..self.header("In-Reply-To", &id).header("References", &id)
        }
    }

    pub fn at(self, at: DateTime<Utc>) -> Self {
        Self { at, ..self }
    }

    /// As it lands in the account at `address`.
    pub(crate) fn landed(self, address: &str) -> Landed {
        let (message_id, date) =
            (format!("<{}@mail.example>", Uuid::new_v4().simple()), self.at.to_rfc2822());
        let Self { mime, raw, labels, thread, at } =
            self.unless_set("To", address).unless_set("Message-ID", &message_id).unless_set("Date", &date);
        let raw = raw.unwrap_or_else(|| mime.write_to_vec().expect("writing to memory"));
        Landed { raw, labels, thread, at }
    }

    fn unless_set(self, name: &str, value: &str) -> Self {
        if self.mime.headers.iter().any(|(own, _)| own == name) { self } else { self.header(name, value) }
    }
}

impl Landed {
    pub fn is_sent(&self) -> bool {
        self.labels.iter().any(|label| label == "SENT")
    }
}

impl FakeAccount {
    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn receive(&self, mail: FakeMail) -> Delivered {
        let Landed { raw, labels, thread, at } = mail.landed(&self.address);
        let message = self.change(|account| account.add(raw, labels, thread, at));
        let message_id = message.headers().message_id().unwrap_or_default().to_owned();
        Delivered { id: message.id, thread_id: message.thread_id, message_id }
    }

    /// The person replies from another mail client.
    pub fn answer(&self, mail: &Delivered) -> Delivered {
        let reply = FakeMail::new(&self.address, "Re:", "Thanks, done.").header("To", "sender@example.org");
        self.receive(reply.replying_to(mail).sent())
    }

    pub fn archive(&self, id: &str) {
        self.change(|account| account.archive(id));
    }

    pub fn delete(&self, id: &str) {
        self.change(|account| account.delete(id));
    }

    /// The id and time of arrival of each mail in the inbox.
    pub fn inbox(&self) -> Vec<(String, DateTime<Utc>)> {
        let mut world = self.google.world();
        let inbox = world.account(&self.address).messages.iter().filter(|message| message.has_label("INBOX"));
        inbox.map(|message| (message.id.clone(), message.at)).collect()
    }

    pub fn add_event(&self, event: FakeEvent) {
        self.change(|account| account.put_event(event));
    }

    /// As the API would give them.
    pub fn events(&self) -> Vec<serde_json::Value> {
        self.google.world().account(&self.address).events.iter().map(|event| event.resource.clone()).collect()
    }

    pub fn clear_events(&self) {
        self.change(|account| account.clear_events());
    }

    /// Every cursor given out so far now gets 404.
    pub fn expire_history(&self) {
        self.change(|account| {
            account.history.push(serde_json::json!({}));
            account.oldest_cursor = account.history.len();
        });
    }

    /// The person withdraws access: every token stops working.
    pub fn revoke(&self) {
        self.google.change(|world| world.revoke(&self.address));
    }

    /// For calling Gmail without a consent.
    pub fn access_token(&self) -> String {
        let scope = format!("https://www.googleapis.com/auth/{}", super::gmail::SCOPE);
        let grant = Grant { address: self.address.clone(), client_id: String::new(), scope };
        let token = Uuid::new_v4().to_string();
        self.google.change(|world| world.access_tokens.insert(token.clone(), grant));
        token
    }

    pub fn has_granted_access(&self) -> bool {
        self.google.world().refresh_tokens.values().any(|grant| grant.address == self.address)
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut AccountData) -> T) -> T {
        self.google.change(|world| change(world.account(&self.address)))
    }
}
