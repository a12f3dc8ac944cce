//! The web app's files, and its page for every address that the app routes itself.

use std::borrow::Cow;

use axum::response::{IntoResponse, Response};
use http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use http::{HeaderMap, Method, StatusCode, Uri};
use rust_embed::{EmbeddedFile, RustEmbed};

use crate::Problem;

const PAGE: &str = "index.html";
/// Vite puts a hash of the content in the name of each file here.
const HASHED: &str = "assets/";
/// Best first.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

/// `build.rs` refuses a release build without the folder.
#[derive(RustEmbed)]
#[folder = "$OPENDUET_WEB_FOLDER"]
#[allow_missing = true]
pub struct Built;

pub async fn serve<Files: RustEmbed>(
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let path = uri.path().trim_start_matches('/');
    if path.split('/').next() == Some("api") || !matches!(method, Method::GET | Method::HEAD) {
        let detail = format!("There is no route {method} {}. /api/openapi.json lists them all.", uri.path());
        return Err(Problem::not_found(detail));
    }
    // A debug build reads from disk, where `..` means something.
    if let Some(file) = Some(path).filter(|path| !path.contains("..")).and_then(Files::get) {
        return Ok(respond::<Files>(path, file, &headers));
    }
    if path.starts_with(HASHED) {
        return Err(Problem::not_found("This file is from another version of the app. Reload the page."));
    }
    match Files::get(PAGE) {
        Some(page) => Ok(respond::<Files>(PAGE, page, &headers)),
        None => Err(Problem::not_found("The web app is not built. Run `npm ci && npm run build` in web/.")),
    }
}

fn respond<Files: RustEmbed>(path: &str, file: EmbeddedFile, request: &HeaderMap) -> Response {
    let caching = if path.starts_with(HASHED) { "public, max-age=31536000, immutable" } else { "no-cache" };
    // Weak, because one tag stands for every encoding.
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..16]));
    let cache_headers = [(CACHE_CONTROL, caching), (ETAG, &tag), (VARY, "accept-encoding")];
    if request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).is_some_and(|tags| tags.contains(&tag))
    {
        return (StatusCode::NOT_MODIFIED, cache_headers).into_response();
    }
    let media_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let (encoding, body) = match precompressed::<Files>(path, request) {
        Some((encoding, body)) => (Some([(CONTENT_ENCODING, encoding)]), body),
        None => (None, file.data),
    };
    (cache_headers, [(CONTENT_TYPE, media_type)], encoding, body).into_response()
}

fn precompressed<Files: RustEmbed>(
    path: &str,
    request: &HeaderMap,
) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let accepted = request.get(ACCEPT_ENCODING)?.to_str().ok()?;
    let mut usable = ENCODINGS.into_iter().filter(|(encoding, _)| accepts(accepted, encoding));
    usable
        .find_map(|(encoding, extension)| Some((encoding, Files::get(&format!("{path}.{extension}"))?.data)))
}

fn accepts(accepted: &str, encoding: &str) -> bool {
    accepted.split(',').any(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
