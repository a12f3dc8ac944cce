//! The keyed chain, against someone who can run any SQL.

use chrono::{TimeDelta, Utc};
use openduet_core::PersonId;
use openduet_store::audit::{AuditEvent, Fault};
use openduet_store::{EncryptionKey, Store};
use openduet_testkit::database::{TEST_KEY, TestDatabase};
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use uuid::Uuid;

const ADA: PersonId = PersonId(Uuid::from_u128(1));

struct Log {
    store: Store,
    database: TestDatabase,
}

/// Rows for Ada, written `days` ago.
fn rows(count: u32, days: u32) -> String {
    format!(
        "insert into audit_events (at, event_type, target_type, target_id, actor_id, initiator_kind, initiator_id, payload)
         select now() - interval '{days} days', 'note', 'page', n, '{ADA}', 'person', '', json_build_object('n', n)
         from generate_series(1, {count}) n"
    )
}

impl Log {
    /// A seal of three rows for each age.
    async fn sealed(ages: &[u32]) -> Self {
        let database = TestDatabase::migrated().await;
        let key = EncryptionKey::from_base64(&TEST_KEY.into()).unwrap();
        let store = Store::open(database.url(), key).await.unwrap();
        for days in ages {
            database.execute(&rows(3, *days)).await;
            store.seal_audit().await.unwrap();
        }
        database.execute("create table kept_rows as table audit_events").await;
        database.execute("create table kept_seals as table audit_seals").await;
        Self { store, database }
    }

    /// Puts the log back as it was sealed, then runs `sql` with the triggers off.
    async fn tamper(&self, sql: &str) {
        let restore =
            "set session_replication_role = replica; delete from audit_events; delete from audit_seals;
                       insert into audit_events overriding system value table kept_rows;
                       insert into audit_seals table kept_seals";
        self.database.execute(&format!("{restore}; {sql}")).await;
    }

    async fn faults(&self) -> Vec<Fault> {
        self.store.verify_audit(None).await.unwrap().faults
    }

    async fn connect(&self) -> PgConnection {
        PgConnection::connect(self.database.url()).await.unwrap()
    }
}

/// Writes row `from` again under the id `to`.
fn copy(from: i64, to: i64) -> String {
    format!(
        "insert into audit_events overriding system value
         select (json_populate_record(kept_rows, '{{\"id\": {to}}}')).* from kept_rows where id = {from};"
    )
}

#[tokio::test]
async fn each_kind_of_tampering_is_named_with_its_row() {
    let log = Log::sealed(&[0, 0, 0]).await;
    let broken = |number, last_id| Fault::BrokenSeal { number, last_id };
    let swap = format!("delete from audit_events where id in (4, 5); {} {}", copy(4, 5), copy(5, 4));
    let cases: [(&str, &[Fault]); 12] = [
        ("", &[]),
        ("update audit_events set payload = '{}' where id = 2", &[Fault::Edited(2)]),
        ("update audit_events set rule = '' where id = 9", &[Fault::Edited(9)]),
        ("update audit_events set at = 'infinity' where id = 1", &[Fault::Edited(1)]),
        (
            "update audit_events set event_type = 'notep', target_type = 'age' where id = 5",
            &[Fault::Edited(5)],
        ),
        ("delete from audit_events where id in (1, 9)", &[Fault::Removed(1), Fault::Removed(9)]),
        (&swap, &[Fault::Reordered { id: 4, was: 5 }, Fault::Reordered { id: 5, was: 4 }]),
        (&(copy(1, -1) + &copy(1, 99)), &[Fault::Inserted(-1), Fault::Inserted(99)]),
        (
            "delete from audit_events where id in (4, 5, 6); delete from audit_seals where number = 2",
            &[broken(3, 9)],
        ),
        ("delete from audit_events where id <= 3; delete from audit_seals where number = 1", &[broken(2, 6)]),
        (
            "delete from audit_events where id = 4; update audit_seals set leaves = substr(leaves, 41) where number = 2",
            &[broken(2, 6)],
        ),
        (
            "delete from audit_events where id <= 3; update audit_seals set leaves = '', expiry_mac = mac where number = 1",
            &[broken(1, 3)],
        ),
    ];
    for (sql, faults) in cases {
        log.tamper(sql).await;
        assert_eq!(log.faults().await, faults, "{sql}");
    }
}

#[tokio::test]
async fn only_a_checkpoint_shows_a_cut_tail_even_after_it_has_grown_back() {
    let log = Log::sealed(&[0, 0]).await;
    let checkpoint =
        log.store.verify_audit(None).await.unwrap().checkpoint.unwrap().to_string().parse().unwrap();
    let faults = async || log.store.verify_audit(Some(&checkpoint)).await.unwrap().faults;
    assert_eq!(faults().await, []);

    log.tamper("delete from audit_events where id > 3; delete from audit_seals where number = 2").await;
    assert_eq!((log.faults().await, faults().await), (vec![], vec![Fault::CutTail(2)]));
    log.database.execute(&rows(3, 0)).await;
    log.store.seal_audit().await.unwrap();
    assert_eq!(faults().await, [Fault::CutTail(2)]);
}

#[tokio::test]
async fn a_row_that_commits_late_is_sealed_in_its_place_and_holds_no_writer_up() {
    let log = Log::sealed(&[]).await;
    let mut slow = log.connect().await;
    sqlx::raw_sql(AssertSqlSafe(format!("begin; {}", rows(1, 0)))).execute(&mut slow).await.unwrap();
    log.database.execute(&rows(2500, 0)).await;

    let commit_late = async {
        let looked = "select query from pg_stat_activity
                      where datname = current_database() and query ^@ 'select array_agg(virtualtransaction)'";
        while log.database.texts(looked).await.is_empty() {}
        log.store.audit(&AuditEvent::new("note", "page", "meanwhile")).await.unwrap();
        sqlx::raw_sql("commit").execute(&mut slow).await.unwrap();
    };
    let (one, other, ()) = tokio::join!(log.store.seal_audit(), log.store.seal_audit(), commit_late);
    assert!(one.unwrap().is_some() && other.unwrap().is_some());
    let found = log.store.verify_audit(None).await.unwrap();
    assert!(found.faults.is_empty() && found.intact >= 2501, "{found:?}");
}

#[tokio::test]
async fn the_database_refuses_to_change_the_log() {
    let log = Log::sealed(&[0]).await;
    for sql in [
        "update audit_events set verdict = 'allow'",
        "update audit_events set payload = '{}'",
        "delete from audit_events",
        "truncate audit_events",
        "update audit_seals set last_id = 0",
        "delete from audit_seals",
        "set openduet.audit_upkeep = 'on'; update audit_events set rule = ''",
    ] {
        let error = sqlx::raw_sql(sql).execute(&mut log.connect().await).await.unwrap_err();
        assert!(error.to_string().contains("append-only"), "{sql}: {error}");
    }
}

#[tokio::test]
async fn expiry_leaves_the_chain_whole_and_cannot_be_tricked_into_more() {
    let log = Log::sealed(&[40, 35, 10]).await;
    let expire = async |days| log.store.expire_audit(Utc::now() - TimeDelta::days(days)).await.unwrap();
    log.tamper("update audit_seals set newest_at = '2001-01-01' where number = 3").await;
    assert_eq!(expire(30).await, 6);

    log.tamper("").await;
    let checkpoint = log.store.seal_audit().await.unwrap();
    assert_eq!([expire(50).await, expire(30).await, expire(30).await, expire(5).await], [0, 6, 0, 3]);
    log.store.seal_audit().await.unwrap();
    let found = log.store.verify_audit(checkpoint.as_ref()).await.unwrap();
    assert_eq!((found.faults, found.expired_through, found.intact), (vec![], Some(9), 2));
    assert_eq!(log.database.texts("select event_type from audit_events").await, ["audit.expired"; 2]);
}

#[tokio::test]
async fn erasing_a_person_leaves_the_chain_whole_and_excuses_nothing_else() {
    let log = Log::sealed(&[0]).await;
    let bo = PersonId(Uuid::from_u128(2));
    log.store.audit(&AuditEvent::new("note", "page", "").by(bo).with(json!({"n": 1}))).await.unwrap();
    let ada = format!(
        "insert into people (id, email, name, role, deactivated_at) values ('{ADA}', 'a@b', '', 'member', now())"
    );
    log.database.execute(&ada).await;
    log.store.erase_person(ADA, Some(bo)).await.unwrap();
    log.store.seal_audit().await.unwrap();
    let found = log.store.verify_audit(None).await.unwrap();
    assert_eq!((found.faults, found.intact, found.erased), (vec![], 5, 3));

    let edits = "set openduet.audit_upkeep = 'on'; update audit_events set payload = '[]' where id = 1;
                 update audit_events set payload = '{}' where id = 4";
    log.database.execute(edits).await;
    assert_eq!(log.faults().await, [Fault::Edited(1), Fault::Edited(4)]);
}
