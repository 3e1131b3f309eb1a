//! What every service needs: errors, access, Postgres, safe retries, paging, the work queue, serving and telemetry.

pub mod access;
pub mod bases;
pub mod error;
mod ids;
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
