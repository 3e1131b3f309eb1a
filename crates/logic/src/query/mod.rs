//! Reads: what is known of a term, what a context declares, which spellings exist, and what matches a pattern.

mod find;
mod gloss;
mod relation;
mod roster;
mod similar;
mod slice;

pub use find::{Answer, Pattern, find};
pub use gloss::{filled_gloss, gloss};
pub use roster::{iris, labelled, names, resolve};
pub use similar::similar;
pub use slice::{
    Capped, Constraint, Declared, List, TermSlice, ancestors, comments, constraints, declared, descendants,
    describe,
};
