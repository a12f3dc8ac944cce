use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use axum::Router;
use axum::http::HeaderMap;
use axum::response::Html;
use axum::routing::get as route;
use openduet_store::EncryptionKey;
use openduet_testkit::database::TestDatabase;
use openduet_testkit::demo;
use openduet_testkit::google::FakeGoogle;
use openduet_testkit::model::{ScriptedModel, Step};
use openduet_testkit::server::TestServer;
use secrecy::ExposeSecret;
use serde_json::json;
use tempfile::TempDir;

use super::{call, get, say};
use crate::cli::{Finished, OPENDUET, run};
use crate::machine::{Machine, until, variable};
use crate::operations::on;

const MAKE_FILES: &str = "mkdir -p 'ü b/empty' locked && head -c 1500000 /dev/urandom > 'ü b/big' && mkfifo pipe \
    && echo 'echo hi' > run.sh && chmod 750 run.sh && ln -s /etc/passwd link && echo x > locked/f && chmod 500 locked";
const LIST_FILES: &str =
    "find . -mindepth 1 ! -type p -printf '%p %y %m %l\\n' | sort; sha256sum 'ü b/big' locked/f";

/// `/in` signs a browser in for a day, and `/who` shows as whom.
async fn site() -> String {
    let who = async |headers: HeaderMap| Html(format!("<title>{:?}</title>", headers.get("cookie")));
    let sign_in = async || ([("set-cookie", "who=ada; Max-Age=86400")], Html("<h1>In</h1>"));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let routes = Router::new().route("/in", route(sign_in)).route("/who", route(who));
    tokio::spawn(axum::serve(listener, routes).into_future());
    address
}

fn assert_refused(finished: &Finished, reason: &str) {
    assert!(finished.code == 2 && finished.stderr.contains(reason), "{reason}: {finished:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_wipe_a_backup_brings_back_threads_accounts_files_and_logins() {
    let (machine, google, site) = (Machine::new(), FakeGoogle::start().await, site().await);
    let model = ScriptedModel::start([Step::text("Noted: the launch is on Friday.")]).await;
    let openduet = |args: &[&str]| {
        let mut command = machine.openduet(args);
        command.env("PATH", format!("{}:{}", variable("TEST_POSTGRES_BIN"), variable("PATH"))).envs([
            ("OPENBOT_SINGLE_USER", "true"),
            ("OPENDUET_COMPUTER", "sandbox"),
            ("OPENDUET_EMBEDDINGS", "off"),
            ("OPENDUET_BOT_PRIVATE_HOSTS", site.as_str()),
            ("OPENAI_BASE_URL", model.url().as_str()),
            ("OPENDUET_FAKE_GOOGLE_URL", google.url().as_str()),
            ("GOOGLE_OAUTH_CLIENT_ID", "test"),
            ("GOOGLE_OAUTH_CLIENT_SECRET", "test"),
        ]);
        command
    };
    let mut server = TestServer::run(openduet(&["serve"])).await;
    google.account(demo::ADDRESS);
    demo::connect_account(&server.url("/").parse().unwrap(), &google).await.unwrap();
    say(&server, "plans", "When is the launch?").await.text().await.unwrap();
    call(&server, "computer_navigate", json!({"url": format!("http://{site}/in")})).await;
    // The browser saves its cookies as it stops, so the backup is sure to have them.
    assert!(server.stop().success());
    server.restart().await;
    call(&server, "computer_run_command", json!({"command": MAKE_FILES})).await;
    let files = call(&server, "computer_run_command", json!({"command": LIST_FILES})).await;
    assert!(files.contains("./link l 777 /etc/passwd") && files.contains("./run.sh f 750"), "{files}");

    let key_copy = machine.scratch.path().join("copy.key");
    assert_eq!(run(&mut openduet(&["key", "rotate"]), "").code, 0);
    fs::copy(machine.data_dir.join("encryption.key"), &key_copy).unwrap();
    let made = run(&mut openduet(&["backup", "all.backup"]), "");
    assert!(made.code == 0 && made.stderr.contains("Saving computers: 1 of 1"), "{made:?}");
    assert!(made.stderr.contains("encryption.key in another place"), "{made:?}");
    let file = machine.scratch.path().join("all.backup");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_refused(&run(&mut openduet(&["restore", "all.backup", "--replace"]), ""), "Stop them all first");

    assert!(server.stop().success());
    fs::rename(&machine.data_dir, machine.scratch.path().join("lost")).unwrap();
    assert_refused(&run(&mut openduet(&["restore", "all.backup"]), ""), "--key FILE");
    let restored = run(&mut openduet(&["restore", "-", "--key", "copy.key"]), fs::read(&file).unwrap());
    assert!(restored.code == 0 && restored.stdout.contains("The audit chain verifies"), "{restored:?}");

    server.restart().await;
    assert!(get(&server, "/api/threads/plans/messages").await.contains("the launch is on Friday"));
    call(&server, "gmail_search_messages", json!({"query": "launch"})).await;
    let lines =
        |text: &str| text.lines().filter(|line| line.contains('/')).map(str::to_owned).collect::<Vec<_>>();
    assert_eq!(
        lines(&call(&server, "computer_run_command", json!({"command": LIST_FILES})).await),
        lines(&files)
    );
    let page = call(&server, "computer_navigate", json!({"url": format!("http://{site}/who")})).await;
    assert!(page.contains("who=ada"), "{page}");
    assert_eq!(run(&mut openduet(&["audit", "verify"]), "").code, 0);
}

/// A digest of each table's rows. A backup and a restore add rows to the audit log, so those are left out.
async fn rows(database: &TestDatabase) -> Vec<String> {
    let digests = "select tablename || ' ' || query_to_xml(format(
                       'select md5(string_agg(t::text, '''' order by t::text)) from %I t where t::text !~ ''backup\\.''',
                       tablename), false, true, '')::text
                   from pg_tables where schemaname = 'public' and tablename not in ('_sqlx_migrations', 'audit_seals')
                   order by 1";
    database.texts(digests).await
}

const OTHER_WAYS_IN: &str = r#"
    insert into settings values ('scim/token', '{"digest": "a"}');
    insert into remote_agents values ('far', 'digest');
    insert into secrets values ('person/a/webhook/b', 'sealed');
    insert into chat_apps (app, space, settings) values ('slack', 'T1', '{}');
    insert into chat_users (id, app, user_id, address, seen_at, person_id)
        select gen_random_uuid(), 'slack', name, '{}', now(), id from people where name in ('kept', 'reset');
    insert into push_subscriptions select id, name, id from people where name in ('kept', 'reset');
    insert into identities select id, 'issuer', 'subject', id, 'company', '', '{}' from people where email like 'reset@%'"#;
const WAYS_IN: &str = "
    with active as (select id, name, password_hash from people where deactivated_at is null)
    select 'password ' || name from active where password_hash is not null
    union all select 'token ' || p.name from tokens join people p on p.id = person_id
    union all select 'linked ' || name from identities join active on active.id = person_id
    union all select 'chat ' || user_id from chat_users
    union all select 'push ' || endpoint from push_subscriptions
    union all select 'scim' from settings where name = 'scim/token'
    union all select 'callback' from remote_agents where token_digest is not null
    union all select 'webhook' from secrets where name like '%/webhook/%' order by 1";

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test(flavor = "multi_thread")]
async fn a_scheduled_backup_is_restored_row_for_row_and_a_bad_one_changes_nothing() {
    let (source, target, folder) =
        (TestDatabase::create().await, TestDatabase::create().await, TempDir::new().unwrap());
    // The first is of a database that was there before this one.
    for name in ["20190101T030000Z", "20200101T030000Z", "20200102T030000Z", "mine"] {
        fs::write(folder.path().join(format!("openduet-{name}.backup")), "").unwrap();
    }
    assert_eq!(run(&mut on(&source, &["audit", "verify"]), "").code, 0);
    source.execute("update _sqlx_migrations set installed_on = '2019-06-01'").await;
    let model = ScriptedModel::start([Step::text("Tabs\tand \\. and 日本語\n\\N"), Step::stall()]).await;
    let model_url = model.url();
    let settings = [
        ("OPENAI_BASE_URL", model_url.as_str()),
        ("OPENDUET_BACKUP_DIR", folder.path().to_str().unwrap()),
        ("OPENDUET_BACKUP_KEEP", "2"),
    ];
    let mut server = TestServer::start(OPENDUET, &source, &settings).await;
    say(&server, "odd", "Say something odd").await.text().await.unwrap();
    call(
        &server,
        "make_page",
        json!({"kind": "doc", "title": "Plan", "blocks": [{"type": "text", "text": "Go"}]}),
    )
    .await;
    until("the first backup is made", async || server.log().contains("made the scheduled backup")).await;
    let names = names_in(folder.path());
    assert_eq!(
        (names.len(), &*names[0], &*names[1], &*names[3]),
        (4, "openduet-20190101T030000Z.backup", "openduet-20200102T030000Z.backup", "openduet-mine.backup")
    );
    // A scrape leaves out what a busy database does not answer in time.
    until("it is reported", async || get(&server, "/metrics").await.contains("openduet_backup_complete 1"))
        .await;

    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let on = |database, args: &[&str]| {
        let mut command = on(database, args);
        command.env("OPENDUET_DATA_DIR", path("data")).env("OPENDUET_COMPUTER", "off");
        command
    };
    assert_eq!(run(&mut on(&target, &["restore", "--check", &path(&names[2])]), "").code, 0);
    let _unanswered = say(&server, "under-way", "Send it").await;
    model.wait_for_requests(2).await;
    assert_eq!(run(&mut on(&source, &["backup", &path("mid-turn")]), "").code, 0);
    assert!(server.stop().success());
    source.execute("update threads set lease_until = null").await;
    source.execute("select graphile_worker.add_job('later', '[7]', job_key => 'queued')").await;
    let whole = on(&source, &["backup", "-"]).output().unwrap().stdout;
    assert_refused(&run(&mut on(&source, &["backup", &path("mid-turn")]), ""), "exists already");

    assert_eq!(run(&mut on(&target, &["user", "add", "bo@example.org"]), "correct horse").code, 0);
    let before = rows(&target).await;
    let changed = |at: usize| [&whole[..at], &[whole[at] ^ 2], &whole[at + 1..]].concat();
    for (bytes, reason) in [
        (changed(whole.len() - 1), "damaged"),
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        ([&whole[..], b"\n"].concat(), "damaged"),
        (changed("OpenDuet backup 0".len()), "newer OpenDuet"),
        (b"PGDMP".to_vec(), "not a backup"),
    ] {
        assert_refused(&run(&mut on(&target, &["restore", "-", "--replace"]), bytes), reason);
    }
    let mut wrong_key = on(&target, &["restore", "-", "--replace"]);
    wrong_key.env("KEY_ENCRYPTION_KEY", EncryptionKey::generate_base64().expose_secret());
    assert_refused(&run(&mut wrong_key, &whole), "it needs key");
    assert_refused(&run(&mut on(&target, &["restore", "-"]), &whole), "--replace");
    assert_eq!(rows(&target).await, before);

    let restored = run(&mut on(&target, &["restore", "-", "--replace", "--keep-credentials"]), &whole);
    assert_eq!(restored.code, 0, "{restored:?}");
    assert_eq!(rows(&target).await, rows(&source).await);
    assert_eq!(
        target.texts("select task_identifier from graphile_worker.jobs where key = 'queued'").await,
        ["later"]
    );
    let rules =
        "select conname::text from pg_constraint where connamespace = 'public'::regnamespace union all
                 select tgname || tgenabled::text from pg_trigger where not tgisinternal order by 1";
    assert_eq!(target.texts(rules).await, source.texts(rules).await);

    // What was revoked after the backup stays so, and the rest goes on working.
    for email in ["kept@example.org", "left@example.org", "reset@example.org"] {
        assert_eq!(run(&mut on(&source, &["user", "add", email]), "correct horse").code, 0);
        assert_eq!(run(&mut on(&source, &["token", "create", email]), "").code, 0);
    }
    source.execute(OTHER_WAYS_IN).await;
    assert_eq!(run(&mut on(&source, &["backup", &path("with-people")]), "").code, 0);
    let restore = |options: &[&str]| {
        let restored = run(on(&target, &["restore", &path("with-people"), "--replace"]).args(options), "");
        assert_eq!(restored.code, 0, "{restored:?}");
        restored.stdout
    };
    assert!(restore(&[]).contains("passwords: 3"));
    assert_eq!(
        target.texts(WAYS_IN).await,
        ["chat kept", "chat reset", "linked reset", "push kept", "push reset"]
    );
    assert_eq!(target.texts("select 'resettable' from password_links").await.len(), 3);
    restore(&["--keep-credentials"]);
    assert_eq!(target.texts(WAYS_IN).await, source.texts(WAYS_IN).await);
    assert_eq!(run(&mut on(&target, &["user", "reset-password", "reset@example.org"]), "").code, 0);
    target
        .execute(
            "update people set deactivated_at = now() where email like 'left@%';
             delete from chat_users where user_id = 'reset';
             delete from push_subscriptions where endpoint = 'reset';
             update settings set value = 'null' where name = 'scim/token'",
        )
        .await;
    assert!(restore(&[]).contains("SCIM tokens: 1"));
    assert_eq!(
        target.texts(WAYS_IN).await,
        ["callback", "chat kept", "password kept", "push kept", "token kept", "webhook"]
    );

    // The turn that was under way went on after the backup, so it must not be taken up again.
    target.execute("create table not_ours as select 1").await;
    assert_eq!(run(&mut on(&target, &["restore", &path("mid-turn"), "--replace"]), "").code, 0);
    let _server = TestServer::start(OPENDUET, &target, &settings[..1]).await;
    let stopped = "select body from entries where body like '%stopped%'";
    until("the turn is stopped", async || !target.texts(stopped).await.is_empty()).await;
    assert_eq!((model.requests().len(), target.texts("select 'kept' from not_ours").await.len()), (2, 1));
}
