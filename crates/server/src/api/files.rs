//! A file as the body of a request or a response.

use axum::body::{Body, Bytes};

use super::extract::read_whole;
use crate::Problem;

pub async fn receive(body: Body, max_bytes: usize) -> Result<Bytes, Problem> {
    read_whole("A file", body, max_bytes).await
}

/// Never shown in place: a saved page would run as this site.
pub fn disposition(name: &str) -> String {
    let name: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
    format!("attachment; filename*=UTF-8''{name}")
}
