//! What a file holds and its stored text lacks, which is always told.

use std::collections::BTreeMap;

const PLACES_NAMED: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Code,
    Formula,
    Struck,
    Hidden,
    Embedded,
    FootnoteMark,
    Symbol,
    Placeholder,
    Picture,
    Chart,
    Comment,
    PageHead,
    Slanted,
    Menu,
    Swallowed,
    Reply,
    HiddenCells,
    HiddenSheet,
    HiddenSlide,
    Uncalculated,
    Damaged,
}

impl Omission {
    fn what(self) -> &'static str {
        match self {
            Self::Code => "code or preformatted text",
            Self::Formula => "mathematics",
            Self::Struck => "struck-out text",
            Self::Hidden => "hidden text",
            Self::Embedded => "the text of another file within it",
            Self::FootnoteMark => "a raised number that is taken for a footnote's mark",
            Self::Symbol => "a symbol that its font does not name, written as \u{FFFD}",
            Self::Placeholder => "the prompt of a field that nobody has filled in",
            Self::Picture => "a picture",
            Self::Chart => "a chart or a diagram",
            Self::Comment => "a comment",
            Self::PageHead => "a page's header or footer",
            Self::Slanted => "slanting text, such as a watermark",
            Self::Menu => "a menu, a banner or a footer",
            Self::Swallowed => {
                "markup after a `<script/>` or the like, which only an .xhtml file may close so"
            }
            Self::Reply => "a quoted earlier message",
            Self::HiddenCells => "a hidden or filtered-out cell",
            Self::HiddenSheet => "a hidden sheet",
            Self::HiddenSlide => "a hidden slide",
            Self::Uncalculated => "a formula that was saved without its result",
            Self::Damaged => "a damaged part",
        }
    }
}

/// How many places there are of each kind.
#[derive(Debug, Default)]
pub struct Omissions(BTreeMap<Omission, usize>);

impl Omissions {
    pub fn add(&mut self, omission: Omission, places: usize) {
        if places > 0 {
            *self.0.entry(omission).or_default() += places;
        }
    }

    /// Each is worded to follow the file's name.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let remark = |(omission, places): (&Omission, &usize)| {
            format!("has {}, which is not read (places: {places})", omission.what())
        };
        self.0.iter().map(remark)
    }
}

/// A choice that the file left open, which is told as an omission is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guess {
    PlainHeaders,
    SameTable,
    SameRows,
}

impl Guess {
    /// It is worded to follow the file's name.
    pub fn remark(self) -> &'static str {
        match self {
            Self::PlainHeaders => {
                "has a table whose plain first row is taken for its headers; if it is not, add a row of them"
            }
            Self::SameRows => {
                "has columns on both sides of an empty one, which are read as one table; if they are two, move one below the other"
            }
            Self::SameTable => {
                "has rows below an empty one, which are read under the headers above it; if they are another table, make its headers bold"
            }
        }
    }
}

/// The first few, and how many more there are.
pub fn listed(places: &[impl ToString]) -> String {
    let named = Vec::from_iter(places.iter().take(PLACES_NAMED).map(ToString::to_string)).join(", ");
    match places.len().saturating_sub(PLACES_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
