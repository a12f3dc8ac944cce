use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use openduet_computer::{ComputerKey, Computers, Volumes};
use openduet_store::EncryptionKey;
use openduet_store::audit::AuditEvent;
use openduet_store::backup::{
    Contents, EndedCredentials, Header, Part, Reader, RestoreOptions, Volume, restore_database,
};
use secrecy::ExposeSecret;
use serde_json::json;
use tokio::fs::File;
use tokio::io::{AsyncSeekExt, AsyncWriteExt};

use crate::data_dir;
use crate::database::{Database, Location, key_files};
use crate::progress::Progress;
use crate::settings::{self, DatabaseSettings, Environment};

const UNCHANGED: &str = "the backup was not restored, and nothing was changed";

#[derive(clap::Args)]
pub struct Args {
    /// What `openduet backup` wrote, or - for standard input
    file: PathBuf,
    /// The file with the backup's key, if the data directory does not have it
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Delete all that the database holds now
    #[arg(long)]
    replace: bool,
    /// Leave the computers' files and logins as they are
    #[arg(long)]
    database_only: bool,
    /// Let all its passwords and tokens work again, even those that were changed or revoked since
    #[arg(long)]
    keep_credentials: bool,
    /// Only check that the backup is whole and that the key opens it
    #[arg(long)]
    check: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let env = Environment::load()?;
    let (mut settings, computer) = (settings::database(&env)?, settings::computer(&env)?);
    let progress = Progress::new();
    let checking = async {
        let mut file = open(&args.file, &settings.data_dir).await?;
        let header = Header::read(&mut file).await?;
        let key = find_key(header.key_id(), args.key.as_deref(), &settings)?;
        progress.say("Checking the whole backup");
        let contents = Contents::check(Reader::new(header, &mut file, key.clone())).await?;
        if !args.check && !args.database_only && !contents.volumes.is_empty() {
            let fix = "its computers have nowhere to go (--database-only leaves them out)";
            Computers::check_backend(&computer).await.context(fix)?;
        }
        anyhow::Ok((file, key, contents))
    };
    let (mut file, key, contents) = checking.await.context(UNCHANGED)?;
    let about =
        format!("the backup of {} (OpenDuet {})", contents.made_at.format("%F %R UTC"), contents.version);
    if args.check {
        println!("Key {} opens {about}, and it is whole.", key.id());
        return Ok(ExitCode::SUCCESS);
    }

    file.rewind().await?;
    let mut backup = Reader::new(Header::read(&mut file).await?, file, key.clone());
    let (location, tables) = (Location::find(settings.clone()).await.context(UNCHANGED)?, Cell::new(0));
    let count = || {
        tables.set(tables.get() + 1);
        progress.show("Restoring tables", tables.get(), contents.tables);
    };
    let options = RestoreOptions { may_replace: args.replace, keeps_credentials: args.keep_credentials };
    let ended = restore_database(location.url.expose_secret(), &mut backup, options, count)
        .await
        .context(UNCHANGED)?;
    if settings.key.replace(key.clone()).is_none() {
        let before = key_files::read(&key_files::current(&settings.data_dir));
        key_files::install(&settings.data_dir, &key)?;
        if before.is_ok_and(|before| before.id() != key.id()) {
            progress.say(
                "The backup's key is now the deployment's. If you had retired it, run `openduet key rotate`.",
            );
        }
    }

    let database = Database::open(settings).await?;
    let store = &database.store;
    let mut faults = Vec::new();
    if !args.database_only {
        let computers = Computers::new(store.clone(), computer);
        faults = restore_volumes(&computers, &mut backup, &contents.volumes, &progress).await?;
    }
    let event = AuditEvent::new("backup.restored", "backup", key.id());
    store.audit(&event.with(json!({ "summary": format!("Restored {about}") }))).await?;
    store.seal_audit().await?;
    let audit = store.verify_audit(None).await?;
    database.close().await;
    drop(progress);

    println!("Restored {about}.");
    report(&ended);
    if audit.fault_count == 0 {
        println!("The audit chain verifies: {} rows.", audit.intact);
    } else {
        faults.push("its audit chain does not verify; `openduet audit verify` says where".to_owned());
    }
    faults.iter().for_each(|fault| eprintln!("error: {fault}"));
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn report(ended: &EndedCredentials) {
    let kinds = [
        (ended.passwords, "passwords", "`openduet user reset-password EMAIL` prints a link for a new one"),
        (ended.api_tokens, "API tokens", "their owners make new ones"),
        (ended.scim_tokens, "SCIM tokens", "an admin makes a new one"),
        (ended.callback_tokens, "remote agents' callback tokens", "each bot's owner makes a new one"),
        (ended.webhook_secrets, "webhook secrets", "each responsibility's owner makes a new one"),
    ];
    let lines: String = kinds
        .iter()
        .filter(|(count, ..)| *count > 0)
        .map(|(count, kind, remedy)| format!("  {kind}: {count} ({remedy})\n"))
        .collect();
    if !lines.is_empty() {
        println!(
            "These may have been changed or revoked since the backup, and so no longer work:\n{lines}If none was, restore again with --replace --keep-credentials."
        );
    }
}

/// A backup is read twice, so one that arrives through a pipe is first put in a nameless file.
async fn open(path: &Path, data_dir: &Path) -> Result<File> {
    if path != Path::new("-") {
        let file = File::open(path).await.with_context(|| format!("cannot read {}", path.display()))?;
        let is_file = file.metadata().await?.is_file();
        ensure!(is_file, "{} is not a file. Name one, or - for standard input", path.display());
        return Ok(file);
    }
    data_dir::create(data_dir)?;
    let mut copy = File::from(tempfile::tempfile_in(data_dir)?);
    tokio::io::copy(&mut tokio::io::stdin(), &mut copy).await?;
    copy.flush().await?;
    copy.rewind().await?;
    Ok(copy)
}

fn find_key(id: &str, named: Option<&Path>, settings: &DatabaseSettings) -> Result<EncryptionKey> {
    if let Some(key) = &settings.key {
        let found = key.id();
        ensure!(
            found == id,
            "it needs key {id}, and KEY_ENCRYPTION_KEY is key {found}. Set that to the backup's key"
        );
        return Ok(key.clone());
    }
    if let Some(file) = named {
        let key = key_files::read(file)?;
        ensure!(key.id() == id, "it needs key {id}, and {} holds key {}", file.display(), key.id());
        return Ok(key);
    }
    let files = [key_files::current(&settings.data_dir), key_files::earlier(&settings.data_dir, id)];
    files.iter().filter_map(|file| key_files::read(file).ok()).find(|key| key.id() == id).with_context(|| {
        format!(
            "it needs key {id}, which is not in the data directory. Name your copy of encryption.key with \
             --key FILE, or set KEY_ENCRYPTION_KEY"
        )
    })
}

/// Gives what went wrong. One computer that fails does not keep the others from coming back.
async fn restore_volumes(
    computers: &Computers,
    backup: &mut Reader<File>,
    whole: &[Volume],
    progress: &Progress,
) -> Result<Vec<String>> {
    let (mut faults, mut done, mut open) = (Vec::new(), 0, None::<(ComputerKey, Result<Volumes>)>);
    loop {
        let volume = match backup.part().await? {
            Part::Volume(volume) if whole.get(done) == Some(&volume) => volume,
            Part::End => break,
            _ => continue,
        };
        let key = ComputerKey { person: volume.person, bot: volume.bot };
        if let Some((_, Ok(volumes))) = open.take_if(|(opened, _)| *opened != key) {
            volumes.close().await;
        }
        let (_, volumes) = match &mut open {
            Some(open) => open,
            none => none.insert((key.clone(), computers.volumes(&key).await.map_err(Into::into))),
        };
        let loading = async {
            let mut transfer =
                volumes.as_ref().map_err(|error| anyhow!("{error}"))?.load(&volume.name).await?;
            while let Some(bytes) = backup.data().await? {
                transfer.write(&bytes).await?;
            }
            anyhow::Ok(transfer.finish_writing().await?)
        };
        if let Err(error) = loading.await {
            let what = format!("/{} of bot {} for person {}", volume.name, key.bot, key.person);
            faults.push(format!("{what} was not restored: {error}. Put that right, and restore again"));
        }
        done += 1;
        progress.show("Restoring computers' volumes", done as u64, whole.len() as u64);
    }
    if let Some((_, Ok(volumes))) = open {
        volumes.close().await;
    }
    Ok(faults)
}
