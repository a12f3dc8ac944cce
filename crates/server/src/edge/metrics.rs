//! The process's Prometheus recorder. No label holds an id or anything that a person wrote.

use std::sync::LazyLock;
use std::time::Duration;

use axum::Router;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use http::HeaderMap;
use http::header::CONTENT_TYPE;
use metrics::gauge;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use openduet_net::hashed_text;
use openduet_store::Store;
use secrecy::{ExposeSecret, SecretString};
use tokio::net::TcpListener;

use crate::Problem;
use crate::capacity::connections::serve_few;
use crate::sign_in::guard::bearer_token;

const BUCKET_SECONDS: [f64; 13] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5, 10.0, 30.0, 120.0, 600.0];
const MAX_SCRAPERS: usize = 64;
const UPKEEP_INTERVAL: Duration = Duration::from_secs(15);
/// Well under the 10 s that Prometheus waits, so that a scrape can say that the database is down.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(3);

static RECORDER: LazyLock<PrometheusHandle> = LazyLock::new(|| {
    let builder = PrometheusBuilder::new().set_buckets(&BUCKET_SECONDS).expect("there are buckets");
    let recorder = builder.install_recorder().expect("nothing else installs a recorder");
    gauge!("openduet_build_info", "version" => env!("CARGO_PKG_VERSION")).set(1);
    gauge!("openduet_runs_active").set(0);
    recorder
});

pub fn install() {
    LazyLock::force(&RECORDER);
}

/// Folds samples into their buckets, so that memory stays flat when nobody scrapes, and answers
/// on `listener`. Its token is not one of the database's, so that a scrape can say that that is down.
/// Never returns.
pub async fn run(listener: Option<TcpListener>, token: Option<SecretString>, store: Store) {
    let serving = async {
        let Some(listener) = listener else { return };
        let is_local = listener.local_addr().is_ok_and(|address| address.ip().is_loopback());
        let guarded = move |headers: HeaderMap| async move {
            if !may_scrape(token, bearer_token(&headers), is_local) {
                return Err(Problem::unauthorized(
                    "Set OPENDUET_METRICS_TOKEN, and send it as `Authorization: Bearer TOKEN`.",
                ));
            }
            Ok(scrape(store).await)
        };
        let routes =
            Router::new().route("/metrics", get(guarded)).route("/healthz", get(|| async { "ok\n" }));
        serve_few(listener, routes, MAX_SCRAPERS).await;
    };
    let folding = async {
        loop {
            tokio::time::sleep(UPKEEP_INTERVAL).await;
            RECORDER.run_upkeep();
        }
    };
    tokio::join!(serving, folding);
}

fn may_scrape(token: Option<SecretString>, given: Option<SecretString>, is_local: bool) -> bool {
    let digest = |token: SecretString| hashed_text(token.expose_secret());
    token.map_or(is_local, |token| given.map(digest) == Some(digest(token)))
}

pub(crate) async fn scrape(store: Store) -> Response {
    let (busy, most) = store.connections();
    gauge!("openduet_database_connections_busy").set(busy);
    gauge!("openduet_database_connections_max").set(most);
    let vitals = tokio::time::timeout(DATABASE_TIMEOUT, store.vitals()).await.ok().and_then(Result::ok);
    gauge!("openduet_database_up").set(u8::from(vitals.is_some()));
    if let Some(vitals) = vitals {
        for (name, value) in [
            ("openduet_cards_pending", Some(vitals.cards_pending as f64)),
            ("openduet_accounts_to_reconnect", Some(vitals.accounts_to_reconnect as f64)),
            ("openduet_computers_running", Some(vitals.computers_running as f64)),
            ("openduet_runs_unclaimed", Some(vitals.runs_unclaimed as f64)),
            ("openduet_routines_late_seconds", Some(vitals.routines_late_seconds)),
            ("openduet_jobs_waiting", Some(vitals.jobs_waiting as f64)),
            ("openduet_jobs_late_seconds", Some(vitals.jobs_late_seconds)),
            ("openduet_database_size_bytes", Some(vitals.database_bytes as f64)),
            ("openduet_backup_timestamp_seconds", vitals.backup_at),
            ("openduet_backup_complete", vitals.backup_was_complete.map(f64::from)),
        ] {
            let Some(value) = value else { continue };
            gauge!(name).set(value);
        }
    }
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], RECORDER.render()).into_response()
}
