//! Names that every model provider accepts.

use sha2::{Digest, Sha256};

const MAX_BYTES: usize = 64;
const MARK_BYTES: usize = 4;

/// It depends on no other tool, so it stays the same as tools come and go.
pub fn model_name(plugin: &str, tool: &str) -> String {
    safe_name(&format!("mcp__{plugin}__{tool}"), "_-")
}

/// `name` itself if it is short and has only letters, digits and `marks`. Otherwise a likeness that
/// ends in part of its digest, so that `a.b` and `a/b` stay apart.
pub(super) fn safe_name(name: &str, marks: &str) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || marks.contains(c);
    if (1..=MAX_BYTES).contains(&name.len()) && name.chars().all(is_safe) {
        return name.to_owned();
    }
    let likeness =
        name.chars().map(|c| if is_safe(c) { c } else { '_' }).take(MAX_BYTES - 2 * MARK_BYTES - 1);
    format!("{}_{}", likeness.collect::<String>(), hex::encode(&Sha256::digest(name)[..MARK_BYTES]))
}
