//! What a file holds and its stored text lacks. A remark always tells of it.

use std::collections::BTreeMap;

const PLACES_NAMED: usize = 20;

/// A kind of thing that is left out of the stored text, worded to follow "has". Remarks come in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Omission {
    #[error("code or preformatted text")]
    Code,
    #[error("mathematics")]
    Formula,
    #[error("struck-out text")]
    Struck,
    #[error("hidden text")]
    Hidden,
    #[error("the text of another file within it")]
    Embedded,
    #[error("a raised number that is taken for a footnote's mark")]
    FootnoteMark,
    #[error("a symbol that its font does not name, written as \u{FFFD}")]
    Symbol,
    #[error("the prompt of a field that nobody has filled in")]
    Placeholder,
    #[error("a picture")]
    Picture,
    #[error("a chart or a diagram")]
    Chart,
    #[error("a comment")]
    Comment,
    #[error("a page's header or footer")]
    PageHead,
    #[error("slanting text, such as a watermark")]
    Slanted,
    #[error("a menu, a banner or a footer")]
    Menu,
    #[error("markup after a `<script/>` or the like, which only an .xhtml file may close so")]
    Swallowed,
    #[error("a quoted earlier message")]
    Reply,
    #[error("a hidden or filtered-out cell")]
    HiddenCells,
    #[error("a hidden sheet")]
    HiddenSheet,
    #[error("a hidden slide")]
    HiddenSlide,
    #[error("a formula that was saved without its result")]
    Uncalculated,
    #[error("a damaged part")]
    Damaged,
}

/// A count of the places where each kind of thing was left out.
#[derive(Debug, Default)]
pub struct Omissions(BTreeMap<Omission, usize>);

impl Omissions {
    /// Counts some more places, which may be none.
    pub fn add(&mut self, omission: Omission, places: usize) {
        if places > 0 {
            *self.0.entry(omission).or_default() += places;
        }
    }

    /// Gives one remark for each kind, worded to follow the file's name.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(kind, places)| format!("has {kind}, which is not read (places: {places})"))
    }
}

/// A choice that the file left open, with the remark that tells of it, worded to follow the file's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Guess {
    #[error("has a table whose plain first row is taken for its headers; if it is not, add a row of them")]
    PlainHeaders,
    #[error(
        "has rows below an empty one, which are read under the headers above it; if they are another table, make its headers bold"
    )]
    SameTable,
    #[error(
        "has columns on both sides of an empty one, which are read as one table; if they are two, move one below the other"
    )]
    SameRows,
}

/// Lists the first few places, and says how many more there are.
pub fn listed(places: &[impl ToString]) -> String {
    let named = Vec::from_iter(places.iter().take(PLACES_NAMED).map(ToString::to_string)).join(", ");
    match places.len().saturating_sub(PLACES_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
