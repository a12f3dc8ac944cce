use std::io::{BufRead, BufReader};
use std::process::Stdio;

use chrono::{TimeDelta, Utc};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use openduet_store::accounts::Account;
use openduet_store::audit::AuditEvent;
use openduet_store::remote_agents::AgentKey;
use openduet_store::{EncryptionKey, Store, StoreError};
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::demo;
use openduet_testkit::google::FakeGoogle;
use openduet_testkit::server::TestServer;
use secrecy::{ExposeSecret, SecretString};
use serde_json::json;

use super::{call, post};
use crate::cli::{OPENDUET, openduet, run};
use crate::operations::on;

async fn open(database: &TestDatabase, key: &str) -> Result<Store, StoreError> {
    Store::open(database.url(), EncryptionKey::from_base64(&key.into()).unwrap()).await
}

#[tokio::test(flavor = "multi_thread")]
async fn two_servers_work_through_an_interrupted_rotation_and_the_new_key_alone_then_opens_everything() {
    let (database, google) = (TestDatabase::migrated().await, FakeGoogle::start().await);
    let google_url = google.url();
    let settings = [
        ("OPENDUET_FAKE_GOOGLE_URL", google_url.as_str()),
        ("GOOGLE_OAUTH_CLIENT_ID", "test"),
        ("GOOGLE_OAUTH_CLIENT_SECRET", "test"),
    ];
    let start = || TestServer::start(OPENDUET, &database, &settings);
    let (first, second) = tokio::join!(start(), start());
    google.account(demo::ADDRESS);
    demo::connect_account(&first.url("/").parse().unwrap(), &google).await.unwrap();
    let reads_mail =
        async |server: &TestServer| call(server, "gmail_search_messages", json!({"query": "x"})).await;

    // One of each other kind of sealed value.
    let store = open(&database, TEST_KEY).await.unwrap();
    let (person, secret) = (store.single_user().await.unwrap().id, SecretString::from("hunter2"));
    let (event, gmail) =
        (AuditEvent::new("test", "test", ""), store.accounts(person).await.unwrap().remove(0));
    let imap = Account { id: uuid::Uuid::new_v4(), address: "b@example.org".into(), ..gmail.clone() };
    store.put_oauth_state(person, "state", &secret, Utc::now() + TimeDelta::hours(1), 5).await.unwrap();
    let key = AgentKey { origin: "https://agent.example".into(), secret: secret.clone() };
    store.set_agent_key("bot", Some(&key), &event).await.unwrap();

    let new = run(&mut openduet(&["key", "generate"]), "").stdout;
    let with = |name: &str, step: &str| {
        let mut command = on(&database, &["key", step]);
        command.env(name, new.trim());
        command
    };
    assert!(run(&mut on(&database, &["key", "rotate"]), "").stderr.contains("OPENDUET_NEW_KEY"));
    let frozen = Pid::from_raw(second.pid().cast_signed());
    kill(frozen, Signal::SIGSTOP).unwrap();
    let mut rotation = with("OPENDUET_NEW_KEY", "rotate").stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(rotation.stderr.take().unwrap()).lines().next();
    rotation.kill().and_then(|()| rotation.wait()).unwrap();
    kill(frozen, Signal::SIGCONT).unwrap();
    assert!(said.unwrap().unwrap().starts_with("Waiting for servers"));
    reads_mail(&first).await;

    let resumed = run(&mut with("OPENDUET_NEW_KEY", "rotate"), "");
    assert!(resumed.code == 0 && resumed.stderr.contains("Sealing secrets again"), "{resumed:?}");
    assert!(run(&mut on(&database, &["key", "retire"]), "").stderr.contains("still the old key"));
    for server in [&first, &second] {
        reads_mail(server).await;
    }
    // This handle does not follow rotations, so these are sealed late, and under the old key.
    database.execute("insert into plugins values ('wiki', 'Wiki', '{}', 'none', 1)").await;
    store.connect_plugin("wiki", person, &secret, &event).await.unwrap();
    store.connect_with_login(&imap, &secret).await.unwrap();
    assert_eq!(run(&mut with("KEY_ENCRYPTION_KEY", "retire"), "").code, 0);
    assert!(matches!(open(&database, TEST_KEY).await, Err(StoreError::WrongKey)));
    post(
        &second,
        "/api/saved-logins",
        json!({"site": "https://shop.example", "username": "ada", "password": "hunter2"}),
    )
    .await;
    drop((first, second));

    // Without the record of the old key, nothing that was left under it could be read.
    database.execute("delete from key_rotations").await;
    let store = open(&database, &new).await.unwrap();
    let read = [
        store.login(imap.id).await.unwrap(),
        store.take_oauth_state(person, "state", Utc::now()).await.unwrap(),
        store.remote_access().await.unwrap().remove(0).key.map(|key| key.secret),
        store.plugin_connection("wiki", person).await.unwrap().map(|it| it.credential),
        store
            .secrets_within_reach(person)
            .await
            .unwrap()
            .into_iter()
            .find(|it| it.expose_secret() == "hunter2"),
    ];
    assert!(read.into_iter().all(|secret| secret.unwrap().expose_secret() == "hunter2"));
    assert!(store.lock_tokens(&gmail).await.unwrap().is_some());
    let audit = store.verify_audit(None).await.unwrap();
    assert!(audit.fault_count == 0 && audit.intact > 5, "{audit:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_generated_key_is_in_its_file_before_anything_is_sealed_under_it() {
    let (database, data_dir) = (TestDatabase::migrated().await, tempfile::tempdir().unwrap());
    let file = data_dir.path().join("encryption.key");
    std::fs::write(&file, TEST_KEY).unwrap();
    let command = |args: &[&str]| {
        let mut command = on(&database, args);
        command.env_remove("KEY_ENCRYPTION_KEY").env("OPENDUET_DATA_DIR", data_dir.path());
        command.env("OPENDUET_COMPUTER", "off");
        command
    };
    let store = open(&database, TEST_KEY).await.unwrap();
    let lagging = store.announce_presence().await.unwrap();
    let mut rotation = command(&["key", "rotate"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(rotation.stderr.take().unwrap()).lines();
    let has_waited = said.any(|line| line.unwrap().starts_with("Waiting for servers"));
    rotation.kill().and_then(|()| rotation.wait()).unwrap();
    assert!(has_waited);

    let new = std::fs::read_to_string(&file).unwrap();
    assert_eq!(
        open(&database, &new).await.unwrap().key_state().unretired.unwrap().id(),
        store.key_state().newest.id()
    );
    let backup = data_dir.path().join("midway.backup");
    let made = run(&mut command(&["backup", backup.to_str().unwrap()]), "");
    assert!(made.code == 0 && made.stderr.contains("rotation is not finished"), "{made:?}");
    assert_eq!(run(&mut command(&["restore", "--check", backup.to_str().unwrap()]), "").code, 0);

    drop(lagging);
    assert_eq!(run(&mut command(&["key", "rotate"]), "").code, 0);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), new);
    assert!(matches!(open(&database, TEST_KEY).await, Err(StoreError::WrongKey)));
}
