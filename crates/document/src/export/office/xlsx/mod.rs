//! A workbook: the page on its first sheet, and each table and chart on one of its own.
//!
//! Text is only ever written as a string, so none of it can become a formula or a link.

mod data;
mod overview;

use std::collections::HashSet;

use rust_xlsxwriter::{DocProperties, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use self::overview::Overview;
use super::family;
use crate::block::Cell;
use crate::export::flow::{self, Role};
use crate::export::{ExportError, Fonts};
use crate::script::ems;
use crate::{Block, Color, Document, Palette};

/// Excel allows 31 UTF-16 units, and a number may follow.
const MAX_NAME_UNITS: usize = 27;
const MAX_ROW_HEIGHT: f32 = 409.0;
/// Of a column's unit of width, in points.
const CHARACTER: f32 = 5.25;

impl From<XlsxError> for ExportError {
    fn from(error: XlsxError) -> Self {
        Self::writing(error)
    }
}

/// What every sheet of a workbook shares.
struct Book {
    palette: Palette,
    mirrored: bool,
    names: HashSet<String>,
}

pub fn write(document: &Document, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
    // Excel keeps the name "History" for itself.
    let names = HashSet::from(["history".to_owned()]);
    let mut book = Book { palette: document.theme.palette(), mirrored: document.is_rtl(), names };
    let mut overview = Overview::new(&mut book, document)?;
    let (mut sheets, mut title) = (Vec::new(), document.title.clone());
    for (block, heading) in flow::blocks(document) {
        let sheet = match &*block {
            Block::Table { columns, rows } => data::table(&mut book, &title, columns, rows)?,
            Block::Bars { label, items } => data::bars(&mut book, label.as_ref().unwrap_or(&title), items)?,
            block => {
                if let Block::Heading { text } = block {
                    title.clone_from(text);
                }
                overview.block(&book, block, heading, fonts)?;
                continue;
            }
        };
        overview.refer_to(&book, &sheet.name())?;
        sheets.push(sheet);
    }
    let mut workbook = Workbook::new();
    workbook.set_properties(&DocProperties::new().set_title(&document.title));
    for sheet in [overview.sheet].into_iter().chain(sheets) {
        workbook.push_worksheet(sheet);
    }
    Ok(workbook.save_to_buffer()?)
}

impl Book {
    fn sheet(&mut self, title: &str) -> Result<Worksheet, XlsxError> {
        let mut units = 0;
        let fitting = title.chars().take_while(|c| {
            units += c.len_utf16();
            units <= MAX_NAME_UNITS
        });
        let stem =
            fitting.collect::<String>().replace(['[', ']', ':', '*', '?', '/', '\\', '\'', '!', '"'], " ");
        let whole_words =
            stem.rsplit_once(' ').filter(|_| stem.len() < title.len()).map_or(&*stem, |(words, _)| words);
        let stem = Some(whole_words.trim()).filter(|stem| !stem.is_empty()).unwrap_or("Sheet");
        let mut names = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        let name = names.find(|name| self.names.insert(name.to_lowercase())).unwrap_or_default();

        let mut sheet = Worksheet::new();
        sheet.set_name(name)?.set_right_to_left(self.mirrored).set_screen_gridlines(false);
        sheet.set_tab_color(color(self.palette.accent)).set_paper_size(9).set_print_fit_to_pages(1, 0);
        Ok(sheet)
    }

    fn format(&self, role: Role) -> Format {
        let style = role.style(&self.palette);
        let format = Format::new().set_font_name(family(style.serif)).set_font_size(style.size.ceil());
        let format =
            format.set_font_color(color(style.color)).set_text_wrap().set_align(FormatAlign::VerticalCenter);
        if style.bold { format.set_bold() } else { format }
    }
}

fn put(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    cell: &Cell,
    format: &Format,
) -> Result<(), XlsxError> {
    // A spreadsheet keeps 15 digits, so a longer whole number would change.
    let exact = |number: &serde_json::Number| number.as_f64().filter(|it| number.is_f64() || it.abs() < 1e15);
    match if let Cell::Number(number) = cell { exact(number) } else { None } {
        Some(number) => sheet.write_number_with_format(row, column, number, format),
        None => sheet.write_string_with_format(row, column, cell.to_string(), format),
    }
    .map(drop)
}

/// The height of a row that holds the text in a column that many characters wide.
fn height(text: &str, role: Role, width: f32) -> f32 {
    let size = role.size().ceil();
    let lines = (ems(text) * size / (width * CHARACTER - 6.0)).ceil().max(1.0);
    (lines * size * 1.3 + 7.0).min(MAX_ROW_HEIGHT)
}

fn color(color: Color) -> rust_xlsxwriter::Color {
    rust_xlsxwriter::Color::RGB(color.0)
}
