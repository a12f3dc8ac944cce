//! A filled database, and a server on it that has sign-in and no worker.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use chrono::Utc;
use openduet_core::PersonId;
use openduet_store::Store;
use openduet_store::accounts::{Account, Provider};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use uuid::Uuid;

use crate::rig::Rig;
use crate::servers::{Scratch, Server, bare_command};

/// One with the most, one other and an admin.
const PEOPLE_OF_A_NEW_INSTALL: i32 = 3;

#[derive(Clone, Copy)]
pub enum Size {
    New,
    Large,
}

pub struct Install<'a> {
    pub rig: &'a Rig,
    pub database: Scratch,
    /// For a restore.
    pub spare: Scratch,
    pub server: Server,
    pub people: i32,
    /// Whether the visits that are made only once are due.
    pub is_first_use: bool,
}

impl<'a> Install<'a> {
    pub async fn start(rig: &'a Rig, size: Size) -> Result<Self> {
        let (name, people, share) = match size {
            Size::New => ("wide_new", PEOPLE_OF_A_NEW_INSTALL, 0.0),
            Size::Large => ("wide_large", rig.scale.people, rig.scale.share),
        };
        let database = match (size, &rig.large_install) {
            (Size::Large, Some(url)) => Scratch { url: url.clone(), is_new: false },
            _ => rig.openduet.scratch(name).await?,
        };
        let store = database.store().await?;
        let mut db = PgConnection::connect(&database.url).await?;
        let is_unused =
            sqlx::query_scalar("select not exists (select from people)").fetch_one(&mut db).await?;
        if is_unused {
            let started = Instant::now();
            let fill = format!(
                "set bench.people = {people}; set bench.share = {share};\n{}",
                super::read("install.sql")?
            );
            sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut db).await?;
            sqlx::raw_sql("analyze").execute(&mut db).await?;
            seal(&store, &mut db).await?;
            store.sketch_threads().await?;
            sqlx::raw_sql("vacuum analyze").execute(&mut db).await?;
            eprintln!("  filled for {people} people in {:.0} s", started.elapsed().as_secs_f64());
        }
        store.close().await;
        let server = rig.openduet.serve_without_worker(command(rig, &database), &rig.surroundings).await?;
        let spare = rig.openduet.scratch(&format!("{name}_restored")).await?;
        // To check the harness, it is enough that one install has them.
        let is_first_use = is_unused && (rig.scale.samples > 0 || matches!(size, Size::Large));
        Ok(Self { rig, database, spare, server, people, is_first_use })
    }

    /// A shell in which `openduet` is this install's.
    pub fn shell(&self, line: &str) -> Result<Command> {
        let openduet = command(self.rig, &self.database);
        let program = openduet.get_program().to_str().context("the program's path is not UTF-8")?;
        let mut shell = bare_command("sh");
        shell.envs(openduet.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell.env("OPENAI_BASE_URL", format!("{}/v1", self.rig.surroundings.mock_url));
        shell.env("OPENAI_API_KEY", "mock-key").env("OPENBOT_PUBLIC_URL", &self.server.url);
        shell.args(["-c", &format!("openduet() {{ \"$0\" \"$@\"; }}; {line}"), program]);
        Ok(shell)
    }
}

fn command(rig: &Rig, database: &Scratch) -> Command {
    let mut command = rig.openduet.command_on(database);
    command.env_remove("OPENBOT_SINGLE_USER").env("OPENDUET_EMBEDDINGS", "off");
    command
}

/// What SQL alone cannot make, since it takes the deployment's key.
async fn seal(store: &Store, db: &mut PgConnection) -> Result<()> {
    let accounts: Vec<(Uuid, Uuid, String)> =
        sqlx::query_as("select id, person_id, address from accounts").fetch_all(&mut *db).await?;
    for (id, person, address) in accounts {
        let account = Account { id, ..Account::new(PersonId(person), Provider::Imap, &address, Utc::now()) };
        store.connect_with_login(&account, &"{}".into()).await?;
    }
    let names = "select name from secrets where sealed = ''";
    let names: Vec<String> = sqlx::query_scalar(names).fetch_all(db).await?;
    for name in names {
        store.put_secret(&name, &Uuid::new_v4().to_string().into()).await?;
    }
    store.seal_audit().await?;
    Ok(())
}
