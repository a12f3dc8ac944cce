//! Finding every file under some folders.

use std::collections::{BTreeMap, HashSet};

use url::Url;

use super::{DriveFile, Files};
use crate::Result;

pub const MAX_FILES: usize = 5_000;
const MAX_FOLDERS: usize = 1_000;

#[derive(Default)]
pub struct Listing {
    /// By id, without folders.
    pub files: BTreeMap<String, DriveFile>,
    /// The roots that this account cannot see.
    pub not_found: Vec<String>,
    /// There were more files or folders than are listed.
    pub is_cut: bool,
}

impl Files {
    /// A root is a path from the top of the drive, a Google Drive link, or `id:` and an id.
    pub async fn under(&self, roots: &[String]) -> Result<Listing> {
        let (mut listing, mut waiting, mut folders) = (Listing::default(), Vec::new(), HashSet::new());
        for root in roots {
            let found = self.at(root.trim()).await?;
            listing.not_found.extend(found.is_empty().then(|| root.clone()));
            waiting.extend(found);
        }
        while let Some(item) = waiting.pop() {
            if listing.files.len() >= MAX_FILES || item.is_folder && folders.len() >= MAX_FOLDERS {
                listing.is_cut = true;
            } else if !item.is_folder {
                listing.files.insert(item.id.clone(), item);
            } else if folders.insert(item.id.clone()) {
                let mut children = self.drive.children(Some(&item.id), MAX_FILES + 1).await?;
                // Files first, so that few wait; and in a fixed order, so that a cut falls in the same place.
                children.sort_by_cached_key(|child| (!child.is_folder, child.id.clone()));
                children.retain(|child| !folders.contains(&child.id));
                waiting.extend(children);
            }
        }
        Ok(listing)
    }

    /// A name is looked for only from the top, where a stranger's shared folder of that name is not.
    async fn at(&self, root: &str) -> Result<Vec<DriveFile>> {
        if let Some(id) = id_in(root) {
            return Ok(self.drive.file(&id).await?.into_iter().collect());
        }
        let mut found = self.drive.children(None, MAX_FILES).await?;
        let names: Vec<&str> =
            root.split(['/', '\\']).map(str::trim).filter(|name| !name.is_empty()).collect();
        for (depth, name) in names.iter().enumerate() {
            if depth > 0 {
                found.retain(|item| item.is_folder);
                for folder in std::mem::take(&mut found) {
                    found.extend(self.drive.children(Some(&folder.id), MAX_FILES).await?);
                }
            }
            found.retain(|item| item.name.trim().to_lowercase() == name.to_lowercase());
        }
        Ok(found)
    }
}

/// From `id:ID`, or from a link as Google Drive's "Copy link" gives it.
pub(super) fn id_in(text: &str) -> Option<String> {
    if let Some(id) = text.strip_prefix("id:") {
        return Some(id.trim().to_owned());
    }
    let url =
        Url::parse(text).ok().filter(|url| url.domain().is_some_and(|host| host.ends_with(".google.com")))?;
    let in_path = url.path_segments()?.skip_while(|part| !matches!(*part, "folders" | "d")).nth(1);
    in_path
        .map(str::to_owned)
        .or_else(|| Some(url.query_pairs().find(|(name, _)| name == "id")?.1.into_owned()))
}

#[cfg(test)]
mod tests {
    use super::id_in;

    #[test]
    fn links_give_their_id_and_paths_do_not() {
        for link in [
            "https://drive.google.com/drive/u/1/folders/abc_1?usp=sharing",
            "https://docs.google.com/document/d/abc_1/edit",
            "https://drive.google.com/open?id=abc_1",
            "id: abc_1",
        ] {
            assert_eq!(id_in(link).as_deref(), Some("abc_1"), "{link}");
        }
        for other in ["Policies/folders/abc_1", "HR: Policies", "https://example.org/folders/abc_1"] {
            assert_eq!(id_in(other), None, "{other}");
        }
    }
}
