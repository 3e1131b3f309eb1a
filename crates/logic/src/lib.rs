//! The knowledge language and everything that can be decided about it: reading, canonical form, the
//! critic, corrections, verdicts and queries. Nothing here does I/O; see [`lookup`] for how stored
//! lines reach it.

pub mod batch;
pub mod canonical;
mod checked_names;
pub mod coining;
pub mod consequences;
mod core_functor;
pub mod correction;
pub mod critic;
pub mod dependencies;
pub mod export;
pub mod flags;
pub mod limits;
pub mod location;
pub mod lookup;
pub mod name;
pub mod prefetch;
pub mod problem;
pub mod provenance;
pub mod query;
mod relatives;
pub mod similarity;
pub mod syntax;
pub mod verdict;
pub mod words;

mod matching;
mod taxonomy;
#[cfg(test)]
mod tests;

pub use checked_names::{ContextName, IndividualName, Misspelled, RelationName, TypeName, VariableName};
pub use core_functor::CoreFunctor;
pub use name::Name;
pub use syntax::{Line, Literal, Sentence, Strength, Value};
pub use taxonomy::Scope;

/// The lines that every knowledge base starts with.
pub const CORE_VOCABULARY: &str = include_str!("core.kb");
