//! Writes each page given as a JSON file beside it, in every format.

use std::error::Error;
use std::path::PathBuf;

use openduet_document::{Document, Fonts, Format};

fn main() -> Result<(), Box<dyn Error>> {
    let fonts = Fonts::of_system();
    for path in std::env::args_os().skip(1).map(PathBuf::from) {
        let document = serde_json::from_slice::<Document>(&std::fs::read(&path)?)?.checked()?;
        for format in Format::ALL {
            std::fs::write(path.with_extension(format.extension()), document.export(format, &fonts)?)?;
        }
    }
    Ok(())
}
