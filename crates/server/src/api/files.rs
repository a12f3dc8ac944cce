//! A file as the body of a request or a response.

use std::time::Duration;

use axum::body::{Body, Bytes};
use http::StatusCode;

use crate::Problem;

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(10 * 60);

pub async fn receive(body: Body, max_bytes: usize) -> Result<Bytes, Problem> {
    let Ok(Ok(bytes)) = tokio::time::timeout(UPLOAD_TIMEOUT, axum::body::to_bytes(body, max_bytes)).await
    else {
        let limit = format!("A file must be at most {} MiB, and arrive within ten minutes.", max_bytes >> 20);
        return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, limit));
    };
    Ok(bytes)
}

/// Never shown in place: a saved page would run as this site.
pub fn disposition(name: &str) -> String {
    let name: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
    format!("attachment; filename*=UTF-8''{name}")
}
