//! A page as slides. What is too much for one is set smaller, and then goes on over more.

use super::strip::{Strip, paginate, stacked};
use super::{Frame, Layout, Mark, Purpose, Sheet, Space, TextBox};
use crate::export::ExportError;
use crate::export::flow::{Paper, Role};
use crate::{Block, Kind};

pub const SLIDE: Paper = Paper { width: 960.0, height: 540.0, margin: 60.0 };
pub const TITLE_TOP: f32 = 48.0;
const BOTTOM: f32 = 490.0;
/// Each is a scale, times the sizes on paper, and how airy it is. The first that fits is used.
const SETTINGS: [(f32, f32); 7] =
    [(1.9, 2.0), (1.9, 1.4), (1.75, 1.2), (1.6, 1.0), (1.45, 1.0), (1.3, 1.0), (1.2, 1.0)];
const CONTINUED_SCALE: f32 = 1.3;

impl Layout<'_> {
    pub fn on_slides(&mut self) -> Result<Vec<Sheet>, ExportError> {
        let (document, mut sheets) = (self.document, Vec::new());
        for (at, slide) in document.slides.iter().enumerate() {
            match slide.as_cover(at) {
                Some(subtitle) => sheets.push(self.cover(&slide.title, subtitle)),
                None => sheets.extend(self.slide(&slide.title, &slide.blocks)?),
            }
        }
        if document.kind != Kind::Slides {
            sheets.push(self.cover(&document.title, document.summary.as_deref()));
            for part in document.blocks.chunk_by(|_, next| !matches!(next, Block::Heading { .. })) {
                match part {
                    [Block::Heading { text }] => sheets.push(self.cover(text, None)),
                    [Block::Heading { text }, blocks @ ..] => sheets.extend(self.slide(text, blocks)?),
                    blocks => sheets.extend(self.slide(&document.title, blocks)?),
                }
            }
        }
        Ok(self.finish(sheets, SLIDE, 1.1))
    }

    fn cover(&mut self, title: &str, subtitle: Option<&str>) -> Sheet {
        let (palette, x) = (self.palette, 84.0);
        let width = SLIDE.width - 2.0 * x;
        let title = self.title(title, width, [1.85, 1.55, 1.25], palette.paper);
        let subtitle = subtitle.map(|text| self.line(Role::Subtitle.of(text), width, 1.7, palette.spark));
        let below = title.frame.height + 16.0;
        let top = (SLIDE.height - below - subtitle.as_ref().map_or(0.0, |it| it.frame.height)) / 2.0 + 12.0;
        let rule = Mark::Fill(Frame { x, y: top - 28.0, width: 64.0, height: 5.0 }, palette.spark);
        let subtitle =
            subtitle.map(|it| Mark::Text(TextBox { purpose: Purpose::Subtitle, ..it.at(x, top + below) }));
        Sheet {
            is_cover: true,
            marks: [rule, Mark::Text(title.at(x, top))].into_iter().chain(subtitle).collect(),
        }
    }

    /// At the first scale at which it takes two lines at most, or else the last.
    fn title(&mut self, text: &str, width: f32, scales: [f32; 3], color: crate::Color) -> TextBox {
        let [large, medium, small] = scales.map(|scale| self.line(Role::Title.of(text), width, scale, color));
        let title = [large, medium].into_iter().find(|it| it.paras[0].lines.len() <= 2).unwrap_or(small);
        TextBox { purpose: Purpose::Title, ..title }
    }

    fn slide(&mut self, title: &str, blocks: &[Block]) -> Result<Vec<Sheet>, ExportError> {
        let (x, width) = (SLIDE.margin, SLIDE.text_width());
        let title = self.title(title, width, [1.15, 1.0, 0.85], self.palette.ink).at(x, TITLE_TOP);
        let top = TITLE_TOP + title.frame.height + 24.0;
        let rule =
            Mark::Fill(Frame { x, y: TITLE_TOP - 14.0, width: 40.0, height: 4.0 }, self.palette.accent);
        let sheets = self.bodies(blocks, BOTTOM - top)?.into_iter().map(|body| {
            let marks = body.marks.into_iter().map(|mark| mark.moved(x, top));
            Sheet {
                is_cover: false,
                marks: [rule.clone(), Mark::Text(title.clone())].into_iter().chain(marks).collect(),
            }
        });
        Ok(sheets.collect())
    }

    fn bodies(&mut self, blocks: &[Block], height: f32) -> Result<Vec<Strip>, ExportError> {
        let space = |scale, picture_height| Space {
            width: SLIDE.text_width(),
            height,
            picture_height,
            scale,
            heading: Role::Subheading,
            pairs: true,
            shrinks: false,
        };
        for (scale, air) in SETTINGS {
            self.air = air;
            // A picture shrinks faster than the text beside it.
            let body = stacked(self.strips(blocks, space(scale, height * (scale / SETTINGS[0].0).powi(2)))?);
            if body.height <= height {
                // A short slide does not cling to its title.
                let mut lowered =
                    Strip { height: ((height - body.height) / 4.0).min(36.0), ..Strip::default() };
                lowered.push(body);
                return Ok(vec![lowered]);
            }
        }
        let space = Space { shrinks: true, ..space(CONTINUED_SCALE, height * 0.8) };
        Ok(paginate(self.strips(blocks, space)?, 0.0, height))
    }
}
