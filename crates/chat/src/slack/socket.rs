//! Socket Mode: Slack sends events over a connection that we open, so no public address is needed.
//! Every worker holds one, and Slack gives each event to one of them.

use std::convert::Infallible;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use http::StatusCode;
use http::header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use openduet_net::{cause_of, upgrading_client};
use reqwest::Upgraded;
use secrecy::ExposeSecret;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::Slack;
use crate::app::{TIMEOUT, text_of};
use crate::{App, Chat, ChatError, MAX_EVENT_BYTES};

/// How soon a change to the set-up, made at any replica, is noticed.
const SETUP_POLL: Duration = Duration::from_secs(3);
/// Slack pings several times a minute.
const SILENCE_LIMIT: Duration = Duration::from_secs(90);
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

impl Chat {
    /// Holds a connection for as long as Slack is set up for Socket Mode.
    pub async fn listen(&self) -> Infallible {
        loop {
            let held = self.socket_token().await.ok().flatten();
            let changed = async {
                sleep(SETUP_POLL).await;
                while !self.socket_token().await.is_ok_and(|token| token != held) {
                    sleep(SETUP_POLL).await;
                }
            };
            tokio::select! {
                () = changed => {}
                never = self.stay_connected(), if held.is_some() => match never {},
            }
        }
    }

    async fn socket_token(&self) -> Result<Option<String>, ChatError> {
        let apps = self.apps().await?;
        let slack = apps.slack().ok().filter(|slack| slack.saved.socket_mode);
        Ok(slack.and_then(|slack| Some(slack.app_token.as_ref()?.expose_secret().to_owned())))
    }

    async fn stay_connected(&self) -> Infallible {
        let mut wait = FIRST_WAIT;
        loop {
            let began = Instant::now();
            if let Err(error) = self.take_events().await {
                self.note_trouble(App::Slack, &error).await;
            }
            if began.elapsed() > LONGEST_WAIT {
                wait = FIRST_WAIT;
            } else {
                sleep(wait).await;
                wait = (wait * 2).min(LONGEST_WAIT);
            }
        }
    }

    /// Returns when Slack asks for a new connection, as it does every few hours.
    async fn take_events(&self) -> Result<(), ChatError> {
        let mut socket = self.apps().await?.slack()?.connect().await?;
        while let Some(message) =
            timeout(SILENCE_LIMIT, socket.next()).await.map_err(|_| broken("it fell silent"))?
        {
            let Message::Text(text) = message.map_err(broken)? else { continue };
            let envelope: Value = serde_json::from_str(&text).unwrap_or_default();
            if envelope["type"] == "disconnect" {
                break;
            }
            let Some(id) = envelope["envelope_id"].as_str() else { continue };
            let incoming = self.apps().await?.slack()?.read_payload(&envelope["payload"]);
            // Slack delivers again what is not acknowledged.
            if let Some(incoming) = incoming
                && let Err(error) = self.keep(App::Slack, &incoming).await
            {
                self.note_trouble(App::Slack, &error).await;
                continue;
            }
            socket.send(Message::text(json!({"envelope_id": id}).to_string())).await.map_err(broken)?;
        }
        Ok(())
    }
}

impl Slack {
    pub(super) async fn socket_url(&self) -> Result<String, ChatError> {
        Ok(text_of(&self.call("apps.connections.open", &self.app_token()?, &[]).await?["url"]).to_owned())
    }

    /// By the HTTP client, so that its proxy settings and certificates apply.
    async fn connect(&self) -> Result<WebSocketStream<Upgraded>, ChatError> {
        let request = upgrading_client()
            .get(self.socket_url().await?.replacen("ws", "http", 1))
            .header(CONNECTION, "Upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, generate_key());
        let response = timeout(TIMEOUT, request.send()).await.map_err(|_| broken("timed out"))?;
        let response = response.map_err(|error| broken(cause_of(&error)))?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(broken(response.status()));
        }
        let stream = response.upgrade().await.map_err(|error| broken(cause_of(&error)))?;
        let limit = Some(MAX_EVENT_BYTES);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        Ok(WebSocketStream::from_raw_socket(stream, Role::Client, Some(config)).await)
    }
}

fn broken(why: impl std::fmt::Display) -> ChatError {
    ChatError::Later { why: format!("The connection to Slack failed: {why}."), wait: None }
}
