//! Blocks as strips.

use std::rc::Rc;

use super::mark::{Frame, Mark, TextBox};
use super::strip::{Strip, stacked};
use super::{Layout, Space};
use crate::Block;
use crate::export::ExportError;
use crate::export::flow::{
    self, Bar, CARD_GAP, CARD_PADDING, CELL_PADDING, Card, Grid, Para, Piece, Role, SWATCH_HEIGHT, Style,
    card_width,
};
use crate::export::picture::Picture;

const BLOCK_GAP: f32 = 15.0;
/// Below a heading.
const TIGHT_GAP: f32 = 7.0;
/// A chart of up to this many bars is kept whole.
const FEW_BARS: usize = 16;
const COLUMN_GAP: f32 = 26.0;
/// No block shrinks further than this to fit a page.
const SMALLEST: f32 = 0.15;

type Strips = Result<Vec<Strip>, ExportError>;

impl Layout<'_> {
    pub(super) fn strips(&mut self, blocks: &[Block], space: Space) -> Strips {
        let (mut strips, mut sections) = (Vec::new(), flow::sections(blocks).peekable());
        let is_narrow = |section: &[Block]| section.last().is_some_and(Block::is_narrow);
        while let Some(section) = sections.next() {
            if let Some(next) =
                sections.peek().filter(|it| space.pairs && is_narrow(section) && is_narrow(it))
                && let Some(pair) = self.pair(section, next, space)?
            {
                strips.push(pair);
                sections.next();
            } else {
                strips.extend(self.section(section, space)?);
            }
        }
        Ok(strips)
    }

    /// Side by side, if they fit a page so.
    fn pair(
        &mut self,
        first: &[Block],
        second: &[Block],
        space: Space,
    ) -> Result<Option<Strip>, ExportError> {
        let half = Space { width: (space.width - COLUMN_GAP * space.scale) / 2.0, ..space };
        let (mut pair, second) = (stacked(self.section(first, half)?), stacked(self.section(second, half)?));
        pair.marks.extend(second.marks.into_iter().map(|mark| mark.moved(space.width - half.width, 0.0)));
        pair.height = pair.height.max(second.height);
        pair.gap = 1.4 * BLOCK_GAP * space.scale;
        Ok((pair.height <= space.height).then_some(pair))
    }

    fn section(&mut self, blocks: &[Block], space: Space) -> Strips {
        let mut strips: Vec<Strip> = Vec::new();
        for block in blocks {
            let headings: f32 = strips.iter().map(|strip| strip.height + TIGHT_GAP * space.scale).sum();
            let height = space.height - headings.min(space.height / 3.0);
            strips.extend(self.fitted(block, Space { height, ..space })?);
        }
        for at in 1..strips.len() {
            if strips[at - 1].keeps_with_next {
                strips[at].gap = strips[at].gap.min(TIGHT_GAP * space.scale * self.air);
            }
        }
        Ok(strips)
    }

    /// Made smaller until each part that cannot be divided fits a page.
    fn fitted(&mut self, block: &Block, mut space: Space) -> Strips {
        loop {
            let mut strips = Vec::new();
            for (at, piece) in
                flow::pieces(block, space.heading, space.width / space.scale).iter().enumerate()
            {
                let mut more = self.piece(piece, space)?;
                more[0].gap = more[0].gap.max(if at == 0 { BLOCK_GAP } else { CARD_GAP } * space.scale);
                strips.extend(more);
            }
            let caption = Some(&strips[0]).filter(|it| it.keeps_with_next && strips.len() > 1);
            let caption = caption.map_or(0.0, |it| it.height + TIGHT_GAP * space.scale);
            let head = |strip: &Strip| strip.head.as_ref().map_or(caption, |head| head.height);
            if !space.shrinks
                || space.scale < SMALLEST
                || strips.iter().all(|it| it.least_height() + head(it) <= space.height)
            {
                return Ok(strips);
            }
            space.scale *= 0.9;
        }
    }

    fn piece(&mut self, piece: &Piece, space: Space) -> Strips {
        Ok(match piece {
            Piece::Prose(paras) => {
                let text = self.text(paras, space.width, (0.0, 0.0), space.scale);
                let is_heading = matches!(paras[0].role, Role::Heading | Role::Subheading);
                let gap = if is_heading { text.paras[0].style.before.max(20.0 * space.scale) } else { 0.0 };
                vec![Strip { gap, keeps_with_next: is_heading, runs_on: !is_heading, ..Strip::of_text(text) }]
            }
            Piece::Cards { cards, across } => {
                cards.chunks(*across).map(|it| self.cards(it, *across, space)).collect()
            }
            Piece::Grid(grid) => self.grid(grid, space.scale),
            Piece::Bars { bars, widths } => {
                let widths = widths.map(|width| width * space.scale);
                let strips = bars.iter().map(|it| self.bar(it, widths, space.scale));
                if bars.len() <= FEW_BARS { vec![stacked(strips)] } else { strips.collect() }
            }
            Piece::Picture { alt, svg } => {
                let key = (alt.clone(), svg.clone());
                if !self.pictures.contains_key(&key) {
                    self.pictures.insert(key.clone(), Rc::new(Picture::new(alt, svg, self.fonts)?));
                }
                let picture = self.pictures[&key].clone();
                let (width, height) =
                    picture.within(space.width, space.picture_height.min(space.height), space.scale);
                let frame = Frame { x: (space.width - width) / 2.0, y: 0.0, width, height };
                vec![Strip { marks: vec![Mark::Picture(frame, picture)], height, ..Strip::default() }]
            }
        })
    }

    pub(super) fn text(&mut self, paras: &[Para], width: f32, padding: (f32, f32), scale: f32) -> TextBox {
        let set = paras.iter().map(|para| {
            let style = para.role.style(&self.palette).scaled(scale * para.scale);
            self.typesetter.set(
                para,
                Style { before: style.before * self.air, ..style },
                width - 2.0 * padding.0,
            )
        });
        TextBox::new(set.collect(), width, padding)
    }

    fn cards(&mut self, cards: &[Card], across: usize, Space { width, scale, .. }: Space) -> Strip {
        let (width, padding) = (card_width(width / scale, across) * scale, CARD_PADDING * scale);
        let top = if cards.iter().any(|card| card.swatch.is_some()) { SWATCH_HEIGHT * scale } else { 0.0 };
        let texts: Vec<TextBox> = cards
            .iter()
            .map(|it| self.text(&it.paras, width, (padding, padding * self.air.sqrt()), scale))
            .collect();
        let height = texts.iter().map(|text| text.frame.height).fold(0.0, f32::max);
        let mut marks = Vec::new();
        for (at, (card, text)) in cards.iter().zip(texts).enumerate() {
            let frame = Frame { x: at as f32 * (width + CARD_GAP * scale), y: top, width, height };
            let swatch =
                Mark::Fill(Frame { y: 0.0, height: top, ..frame }, card.swatch.unwrap_or(self.palette.tint));
            marks.extend((top > 0.0).then_some(swatch));
            let (fill, outline) = (Some(self.palette.tint), card.picked.then_some(self.palette.accent));
            marks.push(Mark::Text(TextBox { frame, fill, outline, ..text }));
        }
        Strip { marks, height: top + height, gap: CARD_GAP * scale, ..Strip::default() }
    }

    fn grid(&mut self, grid: &Grid, scale: f32) -> Vec<Strip> {
        let padding = (CELL_PADDING.0 * scale * grid.scale, CELL_PADDING.1 * scale * grid.scale * self.air);
        let (mut strips, mut head) = (Vec::new(), None);
        for (at, row) in grid.rows.iter().enumerate() {
            let is_head = at == 0 && grid.has_head();
            let fill = if is_head { Some(self.palette.cover) } else { None };
            let mut cells: Vec<TextBox> = Vec::new();
            for (paras, width) in row.iter().zip(&grid.widths) {
                let x = cells.last().map_or(0.0, |cell| cell.frame.x + cell.frame.width);
                cells.push(TextBox { fill, ..self.text(paras, width * scale, padding, scale).at(x, 0.0) });
            }
            let height = cells.iter().map(|cell| cell.frame.height).fold(0.0, f32::max);
            cells.iter_mut().for_each(|cell| cell.frame.height = height);
            let keeps_with_next = grid.keeps_with_next(at);
            let marks = vec![Mark::Row(cells)];
            let strip = Strip { marks, height, keeps_with_next, head: head.clone(), ..Strip::default() };
            if is_head {
                head = Some(Rc::new(strip.clone()));
            }
            strips.push(strip);
        }
        strips
    }

    fn bar(&mut self, bar: &Bar, [labels, track, values]: [f32; 3], scale: f32) -> Strip {
        let label = self.text(std::slice::from_ref(&bar.label), labels - 6.0 * scale, (0.0, 0.0), scale);
        let value = self.text(std::slice::from_ref(&bar.value), values, (0.0, 0.0), scale);
        let thickness = 11.0 * scale * self.air.sqrt();
        let height = label.frame.height.max(value.frame.height).max(thickness);
        let centred = |text: TextBox, x| {
            let y = (height - text.frame.height) / 2.0;
            Mark::Text(text.at(x, y))
        };
        let whole = Frame { x: labels, y: (height - thickness) / 2.0, width: track, height: thickness };
        let (from, to) = bar.span;
        let part = Frame { x: labels + from * track, width: (to - from) * track, ..whole };
        let mut marks = vec![centred(label, 0.0), Mark::Fill(whole, self.palette.tint)];
        marks.extend((to > from).then_some(Mark::Fill(part, self.palette.accent)));
        marks.push(centred(value, labels + track));
        Strip { marks, height, gap: 5.5 * scale * self.air, ..Strip::default() }
    }
}
