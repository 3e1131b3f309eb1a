//! Text to values, values to lines and sentences, and back.

mod line;
mod read;
mod sentence;
mod value;

pub use line::{Line, Strength};
pub use read::{Position, SyntaxError, Values, read, read_all};
pub use sentence::{Conclusion, Condition, Literal, Rule, Sentence, Wrappers};
pub use value::{Float, Value};
