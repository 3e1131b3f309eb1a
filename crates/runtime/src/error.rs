//! The one place where a failure becomes a gRPC status.

use std::time::Duration;

use deadpool_postgres::{PoolError, TimeoutType};
use lectern_api::Reason;
use lectern_api::client::{PUSHBACK, status_name};
use tokio_postgres::error::SqlState;
use tonic::{Code, Status};
use tonic_types::StatusExt;

/// What a handler or a worker's step gives.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure as the caller will get it: a gRPC code, a stable reason and a message.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", .0.message())]
pub struct Error(Status);

/// A status travels in headers, which stop at 16 KiB, and holds its message twice.
const MESSAGE_CHARS: usize = 600;
const BEHIND_A_FAILURE: &str = "internal error: an earlier statement of the transaction failed";

impl Error {
    /// Makes an error with the reason's code. A very long message is cut.
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        let mut message = message.into();
        if let Some((end, _)) = message.char_indices().nth(MESSAGE_CHARS) {
            message.replace_range(end.., "…");
        }
        Self(reason.status(message))
    }

    /// Says that a field of the request is missing or malformed.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Reason::InvalidArgument, message)
    }

    /// Says that the request is past one of the limits.
    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(Reason::TooLarge, message)
    }

    /// Makes a refusal that says when to call again.
    pub fn busy(reason: Reason, message: impl Into<String>, retry_after: Duration) -> Self {
        let mut details = reason.details();
        details.set_retry_info(Some(retry_after));
        Self(Status::with_error_details(reason.code(), message, details))
    }

    /// Makes a refusal that a client's library retries by itself in a moment. The waits are spread out, so that those
    /// who are refused together do not return together.
    pub(crate) fn shed(reason: Reason, message: impl Into<String>) -> Self {
        Self::shed_for(reason, message, Duration::from_millis(fastrand::u64(250..1000)))
    }

    /// Makes a refusal that a client's library retries by itself after this short wait.
    pub(crate) fn shed_for(reason: Reason, message: impl Into<String>, retry_after: Duration) -> Self {
        let mut refusal = Self::busy(reason, message, retry_after);
        refusal.0.metadata_mut().insert(PUSHBACK, (retry_after.as_millis() as u64 + 1).into());
        refusal
    }

    /// Gives the wait that a refusal from [`Error::busy`] asks for.
    pub fn retry_after(&self) -> Option<Duration> {
        self.0.get_details_retry_info()?.retry_delay
    }

    /// Reports a fault in Lectern. The cause may quote a document, so it goes to the caller and is logged only at the
    /// level `trace`.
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

    /// Wraps the status that broke a caller's own stream. Unlike `From<Status>`, it blames no other service.
    pub fn of_stream(status: Status) -> Self {
        Self(status)
    }

    /// Gives the gRPC code that the caller will see.
    pub fn code(&self) -> Code {
        self.0.code()
    }

    /// Gives the reason's word, such as `KB_NOT_FOUND`. It is empty if the status has none.
    pub fn reason(&self) -> String {
        self.0.get_details_error_info().map(|info| info.reason).unwrap_or_default()
    }

    /// Says whether this is why the call failed.
    pub fn has_reason(&self, reason: Reason) -> bool {
        self.reason() == reason.as_str()
    }

    /// Describes the error for a log. Only messages that cannot quote a document or a model are given whole.
    pub fn summary(&self) -> String {
        use Reason::{DatabaseFull, DatabaseUnavailable, ModelUnreachable, PeerRefused, PeerUnreachable};
        let quote_nothing =
            [DatabaseUnavailable, DatabaseFull, PeerRefused, PeerUnreachable, ModelUnreachable];
        if quote_nothing.into_iter().any(|reason| self.has_reason(reason)) {
            return self.to_string();
        }
        format!("{} {}", status_name(self.code()), self.reason())
    }

    /// Says whether Postgres refused a statement only because an earlier one of its transaction had failed.
    pub(crate) fn is_behind_a_failure(&self) -> bool {
        self.0.message() == BEHIND_A_FAILURE
    }

    /// Says whether the same call may succeed later.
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
            let is_io = std::error::Error::source(&error).is_some_and(|cause| cause.is::<std::io::Error>());
            if error.is_closed() || is_io {
                return database_unavailable(&root_cause(&error));
            }
            return Self::internal(format!("{error}: {}", root_cause(&error)));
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
            // These classes are connections, authentication, a missing database, rollbacks, resources, shutdowns and
            // I/O.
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
            PoolError::Timeout(TimeoutType::Wait) => {
                Self::shed(Reason::Overloaded, "every connection to Postgres is busy; try again shortly")
            }
            // Whatever Postgres's reason for refusing a connection, the call is not at fault.
            error => database_unavailable(&root_cause(&error)),
        }
    }
}

impl From<prost::DecodeError> for Error {
    fn from(error: prost::DecodeError) -> Self {
        Self::internal(format!("a stored message is damaged: {error}"))
    }
}

fn database_unavailable(cause: &str) -> Error {
    let mut message = format!("Postgres is not available: {cause}");
    if cause.contains("TLS") || cause.contains("certificate") {
        message += "; name its authority with sslrootcert in the address, or set another sslmode there";
    }
    Error::new(Reason::DatabaseUnavailable, message)
}

/// Gives the message of the last error in a chain of causes.
pub fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}
