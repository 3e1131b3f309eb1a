//! Reads: what is known of a term, what a context declares, which spellings exist, and what matches a pattern.

mod find;
mod relation;
mod roster;
mod slice;

pub use find::{Answer, Pattern, find};
pub use roster::{iris, labelled, resolve};
pub use slice::{
    Capped, Constraint, Declared, TermSlice, ancestors, comments, constraints, declared, descendants,
    describe,
};
