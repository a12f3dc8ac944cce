use reqwest::Method;
use serde_json::{Value, json};

use crate::app::TestApp;
use crate::client::Reply;
use crate::openapi::{document, operations, with_parameters};

#[tokio::test]
async fn a_bad_request_says_what_is_wrong_with_it() {
    let app = TestApp::start().await;
    let (_, admin) = app.admin().await;
    admin.send("POST", "/api/tokens", "{\"name\":").await.assert_problem(400, "line 1 column 8");
    admin.send("POST", "/api/tokens", "\u{feff}{\r\n}").await.assert_problem(422, "missing field `name`");
    admin.post("/api/tokens", json!({})).await.assert_problem(422, "missing field `name`");
    admin.post("/api/tokens", json!({"name": 7})).await.assert_problem(422, "name: invalid type");
    admin.post("/api/tokens", json!({"name": "x".repeat(4 << 20)})).await.assert_problem(413, "4 MiB");
    Reply::to(admin.request(Method::POST, "/api/tokens").body("name=x"))
        .await
        .assert_problem(415, "application/json");
    admin.delete("/api/tokens/seven").await.assert_problem(400, "“seven” in this address is not a valid id");
    for (query, field) in
        [("limit=0", "limit"), ("limit=many", "limit"), ("cursor=x", "cursor"), ("since=May", "since")]
    {
        admin.get(&format!("/api/admin/audit-events?{query}")).await.assert_problem(400, field);
    }
}

#[tokio::test]
async fn an_unknown_route_or_method_is_a_problem() {
    let app = TestApp::start().await;
    app.stranger.get("/api/nothing").await.assert_problem(404, "/api/openapi.json");
    app.stranger.post("/nothing", json!({})).await.assert_problem(404, "POST /nothing");
    let reply = app.stranger.put("/api/tokens", json!({})).await;
    reply.assert_problem(405, "PUT");
    assert_eq!(reply.header("allow"), "GET,HEAD,POST");
}

#[tokio::test]
async fn without_the_database_the_server_is_alive_but_not_ready() {
    let app = TestApp::start().await;
    let (_, admin) = app.admin().await;
    assert_eq!(app.stranger.get("/readyz").await.status, 200);
    app.state.store.close().await;

    assert_eq!(app.stranger.get("/healthz").await.status, 200);
    for reply in [app.stranger.get("/readyz").await, admin.get("/api/tokens").await] {
        reply.assert_problem(503, "database");
        assert_eq!(reply.header("retry-after"), "5");
    }
}

#[tokio::test]
async fn awkward_text_in_any_field_of_any_route_is_never_a_server_error() {
    let app = TestApp::start().await;
    let (_, admin) = app.admin().await;
    let document = document();
    let long = "あ".repeat(2000);
    let texts = ["", "a\0b", "' or 1=1 --", &long, "-9223372036854775808", "-200000-01-01T00:00:00Z"];
    for (method, path, operation) in operations() {
        let body = &operation["requestBody"]["content"]["application/json"]["schema"];
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let queries: Vec<&str> =
            parameters.filter(|p| p["in"] == "query").filter_map(|p| p["name"].as_str()).collect();
        for text in texts {
            let encoded: String = url::form_urlencoded::byte_serialize(text.as_bytes()).collect();
            let usual = with_parameters(&path, &app.state.tenant.main_bot().id);
            let with_queries = queries.iter().map(|name| format!("{usual}?{name}={encoded}"));
            for address in with_queries.chain([usual.clone(), with_parameters(&path, &encoded)]) {
                let request =
                    admin.request(method.parse().unwrap(), &address).json(&filled(&document, body, text));
                // The head alone, since a stream may never end.
                let status = request.send().await.unwrap().status();
                assert!(!status.is_server_error(), "{status} from {method} {address} with {text:?}");
            }
        }
    }
}

/// A value of this schema with `text` in every free string.
fn filled(document: &Value, schema: &Value, text: &str) -> Value {
    if let Some(reference) = schema["$ref"].as_str() {
        return filled(document, document.pointer(&reference[1..]).unwrap(), text);
    }
    if let Some(choice) =
        schema["oneOf"].as_array().and_then(|all| all.iter().find(|one| one["type"] != "null"))
    {
        return filled(document, choice, text);
    }
    if let Some(fields) = schema["properties"].as_object() {
        return fields.iter().map(|(name, field)| (name.clone(), filled(document, field, text))).collect();
    }
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("string") => schema["enum"].get(0).cloned().unwrap_or(text.into()),
        Some("array") => json!([filled(document, &schema["items"], text)]),
        Some("boolean") => json!(true),
        Some("integer" | "number") => json!(i64::MAX),
        _ => json!({ text: text }),
    }
}
