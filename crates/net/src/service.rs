//! The address and key of a service, as an admin pastes them.

use url::Url;

const MAX_URL_BYTES: usize = 2000;
const MAX_KEY_BYTES: usize = 8000;

/// The error says what `what` must be.
pub fn service_url(what: &str, text: &str) -> Result<Url, String> {
    let is_sound = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url.as_str().len() <= MAX_URL_BYTES
            && (url.username(), url.password(), url.fragment()) == ("", None, None)
    };
    Url::parse(text.trim()).ok().filter(is_sound).ok_or_else(|| {
        format!("{what} is an http or https address of at most {MAX_URL_BYTES} bytes, with no user name, password or #.")
    })
}

/// Without the space, line end or byte order mark that came along with it.
pub fn pasted_key<'a>(what: &str, text: &'a str) -> Result<&'a str, String> {
    let key = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if (1..=MAX_KEY_BYTES).contains(&key.len()) && key.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Ok(key);
    }
    Err(format!("{what} has 1 to {MAX_KEY_BYTES} plain ASCII characters, on one line."))
}

/// Each of `segments` is escaped, and stays one segment.
pub fn under(base: &Url, segments: &[&str]) -> Url {
    let mut url = base.clone();
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(segments);
    }
    url
}
