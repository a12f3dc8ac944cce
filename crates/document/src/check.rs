//! A page's limits. Whatever passes can be drawn and exported.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::block::Cell;
use crate::{Block, Document, Kind, svg};

const MAX_BYTES: usize = 256 << 10;
const MAX_PICTURES: usize = 20;
const TITLE: usize = 80;
const LABEL: usize = 120;
const ITEM: usize = 500;
const POINT: usize = 200;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("`{field}` {why}.")]
pub struct Invalid {
    /// Such as `slides[2].blocks[0].items[3].label`.
    pub field: String,
    pub why: String,
}

type Checked = Result<(), Invalid>;

impl Document {
    /// With its text tidied, or else the first field that is wrong.
    pub fn checked(mut self) -> Result<Self, Invalid> {
        let (wanted, other, has_other) = match self.kind {
            Kind::Slides => ("slides", "blocks", !self.blocks.is_empty()),
            _ => ("blocks", "slides", !self.slides.is_empty()),
        };
        if has_other {
            return Err(invalid(other, format!("does not go with this `kind`, which takes `{wanted}`")));
        }
        if serde_json::to_vec(&self).map_or(true, |json| json.len() > MAX_BYTES) {
            return Err(invalid(wanted, format!("is over {} KiB in all: split the page", MAX_BYTES >> 10)));
        }
        if self.all_blocks().filter(|block| matches!(block, Block::Image { .. })).count() > MAX_PICTURES {
            return Err(invalid(wanted, format!("has over {MAX_PICTURES} images")));
        }
        field("title", line(&mut self.title, TITLE))?;
        field("summary", optional(&mut self.summary, 140))?;
        self.thumbnail.take_if(|drawing| drawing.trim().is_empty());
        field("thumbnail", self.thumbnail.as_mut().map_or(Ok(()), drawing))?;

        let mut ids = HashSet::new();
        if self.kind == Kind::Slides {
            each("slides", &mut self.slides, 1..=20, |slide| {
                field(".title", line(&mut slide.title, LABEL))?;
                each(".blocks", &mut slide.blocks, 0..=12, |it| block(it, &mut ids))
            })?;
        } else {
            each("blocks", &mut self.blocks, 1..=40, |it| block(it, &mut ids))?;
        }
        Ok(self)
    }
}

fn block(block: &mut Block, ids: &mut HashSet<String>) -> Checked {
    match block {
        Block::Heading { text } => field(".text", line(text, LABEL)),
        Block::Text { text } => field(".text", tidy(text, "\n", 1..=8000)),
        Block::Bullets { items } => each(".items", items, 1..=50, |item| line(item, ITEM)),
        Block::Metrics { items } => each(".items", items, 1..=12, |item| {
            field(".label", line(&mut item.label, TITLE))?;
            field(".value", cell(&mut item.value, 1..=40))?;
            field(".note", optional(&mut item.note, POINT))
        }),
        Block::Bars { label, items } => {
            field(".label", optional(label, LABEL))?;
            each(".items", items, 1..=40, |item| field(".label", line(&mut item.label, TITLE)))
        }
        Block::List { title, items } => {
            field(".title", optional(title, LABEL))?;
            each(".items", items, 1..=50, |item| {
                field(".text", line(&mut item.text, ITEM))?;
                field(".note", optional(&mut item.note, ITEM))
            })
        }
        Block::Timeline { items } => each(".items", items, 1..=50, |item| {
            field(".date", line(&mut item.date, 40))?;
            field(".title", line(&mut item.title, LABEL))?;
            field(".text", optional(&mut item.text, ITEM))
        }),
        Block::Decision { question, options, pick } => {
            field(".question", line(question, POINT))?;
            field(".pick", optional(pick, ITEM))?;
            each(".options", options, 1..=6, |option| {
                field(".title", line(&mut option.title, LABEL))?;
                each(".pros", &mut option.pros, 0..=8, |point| line(point, POINT))?;
                each(".cons", &mut option.cons, 0..=8, |point| line(point, POINT))
            })
        }
        Block::Checklist { items } => each(".items", items, 1..=100, |item| {
            field(".id", line(&mut item.id, 64))?;
            if !ids.insert(item.id.clone()) {
                return Err(invalid(".id", "is the id of an earlier item"));
            }
            field(".text", line(&mut item.text, ITEM))
        }),
        Block::Table { columns, rows } => {
            each(".columns", columns, 1..=12, |name| tidy(name, " ", 0..=TITLE))?;
            let width = columns.len();
            each(".rows", rows, 0..=1000, |row| each("", row, width..=width, |it| cell(it, 0..=ITEM)))
        }
        Block::Comparison { columns } => each(".columns", columns, 1..=6, |side| {
            field(".title", line(&mut side.title, LABEL))?;
            each(".items", &mut side.items, 0..=16, |point| line(point, POINT))
        }),
        Block::Image { alt, svg } => {
            field(".alt", line(alt, ITEM))?;
            field(".svg", drawing(svg))
        }
    }
}

fn invalid(field: &str, why: impl Into<String>) -> Invalid {
    Invalid { field: field.to_owned(), why: why.into() }
}

fn field(name: &str, checked: Checked) -> Checked {
    checked.map_err(|inner| Invalid { field: format!("{name}{}", inner.field), ..inner })
}

fn each<T>(
    name: &str,
    items: &mut [T],
    count: RangeInclusive<usize>,
    mut check: impl FnMut(&mut T) -> Checked,
) -> Checked {
    within(items.len(), count, "items").map_err(|why| invalid(name, why))?;
    let mut numbered = items.iter_mut().enumerate();
    numbered.try_for_each(|(at, item)| check(item).or_else(|it| field(&format!("{name}[{at}]"), Err(it))))
}

fn within(found: usize, allowed: RangeInclusive<usize>, unit: &str) -> Result<(), String> {
    match (allowed.start(), allowed.end()) {
        _ if allowed.contains(&found) => Ok(()),
        (least, most) if least == most => Err(format!("must have {most} {unit}, and has {found}")),
        (least, most) => Err(format!("must have {least} to {most} {unit}, and has {found}")),
    }
}

fn line(text: &mut String, most: usize) -> Checked {
    tidy(text, " ", 1..=most)
}

fn optional(text: &mut Option<String>, most: usize) -> Checked {
    text.as_mut().map_or(Ok(()), |text| tidy(text, " ", 0..=most))?;
    text.take_if(|text| text.is_empty());
    Ok(())
}

fn cell(cell: &mut Cell, length: RangeInclusive<usize>) -> Checked {
    if let Cell::Text(text) = cell { tidy(text, " ", length) } else { Ok(()) }
}

fn drawing(source: &mut String) -> Checked {
    *source = svg::cleaned(source).map_err(|why| invalid("", why))?;
    Ok(())
}

/// Trims each line, however it ends, and joins those that are not empty.
fn tidy(text: &mut String, joint: &str, length: RangeInclusive<usize>) -> Checked {
    let plain = text.replace('\u{feff}', "").replace('\t', " ");
    let lines = plain.split(['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']).map(str::trim);
    *text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(joint);
    // XML, and so every Office file, cannot hold these.
    let is_unfit = |c: &char| (c.is_control() && *c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
    if let Some(unfit) = text.chars().find(is_unfit) {
        return Err(invalid("", format!("holds the control character U+{:04X}", unfit as u32)));
    }
    within(text.chars().count(), length, "characters").map_err(|why| invalid("", why))
}
