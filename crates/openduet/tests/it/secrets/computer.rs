//! The secrets that go into a computer, or out with its connections.

use serde_json::{Value, json};

use super::api::Api;
use super::secret;
use super::services::Services;
use crate::machine::until;

const NETWORK: &str = "/api/admin/computer-network";

/// A saved login and a masked box, on a page that shows what it is given, and then a proxy that refuses.
/// Gives the thread.
pub async fn browse(api: &Api, services: &Services) -> String {
    let (site, thread) = (services.url("site/"), "browsing");
    api.ok("POST /api/saved-logins", json!({"site": site, "username": "ada", "password": secret("saved")}))
        .await;
    api.call(thread, "computer_navigate", json!({"url": site}), None).await;
    for (tool, kind, mut arguments) in [
        ("computer_use_login", "saved", json!({"passwordRef": "e1"})),
        ("computer_request_secret", "masked", json!({"ref": "e1", "label": "Code"})),
    ] {
        let page = api.call(thread, "computer_snapshot", json!({}), None).await;
        let id = page.lines().find_map(|line| line.strip_prefix("snapshotId: ")).expect(&page);
        arguments["snapshotId"] = id.parse::<u64>().unwrap().into();
        api.call(thread, tool, arguments, (kind == "masked").then(|| secret(kind)).as_deref()).await;
        until("the site has it", async || services.telltale.typed().contains(&secret(kind))).await;
        api.call(thread, "computer_read", json!({}), None).await;
    }

    let proxy = format!("http://ada:{}@{}", secret("proxy"), services.telltale.url.authority());
    api.ok(&format!("PUT {NETWORK}"), json!({"deny": [], "allow": [], "shell": [], "proxy": proxy})).await;
    // What is read is saved again with a change, and the password must outlast that.
    let mut shown = api.ok(&format!("GET {NETWORK}"), Value::Null).await;
    shown["deny"] = json!(["blocked.example"]);
    api.ok(&format!("PUT {NETWORK}"), shown).await;
    services.telltale.fail("", 407);
    // Under another name, so that the browser has no connection open to it.
    let anew = site.replace("127.0.0.1", "localhost");
    api.call("proxied", "computer_navigate", json!({"url": anew}), None).await;
    services.telltale.recover();
    thread.to_owned()
}

/// A coding agent and a plugin's program, each of which prints its key and exits. Gives the agent's id.
pub async fn run_programs(api: &Api) -> String {
    let args = ["-c", "echo Would not start with $KEY >&2"];
    let kind = json!({"type": "acp", "command": "sh", "args": args, "hosts": []});
    let bot =
        api.ok("POST /api/bots", json!({"name": "Coder", "roleDescription": "Codes", "kind": kind})).await;
    let bot = bot["id"].as_str().unwrap().to_owned();
    api.ok(&format!("PUT /api/admin/bots/{bot}/keys/KEY"), json!({"value": secret("coding-agent")})).await;
    api.turn(&bot, "coding").await;

    let server = json!({"type": "stdio", "command": "sh", "args": args, "variable": "KEY"});
    let plugin = json!({"id": "local", "title": "Local", "server": server, "auth": "shared_key", "key": secret("program")});
    api.ok("POST /api/admin/plugins", plugin).await;
    for route in ["GET /api/threads/coding/entries?before=200", "GET /api/admin/plugins"] {
        let said = api.ok(route, Value::Null).await.to_string();
        assert!(said.contains("Would not start with [hidden]"), "{said}");
    }
    bot
}
