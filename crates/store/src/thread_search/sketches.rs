//! A Bloom filter for each stretch of a thread, over every four bytes of each word in its messages.
//! They are made in the background. A search reads the stretches that may hold its words, and all
//! that has no sketch yet.

use std::time::Duration;

use chrono::{DateTime, Utc};
use openduet_core::PersonId;

use super::said::{MESSAGES, Stretch, read_said};
use super::words::folded;
use crate::batch::column;
use crate::{Result, Store, unless_silent};

// Stored sketches depend on these three, and on `positions`.
const ENTRIES_A_STRETCH: i64 = 32;
const GRAM_BYTES: usize = 4;
const MAX_SKETCH_BYTES: usize = 1024;
const MIN_SKETCH_BYTES: usize = 32;
const STRETCHES_A_BATCH: i64 = 200;
/// Long enough that several turns of a thread share a sketch's writing.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(30);
const SKETCHING_LOCK: i64 = 0x736b_6574_6368;

#[derive(sqlx::FromRow)]
pub(super) struct Likely {
    #[sqlx(flatten)]
    pub stretch: Stretch,
    /// The time of its newest message. Unknown until it is sketched.
    pub newest_at: Option<DateTime<Utc>>,
}

impl Store {
    /// Never returns.
    pub async fn keep_threads_sketched(&self) {
        loop {
            tokio::time::sleep(BETWEEN_ROUNDS).await;
            if let Err(error) = self.sketch_threads().await {
                tracing::warn!(%error, "threads could not be sketched for search");
            }
        }
    }

    /// Sketches what is new in every thread at rest. Any number of processes may do so at once.
    pub async fn sketch_threads(&self) -> Result<()> {
        while unless_silent(self.sketch_batch()).await? {}
        Ok(())
    }

    /// Those without a sketch, and then the newest first.
    pub(super) async fn likely_stretches(&self, owner: PersonId, words: &str) -> Result<Vec<Likely>> {
        // The first bit by itself rules most sketches out, for a fraction of the cost of the subquery.
        let query = sqlx::query_as(
            "select thread, first_seq, last_seq, newest_at from thread_sketches
             where person_id = $1 and get_bit(bits, $2[1] % bit_length(bits)) is distinct from 0
               and not exists (select from unnest($2::integer[]) as n where get_bit(bits, n % bit_length(bits)) = 0)
             union all
             select key, sketched_seq + 1, last_seq, null from threads where person_id = $1 and not is_sketched
             order by newest_at desc nulls first",
        );
        let positions: Vec<i32> = positions(words).into_iter().map(|it| it as i32).collect();
        // Planned afresh, since one person may have a thousand times as many as the next.
        Ok(query.bind(owner.0).bind(positions).persistent(false).fetch_all(&self.pool).await?)
    }

    /// True if more may be waiting.
    async fn sketch_batch(&self) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        sqlx::query("select pg_advisory_xact_lock($1)").bind(SKETCHING_LOCK).execute(&mut *tx).await?;
        // This lock holds up no turn. It keeps a thread from being deleted and begun again meanwhile.
        let query = sqlx::query_as(
            "select key as thread, first_seq, least(first_seq + $1 - 1, last_seq) as last_seq
             from (select key, sketched_seq, last_seq from threads where not is_sketched and lease_until is null
                   order by person_id limit $2 for key share skip locked) t,
                  generate_series(sketched_seq / $1 * $1 + 1, last_seq, $1) as first_seq
             order by key, first_seq limit $2",
        );
        let query = query.bind(ENTRIES_A_STRETCH).bind(STRETCHES_A_BATCH).persistent(false);
        let behind: Vec<Stretch> = query.fetch_all(&mut *tx).await?;
        if behind.is_empty() {
            tx.commit().await?;
            return Ok(false);
        }

        let mut sketches = vec![vec![0_u8; MAX_SKETCH_BYTES]; behind.len()];
        let mut newest: Vec<Option<DateTime<Utc>>> = vec![None; behind.len()];
        read_said(&mut tx, &column(&behind, |it| it), &MESSAGES, |place, said| {
            newest[place] = newest[place].max(Some(said.at));
            for position in positions(&said.text) {
                sketches[place][position / 8] |= 1 << (position % 8);
            }
        })
        .await?;
        sketches.iter_mut().for_each(shrink);

        // A thread that is being written just now waits for the next batch.
        let query = sqlx::query_scalar(
            "with new as (
                 select * from unnest($1::uuid[], $2::bigint[], $3::bigint[], $4::timestamptz[], $5::bytea[])
                     as new (key, first_seq, last_seq, newest_at, bits)
             ), reached as (
                 update threads set sketched_seq = seq
                 from (select key as thread, max(last_seq) as seq from new group by key) ends
                 where key = thread
                   and key = any(array(select key from threads where key = any($1) for no key update skip locked))
                 returning key, person_id
             ), kept as (
                 insert into thread_sketches
                 select key, person_id, first_seq, last_seq, newest_at, bits from new join reached using (key)
                 where newest_at is not null
                 on conflict (thread, first_seq) do update
                 set last_seq = excluded.last_seq, newest_at = excluded.newest_at, bits = excluded.bits
             )
             select exists (select from reached)",
        );
        let query = query.bind(column(&behind, |it| it.thread)).bind(column(&behind, |it| it.first_seq));
        let query = query.bind(column(&behind, |it| it.last_seq)).bind(newest).bind(sketches);
        let has_moved: bool = query.persistent(false).fetch_one(&mut *tx).await?;
        tx.commit().await?;
        Ok(has_moved && behind.len() as i64 == STRETCHES_A_BATCH)
    }
}

/// The bits that a text sets, two for each gram. Any part of a word sets some of the word's own.
fn positions(text: &str) -> Vec<usize> {
    let mut positions = Vec::new();
    for word in folded(text).split_whitespace() {
        for gram in word.as_bytes().windows(GRAM_BYTES) {
            let gram = u32::from_be_bytes(gram.try_into().expect("a gram has four bytes"));
            let hash = u64::from(gram).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            positions.extend([hash >> 51, hash >> 38].map(|it| it as usize % (MAX_SKETCH_BYTES * 8)));
        }
    }
    positions
}

/// Lays one half over the other while that sets at most one bit in eight. Positions then wrap round.
fn shrink(sketch: &mut Vec<u8>) {
    let set: usize = sketch.iter().map(|byte| byte.count_ones() as usize).sum();
    while sketch.len() / 2 >= set.max(MIN_SKETCH_BYTES) {
        let upper = sketch.split_off(sketch.len() / 2);
        sketch.iter_mut().zip(upper).for_each(|(byte, other)| *byte |= other);
    }
}
