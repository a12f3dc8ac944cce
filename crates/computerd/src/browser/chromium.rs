//! The Chromium process.

use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use futures::StreamExt;
use serde_json::Value;
use tokio::process::{Child, Command};
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_util::io::ReaderStream;

use super::cdp::Session;

pub const PROFILE: &str = "/profile";
/// They name the process that last used the profile, in a container that has gone.
const LOCK_FILES: &[&str] = &["SingletonLock", "SingletonCookie", "SingletonSocket"];
const EXIT_TIMEOUT: Duration = Duration::from_secs(5);
const START: &str = include_str!("chromium.sh");
const FLAGS: &str = include_str!("chromium.flags");

pub struct Chromium {
    process: Child,
    last_output: JoinHandle<String>,
}

impl Chromium {
    pub fn launch(proxy: SocketAddr) -> io::Result<(Self, Session)> {
        for name in LOCK_FILES {
            let _ = std::fs::remove_file(Path::new(PROFILE).join(name));
        }
        save_pdfs_as_downloads()?;
        let mut process = Command::new("/bin/sh")
            .args(["-c", START, "sh"])
            .args(FLAGS.lines().filter(|line| line.starts_with("--")))
            .args([format!("--user-data-dir={PROFILE}"), format!("--proxy-server=socks5://{proxy}")])
            // In the default locale Chromium renames a download, and drops an upload, whose name is not ASCII.
            .env("LC_ALL", "C.UTF-8")
            // Its graphics thread sets this as it starts. Adding a variable moves the whole environment,
            // which crashes a thread that is reading it; replacing a value moves nothing.
            .env("VK_ICD_FILENAMES", "none")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        let (Some(commands), Some(answers), Some(log)) =
            (process.stdin.take(), process.stdout.take(), process.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let last_output = tokio::spawn(ReaderStream::new(log).fold(String::new(), async |last, chunk| {
            chunk.map_or(last, |bytes| String::from_utf8_lossy(&bytes).into_owned())
        }));
        Ok((Self { process, last_output }, Session::connect(commands, answers)))
    }

    /// Waits for an exit that nobody asked for, and describes it.
    pub async fn ended(&mut self) -> io::Error {
        let status = match self.process.wait().await {
            Ok(status) => status,
            Err(error) => return error,
        };
        let said = timeout(Duration::from_millis(200), &mut self.last_output).await;
        io::Error::other(format!(
            "Chromium ended ({status}). {}",
            said.ok().and_then(Result::ok).unwrap_or_default()
        ))
    }

    pub async fn wait_for_exit(mut self) {
        let _ = timeout(EXIT_TIMEOUT, self.process.wait()).await;
    }
}

/// Chromium's viewer gives neither a PDF's text nor its file. No flag turns it off.
fn save_pdfs_as_downloads() -> io::Result<()> {
    let directory = Path::new(PROFILE).join("Default");
    let file = directory.join("Preferences");
    let saved = std::fs::read(&file).ok().and_then(|json| serde_json::from_slice(&json).ok());
    let mut preferences = Value::Object(saved.unwrap_or_default());
    preferences["plugins"]["always_open_pdf_externally"] = true.into();
    std::fs::create_dir_all(directory)?;
    std::fs::write(file, preferences.to_string())
}
