//! Reads: what is known of a term, what a context declares, which spellings exist, and what matches a pattern.
//!
//! Suppose that `(genl leads worksFor)` and `(leads Ada Acme)` are stored.
//!
//! ```text
//! find      (worksFor ?who Acme)   ?who is Ada, resting on (leads Ada Acme)
//! describe  leads                  a slice whose one ancestor is worksFor
//! gloss     (leads Ada Acme)       "Ada leads Acme"
//! ```

mod find;
mod gloss;
mod relation;
mod roster;
mod similar;
mod slice;

pub use find::{Answer, Found, Pattern, find};
pub use gloss::{filled_gloss, gloss, gloss_as_read};
pub use roster::{iris, labelled, names, resolve};
pub use similar::similar;
pub(crate) use slice::texts;
pub use slice::{
    Capped, Constraint, Declared, List, TermSlice, ancestors, comments, constraints, declared, descendants,
    describe,
};
