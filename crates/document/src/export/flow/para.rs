//! A paragraph, and how each role looks on paper. Slides enlarge the same sizes.

use crate::script::{has_rtl, starts_rtl};
use crate::{Color, Palette};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Title,
    Subtitle,
    Heading,
    Subheading,
    Body,
    Item,
    Strong,
    Accent,
    Note,
    Figure,
    Cell,
    ColumnHead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Bullet,
    Plus,
    Minus,
    Unticked,
    Ticked,
    Picked,
}

#[derive(Clone)]
pub struct Para {
    pub text: String,
    pub role: Role,
    pub marker: Option<Marker>,
    /// It lines up with the end of its column, as figures do.
    pub to_end: bool,
    /// Below 1 where it has to be smaller than its role to fit.
    pub scale: f32,
}

/// Lengths are in points.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub leading: f32,
    /// The space above it, unless it comes first.
    pub before: f32,
    pub bold: bool,
    pub serif: bool,
    pub color: Color,
}

#[derive(Clone, Copy)]
pub struct Direction {
    pub rtl: bool,
    pub flush_right: bool,
}

impl Role {
    pub const ALL: [Self; 12] = {
        use Role::*;
        [Title, Subtitle, Heading, Subheading, Body, Item, Strong, Accent, Note, Figure, Cell, ColumnHead]
    };

    pub fn size(self) -> f32 {
        match self {
            Self::Title => 26.0,
            Self::Figure => 21.0,
            Self::Heading => 16.0,
            Self::Subtitle | Self::Subheading => 12.0,
            Self::Body | Self::Item | Self::Strong => 10.5,
            Self::Accent | Self::Cell => 9.5,
            Self::Note | Self::ColumnHead => 9.0,
        }
    }

    pub fn style(self, palette: &Palette) -> Style {
        let (spacing, before, bold, color) = match self {
            Self::Title => (1.22, 0.0, true, palette.ink),
            Self::Subtitle => (1.45, 8.0, false, palette.muted),
            Self::Heading => (1.3, 22.0, true, palette.ink),
            Self::Subheading => (1.35, 14.0, true, palette.ink),
            Self::Body => (1.5, 7.0, false, palette.ink),
            Self::Item => (1.42, 4.5, false, palette.ink),
            Self::Strong => (1.42, 3.0, true, palette.ink),
            Self::Accent => (1.57, 3.0, true, palette.accent),
            Self::Note => (1.42, 2.0, false, palette.muted),
            Self::Figure => (1.25, 2.0, true, palette.accent),
            Self::Cell => (1.42, 3.5, false, palette.ink),
            Self::ColumnHead => (1.42, 0.0, true, palette.paper),
        };
        let is_display = matches!(self, Self::Title | Self::Heading | Self::Subheading | Self::Figure);
        let is_running = matches!(self, Self::Subtitle | Self::Body | Self::Item | Self::Strong);
        let serif = (is_display && palette.serif_headings) || (is_running && palette.serif_body);
        Style { size: self.size(), leading: self.size() * spacing, before, bold, serif, color }
    }

    pub fn of(self, text: impl ToString) -> Para {
        Para { text: text.to_string(), role: self, marker: None, to_end: false, scale: 1.0 }
    }
}

impl Marker {
    pub const ALL: [Self; 6] =
        [Self::Bullet, Self::Plus, Self::Minus, Self::Unticked, Self::Ticked, Self::Picked];
    /// How far it pushes its text in, in ems.
    pub const INDENT: f32 = 1.45;

    pub fn symbol(self) -> char {
        match self {
            Self::Bullet => '•',
            Self::Plus => '+',
            Self::Minus => '–',
            Self::Unticked => '☐',
            // Not ☑, which some readers take for an emoji and leave out.
            Self::Ticked | Self::Picked => '✓',
        }
    }
}

impl Para {
    pub fn marked(self, marker: Marker) -> Self {
        Self { marker: Some(marker), ..self }
    }

    /// On a mirrored page all text keeps to the right, but a line in Latin letters keeps its order.
    pub fn direction(&self, mirrored: bool) -> Direction {
        let rtl =
            if mirrored { self.marker.is_some() || has_rtl(&self.text) } else { starts_rtl(&self.text) };
        let keeps_to_column = self.marker.is_none() && matches!(self.role, Role::Cell | Role::ColumnHead);
        let flush_right = if self.to_end { !mirrored } else { mirrored || (rtl && !keeps_to_column) };
        Direction { rtl, flush_right }
    }
}

impl Style {
    pub fn scaled(self, by: f32) -> Self {
        Self { size: self.size * by, leading: self.leading * by, before: self.before * by, ..self }
    }
}
