//! The demo's plugin and search provider.

use axum::routing::get;
use axum::{Json, Router};
use reqwest::Client;
use serde_json::json;
use url::Url;

use super::connect::call;

/// Whatever is asked, the search finds the demo's own site.
pub(super) fn router(site: &Url) -> Router {
    let result = |path: &str, title: &str| json!({ "url": format!("{site}{path}"), "title": title });
    let found = json!({ "results": [result("delivery", "Delivery details"), result("", "Your order")] });
    crate::mcp::router().route("/searxng/search", get(async move || Json(found.clone())))
}

/// One tool is left for the visitor to review.
pub(super) async fn set_up(client: &Client, app: &Url, own: &Url) -> anyhow::Result<()> {
    let admin = |path: &str| app.join(&format!("/api/admin/{path}"));
    let search = json!({ "provider": "searxng", "baseUrl": own.join("/searxng")? });
    call(client.put(admin("web-search")?).json(&search)).await?;
    let server = json!({ "type": "http", "url": own.join("/mcp")? });
    let wiki = json!({ "id": "wiki", "title": "Team wiki", "auth": "none", "server": server });
    if call(client.get(admin("plugins")?)).await?["items"][0].is_null() {
        call(client.post(admin("plugins")?).json(&wiki)).await?;
        let tools = call(client.get(admin("plugins/wiki/tools")?)).await?;
        let review =
            json!({ "name": "search_wiki", "digest": tools["items"][1]["digest"], "effect": "read" });
        call(client.patch(admin("plugins/wiki/tools")?).json(&json!({ "tools": [review] }))).await?;
        let grant = json!({ "toolRef": "wiki/search_wiki", "granted": true });
        call(client.put(admin("bots/openduet/grants")?).json(&grant)).await?;
    }
    Ok(())
}
