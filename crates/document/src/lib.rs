//! What a page holds, its limits, and its export to files. It reads nothing but the machine's fonts.

pub mod block;
mod check;
mod document;
mod export;
mod script;
mod svg;
mod theme;

pub use block::Block;
pub use check::Invalid;
pub use document::{Document, Kind, Slide};
pub use export::{ExportError, Fonts, Format};
pub use theme::{Color, Palette, Theme};
