//! A batch's plan is made once, often while its tables are empty, when reading a whole index looks free.

use openduet_testkit::database::TestDatabase;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::{Batched, CONNECTION_SETTINGS};
use crate::log::{AppendWrite, SubmitWrite};
use crate::{accounts, actions, notices, routine_results, situation, watches};

#[tokio::test]
async fn no_batched_statement_reads_a_whole_table_or_index() {
    let database = TestDatabase::migrated().await;
    let mut db = PgConnection::connect(database.url()).await.unwrap();
    sqlx::raw_sql(CONNECTION_SETTINGS).execute(&mut db).await.unwrap();
    let statements = [
        SubmitWrite::statement(&[]),
        AppendWrite::statement(&[]),
        actions::StartWrite::statement(&[]),
        routine_results::ResultWrite::statement(&[]),
        notices::NoticeWrite::statement(&[]),
        accounts::OwnerRead::statement(&[]),
        watches::ClaimWrite::statement(&[]),
        watches::EndWrite::statement(&[]),
        situation::SituationRead::statement(&[]),
    ];
    let count = statements.len();
    for statement in statements {
        statement.execute(&mut db).await.unwrap();
    }

    let explains = sqlx::query_scalar(
        "select format('explain execute %I(%s)', name, string_agg('null', ','))
         from pg_prepared_statements, unnest(parameter_types) group by name",
    );
    let explains: Vec<String> = explains.fetch_all(&mut db).await.unwrap();
    assert_eq!(explains.len(), count);
    for explain in explains {
        let plan: Vec<String> = sqlx::query_scalar(AssertSqlSafe(explain)).fetch_all(&mut db).await.unwrap();
        for (at, line) in plan.iter().enumerate() {
            let is_lookup = plan.get(at + 1).is_some_and(|next| next.contains("Index Cond"));
            let reads_rows = ["Seq Scan", "Index Scan", "Index Only Scan"].iter().any(|it| line.contains(it));
            // `revision` has one row.
            assert!(
                !reads_rows || is_lookup || line.contains(" on revision"),
                "{line}\n\n{}",
                plan.join("\n")
            );
        }
    }
}
