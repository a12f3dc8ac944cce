//! HTTP, sign-in, streams and the embedded app.

mod api;
mod capacity;
pub mod doctor;
mod edge;
mod routes;
mod serve;
mod sign_in;
mod state;
mod web_app;
mod wiring;

pub use api::document::openapi;
pub use api::extract::{Json, Path, Query};
pub use api::page::{Page, Paging};
pub use api::problem::Problem;
pub use capacity::connections::serve_few;
pub use capacity::{Capacity, Width};
pub use edge::metrics;
pub use routes::audit::export as audit_export;
pub use serve::{Server, router, serve};
pub use sign_in::guard::{Admin, SignedIn};
pub use sign_in::{Peer, Throttle};
pub use sign_in::{accounts, password_links};
pub use state::{AppParts, AppState, ServerSettings};
pub use web_app::serve as serve_app_file;
pub use wiring::{AppSettings, Base};
