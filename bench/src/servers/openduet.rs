use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures::{TryStreamExt, stream};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use openduet_store::audit::AuditEvent;
use openduet_store::tokens::TokenScope;
use openduet_store::{EncryptionKey, Store};
use reqwest::Client;
use secrecy::ExposeSecret;
use serde_json::Value;
use tempfile::TempDir;

use super::{Launch, Scratch, Server, Storage, Surroundings, bare_command};
use crate::load::Turn;
use crate::workloads::new_person;

const PERSON: &str = "bench@example.org";
const STOP_TIMEOUT: Duration = Duration::from_secs(60);

/// A deployment with default settings: its managed Postgres, the built-in tenant and one member.
pub struct OpenDuet {
    program: PathBuf,
    data: TempDir,
    token: String,
}

impl OpenDuet {
    pub async fn set_up(program: &Path, surroundings: &Surroundings) -> Result<Self> {
        // Not under TMPDIR, which may be in memory, where a commit would cost nothing.
        let data = tempfile::Builder::new().prefix("openduet-bench.").tempdir_in("/var/tmp")?;
        let mut this = Self { program: program.into(), data, token: String::new() };
        let _holds_the_database =
            this.start(surroundings).await.with_context(|| surroundings.end_of_log())?;

        let password = this.data.path().join("password");
        fs::write(&password, uuid::Uuid::new_v4().to_string())?;
        output_of(this.command().args(["user", "add", PERSON]).stdin(File::open(password)?))?;
        this.token = output_of(this.command().args(["token", "create", PERSON]))?;
        Ok(this)
    }

    pub async fn start(&self, surroundings: &Surroundings) -> Result<Server> {
        self.serve(self.command(), surroundings).await
    }

    /// With computers in Docker, which may reach the mock.
    pub async fn start_with_computer(&self, surroundings: &Surroundings) -> Result<Server> {
        let mut command = self.command();
        let passed_on = ["DOCKER_HOST", "HOME", "OPENDUET_COMPUTER_BASE_IMAGE"];
        command.envs(std::env::vars().filter(|(name, _)| passed_on.contains(&name.as_str())));
        command.env("OPENDUET_COMPUTER", "docker").env("OPENDUET_DEPLOYMENT", self.data.path());
        command.env("OPENDUET_BOT_PRIVATE_HOSTS", surroundings.mock_url.trim_start_matches("http://"));
        self.serve(command, surroundings).await
    }

    fn remove_computers(&self) -> Result<()> {
        let filter = format!("label=openduet.deployment={}", self.data.path().display());
        for kind in ["container", "volume"] {
            for id in
                output_of(Command::new("docker").args([kind, "ls", "--quiet", "--filter", &filter]))?.lines()
            {
                Command::new("docker").args([kind, "rm", "--force", id]).output()?;
            }
        }
        Ok(())
    }

    pub async fn start_with(
        &self,
        settings: &[(&str, String)],
        surroundings: &Surroundings,
    ) -> Result<Server> {
        let mut command = self.command();
        command.envs(settings.iter().cloned());
        self.serve(command, surroundings).await
    }

    pub async fn scratch(&self, name: &str) -> Result<Scratch> {
        Scratch::open(&self.cluster(), name).await
    }

    /// Further members, by their tokens. A server must have been started.
    pub async fn add_people(&self, count: usize) -> Result<Vec<String>> {
        let key = fs::read_to_string(self.data.path().join("encryption.key"))?;
        let store =
            Store::open(&self.database_url(), EncryptionKey::from_base64(&key.trim().into())?).await?;
        let mut tokens = Vec::new();
        for _ in 0..count {
            let id = new_person(&store).await?.id;
            let event = AuditEvent::new("credential.created", "person", id);
            let added = store.add_api_token(id, "bench", TokenScope::Full, None, 1, |_| event).await?;
            tokens.push(added.context("a new person has a token")?.1.expose_secret().to_owned());
        }
        store.close().await;
        Ok(tokens)
    }

    pub fn database_url(&self) -> String {
        super::scratch::url_in(&self.cluster(), "postgres")
    }

    fn cluster(&self) -> PathBuf {
        self.data.path().join("postgres/cluster")
    }

    pub fn command_on(&self, database: &Scratch) -> Command {
        database.apply(self.command())
    }

    pub async fn start_on(&self, database: &Scratch, surroundings: &Surroundings) -> Result<Server> {
        self.serve(self.command_on(database), surroundings).await
    }

    pub async fn serve(&self, mut command: Command, surroundings: &Surroundings) -> Result<Server> {
        command.arg("serve");
        self.launch(command, surroundings).await
    }

    pub async fn serve_without_worker(
        &self,
        mut command: Command,
        surroundings: &Surroundings,
    ) -> Result<Server> {
        command.args(["serve", "--no-worker"]);
        self.launch(command, surroundings).await
    }

    async fn launch(&self, mut command: Command, surroundings: &Surroundings) -> Result<Server> {
        command.env("MANAGED_AGENT_AG_UI_URL", format!("{}/agent", surroundings.mock_url));
        let launch = Launch {
            command,
            ready_path: "/readyz",
            relay_path: "/api/bots/your-agent/ag-ui",
            built_in_path: "/api/bots/openduet/ag-ui",
            storage: Some(Storage { token: self.token.clone(), postmaster_file: self.postmaster_file() }),
        };
        launch.start(surroundings).await
    }

    pub fn command(&self) -> Command {
        let mut command = bare_command(&self.program);
        command.env("OPENDUET_DATA_DIR", self.data.path()).env("OPENDUET_ENV_FILE", "/dev/null");
        // The computer's tools are offered to the model as usual, and no engine is looked for.
        command.env("OPENDUET_COMPUTER", "sandbox").env("OPENAI_WIRE_API", "responses");
        command
    }

    fn postmaster_file(&self) -> PathBuf {
        self.cluster().join("data/postmaster.pid")
    }
}

impl Drop for OpenDuet {
    fn drop(&mut self) {
        let _ = self.remove_computers();
        let (file, started) = (self.postmaster_file(), Instant::now());
        let Ok(pid) = postmaster(&file) else { return };
        let _ = kill(Pid::from_raw(pid.cast_signed()), Signal::SIGINT);
        while file.exists() && started.elapsed() < STOP_TIMEOUT {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

/// The id of Postgres's first process.
pub fn postmaster(file: &Path) -> Result<u32> {
    let pid = fs::read_to_string(file)?.lines().next().unwrap_or_default().parse()?;
    let name = fs::read_to_string(format!("/proc/{pid}/comm")).unwrap_or_default();
    ensure!(name.trim() == "postgres", "Postgres must run outside a container, or its CPU cannot be counted");
    Ok(pid)
}

pub async fn check_stored(client: &Client, url: &str, turns: &[Turn]) -> Result<()> {
    let check = async |turn: &Turn| {
        let token = turn.token.as_deref().unwrap_or_default();
        let request = client.get(format!("{url}/api/threads/{}/messages", turn.thread_id)).bearer_auth(token);
        let thread: Value = request.send().await?.error_for_status()?.json().await?;
        let is_stored = thread["items"][0]["role"] == "user" && thread["items"][1]["content"] == turn.text;
        ensure!(is_stored, "thread {} was not stored as it was streamed: {thread}", turn.thread_id);
        Ok(())
    };
    stream::iter(turns.iter().map(Ok)).try_for_each_concurrent(16, check).await
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
