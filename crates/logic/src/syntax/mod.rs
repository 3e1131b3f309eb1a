//! The data of the language, with how it is read from text and printed. It knows nothing of what is stored.
//!
//! [`read`] turns the text `[(not (person Tern)) DefaultContext]` into a [`Value`]: a vector of a list and a
//! symbol. As a [`Line`], the list is its sentence and the symbol is its context. As a [`Sentence`], the list is
//! a fact: a negated [`Literal`] with the functor `person` and the one argument `Tern`.
//!
//! The steps from a value to a line and to a sentence can refuse it, and are in `grammar.rs`.

mod line;
mod read;
mod sentence;
mod value;

pub use line::{Line, Strength};
pub use read::{LINE_BYTES, NESTING, Position, SyntaxError, Values, read, read_all};
pub use sentence::COUNT;
pub use sentence::{Conclusion, Condition, Count, Demand, Literal, Rule, Sentence, Wrappers};
pub(crate) use sentence::{DIRECTIONS, is_wrapper};
pub use value::{Float, Value};
