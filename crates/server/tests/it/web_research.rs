//! Searching and fetching, against listeners that the tests start.

use axum::Router;
use axum::extract::Path;
use axum::response::{Html, Redirect};
use axum::routing::get;
use openduet_net::AddressGuard;
use openduet_testkit::vendors::{FOUND, FakeVendors, KEY, PAGE};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::app::TestApp;
use crate::client::{Client, Reply};
use crate::plugins::{call, sdk_calls};

const SETTINGS: &str = "/api/admin/web-search";

fn text(reply: Reply) -> String {
    reply.json(200)["text"].as_str().unwrap().to_owned()
}

async fn cards(client: &Client, thread: &str) -> Vec<Value> {
    let entries = client.get(&format!("/api/threads/{thread}/entries?before=200")).await.each("entry");
    entries.iter().filter_map(|entry| entry["result"].get("card").cloned()).collect()
}

#[tokio::test]
async fn each_provider_is_asked_as_its_own_sdk_asks_and_its_failures_are_named() {
    let (app, vendors) = tokio::join!(TestApp::start(), FakeVendors::start());
    let (_, admin) = app.admin().await;
    let search = |thread| call(&admin, thread, "web_search", json!({ "query": "tide tables" }));
    let choose = |provider: &str, key: Option<&str>| {
        admin.put(
            SETTINGS,
            json!({ "provider": provider, "baseUrl": vendors.url, "key": key, "fetches": true }),
        )
    };
    assert_eq!(search(None).await.json(403)["rule"], "unknown-tool");
    admin.put(SETTINGS, json!({ "provider": "exa" })).await.assert_problem(422, "Exa needs a `key`");
    choose("exa", Some("a-wrong-key")).await.assert_problem(422, "Exa did not accept the key");

    for provider in ["parallel", "exa", "firecrawl"] {
        assert!(!choose(provider, Some(KEY)).await.json(200).to_string().contains(KEY));
        vendors.take_asked();
        assert!(text(search(Some(provider)).await).ends_with(&format!("{FOUND}\nToday's tides")));
        // The thread is untrusted now, and this link is the provider's own.
        let page = call(&admin, Some(provider), "web_fetch", json!({ "url": FOUND })).await;
        assert_eq!(text(page), format!("Tides\n{FOUND}\n\n{PAGE}"));
        let opened =
            json!({ "type": "sources", "sources": [{ "title": "Tides", "url": FOUND, "opened": true }] });
        assert!(cards(&admin, provider).await.contains(&opened));

        let ours = vendors.take_asked();
        assert_eq!(sdk_calls(provider, &vendors.url, json!({})).await, json!([FOUND, PAGE]));
        let mut theirs = vendors.take_asked();
        // Firecrawl's SDK names itself in each body.
        theirs.iter_mut().for_each(|asked| drop(asked.body.as_object_mut().unwrap().remove("origin")));
        assert_eq!(ours, theirs);
    }
    // A change that names no key keeps the saved one.
    admin
        .put(SETTINGS, json!({ "provider": "firecrawl", "baseUrl": vendors.url, "fetches": false }))
        .await
        .json(200);
    assert!(text(search(None).await).contains(FOUND));
    assert!(vendors.take_asked().pop().unwrap().key.unwrap().1.ends_with(KEY));

    vendors.answer_next(200, json!({ "success": false, "error": format!("{KEY} has no credit") }));
    assert_eq!(text(search(None).await), "Firecrawl failed: [hidden] has no credit.");
    vendors.answer_next(429, json!({}));
    assert_eq!(text(search(None).await), "Firecrawl is limiting requests.");
    vendors.answer_next(200, json!("x".repeat(5 << 20)));
    assert_eq!(text(search(None).await), "Firecrawl sent more than the limit of 4096 KB.");

    // The last provider's key does not go to the next.
    choose("searxng", None).await.json(200);
    assert_eq!(vendors.take_asked().pop().unwrap().key, None);
    assert!(text(search(None).await).contains(FOUND));
    vendors.answer_next(403, Value::Null);
    assert!(text(search(None).await).contains("Add json to search.formats"));
    vendors.answer_next(200, json!({ "results": [], "unresponsive_engines": [["brave", "timeout"]] }));
    assert!(text(search(None).await).starts_with("SearXNG failed: its engines did not answer"));

    vendors.take_asked();
    call(&admin, None, "web_search", json!({ "query": "4242 4242 4242 4242" })).await.json(202);
    assert_eq!(vendors.take_asked(), []);
}

#[tokio::test]
async fn the_built_in_fetch_reads_pages_behind_the_guard_the_host_lists_and_provenance() {
    const HOME: &str = "<title>Tea &amp; cake</title><nav><a href=/menu>Menu</a></nav><script>hidden()</script>\
                        <h1>Open</h1><p>See <a href=prices>prices</a>.";
    let (site, unlisted) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), FakeVendors::start().await);
    let (address, elsewhere) = (site.local_addr().unwrap().to_string(), unlisted.url.clone());
    let typed =
        |kind: &'static str, bytes: Vec<u8>| get(move || async move { ([("content-type", kind)], bytes) });
    let pages = Router::new()
        .route("/", get(|| async { Html(HOME) }))
        .route("/prices", typed("text/html", b"<meta charset=\"shift_jis\"><p>\x82\xa8\x92\x83".to_vec()))
        .route("/menu.pdf", typed("application/pdf", openduet_testkit::pdf::with_text("Scones")))
        .route("/long", typed("text/plain; charset=ISO-8859-1", [vec![b'a'; 30_000], vec![0xe9]].concat()))
        .route("/huge", typed("text/plain", vec![b'a'; 9 << 20]))
        .route("/old", get(|| async { Redirect::to("/") }))
        .route(
            "/loop/{n}",
            get(|Path(n): Path<u32>| async move { Redirect::to(&format!("/loop/{}", n + 1)) }),
        )
        .route("/away", get(move || async move { Redirect::to(&elsewhere) }));
    tokio::spawn(async { axum::serve(site, pages).await });
    let named = address.replace("127.0.0.1", "localhost");
    let guard = AddressGuard::new(vec![address.parse().unwrap(), named.parse().unwrap()]);
    let app = TestApp::start_with(|settings| settings.bots_guard = guard).await;
    let (_, admin) = app.admin().await;
    let base = format!("http://{address}");
    let fetch =
        |thread, path: &str| call(&admin, thread, "web_fetch", json!({ "url": format!("{base}{path}") }));

    assert_eq!(
        text(fetch(Some("t"), "/old").await),
        format!("Tea & cake\n{base}/\n\nOpen\n\nSee prices <{base}/prices>.")
    );
    assert!(text(fetch(Some("t"), "/prices").await).ends_with("お茶"));
    let altered = fetch(Some("t"), "/prices?note=what-the-mail-said").await.json(202);
    assert!(altered["approval"]["reason"].as_str().unwrap().contains("made up or altered"));

    assert!(text(fetch(None, "/menu.pdf").await).ends_with("Scones"));
    let second = call(&admin, None, "web_fetch", json!({ "url": format!("{base}/long"), "part": 2 })).await;
    assert!(text(second).ends_with("Part 2 of 2\n\né"));
    for (path, words) in
        [("/huge", "limit of 8192 KB"), ("/loop/0", "redirects more than 5"), ("/none", "HTTP 404")]
    {
        assert!(text(fetch(None, path).await).contains(words), "{path}");
    }

    assert!(text(fetch(None, "/away").await).starts_with("This leads to another site"));
    assert_eq!(
        call(&admin, None, "web_fetch", json!({ "url": unlisted.url })).await.json(403)["rule"],
        "address-guard"
    );
    assert_eq!(unlisted.take_asked(), []);
    let lists = json!({ "deny": [address], "allow": [], "shell": [] });
    admin.put("/api/admin/computer-network", lists).await.json(200);
    assert_eq!(fetch(None, "/").await.json(403)["rule"], "host-list");
    let by_name = call(&admin, None, "web_fetch", json!({ "url": format!("http://{named}/") })).await;
    assert!(by_name.text.contains("blocked the address of localhost"), "{}", by_name.text);

    let proxied = json!({ "deny": [], "allow": [], "shell": [], "proxy": unlisted.url });
    admin.put("/api/admin/computer-network", proxied).await.json(200);
    assert_eq!(fetch(None, "/").await.json(403)["rule"], "upstream-proxy");
}
