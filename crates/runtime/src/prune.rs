//! Forgetting old rows, a few at a time.

use std::time::Duration;

use crate::Result;
use crate::postgres::Database;

const INTERVAL: Duration = Duration::from_secs(600);

/// A table, and the condition that its old rows meet.
pub type Old = (&'static str, &'static str);

/// Request ids are forgotten after a week. The KB keeps its own, since the review worker may repeat an edit after any
/// length of time.
pub const OLD_REQUESTS: Old = ("requests", "created < now() - interval '7 days'");

/// Deletes the old rows of these tables, now and every ten minutes after.
pub async fn keep_pruning(database: &Database, old: &[Old]) -> ! {
    loop {
        if let Err(error) = prune(database, old).await {
            tracing::warn!(error = error.summary(), "could not prune old rows");
        }
        tokio::time::sleep(INTERVAL).await;
    }
}

async fn prune(database: &Database, old: &[Old]) -> Result<()> {
    for (table, condition) in old {
        let delete = format!(
            "delete from {table} where ctid = any(array(select ctid from {table} where {condition} limit 1000 for update skip locked))"
        );
        while database.connection().await?.execute(&delete, &[]).await? > 0 {}
    }
    Ok(())
}
