//! The files under `/workspace`.

pub mod confine;
mod usage;
mod write;

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use openduet_wire::files::{Command, Entry, Kind, Listing, MAX_FILE_BYTES, MAX_LISTED};
use openduet_wire::{Channel, Failure, WireError, send};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

pub use usage::{bytes_under, used_bytes};
pub use write::write;

pub const ROOT: &str = "/workspace";

pub async fn answer(command: Command, channel: &mut Channel) -> Result<(), WireError> {
    match command {
        Command::List { path } => send(channel, &blocking(move || list(&path)).await).await,
        Command::Remove { path } => send(channel, &blocking(move || remove(path.as_ref())).await).await,
        Command::Read { path, max_bytes } => {
            let bytes = blocking(move || read(&path, max_bytes)).await;
            send(channel, &bytes.as_ref().map(Vec::len)).await?;
            channel.write_all(&bytes.unwrap_or_default()).await?;
            Ok(channel.shutdown().await?)
        }
        Command::Write { path, length, mode, workspace_limit } => {
            let mut bytes = vec![0; length.min(MAX_FILE_BYTES) as usize];
            channel.read_exact(&mut bytes).await?;
            let written = blocking(move || write::write(&path, &bytes, mode, workspace_limit)).await;
            send(channel, &written).await
        }
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T, Failure> {
    let working = tokio::task::spawn_blocking(work);
    let done = working.await.map_err(|error| Failure::MaybeDone(error.to_string()))?;
    done.map_err(|error| Failure::NotDone(explain(&error)))
}

fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "There is no such file or folder.".into(),
        ErrorKind::AlreadyExists => "That name is taken.".into(),
        ErrorKind::IsADirectory => "It is a folder.".into(),
        ErrorKind::NotADirectory => "It names a file where a folder is needed.".into(),
        _ => format!("{error}."),
    }
}

fn list(path: &str) -> io::Result<Listing> {
    let mut entries: Vec<_> =
        confine::resolve(path)?.read_dir()?.filter_map(|entry| describe(&entry.ok()?)).collect();
    entries.sort_by_cached_key(|entry| (entry.kind != Kind::Folder, entry.name.to_lowercase()));
    let left_out = entries.len().saturating_sub(MAX_LISTED);
    entries.truncate(MAX_LISTED);
    Ok(Listing { entries, left_out, used_bytes: used_bytes() })
}

fn describe(entry: &DirEntry) -> Option<Entry> {
    let metadata = entry.metadata().ok()?;
    let kind = match metadata.file_type() {
        kind if kind.is_dir() => Kind::Folder,
        kind if kind.is_file() => Kind::File,
        kind if kind.is_symlink() => Kind::Link,
        _ => Kind::Other,
    };
    let name = entry.file_name().to_string_lossy().into_owned();
    Some(Entry { name, kind, bytes: metadata.len(), modified: metadata.mtime() })
}

pub fn read(path: &str, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    confine::open(path, File::options().read(true))?.take(max_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        return Err(io::Error::other(format!("It is over the limit of {} MiB", max_bytes >> 20)));
    }
    Ok(bytes)
}

/// A link is removed itself, and not what it leads to.
fn remove(path: &Path) -> io::Result<()> {
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(ErrorKind::InvalidInput)?;
    let path = confine::resolve(folder)?.join(name);
    if path.symlink_metadata()?.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
}
