//! A Mastra server's agent routes, which answer each run with the next list of chunks.

use std::sync::Arc;

use axum::extract::Path;
use axum::routing::{get, post};
use axum::{Json, Router};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use url::Url;

pub struct MastraServer {
    url: Url,
    requests: Arc<Mutex<Vec<(String, Value)>>>,
    server: JoinHandle<()>,
}

impl MastraServer {
    pub async fn start(agent_ids: &[&str], runs: Vec<Vec<String>>) -> Self {
        let agents: Value = agent_ids.iter().map(|id| (id.to_string(), json!({ "id": id }))).collect();
        let requests = Arc::<Mutex<Vec<(String, Value)>>>::default();
        let record = requests.clone();
        let run = move |Path(path): Path<String>, Json(body): Json<Value>| async move {
            let mut record = record.lock();
            let chunks: Vec<String> =
                runs[record.len()].iter().map(|chunk| format!("data: {chunk}\n\n")).collect();
            record.push((path, body));
            chunks.concat()
        };
        let app = Router::new()
            .route("/api/agents", get(move || async move { Json(agents) }))
            .route("/api/agents/{*path}", post(run));
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a loopback port");
        let url = format!("http://{}/", listener.local_addr().expect("an address")).parse().expect("a URL");
        Self { url, requests, server: tokio::spawn(async { _ = axum::serve(listener, app).await }) }
    }

    pub fn url(&self) -> Url {
        self.url.clone()
    }

    /// Each run's path under `/api/agents/`, and its body.
    pub fn requests(&self) -> Vec<(String, Value)> {
        self.requests.lock().clone()
    }
}

impl Drop for MastraServer {
    fn drop(&mut self) {
        self.server.abort();
    }
}
