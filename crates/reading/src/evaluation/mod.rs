//! Holding a reading against the lines or triples that were expected of it.

mod examples;
mod notation;
mod scoring;

pub use examples::worked_examples;
pub use notation::{Notation, Triple, comparable, folded};
pub use scoring::{Comparison, Miss, MissKind, Scorer, Tally};
