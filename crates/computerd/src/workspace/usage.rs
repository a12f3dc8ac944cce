use walkdir::WalkDir;

use super::ROOT;

/// What an entry costs at the least, so that the limit bounds their number too.
const BLOCK_BYTES: u64 = 4096;

/// How much the workspace holds. It blocks, and follows no links.
pub fn used_bytes() -> u64 {
    bytes_under(ROOT)
}

pub fn bytes_under(folder: &str) -> u64 {
    let entries =
        WalkDir::new(folder).min_depth(1).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
    entries.map(|metadata| metadata.len().max(BLOCK_BYTES)).fold(0, u64::saturating_add)
}
