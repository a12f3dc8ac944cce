//! A Word document, with real headings, lists and tables.

mod styles;
mod tables;

use quick_xml::escape::escape;

use super::package::{Links, Package};
use super::{DRAWING, RELATIONSHIPS, emu, runs};
use crate::export::flow::{self, Paper, Para, Piece, Role};
use crate::export::picture::Picture;
use crate::export::{ExportError, Fonts};
use crate::script::language;
use crate::{Color, Document, Palette};

const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const PICTURE: &str = "http://schemas.openxmlformats.org/drawingml/2006/picture";
const BLOCK_GAP: f32 = 13.0;

struct Writer<'a> {
    package: Package,
    links: Links,
    fonts: &'a Fonts,
    palette: Palette,
    paper: Paper,
    mirrored: bool,
}

pub fn write(document: &Document, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
    let (palette, paper, mirrored) = (document.theme.palette(), Paper::of(document), document.is_rtl());
    let mut writer =
        Writer { package: Package::default(), links: Links::default(), fonts, palette, paper, mirrored };
    let mut body = writer.masthead(document);
    let mut follows_heading = false;
    // The title is already there, so a title slide that repeats it adds no heading.
    let repeats = document.slides.first().is_some_and(|slide| slide.title == document.title);
    for (block, heading) in flow::blocks(document).skip(repeats.into()) {
        for piece in flow::pieces(&block, heading, paper.text_width()) {
            body += &writer.piece(&piece, if follows_heading { 4.0 } else { BLOCK_GAP })?;
            follows_heading = matches!(&piece, Piece::Prose(paras) if is_heading(&paras[0]));
        }
    }

    let settings = format!(r#"<w:settings xmlns:w="{WORD}">{}</w:settings>"#, styles::SETTINGS);
    writer.part("styles", &styles::styles(&palette));
    writer.part("numbering", &styles::numbering(&palette));
    writer.part("settings", &settings);
    let footer = writer.part("footer", &writer.footer());
    let [width, height, margin] = [paper.width, paper.height, paper.margin].map(twips);
    let orient = if width > height { "landscape" } else { "portrait" };
    let (end, bidi) = (spacer(1.0), if mirrored { "<w:bidi/>" } else { "" });
    let xml = format!(
        r#"<w:document xmlns:w="{WORD}" xmlns:r="{RELATIONSHIPS}" xmlns:a="{DRAWING}" xmlns:pic="{PICTURE}" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"><w:body>{body}{end}<w:sectPr><w:footerReference w:type="default" r:id="{footer}"/><w:pgSz w:w="{width}" w:h="{height}" w:orient="{orient}"/><w:pgMar w:top="{margin}" w:right="{margin}" w:bottom="{margin}" w:left="{margin}" w:header="500" w:footer="500" w:gutter="0"/>{bidi}</w:sectPr></w:body></w:document>"#
    );
    writer.package.part("word/document.xml", "wordprocessingml.document.main", &xml, writer.links);
    writer.package.finish("word/document.xml", &document.title)
}

impl Writer<'_> {
    fn part(&mut self, name: &str, xml: &str) -> String {
        self.package.part(
            &format!("word/{name}.xml"),
            &format!("wordprocessingml.{name}"),
            xml,
            Links::default(),
        );
        self.links.add(name, &format!("{name}.xml"))
    }

    fn masthead(&self, document: &Document) -> String {
        let summary = document.summary.iter().map(|summary| Role::Subtitle.of(summary));
        let lines = [Role::Title.of(&document.title)].into_iter().chain(summary);
        let rule = tables::border("bottom", 12, self.palette.accent);
        lines.map(|para| self.para(&para, false, None)).collect::<String>()
            + &format!(
                r#"<w:p><w:pPr><w:pBdr>{rule}</w:pBdr><w:spacing w:after="120" w:line="220" w:lineRule="exact"/></w:pPr></w:p>"#
            )
    }

    fn footer(&self) -> String {
        let side = if self.mirrored { "left" } else { "right" };
        let field = |kind| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
        format!(
            r#"<w:ftr xmlns:w="{WORD}"><w:p><w:pPr><w:pStyle w:val="Note"/><w:jc w:val="{side}"/></w:pPr>{}<w:r><w:instrText>PAGE</w:instrText></w:r>{}</w:p></w:ftr>"#,
            field("begin"),
            field("end")
        )
    }

    fn piece(&mut self, piece: &Piece, gap: f32) -> Result<String, ExportError> {
        // A table has no space of its own above it, and two that touch become one.
        Ok(match piece {
            Piece::Prose(paras) => {
                let above = |at, para| (at == 0 && !is_heading(para)).then_some(gap);
                paras.iter().enumerate().map(|(at, para)| self.para(para, false, above(at, para))).collect()
            }
            Piece::Cards { cards, across } => spacer(gap) + &self.cards(cards, *across),
            Piece::Grid(grid) => spacer(gap) + &self.grid(grid),
            Piece::Bars { bars, widths } => spacer(gap) + &self.bars(bars, *widths),
            Piece::Picture { alt, svg } => self.picture(&Picture::new(alt, svg, self.fonts)?, gap)?,
        })
    }

    fn para(&self, para: &Para, keeps_with_next: bool, before: Option<f32>) -> String {
        let direction = para.direction(self.mirrored);
        let mut xml = format!(r#"<w:p><w:pPr><w:pStyle w:val="{}"/>"#, styles::style_of(para.role).0);
        xml.extend(keeps_with_next.then_some("<w:keepNext/>"));
        let list = para.marker.map(styles::list_of);
        xml.extend(
            list.map(|id| format!(r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{id}"/></w:numPr>"#)),
        );
        xml += if direction.rtl { "<w:bidi/>" } else { r#"<w:bidi w:val="0"/>"# };
        xml.extend(before.map(|before| format!(r#"<w:spacing w:before="{}"/>"#, twips(before))));
        // To Word, "right" is the end of the line, whichever way that runs.
        xml += if direction.flush_right == direction.rtl {
            r#"<w:jc w:val="left"/>"#
        } else {
            r#"<w:jc w:val="right"/>"#
        };
        xml += "</w:pPr>";
        for (text, rtl) in runs(&para.text, direction.rtl) {
            xml += "<w:r><w:rPr>";
            xml.extend((para.scale < 1.0).then(|| half_points(para.role.size() * para.scale)));
            xml.extend(rtl.then_some("<w:rtl/>"));
            xml.extend(language(text).map(|tag| {
                let script = if ["ja", "ko", "zh"].contains(&&tag[..2]) { "eastAsia" } else { "bidi" };
                format!(r#"<w:lang w:{script}="{tag}"/>"#)
            }));
            xml += &format!(r#"</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#, escape(text));
        }
        xml + "</w:p>"
    }

    fn picture(&mut self, picture: &Picture, gap: f32) -> Result<String, ExportError> {
        let link = self.links.add("image", &self.package.png("word", picture.png(Color::WHITE)?));
        let (width, height) = picture.within(self.paper.text_width(), 320.0, 1.0);
        let size = format!(r#"cx="{}" cy="{}""#, emu(width), emu(height));
        let (id, alt, before) = (link.trim_start_matches("rId"), escape(&picture.alt), twips(gap));
        Ok(format!(
            r#"<w:p><w:pPr><w:spacing w:before="{before}"/><w:jc w:val="center"/></w:pPr><w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/><wp:docPr id="{id}" name="Image {id}" descr="{alt}"/><a:graphic><a:graphicData uri="{PICTURE}"><pic:pic><pic:nvPicPr><pic:cNvPr id="{id}" name="Image {id}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>"#
        ))
    }
}

fn is_heading(para: &Para) -> bool {
    matches!(para.role, Role::Heading | Role::Subheading)
}

/// An empty paragraph of that height, which stays with what follows.
fn spacer(height: f32) -> String {
    format!(
        r#"<w:p><w:pPr><w:keepNext/><w:spacing w:line="{}" w:lineRule="exact"/></w:pPr></w:p>"#,
        twips(height)
    )
}

fn twips(points: f32) -> i32 {
    (points * 20.0).round() as i32
}

fn half_points(size: f32) -> String {
    let size = (size * 2.0).floor();
    format!(r#"<w:sz w:val="{size}"/><w:szCs w:val="{size}"/>"#)
}
