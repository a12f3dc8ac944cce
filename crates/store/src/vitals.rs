//! Counts that tell an operator how the deployment is doing.

use crate::{Result, Store, jobs};

#[derive(sqlx::FromRow)]
pub struct Vitals {
    pub cards_pending: i64,
    pub accounts_to_reconnect: i64,
    pub computers_running: i64,
    /// Runs that wait for a process to take them over.
    pub runs_unclaimed: i64,
    /// How long the most overdue routine has been due.
    pub routines_late_seconds: f64,
    pub database_bytes: i64,
    /// Of the last scheduled backup, in seconds since 1970.
    pub backup_at: Option<f64>,
    pub backup_was_complete: Option<bool>,
    #[sqlx(skip)]
    pub jobs_waiting: i64,
    #[sqlx(skip)]
    pub jobs_late_seconds: f64,
}

impl Store {
    pub async fn vitals(&self) -> Result<Vitals> {
        let query = sqlx::query_as(
            "select (select count(*) from approvals where status = 'pending') as cards_pending,
                    (select count(*) from accounts where needs_reconnect) as accounts_to_reconnect,
                    (select count(*) from computers where lease_until > now()) as computers_running,
                    (select count(*) from threads where lease_until < now()) as runs_unclaimed,
                    (select greatest(date_part('epoch', now() - min(next_at)), 0) from routines)
                        as routines_late_seconds,
                    pg_database_size(current_database()) as database_bytes,
                    (select date_part('epoch', made_at) from backup_schedule) as backup_at,
                    (select was_complete from backup_schedule) as backup_was_complete",
        );
        let mut vitals: Vitals = query.fetch_one(&self.pool).await?;
        if jobs::has_queue(&self.pool).await? {
            // Not the queue's view, which a first start makes a moment after its table.
            let query = sqlx::query_as(
                "select count(*), greatest(date_part('epoch', now() - min(run_at)), 0)
                 from graphile_worker._private_jobs
                 where locked_at is null and run_at <= now() and attempts < max_attempts",
            );
            (vitals.jobs_waiting, vitals.jobs_late_seconds) = query.fetch_one(&self.pool).await?;
        }
        Ok(vitals)
    }

    /// This process's connections to the database: those in use, and the most that it opens.
    pub fn connections(&self) -> (u32, u32) {
        let busy = self.pool.size().saturating_sub(self.pool.num_idle() as u32);
        (busy, self.pool.options().get_max_connections())
    }
}
