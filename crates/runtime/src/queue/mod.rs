//! The work queue: rows in Postgres, claimed with `SKIP LOCKED` under a short lease that is renewed.
//!
//! A claim is fenced. Whatever a worker stores, it stores in a transaction that first locks the work's
//! row under its own claim number, so one that stalled past its lease cannot commit.

mod worker;

use std::time::Duration;

use deadpool_postgres::Transaction;
use tonic::Code;
use uuid::Uuid;
pub use worker::{Handler, work};

use crate::postgres::Database;
use crate::{Error, Result};

const LEASE: Duration = Duration::from_secs(15);
const LEASE_LOST: &str = "LEASE_LOST";

/// Queues work in the transaction that causes it.
pub async fn enqueue(transaction: &Transaction<'_>, kb: i32, kind: &str, subject: &str) -> Result<()> {
    let insert = "insert into work (kb, kind, subject, trace) values ($1, $2, $3, $4)";
    transaction.execute(insert, &[&kb, &kind, &subject, &lectern_api::trace::current()]).await?;
    Ok(())
}

/// Leaves queued work to the workers of another kind. Whoever holds it goes on.
pub async fn redirect(transaction: &Transaction<'_>, kb: i32, kind: &str, subject: &str) -> Result<()> {
    let update = "update work set kind = $2, due = case when held then due else now() end where kb = $1 and subject = $3";
    transaction.execute(update, &[&kb, &kind, &subject]).await?;
    Ok(())
}

#[derive(Debug)]
pub struct Lease {
    pub kb: i32,
    pub kind: String,
    pub subject: String,
    /// How many workers vanished while holding this work.
    pub losses: u32,
    /// How many times it has been put back after a fault.
    pub retries: u32,
    id: Uuid,
    claim: i32,
    trace: Option<String>,
}

impl Lease {
    /// Claims the work that has been due longest; with `only`, that of one subject.
    pub async fn claim(database: &Database, kinds: &[String], only: Option<&str>) -> Result<Option<Self>> {
        let connection = database.connection().await?;
        let claim = "
            update work set claim = claim + 1, losses = losses + held::integer, held = true, due = now() + make_interval(secs => $3)
            where (kb, id) = (
                select kb, id from work
                where due <= now() and kind = any($1) and ($2::text is null or subject = $2)
                order by due limit 1 for update skip locked)
            returning kb, kind, subject, losses, retries, id, claim, trace";
        let row = connection
            .query_opt(&connection.prepare_cached(claim).await?, &[&kinds, &only, &LEASE.as_secs_f64()])
            .await?;
        Ok(row.map(|row| Self {
            kb: row.get("kb"),
            kind: row.get("kind"),
            subject: row.get("subject"),
            losses: row.get::<_, i32>("losses") as u32,
            retries: row.get::<_, i32>("retries") as u32,
            id: row.get("id"),
            claim: row.get("claim"),
            trace: row.get("trace"),
        }))
    }

    fn still_held(rows: u64) -> Result<()> {
        match rows {
            0 => Err(Error::new(Code::Aborted, LEASE_LOST, "another worker has taken this work over")),
            _ => Ok(()),
        }
    }

    /// Makes the transaction fail unless this claim is still the latest.
    pub async fn fence(&self, transaction: &Transaction<'_>) -> Result<()> {
        let lock = "select from work where kb = $1 and id = $2 and claim = $3 for update";
        Self::still_held(transaction.execute(lock, &[&self.kb, &self.id, &self.claim]).await?)
    }

    /// Fences, and clears the count of faults, so that long work is not ended by faults that are far apart.
    pub async fn progress(&self, transaction: &Transaction<'_>) -> Result<()> {
        let clear = "update work set losses = 0, retries = 0 where kb = $1 and id = $2 and claim = $3";
        Self::still_held(transaction.execute(clear, &[&self.kb, &self.id, &self.claim]).await?)
    }

    /// Ends the work and commits, unless another worker has claimed it since.
    pub async fn complete(&self, transaction: Transaction<'_>) -> Result<()> {
        let delete = "delete from work where kb = $1 and id = $2 and claim = $3";
        Self::still_held(transaction.execute(delete, &[&self.kb, &self.id, &self.claim]).await?)?;
        Ok(transaction.commit().await?)
    }

    async fn reschedule(&self, database: &Database, after: Duration, held: bool, faults: i32) -> Result<()> {
        let update = "
            update work set due = now() + make_interval(secs => $4), held = $5, retries = retries + $6
            where kb = $1 and id = $2 and claim = $3 and held";
        let connection = database.connection().await?;
        Self::still_held(
            connection
                .execute(update, &[&self.kb, &self.id, &self.claim, &after.as_secs_f64(), &held, &faults])
                .await?,
        )
    }
}
