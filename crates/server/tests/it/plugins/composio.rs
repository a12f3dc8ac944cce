use openduet_testkit::vendors::{FakeVendors, KEY};
use serde_json::json;

use super::rig::{allow, sdk_calls, text};
use crate::app::TestApp;

#[tokio::test]
async fn an_app_is_added_connected_and_called_with_the_requests_that_composios_sdk_makes() {
    let (app, vendors) = tokio::join!(TestApp::start(), FakeVendors::start());
    let (person, admin) = app.admin().await;
    let key = |key: &str| admin.put("/api/admin/composio", json!({ "key": key, "baseUrl": vendors.url }));
    key("a-wrong-key").await.assert_problem(422, "Composio did not accept the key");
    assert_eq!(admin.get("/api/admin/composio").await.json(200)["hasKey"], false);
    vendors.take_asked();

    key(KEY).await.json(204);
    assert_eq!(admin.get("/api/admin/composio/apps?search=crm").await.each("toolkit"), ["crm"]);
    let plugin = json!({ "id": "crm", "title": "CRM", "auth": "oauth", "server": { "type": "composio", "toolkit": "crm" } });
    admin.post("/api/admin/plugins", plugin).await.json(201);
    assert_eq!(admin.get("/api/admin/plugins/crm/tools").await.each("hint"), ["read", "delete"]);
    let find = allow(&admin, "crm", "CRM_FIND", "read").await;
    // The fake's sign-in page is the way back itself.
    let start = async || {
        admin.post("/api/plugins/crm/connection", json!({})).await.json(200)["url"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let finish =
        async |url: &str| admin.get(&url[url.find("/api/").unwrap()..]).await.header("location").to_owned();
    let back = start().await;
    assert_eq!(finish(&back).await, "/connections");
    assert_eq!(text(&admin, &find, json!({ "query": "tide tables" })).await, r#"{"deals":2}"#);
    admin.delete("/api/plugins/crm/connection").await.json(204);

    let ours = vendors.take_asked();
    let understood =
        sdk_calls("composio", &vendors.url, json!({ "user_id": person.id, "callback_url": back })).await;
    assert_eq!((ours, understood), (vendors.take_asked(), json!({ "deals": 2 })));

    let unfinished = start().await;
    vendors.answer_next(200, json!({ "status": "INITIATED" }));
    assert_eq!(finish(&unfinished).await, "/connections?error=failed");
    finish(&start().await).await;
    vendors.answer_next(200, json!({ "successful": false, "error": "No such deal", "data": {} }));
    assert_eq!(text(&admin, &find, json!({})).await, "CRM reports an error: No such deal");
    vendors.answer_next(429, json!({}));
    assert_eq!(text(&admin, &find, json!({})).await, "Composio is limiting requests.");
}
