//! What every service needs: errors, access, Postgres, safe retries, paging, the work queue, serving and telemetry.
//!
//! A call that starts a reading meets these modules in this order:
//!
//! ```text
//! SubmitReading { kb: "default", request_id: "7f3a", … }, with a bearer token
//!   serve      verifies the token, and holds its caller to the limits
//!   access     checks the caller's roles on `default`
//!   validate   checks the sizes of the request's fields
//!   requests   opens a transaction, or gives the answer that "7f3a" already got
//!   queue      adds work in that transaction, for a worker to claim later
//!   error      turns a failure at any step into a gRPC status with a reason
//! ```

pub mod access;
pub mod bases;
pub mod error;
mod ids;
pub mod metrics;
pub mod page;
pub mod postgres;
pub mod prune;
pub mod queue;
pub mod requests;
pub mod serve;
pub mod stream;
pub mod telemetry;
pub mod validate;

pub use error::{Error, Result};
pub use ids::{DocumentRevision, KbId, KbRevision, ProposalId};
