//! Slack's Web API.

mod blocks;
mod events;
mod manifest;
mod socket;
mod watching;

use async_trait::async_trait;
use chrono::{DateTime, Utc};
use http::HeaderMap;
use openduet_core::text::shorten;
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;

pub(crate) use self::manifest::manifest;
use crate::app::{ChatApp, Delivery, Place, exchange, text_of};
use crate::posts::Post;
use crate::setup::{Saved, Setup, required};
use crate::{App, ChatError, ChatSettings};

const CONSENT_PATH: &str = "/api/chat-apps/slack/callback";
const MAX_NAME_CHARS: usize = 100;

pub(crate) struct Slack {
    origin: String,
    consent_redirect: String,
    saved: Saved,
    bot_token: SecretString,
    app_token: Option<SecretString>,
    signing_secret: Option<SecretString>,
    client_secret: Option<SecretString>,
}

pub(crate) struct Profile {
    pub name: String,
    pub email: String,
}

impl Slack {
    pub fn new(settings: &ChatSettings, saved: Saved, setup: &Setup) -> Result<Self, ChatError> {
        Ok(Self {
            origin: settings.service("https://slack.com"),
            consent_redirect: settings.url(CONSENT_PATH),
            saved,
            bot_token: required(&setup.bot_token, "bot token")?,
            app_token: setup.app_token.clone(),
            signing_secret: setup.signing_secret.clone(),
            client_secret: setup.client_secret.clone(),
        })
    }

    /// Tries the tokens, and learns whose they are.
    pub async fn check(settings: &ChatSettings, setup: &Setup) -> Result<Saved, ChatError> {
        let slack = Self::new(settings, Saved::default(), setup)?;
        // A person's own token would pass the test below, and the bot would then speak as them.
        if !slack.bot_token.expose_secret().starts_with("xoxb-") {
            return Err(ChatError::Invalid("The bot token begins with xoxb-.".into()));
        }
        let socket_mode = setup.socket_mode.unwrap_or(true);
        if setup.client_id.is_some() {
            required(&setup.client_secret, "client secret, or clear the client ID")?;
            slack.app_token()?;
        }
        if socket_mode {
            slack.socket_url().await?;
        } else {
            required(&setup.signing_secret, "signing secret")?;
        }
        let bot = slack.call("auth.test", &slack.bot_token, &[]).await?;
        let [space, space_name, space_url, bot_user] =
            ["team_id", "team", "url", "user_id"].map(|field| text_of(&bot[field]).to_owned());
        let client_id = setup.client_id.clone().unwrap_or_default();
        Ok(Saved { space, space_name, space_url, bot_user, client_id, socket_mode })
    }

    /// Someone whom Slack will not describe, as in another company's workspace, goes by their id.
    pub async fn profile(&self, user: &str) -> Result<Profile, ChatError> {
        let answer = match self.call("users.info", &self.bot_token, &[("user", user)]).await {
            Err(ChatError::Refused(_)) => Value::Null,
            answer => answer?,
        };
        let known = &answer["user"];
        let name =
            [&known["real_name"], &known["name"]].into_iter().map(text_of).find(|name| !name.is_empty());
        let name = shorten(name.unwrap_or(user), MAX_NAME_CHARS).into_owned();
        Ok(Profile { name, email: text_of(&known["profile"]["email"]).to_owned() })
    }

    fn app_token(&self) -> Result<SecretString, ChatError> {
        required(&self.app_token, "app-level token")
    }

    async fn call(
        &self,
        method: &str,
        token: &SecretString,
        fields: &[(&str, &str)],
    ) -> Result<Value, ChatError> {
        answer_of(method, self.request(method).bearer_auth(token.expose_secret()).form(fields)).await
    }

    fn request(&self, method: &str) -> reqwest::RequestBuilder {
        openduet_net::client().post(format!("{}/api/{method}", self.origin))
    }

    async fn write(
        &self,
        method: &str,
        place: &Place,
        post: &Post,
        more: &[(&str, &str)],
    ) -> Result<Value, ChatError> {
        let (text, blocks) = (blocks::notification(post), blocks::blocks(post).to_string());
        let fields = [
            ("channel", place.conversation.as_str()),
            ("text", &text),
            ("blocks", &blocks),
            ("parse", "none"),
        ];
        self.call(method, &self.bot_token, &[&fields[..], more].concat()).await
    }
}

/// Slack reports most failures inside a 200.
async fn answer_of(method: &str, request: reqwest::RequestBuilder) -> Result<Value, ChatError> {
    let answer = exchange(App::Slack, request).await?;
    let error = answer["error"].as_str().unwrap_or("an answer that is not Slack's");
    let why = format!("Slack refused {method}: {}.", shorten(error, MAX_NAME_CHARS));
    match error {
        _ if answer["ok"] == true => Ok(answer),
        "ratelimited" | "rate_limited" | "service_unavailable" => Err(ChatError::Later { why, wait: None }),
        "internal_error" | "fatal_error" => Err(ChatError::Unknown(why)),
        _ => Err(ChatError::Refused(why)),
    }
}

#[async_trait]
impl ChatApp for Slack {
    async fn verify(
        &self,
        headers: &HeaderMap,
        body: &[u8],
        now: DateTime<Utc>,
    ) -> Result<Delivery, ChatError> {
        self.read_request(headers, body, now)
    }

    async fn open(&self, user: &str, _: &str) -> Result<Place, ChatError> {
        let answer = self.call("conversations.open", &self.bot_token, &[("users", user)]).await?;
        Ok(Place { conversation: text_of(&answer["channel"]["id"]).to_owned(), ..Place::default() })
    }

    async fn describe(&self, user: &str, _: &str) -> Result<String, ChatError> {
        let Profile { name, email } = self.profile(user).await?;
        Ok(if email.is_empty() { name } else { format!("{name} ({email})") })
    }

    async fn post(&self, place: &Place, post: &Post) -> Result<String, ChatError> {
        // A preview would have Slack fetch an address that a model wrote, with no one's say.
        let mut more = vec![("unfurl_links", "false"), ("unfurl_media", "false"), ("mrkdwn", "false")];
        more.extend(place.thread.as_deref().map(|thread| ("thread_ts", thread)));
        Ok(text_of(&self.write("chat.postMessage", place, post, &more).await?["ts"]).to_owned())
    }

    async fn update(&self, place: &Place, message: &str, post: &Post) -> Result<(), ChatError> {
        self.write("chat.update", place, post, &[("ts", message)]).await.map(drop)
    }
}
