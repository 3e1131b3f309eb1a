//! The `guided` strategy, for small models: one sentence at a time, under a schema compiled from the
//! vocabulary. The model picks relations and copies words; the code supplies spans and spells names.
//!
//! Everything before the sentence depends on no document, so the model server keeps it in its cache.

mod card;
pub(crate) mod cast;
mod facts;
mod request;
mod spelling;
mod support;

pub use card::{Card, Example, Relation};
pub use facts::{Fact, read_answer};
pub use request::{MOST_EXAMPLES, MOST_FACTS, prompt};
pub use spelling::{individual, new_functor, new_term, spell};
pub use support::Support;
