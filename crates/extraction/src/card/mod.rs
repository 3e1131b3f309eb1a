//! The vocabulary that a prompt shows: all of it if that fits, and otherwise what the text calls for.

mod choosing;
pub(crate) mod listing;
mod relation;

pub(crate) use choosing::Stock;
use lectern_logic::Name;
use lectern_logic::query::TermSlice;
pub use relation::{Card, Relation};

/// The most that a caller wants shown, whatever fits.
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

#[derive(Debug, Clone, Default)]
pub struct Terms {
    pub types: Vec<TermSlice>,
    /// Every predicate that is no type, whatever its number of arguments.
    pub relations: Vec<TermSlice>,
    pub dropped: Dropped,
    pub detail: Detail,
}

impl Terms {
    pub fn is_cut(&self) -> bool {
        self.dropped != Dropped::default()
    }

    pub(crate) fn holds(&self, name: &Name) -> bool {
        self.types.iter().chain(&self.relations).any(|slice| slice.representative == *name)
    }
}
