//! Runs the programs in `peers/`, which other people wrote, for tests to talk to.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use url::Url;

const START_TIMEOUT: Duration = Duration::from_secs(120);
const LOOPBACK: &str = "http://127.0.0.1:";

/// A server on loopback, killed with this value.
pub struct Peer {
    process: Child,
    base: Url,
}

impl Peer {
    /// Waits for the first loopback address that the command prints.
    pub async fn start(mut command: Command) -> Self {
        let mut process =
            command.stdout(Stdio::piped()).spawn().expect("the peer starts: run peers/install.sh");
        let mut lines = BufReader::new(process.stdout.take().expect("stdout is piped")).lines();
        let port = async {
            loop {
                let line =
                    lines.next_line().await.ok().flatten().expect("the peer exited: run peers/install.sh");
                if let Some((_, rest)) = line.split_once(LOOPBACK) {
                    break rest.chars().take_while(char::is_ascii_digit).collect::<String>();
                }
            }
        };
        let port = tokio::time::timeout(START_TIMEOUT, port).await.expect("the peer prints its address");
        tokio::spawn(async move { tokio::io::copy(&mut lines.into_inner(), &mut tokio::io::sink()).await });
        Self { process, base: format!("{LOOPBACK}{port}").parse().expect("a port") }
    }

    pub async fn stop(mut self) {
        self.process.kill().await.expect("our child takes signals");
    }

    pub fn url(&self, path: &str) -> Url {
        self.base.join(path).expect("a path")
    }
}

pub fn node(arguments: &[&str]) -> Command {
    command(Path::new("node"), arguments)
}

pub fn python(arguments: &[&str]) -> Command {
    command(&directory().join(".venv/bin/python"), arguments)
}

/// CopilotKit's mock of the model APIs, answering from a file of its fixtures.
pub async fn aimock(fixtures: &Path) -> Peer {
    let mut command = node(&["node_modules/.bin/llmock", "--host", "127.0.0.1", "--port", "0", "--fixtures"]);
    command.arg(fixtures);
    Peer::start(command).await
}

/// The agents of `peers/pydantic_agents.py`, one a path.
pub async fn pydantic_agent() -> Peer {
    Peer::start(python(&["pydantic_agents.py"])).await
}

/// The agent in `examples/NAME`, calling `model` at `model_url`.
pub async fn example_agent(name: &str, model: &str, model_url: &Url) -> Peer {
    let mut command = python(&["serve_example.py", name]);
    command.env("AGENT_MODEL", model).env("OPENAI_BASE_URL", model_url.as_str());
    command.env("OPENAI_API_KEY", "test-key").env("LANGSMITH_TRACING", "false");
    Peer::start(command).await
}

/// `emulate`'s `google` or `microsoft`, filled with `seed`.
pub async fn emulate(service: &str, seed: &serde_json::Value) -> Peer {
    Peer::start(node(&["emulate.mjs", service, &seed.to_string()])).await
}

pub(crate) fn command(program: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(directory()).kill_on_drop(true);
    command.env("COPILOTKIT_TELEMETRY_DISABLED", "true").env("DO_NOT_TRACK", "1");
    command
}

pub fn directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../peers")
}
