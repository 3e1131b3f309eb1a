//! The vocabulary that a prompt shows, which is called its card: all of it if that fits, and otherwise what the text
//! calls for.
//!
//! `Stock` fetches a context's terms once, and chooses the [`Terms`] for each text. Say that one of them is `worksFor`,
//! whose arguments must be a `person` and an `organisation`. The two strategies are shown it differently:
//!
//! ```text
//! open, from a listing of the terms:   (worksFor person organisation)
//! guided, from a `Card` of them:       worksFor: a person works for an organisation
//! ```

mod choosing;
pub(crate) mod listing;
mod relation;

pub use choosing::Stock;
pub(crate) use choosing::{FEW, LISTED, is_deprecated};
use lectern_logic::Name;
use lectern_logic::query::TermSlice;
pub use relation::{Card, Relation};

/// The most types and relations that a caller wants shown, however many fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Caps {
    pub types: usize,
    pub relations: usize,
}

/// How much is said of each term. Every term by its name alone is worth more than some of them described.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Comments,
    Glosses,
    Names,
}

/// How many of the context's terms are not shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Dropped {
    pub types: usize,
    pub relations: usize,
    /// There are more than were counted.
    pub more: bool,
}

/// The terms that were chosen for one prompt.
#[derive(Debug, Clone, Default)]
pub struct Terms {
    pub types: Vec<TermSlice>,
    /// Every predicate that is no type, whatever its number of arguments.
    pub relations: Vec<TermSlice>,
    pub dropped: Dropped,
    pub detail: Detail,
}

impl Terms {
    /// Says whether some of the context's terms are not shown.
    pub fn is_cut(&self) -> bool {
        self.dropped != Dropped::default()
    }

    /// Says whether the name is among those shown.
    pub(crate) fn holds(&self, name: &Name) -> bool {
        self.types.iter().chain(&self.relations).any(|slice| slice.representative == *name)
    }
}
