//! One HTML file that runs nothing and loads nothing. Its markup and styles are the app's.

use quick_xml::escape::escape;

use super::picture::data_url;
use crate::block::{is_figures, shown_rows, spans};
use crate::script::language;
use crate::{Block, Color, Document, Kind, Palette};

const STYLES: &str = include_str!("../../../../web/src/features/pages/sheet/sheet.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const FRAME: &str = "body{margin:0;background:var(--page-tint);font:15px system-ui,sans-serif}\
    main{max-width:64rem;margin:auto;padding:min(3vw,2rem)}\
    @media print{body{background:none}main{padding:0}*{print-color-adjust:exact}}";

pub(super) fn write(document: &Document) -> String {
    let Palette { paper, ink, muted, accent, tint, rule, cover, spark, serif_headings, serif_body } =
        document.theme.palette();
    let family = |serif| if serif { "Georgia,serif" } else { "system-ui,sans-serif" };
    let (headings, body) = (family(serif_headings), family(serif_body));
    let direction = if document.is_rtl() { "rtl" } else { "ltr" };
    let lang = language(&document.title).map(|it| format!(" lang=\"{it}\"")).unwrap_or_default();
    let content = if document.kind == Kind::Slides { slides(document) } else { sheet(document) };
    format!(
        "<!doctype html>\n<html dir=\"{direction}\"{lang}><head><meta charset=\"utf-8\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\"><title>{}</title>\n<style>\
         :root{{--page-paper:#{paper};--page-ink:#{ink};--page-muted:#{muted};--page-accent:#{accent};\
         --page-tint:#{tint};--page-rule:#{rule};--page-cover:#{cover};--page-spark:#{spark};\
         --page-headings:{headings};--page-body:{body}}}\n{FRAME}\n{STYLES}</style></head>\n\
         <body><main class=\"sheets\">\n{content}</main></body></html>\n",
        escape(&document.title)
    )
}

fn sheet(document: &Document) -> String {
    let kind = serde_json::json!(document.kind);
    let head = text("h1", &document.title) + &each(&document.summary, |it| text("p", it));
    let blocks = blocks(&document.blocks, "h2");
    format!("<article class=\"sheet\" data-kind={kind}><header>{head}</header>{blocks}</article>")
}

fn slides(document: &Document) -> String {
    each(document.slides.iter().enumerate(), |(at, slide)| {
        let title = text("h2", &slide.title);
        let (class, content) = match slide.as_cover(at) {
            Some(subtitle) => ("slide cover", each(subtitle, |it| text("p", it))),
            None => ("slide", blocks(&slide.blocks, "h3")),
        };
        format!("<section class=\"sheet {class}\">{title}{content}</section>\n")
    })
}

fn blocks(blocks: &[Block], heading: &str) -> String {
    let sections = each(super::flow::sections(blocks), |section| {
        let class = if section.last().is_some_and(Block::is_narrow) { " class=\"narrow\"" } else { "" };
        format!("<div{class}>{}</div>\n", each(section, |it| block(it, heading)))
    });
    format!("<div class=\"blocks\">\n{sections}</div>")
}

fn block(block: &Block, heading: &str) -> String {
    let caption = |title: Option<&String>| each(title, |it| wrap("p", "caption", text("strong", it)));
    let note = |note: &Option<String>| each(note, |it| text("small", it));
    let points = |class, items: &[String]| wrap("ul", class, each(items, |it| text("li", it)));
    match block {
        Block::Heading { text: it } => text(heading, it),
        Block::Text { text: it } => each(it.lines(), |line| text("p", line)),
        Block::Bullets { items } => points("bullets", items),
        Block::Metrics { items } => {
            let cards = each(items, |it| {
                let swatch = Color::parse(&it.value.to_string());
                let swatch = each(swatch, |it| format!("<i style=\"background:#{it}\"></i>"));
                format!(
                    "<li>{swatch}{}{}{}</li>",
                    text("b", &it.value),
                    text("span", &it.label),
                    note(&it.note)
                )
            });
            wrap("ul", "cards metrics", cards)
        }
        Block::Bars { label, items } => {
            let bars = each(items.iter().zip(spans(items)), |(bar, (from, to))| {
                let place =
                    format!("margin-inline-start:{:.1}%;width:{:.1}%", from * 100.0, (to - from) * 100.0);
                let (label, value) = (text("span", &bar.label), text("b", &bar.value));
                format!("<li>{label}<div><i style=\"{place}\"></i></div>{value}</li>")
            });
            caption(label.as_ref()) + &wrap("ul", "bars", bars)
        }
        Block::List { title, items } => {
            let rows = each(items, |it| format!("<li>{}{}</li>", text("span", &it.text), note(&it.note)));
            caption(title.as_ref()) + &wrap("ul", "rows", rows)
        }
        Block::Timeline { items } => {
            let rows = each(items, |it| {
                let (date, title) = (text("b", &it.date), text("strong", &it.title));
                format!("<li>{date}<div>{title}{}</div></li>", note(&it.text))
            });
            wrap("ol", "rows timeline", rows)
        }
        Block::Decision { question, options, pick } => {
            let cards = each(options, |it| {
                let class = if pick.as_ref() == Some(&it.title) { "picked" } else { "" };
                wrap(
                    "li",
                    class,
                    text("strong", &it.title) + &points("pros", &it.pros) + &points("cons", &it.cons),
                )
            });
            let verdict = each(pick, |it| wrap("p", "verdict", text("strong", it)));
            caption(Some(question)) + &wrap("ul", "cards", cards) + &verdict
        }
        Block::Checklist { items } => {
            let rows = each(items, |it| {
                let checked = if it.checked { " checked" } else { "" };
                format!(
                    "<li><label><input type=\"checkbox\"{checked}>{}</label></li>",
                    text("span", &it.text)
                )
            });
            wrap("ul", "checklist", rows)
        }
        Block::Table { columns, rows } => {
            let figures: Vec<bool> = (0..columns.len()).map(|at| is_figures(rows, at)).collect();
            let cell = |tag, at: usize, it: String| {
                wrap(tag, if figures[at] { "figure" } else { "" }, text("bdi", it))
            };
            let head = each(columns.iter().enumerate(), |(at, it)| cell("th", at, it.clone()));
            let body = each(shown_rows(rows), |row| {
                wrap("tr", "", each(row.iter().enumerate(), |(at, it)| cell("td", at, it.clone())))
            });
            wrap(
                "div",
                "scrolls",
                format!("<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"),
            )
        }
        Block::Comparison { columns } => {
            let card = |it: &crate::block::Side| text("strong", &it.title) + &points("bullets", &it.items);
            wrap("ul", "cards", each(columns, |it| wrap("li", "", card(it))))
        }
        Block::Image { alt, svg } => format!("<img alt=\"{}\" src=\"{}\">", escape(alt), data_url(svg)),
    }
}

fn text(tag: &str, text: impl ToString) -> String {
    format!("<{tag} dir=\"auto\">{}</{tag}>", escape(text.to_string()))
}

fn wrap(tag: &str, class: &str, markup: String) -> String {
    match class {
        "" => format!("<{tag}>{markup}</{tag}>"),
        _ => format!("<{tag} class=\"{class}\">{markup}</{tag}>"),
    }
}

fn each<T>(items: impl IntoIterator<Item = T>, markup: impl FnMut(T) -> String) -> String {
    items.into_iter().map(markup).collect()
}
