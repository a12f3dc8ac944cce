//! People and their accounts.

/// One who has never signed in does not count, since they may never.
macro_rules! acting_admins {
    () => {
        "people where role = 'admin' and deactivated_at is null and not invited"
    };
}

mod deactivation;
pub mod directory;
mod erasure;
mod export;
pub mod groups;
pub mod holdings;
pub mod identities;
mod password_links;
mod setup;
mod totp;
pub(crate) mod ways_in;

use chrono_tz::Tz;
use openduet_core::text::{from_name, name_of, without_nul};
use openduet_core::{Person, PersonId, Role};
use serde::Serialize;
use sqlx::postgres::PgRow;
use sqlx::{PgConnection, PgExecutor, Row};
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::deactivation::ActivityChange;
pub(crate) use self::deactivation::halt_routines;
pub use self::erasure::Erasure;
pub use self::password_links::{PasswordReset, RESET_EVENT};
use crate::audit::{self, AuditEvent};
use crate::{Result, Store};

pub struct NewPerson<'a> {
    pub email: &'a str,
    pub name: &'a str,
    pub role: Role,
    pub timezone: Tz,
    pub password_hash: Option<&'a str>,
}

/// A person, and the state of their account.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    #[serde(flatten)]
    pub person: Person,
    pub active: bool,
    /// They have been invited, or added by a directory, and have not yet signed in.
    pub invited: bool,
    pub has_password: bool,
    /// Signing in with the password also takes a code.
    pub has_totp: bool,
}

pub enum RoleChange {
    Changed(Person),
    NoSuchPerson,
    LastAdmin,
}

impl Store {
    /// Fails with a unique violation when the address is taken.
    pub async fn add_person(&self, new: NewPerson<'_>) -> Result<Person> {
        insert(&self.pool, &new).await
    }

    /// As [`Self::add_person`], together with the audit row that says who did.
    pub async fn add_person_audited(
        &self,
        new: NewPerson<'_>,
        event: impl FnOnce(&Person) -> AuditEvent,
    ) -> Result<Person> {
        let mut tx = self.pool.begin().await?;
        let person = insert(&mut *tx, &new).await?;
        audit::insert(&mut *tx, &event(&person)).await?;
        tx.commit().await?;
        Ok(person)
    }

    /// `None` for someone who is deactivated, so that nothing is done in their name.
    pub async fn person(&self, id: PersonId) -> Result<Option<Person>> {
        Ok(self.member(id).await?.filter(|member| member.active).map(|member| member.person))
    }

    pub async fn member(&self, id: PersonId) -> Result<Option<Member>> {
        let query = sqlx::query("select * from people where id = $1").bind(id.0);
        query.fetch_optional(&self.pool).await?.as_ref().map(read_member).transpose()
    }

    /// Active or not.
    pub async fn person_by_email(&self, email: &str) -> Result<Option<Person>> {
        Ok(self.person_with_password_hash(email).await?.map(|(member, _)| member.person))
    }

    pub async fn person_with_password_hash(&self, email: &str) -> Result<Option<(Member, Option<String>)>> {
        let query = sqlx::query("select * from people where email = lower($1)").bind(folded_email(email));
        let row = query.fetch_optional(&self.pool).await?;
        row.map(|row| Ok((read_member(&row)?, row.try_get("password_hash")?))).transpose()
    }

    /// In order of address, starting after `after`.
    pub async fn people(&self, after: &str, limit: u32) -> Result<Vec<Member>> {
        let query = sqlx::query("select * from people where email > $1 order by email limit $2")
            .bind(without_nul(after))
            .bind(i64::from(limit));
        query.fetch_all(&self.pool).await?.iter().map(read_member).collect()
    }

    pub async fn admin_ids(&self) -> Result<Vec<PersonId>> {
        let query = sqlx::query_scalar::<_, uuid::Uuid>(
            "select id from people where role = 'admin' and deactivated_at is null",
        );
        Ok(query.fetch_all(&self.pool).await?.into_iter().map(PersonId).collect())
    }

    pub async fn update_profile(
        &self,
        id: PersonId,
        name: Option<&str>,
        timezone: Option<Tz>,
    ) -> Result<Person> {
        let query = sqlx::query(
            "update people set name = coalesce($2, name), timezone = coalesce($3, timezone)
             where id = $1 returning *",
        )
        .bind(id.0)
        .bind(name.map(without_nul))
        .bind(timezone.map(Tz::name));
        read_person(&query.fetch_one(&self.pool).await?)
    }

    /// Also ends every session of that person, since someone else may hold one.
    pub async fn set_password_hash(&self, id: PersonId, hash: &str, event: &AuditEvent) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query(
            "with ended as (delete from tokens where person_id = $1 and kind = 'session')
             update people set password_hash = $2 where id = $1",
        )
        .bind(id.0)
        .bind(hash)
        .execute(&mut *tx)
        .await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    pub async fn set_role(
        &self,
        id: PersonId,
        role: Role,
        event: impl FnOnce(&Person) -> AuditEvent,
    ) -> Result<RoleChange> {
        let mut tx = self.pool.begin().await?;
        lock_admins(&mut tx).await?;
        let query = sqlx::query("update people set role = $2 where id = $1 returning *");
        let Some(row) = query.bind(id.0).bind(name_of(&role)).fetch_optional(&mut *tx).await? else {
            return Ok(RoleChange::NoSuchPerson);
        };
        if first_admin(&mut *tx).await?.is_none() {
            return Ok(RoleChange::LastAdmin);
        }
        let person = read_person(&row)?;
        audit::insert(&mut *tx, &event(&person)).await?;
        tx.commit().await?;
        Ok(RoleChange::Changed(person))
    }
}

/// An address as it is kept. Postgres's `lower` alone would depend on the database's locale.
pub fn folded_email(email: &str) -> String {
    without_nul(email.trim()).to_lowercase()
}

/// Makes transactions that depend on who is an admin take turns, across replicas.
async fn lock_admins(tx: &mut PgConnection) -> Result<()> {
    sqlx::query("select pg_advisory_xact_lock(hashtext('openduet admins'))").execute(tx).await?;
    Ok(())
}

async fn first_admin(db: impl PgExecutor<'_>) -> Result<Option<Person>> {
    let query = sqlx::query(concat!("select * from ", acting_admins!(), " order by id limit 1"));
    query.fetch_optional(db).await?.as_ref().map(read_person).transpose()
}

async fn insert(db: impl PgExecutor<'_>, new: &NewPerson<'_>) -> Result<Person> {
    let query = sqlx::query(
        "insert into people (id, email, name, role, timezone, password_hash)
         values ($1, lower($2), $3, $4, $5, $6) returning *",
    )
    .bind(Uuid::now_v7())
    .bind(folded_email(new.email))
    .bind(without_nul(new.name))
    .bind(name_of(&new.role))
    .bind(new.timezone.name())
    .bind(new.password_hash);
    read_person(&query.fetch_one(db).await?)
}

async fn insert_invited(tx: &mut PgConnection, new: &NewPerson<'_>) -> Result<Person> {
    let person = insert(&mut *tx, new).await?;
    sqlx::query("update people set invited = true where id = $1").bind(person.id.0).execute(tx).await?;
    Ok(person)
}

fn read_member(row: &PgRow) -> Result<Member> {
    Ok(Member {
        person: read_person(row)?,
        active: row.try_get::<Option<chrono::DateTime<chrono::Utc>>, _>("deactivated_at")?.is_none(),
        invited: row.try_get("invited")?,
        has_password: row.try_get::<Option<&str>, _>("password_hash")?.is_some(),
        has_totp: row.try_get::<Option<i64>, _>("totp_step")?.is_some(),
    })
}

/// Reads a row that has the columns of `people` under their own names.
pub(crate) fn read_person(row: &PgRow) -> Result<Person> {
    Ok(Person {
        id: PersonId(row.try_get("id")?),
        email: row.try_get("email")?,
        name: row.try_get("name")?,
        role: from_name(row.try_get("role")?)?,
        timezone: from_name(row.try_get("timezone")?)?,
        groups: row.try_get("groups")?,
    })
}
