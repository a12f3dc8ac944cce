use openduet_document::Format;
use serde_json::{Value, json};

use crate::samples::{doc, read, sample};

fn image(inside: &str) -> Value {
    doc(
        json!([{"type": "image", "alt": "A shape", "svg": format!(r#"<svg viewBox="0 0 90 90">{inside}</svg>"#)}]),
    )
}

#[test]
fn an_invalid_page_names_its_field() {
    let long = |chars: usize| "あ".repeat(chars);
    let cases = [
        ("review", "/title", json!(long(81)), "`title` must have 1 to 80 characters, and has 81."),
        ("review", "/title", json!(" \n"), "`title` must have 1 to 80"),
        ("review", "/summary", json!(long(141)), "`summary` must have 0 to 140"),
        ("review", "/kind", json!("slides"), "`blocks` does not go with this `kind`, which takes `slides`"),
        ("review", "/theme", json!("neon"), "theme: unknown variant `neon`"),
        ("review", "/blocks", json!([]), "`blocks` must have 1 to 40 items, and has 0"),
        ("review", "/blocks", json!(vec![json!({"type": "text", "text": "x"}); 41]), "and has 41"),
        ("review", "/blocks", json!(vec![json!({"type": "text", "text": long(7000)}); 20]), "over 256 KiB"),
        ("review", "/blocks/1", json!({"text": "x"}), "blocks[1]: missing field `type`"),
        ("review", "/blocks/1", json!({"type": "text"}), "blocks[1]: missing field `text`"),
        ("review", "/blocks/1/type", json!("video"), "unknown variant `video`, expected one of `heading`"),
        ("review", "/blocks/1/type", json!("bullets"), "unknown field `text`, expected `items`"),
        ("review", "/blocks/1/text", json!("a\0b"), "`blocks[1].text` holds the control character U+0000"),
        ("review", "/blocks/5/items/2/value", json!("a lot"), "blocks[5]: items[2].value: invalid type"),
        ("review", "/blocks/7/rows/1", json!(["a"]), "`blocks[7].rows[1]` must have 5 items, and has 1"),
        ("review", "/blocks/7/rows/1/3", json!({}), "blocks[7]: rows[1][3]: expected text or a number"),
        (
            "review",
            "/blocks/17/items/2/id",
            json!("board"),
            "`blocks[17].items[2].id` is the id of an earlier",
        ),
        ("deck", "/slides", json!(vec![json!({"title": "x"}); 21]), "`slides` must have 1 to 20"),
        ("deck", "/slides/1/blocks/1/items/0/label", json!(""), "`slides[1].blocks[1].items[0].label` must"),
    ];
    for (name, at, value, expected) in cases {
        let mut page = sample(name);
        *page.pointer_mut(at).unwrap() = value;
        let error = read(page).unwrap_err();
        assert!(error.contains(expected), "{at}: {error}");
    }
}

#[test]
fn text_is_the_same_however_its_lines_end() {
    let text = |text: &str| read(doc(json!([{"type": "text", "text": text}]))).unwrap();
    for variant in ["\u{feff}one\r\n\r\ntwo\r\n", "one\rtwo", " one \u{2029}two"] {
        assert_eq!(text(variant), text("one\ntwo"), "{variant:?}");
    }
}

#[test]
fn a_drawing_may_only_draw() {
    let refused = [
        "<script>go()</script>",
        r#"<rect onload="go()"/>"#,
        r#"<image href="https://example.org/a.png"/>"#,
        r#"<image href="picture.png"/>"#,
        r##"<use href="#a"/>"##,
        r#"<a href="https://example.org"><rect/></a>"#,
        "<foreignObject/>",
        "<style>@import 'https://example.org/a.css';</style>",
        r#"<set attributeName="fill" to="red"/>"#,
        r#"<rect fill="URL( https://example.org/a.svg#b)"/>"#,
        r#"<rect style="fill: u\72l(//example.org)"/>"#,
        r#"<rect style="cursor: image-set('https://example.org/a.png' 1x)"/>"#,
        r#"<linearGradient xmlns:x="http://www.w3.org/1999/xlink" x:href="https://example.org/a.svg#b"/>"#,
        r#"<path d="M0 0H90000" stroke="red" stroke-dasharray="0.01"/>"#,
        &("<g>".repeat(400) + &"</g>".repeat(400)),
        &("<g>".repeat(4000) + &"</g>".repeat(4000)),
        &"<rect/>".repeat(500),
        "<rect",
    ];
    for inside in refused {
        let error = read(image(inside)).unwrap_err();
        assert!(error.starts_with("`blocks[0].svg` "), "{inside:.60}: {error}");
    }
    let mut page = image("");
    for thumbnail in ["https://example.org/a.png", r#"<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>"#] {
        page["thumbnail"] = json!(thumbnail);
        assert!(read(page.clone()).unwrap_err().starts_with("`thumbnail` must be SVG"));
    }

    let shape = r##"<rect width="9" height="9" fill="url(#sky)" transform="rotate(5) scale (2)"></rect>"##;
    let kept =
        read(image(&format!("<?xml-stylesheet href='https://example.org/a.css'?><!-- note -->{shape}")));
    let expected = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">{shape}</svg>"#);
    assert_eq!(json!(kept.unwrap())["blocks"][0]["svg"], expected);
}

#[test]
fn a_title_becomes_a_harmless_file_name() {
    for (title, name) in
        [("../Q3: plan/final?", "Q3 plan final.pdf"), ("計画 2027", "計画 2027.pdf"), ("..", "Page.pdf")]
    {
        let mut page = sample("review");
        page["title"] = json!(title);
        assert_eq!(read(page).unwrap().file_name(Format::Pdf), name);
    }
}
