//! The `guided` strategy, for small models: one sentence at a time, under a schema. The model lists facts in words;
//! the code holds their relations to the vocabulary, supplies spans and spells names.
//!
//! Everything before the sentence depends on no document, so the model server keeps it in its cache.

mod arguments;
mod card;
pub(crate) mod cast;
mod countries;
mod demonstrations;
mod facts;
mod general;
mod given;
mod relations;
mod request;
mod spelling;
#[cfg(test)]
mod tests;
mod typing;
mod wording;
mod worked;

pub use arguments::Scene;
pub use card::{Card, Relation};
pub use cast::{Cast, Mentioned};
pub use facts::{Answer, Fact, MOST_FACTS, read_answer};
pub use general::is_general;
pub use given::Given;
pub use relations::{Choice, Placed, coined, named_terms, placed};
pub use request::Opening;
pub(crate) use request::about_sentence;
pub use spelling::{individual, new_functor, new_term, spell};
pub(crate) use worked::mention;
pub use worked::{Example, MOST_EXAMPLES};
