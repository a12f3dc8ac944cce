use std::sync::Arc;

use axum::extract::{Query, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use hyper_util::rt::TokioIo;
use secrecy::{ExposeSecret, SecretString};
use subtle::ConstantTimeEq;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::PROTOCOL;
use crate::backend::docker::DockerBackend;
use crate::backend::{ComputerKey, ContainerKey, Process};
use crate::{ComputerError, ComputerStatus, HostSettings};

pub const MIN_TOKEN_CHARS: usize = 16;
const MAX_BOT_ID_BYTES: usize = 200;

struct Supervisor {
    docker: DockerBackend,
    token: SecretString,
    relays: TaskTracker,
    shutdown: CancellationToken,
}

/// Has `serve` take its requests until `shutdown`, then stops the containers that it started.
pub async fn supervise<Serving: Future>(
    serve: impl FnOnce(Router) -> Serving,
    host: HostSettings,
    token: SecretString,
    shutdown: CancellationToken,
) -> Result<(), ComputerError> {
    if token.expose_secret().len() < MIN_TOKEN_CHARS {
        return Err(ComputerError::WeakToken(MIN_TOKEN_CHARS));
    }
    let docker = DockerBackend::connect(&host).await?;
    let supervisor = Arc::new(Supervisor { docker, token, relays: TaskTracker::new(), shutdown });
    let router = Router::new()
        .route("/status", get(status))
        .route("/computers", post(start).delete(erase))
        .route_layer(middleware::from_fn_with_state(supervisor.clone(), authenticate))
        .route("/healthz", get(async || "ok"))
        .with_state(supervisor.clone());
    supervisor.shutdown.run_until_cancelled(serve(router)).await;
    supervisor.relays.close();
    supervisor.relays.wait().await;
    Ok(())
}

async fn authenticate(State(supervisor): State<Arc<Supervisor>>, request: Request, next: Next) -> Response {
    let given = request
        .headers()
        .get(header::AUTHORIZATION)
        .and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
    if given.is_some_and(|given| given.ct_eq(supervisor.token.expose_secret().as_bytes()).into()) {
        next.run(request).await
    } else {
        (StatusCode::UNAUTHORIZED, "it was given the wrong token").into_response()
    }
}

async fn status(State(supervisor): State<Arc<Supervisor>>) -> Json<ComputerStatus> {
    Json(supervisor.docker.status().await)
}

async fn start(
    State(supervisor): State<Arc<Supervisor>>,
    Query(key): Query<ContainerKey>,
    request: Request,
) -> Response {
    if key.bot.len() > MAX_BOT_ID_BYTES {
        return (StatusCode::BAD_REQUEST, format!("a bot's id is at most {MAX_BOT_ID_BYTES} bytes"))
            .into_response();
    }
    if request.headers().get(header::UPGRADE).is_none_or(|protocol| protocol != PROTOCOL) {
        return (StatusCode::UPGRADE_REQUIRED, format!("send Upgrade: {PROTOCOL}")).into_response();
    }
    match supervisor.docker.start(&key).await {
        Ok(process) => {
            supervisor.relays.spawn(relay(request, process, supervisor.shutdown.clone()));
            let headers = [(header::CONNECTION, "upgrade"), (header::UPGRADE, PROTOCOL)];
            (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
        }
        Err(error) => (StatusCode::SERVICE_UNAVAILABLE, error.to_string()).into_response(),
    }
}

async fn erase(State(supervisor): State<Arc<Supervisor>>, Query(key): Query<ComputerKey>) -> Response {
    match supervisor.docker.erase(&key).await {
        Ok(()) => StatusCode::NO_CONTENT.into_response(),
        Err(error) => (StatusCode::CONFLICT, error.to_string()).into_response(),
    }
}

async fn relay(request: Request, process: Process, shutdown: CancellationToken) {
    let relaying = async {
        if let Ok(server) = hyper::upgrade::on(request).await {
            let (mut from_server, mut to_server) = tokio::io::split(TokioIo::new(server));
            let (mut from_computer, mut to_computer) = tokio::io::split(process.stream);
            // Either end closing ends both, so no container outlives its server.
            tokio::select! {
                _ = tokio::io::copy(&mut from_server, &mut to_computer) => {}
                _ = tokio::io::copy(&mut from_computer, &mut to_server) => {}
            }
        }
    };
    shutdown.run_until_cancelled(relaying).await;
    process.reap.await;
    let last_words = process.last_words.text();
    if !last_words.is_empty() {
        tracing::warn!(?last_words, "a computer ended with an error");
    }
}
