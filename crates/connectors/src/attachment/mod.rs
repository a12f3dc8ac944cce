//! Attachments as text. Anyone can send any bytes, so reading them is kept apart and bounded.

mod office;

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use encoding_rs::{Encoding, WINDOWS_1252};
use openduet_core::text::{shorten, without_nul};
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::sync::Semaphore;

use crate::Mail;
use crate::mail::{File, html_to_text, web_page_to_text};

pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;
const MAX_TEXT_CHARS: usize = 500_000;
pub const READ_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_CONCURRENT_READS: usize = 2;
const DAMAGED: &str = "it is damaged, or locked with a password";

pub(crate) struct FileReader {
    program: Option<PathBuf>,
    turns: Semaphore,
}

impl FileReader {
    pub fn new(program: Option<PathBuf>) -> Self {
        Self { program, turns: Semaphore::new(MAX_CONCURRENT_READS) }
    }

    /// Else why not, in words that follow "It cannot be read:".
    pub async fn text(&self, file: &File) -> Result<String, String> {
        let _turn = self.turns.acquire().await;
        let reading = async {
            let Some(program) = &self.program else {
                let File { name, contents, .. } = file.clone();
                return tokio::task::spawn_blocking(move || text_of_file(&name, &contents)).await.ok();
            };
            in_child(program, file).await
        };
        let too_slow = |_| format!("it takes over {} seconds", READ_TIMEOUT.as_secs());
        tokio::time::timeout(READ_TIMEOUT, reading)
            .await
            .map_err(too_slow)?
            .unwrap_or_else(|| Err(DAMAGED.into()))
    }
}

/// `None` if the child crashed. Its last line is the result, as JSON.
async fn in_child(program: &Path, file: &File) -> Option<Result<String, String>> {
    let mut command = Command::new(program);
    command.args(["read-file", "--", &file.name]).env_clear().kill_on_drop(true);
    let mut child = match command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn() {
        Ok(child) => child,
        Err(error) => return Some(Err(format!("the reader did not start ({error})"))),
    };
    child.stdin.take()?.write_all(&file.contents).await.ok()?;
    let output = String::from_utf8(child.wait_with_output().await.ok()?.stdout).ok()?;
    serde_json::from_str(output.lines().last()?).ok()
}

/// It blocks, and on a hostile file may panic or never return. The kind of file is told from its
/// first bytes, since senders often mislabel it. The name of a web page is its address.
pub fn text_of_file(name: &str, contents: &[u8]) -> Result<String, String> {
    let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let text = match contents {
        _ if contents.trim_ascii_start().starts_with(b"%PDF-") => {
            pdf_extract::extract_text_from_mem(contents).map_err(|_| DAMAGED)?
        }
        [b'P', b'K', 3, 4, ..] => office::text(contents)?,
        _ if name.starts_with("http://") || name.starts_with("https://") => {
            web_page_to_text(&decoded(contents)?, name.parse().map_err(|_| DAMAGED)?)
        }
        _ if extension == "eml" => {
            let Mail { from, subject, body, .. } = Mail::parse(contents);
            format!("From: {from}\nSubject: {subject}\n\n{body}")
        }
        _ if matches!(extension.as_str(), "html" | "htm") => html_to_text(&decoded(contents)?),
        _ => decoded(contents)?,
    };
    match shorten(text.trim(), MAX_TEXT_CHARS) {
        text if text.is_empty() => Err("it holds no text. A scan is only a picture".into()),
        text => Ok(without_nul(&text).into_owned()),
    }
}

/// By its byte order mark, else as UTF-8, else as Windows writes Western text.
fn decoded(contents: &[u8]) -> Result<String, &'static str> {
    let encoding = match Encoding::for_bom(contents) {
        Some((encoding, _)) => encoding,
        None if contents.contains(&0) => return Err(office::UNKNOWN_KIND),
        None if std::str::from_utf8(contents).is_ok() => encoding_rs::UTF_8,
        None => WINDOWS_1252,
    };
    Ok(encoding.decode(contents).0.replace("\r\n", "\n").replace('\r', "\n"))
}
