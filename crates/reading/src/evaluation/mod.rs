//! Holding a reading against the lines or triples that were expected of it.

mod aliases;
mod examples;
mod frames;
mod notation;
mod scoring;
#[cfg(test)]
mod tests;

pub use aliases::aliases;
pub use examples::worked_examples;
pub use notation::{Notation, Triple, comparable, folded};
pub use scoring::{Comparison, Miss, MissKind, Scorer, Tally};
