//! Finding out which terms some words name, without asking about any spelling twice.

use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;

use lectern_logic::limits::QUOTE_BYTES;
use lectern_logic::location::Surrounding;
use lectern_text::document::{Document, Unit};
use lectern_text::resolution::{Roster, Wanted};

use crate::ports::{Interrupted, Vocabulary};

/// The terms that have been found so far, and the spellings that have been asked about.
#[derive(Debug, Default)]
pub struct Lookup {
    asked: Wanted,
    pub roster: Roster,
}

impl Lookup {
    /// Asks the vocabulary about whatever is new in `wanted`, and adds the answer to the roster.
    pub async fn add(&mut self, vocabulary: &dyn Vocabulary, wanted: Wanted) -> Result<(), Interrupted> {
        let new = wanted.without(&self.asked);
        let found = vocabulary.resolve(new.clone()).await?;
        self.asked.spellings.extend(new.spellings);
        self.asked.labels.extend(new.labels);
        self.roster.spellings.extend(found.spellings);
        self.roster.labels.extend(found.labels);
        Ok(())
    }
}

/// Gives every way in which any stretch of the texts could name a term. A text that is too long to quote is never
/// read.
pub fn wanted<'a>(texts: impl IntoIterator<Item = &'a str>) -> Wanted {
    let mut wanted = Wanted::default();
    for text in texts.into_iter().filter(|text| text.len() <= QUOTE_BYTES) {
        wanted.add(text);
    }
    wanted
}

/// Gives the unit's own words, and then those around it from the nearest outwards.
pub fn texts_of<'a>(unit: &Unit<'a>, surroundings: &'a [Surrounding]) -> Vec<&'a str> {
    [unit.text].into_iter().chain(surroundings.iter().rev().map(|around| around.text.as_str())).collect()
}

/// Gives the words of all the units' surroundings, each once.
pub fn texts_around(document: &Document, units: &[Unit]) -> BTreeSet<String> {
    units.iter().flat_map(|unit| document.surroundings(unit)).map(|around| around.text).collect()
}

/// Keeps the first of each term, in order.
pub fn distinct<T: Clone + Eq + Hash>(terms: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    terms.filter(|term| seen.insert(term.clone())).collect()
}
