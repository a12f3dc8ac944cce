//! The real `openduet serve` on a free port, which a test can kill and start again.

use std::fs::{self, File};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::database::{TEST_KEY, TestDatabase};
use crate::secrets::{NEVER_KEPT, leak_in};

/// Long enough to install Postgres on a busy machine.
const PATIENCE: Duration = Duration::from_secs(180);

/// Stopped when dropped. A test that fails prints its log.
pub struct TestServer {
    command: Command,
    child: Option<Child>,
    url: String,
    scratch: TempDir,
}

impl TestServer {
    /// A single-user server on `database` with no computer, and with `settings` over those defaults.
    pub async fn start(program: &str, database: &TestDatabase, settings: &[(&str, &str)]) -> Self {
        let mut command = Command::new(program);
        command.arg("serve").env_clear().env("OPENDUET_ENV_FILE", "/dev/null");
        for name in ["PATH", "DOCKER_HOST", "OPENDUET_COMPUTER_BASE_IMAGE"] {
            command.envs(std::env::var_os(name).map(|value| (name, value)));
        }
        command.env("DATABASE_URL", database.url()).env("KEY_ENCRYPTION_KEY", TEST_KEY);
        command
            .env("OPENBOT_SINGLE_USER", "true")
            .env("OPENDUET_COMPUTER", "off")
            .env("OPENDUET_EMBEDDINGS", "off")
            .env("OPENDUET_DRAIN_SECONDS", "0")
            .envs(settings.iter().copied());
        Self::run(command).await
    }

    /// Runs a prepared `openduet serve`, adding a port and, if it names none, a data directory.
    pub async fn run(mut command: Command) -> Self {
        let scratch = TempDir::new().expect("a scratch directory");
        if !command.get_envs().any(|(name, _)| name == "OPENDUET_DATA_DIR") {
            command.env("OPENDUET_DATA_DIR", scratch.path().join("data"));
        }
        let port = free_port();
        let log = File::create(scratch.path().join("log")).expect("a log file");
        command.env("APP_PORT", port.to_string()).stdin(Stdio::null());
        command.stdout(log.try_clone().expect("a second handle")).stderr(log);
        let mut server = Self { command, child: None, url: format!("http://127.0.0.1:{port}"), scratch };
        server.restart().await;
        server
    }

    /// The address of `path`, such as `/api/session`. It stays the same over restarts.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.url)
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().expect("the server is running").id()
    }

    /// All that it has printed, over every start.
    pub fn log(&self) -> String {
        fs::read_to_string(self.scratch.path().join("log")).expect("the log is text")
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.end(Signal::SIGKILL);
    }

    /// Asks it to stop, and waits until it has.
    pub fn stop(&mut self) -> ExitStatus {
        self.end(Signal::SIGTERM).expect("the server is running")
    }

    /// Kills it if it runs, starts it with the same settings, and waits until it is ready.
    pub async fn restart(&mut self) {
        self.kill();
        self.child = Some(self.command.spawn().expect("the server's program runs"));
        self.until_ready().await;
    }

    pub async fn until_ready(&mut self) {
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().expect("a client");
        let deadline = Instant::now() + PATIENCE;
        while !client.get(self.url("/readyz")).send().await.is_ok_and(|reply| reply.status().is_success()) {
            let exit = self.child.as_mut().expect("the server was started").try_wait().expect("its status");
            assert!(exit.is_none(), "the server ended: {exit:?}");
            assert!(Instant::now() < deadline, "the server did not become ready");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    fn end(&mut self, signal: Signal) -> Option<ExitStatus> {
        let mut child = self.child.take()?;
        if child.try_wait().expect("its status").is_none() {
            kill(Pid::from_raw(child.id().cast_signed()), signal).expect("our child takes signals");
        }
        Some(child.wait().expect("its status"))
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.end(Signal::SIGTERM);
        if std::thread::panicking() {
            eprintln!("{} printed:\n{}", Path::new(self.command.get_program()).display(), self.log());
        } else if let Some(leak) = leak_in(&self.log(), &NEVER_KEPT) {
            panic!("a secret is in the log: {leak}");
        }
    }
}

/// Below the ports that Linux hands out, so that no other test is given it before its server listens.
pub fn free_port() -> u16 {
    let mut tries = (0..1000).map(|_| rand::random_range(20_000..32_768_u16));
    tries.find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok()).expect("a free port")
}
