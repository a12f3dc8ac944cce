//! A page on A4.

use super::strip::paginate;
use super::{Frame, Layout, Mark, Sheet, Space};
use crate::Kind;
use crate::export::ExportError;
use crate::export::flow::{Paper, Role};

impl Layout<'_> {
    pub fn on_paper(&mut self, paper: Paper) -> Result<Vec<Sheet>, ExportError> {
        let (width, height) = (paper.text_width(), paper.height - 2.0 * paper.margin);
        let pairs = matches!(self.document.kind, Kind::Dashboard | Kind::Design);
        let picture_height = height * if paper.width > paper.height { 0.68 } else { 0.45 };
        let space =
            Space { width, height, picture_height, scale: 1.0, heading: Role::Heading, pairs, shrinks: true };
        let (mut masthead, bottom) = self.masthead(paper);
        let pages = paginate(self.strips(&self.document.blocks, space)?, bottom - paper.margin, height);
        let sheets = pages.into_iter().map(|page| {
            let marks = page.marks.into_iter().map(|mark| mark.moved(paper.margin, paper.margin));
            Sheet { is_cover: false, marks: masthead.drain(..).chain(marks).collect() }
        });
        Ok(self.finish(sheets.collect(), paper, 0.9))
    }

    /// The title and summary, and where the blocks start. A doc's is plain, and the others' a band of colour.
    fn masthead(&mut self, paper: Paper) -> (Vec<Mark>, f32) {
        let (palette, x, width) = (self.palette, paper.margin, paper.text_width());
        let is_plain = self.document.kind == Kind::Doc;
        let (ink, muted) =
            if is_plain { (palette.ink, palette.muted) } else { (palette.paper, palette.spark) };
        let top = if is_plain { paper.margin } else { paper.margin * 0.75 };
        let title = self.line(Role::Title.of(&self.document.title), width, 1.0, ink).at(x, top);
        let mut bottom = top + title.frame.height;
        let mut marks = vec![Mark::Text(title)];
        if let Some(summary) = &self.document.summary {
            let summary = self.line(Role::Subtitle.of(summary), width, 1.0, muted).at(x, bottom + 6.0);
            bottom += 6.0 + summary.frame.height;
            marks.push(Mark::Text(summary));
        }
        bottom += if is_plain { 16.0 } else { top * 0.75 };
        let ground = match is_plain {
            true => Mark::Fill(Frame { x, y: bottom, width, height: 1.5 }, palette.accent),
            false => Mark::Fill(Frame { x: 0.0, y: 0.0, width: paper.width, height: bottom }, palette.cover),
        };
        marks.insert(0, ground);
        (marks, bottom + 24.0)
    }
}
