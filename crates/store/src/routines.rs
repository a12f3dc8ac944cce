//! Routines, each with the time at which it is next due. A responsibility is a routine with a goal.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use openduet_core::text::{from_name, name_of};
use openduet_core::{Goal, Person, PersonId};
use serde::{Deserialize, Serialize};
use sqlx::postgres::PgRow;
use sqlx::{PgConnection, Row};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::audit::{self, AuditEvent};
use crate::batch::column;
use crate::people::read_person;
use crate::routine_runs::RoutineRun;
use crate::trim::keep_newest;
use crate::{Result, Store};

/// Of each kind, for one person.
pub const MAX_ACTIVE: i64 = 20;
pub const MAX_KEPT: i64 = 100;
const PAST_ONE_OFFS_KEPT: i64 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    pub id: Uuid,
    pub owner: PersonId,
    pub bot_id: String,
    pub channel_id: Option<String>,
    pub instruction: String,
    pub author: Authorship,
    pub cron: Option<String>,
    pub once_at: Option<DateTime<Utc>>,
    pub timezone: Tz,
    pub status: RoutineStatus,
    /// `None` unless it is active and has a time to come.
    pub next_at: Option<DateTime<Utc>>,
    pub goal: Option<Goal>,
    pub has_secret: bool,
    pub failures_in_a_row: i32,
    /// Why, where the worker switched it off.
    pub switched_off: Option<String>,
    pub from_package: bool,
    pub created_at: DateTime<Utc>,
}

/// From the most trusted to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Authorship {
    Person,
    Model,
    /// A model that had read text which someone else wrote.
    Untrusted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoutineStatus {
    Active,
    Paused,
    /// Its goal is met, or its one time has come.
    Completed,
}

impl Store {
    /// Of both kinds, oldest first, each with its latest run.
    pub async fn routines(&self, owner: PersonId) -> Result<Vec<(Routine, Option<RoutineRun>)>> {
        let runs = sqlx::query(
            "select run.* from routines r, lateral (
                 select * from routine_runs where routine_id = r.id order by place desc limit 1
             ) run where person_id = $1",
        );
        let runs = runs.bind(owner.0).fetch_all(&self.pool).await?;
        let runs = runs.iter().map(RoutineRun::read).collect::<Result<Vec<_>>>()?;
        let query = sqlx::query("select * from routines where person_id = $1 order by created_at, id");
        let with_run = |row| {
            let routine = read_routine(row)?;
            let run = runs.iter().find(|run| run.routine_id == routine.id).cloned();
            Ok((routine, run))
        };
        let rows = query.bind(owner.0).fetch_all(&self.pool).await?;
        rows.iter().map(with_run).collect()
    }

    /// Whoever owns it.
    pub async fn routine(&self, id: Uuid) -> Result<Option<Routine>> {
        let query = sqlx::query("select * from routines where id = $1");
        query.bind(id).fetch_optional(&self.pool).await?.as_ref().map(read_routine).transpose()
    }

    /// Adds or replaces a routine. False, with nothing saved, if its owner would be over a limit.
    pub async fn save_routine(&self, routine: &Routine, event: &AuditEvent) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        // One person's saves take turns, so that two cannot both take the last place.
        sqlx::query("select from people where id = $1 for no key update")
            .bind(routine.owner.0)
            .execute(&mut *tx)
            .await?;
        let was: Option<String> =
            sqlx::query_scalar("select status from routines where id = $1 for no key update")
                .bind(routine.id)
                .fetch_optional(&mut *tx)
                .await?;
        upsert(&mut tx, routine).await?;
        if routine.status != RoutineStatus::Active && was != Some(name_of(&routine.status)) {
            drop_queued_runs(&mut tx, routine.id).await?;
        }
        forget_past_one_offs(&mut tx, routine.owner).await?;
        let (active, kept): (i64, i64) = sqlx::query_as(
            "select count(*) filter (where status = 'active'), count(*) from routines
             where person_id = $1 and not from_package and (goal is null) = $2",
        )
        .bind(routine.owner.0)
        .bind(routine.goal.is_none())
        .fetch_one(&mut *tx)
        .await?;
        if active > MAX_ACTIVE || kept > MAX_KEPT {
            return Ok(false);
        }
        audit::insert(&mut *tx, event).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// Makes the package's routines those that `of` gives for each person. One that its owner
    /// switched off stays off, and a one-off whose time has passed is not added.
    pub async fn replace_package_routines(&self, of: impl Fn(&Person) -> Vec<Routine>) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        // Workers take turns, so that none deletes what another made for a newer person.
        sqlx::query("select pg_advisory_xact_lock(hashtext('package routines'))").execute(&mut *tx).await?;
        let mut all = Vec::new();
        for row in sqlx::query("select * from people").fetch_all(&mut *tx).await? {
            all.extend(of(&read_person(&row)?));
        }
        let goals = all.iter().map(|routine| routine.goal.as_ref().map(serde_json::to_string).transpose());
        let goals = goals.collect::<serde_json::Result<Vec<_>>>()?;
        sqlx::query(
            "with gone as (delete from routines where from_package and id <> all($1))
             insert into routines as r (id, person_id, bot_id, channel_id, instruction, cron, timezone, next_at,
                                        created_at, once_at, goal, from_package)
             select *, true from unnest($1::uuid[], $2::uuid[], $3::text[], $4::text[], $5::text[], $6::text[],
                                        $7::text[], $8::timestamptz[], $9::timestamptz[], $10::timestamptz[],
                                        $11::text[])
                 as shipped (id, person_id, bot_id, channel_id, instruction, cron, timezone, next_at, created_at,
                             once_at, goal)
             where once_at is null or once_at > created_at or exists (select from routines where id = shipped.id)
             on conflict (id) do update set bot_id = excluded.bot_id, channel_id = excluded.channel_id,
                 instruction = excluded.instruction, cron = excluded.cron, once_at = excluded.once_at,
                 timezone = excluded.timezone, goal = excluded.goal,
                 next_at = case when r.status <> 'active' or (r.cron, r.once_at, r.timezone)
                                     is not distinct from (excluded.cron, excluded.once_at, excluded.timezone)
                                then r.next_at else excluded.next_at end",
        )
        .bind(column(&all, |routine| routine.id))
        .bind(column(&all, |routine| routine.owner.0))
        .bind(column(&all, |routine| routine.bot_id.as_str()))
        .bind(column(&all, |routine| routine.channel_id.as_deref()))
        .bind(column(&all, |routine| routine.instruction.as_str()))
        .bind(column(&all, |routine| routine.cron.as_deref()))
        .bind(column(&all, |routine| routine.timezone.name()))
        .bind(column(&all, |routine| routine.next_at))
        .bind(column(&all, |routine| routine.created_at))
.bind(column(&all, |routine| routine.once_at))
.bind(goals)
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }

    /// With its history and its secret. False if the person has no such routine.
    pub async fn delete_routine(&self, owner: PersonId, id: Uuid, event: &AuditEvent) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query("delete from routines where person_id = $1 and id = $2");
        if query.bind(owner.0).bind(id).execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        audit::insert(&mut *tx, event).await?;
        tx.commit().await?;
        Ok(true)
    }
}

pub(crate) async fn drop_queued_runs(db: &mut PgConnection, routine: Uuid) -> Result<()> {
    let query = sqlx::query(
        "update routine_runs set status = 'stopped', due_at = null, event = null
         where routine_id = $1 and status = 'queued'",
    );
    query.bind(routine).execute(db).await?;
    Ok(())
}

/// A one-off is completed once it fires, so its run may still be queued, or wait on a card.
async fn forget_past_one_offs(db: &mut PgConnection, owner: PersonId) -> Result<()> {
    let query = sqlx::query(concat!(
        keep_newest!("$2" of "routines" ("id") by "once_at"
                     where "person_id = $1 and once_at is not null and status = 'completed'"),
        " and not exists (select from routine_runs where routine_id = routines.id and due_at is not null)",
    ));
    query.bind(owner.0).bind(PAST_ONE_OFFS_KEPT).execute(db).await?;
    Ok(())
}

async fn upsert(db: &mut PgConnection, routine: &Routine) -> Result<()> {
    sqlx::query(
        "insert into routines as r (id, person_id, bot_id, channel_id, instruction, author, cron, once_at, timezone,
                                    status, next_at, goal, switched_off, created_at)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
         on conflict (id) do update set channel_id = $4, instruction = $5, author = $6, cron = $7, once_at = $8,
             timezone = $9, status = $10, next_at = $11, goal = $12, switched_off = $13, failures_in_a_row = 0
         where r.person_id = $2",
    )
    .bind(routine.id)
    .bind(routine.owner.0)
    .bind(&routine.bot_id)
    .bind(&routine.channel_id)
    .bind(&routine.instruction)
    .bind(name_of(&routine.author))
    .bind(&routine.cron)
    .bind(routine.once_at)
    .bind(routine.timezone.name())
    .bind(name_of(&routine.status))
    .bind(routine.next_at)
    .bind(routine.goal.as_ref().map(serde_json::to_string).transpose()?)
    .bind(&routine.switched_off)
    .bind(routine.created_at)
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) fn read_routine(row: &PgRow) -> Result<Routine> {
    Ok(Routine {
        id: row.try_get("id")?,
        owner: PersonId(row.try_get("person_id")?),
        bot_id: row.try_get("bot_id")?,
        channel_id: row.try_get("channel_id")?,
        instruction: row.try_get("instruction")?,
        author: from_name(row.try_get("author")?)?,
        cron: row.try_get("cron")?,
        once_at: row.try_get("once_at")?,
        timezone: from_name(row.try_get("timezone")?)?,
        status: from_name(row.try_get("status")?)?,
        next_at: row.try_get("next_at")?,
        goal: row.try_get::<Option<&str>, _>("goal")?.map(serde_json::from_str).transpose()?,
        has_secret: row.try_get("has_secret")?,
        failures_in_a_row: row.try_get("failures_in_a_row")?,
        switched_off: row.try_get("switched_off")?,
        from_package: row.try_get("from_package")?,
        created_at: row.try_get("created_at")?,
    })
}
