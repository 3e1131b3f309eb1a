//! The knowledge language and everything that can be decided about it: reading, canonical form, the critic,
//! corrections, verdicts and queries. Nothing here does I/O; see [`lookup`] for how stored lines reach it.
//!
//! Take the text `[(worksFor Ada Acme) DefaultContext]`.
//!
//! 1. [`Line::parse`] gives a [`Line`], with the sentence `(worksFor Ada Acme)` and its context.
//! 2. [`critic::check`] holds the line against what is stored. With `(argIsa worksFor 1 person)`,
//!    `(genl ship thing)` and `(ship Ada)` stored, it gives the [`Problem`](problem::Problem) "argument 1 of
//!    worksFor must be of type person, but Ada is of type ship". With `(person Ada)`, it admits the line.
//! 3. [`batch::plan`] checks a whole edit in that way, and gives the [`Sentex`](lookup::Sentex)es to store.
//! 4. The store files each sentex under the keys that [`lookup::postings`] gives.
//! 5. An [`inference`] then answers the pattern `(worksFor ?who Acme)` with `Ada`.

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
mod grammar;
pub mod identity;
pub mod inference;
pub mod limits;
pub mod location;
pub mod lookup;
mod matching;
pub mod measures;
mod memory;
pub mod name;
pub mod names;
mod plan;
pub mod prefetch;
pub mod preview;
pub mod problem;
pub mod provenance;
pub mod query;
mod relatives;
mod sentex;
pub mod similarity;
pub mod syntax;
mod taxonomy;
pub mod time;
pub mod verdict;
pub mod words;

#[cfg(test)]
mod tests;

pub use checked_names::{ContextName, IndividualName, Misspelled, RelationName, TypeName, VariableName};
pub use core_functor::CoreFunctor;
pub use lookup::Scope;
pub use name::Name;
pub use syntax::{Line, Literal, Sentence, Strength, Value};
pub use time::Period;

/// The lines that every knowledge base starts with.
pub const CORE_VOCABULARY: &str = include_str!("core.kb");
