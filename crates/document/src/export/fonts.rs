use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use usvg::fontdb::Database;

/// The fonts that files are set in. They are looked for on first use.
#[derive(Default)]
pub struct Fonts {
    folder: Option<PathBuf>,
    found: OnceLock<Arc<Database>>,
}

/// Families to set text in, best first.
#[derive(Clone, Copy)]
pub(super) struct Families {
    pub sans: &'static [&'static str],
    pub serif: &'static [&'static str],
}

/// For what is drawn here. Noto's other scripts match these.
pub(super) const DRAWN: Families = Families {
    sans: &["Noto Sans", "Liberation Sans", "Arial", "DejaVu Sans"],
    serif: &["Noto Serif", "Liberation Serif", "Times New Roman", "DejaVu Serif"],
};

/// Office files name the first of each, which every reader has. Liberation has the same widths.
pub(super) const OFFICE: Families = Families {
    sans: &["Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"],
    serif: &["Times New Roman", "Liberation Serif", "Noto Serif", "DejaVu Serif"],
};

impl Fonts {
    pub fn of_system() -> Self {
        Self::default()
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub(super) fn database(&self) -> &Arc<Database> {
        self.found.get_or_init(|| {
            let mut database = Database::new();
            match &self.folder {
                Some(folder) => database.load_fonts_dir(folder),
                None => database.load_system_fonts(),
            }
            database.set_sans_serif_family(installed(&database, DRAWN.sans));
            database.set_serif_family(installed(&database, DRAWN.serif));
            database.set_monospace_family(installed(&database, &["Liberation Mono", "DejaVu Sans Mono"]));
            Arc::new(database)
        })
    }
}

/// The first of the families that is there, or else any.
pub(super) fn installed(database: &Database, wanted: &[&str]) -> String {
    let names = || database.faces().flat_map(|face| &face.families).map(|(name, _)| name);
    let found = wanted.iter().find_map(|wanted| names().find(|name| name == wanted));
    found.or_else(|| names().next()).cloned().unwrap_or_default()
}
