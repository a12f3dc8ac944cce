//! Office Open XML (ECMA-376).

pub mod docx;
mod package;
pub mod pptx;
pub mod xlsx;

use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::export::fonts::OFFICE;

const DRAWING: &str = "http://schemas.openxmlformats.org/drawingml/2006/main";
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// Windows has it, and other systems find the symbols in a font of their own.
const SYMBOL_FONT: &str = "Segoe UI Symbol";

fn family(serif: bool) -> &'static str {
    if serif { OFFICE.serif[0] } else { OFFICE.sans[0] }
}

/// Points in the unit of drawings.
fn emu(points: f32) -> i64 {
    (points * 12_700.0).round() as i64
}

/// The stretches of a text that go one way, each with whether that is from the right. Office takes
/// direction from a run's properties, and not from its letters.
fn runs(text: &str, rtl: bool) -> Vec<(&str, bool)> {
    let levels = ParagraphBidiInfo::new(text, Some(if rtl { Level::rtl() } else { Level::ltr() })).levels;
    let mut rest = text;
    let runs = levels.chunk_by(|a, b| a.is_rtl() == b.is_rtl()).map(|run| {
        let (text, after) = rest.split_at(run.len());
        rest = after;
        (text, run[0].is_rtl())
    });
    runs.collect()
}
