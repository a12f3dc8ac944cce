//! Where logs and traces go.

mod otlp;

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use opentelemetry_sdk::trace::SdkTracerProvider;
use serde_json::json;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::settings::TelemetrySettings;

/// `usvg` warns of every flaw in the drawings that models make. The pool warns of a connection that ends on its way
/// back, as one may when a failing command stops the managed Postgres. It only drops that connection.
const DEFAULT_LOG: &str = "warn,usvg=error,sqlx_core::pool::connection=error,openduet=info";
/// A line for each request, where a program and not a person reads the log.
const REQUESTS: &str = "openduet::requests=debug";
/// Their spans are made only if there is a collector for them.
const STEPS_OF_RUNS: &str = "openduet_agent::run=debug";

static IS_JSON: AtomicBool = AtomicBool::new(false);

pub struct Telemetry(Option<SdkTracerProvider>);

impl Telemetry {
    pub fn start(TelemetrySettings { logs_as_json, collector }: TelemetrySettings) -> Result<Self> {
        IS_JSON.store(logs_as_json, Ordering::Relaxed);
        let default = if logs_as_json { format!("{DEFAULT_LOG},{REQUESTS}") } else { DEFAULT_LOG.to_owned() };
        let asked = std::env::var("RUST_LOG").ok().filter(|asked| !asked.trim().is_empty());
        let mut wanted = EnvFilter::try_new(asked.unwrap_or(default))
            .context("RUST_LOG cannot be used. Set it to a filter such as warn,openduet=debug")?;
        if collector.is_some() {
            wanted = wanted.add_directive(STEPS_OF_RUNS.parse()?);
        }
        // Below warnings, libraries log what they send and receive. `rmcp` quotes a server's errors at any level.
        let is_safe = filter_fn(|what| {
            is_ours(what)
                || (!what.is_span() && *what.level() <= Level::WARN && !what.target().starts_with("rmcp"))
        });
        let lines = fmt::layer().with_writer(io::stderr);
        let lines = match logs_as_json {
            true => lines.json().flatten_event(true).with_current_span(false).boxed(),
            false => lines.with_ansi(io::stderr().is_terminal()).with_target(false).boxed(),
        };
        let provider = collector.map(otlp::provider).transpose()?;
        // The filters hold for both layers. With one for each, sqlx's asking whether to log loses the next span.
        let traces = provider.as_ref().map(otlp::layer);
        tracing_subscriber::registry().with(lines).with(traces).with(is_safe).with(wanted).init();
        Ok(Self(provider))
    }

    /// Sends the spans that still wait.
    pub async fn finish(self) {
        let Some(provider) = self.0 else { return };
        let _ = tokio::task::spawn_blocking(move || provider.shutdown_with_timeout(otlp::LAST_WAIT)).await;
    }
}

/// Writes a line whatever the log level, in the log's format. A log on a full disk stops nothing.
pub fn say(level: Level, message: &str) {
    let line = if IS_JSON.load(Ordering::Relaxed) {
        json!({ "timestamp": chrono::Utc::now(), "level": level.as_str(), "message": message }).to_string()
    } else if level == Level::ERROR {
        format!("error: {message}")
    } else {
        message.to_owned()
    };
    let _ = io::Write::write_all(&mut io::stderr(), format!("{line}\n").as_bytes());
}

fn is_ours(what: &Metadata) -> bool {
    what.target().starts_with("openduet")
}
