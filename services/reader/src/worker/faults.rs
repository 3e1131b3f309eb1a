//! When a job waits, and when it gives up.

use std::time::Duration;

use lectern_api::Reason;
use lectern_api::reader::JobKind;
use lectern_runtime::postgres::Database;
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, Result};
use tonic::Code;

/// A document that kills this many workers in a row ends as failed.
const MOST_LOSSES: u32 = 3;
/// A job gives up after this many faults that may be its own, such as a timeout or a panic.
const MOST_FAULTS: i32 = 5;
/// A job that waits for its budget looks again this often, since a budget may be raised before midnight.
const LOOK_AT_BUDGET: Duration = Duration::from_secs(300);

const ERASURE: i32 = JobKind::Erasure as i32;

/// Fails a job during which too many workers have died. An erasure never gives up over faults that may pass.
pub async fn check_losses(database: &Database, lease: &Lease) -> Result<()> {
    let erasing = "select from jobs where kb = $1 and id = $2::text::uuid and kind = $3";
    if lease.losses >= MOST_LOSSES
        && database.connection().await?.execute(erasing, &[&lease.kb, &lease.subject, &ERASURE]).await? == 0
    {
        let message = format!(
            "{MOST_LOSSES} workers in a row died during this job; look at their logs, and retry it to go on"
        );
        return Err(Error::new(Reason::WorkersLost, message));
    }
    Ok(())
}

/// Notes a fault on its job, and ends the job unless it is to be tried again. A model server or a service
/// that is away, or the next day's budget, is waited for, however long it takes.
pub async fn record(database: &Database, lease: &Lease, error: &Error) -> Result<()> {
    let mut connection = database.connection().await?;
    let transaction = connection.transaction().await?;
    lease.fence(&transaction).await?;
    let note = "
        update jobs set error = $3, error_reason = $4, faults = faults + $5
        where kb = $1 and id = $2::text::uuid returning faults, kind";
    let until_budget = if error.has_reason(Reason::BudgetSpent) { error.retry_after() } else { None };
    let message = error.to_string().replace('\0', "\u{FFFD}");
    let counts = i32::from(error.code() != Code::Unavailable && until_budget.is_none());
    let noted =
        transaction.query_opt(note, &[&lease.kb, &lease.subject, &message, &error.reason(), &counts]).await?;
    if let Some(wait) = until_budget {
        transaction.commit().await?;
        drop(connection);
        return lease.postpone_all(database, wait.min(LOOK_AT_BUDGET)).await;
    }
    if error.is_passing()
        && noted.is_some_and(|job| job.get::<_, i32>(0) < MOST_FAULTS || job.get::<_, i32>(1) == ERASURE)
    {
        return Ok(transaction.commit().await?);
    }
    let state = if error.has_reason(Reason::DocumentChanged) { "cancelled" } else { "failed" };
    let end = "update jobs set state = $3, ended = now() where kb = $1 and id = $2::text::uuid";
    transaction.execute(end, &[&lease.kb, &lease.subject, &state]).await?;
    lease.complete(transaction).await
}
