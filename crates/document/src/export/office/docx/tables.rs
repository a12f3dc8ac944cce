//! Grids, cards and bars, which in Word are all tables.

use super::{Writer, spacer, twips};
use crate::Color;
use crate::export::flow::{
    Bar, CARD_GAP, CARD_PADDING, CELL_PADDING, Card, Grid, Para, SWATCH_HEIGHT, card_width,
};

impl Writer<'_> {
    pub(super) fn grid(&self, grid: &Grid) -> String {
        let rule = format!("<w:tcBorders>{}</w:tcBorders>", border("bottom", 4, self.palette.rule));
        let rows = grid.rows.iter().enumerate().map(|(at, cells)| {
            let is_head = at == 0 && grid.has_head();
            let keeps = grid.keeps_with_next(at);
            let look = if is_head { shade(self.palette.cover) } else { rule.clone() };
            let cells = cells
                .iter()
                .zip(&grid.widths)
                .map(|(it, width)| cell(*width, &look, &self.in_cell(it, keeps)));
            row(if is_head { "<w:tblHeader/>" } else { "" }, cells)
        });
        self.table(&grid.widths, (CELL_PADDING.0 * grid.scale, CELL_PADDING.1 * grid.scale), rows)
    }

    pub(super) fn cards(&self, cards: &[Card], across: usize) -> String {
        let width = card_width(self.paper.text_width(), across);
        let widths: Vec<f32> = (1..2 * across).map(|at| if at % 2 == 1 { width } else { CARD_GAP }).collect();
        let spaced = |cards: &[Card], of: &dyn Fn(&Card) -> (String, String)| {
            let cells = widths.iter().enumerate().map(|(at, width)| {
                match cards.get(at / 2).filter(|_| at % 2 == 0) {
                    Some(card) => {
                        let (look, content) = of(card);
                        cell(*width, &(look + &margins("tcMar", (CARD_PADDING, CARD_PADDING))), &content)
                    }
                    None => cell(*width, "", &spacer(1.0)),
                }
            });
            row("", cells)
        };
        let swatch = |card: &Card| {
            (shade(card.swatch.unwrap_or(self.palette.tint)), spacer(SWATCH_HEIGHT - 2.0 * CARD_PADDING))
        };
        let text = |card: &Card| {
            let sides = ["top", "left", "bottom", "right"].map(|side| border(side, 10, self.palette.accent));
            let outline = if card.picked {
                format!("<w:tcBorders>{}</w:tcBorders>", sides.concat())
            } else {
                String::new()
            };
            (outline + &shade(self.palette.tint), self.in_cell(&card.paras, false))
        };
        let rows = cards.chunks(across).enumerate().flat_map(|(at, cards)| {
            let swatches = cards.iter().any(|card| card.swatch.is_some()).then(|| spaced(cards, &swatch));
            let gap =
                (at > 0).then(|| row("", widths.iter().map(|width| cell(*width, "", &spacer(CARD_GAP)))));
            [gap, swatches, Some(spaced(cards, &text))].into_iter().flatten()
        });
        self.table(&widths, (0.0, 0.0), rows)
    }

    /// Each bar is an empty shaded paragraph, indented to its length.
    pub(super) fn bars(&self, bars: &[Bar], widths: [f32; 3]) -> String {
        const MIDDLE: &str = r#"<w:vAlign w:val="center"/>"#;
        let rows = bars.iter().enumerate().map(|(at, Bar { label, value, span: (from, to) })| {
            let (start, end) = (twips(from * widths[1]), twips((1.0 - to).min(0.995) * widths[1]));
            let fill = if to > from { shade(self.palette.accent) } else { String::new() };
            let bidi = if self.mirrored { "<w:bidi/>" } else { "" };
            let bar = format!(
                r#"<w:p><w:pPr>{fill}{bidi}<w:spacing w:line="220" w:lineRule="exact"/><w:ind w:left="{start}" w:right="{end}"/></w:pPr></w:p>"#
            );
            let text = |para: &Para| self.in_cell(std::slice::from_ref(para), at + 1 < bars.len());
            row("", [text(label), bar, text(value)].iter().zip(widths).map(|(it, width)| cell(width, MIDDLE, it)))
        });
        self.table(&widths, (0.0, 2.5), rows)
    }

    fn in_cell(&self, paras: &[Para], keeps_with_next: bool) -> String {
        let paras = paras.iter().enumerate();
        paras.map(|(at, para)| self.para(para, keeps_with_next, (at == 0).then_some(0.0))).collect()
    }

    fn table(&self, widths: &[f32], padding: (f32, f32), rows: impl Iterator<Item = String>) -> String {
        let columns: String =
            widths.iter().map(|width| format!(r#"<w:gridCol w:w="{}"/>"#, twips(*width))).collect();
        format!(
            r#"<w:tbl><w:tblPr>{}<w:tblW w:w="{}" w:type="dxa"/><w:tblLayout w:type="fixed"/>{}</w:tblPr><w:tblGrid>{columns}</w:tblGrid>{}</w:tbl>"#,
            if self.mirrored { "<w:bidiVisual/>" } else { "" },
            twips(widths.iter().sum()),
            margins("tblCellMar", padding),
            rows.collect::<String>()
        )
    }
}

fn row(properties: &str, cells: impl Iterator<Item = String>) -> String {
    format!("<w:tr><w:trPr><w:cantSplit/>{properties}</w:trPr>{}</w:tr>", cells.collect::<String>())
}

fn cell(width: f32, properties: &str, content: &str) -> String {
    format!(
        r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>{properties}</w:tcPr>{content}</w:tc>"#,
        twips(width)
    )
}

fn margins(tag: &str, (across, down): (f32, f32)) -> String {
    let sides = [("top", down), ("left", across), ("bottom", down), ("right", across)];
    let sides = sides.map(|(side, length)| format!(r#"<w:{side} w:w="{}" w:type="dxa"/>"#, twips(length)));
    format!("<w:{tag}>{}</w:{tag}>", sides.concat())
}

pub(super) fn border(side: &str, eighths: u8, color: Color) -> String {
    format!(r#"<w:{side} w:val="single" w:sz="{eighths}" w:space="0" w:color="{color}"/>"#)
}

fn shade(color: Color) -> String {
    format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{color}"/>"#)
}
