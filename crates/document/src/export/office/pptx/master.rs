//! The theme, the master and its two layouts, from which new slides take their look.

use super::shapes::{solid, transform};
use super::{namespaces, tree};
use crate::Palette;
use crate::export::layout::{Frame, SLIDE, TITLE_TOP};
use crate::export::office::package::{Links, Package};
use crate::export::office::{DRAWING, family};

pub const MASTER: &str = "slideMasters/slideMaster1.xml";
pub const THEME: &str = "theme/theme1.xml";
pub const COVER_LAYOUT: &str = "slideLayouts/slideLayout1.xml";
pub const CONTENT_LAYOUT: &str = "slideLayouts/slideLayout2.xml";

pub const TITLE: &str = r#"type="title""#;
pub const COVER_TITLE: &str = r#"type="ctrTitle""#;
pub const SUBTITLE: &str = r#"type="subTitle" idx="1""#;

pub fn add(package: &mut Package, palette: &Palette) {
    let band = |y, height| Frame { x: SLIDE.margin, y, width: SLIDE.text_width(), height };
    let title = placeholder(2, TITLE, band(TITLE_TOP, 60.0), "");
    let light = r#"<a:lvl1pPr marL="0" indent="0"><a:buNone/><a:defRPr><a:solidFill><a:schemeClr val="bg1"/></a:solidFill></a:defRPr></a:lvl1pPr>"#;
    let cover = placeholder(2, COVER_TITLE, band(200.0, 80.0), light)
        + &placeholder(3, SUBTITLE, band(290.0, 60.0), light);

    let mut links = Links::default();
    let layouts = [
        (COVER_LAYOUT, "title", "Title Slide", background("tx2") + &tree(&cover)),
        (CONTENT_LAYOUT, "titleOnly", "Title Only", tree(&title)),
    ];
    let mut listed = String::new();
    for (id, (path, kind, name, content)) in (2_147_483_649_u32..).zip(layouts) {
        let xml = format!(
            r#"<p:sldLayout {} type="{kind}"><p:cSld name="{name}">{content}</p:cSld></p:sldLayout>"#,
            namespaces()
        );
        let master = Links::to("slideMaster", &format!("../{MASTER}"));
        package.part(&format!("ppt/{path}"), "presentationml.slideLayout", &xml, master);
        listed += &format!(
            r#"<p:sldLayoutId id="{id}" r:id="{}"/>"#,
            links.add("slideLayout", &format!("../{path}"))
        );
    }
    links.add("theme", &format!("../{THEME}"));

    let style = |size: u32, bold: u8, font: &str| {
        format!(
            r#"<a:lvl1pPr algn="l"><a:defRPr sz="{size}" b="{bold}"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+{font}-lt"/></a:defRPr></a:lvl1pPr>"#
        )
    };
    let shapes = title + &placeholder(3, r#"type="body" idx="1""#, band(120.0, 370.0), "");
    let xml = format!(
        r#"<p:sldMaster {}><p:cSld>{}{}</p:cSld><p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/><p:sldLayoutIdLst>{listed}</p:sldLayoutIdLst><p:txStyles><p:titleStyle>{}</p:titleStyle><p:bodyStyle>{}</p:bodyStyle><p:otherStyle/></p:txStyles></p:sldMaster>"#,
        namespaces(),
        background("bg1"),
        tree(&shapes),
        style(3000, 1, "mj"),
        style(2000, 0, "mn"),
    );
    package.part(&format!("ppt/{MASTER}"), "presentationml.slideMaster", &xml, links);
    package.part(&format!("ppt/{THEME}"), "theme", &theme(palette), Links::default());
}

fn background(color: &str) -> String {
    format!(
        r#"<p:bg><p:bgPr><a:solidFill><a:schemeClr val="{color}"/></a:solidFill><a:effectLst/></p:bgPr></p:bg>"#
    )
}

fn placeholder(id: u8, kind: &str, frame: Frame, style: &str) -> String {
    format!(
        r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="Placeholder {id}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {kind}/></p:nvPr></p:nvSpPr><p:spPr>{}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr><p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0"/><a:lstStyle>{style}</a:lstStyle><a:p/></p:txBody></p:sp>"#,
        transform("a", frame)
    )
}

fn theme(palette: &Palette) -> String {
    let Palette { paper, ink, muted, accent, tint, rule, cover, spark, .. } = *palette;
    let names = "dk1 lt1 dk2 lt2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(' ');
    let colors = names.zip([ink, paper, cover, tint, accent, spark, cover, muted, rule, ink, accent, muted]);
    let colors: String =
        colors.map(|(name, it)| format!(r#"<a:{name}><a:srgbClr val="{it}"/></a:{name}>"#)).collect();
    let font = |serif| {
        format!(r#"<a:latin typeface="{0}"/><a:ea typeface=""/><a:cs typeface="{0}"/>"#, family(serif))
    };
    let (headings, body) = (font(palette.serif_headings), font(palette.serif_body));
    // A theme must have three of each.
    let fills = r#"<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>"#.repeat(3);
    let lines = format!(r#"<a:ln w="9525">{}</a:ln>"#, solid(rule)).repeat(3);
    let effects = "<a:effectStyle><a:effectLst/></a:effectStyle>".repeat(3);
    format!(
        r#"<a:theme xmlns:a="{DRAWING}" name="Page"><a:themeElements><a:clrScheme name="Page">{colors}</a:clrScheme><a:fontScheme name="Page"><a:majorFont>{headings}</a:majorFont><a:minorFont>{body}</a:minorFont></a:fontScheme><a:fmtScheme name="Page"><a:fillStyleLst>{fills}</a:fillStyleLst><a:lnStyleLst>{lines}</a:lnStyleLst><a:effectStyleLst>{effects}</a:effectStyleLst><a:bgFillStyleLst>{fills}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"#
    )
}
