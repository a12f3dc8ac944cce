//! Rows and columns, with widths that suit their text.

use super::{Para, Role};
use crate::script::{ems, is_wide};

/// Around a cell's text, in points.
pub const CELL_PADDING: (f32, f32) = (6.0, 4.5);
const LONGEST_WORD_EMS: f32 = 12.0;
const LONGEST_LINE_EMS: f32 = 32.0;
/// Text shrinks this far to save lines, and that far to keep words whole.
const SMALL: f32 = 0.85;
const SMALLEST: f32 = 0.68;
/// A table of up to this many rows stays on one page.
const SHORT: usize = 8;

pub struct Grid {
    pub rows: Vec<Vec<Vec<Para>>>,
    pub widths: Vec<f32>,
    /// Below 1 where the text and padding had to shrink.
    pub scale: f32,
}

impl Grid {
    /// Each column gets room for its longest word, and what is left goes to those with longer lines.
    pub fn new(mut rows: Vec<Vec<Vec<Para>>>, width: f32) -> Self {
        let widest = |column: usize, measure: fn(&str) -> f32| {
            let paras = rows.iter().flat_map(|row| &row[column]);
            paras.map(|para| measure(&para.text) * para.role.size()).fold(12.0, f32::max)
                + 2.0 * CELL_PADDING.0
                + 2.0
        };
        let columns = 0..rows[0].len();
        let least: Vec<f32> = columns.clone().map(|at| widest(at, longest_word)).collect();
        let most: Vec<f32> = columns.map(|at| widest(at, |text| ems(text).min(LONGEST_LINE_EMS))).collect();
        let (all_least, all_most) = (least.iter().sum::<f32>(), most.iter().sum::<f32>());

        let comfortable = all_least + (all_most - all_least) * 0.5;
        let scale = (width / comfortable).max(SMALL).min(width / all_least).clamp(SMALLEST, 1.0);
        let share = ((width / scale - all_least) / (all_most - all_least).max(1.0)).clamp(0.0, 1.0);
        let wanted: Vec<f32> =
            least.iter().zip(most).map(|(least, most)| least + (most - least) * share).collect();
        let stretch = width / wanted.iter().sum::<f32>();
        rows.iter_mut().flatten().flatten().for_each(|para| para.scale = scale);
        Self { rows, widths: wanted.iter().map(|wanted| wanted * stretch).collect(), scale }
    }

    /// Whether a row stays on the page of the next, so that neither the first nor the last is alone.
    pub fn keeps_with_next(&self, row: usize) -> bool {
        let rows = self.rows.len();
        row + 1 < rows && (row < 2 || row + 2 == rows || rows <= SHORT)
    }

    pub fn has_head(&self) -> bool {
        self.rows[0][0][0].role == Role::ColumnHead
    }
}

fn longest_word(text: &str) -> f32 {
    // Chinese and Japanese break anywhere, but a column one character wide cannot be read.
    let words = text.split(|c| c == ' ' || is_wide(c)).map(ems);
    words.fold(ems(text).min(4.0), f32::max).min(LONGEST_WORD_EMS)
}
