//! An image block, ready to draw.

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{self, Pixmap, Transform};
use usvg::{Group, Node, Tree};

use super::{ExportError, Fonts};
use crate::{Color, svg};

/// Of the longer side.
const PIXELS: f32 = 1400.0;

pub(super) struct Picture {
    pub alt: String,
    pub tree: Tree,
}

impl Picture {
    pub fn new(alt: &str, source: &str, fonts: &Fonts) -> Result<Self, ExportError> {
        if source.contains("<text") && fonts.database().is_empty() {
            return Err(ExportError::NoFonts);
        }
        let tree = svg::parse(source, fonts.database().clone()).map_err(ExportError::Picture)?;
        match missing(tree.root()) {
            missing if missing.is_empty() => Ok(Self { alt: alt.to_owned(), tree }),
            missing => Err(ExportError::MissingInPicture(missing)),
        }
    }

    /// Its width and height in a space of that size, at no more than `zoom` points to its own unit.
    pub fn within(&self, width: f32, height: f32, zoom: f32) -> (f32, f32) {
        let size = self.tree.size();
        let zoom = (width / size.width()).min(height / size.height()).min(zoom);
        ((size.width() * zoom).max(1.0), (size.height() * zoom).max(1.0))
    }

    /// It is opaque, because some readers draw a dark fringe around what is not.
    pub fn png(&self, ground: Color) -> Result<Vec<u8>, ExportError> {
        let size = self.tree.size();
        let zoom = PIXELS / size.width().max(size.height());
        let pixmap = Pixmap::new((size.width() * zoom).ceil() as u32, (size.height() * zoom).ceil() as u32);
        let mut pixmap = pixmap.ok_or_else(|| ExportError::Picture("has no size".into()))?;
        let [_, red, green, blue] = ground.0.to_be_bytes();
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        resvg::render(&self.tree, Transform::from_scale(zoom, zoom), &mut pixmap.as_mut());
        pixmap.encode_png().map_err(ExportError::writing)
    }
}

/// Shown through this, a drawing is a mere image to a browser.
pub(super) fn data_url(source: &str) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(source))
}

fn missing(group: &Group) -> Vec<char> {
    let of = |node: &Node| match node {
        Node::Group(group) => missing(group),
        Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.filter(|glyph| glyph.id.0 == 0).flat_map(|glyph| glyph.text.chars()).collect()
        }
        Node::Path(_) | Node::Image(_) => Vec::new(),
    };
    group.children().iter().flat_map(of).collect()
}
