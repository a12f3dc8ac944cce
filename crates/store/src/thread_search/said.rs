//! Reading the text of a log's entries, and who said it.

use chrono::{DateTime, Utc};
use futures::TryStreamExt;
use serde::Deserialize;
use sqlx::{PgConnection, Row};
use uuid::Uuid;

use crate::Result;
use crate::batch::column;

/// How a stored entry of each kind begins.
pub const MESSAGES: [&str; 2] = [r#"{"type":"input""#, r#"{"type":"reply""#];
pub const RESULT: &str = r#"{"type":"result""#;
pub const TOOL: &str = "tool";

/// Some of a thread's entries.
#[derive(sqlx::FromRow)]
pub struct Stretch {
    pub thread: Uuid,
    pub first_seq: i64,
    pub last_seq: i64,
}

pub struct Said {
    pub seq: i64,
    pub at: DateTime<Utc>,
    pub author: &'static str,
    pub text: String,
}

/// The few fields that matter here, which are several times quicker to read than a whole entry.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Stored<'a> {
    r#type: &'a str,
    text: String,
    by_model: bool,
    #[serde(borrow)]
    initiator: Inner<'a>,
    #[serde(borrow)]
    result: Inner<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Inner<'a> {
    kind: &'a str,
    text: String,
}

impl Stored<'_> {
    fn said(self) -> (&'static str, String) {
        match self.r#type {
            "result" => (TOOL, self.result.text),
            "reply" => ("bot", self.text),
            _ if self.initiator.kind == "person" && !self.by_model => ("person", self.text),
            _ => ("app", self.text),
        }
    }
}

/// Hands over each entry of these kinds as it arrives, with the place of its stretch in `stretches`.
pub async fn read_said(
    db: &mut PgConnection,
    stretches: &[&Stretch],
    kinds: &[&str],
    mut take: impl FnMut(usize, Said),
) -> Result<()> {
    let query = sqlx::query(
        "select place, seq, at, body
         from unnest($1::uuid[], $2::bigint[], $3::bigint[]) with ordinality as s (key, first_seq, last_seq, place),
              lateral (select seq, at, body from entries
                       where thread = key and seq between first_seq and last_seq and body ^@ any($4) offset 0) e",
    );
    let query = query.bind(column(stretches, |it| it.thread)).bind(column(stretches, |it| it.first_seq));
    let mut rows = query.bind(column(stretches, |it| it.last_seq)).bind(kinds).fetch(db);
    while let Some(row) = rows.try_next().await? {
        // One damaged entry must not stop the sketching of everyone's threads.
        let Ok(stored) = serde_json::from_str::<Stored>(row.try_get(3)?) else { continue };
        let (author, text) = stored.said();
        let said = Said { seq: row.try_get(1)?, at: row.try_get(2)?, author, text };
        take(row.try_get::<i64, _>(0)? as usize - 1, said);
    }
    Ok(())
}
