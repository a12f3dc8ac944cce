//! Axum's extractors, refusing bad input with a [`Problem`] that names the field.

use std::error::Error;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::path::ErrorKind;
use axum::extract::rejection::{JsonRejection, PathRejection};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use http::StatusCode;
use http::request::Parts;
use openduet_core::text::shorten;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Problem;
use crate::capacity::too_slow;

pub const MAX_BODY_BYTES: usize = 4 << 20;
const BOM: &[u8] = "\u{feff}".as_bytes();
/// A parser's message may quote the input, which can be long.
const MAX_CAUSE_CHARS: usize = 400;

pub struct Json<T>(pub T);
pub struct Query<T>(pub T);
pub struct Path<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        match axum::Json::from_request(request.map(without_bom), state).await {
            Ok(axum::Json(value)) => Ok(Self(value)),
            Err(rejection) => Err(too_slow(&rejection).unwrap_or_else(|| bad_body(&rejection))),
        }
    }
}

/// A file that Windows saved is sent with one.
fn without_bom(body: Body) -> Body {
    Body::from_stream(body.into_data_stream().enumerate().map(|(at, chunk)| {
        chunk.map(|bytes| if at == 0 && bytes.starts_with(BOM) { bytes.slice(BOM.len()..) } else { bytes })
    }))
}

/// A body exactly as it was sent, such as for checking its signature. `limit` is a whole number of MiB.
pub async fn raw_body(body: Body, limit: usize) -> Result<Bytes, Problem> {
    read_whole("The body", body, limit).await
}

pub(super) async fn read_whole(what: &str, body: Body, limit: usize) -> Result<Bytes, Problem> {
    to_bytes(body, limit).await.map_err(|error| {
        let detail = format!("{what} must be at most {} MiB, and arrive whole.", limit >> 20);
        too_slow(&error).unwrap_or_else(|| Problem::new(StatusCode::PAYLOAD_TOO_LARGE, detail))
    })
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(query) => Ok(Self(query.0)),
            Err(rejection) => {
                Err(Problem::bad_request(format!("The query is not valid: {}", cause(&rejection))))
            }
        }
    }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(path) => Ok(Self(path.0)),
            Err(rejection) => Err(bad_path(&rejection)),
        }
    }
}

/// People read this one, after following a link that was cut short.
fn bad_path(rejection: &PathRejection) -> Problem {
    if let PathRejection::FailedToDeserializePathParams(failure) = rejection
        && let ErrorKind::DeserializeError { value, .. }
        | ErrorKind::ParseError { value, .. }
        | ErrorKind::ParseErrorAtIndex { value, .. }
        | ErrorKind::ParseErrorAtKey { value, .. } = failure.kind()
    {
        let value = shorten(value, MAX_CAUSE_CHARS);
        return Problem::bad_request(format!(
            "“{value}” in this address is not a valid id. Check that the link is complete."
        ));
    }
    Problem::new(rejection.status(), shorten(&rejection.body_text(), MAX_CAUSE_CHARS))
}

fn bad_body(rejection: &JsonRejection) -> Problem {
    let detail = match rejection.status() {
        StatusCode::UNSUPPORTED_MEDIA_TYPE => {
            "Send the body as JSON, with `Content-Type: application/json`.".to_owned()
        }
        StatusCode::PAYLOAD_TOO_LARGE => {
            format!("The body is over the limit of {} MiB.", MAX_BODY_BYTES >> 20)
        }
        StatusCode::UNPROCESSABLE_ENTITY => {
            format!("The body is not what this route takes: {}", cause(rejection))
        }
        _ => format!("The body is not valid JSON: {}", cause(rejection)),
    };
    Problem::new(rejection.status(), detail)
}

fn cause(rejection: &dyn Error) -> String {
    shorten(&rejection.source().unwrap_or(rejection).to_string(), MAX_CAUSE_CHARS).into_owned()
}
