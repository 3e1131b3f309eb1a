//! Rewriting stored lines: the model is shown them and answers with what should stand in their place.
//!
//! [`Selection::prompt`] shows `[(parkedAt Van7 NorthYard) DefaultContext]` with the instruction "The van has moved to
//! the south yard." From the answer, [`entries()`] reads `[(parkedAt Van7 SouthYard) DefaultContext]`. The [`Diff`] adds
//! that line and removes the old one, and [`successor`] says that the new line takes the old one's place.

mod diff;
mod entries;
mod periods;
mod request;
mod succession;

pub use diff::Diff;
pub use entries::entries;
pub use periods::with_periods;
pub use request::{CARD_TERMS, RELATIVES, Selection, terms};
pub use succession::successor;
