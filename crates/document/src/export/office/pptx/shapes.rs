//! Marks as shapes that can be edited: text boxes, tables and pictures.

use quick_xml::escape::escape;

use crate::export::layout::{Frame, Purpose, SetPara, TextBox};
use crate::export::office::{SYMBOL_FONT, emu, family, runs};
use crate::script::language;
use crate::{Color, Palette};

const RECTANGLE: &str = r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#;
/// Any GUID will do for a field.
const NUMBER_FIELD: &str = r#"id="{7B1C0D52-3E64-4A8F-9C21-5D0E8F6A4B13}" type="slidenum""#;

pub fn text(id: usize, text: &TextBox, placeholder: Option<&str>, palette: &Palette) -> String {
    let kind = match placeholder {
        Some(kind) => format!("<p:cNvSpPr/><p:nvPr><p:ph {kind}/></p:nvPr>"),
        None => r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#.to_owned(),
    };
    let (place, fill, paras) = (transform("a", text.frame), fill(text.fill), paras(text, palette));
    let outline =
        text.outline.map(|it| format!(r#"<a:ln w="19050">{}</a:ln>"#, solid(it))).unwrap_or_default();
    let (across, down) = (emu(text.padding.0), emu(text.padding.1));
    format!(
        r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="Text {id}"/>{kind}</p:nvSpPr><p:spPr>{place}{RECTANGLE}{fill}{outline}</p:spPr><p:txBody><a:bodyPr wrap="square" lIns="{across}" tIns="{down}" rIns="{across}" bIns="{down}" anchor="t"><a:noAutofit/></a:bodyPr><a:lstStyle/>{paras}</p:txBody></p:sp>"#
    )
}

pub fn rectangle(id: usize, frame: Frame, color: Color) -> String {
    format!(
        r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="Shape {id}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>{}{RECTANGLE}{}<a:ln><a:noFill/></a:ln></p:spPr></p:sp>"#,
        transform("a", frame),
        solid(color)
    )
}

pub fn picture(id: usize, frame: Frame, alt: &str, link: &str) -> String {
    format!(
        r#"<p:pic><p:nvPicPr><p:cNvPr id="{id}" name="Image {id}" descr="{}"/><p:cNvPicPr/><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>{}{RECTANGLE}</p:spPr></p:pic>"#,
        escape(alt),
        transform("a", frame)
    )
}

/// The cells of each row go from left to right.
pub fn table(id: usize, rows: &[Vec<&TextBox>], palette: &Palette) -> String {
    let width = rows[0].iter().map(|cell| cell.frame.width).sum();
    let frame = Frame { width, height: rows.iter().map(|row| row[0].frame.height).sum(), ..rows[0][0].frame };
    let columns: String =
        rows[0].iter().map(|it| format!(r#"<a:gridCol w="{}"/>"#, emu(it.frame.width))).collect();
    let has_head = u8::from(rows[0][0].fill.is_some());
    let rule = solid(palette.rule);
    let rows = rows.iter().enumerate().map(|(at, row)| {
        let above = if at == 0 { "<a:noFill/>" } else { &rule };
        let cells = row.iter().map(|cell| {
            let (across, down) = (emu(cell.padding.0), emu(cell.padding.1));
            format!(
                r#"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{}</a:txBody><a:tcPr marL="{across}" marR="{across}" marT="{down}" marB="{down}"><a:lnL w="0"><a:noFill/></a:lnL><a:lnR w="0"><a:noFill/></a:lnR><a:lnT w="9525">{above}</a:lnT><a:lnB w="9525">{rule}</a:lnB>{}</a:tcPr></a:tc>"#,
                paras(cell, palette),
                fill(cell.fill)
            )
        });
        format!(r#"<a:tr h="{}">{}</a:tr>"#, emu(row[0].frame.height), cells.collect::<String>())
    });
    format!(
        r#"<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="{id}" name="Table {id}"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>{}<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl><a:tblPr firstRow="{has_head}"/><a:tblGrid>{columns}</a:tblGrid>{}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>"#,
        transform("p", frame),
        rows.collect::<String>()
    )
}

fn paras(text: &TextBox, palette: &Palette) -> String {
    let paras = text.paras.iter().enumerate().map(|(at, para)| {
        let SetPara { style, direction, .. } = para;
        let (indent, align) = (emu(para.indent), if direction.flush_right { "r" } else { "l" });
        let (hanging, marker) = match para.marker.map(|marker| marker.symbol()) {
            Some(symbol) => {
                let (color, font) = (palette.accent, if symbol > '•' { SYMBOL_FONT } else { family(false) });
                let marker = format!(
                    r#"<a:buClr><a:srgbClr val="{color}"/></a:buClr><a:buFont typeface="{font}"/><a:buChar char="{symbol}"/>"#
                );
                (-indent, marker)
            }
            None => (0, "<a:buNone/>".to_owned()),
        };
        let (leading, before) = (hundredths(style.leading), if at == 0 { 0 } else { hundredths(style.before) });
        let runs = runs(para.text[para.part.clone()].trim(), direction.rtl).into_iter().map(|(words, _)| {
            let run = format!("{}<a:t>{}</a:t>", properties("rPr", para, words), escape(words));
            match text.purpose {
                Purpose::PageNumber => format!("<a:fld {NUMBER_FIELD}>{run}</a:fld>"),
                _ => format!("<a:r>{run}</a:r>"),
            }
        });
        format!(
            r#"<a:p><a:pPr marL="{indent}" indent="{hanging}" algn="{align}" rtl="{}"><a:lnSpc><a:spcPts val="{leading}"/></a:lnSpc><a:spcBef><a:spcPts val="{before}"/></a:spcBef>{marker}</a:pPr>{}{}</a:p>"#,
            u8::from(direction.rtl),
            runs.collect::<String>(),
            properties("endParaRPr", para, "")
        )
    });
    paras.collect()
}

fn properties(tag: &str, para: &SetPara, words: &str) -> String {
    let lang = language(words).map(|tag| format!(r#" lang="{tag}""#)).unwrap_or_default();
    // Rounded down to half a point, so that a line which fitted here fits there.
    let (size, bold) = ((hundredths(para.style.size) / 50 * 50).max(100), u8::from(para.style.bold));
    let (color, font) = (solid(para.style.color), family(para.style.serif));
    format!(
        r#"<a:{tag}{lang} sz="{size}" b="{bold}">{color}<a:latin typeface="{font}"/><a:cs typeface="{font}"/></a:{tag}>"#
    )
}

pub fn transform(prefix: &str, frame: Frame) -> String {
    let [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(emu);
    format!(r#"<{prefix}:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></{prefix}:xfrm>"#)
}

pub fn solid(color: Color) -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{color}"/></a:solidFill>"#)
}

fn fill(color: Option<Color>) -> String {
    color.map_or_else(|| "<a:noFill/>".to_owned(), solid)
}

fn hundredths(points: f32) -> u32 {
    (points * 100.0).round() as u32
}
