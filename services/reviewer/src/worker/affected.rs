//! Which rows of a proposal have to be graded, and which others they have to be graded beside.

use std::collections::{BTreeSet, HashSet};

use crate::rows::grades::DOUBTED;

/// A touched term that every row watches.
pub const EVERYTHING: &str = "*";

/// What is needed to plan the grading of a row that is open, accepted or being applied.
pub struct Outline {
    pub number: u32,
    pub is_open: bool,
    pub is_stale: bool,
    pub names: Vec<String>,
    pub touches: Vec<String>,
    pub watches: Vec<String>,
    pub removes: bool,
    pub goes_first: bool,
}

impl Outline {
    /// Removals are made, and types and declarations are judged, before any other line.
    fn affects_earlier_rows(&self) -> bool {
        self.removes || self.goes_first
    }

    /// Says whether the row's line has any of these names.
    pub fn has_any(&self, names: &HashSet<&str>) -> bool {
        !names.is_empty() && self.names.iter().any(|name| names.contains(name.as_str()))
    }
}

/// Gives the names that these marks cast doubt on.
pub fn doubted<'a>(marks: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
    marks.into_iter().filter_map(|mark| mark.strip_prefix(DOUBTED))
}

/// Gives the open rows that are stale or watch a touched term.
pub fn wanted(rows: &[Outline], touched: &[String]) -> BTreeSet<u32> {
    let everything = touched.iter().any(|term| term == EVERYTHING);
    let doubted = HashSet::from_iter(doubted(touched));
    let touched = HashSet::from_iter(touched);
    let is_wanted = |row: &&Outline| {
        row.is_open && (everything || row.is_stale || meets(&row.watches, &touched) || row.has_any(&doubted))
    };
    rows.iter().filter(is_wanted).map(|row| row.number).collect()
}

/// Gives the open rows that watch what an altered row before them touches. `rows` are in order of number.
pub fn dependents(rows: &[Outline], altered: &BTreeSet<u32>) -> BTreeSet<u32> {
    let first = rows.iter().filter(|row| altered.contains(&row.number) && row.affects_earlier_rows());
    let mut touched: HashSet<_> = first.flat_map(|row| &row.touches).collect();
    let mut found = BTreeSet::new();
    for row in rows {
        if row.is_open && meets(&row.watches, &touched) {
            found.insert(row.number);
        }
        if altered.contains(&row.number) {
            touched.extend(&row.touches);
        }
    }
    found
}

/// Gives the wanted rows, with all the rows that their grades depend on, however indirectly.
pub fn company(rows: &[Outline], wanted: &BTreeSet<u32>) -> BTreeSet<u32> {
    let (mut watched, mut found) = (HashSet::new(), BTreeSet::new());
    for row in rows.iter().rev() {
        if wanted.contains(&row.number) || meets(&row.touches, &watched) {
            found.insert(row.number);
            watched.extend(&row.watches);
        }
    }
    let later = rows.iter().filter(|row| {
        row.affects_earlier_rows() && !found.contains(&row.number) && meets(&row.touches, &watched)
    });
    let more = BTreeSet::from_iter(later.map(|row| row.number));
    if more.is_empty() { found } else { company(rows, &(&found | &more)) }
}

fn meets(terms: &[String], others: &HashSet<&String>) -> bool {
    terms.iter().any(|term| others.contains(term))
}
