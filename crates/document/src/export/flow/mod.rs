//! The twelve blocks as five kinds of piece, fitted to a width without the help of any font.

mod grid;
mod para;

use std::borrow::Cow;

pub use self::grid::{CELL_PADDING, Grid};
pub use self::para::{Direction, Marker, Para, Role, Style};
use crate::block::{self, Cell, Metric, is_figures, shown_rows, spans};
use crate::script::ems;
use crate::{Block, Color, Document, Kind};

pub const CARD_PADDING: f32 = 11.0;
pub const CARD_GAP: f32 = 9.0;
pub const SWATCH_HEIGHT: f32 = 40.0;

/// A4, in points.
pub const PORTRAIT: Paper = Paper { width: 595.3, height: 841.9, margin: 58.0 };
const LANDSCAPE: Paper = Paper { width: 841.9, height: 595.3, margin: 50.0 };
const MAX_PORTRAIT_COLUMNS: usize = 7;

#[derive(Clone, Copy)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
    pub margin: f32,
}

pub enum Piece {
    Prose(Vec<Para>),
    Cards {
        cards: Vec<Card>,
        across: usize,
    },
    Grid(Grid),
    /// The widths are those of the labels, the bars and the values.
    Bars {
        bars: Vec<Bar>,
        widths: [f32; 3],
    },
    Picture {
        alt: String,
        svg: String,
    },
}

#[derive(Default)]
pub struct Card {
    pub paras: Vec<Para>,
    pub picked: bool,
    pub swatch: Option<Color>,
}

pub struct Bar {
    pub label: Para,
    pub value: Para,
    /// From 0 to 1.
    pub span: (f32, f32),
}

impl Paper {
    pub fn of(document: &Document) -> Self {
        let is_wide =
            |it: &Block| matches!(it, Block::Table { columns, .. } if columns.len() > MAX_PORTRAIT_COLUMNS);
        let lies =
            matches!(document.kind, Kind::Dashboard | Kind::Design) || document.all_blocks().any(is_wide);
        if lies { LANDSCAPE } else { PORTRAIT }
    }

    pub fn text_width(&self) -> f32 {
        self.width - 2.0 * self.margin
    }
}

/// The whole page in reading order, each block with the role of a heading there. A slide's title
/// becomes a heading.
pub fn blocks(document: &Document) -> impl Iterator<Item = (Cow<'_, Block>, Role)> {
    let slides = document.slides.iter().flat_map(|slide| {
        let title = (Cow::Owned(Block::Heading { text: slide.title.clone() }), Role::Heading);
        [title].into_iter().chain(slide.blocks.iter().map(|block| (Cow::Borrowed(block), Role::Subheading)))
    });
    document.blocks.iter().map(|block| (Cow::Borrowed(block), Role::Heading)).chain(slides)
}

/// Each block, with the headings just before it.
pub fn sections(blocks: &[Block]) -> impl Iterator<Item = &[Block]> {
    blocks.split_inclusive(|block| !matches!(block, Block::Heading { .. }))
}

pub fn pieces(block: &Block, heading: Role, width: f32) -> Vec<Piece> {
    let titled = |title: Option<&String>, piece| {
        title.map(|title| Piece::Prose(vec![Role::Subheading.of(title)])).into_iter().chain([piece]).collect()
    };
    let noted = |para: Para, note: &Option<String>| -> Vec<Para> {
        [para].into_iter().chain(note.iter().map(|note| Role::Note.of(note))).collect()
    };
    let points = |items: &[String], role: Role, marker| -> Vec<Para> {
        items.iter().map(|item| role.of(item).marked(marker)).collect()
    };
    let piece = match block {
        Block::Heading { text } => Piece::Prose(vec![heading.of(text)]),
        Block::Text { text } => Piece::Prose(text.lines().map(|line| Role::Body.of(line)).collect()),
        Block::Bullets { items } => Piece::Prose(points(items, Role::Item, Marker::Bullet)),
        Block::Metrics { items } => metrics(items, width),
        Block::Bars { label, items } => return titled(label.as_ref(), bars(items, width)),
        Block::List { title, items } => {
            let rows = items.iter().map(|item| vec![noted(Role::Item.of(&item.text), &item.note)]);
            return titled(title.as_ref(), Piece::Grid(Grid::new(rows.collect(), width)));
        }
        Block::Timeline { items } => {
            let rows = items
                .iter()
                .map(|it| vec![vec![Role::Accent.of(&it.date)], noted(Role::Strong.of(&it.title), &it.text)]);
            let longest = items.iter().map(|it| ems(&it.date)).fold(0.0, f32::max);
            let dates = (longest * Role::Accent.size() + 4.0 * CELL_PADDING.0).min(width * 0.35);
            Piece::Grid(Grid { rows: rows.collect(), widths: vec![dates, width - dates], scale: 1.0 })
        }
        Block::Decision { question, options, pick } => {
            let cards = options.iter().map(|option| {
                let title = vec![Role::Strong.of(&option.title)];
                let pros = points(&option.pros, Role::Cell, Marker::Plus);
                let paras = [title, pros, points(&option.cons, Role::Cell, Marker::Minus)].concat();
                Card { paras, picked: pick.as_ref() == Some(&option.title), swatch: None }
            });
            let mut pieces: Vec<Piece> = titled(Some(question), columns(cards.collect(), width));
            pieces
                .extend(pick.iter().map(|it| Piece::Prose(vec![Role::Strong.of(it).marked(Marker::Picked)])));
            return pieces;
        }
        Block::Checklist { items } => {
            let marker = |checked| if checked { Marker::Ticked } else { Marker::Unticked };
            Piece::Prose(
                items.iter().map(|item| Role::Item.of(&item.text).marked(marker(item.checked))).collect(),
            )
        }
        Block::Table { columns, rows } => table(columns, rows, width),
        Block::Comparison { columns: sides } => {
            let cards = sides.iter().map(|side| Card {
                paras: [vec![Role::Strong.of(&side.title)], points(&side.items, Role::Cell, Marker::Bullet)]
                    .concat(),
                ..Card::default()
            });
            columns(cards.collect(), width)
        }
        Block::Image { alt, svg } => Piece::Picture { alt: alt.clone(), svg: svg.clone() },
    };
    vec![piece]
}

pub fn card_width(width: f32, across: usize) -> f32 {
    (width + CARD_GAP) / across as f32 - CARD_GAP
}

/// How many cards go in a row, so that the rows are about as full as each other.
fn across(cards: usize, width: f32, narrowest: f32) -> usize {
    let most = ((width / narrowest) as usize).max(1);
    cards.div_ceil(cards.div_ceil(most))
}

fn columns(cards: Vec<Card>, width: f32) -> Piece {
    let is_wordy = cards.iter().flat_map(|card| &card.paras).any(|para| ems(&para.text) > 40.0);
    Piece::Cards { across: across(cards.len(), width, if is_wordy { 200.0 } else { 140.0 }), cards }
}

fn metrics(items: &[Metric], width: f32) -> Piece {
    let across = across(items.len(), width, 108.0);
    let longest = items.iter().map(|item| ems(&item.value.to_string())).fold(1.0, f32::max);
    let room = card_width(width, across) - 2.0 * CARD_PADDING;
    let scale = (room / (longest * 1.06 * Role::Figure.size())).clamp(0.55, 1.0);
    let cards = items.iter().map(|Metric { label, value, note }| {
        let figure = [Para { scale, ..Role::Figure.of(value) }, Role::Cell.of(label)];
        let paras = figure.into_iter().chain(note.iter().map(|note| Role::Note.of(note))).collect();
        Card { paras, picked: false, swatch: Color::parse(&value.to_string()) }
    });
    Piece::Cards { cards: cards.collect(), across }
}

fn bars(items: &[block::Bar], width: f32) -> Piece {
    let bars = items.iter().zip(spans(items)).map(|(bar, span)| Bar {
        label: Role::Cell.of(&bar.label),
        value: Para { to_end: true, ..Role::Accent.of(&bar.value) },
        span,
    });
    let bars: Vec<Bar> = bars.collect();
    let room = |of: fn(&Bar) -> &Para, share: f32| {
        let longest = bars.iter().map(|bar| ems(&of(bar).text)).fold(0.0, f32::max);
        (longest * Role::Cell.size() + 12.0).min(width * share)
    };
    let (labels, values) = (room(|bar| &bar.label, 0.38), room(|bar| &bar.value, 0.3));
    Piece::Bars { bars, widths: [labels, width - labels - values, values] }
}

fn table(columns: &[String], rows: &[Vec<Cell>], width: f32) -> Piece {
    let figures: Vec<bool> = (0..columns.len()).map(|at| is_figures(rows, at)).collect();
    let cell = |para: Para, to_end: &bool| vec![Para { to_end: *to_end, ..para }];
    let head = columns.iter().zip(&figures).map(|(name, end)| cell(Role::ColumnHead.of(name), end)).collect();
    let rows = shown_rows(rows);
    let body = rows
        .iter()
        .map(|row| row.iter().zip(&figures).map(|(it, end)| cell(Role::Cell.of(it), end)).collect());
    Piece::Grid(Grid::new([head].into_iter().chain(body).collect(), width))
}
