//! The loop that every worker runs.

use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::{LEASE, LEASE_LOST, Lease};
use crate::postgres::Database;
use crate::{Error, Result};

const POLL: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub trait Handler: Sync {
    fn kinds(&self) -> Vec<String>;

    /// Does the work, and ends it with [`Lease::complete`]. It may be dropped at any await.
    fn run(&self, lease: &Lease) -> impl Future<Output = Result<()>> + Send;

    /// Records a fault where callers can see it. Either it ends the work with [`Lease::complete`], or the
    /// work is tried again later.
    fn record_fault(&self, lease: &Lease, error: &Error) -> impl Future<Output = Result<()>> + Send;
}

/// Takes work until `shutdown`, and then hands back what it holds.
pub async fn work(
    database: &Database,
    handler: &impl Handler,
    only: Option<&str>,
    shutdown: &CancellationToken,
) {
    let kinds = handler.kinds();
    while !shutdown.is_cancelled() {
        let pause = match Lease::claim(database, &kinds, only).await {
            Ok(Some(lease)) => {
                let span = tracing::info_span!(
                    "work",
                    otel.kind = "consumer",
                    kind = lease.kind,
                    subject = lease.subject
                );
                lease.trace.iter().for_each(|parent| lectern_api::trace::adopt(&span, parent));
                attend(database, handler, &lease, shutdown).instrument(span).await;
                continue;
            }
            Ok(None) => POLL,
            Err(error) => {
                tracing::warn!(%error, "cannot claim work");
                Duration::from_secs(1)
            }
        };
        shutdown.run_until_cancelled(tokio::time::sleep(pause)).await;
    }
}

async fn attend(database: &Database, handler: &impl Handler, lease: &Lease, shutdown: &CancellationToken) {
    let outcome = tokio::select! {
        biased;
        outcome = handler.run(lease) => Some(outcome),
        lost = keep_renewing(database, lease) => Some(Err(lost)),
        () = shutdown.cancelled() => None,
    };
    let settled = match outcome {
        None => lease.reschedule(database, Duration::ZERO, false, 0).await,
        Some(Err(error)) if !error.has_reason(LEASE_LOST) => {
            tracing::warn!(%error, retries = lease.retries, "the work met a fault");
            let recorded = handler.record_fault(lease, &error).await;
            let wait = LONGEST_WAIT.min(Duration::from_millis(500) * 2u32.pow(lease.retries.min(10)));
            recorded.and(lease.reschedule(database, wait, false, 1).await)
        }
        Some(outcome) => outcome,
    };
    if let Err(error) = settled
        && !error.has_reason(LEASE_LOST)
    {
        tracing::warn!(%error, "could not hand the work back; it will be claimed when its lease ends");
    }
}

/// Ends only when the lease is lost. While Postgres is away the work goes on, since fencing makes that safe.
async fn keep_renewing(database: &Database, lease: &Lease) -> Error {
    loop {
        tokio::time::sleep(LEASE / 4).await;
        match lease.reschedule(database, LEASE, true, 0).await {
            Err(error) if error.has_reason(LEASE_LOST) => return error,
            Err(error) => tracing::warn!(%error, "could not renew the lease"),
            Ok(()) => {}
        }
    }
}
