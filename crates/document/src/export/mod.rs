//! A page as a file.
//!
//! Markdown, HTML and XLSX are written from the blocks. For the others, `flow` reduces the twelve
//! blocks to five kinds of piece. DOCX leaves their placing to its reader, and `layout` places them
//! for PDF and PPTX.

mod flow;
mod fonts;
mod html;
mod layout;
mod markdown;
mod office;
mod pdf;
mod picture;
mod plain;

use schemars::JsonSchema;
use serde::Deserialize;
use utoipa::ToSchema;

pub use self::fonts::Fonts;
use crate::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = PageFormat)]
pub enum Format {
    Pdf,
    Docx,
    Pptx,
    Xlsx,
    #[serde(alias = "markdown")]
    Md,
    Html,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("The server has no fonts, so it cannot lay this file out. An admin can install {FONT_PACKAGES}.")]
    NoFonts,
    #[error(
        "No font on the server has {}, so the file would show gaps. Remove that from the page or export it as \
         HTML. An admin can install more fonts, such as {FONT_PACKAGES}, and restart the server.",
        named(.0)
    )]
    MissingGlyphs(Vec<char>),
    #[error(
        "An image has a line of text that no one font on the server can draw, at {}. Remove that, give each \
         script a <text> of its own, or export the page as HTML.",
        named(.0)
    )]
    MissingInPicture(Vec<char>),
    #[error("An image {0}.")]
    Picture(String),
    #[error("The file could not be written: {0}")]
    Writing(String),
}

const FONT_PACKAGES: &str =
    "fonts-liberation, fonts-dejavu-core, fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji";

fn named(characters: &[char]) -> String {
    let names = characters.iter().take(8).map(|c| format!("{c} (U+{:04X})", *c as u32));
    names.collect::<Vec<_>>().join(", ")
}

impl ExportError {
    fn writing(error: impl std::fmt::Display) -> Self {
        Self::Writing(error.to_string())
    }
}

impl Format {
    pub const ALL: [Self; 6] = [Self::Pdf, Self::Docx, Self::Pptx, Self::Xlsx, Self::Md, Self::Html];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Docx => "docx",
            Self::Pptx => "pptx",
            Self::Xlsx => "xlsx",
            Self::Md => "md",
            Self::Html => "html",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Pdf => "application/pdf",
            Self::Docx => "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
            Self::Pptx => "application/vnd.openxmlformats-officedocument.presentationml.presentation",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Md => "text/markdown; charset=utf-8",
            Self::Html => "text/html; charset=utf-8",
        }
    }
}

impl Document {
    pub fn file_name(&self, format: Format) -> String {
        format!("{}.{}", self.file_stem(), format.extension())
    }

    /// For a document that was checked. It blocks.
    pub fn export(&self, format: Format, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
        match format {
            Format::Pdf => pdf::write(self, fonts),
            Format::Docx => office::docx::write(self, fonts),
            Format::Pptx => office::pptx::write(self, fonts),
            Format::Xlsx => office::xlsx::write(self, fonts),
            Format::Md => Ok(markdown::write(self).into_bytes()),
            Format::Html => Ok(html::write(self).into_bytes()),
        }
    }
}
