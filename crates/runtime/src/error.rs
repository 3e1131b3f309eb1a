//! The one place where a failure becomes a gRPC status.

use std::time::Duration;

use deadpool_postgres::{PoolError, TimeoutType};
use lectern_api::Reason;
use lectern_api::client::PUSHBACK;
use tokio_postgres::error::SqlState;
use tonic::{Code, Status};
use tonic_types::StatusExt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", .0.message())]
pub struct Error(Status);

/// A status travels in headers, which stop at 16 KiB, and holds its message twice.
const MESSAGE_CHARS: usize = 600;
const BEHIND_A_FAILURE: &str = "internal error: an earlier statement of the transaction failed";

impl Error {
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        let mut message = message.into();
        if let Some((end, _)) = message.char_indices().nth(MESSAGE_CHARS) {
            message.replace_range(end.., "…");
        }
        Self(Status::with_error_details(reason.code(), message, reason.details()))
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Reason::InvalidArgument, message)
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(Reason::TooLarge, message)
    }

    /// A refusal that says when to call again.
    pub fn busy(reason: Reason, message: impl Into<String>, retry_after: Duration) -> Self {
        let mut details = reason.details();
        details.set_retry_info(Some(retry_after));
        Self(Status::with_error_details(reason.code(), message, details))
    }

    /// The same, for so short a wait that a client's library should call again by itself.
    pub(crate) fn shed(reason: Reason, message: impl Into<String>, retry_after: Duration) -> Self {
        let mut refusal = Self::busy(reason, message, retry_after);
        refusal.0.metadata_mut().insert(PUSHBACK, (retry_after.as_millis() as u64 + 1).into());
        refusal
    }

    /// How long a refusal from [`Error::busy`] asks its caller to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        self.0.get_details_retry_info()?.retry_delay
    }

    /// The cause may quote a document, so it goes to the caller and is logged only at the level `trace`.
    #[track_caller]
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(at = %std::panic::Location::caller(), "internal error");
        tracing::trace!(%cause);
        Self::new(Reason::Internal, format!("internal error: {cause}"))
    }

    /// Names the item at fault, for a program.
    pub fn about(self, item: &str, value: impl ToString) -> Self {
        let mut details = self.0.get_error_details();
        details.set_error_info(self.reason(), Reason::DOMAIN, [(item.to_owned(), value.to_string())]);
        Self(Status::with_error_details(self.code(), self.0.message(), details))
    }

    /// What broke a caller's own stream, which is no peer's fault.
    pub fn of_stream(status: Status) -> Self {
        Self(status)
    }

    pub fn code(&self) -> Code {
        self.0.code()
    }

    pub fn reason(&self) -> String {
        self.0.get_details_error_info().map(|info| info.reason).unwrap_or_default()
    }

    pub fn has_reason(&self, reason: Reason) -> bool {
        self.reason() == reason.as_str()
    }

    /// For a log. Only messages that cannot quote a document or a model are given whole.
    pub fn summary(&self) -> String {
        use Reason::{DatabaseFull, DatabaseUnavailable, ModelUnreachable, PeerRefused, PeerUnreachable};
        let quote_nothing =
            [DatabaseUnavailable, DatabaseFull, PeerRefused, PeerUnreachable, ModelUnreachable];
        match quote_nothing.into_iter().any(|reason| self.has_reason(reason)) {
            true => self.to_string(),
            false => format!("{} {}", lectern_api::client::status_name(self.code()), self.reason()),
        }
    }

    pub(crate) fn is_behind_a_failure(&self) -> bool {
        self.0.message() == BEHIND_A_FAILURE
    }

    pub fn is_passing(&self) -> bool {
        lectern_api::client::is_passing(&self.0)
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        error.0
    }
}

/// A status from another service. A fault in reaching it is this service's trouble, not its caller's.
impl From<Status> for Error {
    fn from(status: Status) -> Self {
        match status.code() {
            Code::Unauthenticated | Code::PermissionDenied => Self::new(
                Reason::PeerRefused,
                format!("another Lectern service refused this one's token: {}", status.message()),
            ),
            _ if std::error::Error::source(&status).is_some() => Self::new(
                Reason::PeerUnreachable,
                format!("another Lectern service cannot be reached: {}", root_cause(&status)),
            ),
            code => Self(Status::with_details(code, status.message(), status.details().to_vec().into())),
        }
    }
}

impl From<tokio_postgres::Error> for Error {
    #[track_caller]
    fn from(error: tokio_postgres::Error) -> Self {
        let Some(server) = error.as_db_error() else {
            let is_connection = error.is_closed()
                || std::error::Error::source(&error).is_some_and(|cause| cause.is::<std::io::Error>());
            let cause = root_cause(&error);
            return if is_connection {
                database_unavailable(cause)
            } else {
                Self::internal(format!("{error}: {cause}"))
            };
        };
        match server.code() {
            &SqlState::CHARACTER_NOT_IN_REPERTOIRE => {
                Self::invalid("the request holds a NUL character, which cannot be stored; remove it")
            }
            &SqlState::QUERY_CANCELED => {
                Self::new(Reason::DatabaseTimeout, "Postgres took too long; try again")
            }
            &SqlState::IN_FAILED_SQL_TRANSACTION => Self::new(Reason::Internal, BEHIND_A_FAILURE),
            &SqlState::DISK_FULL => Self::new(
                Reason::DatabaseFull,
                "Postgres's disk is full, and nothing of this request was stored; make room, and send it again",
            ),
            &SqlState::READ_ONLY_SQL_TRANSACTION | &SqlState::IDLE_IN_TRANSACTION_SESSION_TIMEOUT => {
                database_unavailable(server.message())
            }
            // Connections, authentication, a missing database, rollbacks, resources, shutdowns and I/O.
            code if ["08", "28", "3D", "40", "53", "57", "58"].contains(&&code.code()[..2]) => {
                database_unavailable(server.message())
            }
            code => {
                tracing::error!(sqlstate = code.code(), "Postgres refused a statement");
                Self::internal(server.message())
            }
        }
    }
}

impl From<PoolError> for Error {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Timeout(TimeoutType::Wait) => Self::shed(
                Reason::Overloaded,
                "every connection to Postgres is busy; try again shortly",
                a_moment(),
            ),
            // Whatever Postgres's reason for refusing a connection, the call is not at fault.
            error => database_unavailable(root_cause(&error)),
        }
    }
}

impl From<prost::DecodeError> for Error {
    fn from(error: prost::DecodeError) -> Self {
        Self::internal(format!("a stored message is damaged: {error}"))
    }
}

/// Spread out, so that those who are refused together do not return together.
pub(crate) fn a_moment() -> Duration {
    Duration::from_millis(fastrand::u64(250..1000))
}

fn database_unavailable(cause: impl std::fmt::Display) -> Error {
    let cause = cause.to_string();
    let way_out = match cause.contains("TLS") || cause.contains("certificate") {
        true => "; name its authority with sslrootcert in the address, or set another sslmode there",
        false => "",
    };
    Error::new(Reason::DatabaseUnavailable, format!("Postgres is not available: {cause}{way_out}"))
}

pub fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}
