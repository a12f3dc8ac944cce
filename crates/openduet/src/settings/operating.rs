use std::collections::HashMap;
use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use chrono::TimeDelta;
use openduet_core::Schedule;
use openduet_store::EncryptionKey;
use reqwest::header::{HeaderName, HeaderValue};
use secrecy::SecretString;
use url::Url;

use super::Environment;

const DEFAULT_DRAIN_SECONDS: u16 = 10;
const MIN_METRICS_TOKEN_CHARS: usize = 16;
const DEFAULT_BACKUP_SCHEDULE: &str = "0 3 * * *";
const DEFAULT_BACKUPS_KEPT: u16 = 7;

#[derive(Clone)]
pub struct OperatingSettings {
    pub drain: Duration,
    pub metrics_address: Option<SocketAddr>,
    pub metrics_token: Option<SecretString>,
    pub retention: Retention,
    pub backups: Option<BackupSchedule>,
}

/// How old things get. `None` keeps them for good.
#[derive(Clone, Copy)]
pub struct Retention {
    pub audit: Option<TimeDelta>,
    pub threads: Option<TimeDelta>,
}

#[derive(Clone)]
pub struct BackupSchedule {
    pub folder: PathBuf,
    pub times: Schedule,
    pub keep: usize,
}

#[derive(Default)]
pub struct TelemetrySettings {
    pub logs_as_json: bool,
    pub collector: Option<Collector>,
}

pub struct Collector {
    pub traces_url: Url,
    pub headers: HashMap<String, String>,
    pub service_name: String,
}

pub fn operating(env: &Environment) -> Result<OperatingSettings> {
    // In use by now, but `openduet settings` must check them too.
    telemetry(env)?;
    let age = |name| {
        let days: Option<NonZeroU16> =
            env.parse(name, "a number of days from 1 to 65535, or unset it to keep every row")?;
        anyhow::Ok(days.map(|days| TimeDelta::days(days.get().into())))
    };
    let drain: Option<u16> = env.parse("OPENDUET_DRAIN_SECONDS", "a number of seconds from 0 to 65535")?;
    Ok(OperatingSettings {
        drain: Duration::from_secs(drain.unwrap_or(DEFAULT_DRAIN_SECONDS).into()),
        metrics_address: env
            .parse("OPENDUET_METRICS_ADDRESS", "an address and port, such as 127.0.0.1:9464")?,
        metrics_token: metrics_token(env)?,
        retention: Retention {
            audit: age("AUDIT_RETENTION_DAYS")?,
            threads: age("OPENDUET_THREAD_RETENTION_DAYS")?,
        },
        backups: backups(env)?,
    })
}

fn metrics_token(env: &Environment) -> Result<Option<SecretString>> {
    ensure!(
        env.get("OPENDUET_METRICS_TOKEN").is_none_or(|token| token.len() >= MIN_METRICS_TOKEN_CHARS),
        "OPENDUET_METRICS_TOKEN is too short. Set it to {MIN_METRICS_TOKEN_CHARS} or more random characters"
    );
    env.pasted("OPENDUET_METRICS_TOKEN")
}

fn backups(env: &Environment) -> Result<Option<BackupSchedule>> {
    let cron = env.get("OPENDUET_BACKUP_SCHEDULE");
    let times = Schedule::spaced(cron.unwrap_or(DEFAULT_BACKUP_SCHEDULE), chrono_tz::UTC).context(
        "OPENDUET_BACKUP_SCHEDULE cannot be used. Set it to a cron line in UTC, such as 0 3 * * *",
    )?;
    let keep: Option<NonZeroU16> =
        env.parse("OPENDUET_BACKUP_KEEP", "a number of backups from 1 to 65535")?;
    let folder = env.path("OPENDUET_BACKUP_DIR")?;
    ensure!(
        folder.is_some() || cron.is_none(),
        "OPENDUET_BACKUP_SCHEDULE makes no backups by itself. Set OPENDUET_BACKUP_DIR to a folder for them"
    );
    let keep = keep.map_or(DEFAULT_BACKUPS_KEPT, NonZeroU16::get).into();
    Ok(folder.map(|folder| BackupSchedule { folder, times, keep }))
}

pub fn telemetry(env: &Environment) -> Result<TelemetrySettings> {
    let logs_as_json =
        env.choice("OPENDUET_LOG_FORMAT", &[("text", false), ("json", true)])?.unwrap_or(false);
    let Some(mut traces_url) = env.http_url("OTEL_EXPORTER_OTLP_ENDPOINT")? else {
        return Ok(TelemetrySettings { logs_as_json, collector: None });
    };
    env.choice("OTEL_EXPORTER_OTLP_PROTOCOL", &[("http/protobuf", ())])?;
    traces_url.set_path(&format!("{}/v1/traces", traces_url.path().trim_end_matches('/')));
    let header = |pair: &str| {
        let (name, value) = pair.split_once('=').map(|(name, value)| (name.trim(), value.trim()))?;
        let is_valid = name.parse::<HeaderName>().is_ok() && value.parse::<HeaderValue>().is_ok();
        is_valid.then(|| (name.to_owned(), value.to_owned()))
    };
    let headers =
        env.get("OTEL_EXPORTER_OTLP_HEADERS").into_iter().flat_map(|list| list.split_terminator(','));
    let headers = headers
        .map(header)
        .collect::<Option<_>>()
        .context("OTEL_EXPORTER_OTLP_HEADERS cannot be used. Set it to comma-separated name=value pairs")?;
    let service_name = env.get("OTEL_SERVICE_NAME").unwrap_or("openduet").to_owned();
    Ok(TelemetrySettings { logs_as_json, collector: Some(Collector { traces_url, headers, service_name }) })
}

/// The key that `openduet key rotate` changes to.
pub fn new_key(env: &Environment) -> Result<Option<EncryptionKey>> {
    let read = |text| {
        let fix = "OPENDUET_NEW_KEY must be 32 bytes in base64; `openduet key generate` makes one";
        EncryptionKey::from_base64(&text).ok().context(fix)
    };
    env.secret("OPENDUET_NEW_KEY").map(read).transpose()
}
