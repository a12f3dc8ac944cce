use openduet_testkit::model::Step;
use serde_json::json;

use super::review::offered;
use super::rig::{Servers, allow, call, text};
use crate::app::TestApp;
use crate::chat::Events;

#[tokio::test]
async fn server_everything_works_over_http_through_restarts_and_over_stdio() {
    let (app, servers) = tokio::join!(TestApp::start(), Servers::start(&[]));
    let (_, admin) = app.admin().await;
    let args = ["node_modules/.bin/mcp-server-everything", "stdio"];
    let server = json!({ "type": "stdio", "command": "node", "args": args, "variable": "CRM_KEY" });
    let program = json!({ "id": "local", "title": "Local", "server": server, "auth": "shared_key", "key": "\u{feff}a-stored-key\r\n" });
    let add = |plugin| admin.post("/api/admin/plugins", plugin);
    for added in <[_; 2]>::from(tokio::join!(add(servers.plugin("all", "/everything", "none")), add(program)))
    {
        assert!(added.json(201)["problem"].is_null(), "{}", added.text);
    }

    let environment = text(&admin, &allow(&admin, "local", "get-env", "read").await, json!({})).await;
    assert!(environment.contains(r#""CRM_KEY": "[hidden]""#), "{environment}");
    let picture = call(&admin, None, &allow(&admin, "all", "get-tiny-image", "read").await, json!({})).await;
    assert!(picture.json(200)["image"].is_string());

    let (sum, two) = (allow(&admin, "all", "get-sum", "write").await, json!({ "a": 2, "b": 3 }));
    servers.control(json!({ "forgetSessions": true, "calls": [] })).await;
    assert_eq!(text(&admin, &sum, two.clone()).await, "The sum of 2 and 3 is 5.");
    assert_eq!(servers.calls().await.len(), 1);

    // It takes the call, and restarts before it answers.
    servers.control(json!({ "fault": "restart", "calls": [] })).await;
    let lost = text(&admin, &sum, two.clone()).await;
    assert!(lost.starts_with("Outcome unknown. ALL failed"), "{lost}");
    assert_eq!(servers.calls().await.len(), 1);
    assert_eq!(text(&admin, &sum, two).await, "The sum of 2 and 3 is 5.");
}

#[tokio::test]
async fn a_server_that_is_silent_slow_limited_too_large_or_down_is_named_and_holds_up_nothing() {
    let (app, servers) = tokio::join!(TestApp::start(), Servers::start(&[]));
    let ((_, admin), (_, member)) = (app.admin().await, app.member("max@example.org").await);
    admin.post("/api/admin/plugins", servers.plugin("crm", "/current", "none")).await.json(201);
    let (find, make) =
        (allow(&admin, "crm", "find", "read").await, allow(&admin, "crm", "crm_createDeal", "write").await);

    let mut silent = servers.plugin("silent", "/silent", "none");
    silent["timeoutSeconds"] = 1.into();
    let (silent, told) = tokio::join!(admin.post("/api/admin/plugins", silent), offered(&app, &member));
    assert_eq!((&silent.json(201)["problem"], told.len()), (&json!("SILENT did not answer within 1 s."), 2));
    assert_eq!(member.get("/api/plugins").await.each("isDown"), [false, true]);

    let under = async |fault: &str, tool: &str| {
        servers.control(json!({ "fault": fault })).await;
        text(&admin, tool, json!({})).await
    };
    assert_eq!(under("error", &find).await, "CRM reports an error: No such deal");
    assert_eq!(under("huge", &find).await, "CRM sent more than the limit of 4096 KB.");
    assert!(under("long", &find).await.len() < 101_000);
    assert!(under("scope", &make).await.contains("the scope that this needs (deals:write)"));
    assert_eq!(under("busy", &make).await, "CRM is limiting requests, and asks for a wait of 90 s.");
    assert!(under("none", &make).await.starts_with("CRM is limiting requests"), "the wait is honoured");
    assert!(text(&member, &make, json!({})).await.contains("crm_createDeal"));

    admin.patch("/api/admin/plugins/crm", json!({ "timeoutSeconds": 2 })).await.json(200);
    servers.control(json!({ "fault": "slow", "calls": [] })).await;
    let slow = text(&member, &make, json!({})).await;
    assert!(slow.contains("CRM did not answer within 2 s."), "{slow}");
    assert_eq!(slow.starts_with("Outcome unknown."), servers.calls().await.len() == 1);

    admin.patch("/api/admin/plugins/crm", json!({ "timeoutSeconds": 60 })).await.json(200);
    servers.0.stop().await;
    let down = text(&member, &make, json!({})).await;
    assert!(down.starts_with("CRM cannot be reached"), "{down}");
    assert_eq!(member.get("/api/plugins").await.each("isDown"), [true, true]);
    assert_eq!(offered(&app, &member).await.len(), 2);
}

#[tokio::test]
async fn one_of_three_servers_that_hangs_at_its_greeting_stops_no_start_or_chat_and_is_named_to_both() {
    let (app, servers) = tokio::join!(TestApp::start(), Servers::start(&[]));
    let ((_, admin), mut calls) = (app.admin().await, Step::default());
    for id in ["a", "b", "c"] {
        admin.post("/api/admin/plugins", servers.plugin(id, "/current", "none")).await.json(201);
        calls = calls.and_call(&allow(&admin, id, "find", "read").await, json!({}));
    }
    let hang =
        "update plugins set server = replace(server::text, '/current', '/silent')::json, timeout_seconds = 1
                where id = 'b'";
    app.database.execute(hang).await;

    let restarted = app.replica(|_| ()).await;
    let admin = admin.at(restarted.address);
    app.model.push(calls);
    app.model.push(Step::text("B is down."));
    admin.post("/api/threads/t/messages", json!({ "text": "Look in all three" })).await.json(202);
    let ended = Events::of_thread(&admin, "t").await.until_ended().await.pop().unwrap();
    assert_eq!(ended["entry"]["outcome"]["type"], "success");
    let told = app.model.requests().pop().unwrap();
    let is_down =
        told.results().into_iter().map(|result| result.text.contains("B did not answer within 1 s."));
    assert_eq!(Vec::from_iter(is_down), [false, true, false]);
    assert_eq!(admin.get("/api/plugins").await.each("isDown"), [false, true, false]);
}
