//! Every kind of secret is planted, used, and quoted back by its service. None may then be found anywhere.

mod api;
mod computer;
mod services;

use std::process::Command;

use openduet_store::{EncryptionKey, Store};
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::peers;
use openduet_testkit::secrets::{MARKER, leak_in};
use openduet_testkit::server::{TestServer, free_port};
use secrecy::ExposeSecret;
use serde_json::{Value, json};
use url::Url;

use self::api::Api;
use self::services::{PLUGINS, SENT, Services};
use crate::cli::{OPENDUET, openduet, run};
use crate::machine::variable;
use crate::operations::on;

const ADA: &str = "ada@example.org";

/// Parts of the vault's names, for the kinds that no service is sent.
const SEALED: [&str; 7] = ["audit", "erase", "push-key", "/totp", "/webhook/", "/login/", "bot-key/"];

fn secret(kind: &str) -> String {
    format!("{kind}-{MARKER}")
}

#[tokio::test(flavor = "multi_thread")]
async fn no_secret_is_found_anywhere_even_when_services_quote_it() {
    let (database, services) = (TestDatabase::create().await, Services::start().await);
    let mut database_url: Url = database.url().parse().unwrap();
    let database_password = database_url.password().map_or_else(|| secret("database"), String::from);
    database_url.set_password(Some(&database_password)).unwrap();
    let port = services.telltale.url.port().unwrap();
    let settings = [
        ("RUST_LOG", "trace".to_owned()),
        ("DATABASE_URL", database_url.to_string()),
        ("OPENBOT_SINGLE_USER", "false".to_owned()),
        ("OPENDUET_COMPUTER", "sandbox".to_owned()),
        ("OPENDUET_EMBEDDINGS", "provider".to_owned()),
        ("OPENDUET_ALLOW_PRIVATE_HOSTS", services.hosts()),
        ("OPENDUET_BOT_PRIVATE_HOSTS", format!("127.0.0.1:{port},localhost:{port}")),
        ("OPENDUET_FAKE_GOOGLE_URL", services.url("")),
        ("OPENDUET_FAKE_MICROSOFT_URL", services.url("")),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", services.url("")),
        ("OTEL_EXPORTER_OTLP_HEADERS", format!("x-api-key={}", secret("collector"))),
        ("OPENDUET_FAKE_CHAT_URL", services.url("")),
        ("BOT_SPEECH_MODEL", "voice".to_owned()),
        ("OPENDUET_SPEECH_BASE_URL", services.url("v1")),
        ("OPENDUET_SPEECH_API_KEY", secret("speech")),
        ("MANAGED_AGENT_AG_UI_URL", services.url("agent")),
        ("MANAGED_AGENT_TOKEN", secret("managed-agent")),
        ("AGENT_TOOL_TOKEN", secret("agent-tools")),
    ];
    let settings = settings.each_ref().map(|(name, value)| (*name, value.as_str()));
    assert_eq!(run(&mut on(&database, &["user", "add", ADA, "--admin"]), secret("password")).code, 0);
    let token = run(&mut on(&database, &["token", "create", ADA, "--scope", "full", "--no-expiry"]), "");
    let mut server = TestServer::start(OPENDUET, &database, &settings).await;
    let api = Api::new(server.url(""), token.stdout.trim());

    let bot = services.connect(&api).await;
    let mut secrets = vec![MARKER.to_owned(), TEST_KEY.to_owned(), database_password, api.token.clone()];
    secrets.extend(sign_in_every_way(&api, &bot).await);
    let mut threads = services.use_all(&api, &bot, "working").await;
    secrets.push(call_a_webhook(&api).await);
    let coder = computer::run_programs(&api).await;
    threads.push(computer::browse(&api, &services).await);
    for (under, status) in [("/mcp", 500), ("/", 200), ("/", 400), ("/", 503), ("/", 401)] {
        services.telltale.fail(under, status);
        threads.extend(services.use_all(&api, &bot, &format!("failing-{status}")).await);
        if status == 400 {
            services.try_mail_logins(&api).await;
        }
    }
    let ids = [("bots", bot.as_str()), ("bots", coder.as_str()), ("bots", "openduet"), ("plugins", "local")]
        .into_iter()
        .chain(PLUGINS.map(|id| ("plugins", id)));
    let ids: Vec<_> = ids.chain(threads.iter().map(|id| ("threads", id.as_str()))).collect();
    api.read_everything(&ids).await;
    services.telltale.recover();
    for thread in &threads {
        api.turn("openduet", thread).await;
    }
    for export in ["/api/me/export", "/api/admin/audit-events?format=csv", "/metrics"] {
        api.ok(&format!("GET {export}"), Value::Null).await;
    }
    assert!(server.stop().success());
    // A start under another key is refused, and leaves every secret for the right one to open.
    let refused =
        run(on(&database, &["worker"]).env("KEY_ENCRYPTION_KEY", format!("{}=", "A".repeat(43))), "");
    assert!(refused.code == 2 && refused.stderr.contains("KEY_ENCRYPTION_KEY"), "{refused:?}");
    secrets.extend(vault(&database).await);

    let nowhere = format!("postgres://ada:{}@127.0.0.1:{}/duet", secret("database"), free_port());
    let mut commands = String::new();
    for (args, url) in [
        (&["settings"][..], &nowhere),
        (&["doctor"], &nowhere),
        (&["audit", "export"], &database_url.to_string()),
    ] {
        let finished = run(on(&database, args).envs(settings).env("DATABASE_URL", url), "");
        commands += &(finished.stdout + &finished.stderr);
    }
    let listed = run(on(&database, &["settings"]).envs(secret_settings(&services)), "");
    assert!(listed.stdout.contains("COMPUTER_TOKEN=(hidden)"), "{listed:?}");
    commands += &(listed.stdout + &listed.stderr);
    let dump =
        run(Command::new(format!("{}/pg_dump", variable("TEST_POSTGRES_BIN"))).arg(database.url()), "");

    let quoted = services.telltale.quoted();
    let unquoted: Vec<_> =
        SENT.into_iter().filter(|kind| leak_in(&quoted, &[secret(kind)]).is_none()).collect();
    assert!(unquoted.is_empty(), "no service quoted {unquoted:?}");
    // The services' words did reach each place, and so their secrets could have.
    let places = [
        ("the log", server.log()),
        ("the API's replies", api.replies()),
        ("requests to models, and traces", services.telltale.bodies()),
        ("the commands' output", commands),
        ("the dump", dump.stdout),
    ];
    let leaking = places.iter().filter(|(_, text)| leak_in(text, &secrets).is_some());
    let lines = leaking.flat_map(|(place, text)| text.lines().map(move |line| (place, line)));
    let leaks = lines.filter_map(|(place, line)| Some(format!("{place}: {}", leak_in(line, &secrets)?)));
    assert_eq!(leaks.collect::<Vec<_>>(), [""; 0]);
    for (place, text) in &places {
        assert!(text.contains("Cannot take") && text.contains("[hidden]"), "nothing was quoted in {place}");
    }
}

/// Uses each credential that opens this server, and gives those that the server made.
async fn sign_in_every_way(api: &Api, bot: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let password = secret("password");
    let totp = api.shown_once("POST /api/me/totp", json!({"password": password})).await;
    let now = chrono::Utc::now().timestamp_millis().to_string();
    let code = peers::node(&["authenticator.mjs", &text(&totp["url"]), &now]).output().await.unwrap().stdout;
    let code = String::from_utf8(code).unwrap();
    let enabled = api.shown_once("POST /api/me/totp/enable", json!({"code": code.trim()})).await;
    let mut made: Vec<String> = enabled["recoveryCodes"].as_array().unwrap().iter().map(text).collect();
    let sign_in = |body: Value| api.send(api.request("POST /api/session").json(&body));
    // A password typed where the address belongs, a wrong one, and one of the wrong type.
    sign_in(json!({"email": password, "password": password})).await;
    sign_in(json!({"email": ADA, "password": secret("wrong")})).await;
    sign_in(json!({"email": ADA, "password": [password]})).await;
    let session = sign_in(json!({"email": ADA, "password": password, "code": made[0]})).await.cookie;
    assert_eq!(api.send(api.request("GET /api/sessions").header("cookie", &session)).await.status, 200);

    let scim = text(&api.shown_once("POST /api/admin/sign-in/scim", json!({})).await["token"]);
    let user = json!({"userName": "kim@example.org", "password": secret("directory")});
    assert_eq!(
        api.send(api.request("POST /api/scim/v2/Users").bearer_auth(&scim).json(&user)).await.status,
        201
    );
    let invitation = json!({"email": "lee@example.org", "role": "member"});
    let invited = api.shown_once("POST /api/admin/invitations", invitation).await;
    let link = text(&invited["link"]).split_once('#').unwrap().1.to_owned();
    api.ok("POST /api/password-link", json!({"token": link, "password": secret("chosen")})).await;
    let lee = format!("/api/admin/people/{}", text(&invited["personId"]));
    api.ok(&format!("PUT {lee}/active"), json!({"active": false})).await;
    api.ok(&format!("DELETE {lee}"), Value::Null).await;
    let callback =
        text(&api.shown_once(&format!("POST /api/bots/{bot}/callback-token"), json!({})).await["token"]);
    for token in [&callback, &secret("agent-tools")] {
        let call = api.request("POST /api/agent-tools/call").header("x-openbot-agent-token", token);
        api.send(call.json(&json!({"name": "list_routines", "args": {}, "run": "over"}))).await;
    }
    made.extend([text(&totp["secret"]), session.split_once('=').unwrap().1.to_owned(), scim, link, callback]);
    made
}

/// Gives the secret that the server made for it.
async fn call_a_webhook(api: &Api) -> String {
    let new = json!({"title": "Kiln", "instruction": "Watch it.", "subscriptions": [{"source": "webhook", "eventType": "kiln"}]});
    let id = api.ok("POST /api/responsibilities", new).await["id"].as_str().unwrap().to_owned();
    let made = api.shown_once(&format!("POST /api/responsibilities/{id}/secret"), json!({})).await;
    let made = made["secret"].as_str().unwrap();
    // A sender that gives the secret itself where the signature belongs.
    for header in ["webhook-signature", "x-hub-signature-256"] {
        let delivery = api.request(&format!("POST /api/webhooks/{id}")).header(header, made).body("{}");
        assert_eq!(api.send(delivery).await.status, 401);
    }
    api.ok(&format!("GET /api/responsibilities/{id}"), Value::Null).await;
    made.trim_start_matches("whsec_").to_owned()
}

/// All that is sealed under a name, which takes in the keys that the server makes for itself.
async fn vault(database: &TestDatabase) -> Vec<String> {
    let key = EncryptionKey::from_base64(&TEST_KEY.into()).unwrap();
    let store = Store::open(database.url(), key).await.unwrap();
    let (names, mut values) =
        (database.texts("select name from secrets where name <> 'key-check'").await, Vec::new());
    for kind in SEALED {
        assert!(names.iter().any(|name| name.contains(kind)), "no {kind} among {names:?}");
    }
    for name in names {
        values.push(store.secret(&name).await.unwrap().unwrap().expose_secret().to_owned());
    }
    values
}

/// Every secret that can be a setting, apart from the database's.
fn secret_settings(services: &Services) -> Vec<(String, String)> {
    let table = run(&mut openduet(&["settings", "--table"]), "").stdout;
    let names = table.lines().filter_map(|line| line.split('`').nth(1));
    let names = names.filter(|name| ["_API_KEY", "_SECRET", "_TOKEN"].iter().any(|end| name.ends_with(end)));
    let mut settings: Vec<_> = names.map(|name| (name.to_owned(), secret(&name.repeat(2)))).collect();
    let with_password = services.url("").replace("://", &format!("://ada:{}@", secret("address")));
    for name in
        ["EGRESS_PROXY_DEFAULT", "OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "HF_ENDPOINT", "AGENT_COMPUTER_URL"]
    {
        settings.push((name.to_owned(), with_password.clone()));
    }
    settings.push(("OPENDUET_NEW_KEY".to_owned(), secret("new-key")));
    settings
}

#[tokio::test]
async fn the_search_finds_a_secret_that_is_stored_in_any_spelling() {
    let bytes = |before: &str| format!("convert_to('{before}{MARKER}!', 'UTF8')");
    let mut planted = vec![format!("'a {MARKER}'"), format!("{}::text", bytes(""))];
    planted.extend(["", "a", "ab"].map(|before| format!("encode({}, 'base64')", bytes(before))));
    for (place, value) in planted.iter().enumerate() {
        let database = TestDatabase::create().await;
        if place == 0 {
            // Among the product's own tables.
            assert_eq!(run(&mut on(&database, &["user", "add", ADA]), secret("password")).code, 0);
        }
        database.execute(&format!("create table notes as select {value}::text as note")).await;
        let note = database.texts("select note from notes").await.concat();
        assert!(leak_in(&note, &[MARKER]).is_some() && leak_in(&note, &["another one"]).is_none(), "{note}");
        assert!(std::thread::spawn(|| drop(database)).join().is_err(), "{value}");
    }
}
