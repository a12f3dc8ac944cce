//! Plugins, against servers and an authorization server that other people wrote.

mod composio;
mod failures;
mod oauth;
mod review;
mod rig;
mod ways_out;

pub use rig::{LocalPrograms, call, sdk_calls};
