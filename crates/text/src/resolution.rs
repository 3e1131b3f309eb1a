//! Which terms a document's own words already name.
//!
//! Spellings are generated from the text and the knowledge base is asked which exist, so the cost follows
//! the document and not the vocabulary.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use lectern_logic::words::words;
use lectern_logic::{Name, limits, name};

use crate::document::Unit;
use crate::stretch::{Spelling, Stretch};

/// What to ask the knowledge base's roster.
#[derive(Debug, Default, Clone)]
pub struct Wanted {
    pub spellings: BTreeSet<String>,
    pub labels: BTreeSet<String>,
}

/// The roster's answer: representatives, by spelling and by label.
#[derive(Debug, Default, Clone)]
pub struct Roster {
    pub spellings: HashMap<String, Name>,
    pub labels: HashMap<String, Name>,
}

/// Words of a text, and the known term that they name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Resolution {
    pub term: Name,
    /// The words in the form in which labels are compared.
    pub surface: String,
    pub unit: usize,
    /// Where the words stand in the document, in code points.
    pub span: Range<usize>,
}

impl Wanted {
    /// Adds every way in which any stretch of the text could name a term.
    pub fn add(&mut self, text: &str) {
        for stretch in Stretch::all(text, &words(text)) {
            self.add_stretch(stretch);
        }
    }

    /// Leaves out what has been asked already.
    pub fn without(self, asked: &Self) -> Self {
        Self { spellings: &self.spellings - &asked.spellings, labels: &self.labels - &asked.labels }
    }

    /// Adds every way in which this one stretch could name a term.
    pub fn add_stretch(&mut self, stretch: Stretch) {
        for (spelling, _) in stretch.spellings() {
            match spelling {
                Spelling::Label(surface) => self.labels.insert(surface),
                Spelling::Name(name) if name::role(&name).is_none() || !name::is_resolvable(&name) => {
                    continue;
                }
                Spelling::Name(name) => self.spellings.insert(name),
            };
        }
    }
}

impl Roster {
    /// Gives the terms that a stretch names, best first. A name has no singular: Evans is not Evan.
    pub fn terms(&self, stretch: Stretch) -> impl Iterator<Item = &Name> {
        let is_capitalised = stretch.as_written().starts_with(char::is_uppercase);
        stretch.spellings().into_iter().filter_map(move |(spelling, is_singular)| {
            let term = match spelling {
                Spelling::Label(surface) => self.labels.get(&surface),
                Spelling::Name(name) => self.spellings.get(&name),
            };
            term.filter(|term| !(is_singular && is_capitalised && name::is_individual(term)))
        })
    }

    /// Gives every term that was found, by a spelling or by a label.
    pub fn all_terms(&self) -> BTreeSet<Name> {
        self.spellings.values().chain(self.labels.values()).cloned().collect()
    }

    /// Gives the terms that a text's words name, in order.
    pub fn named_in(&self, text: &str) -> Vec<Name> {
        self.resolve_text(text).into_iter().map(|found| found.term).collect()
    }

    /// Finds the known terms in a text that is no unit. The spans count from its start.
    pub fn resolve_text(&self, text: &str) -> Vec<Resolution> {
        self.resolve_at(text, 0, 0)
    }

    /// Finds the first of the text's longest words that name the term.
    pub fn words_for<'a>(&self, term: &Name, text: &'a str) -> Option<&'a str> {
        let all = words(text);
        let found = Stretch::all(text, &all).find(|stretch| self.terms(*stretch).any(|named| named == term));
        found.map(|stretch| &text[stretch.bytes()])
    }

    /// Finds the known terms in a unit, with the spans of their words.
    pub fn resolve(&self, unit: &Unit) -> Vec<Resolution> {
        self.resolve_at(unit.text, unit.index, unit.span.start)
    }

    /// Takes the longest stretch first, and lets none overlap. A text that is too long to quote is never read, and
    /// names nothing.
    fn resolve_at(&self, text: &str, unit: usize, start: usize) -> Vec<Resolution> {
        let all = if text.len() <= limits::QUOTE_BYTES { words(text) } else { Vec::new() };
        let offset = |byte: usize| start + text[..byte].chars().count();
        let mut found = Vec::new();
        for (stretch, term) in Stretch::split(text, &all, |stretch| self.terms(stretch).next().cloned()) {
            let Some(term) = term else { continue };
            let span = offset(stretch.bytes().start)..offset(stretch.bytes().end);
            found.push(Resolution { term, surface: stretch.surface(), unit, span });
        }
        found
    }
}
