//! Where a package's files come from: a folder, or the copy built into the binary.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Result, TenantError};

pub const MAX_FILE_BYTES: u64 = 1 << 20;
pub const MAX_FILES_IN_FOLDER: usize = 1_000;

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../tenants/openduet/", $name)))),*] };
}

/// The default package, as names and contents.
pub const DEFAULT_FILES: &[(&str, &str)] = embed!(
    "agents.yaml",
    "brand.yaml",
    "channels.yaml",
    "knowledge.yaml",
    "memory.yaml",
    "model.yaml",
    "skills.yaml"
);

#[derive(Clone, Copy)]
pub enum Package<'a> {
    Folder(&'a Path),
    Embedded,
}

impl Package<'_> {
    /// How errors name a file.
    pub fn path_of(self, name: &str) -> String {
        match self {
            Self::Folder(dir) if name.is_empty() => dir.display().to_string(),
            Self::Folder(dir) => dir.join(name).display().to_string(),
            Self::Embedded => format!("built-in {name}"),
        }
    }

    pub fn error(self, name: &str, message: impl Into<String>) -> TenantError {
        TenantError::new(&self.path_of(name), None, message)
    }

    /// A file's text with LF line ends and no byte order mark, if the file exists.
    pub fn read(self, name: &str) -> Result<Option<String>> {
        let Self::Folder(dir) = self else {
            return Ok(DEFAULT_FILES
                .iter()
                .find(|(known, _)| *known == name)
                .map(|(_, text)| (*text).to_owned()));
        };
        let bytes = match read_bounded(&dir.join(name)) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(self.error(name, format!("cannot be read: {error}"))),
        };
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(
                self.error(name, format!("is larger than {MAX_FILE_BYTES} bytes; shorten or split it"))
            );
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed {
            let line = (1..).zip(text.lines()).find(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER));
            let message = "this is not UTF-8 text; save the file as UTF-8";
            return Err(TenantError::new(&self.path_of(name), line.map(|(at, _)| at), message));
        }
        Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n")))
    }

    /// The names in a folder of the package, in order, without hidden ones.
    pub fn list(self, folder: &str) -> Result<Vec<String>> {
        let Self::Folder(dir) = self else { return Ok(Vec::new()) };
        let names = fs::read_dir(dir.join(folder)).and_then(|entries| {
            let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
            names.take(MAX_FILES_IN_FOLDER + 1).collect::<io::Result<Vec<_>>>()
        });
        let mut names = names.map_err(|error| {
            let fix = "a package is a folder of YAML files, and `openduet tenant init DIR` writes one";
            self.error(folder, format!("cannot be opened as a folder: {error}; {fix}"))
        })?;
        if names.len() > MAX_FILES_IN_FOLDER {
            return Err(
                self.error(folder, format!("holds more than {MAX_FILES_IN_FOLDER} files; remove some"))
            );
        }
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        Ok(names)
    }
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
