//! The least that is an MCP server, for the demo and the benchmark. Tests use the official SDKs'.

use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};

/// At `/mcp`: an invented wiki, with `search_wiki` and `add_note`.
pub fn router() -> Router {
    Router::new().route("/mcp", post(answer))
}

async fn answer(Json(request): Json<Value>) -> Json<Value> {
    let takes = |name: &str| json!({ "type": "object", "properties": { name: { "type": "string" } }, "required": [name] });
    let says = |text: &str| json!({ "content": [{ "type": "text", "text": text }] });
    let mut result = match (request["method"].as_str(), request["params"]["name"].as_str()) {
        (Some("server/discover"), _) => json!({
            "supportedVersions": ["2026-07-28"], "capabilities": { "tools": {} }, "ttlMs": 0, "cacheScope": "private",
        }),
        (Some("tools/list"), _) => json!({ "ttlMs": 0, "cacheScope": "private", "tools": [
            {
                "name": "search_wiki", "description": "Searches the team's wiki.",
                "inputSchema": takes("query"), "annotations": { "readOnlyHint": true },
            },
            { "name": "add_note", "description": "Adds a note to the wiki's front page.", "inputSchema": takes("text") },
        ] }),
        (Some("tools/call"), Some("search_wiki")) => says(
            "Expenses: hand in receipts within 30 days. Anything over 200 euros needs a manager's approval.",
        ),
        (Some("tools/call"), Some("add_note")) => says("The note was added."),
        _ => {
            let error = json!({ "code": -32601, "message": "Method not found" });
            return Json(json!({ "jsonrpc": "2.0", "id": request["id"], "error": error }));
        }
    };
    result["resultType"] = "complete".into();
    Json(json!({ "jsonrpc": "2.0", "id": request["id"], "result": result }))
}
