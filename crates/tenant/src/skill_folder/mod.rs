//! Skills as other agents keep them: a folder with a `SKILL.md`, loose or zipped, one or many.

mod header;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use openduet_core::text::slug_of;
use zip::ZipArchive;

use crate::Skill;
use crate::yaml::quoted;

const MAX_FILES: usize = 500;
const MAX_BYTES: u64 = 8 << 20;
const MAX_TEXT_FILE_BYTES: usize = 200_000;
/// Notepad adds the second ending, and Explorer hides it.
const MAIN_NAMES: [&str; 2] = ["SKILL.md", "SKILL.md.txt"];
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

pub struct File {
    pub path: String,
    pub bytes: Vec<u8>,
}

pub struct FolderSkill {
    pub skill: Skill,
    /// The folder's other texts, by their path in it.
    pub files: BTreeMap<String, String>,
    /// The paths of what is not text, or too long to be read by a model.
    pub left_out: Vec<String>,
}

/// The error is a sentence for the person who chose the files.
pub fn read(files: Vec<File>) -> Result<Vec<FolderSkill>, String> {
    let mut files = match files.as_slice() {
        [only] if only.bytes.starts_with(ZIP_MAGIC) => unzip(&only.bytes)?,
        _ => files,
    };
    for file in &mut files {
        let parts = file.path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        file.path = parts.collect::<Vec<_>>().join("/").replace(char::is_control, " ");
    }
    files.retain(|file| !is_clutter(&file.path));
    if files.len() > MAX_FILES {
        return Err(format!("There are over {MAX_FILES} files. Import one skill's folder at a time."));
    }
    // A browser saves a second download as `SKILL (1).md`.
    let is_lone = files.len() == 1;
    let is_main = |file: &&File| {
        is_lone || MAIN_NAMES.iter().any(|name| split(&file.path).1.eq_ignore_ascii_case(name))
    };
    let mains: Vec<&File> = files.iter().filter(is_main).collect();
    if mains.is_empty() {
        return Err("There is no SKILL.md among these files.".to_owned());
    }
    let mut skills = Vec::new();
    for main in &mains {
        let skill = parse(main).map_err(|why| format!("{}: {why}", quoted(&main.path)))?;
        let mut found = FolderSkill { skill, files: BTreeMap::new(), left_out: Vec::new() };
        for file in files.iter().filter(|file| file.path != main.path) {
            let around = mains.iter().filter(|other| file.path.starts_with(split(&other.path).0));
            if around.max_by_key(|other| other.path.len()).is_none_or(|nearest| nearest.path != main.path) {
                continue;
            }
            let path = file.path[split(&main.path).0.len()..].to_owned();
            match text_of(&file.bytes).filter(|text| text.len() <= MAX_TEXT_FILE_BYTES) {
                Some(text) => drop(found.files.insert(path, text)),
                None => found.left_out.push(path),
            }
        }
        skills.push(found);
    }
    Ok(skills)
}

/// The folder, with its slash, and the name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |at| at + 1))
}

/// Hidden files and what tools leave behind. Not hidden folders, since skills are often kept in one.
fn is_clutter(path: &str) -> bool {
    let name = split(path).1;
    name.is_empty()
        || name.starts_with('.')
        || ["Thumbs.db", "desktop.ini"].contains(&name)
        || path.split('/').any(|part| ["__MACOSX", ".git", "node_modules", "__pycache__"].contains(&part))
}

fn unzip(bytes: &[u8]) -> Result<Vec<File>, String> {
    let damaged = |error: &dyn std::error::Error| format!("The zip file cannot be read: {error}.");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    let (mut files, mut allowance) = (Vec::new(), MAX_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let (path, mut bytes) = (entry.name().replace('\\', "/"), Vec::new());
        if is_clutter(&path) {
            continue;
        }
        allowance -= entry.take(allowance).read_to_end(&mut bytes).map_err(|error| damaged(&error))? as u64;
        if allowance == 0 {
            return Err(format!("The zip file unpacks to over {} MiB.", MAX_BYTES >> 20));
        }
        files.push(File { path, bytes });
    }
    Ok(files)
}

fn text_of(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed && !text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn parse(file: &File) -> Result<Skill, String> {
    let text = text_of(&file.bytes).ok_or("this is not UTF-8 text. Save it as UTF-8.")?;
    let (header, instructions) = header::split(&text)?;
    let folder = split(split(&file.path).0.trim_end_matches('/')).1;
    let heading = instructions.lines().next().and_then(|line| line.strip_prefix("# ")).map(str::trim);
    let name = header.get("name").map(String::as_str);
    let slugs = [name, Some(folder), heading].into_iter().flatten().map(|name| slug_of(name, 40));
    let slug = slugs.into_iter().find(|slug| Skill::is_slug(slug));
    let slug = slug.ok_or("it has no name. Give it a header with a `name` such as weekly-report.")?;
    let prose = instructions.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let summary = header.get("description").map(String::as_str).or(prose).unwrap_or_default();
    // Other agents' names for their tools, such as `Bash(ls bin/*)`, mean nothing here.
    let pieces = header.get("allowed-tools").into_iter().flat_map(|list| list.split(')'));
    let words = pieces.filter_map(|piece| piece.split('(').next()).flat_map(|piece| piece.split([',', ' ']));
    let is_ref = |word: &&str| word.contains('/') && !word.contains('*');
    Ok(Skill {
        title: heading.or(name).unwrap_or(&slug).to_owned(),
        summary: summary.split_whitespace().collect::<Vec<_>>().join(" "),
        tools: words.filter(is_ref).map(str::to_owned).collect(),
        instructions: instructions.clone(),
        slug,
    })
}
