use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Block, Theme};

const PREVIEW_BLOCKS: usize = 4;
const PREVIEW_ROWS: usize = 6;
const MAX_FILE_STEM_BYTES: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PageKind)]
pub enum Kind {
    Page,
    Slides,
    Dashboard,
    Doc,
    Design,
    DesignSystem,
}

/// One revision of a page. It has `slides` if that is its kind, and otherwise `blocks`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = PageDocument)]
pub struct Document {
    pub kind: Kind,
    pub title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
    pub theme: Theme,
    /// An SVG drawing that stands for the page in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thumbnail: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocks: Vec<Block>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slides: Vec<Slide>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageSlide)]
pub struct Slide {
    pub title: String,
    #[serde(default)]
    #[schema(required)]
    pub blocks: Vec<Block>,
}

impl Document {
    pub fn all_blocks(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().chain(self.slides.iter().flat_map(|slide| &slide.blocks))
    }

    /// False if no checklist has an item with that id.
    pub fn tick(&mut self, id: &str, checked: bool) -> bool {
        let blocks = self.blocks.iter_mut().chain(self.slides.iter_mut().flat_map(|slide| &mut slide.blocks));
        let mut items = blocks.flat_map(|block| match block {
            Block::Checklist { items } => items.as_mut_slice(),
            _ => &mut [],
        });
        items.find(|item| item.id == id).map(|item| item.checked = checked).is_some()
    }

    /// Its beginning, which is enough to draw it small.
    pub fn preview(&self) -> Self {
        let mut preview = self.clone();
        preview.slides.truncate(1);
        let on_slides = preview.slides.iter_mut().map(|slide| &mut slide.blocks);
        for blocks in on_slides.chain([&mut preview.blocks]) {
            blocks.truncate(PREVIEW_BLOCKS);
            for block in blocks {
                if let Block::Table { rows, .. } = block {
                    rows.truncate(PREVIEW_ROWS);
                }
            }
        }
        preview
    }

    /// The title, as a name that any file system takes.
    pub(crate) fn file_stem(&self) -> String {
        let is_unfit = |c: char| {
            c.is_whitespace()
                || (c.is_ascii() && !c.is_ascii_alphanumeric() && !"-_&()+,".contains(c))
                || matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let stem = self.title.split(is_unfit).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        match stem[..stem.floor_char_boundary(MAX_FILE_STEM_BYTES)].trim_matches([' ', '-']) {
            "" => "Page".to_owned(),
            stem => stem.to_owned(),
        }
    }
}

impl Slide {
    /// A slide with no blocks is a title slide, and so is a first one with a single short text.
    /// The value is its subtitle.
    pub(crate) fn as_cover(&self, index: usize) -> Option<Option<&str>> {
        match self.blocks.as_slice() {
            [] => Some(None),
            [Block::Text { text }] if index == 0 && text.chars().count() <= 200 && !text.contains('\n') => {
                Some(Some(text))
            }
            _ => None,
        }
    }
}
