//! Finding words in threads. It matches against the log itself, where part of a word matches too, as
//! languages without spaces need. Sketches say which stretches of the log are worth reading.

mod said;
mod sketches;
mod words;

use std::cmp::Reverse;
use std::time::Duration;

use chrono::{DateTime, Utc};
use openduet_core::{PersonId, ThreadKey};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use self::said::{MESSAGES, RESULT, Said, Stretch, TOOL, read_said};
use self::sketches::Likely;
use self::words::Words;
use crate::batch::column;
use crate::{Result, Store};

const MAX_QUERY_CHARS: usize = 200;
const MAX_WORDS: usize = 8;
const TIME_LIMIT: Duration = Duration::from_secs(10);
const FIRST_STRETCHES: usize = 16;
const MAX_STRETCHES_AT_ONCE: usize = 1024;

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

#[derive(Clone, Debug, Serialize, ToSchema)]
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
        let query = search.query;
        if !(1..=MAX_WORDS).contains(&query.split_whitespace().count())
            || query.chars().count() > MAX_QUERY_CHARS
            || query.contains('\0')
        {
            return Ok(Err(format!(
                "Search for 1 to {MAX_WORDS} words, of at most {MAX_QUERY_CHARS} characters in all."
            )));
        }
        let Ok(found) = tokio::time::timeout(TIME_LIMIT, self.find(search)).await else {
            return Ok(Err("There is too much to search in ten seconds. Try again.".to_owned()));
        };
        self.hits(search.owner, found?.into_iter().skip(search.skip as usize).collect()).await.map(Ok)
    }

    /// Reads ever more stretches, newest first, until no older one could hold one of the hits that are
    /// wanted. Each comes with its thread, and with an excerpt for its text.
    async fn find(&self, search: &Search<'_>) -> Result<Vec<(Uuid, Said)>> {
        let Search { owner, thread, query, excerpt_chars, skip, limit } = *search;
        let likely = match thread {
            Some(ThreadKey(thread)) => {
                vec![Likely {
                    stretch: Stretch { thread, first_seq: 1, last_seq: i64::MAX },
                    newest_at: None,
                }]
            }
            None => self.likely_stretches(owner, query).await?,
        };
        let kinds: Vec<&str> = MESSAGES.into_iter().chain(thread.map(|_| RESULT)).collect();
        let (words, wanted) = (Words::new(query), skip as usize + limit as usize);

        let mut db = self.pool.acquire().await?;
        let (mut found, mut unread, mut at_once) =
            (Vec::<(Uuid, Said)>::new(), likely.as_slice(), FIRST_STRETCHES);
        while let [Likely { newest_at, .. }, ..] = unread
            && (found.len() < wanted
                || found.last().is_some_and(|(_, oldest)| newest_at.is_none_or(|at| oldest.at <= at)))
        {
            let (next, rest) = unread.split_at(at_once.min(unread.len()));
            read_said(&mut db, &column(next, |it| &it.stretch), &kinds, |place, said| {
                let excerpt = words.excerpt(&said.text, excerpt_chars.into());
                found.extend(excerpt.map(|text| (next[place].stretch.thread, Said { text, ..said })));
            })
            .await?;
            found.sort_by_key(|(thread, said)| (said.author == TOOL, Reverse((said.at, said.seq)), *thread));
            found.truncate(wanted);
            (unread, at_once) = (rest, MAX_STRETCHES_AT_ONCE.min(at_once * 2));
        }
        Ok(found)
    }

    /// Leaves out any whose thread is not the owner's.
    async fn hits(&self, owner: PersonId, found: Vec<(Uuid, Said)>) -> Result<Vec<Hit>> {
        let query = sqlx::query_as(
            "select key, id, title from (select * from threads where key = any($2) offset 0) t where person_id = $1",
        );
        let threads: Vec<(Uuid, String, String)> =
            query.bind(owner.0).bind(column(&found, |(thread, _)| *thread)).fetch_all(&self.pool).await?;
        let hit = |(thread, Said { seq, at, author, text }): (Uuid, Said)| {
            let (_, thread_id, thread_title) = threads.iter().find(|(key, ..)| *key == thread)?.clone();
            Some(Hit { thread_id, thread_title, seq, at, author: author.to_owned(), excerpt: text })
        };
        Ok(found.into_iter().filter_map(hit).collect())
    }
}
