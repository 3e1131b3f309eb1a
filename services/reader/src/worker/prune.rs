//! Forgetting finished jobs, a model's old answers, and the replies that are kept for a retry of a request.

use std::time::Duration;

use lectern_runtime::Result;
use lectern_runtime::postgres::Database;

const INTERVAL: Duration = Duration::from_secs(600);

/// A document's failure stays in view until it has a newer job.
const OLD: [(&str, &str); 4] = [
    ("spending", "day < current_date - 2"),
    ("answers", "created < now() - interval '30 days'"),
    ("jobs", "ended < now() - interval '7 days' and not (needs_retry and document <> '')"),
    ("requests", "created < now() - interval '7 days'"),
];

async fn prune(database: &Database) -> Result<()> {
    for (table, condition) in OLD {
        let delete = format!(
            "delete from {table} where ctid = any(array(select ctid from {table} where {condition} limit 1000 for update skip locked))"
        );
        while database.connection().await?.execute(&delete, &[]).await? > 0 {}
    }
    Ok(())
}

pub async fn keep_pruning(database: &Database) -> ! {
    loop {
        if let Err(error) = prune(database).await {
            tracing::warn!(error = error.summary(), "could not prune finished jobs");
        }
        tokio::time::sleep(INTERVAL).await;
    }
}
