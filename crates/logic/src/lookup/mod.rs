//! How pure code reads a knowledge base.
//!
//! Every stored line is filed under a few [`Key`]s. A computation runs against a [`View`] of what has
//! been [`Fetched`] so far. When it asks for something that has not been, the view notes the [`Probe`] and
//! lets it run on to discover its other needs, but its result is thrown away: the caller fetches the
//! probes and runs it again. An answer therefore never rests on an unfetched key.
//!
//! Suppose that `(rewriteOf ship boat)` is stored, and a computation wants the representative of `boat`:
//!
//! ```text
//! attempt 1   asks for the lines about boat                      Needs([about boat])
//! attempt 2   finds the merge, and asks for those about ship     Needs([about ship])
//! attempt 3   has all that it asks for                           Done("ship")
//! ```

mod fetched;
mod keys;
mod memo;
mod overlaid;
mod overlay;
mod scope;
mod view;

pub use fetched::{Fetched, Lines, Probe, Remembered, Step};
pub use keys::{Key, Posting, declared_under, postings};
pub use scope::Scope;
pub use view::View;

pub use crate::memory::MemoryStore;
pub use crate::sentex::{Handle, Sentex};

pub(crate) use keys::{DECLARED_ARITY_GROUPS, constants};
pub(crate) use memo::{Ancestry, Arity, Group};
pub(crate) use overlaid::Overlaid;
pub(crate) use view::Layer;
