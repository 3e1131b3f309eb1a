//! How pure code reads a knowledge base.
//!
//! Every stored line is filed under a few [`Key`]s. A computation runs against a [`View`] of what has
//! been [`Fetched`] so far. When it asks for something that has not been, the view notes the [`Probe`] and
//! lets it run on to discover its other needs, but its result is thrown away: the caller fetches the
//! probes and runs it again. An answer therefore never rests on an unfetched key.

mod fetched;
mod keys;
mod memory;
mod overlay;
mod sentex;
mod view;

pub use fetched::{Fetched, Lines, Probe, Remembered, Step};
pub use keys::{Key, Posting, declared_under, postings};
pub use memory::MemoryStore;
pub use sentex::{Handle, Sentex};
pub use view::View;

pub(crate) use keys::{DECLARED_ARITY_GROUPS, constants, subjects};
pub(crate) use view::Layer;
