//! A PowerPoint deck, from laid-out slides.

mod master;
mod shapes;

use super::package::{Links, Package};
use super::{DRAWING, RELATIONSHIPS, emu};
use crate::export::fonts::OFFICE;
use crate::export::layout::{Layout, Mark, Purpose, SLIDE, Sheet, TextBox};
use crate::export::{ExportError, Fonts};
use crate::{Document, Palette};

pub fn write(document: &Document, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
    let (palette, mut package) = (document.theme.palette(), Package::default());
    master::add(&mut package, &palette);
    let mut links = Links::default();
    let master = links.add("slideMaster", master::MASTER);
    links.add("theme", master::THEME);
    links.add("presProps", "presProps.xml");
    let properties = format!("<p:presentationPr {}/>", namespaces());
    package.part("ppt/presProps.xml", "presentationml.presProps", &properties, Links::default());

    let mut listed = String::new();
    for (at, sheet) in Layout::new(document, fonts, OFFICE)?.on_slides()?.iter().enumerate() {
        let path = format!("slides/slide{}.xml", at + 1);
        slide(&mut package, &path, sheet, &palette)?;
        listed += &format!(r#"<p:sldId id="{}" r:id="{}"/>"#, 256 + at, links.add("slide", &path));
    }
    let xml = format!(
        r#"<p:presentation {}><p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="{master}"/></p:sldMasterIdLst><p:sldIdLst>{listed}</p:sldIdLst><p:sldSz cx="{}" cy="{}"/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>"#,
        namespaces(),
        emu(SLIDE.width),
        emu(SLIDE.height)
    );
    package.part("ppt/presentation.xml", "presentationml.presentation.main", &xml, links);
    package.finish("ppt/presentation.xml", &document.title)
}

fn slide(package: &mut Package, path: &str, sheet: &Sheet, palette: &Palette) -> Result<(), ExportError> {
    let layout = if sheet.is_cover { master::COVER_LAYOUT } else { master::CONTENT_LAYOUT };
    let (mut links, mut content) = (Links::to("slideLayout", &format!("../{layout}")), String::new());
    for (id, marks) in (2..).zip(sheet.marks.chunk_by(is_next_row)) {
        content += &match &marks[0] {
            Mark::Text(text) => {
                let placeholder = match text.purpose {
                    Purpose::Title => Some(if sheet.is_cover { master::COVER_TITLE } else { master::TITLE }),
                    Purpose::Subtitle => Some(master::SUBTITLE),
                    Purpose::Content | Purpose::PageNumber => None,
                };
                shapes::text(id, text, placeholder, palette)
            }
            Mark::Fill(frame, color) => shapes::rectangle(id, *frame, *color),
            Mark::Picture(frame, picture) => {
                let link =
                    links.add("image", &format!("../{}", package.png("ppt", picture.png(palette.paper)?)));
                shapes::picture(id, *frame, &picture.alt, &link)
            }
            Mark::Row(_) => shapes::table(id, &marks.iter().map(cells).collect::<Vec<_>>(), palette),
        };
    }
    let xml = format!("<p:sld {}><p:cSld>{}</p:cSld></p:sld>", namespaces(), tree(&content));
    package.part(&format!("ppt/{path}"), "presentationml.slide", &xml, links);
    Ok(())
}

/// Rows of one table touch.
fn is_next_row(above: &Mark, below: &Mark) -> bool {
    let (Mark::Row(above), Mark::Row(below)) = (above, below) else { return false };
    (above[0].frame.y + above[0].frame.height - below[0].frame.y).abs() < 0.1
}

fn cells(mark: &Mark) -> Vec<&TextBox> {
    let mut cells: Vec<&TextBox> =
        if let Mark::Row(cells) = mark { cells.iter().collect() } else { Vec::new() };
    cells.sort_by(|a, b| a.frame.x.total_cmp(&b.frame.x));
    cells
}

fn namespaces() -> String {
    format!(
        r#"xmlns:a="{DRAWING}" xmlns:r="{RELATIONSHIPS}" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main""#
    )
}

fn tree(shapes: &str) -> String {
    format!(
        r#"<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{shapes}</p:spTree>"#
    )
}
