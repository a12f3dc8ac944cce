//! OpenAI's audio API, which Speaches, LocalAI and Kokoro-FastAPI also serve.

use std::time::Duration;

use bytes::Bytes;
use openduet_core::Usage;
use reqwest::header::CONTENT_TYPE;
use secrecy::SecretString;
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use url::Url;

use super::{Target, reported};
use crate::{Fault, ModelError};

const TIMEOUT: Duration = Duration::from_secs(120);
const MAX_TRANSCRIPT_BYTES: usize = 1 << 20;
const MAX_SOUND_BYTES: usize = 16 << 20;

/// Sound as a browser records it.
pub struct Recording {
    bytes: Bytes,
    /// Providers tell the format by the file's name.
    extension: &'static str,
}

impl Recording {
    /// By its first bytes, since a header can say anything.
    pub fn recognise(bytes: Bytes) -> Option<Self> {
        let extension = match &bytes[..] {
            [0x1a, 0x45, 0xdf, 0xa3, ..] => "webm",
            [b'O', b'g', b'g', b'S', ..] => "ogg",
            [_, _, _, _, b'f', b't', b'y', b'p', ..] => "mp4",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => "wav",
            _ => return None,
        };
        Some(Self { bytes, extension })
    }

    /// The content type and the body of a form with `model` and this file.
    fn form(&self, model: &str) -> (String, Bytes) {
        // A file cannot hold its own digest.
        let boundary = hex::encode(Sha256::digest(&self.bytes));
        let part = format!("--{boundary}\r\nContent-Disposition: form-data; name=");
        let extension = self.extension;
        let head = format!(
            "{part}\"model\"\r\n\r\n{model}\r\n\
             {part}\"file\"; filename=\"speech.{extension}\"\r\nContent-Type: audio/{extension}\r\n\r\n"
        );
        let tail = format!("\r\n--{boundary}--\r\n");
        let body = [head.as_bytes(), &self.bytes[..], tail.as_bytes()].concat();
        (format!("multipart/form-data; boundary={boundary}"), body.into())
    }
}

#[derive(Debug)]
pub struct Transcript {
    pub text: String,
    /// Zero from a model that is billed by the minute.
    pub usage: Usage,
}

#[derive(Deserialize)]
struct Answer {
    text: String,
    usage: Option<Tokens>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tokens {
    input_tokens: u32,
    output_tokens: u32,
}

pub struct SpeechApi {
    pub base_url: Option<Url>,
    pub api_key: Option<SecretString>,
}

impl SpeechApi {
    pub async fn transcribe(&self, model: &str, recording: &Recording) -> Result<Transcript, ModelError> {
        let target = self.target("dictation", model, "transcriptions");
        let (content_type, form) = recording.form(model);
        let answer = target.fetch(MAX_TRANSCRIPT_BYTES, TIMEOUT, |request| {
            request.header(CONTENT_TYPE, content_type.as_str()).body(form.clone())
        });
        let Answer { text, usage } =
            serde_json::from_slice(&answer.await?).map_err(|error| target.error(Fault::from(error)))?;
        let Tokens { input_tokens, output_tokens } = usage.unwrap_or_default();
        let usage = Usage { input_tokens, output_tokens, ..Usage::default() };
        Ok(Transcript { text: text.trim().to_owned(), usage })
    }

    /// As MP3.
    pub async fn speak(&self, model: &str, voice: &str, text: &str) -> Result<Bytes, ModelError> {
        let body = json!({ "model": model, "voice": voice, "input": text, "response_format": "mp3" });
        let target = self.target("read-aloud", model, "speech");
        let sound = target.fetch(MAX_SOUND_BYTES, TIMEOUT, |request| request.json(&body)).await?;
        // Some gateways send their errors with a 200, and no sound file begins as JSON or HTML does.
        match sound.trim_ascii_start().first() {
            None | Some(b'{' | b'[' | b'<') => Err(target.error(reported(&String::from_utf8_lossy(&sound)))),
            Some(_) => Ok(sound),
        }
    }

    fn target(&self, job: &str, model: &str, route: &str) -> Target {
        Target::beside_chat(job, model, &["audio", route], self.base_url.clone(), self.api_key.clone())
    }
}
