//! AG-UI agents that a test, or the demo, plays by hand.

use std::convert::Infallible;
use std::time::Duration;

use axum::http::HeaderMap;
use axum::response::Sse;
use axum::response::sse::Event;
use axum::routing::post;
use axum::{Json, Router};
use futures::{Stream, stream};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinHandle;
use url::Url;
use uuid::Uuid;

const PATIENCE: Duration = Duration::from_secs(60);

/// An endpoint whose runs stay open until the test has played them.
pub struct PlayedAgent {
    url: Url,
    runs: Mutex<mpsc::UnboundedReceiver<AgentRun>>,
    server: JoinHandle<()>,
}

/// Dropping it ends the stream, whatever has been sent.
pub struct AgentRun {
    pub input: Value,
    pub headers: HeaderMap,
    events: mpsc::UnboundedSender<Value>,
}

/// `play` is handed each run, which has already said `RUN_STARTED`.
pub fn router(path: &str, play: impl Fn(AgentRun) + Clone + Send + Sync + 'static) -> Router {
    let run = move |headers, Json(input): Json<Value>| {
        let (events, sent) = mpsc::unbounded_channel();
        let run = AgentRun { input, headers, events };
        run.send(run.framing("RUN_STARTED"));
        play(run);
        async { Sse::new(as_events(sent)) }
    };
    Router::new().route(path, post(run))
}

fn as_events(mut sent: mpsc::UnboundedReceiver<Value>) -> impl Stream<Item = Result<Event, Infallible>> {
    stream::poll_fn(move |context| {
        sent.poll_recv(context).map(|event| Some(Ok(Event::default().data(event?.to_string()))))
    })
}

impl PlayedAgent {
    pub async fn start() -> Self {
        let (begun, runs) = mpsc::unbounded_channel();
        let app = router("/", move |run| _ = begun.send(run));
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a loopback port");
        let url = format!("http://{}/", listener.local_addr().expect("an address")).parse().expect("a URL");
        let server = tokio::spawn(async { _ = axum::serve(listener, app).await });
        Self { url, runs: Mutex::new(runs), server }
    }

    pub fn url(&self) -> Url {
        self.url.clone()
    }

    pub async fn next_run(&self) -> AgentRun {
        let run = tokio::time::timeout(PATIENCE, self.runs.lock().await.recv()).await;
        run.ok().flatten().expect("the agent is run")
    }

    pub async fn has_run_waiting(&self) -> bool {
        !self.runs.lock().await.is_empty()
    }
}

impl Drop for PlayedAgent {
    fn drop(&mut self) {
        self.server.abort();
    }
}

impl AgentRun {
    pub fn send(&self, event: Value) {
        _ = self.events.send(event);
    }

    pub fn say(&self, text: &str) {
        self.send(json!({"type": "TEXT_MESSAGE_CHUNK", "messageId": Uuid::new_v4(), "delta": text}));
    }

    pub fn call(&self, id: &str, name: &str, arguments: &Value) {
        let delta = arguments.to_string();
        self.send(json!({"type": "TOOL_CALL_CHUNK", "toolCallId": id, "toolCallName": name, "delta": delta}));
    }

    pub fn result(&self, id: &str, text: &str) {
        self.send(json!({"type": "TOOL_CALL_RESULT", "messageId": Uuid::new_v4(), "toolCallId": id, "content": text}));
    }

    pub fn finish(self) {
        self.send(self.framing("RUN_FINISHED"));
    }

    pub fn interrupt(self, interrupts: Value) {
        let mut finished = self.framing("RUN_FINISHED");
        finished["outcome"] = json!({"type": "interrupt", "interrupts": interrupts});
        self.send(finished);
    }

    pub fn last_message(&self) -> &Value {
        self.input["messages"].as_array().and_then(|messages| messages.last()).unwrap_or(&Value::Null)
    }

    fn framing(&self, kind: &str) -> Value {
        json!({"type": kind, "threadId": self.input["threadId"], "runId": self.input["runId"]})
    }
}
