//! Rewriting stored lines: the model is shown them and answers with what should stand in their place.

mod diff;
mod entries;
mod request;
mod succession;

pub use diff::Diff;
pub use entries::entries;
pub use request::{CARD_TERMS, RELATIVES, Selection, terms};
pub use succession::successor;
