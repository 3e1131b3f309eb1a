//! Holding a reading against the lines or triples that were expected of it.

mod aliases;
mod examples;
mod scoring;
#[cfg(test)]
mod tests;
mod triples;

pub use aliases::aliases;
pub use examples::worked_examples;
pub use scoring::{Comparison, Miss, MissKind, Scorer, Tally};
pub use triples::{Gold, Triple, as_written, comparable, letters, term};
