//! What the terminal and the web page share, so that they say the same things and answer to the same keys. It is a
//! plain client of the services.

pub mod acts;
pub mod answers;
pub mod filters;
pub mod gaps;
pub mod notes;
pub mod terms;
pub mod text;

pub mod batches;
mod client;

pub use client::ReviewClient;
