//! Holding a reading against the lines or triples that were expected of it.
//!
//! The [`Judge`] is the way in. It writes what was read as the gold set would, and counts what agrees:
//!
//! ```text
//! expected   (worksFor Ada Acme)   (worksFor Bo Acme)
//! read       (worksFor Ada Acme)   (worksFor Acme Bo)
//! result     1 correct of 2 read and 2 expected, and one miss: "arguments reversed"
//! ```
//!
//! [`worked_examples`] and [`aliases()`] turn a gold set's training texts into lines that help the reader.

mod aliases;
mod examples;
mod judge;
mod scoring;
#[cfg(test)]
mod tests;
mod triples;

pub use aliases::aliases;
pub use examples::worked_examples;
pub use judge::{Judge, Judged, ReadLine, Statements};
pub use scoring::{Comparison, Miss, MissKind, Tally};
pub use triples::Triple;
