//! The MCP library's errors, as faults that a person can act on.

use openduet_net::ServiceFault;
use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use rmcp::service::ClientInitializeError;
use rmcp::transport::DynamicTransportError;
use rmcp::transport::streamable_http_client::StreamableHttpError;
use rmcp::{ErrorData, ServiceError};

use crate::tools::MAX_REPLY_BYTES;

/// JSON-RPC's codes for a request that was not understood, and so not carried out.
const NOT_UNDERSTOOD: [i32; 4] = [-32700, -32600, -32601, -32602];

pub fn of_opening(error: ClientInitializeError) -> ServiceFault {
    match error {
        ClientInitializeError::LegacyFallbackFailed { fallback, .. } => of_opening(*fallback),
        ClientInitializeError::TransportError { error, .. } => of_transport(&error),
        ClientInitializeError::JsonRpcError(error) => of_answer(&error),
        ClientInitializeError::ResponseTooLarge { max_line_length } => {
            ServiceFault::TooLarge(max_line_length)
        }
        other => ServiceFault::Failed(format!("it did not answer as an MCP server ({other})")),
    }
}

pub fn of_request(error: ServiceError) -> ServiceFault {
    match error {
        ServiceError::McpError(error) => of_answer(&error),
        ServiceError::TransportSend(error) => of_transport(&error),
        ServiceError::ResponseTooLarge { max_line_length } => ServiceFault::TooLarge(max_line_length),
        // The library does not say which.
        ServiceError::TransportClosed => ServiceFault::Failed(format!(
            "its answer broke off, or was over the limit of {} KB",
            MAX_REPLY_BYTES / 1024
        )),
        other => ServiceFault::Failed(other.to_string()),
    }
}

fn of_answer(error: &ErrorData) -> ServiceFault {
    let words = error.message.to_string();
    if NOT_UNDERSTOOD.contains(&error.code.0) {
        ServiceFault::Refused(words)
    } else {
        ServiceFault::Failed(words)
    }
}

fn of_transport(error: &DynamicTransportError) -> ServiceFault {
    let Some(error) = error.error.downcast_ref::<StreamableHttpError<reqwest::Error>>() else {
        return ServiceFault::Failed(error.error.to_string());
    };
    match error {
        StreamableHttpError::Client(error) => error.into(),
        StreamableHttpError::AuthRequired(_) => ServiceFault::Unauthorized,
        StreamableHttpError::InsufficientScope(error) => ServiceFault::Refused(format!(
            "the sign-in does not have the scope that this needs ({}). An admin can add the plugin again \
             with it among its scopes",
            error.required_scope.as_deref().unwrap_or("not named")
        )),
        StreamableHttpError::ResponseBodyTooLarge { max_size } => ServiceFault::TooLarge(*max_size),
        StreamableHttpError::HttpStatus(error) => {
            let wait = error.retry_after.as_ref().and_then(|wait| wait.parse().ok());
            let headers: HeaderMap = wait.map(|wait| (RETRY_AFTER, wait)).into_iter().collect();
            ServiceFault::of_status(StatusCode::from_u16(error.status).unwrap_or_default(), &headers, "")
        }
        // Any other status comes only as text, such as `HTTP 404 Not Found: …`.
        StreamableHttpError::UnexpectedServerResponse(words) => match words.as_ref() {
            words if words.starts_with("HTTP 401") => ServiceFault::Unauthorized,
            words if words.starts_with("HTTP 3") || words.starts_with("HTTP 4") => {
                ServiceFault::Refused(words.into())
            }
            words => ServiceFault::Failed(words.into()),
        },
        other => ServiceFault::Failed(other.to_string()),
    }
}
