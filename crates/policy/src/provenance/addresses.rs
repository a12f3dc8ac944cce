//! Finding web addresses in text, and comparing them.

use std::collections::HashSet;

use url::{Position, Url, form_urlencoded};

/// Anything shorter turns up in addresses by chance.
const MIN_TYPED_BYTES: usize = 4;

pub fn host_of(url: &Url) -> &str {
    &url[Position::BeforeHost..Position::AfterPort]
}

/// Not subdomains in general: on many hosts, anyone can get one.
pub fn same_site(one: &str, other: &str) -> bool {
    one.trim_start_matches("www.") == other.trim_start_matches("www.")
}

fn is_boundary(c: char) -> bool {
    c.is_whitespace() || "<>\"\\`，。、「」".contains(c)
}

/// A mail address names no web site.
pub fn typed_hosts(text: &str) -> HashSet<String> {
    let words =
        text.split(|c| is_boundary(c) || "()[],'".contains(c)).filter(|word| word.contains(['.', ':']));
    let parse = |word: &str| {
        let word = word.trim_end_matches(['.', '!', '?', ';', ':']);
        let url = Url::parse(&if word.contains("://") { word.to_owned() } else { format!("https://{word}") })
            .ok()?;
        url.username().is_empty().then(|| host_of(&url).to_owned())
    };
    words.filter_map(parse).collect()
}

pub fn mentions(text: &str, url: &Url) -> bool {
    let is_it = |candidate: &str| Url::parse(candidate).is_ok_and(|found| found == *url);
    let host = url.host_str().unwrap_or_default();
    text.contains(host)
        && text.match_indices("http").any(|(at, _)| {
            let word = text[at..].split(is_boundary).next().unwrap_or_default();
            let bare = word.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', ']']);
            // An address is never much shorter than its spelling, which spares parsing most.
            word.len() + 1 >= url.as_str().len() / 3
                && word.contains(host)
                && (is_it(word) || is_it(bare) || is_it(bare.trim_end_matches(')')))
        })
}

pub fn is_part_of(typed: &str, url: &Url) -> bool {
    let decoded: Vec<_> = form_urlencoded::parse(url.as_str().as_bytes()).flat_map(<[_; 2]>::from).collect();
    url.host_str().is_some_and(|host| typed.contains(host))
        || typed.len() >= MIN_TYPED_BYTES && decoded.join("=").to_lowercase().contains(typed)
}
