use std::pin::Pin;
use std::process::Stdio;
use std::sync::Arc;
use std::task::Context;

use futures::future::BoxFuture;
use openduet_gateway::programs::{Control, Process, Program, ProgramError, Programs};
use openduet_testkit::peers::{self, Peer};
use secrecy::ExposeSecret;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite, DuplexStream, ReadBuf};

use crate::client::{Client, Reply};

pub const GRANTS: &str = "/api/admin/bots/openduet/grants";

/// Those of `peers/mcp_servers.mjs`.
pub struct Servers(pub Peer);

impl Servers {
    pub async fn start(arguments: &[&str]) -> Self {
        Self(Peer::start(peers::node(&[&["mcp_servers.mjs"], arguments].concat())).await)
    }

    pub fn plugin(&self, id: &str, path: &str, auth: &str) -> Value {
        json!({ "id": id, "title": id.to_uppercase(), "auth": auth, "server": { "type": "http", "url": self.0.url(path) } })
    }

    pub async fn control(&self, change: Value) -> Value {
        Reply::to(openduet_net::client().post(self.0.url("/control")).json(&change)).await.json(200)
    }

    pub async fn calls(&self) -> Vec<Value> {
        self.control(json!({})).await["calls"].as_array().unwrap().clone()
    }
}

pub async fn tools(admin: &Client, id: &str) -> Vec<Value> {
    admin.get(&format!("/api/admin/plugins/{id}/tools")).await.json(200)["items"].as_array().unwrap().clone()
}

pub async fn tool(admin: &Client, id: &str, name: &str) -> Value {
    tools(admin, id).await.into_iter().find(|tool| tool["name"] == name).unwrap()
}

pub async fn review(admin: &Client, id: &str, tool: &Value, effect: &str) -> Reply {
    let review = json!({ "tools": [{ "name": tool["name"], "digest": tool["digest"], "effect": effect }] });
    admin.patch(&format!("/api/admin/plugins/{id}/tools"), review).await
}

/// Reviews it and grants it to the main bot. Gives the name that a model calls.
pub async fn allow(admin: &Client, id: &str, name: &str, effect: &str) -> String {
    let tool = tool(admin, id, name).await;
    review(admin, id, &tool, effect).await.json(200);
    admin.put(GRANTS, json!({ "toolRef": tool["toolRef"], "granted": true })).await.json(200);
    tool["callName"].as_str().unwrap().to_owned()
}

/// In a new thread, unless one is named.
pub async fn call(client: &Client, thread: Option<&str>, tool: &str, arguments: Value) -> Reply {
    let body = json!({ "arguments": arguments, "threadId": thread });
    client.post(&format!("/api/bots/openduet/tools/{tool}"), body).await
}

/// What the model would read.
pub async fn text(client: &Client, tool: &str, arguments: Value) -> String {
    call(client, None, tool, arguments).await.json(200)["text"].as_str().unwrap().to_owned()
}

/// What a vendor's own SDK made of the answers, in `peers/vendor_sdks.mjs`.
pub async fn sdk_calls(vendor: &str, base: &str, facts: Value) -> Value {
    let output = peers::node(&["vendor_sdks.mjs", vendor, base, &facts.to_string()]).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Runs `node` beside the test, in `peers/`. A real computer's programs are tested with the computer.
pub struct LocalPrograms;

struct Local(DuplexStream);

struct Uncontrolled;

impl Control for Uncontrolled {}

impl Programs for LocalPrograms {
    fn start(&self, program: Program) -> BoxFuture<'_, Result<Box<dyn Process>, ProgramError>> {
        Box::pin(async move {
            if program.command != "node" {
                return Err(ProgramError(format!("There is no {}.", program.command)));
            }
            let mut command = peers::node(&[]);
            command.args(&program.args).env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
            command.envs(program.env.iter().map(|(name, value)| (name, value.expose_secret())));
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let mut pipes = tokio::io::join(child.stdout.take().unwrap(), child.stdin.take().unwrap());
            let (ours, mut theirs) = tokio::io::duplex(64 * 1024);
            tokio::spawn(async move {
                let _ = tokio::io::copy_bidirectional(&mut pipes, &mut theirs).await;
                drop(child);
            });
            Ok(Box::new(Local(ours)) as Box<dyn Process>)
        })
    }
}

impl Process for Local {
    fn control(&self) -> Arc<dyn Control> {
        Arc::new(Uncontrolled)
    }
}

type Polled<T> = std::task::Poll<std::io::Result<T>>;

impl AsyncRead for Local {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Polled<()> {
        Pin::new(&mut self.0).poll_read(context, into)
    }
}

impl AsyncWrite for Local {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Polled<usize> {
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Polled<()> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Polled<()> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}
