//! Places a page's blocks on sheets of paper or on slides.

mod mark;
mod paper;
mod pieces;
mod slides;
mod strip;
mod typeset;

use std::collections::HashMap;
use std::rc::Rc;

pub use self::mark::{Frame, Mark, Purpose, Sheet, TextBox};
pub use self::slides::{SLIDE, TITLE_TOP};
pub use self::typeset::{SetPara, Typesetter};
use super::flow::{Paper, Para, Role};
use super::fonts::Families;
use super::picture::Picture;
use super::{ExportError, Fonts};
use crate::script::language;
use crate::{Color, Document, Palette};

pub struct Layout<'a> {
    pub typesetter: Typesetter,
    document: &'a Document,
    fonts: &'a Fonts,
    palette: Palette,
    mirrored: bool,
    /// Above 1, it opens up the spaces between rows and items, for a slide that has room.
    air: f32,
    pictures: HashMap<(String, String), Rc<Picture>>,
}

/// Where blocks are set, and how large.
#[derive(Clone, Copy)]
struct Space {
    width: f32,
    height: f32,
    picture_height: f32,
    scale: f32,
    heading: Role,
    /// Whether narrow blocks go side by side.
    pairs: bool,
    /// Whether a block that is too tall for a page is made smaller.
    shrinks: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn new(
        document: &'a Document,
        fonts: &'a Fonts,
        families: Families,
    ) -> Result<Self, ExportError> {
        let mirrored = document.is_rtl();
        let typesetter =
            Typesetter::new(fonts, families, language(&document.words()).unwrap_or("en"), mirrored)?;
        let palette = document.theme.palette();
        Ok(Self { typesetter, document, fonts, palette, mirrored, air: 1.0, pictures: HashMap::new() })
    }

    fn line(&mut self, para: Para, width: f32, scale: f32, color: Color) -> TextBox {
        let mut text = self.text(&[para], width, (0.0, 0.0), scale);
        text.paras[0].style.color = color;
        text
    }

    /// Adds the footers, and mirrors a page that is read from the right.
    fn finish(&mut self, mut sheets: Vec<Sheet>, paper: Paper, scale: f32) -> Vec<Sheet> {
        let (y, numbers) = (paper.height - 36.0, 40.0);
        let (room, muted) = (paper.text_width() - numbers, self.palette.muted);
        let title = self.line(Role::Note.of(&self.document.title), room, scale, muted).at(paper.margin, y);
        for (at, sheet) in sheets.iter_mut().enumerate() {
            if !sheet.is_cover {
                let number = self.line(Para { to_end: true, ..Role::Note.of(at + 1) }, numbers, scale, muted);
                let number = TextBox { purpose: Purpose::PageNumber, ..number.at(paper.margin + room, y) };
                sheet.marks.extend([Mark::Text(title.clone()), Mark::Text(number)]);
            }
            if self.mirrored {
                for frame in sheet.marks.iter_mut().flat_map(Mark::frames) {
                    frame.x = paper.width - frame.x - frame.width;
                }
            }
        }
        sheets
    }
}
