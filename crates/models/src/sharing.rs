//! Limits on a server that hold across every process which uses it.

use std::pin::Pin;

use crate::{Answer, ModelError, Server};

/// A boxed future, which lets [`SharedLimits`] be a trait object.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Keeps count of a server's slots and rate for all processes together.
pub trait SharedLimits: Send + Sync {
    /// Runs the request in one of the server's slots, and within its rate. It gives `None` if no slot is free for
    /// now.
    fn within<'a>(
        &'a self,
        server: &'a Server,
        request: Pending<'a, Result<Answer, ModelError>>,
    ) -> Pending<'a, Option<Result<Answer, ModelError>>>;
}
