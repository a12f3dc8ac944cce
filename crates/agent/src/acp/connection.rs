//! JSON-RPC, one message a line. Keys are hidden as each message is read, so nothing above sees one.

use std::sync::Arc;
use std::time::Duration;

use openduet_gateway::programs::{Control, Process, Program};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::time::timeout;

const MAX_LINE_BYTES: u64 = 8 << 20;
/// A build or a long thought can be silent for minutes.
const MAX_SILENCE: Duration = Duration::from_mins(20);
const METHOD_NOT_FOUND: i64 = -32601;

pub enum Broken {
    /// The process, or its computer, has gone.
    Closed,
    Failed(String),
}

pub enum Incoming {
    Answer { id: Value, outcome: Result<Value, Refusal> },
    Update(Value),
    Permission { id: Value, params: Value },
}

pub struct Refusal {
    pub code: i64,
    pub message: String,
}

pub struct Connection<'a> {
    process: BufReader<Box<dyn Process>>,
    program: &'a Program,
    /// Of the whole lines that have been read since the program started.
    pub read_bytes: u64,
}

impl<'a> Connection<'a> {
    pub fn new(process: Box<dyn Process>, program: &'a Program, read_bytes: u64) -> Self {
        Self { process: BufReader::new(process), program, read_bytes }
    }

    pub fn control(&self) -> Arc<dyn Control> {
        self.process.get_ref().control()
    }

    /// Only one request of each method is open at a time, so the method serves as its id.
    pub async fn request(&mut self, method: &str, params: Value) -> Result<(), Broken> {
        self.send(json!({ "id": method, "method": method, "params": params })).await
    }

    pub async fn answer(&mut self, id: &Value, result: Value) -> Result<(), Broken> {
        self.send(json!({ "id": id, "result": result })).await
    }

    /// Skips what is not for a client with no capabilities, and lines that are not JSON, such as a banner.
    pub async fn next(&mut self) -> Result<Incoming, Broken> {
        loop {
            let Ok(mut message @ Value::Object(_)) = serde_json::from_slice::<Value>(&self.line().await?)
            else {
                continue;
            };
            hide_keys(&mut message, self.program);
            let (id, mut params) = (message["id"].take(), message["params"].take());
            match message["method"].as_str() {
                Some("session/update") if params.is_object() => {
                    return Ok(Incoming::Update(params["update"].take()));
                }
                Some("session/request_permission") => return Ok(Incoming::Permission { id, params }),
                Some(_) if id.is_null() => {}
                Some(_) => {
                    let error =
                        json!({ "code": METHOD_NOT_FOUND, "message": "This client does not offer that." });
                    self.send(json!({ "id": id, "error": error })).await?;
                }
                None => return Ok(Incoming::Answer { id, outcome: outcome(message) }),
            }
        }
    }

    async fn line(&mut self) -> Result<Vec<u8>, Broken> {
        let (mut line, mut limited) = (Vec::new(), (&mut self.process).take(MAX_LINE_BYTES));
        let Ok(read) = timeout(MAX_SILENCE, limited.read_until(b'\n', &mut line)).await else {
            let minutes = MAX_SILENCE.as_secs() / 60;
            return Err(Broken::Failed(format!(
                "The agent sent nothing for {minutes} minutes, and was stopped."
            )));
        };
        self.read_bytes += line.len() as u64;
        match read {
            Ok(_) if line.ends_with(b"\n") => Ok(line),
            Ok(_) if line.len() as u64 == MAX_LINE_BYTES => Err(Broken::Failed(format!(
                "The agent sent a message of over {} MiB, and was stopped.",
                MAX_LINE_BYTES >> 20
            ))),
            _ => Err(Broken::Closed),
        }
    }

    async fn send(&mut self, mut message: Value) -> Result<(), Broken> {
        message["jsonrpc"] = json!("2.0");
        self.process.write_all(format!("{message}\n").as_bytes()).await.map_err(|_| Broken::Closed)?;
        self.process.flush().await.map_err(|_| Broken::Closed)
    }
}

fn outcome(mut message: Value) -> Result<Value, Refusal> {
    let error = message["error"].take();
    if error.is_null() {
        return Ok(message["result"].take());
    }
    // The official libraries say only "Internal error", and put the cause beside it.
    let parts = [&error["message"], &error["data"], &error["data"]["details"], &error["data"]["message"]];
    let message = parts.into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join(": ");
    Err(Refusal { code: error["code"].as_i64().unwrap_or(0), message })
}

/// The parser has bounded its depth.
fn hide_keys(value: &mut Value, program: &Program) {
    match value {
        Value::String(text) => *text = program.without_secrets(text),
        Value::Array(items) => items.iter_mut().for_each(|item| hide_keys(item, program)),
        Value::Object(fields) => {
            for (name, mut field) in std::mem::take(fields) {
                hide_keys(&mut field, program);
                fields.insert(program.without_secrets(&name), field);
            }
        }
        _ => {}
    }
}
