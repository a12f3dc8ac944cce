//! Serving the web app's files.

use axum::response::IntoResponse;
use http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use http::{HeaderMap, Method, StatusCode};
use openduet_server::serve_app_file as serve;
use rust_embed::RustEmbed;

#[derive(RustEmbed)]
#[folder = "tests/web_app"]
struct Sample;

const SCRIPT: &str = "/assets/app-1a2b.js";

async fn get(path: &str, headers: &[(http::HeaderName, &str)]) -> (StatusCode, HeaderMap, bytes::Bytes) {
    let headers = headers.iter().map(|(name, value)| (name.clone(), value.parse().unwrap())).collect();
    let (head, body) =
        serve::<Sample>(Method::GET, path.parse().unwrap(), headers).await.into_response().into_parts();
    (head.status, head.headers, axum::body::to_bytes(body, usize::MAX).await.unwrap())
}

#[tokio::test]
async fn the_apps_own_addresses_get_the_page() {
    for path in ["/", "/admin/audit", "/channels/v1.2", "/apiary", "/../../Cargo.toml"] {
        let (_, headers, body) = get(path, &[]).await;
        assert_eq!(body, Sample::get("index.html").unwrap().data.as_ref(), "{path}");
        assert_eq!(
            [&headers[CONTENT_TYPE], &headers[CACHE_CONTROL]],
            ["text/html; charset=utf-8", "no-cache"]
        );
    }
}

#[tokio::test]
async fn an_unchanged_page_is_not_sent_again() {
    let (_, headers, _) = get("/", &[]).await;
    let (status, _, body) = get("/", &[(IF_NONE_MATCH, headers[ETAG].to_str().unwrap())]).await;
    assert_eq!((status, body.len()), (StatusCode::NOT_MODIFIED, 0));
}

#[tokio::test]
async fn a_hashed_file_is_cached_for_good_and_a_missing_one_is_not_the_page() {
    assert_eq!(get(SCRIPT, &[]).await.1[CACHE_CONTROL], "public, max-age=31536000, immutable");
    assert_eq!(get("/assets/app-0ld.js", &[]).await.0, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn a_compressed_copy_goes_only_to_those_who_accept_it() {
    let (_, headers, body) = get(SCRIPT, &[(ACCEPT_ENCODING, "br, gzip;q=0.8")]).await;
    assert_eq!(
        [&headers[CONTENT_ENCODING], &headers[CONTENT_TYPE]],
        ["gzip", "text/javascript; charset=utf-8"]
    );
    assert!(body.starts_with(b"\x1f\x8b"));
    for accepted in ["br", "gzip;q=0", "identity"] {
        let (_, headers, body) = get(SCRIPT, &[(ACCEPT_ENCODING, accepted)]).await;
        assert_eq!((headers.get(CONTENT_ENCODING), &body[..7]), (None, &b"console"[..]));
    }
}
