//! Named styles and lists, so that the document can be restyled in Word.

use super::{WORD, half_points, twips};
use crate::Palette;
use crate::export::flow::{Marker, Role};
use crate::export::office::{SYMBOL_FONT, family};

pub const SETTINGS: &str = r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;

/// A role's style: its id, and its name, which is Word's own where it has one.
pub fn style_of(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Title => ("Title", "Title"),
        Role::Subtitle => ("Subtitle", "Subtitle"),
        Role::Heading => ("Heading1", "heading 1"),
        Role::Subheading => ("Heading2", "heading 2"),
        Role::Body => ("BodyText", "Body Text"),
        Role::Item => ("ListParagraph", "List Paragraph"),
        Role::Strong => ("Lead", "Lead"),
        Role::Accent => ("Accent", "Accent"),
        Role::Note => ("Note", "Note"),
        Role::Figure => ("KeyFigure", "Key Figure"),
        Role::Cell => ("TableText", "Table Text"),
        Role::ColumnHead => ("TableHead", "Table Head"),
    }
}

pub fn styles(palette: &Palette) -> String {
    let styles = Role::ALL.map(|role| {
        let ((id, name), style) = (style_of(role), role.style(palette));
        let (keep, level) = match role {
            Role::Heading => ("<w:keepNext/>", r#"<w:outlineLvl w:val="0"/>"#),
            Role::Subheading => ("<w:keepNext/>", r#"<w:outlineLvl w:val="1"/>"#),
            _ => ("", ""),
        };
        let (before, after) = (twips(style.before), if keep.is_empty() { 0 } else { 60 });
        // In 240ths of the font's own line, which is 1.15 of its size.
        let line = (style.leading / style.size / 1.15 * 232.0).round();
        let (font, size, color) = (fonts(family(style.serif)), half_points(style.size), style.color);
        let bold = if style.bold { "<w:b/><w:bCs/>" } else { "" };
        format!(
            r#"<w:style w:type="paragraph" w:styleId="{id}"><w:name w:val="{name}"/><w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{keep}<w:spacing w:before="{before}" w:after="{after}" w:line="{line}" w:lineRule="auto"/>{level}</w:pPr><w:rPr>{font}{bold}<w:color w:val="{color}"/>{size}</w:rPr></w:style>"#
        )
    });
    format!(
        r#"<w:styles xmlns:w="{WORD}"><w:docDefaults><w:rPrDefault><w:rPr>{}{}</w:rPr></w:rPrDefault></w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>{}</w:styles>"#,
        fonts(family(palette.serif_body)),
        half_points(Role::Body.size()),
        styles.concat()
    )
}

pub fn list_of(marker: Marker) -> usize {
    marker as usize + 1
}

pub fn numbering(palette: &Palette) -> String {
    let (indent, color) = (twips(Marker::INDENT * Role::Item.size()), palette.accent);
    let kinds = Marker::ALL.map(|marker| {
        let (id, symbol) = (list_of(marker), marker.symbol());
        let font = fonts(if symbol > '•' { SYMBOL_FONT } else { family(false) });
        format!(
            r#"<w:abstractNum w:abstractNumId="{id}"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="bullet"/><w:lvlText w:val="{symbol}"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="{indent}" w:hanging="{indent}"/></w:pPr><w:rPr>{font}<w:color w:val="{color}"/></w:rPr></w:lvl></w:abstractNum>"#
        )
    });
    let lists = Marker::ALL
        .map(list_of)
        .map(|id| format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#));
    format!(r#"<w:numbering xmlns:w="{WORD}">{}{}</w:numbering>"#, kinds.concat(), lists.concat())
}

fn fonts(family: &str) -> String {
    format!(r#"<w:rFonts w:ascii="{family}" w:hAnsi="{family}" w:cs="{family}"/>"#)
}
