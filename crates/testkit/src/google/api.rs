//! What Google's APIs share: bearer tokens, errors and paging.

use std::collections::HashMap;

use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::world::World;

pub(super) type Params = HashMap<String, String>;
pub(super) type Answer = Result<Json<Value>, ApiError>;

/// A status, a `reason` and a message.
pub(super) struct ApiError(pub u16, pub &'static str, pub &'static str);

pub(super) const NOT_FOUND: ApiError = ApiError(404, "notFound", "Requested entity was not found.");

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let Self(code, reason, message) = self;
        let errors = [json!({"domain": "global", "reason": reason, "message": message})];
        let body = json!({"error": {"code": code, "message": message, "errors": errors}});
        (StatusCode::from_u16(code).expect("an HTTP status"), Json(body)).into_response()
    }
}

impl World {
    /// The address that the request's token stands for.
    pub fn authorize(&self, headers: &HeaderMap, scope: &str) -> Result<String, ApiError> {
        let token =
            headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let grant = token.and_then(|token| self.access_tokens.get(token));
        let grant = grant.ok_or(ApiError(401, "authError", "Invalid Credentials"))?;
        if !grant
            .scope
            .split(' ')
            .any(|granted| granted.strip_prefix("https://www.googleapis.com/auth/") == Some(scope))
        {
            return Err(ApiError(
                403,
                "insufficientPermissions",
                "Request had insufficient authentication scopes.",
            ));
        }
        Ok(grant.address.clone())
    }

    /// One page of `items` under `key`, which is left out when the page is empty.
    pub fn page(&self, key: &str, items: Vec<Value>, params: &Params) -> Value {
        let number = |name: &str| params.get(name).and_then(|text| text.parse::<usize>().ok());
        let size = number("maxResults")
            .or(number("pageSize"))
            .unwrap_or(100)
            .min(self.quirks.page_size.unwrap_or(500));
        let (start, end) = match number("pageToken") {
            None if self.quirks.empty_first_page => (0, 0),
            token => (token.unwrap_or(0), token.unwrap_or(0) + size),
        };
        let mut page = json!({});
        if end < items.len() {
            page["nextPageToken"] = end.to_string().into();
        }
        if let Some(items) = items.get(start..end.min(items.len())).filter(|items| !items.is_empty()) {
            page[key] = items.into();
        }
        page
    }
}
