//! Limits on a server that hold across every process which uses it.

use std::pin::Pin;

use crate::{Answer, ModelError, Server};

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

pub trait SharedLimits: Send + Sync {
    /// Runs the request in one of the server's slots, and within its rate. `None` if it has no slot for now.
    fn within<'a>(
        &'a self,
        server: &'a Server,
        request: Pending<'a, Result<Answer, ModelError>>,
    ) -> Pending<'a, Option<Result<Answer, ModelError>>>;
}
