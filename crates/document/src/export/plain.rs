//! A page's text with no marks added, for people and checks to read.

use super::flow::{self, Para, Piece};
use crate::Document;

impl Document {
    /// All that a reader can find in it, down to the source of its drawings.
    pub fn plain_text(&self) -> String {
        let drawings = self.all_blocks().filter_map(|block| match block {
            crate::Block::Image { svg, .. } => Some(svg),
            _ => None,
        });
        drawings.chain(&self.thumbnail).fold(self.words(), |text, drawing| text + "\n\n" + drawing)
    }

    pub(crate) fn words(&self) -> String {
        let sections = flow::blocks(self).map(|(block, heading)| {
            flow::pieces(&block, heading, flow::PORTRAIT.text_width())
                .iter()
                .flat_map(lines)
                .collect::<Vec<_>>()
        });
        let head = [self.title.clone()].into_iter().chain(self.summary.clone());
        head.chain(sections.map(|lines| lines.join("\n"))).collect::<Vec<_>>().join("\n\n")
    }
}

fn lines(piece: &Piece) -> Vec<String> {
    match piece {
        Piece::Prose(paras) => paras.iter().map(|para| para.text.clone()).collect(),
        Piece::Cards { cards, .. } => cards.iter().map(|card| joined(&card.paras)).collect(),
        Piece::Grid(grid) => grid.rows.iter().map(|row| joined(row.iter().flatten())).collect(),
        Piece::Bars { bars, .. } => bars.iter().map(|bar| joined([&bar.label, &bar.value])).collect(),
        Piece::Picture { alt, .. } => vec![alt.clone()],
    }
}

fn joined<'a>(paras: impl IntoIterator<Item = &'a Para>) -> String {
    paras.into_iter().map(|para| para.text.as_str()).collect::<Vec<_>>().join(" | ")
}
