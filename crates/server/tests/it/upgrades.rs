//! Each folder of `tests/releases` is what an earlier release stored. `testkit/release_dump` makes one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, TimeDelta, Utc};
use openduet_store::backup::{Header, Reader, RestoreOptions, restore_database};
use openduet_store::{EncryptionKey, Store};
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use openduet_testkit::model::{ScriptedModel, Step};
use openduet_testkit::peers;
use openduet_testkit::wait::eventually;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::TestApp;
use crate::client::{Client, Reply};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Facts {
    made_at: DateTime<Utc>,
    /// The header by which each is known.
    callers: BTreeMap<String, BTreeMap<String, String>>,
    reads: Vec<Read>,
    sign_in: Value,
    webhook: BTreeMap<String, String>,
    card: BTreeMap<String, String>,
    model_key: String,
    checkpoint: String,
}

#[derive(Deserialize)]
struct Read {
    caller: String,
    path: String,
    words: Vec<String>,
}

struct Upgraded {
    app: TestApp,
    facts: Facts,
}

#[tokio::test]
async fn every_releases_database_is_upgraded_in_place_with_all_that_it_holds() {
    for release in releases() {
        let database = TestDatabase::create().await;
        database.execute(&fs::read_to_string(release.join("database.sql")).unwrap()).await;
        let before = rows_by_table(&database).await;
        // Counted before an app runs on it, which would expire what has grown old.
        Store::open(database.url(), test_key()).await.unwrap();
        let after = rows_by_table(&database).await;
        for (table, rows) in before {
            assert!(rows > 0 && after.get(&table).is_none_or(|now| *now >= rows), "{table} lost rows");
        }
        Upgraded::open(database, &release).await.check().await;
    }
}

#[tokio::test]
async fn every_releases_backup_is_restored_with_all_that_it_holds() {
    for release in releases() {
        let (database, backup) =
            (TestDatabase::create().await, fs::read(release.join("database.backup")).unwrap());
        let mut bytes = &backup[..];
        let header = Header::read(&mut bytes).await.unwrap();
        let options = RestoreOptions { may_replace: false, keeps_credentials: true };
        restore_database(database.url(), &mut Reader::new(header, bytes, test_key()), options, || ())
            .await
            .unwrap();
        Upgraded::open(database, &release).await.check().await;
    }
}

fn test_key() -> EncryptionKey {
    EncryptionKey::from_base64(&TEST_KEY.into()).unwrap()
}

fn releases() -> Vec<PathBuf> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases")).unwrap();
    let releases: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

async fn rows_by_table(database: &TestDatabase) -> BTreeMap<String, u32> {
    let tables = database.texts("select tablename::text from pg_tables where schemaname = 'public'").await;
    let counts: Vec<_> =
        tables.iter().map(|table| format!("'{table} ' || (select count(*) from {table})")).collect();
    let counts = database.texts(&format!("select unnest(array[{}])", counts.join(", "))).await;
    let pairs = counts.iter().map(|count| count.split_once(' ').unwrap());
    pairs.map(|(table, rows)| (table.to_owned(), rows.parse().unwrap())).collect()
}

impl Upgraded {
    /// Just after the release stopped, so that nothing has expired, and with no worker to move anything on.
    async fn open(database: TestDatabase, release: &Path) -> Self {
        let facts: Facts = serde_json::from_slice(&fs::read(release.join("facts.json")).unwrap()).unwrap();
        let model = ScriptedModel::answering(|_| Step::text("Done.")).await;
        let moved = format!(
            "update settings set value = jsonb_set(value::jsonb, '{{baseUrl}}', '\"{}\"') where name = 'model'",
            model.url()
        );
        database.execute(&moved).await;
        Self { app: TestApp::open(database, model, facts.made_at + TimeDelta::minutes(2)).await, facts }
    }

    fn client(&self, caller: &str) -> Client {
        let headers = &self.facts.callers[caller];
        let name = ["authorization", "cookie"].into_iter().find(|name| headers.contains_key(*name)).unwrap();
        self.app.stranger.with_header(name, &headers[name])
    }

    async fn check(self) {
        self.things_read_as_they_did().await;
        self.every_entry_is_read().await;
        self.the_card_is_answered().await;
        self.secrets_open().await;
        let earlier = json!({"checkpoint": self.facts.checkpoint});
        let audit = self.client("noor").post("/api/admin/audit-events/verify", earlier).await.json(200);
        assert!(audit["faultCount"] == 0 && audit["verified"].as_u64() > Some(100), "{audit}");
        self.app.shutdown.cancel();
    }

    async fn things_read_as_they_did(&self) {
        for Read { caller, path, words } in &self.facts.reads {
            let Reply { status, text, .. } = self.client(caller).get(path).await;
            let has_all = words.iter().all(|word| text.contains(word));
            assert!(status == 200 && has_all, "{path} gave {status}, and should have {words:?}: {text}");
        }
        // It reads every table that holds something of a person's.
        for caller in ["noor", "sam"] {
            let export = self.client(caller).request(Method::GET, "/api/me/export").send().await.unwrap();
            assert!(!export.error_for_status().unwrap().bytes().await.unwrap().is_empty());
        }
    }

    async fn every_entry_is_read(&self) {
        let (database, noor) = (&self.app.database, self.client("noor"));
        let hers =
            "select t.id from threads t join people p on p.id = person_id where email = 'noor@example.org'";
        for thread in database.texts(hers).await {
            let kinds = format!(
                "select body::json ->> 'type' from entries join threads on key = thread
                 join people p on p.id = person_id where email = 'noor@example.org' and threads.id = '{thread}' order by seq"
            );
            let read = noor.get(&format!("/api/threads/{thread}/entries?before=200")).await.each("entry");
            let read: Vec<_> = read.iter().map(|entry| entry["type"].as_str().unwrap()).collect();
            assert_eq!(read, database.texts(&kinds).await, "{thread}");
        }
    }

    /// Its action must come out the same as when it was asked, and its turn goes on with the saved model's key.
    async fn the_card_is_answered(&self) {
        let (card, noor) = (&self.facts.card, self.client("noor"));
        assert!(!noor.get(&card["then"]).await.text.contains(&card["word"]));
        let path = format!("/api/approvals/{}", card["id"]);
        noor.post(&path, json!({"decision": "allow_once"})).await.json(200);
        let status = async || noor.get(&path).await.json(200)["status"].take();
        eventually(async || !matches!(status().await.as_str(), Some("approved" | "consumed"))).await;
        assert_eq!(status().await, "completed");
        assert!(noor.get(&card["then"]).await.text.contains(&card["word"]));
        let requests = self.app.model.wait_for_requests(1).await;
        assert_eq!(requests[0].headers["authorization"], format!("Bearer {}", self.facts.model_key));
    }

    async fn secrets_open(&self) {
        let (Facts { sign_in, webhook, .. }, app) = (&self.facts, &self.app);
        let delivery = app.stranger.with_header("x-hub-signature-256", &webhook["signature"]);
        let delivery = delivery.with_header("x-github-event", "push");
        delivery.send("POST", &webhook["path"], &webhook["body"]).await.json(202);

        let now = app.state.clock.now().timestamp_millis().to_string();
        let mut authenticator =
            peers::node(&["authenticator.mjs", sign_in["authenticator"].as_str().unwrap(), &now]);
        let code = String::from_utf8(authenticator.output().await.unwrap().stdout).unwrap();
        let given = json!({"email": sign_in["email"], "password": sign_in["password"], "code": code.trim()});
        app.stranger.post("/api/session", given).await.json(200);

        // No route gives a secret back, but a rotation opens every one, and counts those that it cannot.
        let next = EncryptionKey::from_base64(&EncryptionKey::generate_base64()).unwrap();
        assert_eq!(app.state.store.rotate_key(&next, |_| ()).await.unwrap(), 0);
    }
}
