//! Paints laid-out sheets. The text stays text, and its fonts are embedded.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use cosmic_text::fontdb::{ID, Source};
use cosmic_text::{FontSystem, LayoutGlyph};
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::flow::{Marker, Paper};
use super::fonts::DRAWN;
use super::layout::{Frame, Layout, Mark, SLIDE, SetPara, TextBox};
use super::{ExportError, Fonts};
use crate::{Color, Document, Kind, Palette};

type Painted = Result<(), ExportError>;

struct Painter {
    system: FontSystem,
    fonts: HashMap<ID, Font>,
    palette: Palette,
}

pub(super) fn write(document: &Document, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
    let mut layout = Layout::new(document, fonts, DRAWN)?;
    let (paper, sheets) = match document.kind {
        Kind::Slides => (SLIDE, layout.on_slides()?),
        _ => (Paper::of(document), layout.on_paper(Paper::of(document))?),
    };
    if !layout.typesetter.missing.is_empty() {
        return Err(ExportError::MissingGlyphs(layout.typesetter.missing.into_iter().collect()));
    }
    let palette = document.theme.palette();
    let mut painter = Painter { system: layout.typesetter.system, fonts: HashMap::new(), palette };
    let mut pdf = krilla::Document::new();
    pdf.set_metadata(Metadata::new().title(document.title.clone()));
    for sheet in sheets {
        let mut page = pdf.start_page_with(PageSettings::new(size(paper.width, paper.height)));
        let mut surface = page.surface();
        let whole = Frame { x: 0.0, y: 0.0, width: paper.width, height: paper.height };
        fill(&mut surface, whole, if sheet.is_cover { palette.cover } else { palette.paper });
        sheet.marks.iter().try_for_each(|mark| painter.mark(&mut surface, mark))?;
    }
    pdf.finish().map_err(|error| ExportError::Writing(format!("{error:?}")))
}

impl Painter {
    fn mark(&mut self, surface: &mut Surface, mark: &Mark) -> Painted {
        match mark {
            Mark::Text(text) => self.text(surface, text)?,
            Mark::Fill(frame, color) => fill(surface, *frame, *color),
            Mark::Picture(frame, picture) => {
                surface.push_transform(&Transform::from_translate(frame.x, frame.y));
                surface.draw_svg(&picture.tree, size(frame.width, frame.height), SvgSettings::default());
                surface.pop();
            }
            Mark::Row(cells) => {
                let left = cells.iter().map(|cell| cell.frame.x).fold(f32::MAX, f32::min);
                let row =
                    Frame { x: left, width: cells.iter().map(|it| it.frame.width).sum(), ..cells[0].frame };
                // As one shape, since readers show a seam between two.
                match cells[0].fill {
                    Some(color) => fill(surface, row, color),
                    None => fill(
                        surface,
                        Frame { y: row.y + row.height - 0.6, height: 0.6, ..row },
                        self.palette.rule,
                    ),
                }
                cells.iter().try_for_each(|cell| self.paras(surface, cell))?;
            }
        }
        Ok(())
    }

    fn text(&mut self, surface: &mut Surface, text: &TextBox) -> Painted {
        if let Some(color) = text.fill {
            fill(surface, text.frame, color);
        }
        if let Some(color) = text.outline {
            let Frame { x, y, width, height } = text.frame;
            let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)];
            stroke(surface, corners, 1.25, color);
        }
        self.paras(surface, text)
    }

    fn paras(&mut self, surface: &mut Surface, text: &TextBox) -> Painted {
        let (left, right) = (text.frame.x + text.padding.0, text.frame.x + text.frame.width - text.padding.0);
        for (top, para) in text.placed() {
            let (size, leading) = (para.style.size, para.style.leading);
            let middle = text.frame.y + top + leading / 2.0;
            if let Some(it) = para.marker {
                let x = if para.direction.rtl { right - size * 0.45 } else { left + size * 0.45 };
                marker(surface, it, (x, middle + size * 0.02), size, self.palette.accent);
            }
            surface.set_stroke(None);
            surface.set_fill(Some(Fill { paint: paint(para.style.color).into(), ..Fill::default() }));
            for (at, line) in para.lines.iter().enumerate() {
                let x = if para.direction.flush_right {
                    right - para.indent - line.width
                } else {
                    left + para.indent
                };
                let baseline = middle + at as f32 * leading + size * 0.36;
                for run in line.glyphs.chunk_by(|a, b| (a.font_id, a.level) == (b.font_id, b.level)) {
                    self.run(surface, run, para, Point::from_xy(x + run[0].x, baseline))?;
                }
            }
        }
        Ok(())
    }

    fn run(&mut self, surface: &mut Surface, run: &[LayoutGlyph], para: &SetPara, start: Point) -> Painted {
        let size = para.style.size;
        let glyphs = run.iter().enumerate().map(|(at, glyph)| KrillaGlyph {
            glyph_id: GlyphId::new(glyph.glyph_id.into()),
            text_range: glyph.start..glyph.end,
            x_advance: run.get(at + 1).map_or(glyph.w, |next| next.x - glyph.x) / size,
            x_offset: glyph.x_offset,
            y_offset: glyph.y_offset,
            y_advance: 0.0,
            location: None,
        });
        surface.draw_glyphs(
            start,
            &glyphs.collect::<Vec<_>>(),
            self.font(run[0].font_id)?,
            &para.text,
            size,
            false,
        );
        Ok(())
    }

    fn font(&mut self, id: ID) -> Result<Font, ExportError> {
        let entry = match self.fonts.entry(id) {
            Entry::Occupied(known) => return Ok(known.get().clone()),
            Entry::Vacant(entry) => entry,
        };
        // A font that text was shaped with is already in memory.
        let font = self.system.db().face_source(id).and_then(|(source, index)| match source {
            Source::Binary(data) | Source::SharedFile(_, data) => Font::new(data.into(), index),
            Source::File(_) => None,
        });
        Ok(entry.insert(font.ok_or_else(|| ExportError::writing("a font could not be embedded"))?).clone())
    }
}

/// Drawn, so that it needs no font. Its points are in ems from its centre.
fn marker(surface: &mut Surface, marker: Marker, (x, y): (f32, f32), size: f32, color: Color) {
    const BOX: &[(f32, f32)] = &[(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4), (-0.4, -0.4)];
    const DASH: &[(f32, f32)] = &[(-0.25, 0.0), (0.25, 0.0)];
    const TICK: &[(f32, f32)] = &[(-0.22, 0.02), (-0.06, 0.19), (0.23, -0.19)];
    let mut line = |points: &[(f32, f32)], zoom: f32, width: f32| {
        let points = points.iter().map(|(dx, dy)| (x + dx * size * zoom, y + dy * size * zoom));
        stroke(surface, points, width * size, color);
    };
    match marker {
        Marker::Bullet => line(DASH, 0.01, 0.34),
        Marker::Minus => line(DASH, 1.0, 0.11),
        Marker::Plus => [DASH, &[(0.0, -0.25), (0.0, 0.25)]].into_iter().for_each(|it| line(it, 1.0, 0.11)),
        Marker::Unticked => line(BOX, 1.0, 0.08),
        Marker::Ticked => {
            [(BOX, 0.08), (TICK, 0.12)].into_iter().for_each(|(it, width)| line(it, 1.0, width))
        }
        Marker::Picked => line(TICK, 1.5, 0.15),
    }
}

fn fill(surface: &mut Surface, frame: Frame, color: Color) {
    let mut path = PathBuilder::new();
    Rect::from_xywh(frame.x, frame.y, frame.width, frame.height)
        .into_iter()
        .for_each(|it| path.push_rect(it));
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(color).into(), ..Fill::default() }));
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn stroke(surface: &mut Surface, points: impl IntoIterator<Item = (f32, f32)>, width: f32, color: Color) {
    let mut path = PathBuilder::new();
    for (at, (x, y)) in points.into_iter().enumerate() {
        if at == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke {
        paint: paint(color).into(),
        width,
        line_cap,
        line_join,
        ..Stroke::default()
    }));
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn paint(color: Color) -> rgb::Color {
    let [_, red, green, blue] = color.0.to_be_bytes();
    rgb::Color::new(red, green, blue)
}

fn size(width: f32, height: f32) -> Size {
    Size::from_wh(width, height).expect("sheets and pictures have a size")
}
