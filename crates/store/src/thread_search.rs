//! Finding words in threads. It reads the log itself: an index would be paid for by every turn,
//! and a match on part of a word works in languages without spaces.

use chrono::{DateTime, Utc};
use openduet_core::{PersonId, ThreadKey};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Result, Store};

const MAX_QUERY_CHARS: usize = 200;
const MAX_WORDS: usize = 8;
const QUERY_CANCELLED: &str = "57014";
/// How a stored entry of each kind begins.
const MESSAGES: [&str; 2] = [r#"{"type":"input""#, r#"{"type":"reply""#];
const RESULT: &str = r#"{"type":"result""#;

pub struct Search<'a> {
    pub owner: PersonId,
    /// Within one thread, tools' results are searched too, and come after its messages.
    pub thread: Option<ThreadKey>,
    pub query: &'a str,
    /// How much of each text comes back, around its first match.
    pub excerpt_chars: u16,
    pub skip: u32,
    pub limit: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
#[schema(as = SearchHit)]
pub struct Hit {
    pub thread_id: String,
    pub thread_title: String,
    pub seq: i64,
    pub at: DateTime<Utc>,
    /// `person`, `app` for an instruction that the person did not type here, `bot` or `tool`.
    pub author: String,
    pub excerpt: String,
}

impl Store {
    /// Entries that hold every word, newest first. The inner error says what is wrong with the search.
    pub async fn search_threads(&self, search: &Search<'_>) -> Result<Result<Vec<Hit>, String>> {
        let Search { owner, thread, query, excerpt_chars, skip, limit } = *search;
        let words: Vec<&str> = query.split_whitespace().collect();
        if !(1..=MAX_WORDS).contains(&words.len())
            || query.chars().count() > MAX_QUERY_CHARS
            || query.contains('\0')
        {
            return Ok(Err(format!(
                "Search for 1 to {MAX_WORDS} words, of at most {MAX_QUERY_CHARS} characters in all."
            )));
        }
        let as_stored = |word: &&str| {
            let quoted = serde_json::Value::from(*word).to_string();
            containing(&quoted[1..quoted.len() - 1])
        };
        let kinds: Vec<&str> = MESSAGES.into_iter().chain(thread.map(|_| RESULT)).collect();

        let mut tx = self.pool.begin().await?;
        sqlx::query("set local statement_timeout = '10s'").execute(&mut *tx).await?;
        // The stored JSON is sifted first, so that only likely entries are parsed.
        let hits = sqlx::query_as(
            r"select thread_id, thread_title, seq, at,
                     case when is_result then 'tool'
                          when entry ->> 'type' = 'reply' then 'bot'
                          when entry ->> 'byModel' is null and entry -> 'initiator' ->> 'kind' = 'person' then 'person'
                          else 'app' end as author,
                     concat(case when start > 1 then '…' end, substr(text, start, $7),
                            case when length(text) >= start + $7 then '…' end) as excerpt
              from (select t.id as thread_id, t.title as thread_title, seq, at, body, body ^@ $10 as is_result
                    from threads t join entries e on e.thread = t.key
                    where t.person_id = $1 and ($2::uuid is null or t.key = $2)
                      and body ^@ any($3) and body ilike all($4)
                    order by is_result, at desc, seq desc offset 0) likely,
                   lateral (select replace(body, '\u0000', '\ufffd')::json as entry offset 0) parsed,
                   lateral (select coalesce(entry ->> 'text', entry -> 'result' ->> 'text') as text offset 0) said,
                   lateral (select greatest(1, strpos(lower(text), lower($6)) - $7 / 4) as start) around
              where text ilike all($5)
              order by is_result, at desc, seq desc offset $8 limit $9",
        )
        .bind(owner.0)
        .bind(thread.map(|thread| thread.0))
        .bind(kinds)
        .bind(words.iter().map(as_stored).collect::<Vec<_>>())
        .bind(words.iter().copied().map(containing).collect::<Vec<_>>())
        .bind(words[0])
        .bind(i32::from(excerpt_chars))
        .bind(i64::from(skip))
        .bind(i64::from(limit))
        .bind(RESULT)
        .fetch_all(&mut *tx)
        .await;
        match hits {
            Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(QUERY_CANCELLED) => {
                Ok(Err("There is too much to search in ten seconds.".to_owned()))
            }
            hits => Ok(Ok(hits?)),
        }
    }
}

/// A `like` pattern in which the word's own characters mean only themselves.
fn containing(word: &str) -> String {
    format!("%{}%", word.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_"))
}
