//! The first sheet: all of the page that is not a table or a chart, in three columns.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Image, Worksheet, XlsxError};

use super::{Book, color, height, put};
use crate::block::Cell;
use crate::export::flow::{Direction, Marker, Role};
use crate::export::picture::Picture;
use crate::export::{ExportError, Fonts};
use crate::{Block, Color, Document};

const WIDTHS: [f32; 3] = [30.0, 36.0, 44.0];
/// A longer paragraph would not fit the tallest row, and goes on in the next.
const MAX_ROW_CHARS: usize = 1200;

pub struct Overview {
    pub sheet: Worksheet,
    row: u32,
}

impl Overview {
    pub fn new(book: &mut Book, document: &Document) -> Result<Self, XlsxError> {
        let mut overview = Self { sheet: book.sheet(&document.title)?, row: 0 };
        for (column, width) in (0..).zip(WIDTHS) {
            overview.sheet.set_column_width(column, width)?;
        }
        overview.line(book, Role::Title, &document.title)?;
        document.summary.iter().try_for_each(|summary| overview.line(book, Role::Subtitle, summary))?;
        overview.row += 1;
        Ok(overview)
    }

    pub fn refer_to(&mut self, book: &Book, sheet: &str) -> Result<(), XlsxError> {
        self.line(book, Role::Accent, &format!("{} {sheet}", if book.mirrored { '←' } else { '→' }))?;
        self.row += 1;
        Ok(())
    }

    pub fn block(
        &mut self,
        book: &Book,
        block: &Block,
        heading: Role,
        fonts: &Fonts,
    ) -> Result<(), ExportError> {
        let text = |text: &String| Cell::Text(text.clone());
        let note = |note: &Option<String>| Cell::Text(note.clone().unwrap_or_default());
        match block {
            Block::Heading { text } => return Ok(self.line(book, heading, text)?),
            Block::Text { text } => text.lines().try_for_each(|line| self.line(book, Role::Body, line))?,
            Block::Bullets { items } => self.points(book, Marker::Bullet, items)?,
            Block::Metrics { items } => {
                items.iter().try_for_each(|it| {
                    self.cells(book, [text(&it.label), it.value.clone(), note(&it.note)])
                })?;
            }
            Block::List { title, items } => {
                title.iter().try_for_each(|title| self.line(book, Role::Subheading, title))?;
                for item in items {
                    self.line(book, Role::Item, &item.text)?;
                    item.note.iter().try_for_each(|note| self.line(book, Role::Note, note))?;
                }
            }
            Block::Timeline { items } => {
                items
                    .iter()
                    .try_for_each(|it| self.cells(book, [text(&it.date), text(&it.title), note(&it.text)]))?;
            }
            Block::Decision { question, options, pick } => {
                self.line(book, Role::Subheading, question)?;
                for option in options {
                    self.line(book, Role::Strong, &option.title)?;
                    self.points(book, Marker::Plus, &option.pros)?;
                    self.points(book, Marker::Minus, &option.cons)?;
                }
                self.points(book, Marker::Picked, pick.as_slice())?;
            }
            Block::Checklist { items } => {
                for item in items {
                    let marker = if item.checked { Marker::Ticked } else { Marker::Unticked };
                    self.points(book, marker, std::slice::from_ref(&item.text))?;
                }
            }
            Block::Comparison { columns } => {
                for side in columns {
                    self.line(book, Role::Strong, &side.title)?;
                    self.points(book, Marker::Bullet, &side.items)?;
                }
            }
            Block::Image { alt, svg } => self.picture(&Picture::new(alt, svg, fonts)?)?,
            Block::Table { .. } | Block::Bars { .. } => {}
        }
        self.row += 1;
        Ok(())
    }

    fn points(&mut self, book: &Book, marker: Marker, items: &[String]) -> Result<(), XlsxError> {
        items.iter().try_for_each(|item| self.line(book, Role::Item, &format!("{}  {item}", marker.symbol())))
    }

    fn line(&mut self, book: &Book, role: Role, mut text: &str) -> Result<(), XlsxError> {
        while !text.is_empty() {
            let limit = text.char_indices().nth(MAX_ROW_CHARS).map(|(at, _)| at);
            let cut =
                limit.map_or(text.len(), |limit| text[..limit].rfind(' ').map_or(limit, |space| space + 1));
            let (part, rest) = text.split_at(cut);
            self.sheet.merge_range(self.row, 0, self.row, 2, part, &aligned(book, role, part))?;
            self.sheet.set_row_height(self.row, height(part, role, WIDTHS.iter().sum()))?;
            (text, self.row) = (rest, self.row + 1);
        }
        Ok(())
    }

    fn cells(&mut self, book: &Book, cells: [Cell; 3]) -> Result<(), XlsxError> {
        let mut tallest = 0.0_f32;
        for (at, (cell, role)) in cells.iter().zip([Role::Item, Role::Strong, Role::Note]).enumerate() {
            let text = cell.to_string();
            let format = aligned(book, role, &text).set_border_bottom(FormatBorder::Thin);
            put(
                &mut self.sheet,
                (self.row, at as u16),
                cell,
                &format.set_border_bottom_color(color(book.palette.rule)),
            )?;
            tallest = tallest.max(height(&text, role, WIDTHS[at]));
        }
        self.sheet.set_row_height(self.row, tallest)?;
        self.row += 1;
        Ok(())
    }

    fn picture(&mut self, picture: &Picture) -> Result<(), ExportError> {
        let (width, height) = picture.within(480.0, 280.0, 1.0);
        let image = Image::new_from_buffer(&picture.png(Color::WHITE)?)?;
        let image = image.set_scale_to_size(width / 0.75, height / 0.75, true).set_alt_text(&picture.alt);
        self.sheet.set_row_height(self.row, height + 4.0)?.insert_image(self.row, 0, &image)?;
        self.row += 1;
        Ok(())
    }
}

fn aligned(book: &Book, role: Role, text: &str) -> Format {
    let Direction { rtl, flush_right } = role.of(text).direction(book.mirrored);
    let format = book.format(role).set_reading_direction(if rtl { 2 } else { 1 });
    format.set_align(if flush_right { FormatAlign::Right } else { FormatAlign::Left })
}
