use std::net::SocketAddr;

use anyhow::Result;
use openduet_computer::ComputerSettings;
use openduet_net::AddressGuard;
use openduet_server::AppSettings;
use openduet_worker::HandoffLimits;

use super::operating::OperatingSettings;
use super::{DatabaseSettings, Environment};

/// All that the server and the worker need, checked before anything starts.
pub struct Settings {
    pub address: SocketAddr,
    pub database: DatabaseSettings,
    pub operating: OperatingSettings,
    pub computer: ComputerSettings,
    pub app: AppSettings,
}

impl Settings {
    pub fn read(env: &Environment) -> Result<Self> {
        for warning in super::names::warnings(env) {
            tracing::warn!("{warning}");
        }
        let (server, tenant) = (super::http::server(env)?, super::tenant(env)?);
        let computer = super::computer::computer(env)?;
        let bots_guard = AddressGuard::new(computer.allow_private_hosts.clone());
        let guard =
            AddressGuard::new(env.list("OPENDUET_ALLOW_PRIVATE_HOSTS", super::computer::PRIVATE_HOSTS)?);
        Ok(Self {
            address: super::http::address(env)?,
            database: super::database(env)?,
            operating: super::operating::operating(env)?,
            computer,
            app: AppSettings {
                policy: super::policy(env, &tenant)?,
                routines_at_once: env.parse("OPENDUET_ROUTINES_AT_ONCE", "a number of runs, 1 or more")?,
                handoffs: handoffs(env)?,
                models: super::model(env)?,
                embeddings: super::embeddings::embeddings(env)?,
                fake_chat_url: env.http_url("OPENDUET_FAKE_CHAT_URL")?,
                connectors: super::connectors::connectors(env, &server, guard)?,
                bots_guard,
                sso: super::sign_in::sign_in(env)?,
                server,
                tenant,
            },
        })
    }
}

fn handoffs(env: &Environment) -> Result<HandoffLimits> {
    let (default, expected) = (HandoffLimits::default(), "a whole number; 0 switches hand-offs off");
    Ok(HandoffLimits {
        max_depth: env.parse("BOT_HANDOFF_MAX_DEPTH", expected)?.unwrap_or(default.max_depth),
        max_per_run: env.parse("BOT_HANDOFF_MAX_PER_RUN", expected)?.unwrap_or(default.max_per_run),
    })
}
