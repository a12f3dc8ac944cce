//! Recall by words and meaning together, with the question already embedded. There is no peer: each row is
//! set against its budget. The memories are made up, so this measures speed and `evals/memory` quality.

use std::time::Instant;

use anyhow::{Result, ensure};
use openduet_core::PersonId;
use openduet_store::Store;
use openduet_store::memories::Meaning;
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::{Better, Measure, Row, Workload};
use crate::report::percentile;
use crate::rig::{Rig, Side};

const BUDGET_MS: f64 = 50.0;
const MODEL: &str = "local/all-MiniLM-L6-v2";
const QUESTIONS: i64 = 100;
const HAS_ALL: Uuid = Uuid::from_u128(1);
const HAS_FEW: Uuid = Uuid::from_u128(2);

pub static WORKLOADS: &[Workload] = &[Workload {
    rows: &[
        Row { name: "recall", unit: "ms", better: Better::Lower, target: 1.0 },
        Row { name: "recall-few-of-many", unit: "ms", better: Better::Lower, target: 1.0 },
    ],
    measure: Measure::EachSide(|rig, side| Box::pin(measure(rig, side))),
    limit: None,
}];

const OWNERS: &str = "
    with new as (
        insert into people (id, email, name, role) select id, id || '@example.org', 'Ada', 'member'
        from unnest($1::uuid[]) as id returning id
    )
    insert into memory_owners (person_id, embedded_by) select id, $2 from new";

/// Twelve words each, by Zipf's law from 20,000, of which the nine commonest stand for stop words and are
/// left out. A vector is the sum of two from a pool, so each has hundreds of near neighbours.
const MEMORIES: &str = "
    with pool as materialized (
        select n, array(select random() - 0.5 from generate_series(1, 384) where n = n)::real[]::halfvec as vector
        from generate_series(0, 699) as n
    ), texts as materialized (
        select i, (select string_agg('w' || floor(10 * 2000 ^ random()), ' ') from generate_series(1, 12) where i = i) as text
        from generate_series(1, $3 + 100) as i
    )
    insert into memories
    select gen_random_uuid(), case when i > $3 then $2 else $1 end, text, '[]', true, false, false, now(), true,
           to_tsvector('english', text), $4, l2_normalize(one.vector + other.vector)
    from texts join pool one on one.n = i % 400 join pool other on other.n = 400 + i / 400";

/// Five of a memory's words and one that it lacks, and its vector with noise.
const QUESTIONS_FOR: &str = "
    select id, array_to_string((string_to_array(content, ' '))[1:5], ' ') || ' absent',
           array(select (x + (random() - 0.5) / 8)::real from unnest(embedding::real[]) as x)
    from (select * from memories where person_id = $1 order by id limit $2) as asked";

async fn measure(rig: &Rig, side: Side) -> Result<Vec<f64>> {
    if side == Side::Peer {
        return Ok(vec![BUDGET_MS; 2]);
    }
    let database = rig.openduet.scratch("memory").await?;
    let store = database.store().await?;
    let mut connection = PgConnection::connect(&database.url).await?;
    if database.is_new {
        sqlx::query(OWNERS).bind([HAS_ALL, HAS_FEW]).bind(MODEL).execute(&mut connection).await?;
        let fill = sqlx::query(MEMORIES).bind(HAS_ALL).bind(HAS_FEW).bind(rig.scale.memories).bind(MODEL);
        fill.execute(&mut connection).await?;
        sqlx::raw_sql("vacuum analyze memories").execute(&mut connection).await?;
    }
    Ok(vec![p95(&store, &mut connection, HAS_ALL).await?, p95(&store, &mut connection, HAS_FEW).await?])
}

async fn p95(store: &Store, connection: &mut PgConnection, person: Uuid) -> Result<f64> {
    let questions: Vec<(Uuid, String, Vec<f32>)> =
        sqlx::query_as(QUESTIONS_FOR).bind(person).bind(QUESTIONS).fetch_all(connection).await?;
    let mut times = Vec::new();
    for (id, words, vector) in &questions {
        let started = Instant::now();
        let found = store.recall(PersonId(person), words, Some(Meaning { model: MODEL, vector }), 8).await?;
        times.push(started.elapsed().as_secs_f64() * 1000.0);
        ensure!(found.iter().any(|memory| memory.id == *id), "recall missed the memory that was asked for");
    }
    Ok(percentile(&times, 95))
}
