//! Slack's signed requests, and the payloads that they and the socket carry.

use std::sync::LazyLock;

use chrono::{DateTime, Utc};
use hmac::{Hmac, KeyInit, Mac};
use http::HeaderMap;
use regex::{Captures, Regex};
use secrecy::ExposeSecret;
use serde_json::{Value, json};
use sha2::Sha256;

use super::Slack;
use crate::ChatError;
use crate::app::{Delivery, Event, Incoming, Overheard, Place, REPLAY_WINDOW, Said, parse_event, text_of};
use crate::posts::Click;

/// `<target>` or `<target|label>`.
static MARKUP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"<([^<>|]*)(?:\|([^<>]*))?>").expect("a pattern"));

impl Slack {
    pub(super) fn read_request(
        &self,
        headers: &HeaderMap,
        body: &[u8],
        now: DateTime<Utc>,
    ) -> Result<Delivery, ChatError> {
        self.check_signature(headers, body, now)?;
        let payload = match url::form_urlencoded::parse(body).next() {
            Some((name, json)) if name == "payload" => parse_event(json.as_bytes())?,
            _ => parse_event(body)?,
        };
        Ok(Delivery {
            incoming: self.read_payload(&payload),
            answer: (payload["type"] == "url_verification")
                .then(|| json!({"challenge": payload["challenge"]})),
            is_retry: headers.contains_key("x-slack-retry-num"),
        })
    }

    fn check_signature(&self, headers: &HeaderMap, body: &[u8], now: DateTime<Utc>) -> Result<(), ChatError> {
        let refused = |why: &str| ChatError::Unverified(why.to_owned());
        let secret = self.signing_secret.as_ref().filter(|_| !self.saved.socket_mode);
        let secret =
            secret.ok_or_else(|| refused("Slack is set up for Socket Mode, so requests are not taken."))?;
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let timestamp = header("x-slack-request-timestamp");
        let signature =
            header("x-slack-signature").strip_prefix("v0=").and_then(|digits| hex::decode(digits).ok());
        let mac =
            Hmac::<Sha256>::new_from_slice(secret.expose_secret().as_bytes()).expect("any length will do");
        mac.chain_update(format!("v0:{timestamp}:"))
            .chain_update(body)
            .verify_slice(&signature.unwrap_or_default())
            .map_err(|_| refused("The signature does not match the signing secret."))?;
        let signed_at = timestamp.parse().ok().and_then(DateTime::from_timestamp_secs);
        match signed_at {
            Some(at) if (now - at).abs() <= REPLAY_WINDOW => Ok(()),
            _ => Err(refused("The signature is not from the last five minutes.")),
        }
    }

    /// `None` for what needs no action, and for any other workspace.
    pub(super) fn read_payload(&self, payload: &Value) -> Option<Incoming> {
        let (key, user, event) = match text_of(&payload["type"]) {
            "block_actions" if payload["team"]["id"] == self.saved.space => {
                let action = &payload["actions"][0];
                let click = Click::parse(text_of(&action["value"]))?;
                (
                    format!("{click} {}", text_of(&action["action_ts"])),
                    &payload["user"]["id"],
                    Event::Clicked(click),
                )
            }
            "event_callback" if payload["team_id"] == self.saved.space => {
                let message = &payload["event"];
                // Not the event's id: editing a mention delivers the same message under a new one.
                let key = ["type", "channel", "ts"].map(|field| text_of(&message[field])).join(" ");
                (key, &message["user"], self.read_message(payload, message)?)
            }
            _ => return None,
        };
        Some(Incoming { key, user: user.as_str()?.to_owned(), service: String::new(), event })
    }

    fn read_message(&self, payload: &Value, message: &Value) -> Option<Event> {
        let is_a_persons = message["bot_id"].is_null()
            && message["user"] != self.saved.bot_user
            && matches!(text_of(&message["subtype"]), "" | "file_share" | "thread_broadcast");
        if !is_a_persons {
            return None;
        }
        let (ts, kind) = (message["ts"].as_str()?, text_of(&message["channel_type"]));
        let thread = message["thread_ts"].as_str();
        let conversation = message["channel"].as_str()?.to_owned();
        let attachments = message["attachments"].as_array().into_iter().flatten();
        let quoted =
            attachments.map(|it| format!("{}: {}", text_of(&it["author_name"]), self.plain(&it["text"])));
        let said = Said {
            place: Place { conversation, thread: Some(thread.unwrap_or(ts).to_owned()), ..Place::default() },
            is_shared: kind != "im",
            name: String::new(),
            text: self.plain(&message["text"]),
            quoted: quoted.filter(|it| it != ": ").collect::<Vec<_>>().join("\n"),
            has_files: message["files"].as_array().is_some_and(|files| !files.is_empty()),
        };
        match text_of(&message["type"]) {
            "app_mention" => Some(Event::Said(Said { is_shared: true, ..said })),
            // Slack names only one of those who can see a message. If that is a person, it may still be the bot's.
            "message" if kind == "im" && payload["authorizations"][0]["is_bot"] == true => {
                Some(Event::Said(said))
            }
            "message" => {
                let targets = MARKUP.captures_iter(text_of(&message["text"]));
                let mentioned: Vec<_> =
                    targets.filter_map(|it| Some(it[1].strip_prefix('@')?.to_owned())).collect();
                let is_direct = matches!(kind, "im" | "mpim");
                let context = payload["event_context"].as_str()?.to_owned();
                // A reply in a thread may be someone's answer to a mention.
                let matters = is_direct || !mentioned.is_empty() || thread.is_some();
                matters.then(|| {
                    Event::Overheard(Overheard { said, is_direct, mentioned, ts: ts.to_owned(), context })
                })
            }
            _ => None,
        }
    }

    /// As it was typed, without the mention of the bot.
    fn plain(&self, text: &Value) -> String {
        let text = MARKUP.replace_all(text_of(text), |found: &Captures| {
            let (target, label) = (&found[1], found.get(2).map_or("", |label| label.as_str()));
            match target.split_at_checked(1) {
                Some(("@", user)) if user == self.saved.bot_user => String::new(),
                Some(("#", _)) if !label.is_empty() => format!("#{label}"),
                Some(("!", name)) if label.is_empty() => format!("@{name}"),
                _ if label.is_empty() => target.to_owned(),
                // Slack made the link out of what was typed.
                _ if target.ends_with(label) || target.starts_with('!') => label.to_owned(),
                _ => format!("{label} ({target})"),
            }
        });
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").trim().to_owned()
    }
}
