//! The profile as threads read it: the standing memories, then the summary.

use chrono::{DateTime, Utc};
use openduet_core::PersonId;
use sqlx::PgConnection;

use crate::Result;

/// For threads that start from now on.
pub(super) async fn publish(db: &mut PgConnection, person: PersonId) -> Result<()> {
    let query = sqlx::query(
        "insert into memory_profiles (person_id, text) select $1, $2
         where $2 <> coalesce((select text from memory_profiles where person_id = $1 order by id desc limit 1), '')",
    );
    query.bind(person.0).bind(compose(db, person).await?).execute(db).await?;
    Ok(())
}

/// For threads that are under way too.
pub(super) async fn replace_everywhere(db: &mut PgConnection, person: PersonId) -> Result<()> {
    let query = sqlx::query("update memory_profiles set text = $2 where person_id = $1");
    query.bind(person.0).bind(compose(db, person).await?).execute(&mut *db).await?;
    publish(db, person).await
}

/// Nobody can tell which of a model's words came from which memory, so the whole summary goes, and is
/// written again from what is left.
pub(super) async fn withdraw(db: &mut PgConnection, person: PersonId, now: DateTime<Utc>) -> Result<()> {
    let query = sqlx::query(
        "with cleared as (update memory_owners set summary = '' where person_id = $1)
         update memory_passes set unseen = unseen + 1, next_at = $2
         where person_id = $1 and pass = 'profile'
             and (select summary <> '' from memory_owners where person_id = $1)",
    );
    query.bind(person.0).bind(now).execute(&mut *db).await?;
    replace_everywhere(db, person).await
}

async fn compose(db: &mut PgConnection, person: PersonId) -> Result<String> {
    let query = sqlx::query_as(
        "select array(select content from memories where person_id = $1 and standing and enabled order by id), summary
         from memory_owners where person_id = $1",
    );
    let (standing, summary): (Vec<String>, String) = query.bind(person.0).fetch_one(db).await?;
    let mut parts = Vec::new();
    if !standing.is_empty() {
        parts.push(format!("# What they have asked you always to keep in mind\n- {}", standing.join("\n- ")));
    }
    if !summary.is_empty() {
        parts.push(format!("# What you remember of them, in short\n{summary}"));
    }
    Ok(parts.join("\n\n"))
}
