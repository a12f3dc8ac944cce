//! The life of a server or a worker, from its settings to its last run.

mod generations;
mod package;
mod upkeep;

use std::sync::Arc;

use anyhow::Result;
use openduet_computer::Computers;
use openduet_core::Clock;
use openduet_server::{AppState, Base, accounts, metrics};

use self::generations::Generations;
use self::package::Package;
use crate::database::Database;
use crate::process::{self, Registration};
use crate::settings::Environment;
use crate::{backup, telemetry};

pub struct Role {
    pub serves: bool,
    pub works: bool,
}

pub async fn run(role: Role) -> Result<()> {
    let (package, settings) = Package::read(Environment::load()?)?;
    let (operating, shutdown) = (settings.operating.clone(), process::shutdown_signal()?);
    if let Some(schedule) = operating.backups.as_ref().filter(|_| role.works) {
        backup::prepare_folder(&schedule.folder)?;
    }
    process::allow_more_open_files()?;
    let listener = match role.serves {
        true => Some(process::listen(settings.address, "APP_PORT").await?),
        false => None,
    };
    let scraped = match operating.metrics_address {
        Some(address) => Some(process::listen(address, "OPENDUET_METRICS_ADDRESS").await?),
        None => None,
    };
    metrics::install();
    // It outlives the database, so that `openduet stop` waits for that too.
    let _registration = Registration::new(&settings.database.data_dir)?;
    let opening = async {
        let database = Database::open_and_upgrade(settings.database.clone()).await?;
        let presence = database.store.announce_presence().await?;
        anyhow::Ok((database, presence))
    };
    let Some((database, presence)) = shutdown.run_until_cancelled(opening).await.transpose()? else {
        return Ok(());
    };
    let store = &database.store;
    let computers = Computers::new(store.clone(), settings.computer);
    let base = Base {
        store: store.clone(),
        clock: Clock::system(),
        computers: computers.clone(),
        programs: Arc::new(computers.clone()),
    };
    let app = AppState::wire(settings.app, base.clone());
    let (erasing, until) = (computers.clone(), shutdown.clone());
    tokio::spawn(until.run_until_cancelled_owned(async move { erasing.erase_discarded().await }));
    package::note_start(store).await?;
    if role.serves {
        announce(&app).await?;
    } else {
        tracing::info!("The worker is running");
    }

    let generations = Generations::new(base, role.works, operating.drain, shutdown.clone());
    let mut locked_out = None;
    let beside = async {
        let backups = async {
            let Some(schedule) = operating.backups.as_ref().filter(|_| role.works) else { return };
            shutdown.run_until_cancelled(backup::keep_schedule(store, &computers, schedule)).await;
        };
        let keys = async {
            locked_out = Some(presence.keep().await);
            shutdown.cancel();
        };
        tokio::join!(
            backups,
            keys,
            upkeep::run(store, operating.retention),
            metrics::run(scraped, operating.metrics_token.clone(), store.clone())
        );
    };
    let ended = tokio::select! {
        ended = generations.run(app, package, listener) => ended,
        () = beside => unreachable!("the upkeep never returns"),
    };
    computers.shutdown().await;
    database.close().await;
    locked_out.map_or(ended, |error| Err(error.into()))
}

/// Printed whatever the log level, since the link is the only way in.
async fn announce(state: &AppState) -> Result<()> {
    let (name, url) = (&state.tenant.brand.product_name, &state.settings.public_url);
    let words = if state.settings.single_user {
        format!("{name} is at {url} (single user, no sign-in)")
    } else if let Some(link) = accounts::setup_link(&state.store, url, state.clock.now()).await? {
        format!("{name} is running. Open this link, which works once, to make the first admin:\n\n  {link}\n")
    } else {
        format!("{name} is at {url}")
    };
    telemetry::say(tracing::Level::INFO, &words);
    Ok(())
}
