//! A statement whose caller has gone is cancelled. Otherwise it would run on, and the connection's next user would
//! wait behind it.

use std::sync::atomic::{AtomicBool, Ordering};

use tokio_postgres::error::SqlState;
use tokio_postgres::{CancelToken, Error, NoTls};
use tokio_postgres_rustls::MakeRustlsConnect;

/// Watches the statements of one connection, while that is out of its pool.
pub(super) struct CancelOnDrop {
    /// There is none behind a pooler: PgBouncer 1.18 crashes if whoever cancels hangs up at once, as a command that ends does.
    token: Option<CancelToken>,
    tls: Option<MakeRustlsConnect>,
    is_spoiled: AtomicBool,
}

/// Cancels the running statement when it is dropped, unless it has been emptied first.
struct InFlight<'a>(Option<&'a CancelOnDrop>);

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        // A cancellation may arrive late and stop some other statement, so the connection is not used again.
        if let Some(cancel_on_drop) = self.0
            && !cancel_on_drop.is_spoiled.swap(true, Ordering::Relaxed)
            && let Some(token) = cancel_on_drop.token.clone()
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            let tls = cancel_on_drop.tls.clone();
            runtime.spawn(async move {
                let _or_its_timeout_ends_it = match tls {
                    Some(tls) => token.cancel_query(tls).await,
                    None => token.cancel_query(NoTls).await,
                };
            });
        }
    }
}

impl CancelOnDrop {
    /// Watches a connection whose statements `token` can cancel.
    pub fn new(token: Option<CancelToken>, tls: Option<MakeRustlsConnect>) -> Self {
        Self { token, tls, is_spoiled: AtomicBool::new(false) }
    }

    /// Says whether the connection must be closed, and not returned to its pool.
    pub fn is_spoiled(&self) -> bool {
        self.is_spoiled.load(Ordering::Relaxed)
    }

    /// Keeps the connection from being used again.
    pub fn spoil(&self) {
        self.is_spoiled.store(true, Ordering::Relaxed);
    }

    /// Runs a statement, which Postgres is told to cancel if this future is dropped.
    pub async fn watch<T>(&self, statement: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
        let mut in_flight = InFlight(Some(self));
        let outcome = statement.await;
        in_flight.0 = None;
        // After a failover, the server may have become a standby.
        if outcome.as_ref().err().and_then(Error::code) == Some(&SqlState::READ_ONLY_SQL_TRANSACTION) {
            self.spoil();
        }
        outcome
    }
}
