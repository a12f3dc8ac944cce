//! The part of SVG that only draws: it runs nothing, loads nothing, and cannot multiply itself.

use std::sync::Arc;

use quick_xml::escape::escape;
use roxmltree::Node;
use usvg::fontdb::{Database, FaceInfo, ID};
use usvg::{FontResolver, Group, ImageHrefResolver, Options, Tree};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const MAX_BYTES: usize = 32 << 10;
const MAX_ELEMENTS: usize = 500;
const MAX_DEPTH: usize = 12;
const MAX_DASHES: f32 = 50_000.0;
const MAX_ASPECT: f32 = 50.0;
const ELEMENTS: &str = "svg g defs title desc path rect circle ellipse line polyline polygon text tspan \
    linearGradient radialGradient stop";
const FUNCTIONS: &str = "rgb rgba hsl hsla matrix translate scale rotate skewx skewy";

/// The drawing, written out afresh. The error follows the field's name.
pub(crate) fn cleaned(source: &str) -> Result<String, String> {
    if source.len() > MAX_BYTES {
        return Err(format!("is over {} KiB", MAX_BYTES >> 10));
    }
    let xml = roxmltree::Document::parse(source.trim_start_matches('\u{feff}').trim())
        .map_err(|error| format!("must be SVG markup, without a DOCTYPE: {error}"))?;
    if xml.root_element().tag_name().name() != "svg" {
        return Err("must start with <svg>".into());
    }
    if xml.descendants().filter(Node::is_element).count() > MAX_ELEMENTS {
        return Err(format!("has over {MAX_ELEMENTS} elements"));
    }
    let mut clean = String::new();
    copy(xml.root_element(), 0, &mut clean)?;
    parse(&clean, Arc::default())?;
    Ok(clean)
}

pub(crate) fn parse(clean: &str, fonts: Arc<Database>) -> Result<Tree, String> {
    let options = Options {
        font_family: fonts.family_name(&usvg::fontdb::Family::SansSerif).to_owned(),
        font_size: 16.0,
        fontdb: fonts,
        font_resolver: FontResolver { select_fallback: Box::new(fallback), ..FontResolver::default() },
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        },
        ..Options::default()
    };
    let tree = Tree::from_str(clean, &options).map_err(|error| format!("cannot be drawn: {error}"))?;
    if !(1.0 / MAX_ASPECT..=MAX_ASPECT).contains(&(tree.size().width() / tree.size().height())) {
        return Err(format!("has one side over {MAX_ASPECT} times the other"));
    }
    if dashes(tree.root()) > MAX_DASHES {
        return Err(format!("has over {MAX_DASHES} dashes in its lines"));
    }
    Ok(tree)
}

/// A font for a character that the text's own lacks. One with many scripts is best, since a line is
/// drawn well only if a single font has all of it.
fn fallback(c: char, tried: &[ID], fonts: &mut Arc<Database>) -> Option<ID> {
    let look = |face: &FaceInfo| (face.weight, face.style);
    let (wanted, first_with) =
        (fonts.face(*tried.first()?).map(look), FontResolver::default_fallback_selector());
    let alike = ["DejaVuSans", "Sans"].into_iter().find_map(|name| {
        let unlike =
            fonts.faces().filter(|it| Some(look(it)) != wanted || !it.post_script_name.contains(name));
        let passed_over: Vec<ID> = tried.iter().copied().chain(unlike.map(|face| face.id)).collect();
        first_with(c, &passed_over, fonts)
    });
    alike.or_else(|| first_with(c, tried, fonts))
}

fn copy(element: Node, depth: usize, out: &mut String) -> Result<(), String> {
    let name = element.tag_name().name();
    if !ELEMENTS.split(' ').any(|allowed| allowed == name) {
        return Err(format!("holds <{name:.40}>, and may hold only these elements: {ELEMENTS}"));
    }
    if depth > MAX_DEPTH {
        return Err(format!("is nested over {MAX_DEPTH} deep"));
    }
    *out += &if depth == 0 { format!("<svg xmlns=\"{NAMESPACE}\"") } else { format!("<{name}") };
    for attribute in element.attributes() {
        let (key, value) = (attribute.name(), attribute.value());
        let lower = key.to_ascii_lowercase();
        if lower.starts_with("on") || ["href", "src", "filter"].contains(&&*lower) {
            return Err(format!("has the attribute `{key:.40}`: a drawing has no script, link or filter"));
        }
        if attribute.namespace().is_some() || lower.starts_with("aria-") || lower.starts_with("data-") {
            continue;
        }
        if !is_inert(value) {
            return Err(format!(
                "has a `{key:.40}` that may call only url(#gradient) and these functions: {FUNCTIONS}"
            ));
        }
        *out += &format!(" {key}=\"{}\"", escape(value));
    }
    out.push('>');
    for child in element.children() {
        if child.is_element() {
            copy(child, depth + 1, out)?;
        } else if child.is_text() {
            *out += &escape(child.text().unwrap_or_default());
        }
    }
    *out += &format!("</{name}>");
    Ok(())
}

/// A backslash could spell any function's name.
fn is_inert(value: &str) -> bool {
    let value = value.to_ascii_lowercase();
    let is_allowed = |(at, _)| {
        let before: &str = &value[..at];
        match before.trim_end().rsplit(|c: char| !c.is_ascii_alphabetic() && c != '-').next() {
            Some("url") => value[at + 1..].trim_start_matches([' ', '\'', '"']).starts_with('#'),
            name => FUNCTIONS.split(' ').any(|allowed| Some(allowed) == name),
        }
    };
    !value.contains('\\') && value.match_indices('(').all(is_allowed)
}

fn dashes(group: &Group) -> f32 {
    let of = |node: &usvg::Node| match node {
        usvg::Node::Group(group) => dashes(group),
        usvg::Node::Text(text) => dashes(text.flattened()),
        usvg::Node::Path(path) => path.stroke().and_then(usvg::Stroke::dasharray).map_or(0.0, |pattern| {
            let length: f32 = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            length * pattern.len() as f32 / pattern.iter().sum::<f32>()
        }),
        usvg::Node::Image(_) => 0.0,
    };
    group.children().iter().map(of).sum()
}
