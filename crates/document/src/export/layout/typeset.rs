//! Shapes text and breaks it into lines, in any script and direction.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use cosmic_text::{
    Attrs, AttrsList, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping, Weight, Wrap,
};

use crate::export::flow::{Direction, Marker, Para, Style};
use crate::export::fonts::{Families, installed};
use crate::export::{ExportError, Fonts};
use crate::script::{script_runs, starts_rtl};

/// Looking through every font for a character that none has is slow, so it is given up after these.
const MAX_MISSING: usize = 16;

pub struct Typesetter {
    pub system: FontSystem,
    /// Characters that no font has.
    pub missing: BTreeSet<char>,
    sans: String,
    serif: String,
    mirrored: bool,
    known: HashMap<char, bool>,
    /// By text, boldness and serif. Shaping is the same at every size.
    shaped: HashMap<(String, bool, bool), ShapeLine>,
}

/// A paragraph in lines, or the part of one that is on a page.
#[derive(Clone)]
pub struct SetPara {
    pub text: Rc<str>,
    pub part: Range<usize>,
    pub style: Style,
    pub direction: Direction,
    pub marker: Option<Marker>,
    pub indent: f32,
    pub lines: Vec<Line>,
}

#[derive(Clone)]
pub struct Line {
    /// From left to right, starting at 0.
    pub glyphs: Rc<[LayoutGlyph]>,
    pub width: f32,
}

impl Typesetter {
    pub fn new(
        fonts: &Fonts,
        families: Families,
        language: &str,
        mirrored: bool,
    ) -> Result<Self, ExportError> {
        let database = fonts.database();
        if database.is_empty() {
            return Err(ExportError::NoFonts);
        }
        let locale = language.split('-').next().unwrap_or_default().to_owned();
        let (sans, serif) = (installed(database, families.sans), installed(database, families.serif));
        let mut database = (**database).clone();
        database.set_sans_serif_family(&sans);
        database.set_serif_family(&serif);
        Ok(Self {
            sans,
            serif,
            system: FontSystem::new_with_locale_and_db(locale, database),
            mirrored,
            missing: BTreeSet::new(),
            known: HashMap::new(),
            shaped: HashMap::new(),
        })
    }

    pub fn set(&mut self, para: &Para, style: Style, width: f32) -> SetPara {
        let direction = para.direction(self.mirrored);
        let indent = if para.marker.is_some() { Marker::INDENT * style.size } else { 0.0 };
        // The first letter decides a line's direction, unless a mark comes before it.
        let mark = if direction.rtl && !starts_rtl(&para.text) { "\u{200f}" } else { "" };
        let key = (format!("{mark}{}", para.text), style.bold, style.serif);
        if !self.shaped.contains_key(&key) {
            let text = self.measurable(&key.0);
            let shaped = self.shape(&text, style.bold, style.serif);
            self.shaped.insert(key.clone(), shaped);
        }
        let (shaped, room) = (&self.shaped[&key], Some((width - indent).max(style.size)));
        let lines = shaped.layout(style.size, room, Wrap::WordOrGlyph, None, None, Hinting::Disabled);
        let lines: Vec<Line> = lines.into_iter().map(|it| line(it.glyphs, shaped.rtl, mark.len())).collect();
        let gaps = lines.iter().flat_map(|line| line.glyphs.iter()).filter(|glyph| glyph.glyph_id == 0);
        self.missing.extend(gaps.filter_map(|glyph| para.text.get(glyph.start..)?.chars().next()));
        let (text, part) = (para.text.as_str().into(), 0..para.text.len());
        SetPara { text, part, style, direction, marker: para.marker, indent, lines }
    }

    fn shape(&mut self, text: &str, bold: bool, serif: bool) -> ShapeLine {
        let (name, generic) =
            if serif { (&self.serif, Family::Serif) } else { (&self.sans, Family::SansSerif) };
        let attrs =
            Attrs::new().family(Family::Name(name)).weight(if bold { Weight::BOLD } else { Weight::NORMAL });
        // A word is shaped by the rules of its first script, unless its family changes. So every other
        // script gets the same family under its other name.
        let mut spans = AttrsList::new(&attrs);
        for run in script_runs(text).into_iter().skip(1).step_by(2) {
            spans.add_span(run, &attrs.clone().family(generic));
        }
        ShapeLine::new(&mut self.system, text, &spans, Shaping::Advanced, 4)
    }

    /// With a stand-in of as many bytes for each character that no font has.
    fn measurable(&mut self, text: &str) -> String {
        let mut out = String::new();
        for c in text.chars() {
            if c.is_ascii() || self.has(c) {
                out.push(c);
            } else {
                out += ["Æ", "—", "— "][c.len_utf8() - 2];
            }
        }
        out
    }

    fn has(&mut self, c: char) -> bool {
        if let Some(known) = self.known.get(&c) {
            return *known;
        }
        if self.missing.len() >= MAX_MISSING {
            return false;
        }
        let shaped = self.shape(&c.to_string(), false, false);
        let mut glyphs = shaped.spans.iter().flat_map(|span| &span.words).flat_map(|word| &word.glyphs);
        let has = glyphs.all(|glyph| glyph.glyph_id != 0);
        self.missing.extend((!has).then_some(c));
        self.known.insert(c, has);
        has
    }
}

fn line(mut glyphs: Vec<LayoutGlyph>, rtl: bool, mark_bytes: usize) -> Line {
    glyphs.retain(|glyph| glyph.end > mark_bytes);
    if rtl {
        glyphs.reverse();
    }
    let left = glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
    for glyph in &mut glyphs {
        glyph.x -= left;
        (glyph.start, glyph.end) = (glyph.start.saturating_sub(mark_bytes), glyph.end - mark_bytes);
    }
    Line { width: glyphs.iter().map(|glyph| glyph.x + glyph.w).fold(0.0, f32::max), glyphs: glyphs.into() }
}

impl SetPara {
    pub fn height(&self) -> f32 {
        self.lines.len().max(1) as f32 * self.style.leading
    }

    /// Keeps that many lines, and returns the others.
    pub fn split_off(&mut self, lines: usize) -> Self {
        let lines = self.lines.split_off(lines);
        let starts = lines.iter().flat_map(|line| line.glyphs.iter()).map(|glyph| glyph.start);
        let cut = self.text.floor_char_boundary(starts.min().unwrap_or(self.part.end)).max(self.part.start);
        let part = cut..std::mem::replace(&mut self.part.end, cut);
        Self { lines, part, marker: None, ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Theme;
    use crate::export::flow::Role;
    use crate::export::fonts::DRAWN;

    #[test]
    fn letters_join_and_stack_alike_alone_and_straight_after_latin_ones() {
        let mut typesetter = Typesetter::new(&Fonts::of_system(), DRAWN, "en", false).unwrap();
        let mut glyphs = |text: &str| {
            let set =
                typesetter.set(&Role::Body.of(text), Role::Body.style(&Theme::Classic.palette()), 500.0);
            set.lines[0].glyphs.iter().map(|glyph| (glyph.glyph_id, glyph.y_offset)).collect::<Vec<_>>()
        };
        assert_eq!(glyphs("क्ष").len(), 1);
        assert_ne!(glyphs("ببب")[1], glyphs("ب")[0]);
        for word in ["क्षेत्रीय", "ที่นี่น้ำ", "بالعربية"] {
            assert_eq!(glyphs(&format!("Q{word}"))[1..], glyphs(word), "{word}");
        }
    }
}
