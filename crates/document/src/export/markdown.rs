//! GitHub-flavoured Markdown, in which nothing that was written is taken as a mark.

use super::picture::data_url;
use crate::block::{is_figures, shown_rows};
use crate::{Block, Document};

pub(super) fn write(document: &Document) -> String {
    let mut parts = vec![format!("# {}", plain(&document.title))];
    parts.extend(document.summary.as_ref().map(plain));
    parts.extend(document.blocks.iter().map(|it| block(it, "##")));
    for slide in &document.slides {
        parts.push(format!("## {}", plain(&slide.title)));
        parts.extend(slide.blocks.iter().map(|it| block(it, "###")));
    }
    parts.join("\n\n") + "\n"
}

fn block(block: &Block, heading: &str) -> String {
    let titled = |title: Option<&String>, body: String| match title {
        Some(title) => format!("**{}**\n\n{body}", plain(title)).trim_end().to_owned(),
        None => body,
    };
    let noted =
        |note: &Option<String>| note.as_ref().map(|it| format!(" — {}", plain(it))).unwrap_or_default();
    match block {
        Block::Heading { text } => format!("{heading} {}", plain(text)),
        Block::Text { text } => paragraphs(text.lines().map(plain)),
        Block::Bullets { items } => list(items.iter().map(plain)),
        Block::Metrics { items } => list(
            items
                .iter()
                .map(|it| format!("{}: **{}**{}", plain(&it.label), plain(&it.value), noted(&it.note))),
        ),
        Block::Bars { label, items } => {
            titled(label.as_ref(), list(items.iter().map(|it| format!("{}: {}", plain(&it.label), it.value))))
        }
        Block::List { title, items } => {
            titled(title.as_ref(), list(items.iter().map(|it| plain(&it.text) + &noted(&it.note))))
        }
        Block::Timeline { items } => list(
            items.iter().map(|it| format!("**{}** {}{}", plain(&it.date), plain(&it.title), noted(&it.text))),
        ),
        Block::Decision { question, options, pick } => {
            let options = options.iter().map(|option| {
                let pros = option.pros.iter().map(|point| format!("\n  - \\+ {}", plain(point)));
                let cons = option.cons.iter().map(|point| format!("\n  - − {}", plain(point)));
                plain(&option.title) + &pros.chain(cons).collect::<String>()
            });
            let pick = pick.iter().map(|pick| format!("✓ {}", plain(pick)));
            titled(Some(question), paragraphs([list(options)].into_iter().chain(pick)))
        }
        Block::Checklist { items } => list(
            items.iter().map(|it| format!("[{}] {}", if it.checked { 'x' } else { ' ' }, plain(&it.text))),
        ),
        Block::Table { columns, rows } => {
            let rule =
                (0..columns.len()).map(|at| if is_figures(rows, at) { "--:" } else { "---" }.to_owned());
            let head = [row(columns.iter().map(plain)), row(rule)];
            let rows = shown_rows(rows);
            let body = rows.iter().map(|cells| row(cells.iter().map(plain)));
            head.into_iter().chain(body).collect::<Vec<_>>().join("\n")
        }
        Block::Comparison { columns } => {
            paragraphs(columns.iter().map(|it| titled(Some(&it.title), list(it.items.iter().map(plain)))))
        }
        Block::Image { alt, svg } => format!("![{}]({})", plain(alt), data_url(svg)),
    }
}

fn paragraphs(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join("\n\n")
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

fn row(cells: impl Iterator<Item = String>) -> String {
    format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
}

fn plain(text: impl ToString) -> String {
    let text = text.to_string();
    let after_digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let mut out = String::new();
    for (at, c) in text.char_indices() {
        let ends_word = || text[at + c.len_utf8()..].chars().next().is_none_or(|next| next == ' ');
        let opens_block = match c {
            '-' | '+' | '=' => at == 0,
            '.' | ')' => at > 0 && at == after_digits && ends_word(),
            _ => false,
        };
        match c {
            // Some readers take no backslash before these.
            '<' => out += "&lt;",
            '&' => out += "&amp;",
            _ if opens_block || "\\`*_[]>|~#$".contains(c) => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out
}
