//! Every file is read back by a library that others wrote: see `peers/read_exports.py`.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::LazyLock;

use openduet_document::{ExportError, Fonts, Format};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::samples::{doc, read, sample};

static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::of_system);

#[derive(Debug, Deserialize)]
struct Reading {
    /// Of each page, slide or sheet.
    parts: Vec<String>,
    pictures: usize,
    /// Formulas, links, scripts, and whatever else is more than text.
    active: Vec<String>,
    /// Text that is not wholly on its page or slide.
    outside: Vec<String>,
    numbers: Vec<f64>,
    rtl: bool,
}

impl Reading {
    /// Wherever its lines were broken.
    fn has(&self, text: &str) -> bool {
        let solid = |text: &str| text.split_whitespace().collect::<String>();
        solid(&self.parts.concat()).contains(&solid(text))
    }
}

/// By extension.
fn exported(page: Value) -> BTreeMap<String, Reading> {
    let (document, folder) = (read(page).unwrap(), tempfile::tempdir().unwrap());
    for format in Format::ALL {
        let path = folder.path().join(format!("page.{}", format.extension()));
        std::fs::write(path, document.export(format, &FONTS).unwrap()).unwrap();
    }
    let peers = concat!(env!("CARGO_MANIFEST_DIR"), "/../../peers");
    let mut python = Command::new(format!("{peers}/.venv/bin/python"));
    let output = python.arg(format!("{peers}/read_exports.py")).arg(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let readings: BTreeMap<String, Reading> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(readings.len(), Format::ALL.len());
    for (format, reading) in &readings {
        assert!(reading.active.is_empty(), "{format}: {:?}", reading.active);
        assert!(reading.outside.is_empty(), "{format}: {:?}", reading.outside);
    }
    readings
}

/// Each value that a reader is to see.
fn shown(value: &mut Value, visit: &mut impl FnMut(&mut String)) {
    const HIDDEN: [&str; 6] = ["kind", "theme", "type", "id", "svg", "alt"];
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter_mut().for_each(|item| shown(item, visit)),
        Value::Object(fields) => {
            fields
                .iter_mut()
                .filter(|(name, _)| !HIDDEN.contains(&name.as_str()))
                .for_each(|(_, it)| shown(it, visit));
        }
        _ => {}
    }
}

fn assert_whole(mut page: Value, format: &str, reading: &Reading) {
    shown(&mut page, &mut |text| {
        text.lines().for_each(|line| assert!(reading.has(line), "{format} lacks {line}"))
    });
}

#[test]
fn every_block_reaches_every_format() {
    for name in ["review", "deck"] {
        let files = exported(sample(name));
        for (format, reading) in &files {
            assert_whole(sample(name), format, reading);
            assert!(!reading.rtl, "{format}");
            // A PDF keeps its drawing as shapes and text.
            assert!(
                if format == "pdf" { reading.has("Leeds depot") } else { reading.pictures == 1 },
                "{format}"
            );
        }
        assert!([214.0, 58.5, -14.0, 82.0].iter().all(|figure| files["xlsx"].numbers.contains(figure)));
        if name == "deck" {
            assert_eq!([files["pptx"].parts.len(), files["pdf"].parts.len()], [9, 9]);
        }
    }
}

#[test]
fn text_stays_text_in_every_field() {
    let mut texts = [
        "=HYPERLINK(\"http://example.org\")",
        "{=SUM(A1:A2)}",
        "<script>go()</script>",
        "![a](http://example.org/a.png)",
        "</w:t></a:t>]]>&amp;",
        "@SUM(1) | `b` **c** \\",
        "1. <img src=x onerror=go()>",
        "Sheet1!$A$1",
        "http://example.org/",
        "- [x] # '\"",
        "=1+1",
    ]
    .into_iter()
    .cycle();
    let mut page = sample("review");
    shown(&mut page, &mut |text| *text = texts.next().unwrap().to_owned());
    page["blocks"][11]["alt"] = json!("\"><script>go()</script>](http://example.org)");
    page["blocks"][5]["label"] = json!("=Other!$A$1");
    for (format, reading) in &exported(page.clone()) {
        assert_whole(page.clone(), format, reading);
    }
}

#[test]
fn other_scripts_arrive_whole_and_a_page_in_arabic_is_mirrored() {
    for (name, rtl) in [("scripts", false), ("arabic", true)] {
        for (format, reading) in &exported(sample(name)) {
            match format.as_str() {
                // Programs disagree on the order of a PDF's letters, so these are single words.
                "pdf" if rtl => {
                    assert!(["المقاهي", "الشمال"].iter().all(|word| reading.has(word)), "{reading:?}")
                }
                "pdf" => assert!(
                    ["ברוכים", "第3四半期の売上", "감사합니다", "ยอดขาย"].iter().all(|it| reading.has(it)),
                    "{reading:?}"
                ),
                _ => assert_whole(sample(name), format, reading),
            }
            assert!(["pdf", "md"].contains(&format.as_str()) || reading.rtl == rtl, "{name}.{format}");
        }
    }
}

#[test]
fn long_text_and_big_tables_go_on_over_pages_and_lose_nothing() {
    let words: Vec<String> = (0..900).map(|at| format!("w{at}x")).collect();
    let rows: Vec<Value> =
        (0..70).map(|at| json!([format!("r{at}x"), at, "y".repeat(at % 3 * 60)])).collect();
    let point = "A point that goes on and on. ".repeat(6);
    let files = exported(doc(json!([
        {"type": "text", "text": words.join(" ")},
        {"type": "table", "columns": ["Reference", "Count", "Remark"], "rows": rows},
        {"type": "table", "columns": vec!["Wide"; 12], "rows": [vec![point.repeat(2); 12]]},
        {"type": "comparison", "columns": vec![json!({"title": "Tall", "items": vec![&point; 16]}); 4]},
        {"type": "bars", "items": [{"label": "Least", "value": -1.7e308}, {"label": "Most", "value": 1.7e308}]},
        {"type": "table", "columns": [""], "rows": []},
        {"type": "heading", "text": "The end"},
    ])));
    for (format, reading) in &files {
        let all = reading.parts.concat();
        let mut expected = words.iter().cloned().chain((0..70).map(|at| format!("r{at}x")));
        assert_eq!(expected.find(|word| all.matches(word).count() != 1), None, "{format}");
    }
    for format in ["pdf", "pptx"] {
        let with_rows =
            || files[format].parts.iter().filter(|part| (0..70).any(|at| part.contains(&format!("r{at}x"))));
        assert!(with_rows().count() > 1 && with_rows().all(|part| part.contains("Reference")), "{format}");
    }
}

#[test]
fn a_character_that_no_font_has_is_named_and_never_drawn_as_a_gap() {
    let in_text = read(doc(json!([{"type": "text", "text": "Unassigned: \u{50000}"}]))).unwrap();
    let svg = "<svg viewBox='0 0 90 90'><text y='20'>a\u{50000}</text></svg>";
    let in_drawing = read(doc(json!([{"type": "image", "alt": "A sign", "svg": svg}]))).unwrap();
    for (document, format) in
        [(&in_text, Format::Pdf), (&in_drawing, Format::Pdf), (&in_drawing, Format::Docx)]
    {
        let error = document.export(format, &FONTS).unwrap_err().to_string();
        assert!(error.contains("(U+50000)"), "{error}");
    }
    // The reader's own fonts draw a deck's text.
    assert!(in_text.export(Format::Pptx, &FONTS).is_ok());

    let folder = tempfile::tempdir().unwrap();
    let none = Fonts::in_folder(folder.path().to_owned());
    assert!(matches!(in_text.export(Format::Pdf, &none), Err(ExportError::NoFonts)));
    assert!(in_text.export(Format::Docx, &none).is_ok());
}

#[test]
fn a_columns_numbers_have_the_same_decimal_places_and_none_is_rounded() {
    let rows = json!([["a", 4.5, 2026.0, 0.123456], ["b", 12.25, 7, 1], ["c", -3, "1.5", 2]]);
    let table = json!({"type": "table", "columns": ["Item", "Price", "Year", "Rate"], "rows": rows});
    let document = read(doc(json!([table]))).unwrap();
    let text = document.plain_text();
    let figures: Vec<_> =
        text.split(|c: char| !c.is_ascii_digit() && !".-".contains(c)).filter(|it| !it.is_empty()).collect();
    assert_eq!(figures, ["4.50", "2026", "0.123456", "12.25", "7", "1", "-3.00", "1.5", "2"]);
}
