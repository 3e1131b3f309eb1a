//! Which terms a document's own words already name.
//!
//! Spellings are generated from the text and the knowledge base is asked which exist, so the cost follows
//! the document and not the vocabulary.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use lectern_logic::words::words;
use lectern_logic::{Name, name};

use crate::segments::Segment;
use crate::stretch::{Spelling, Stretch};

/// What to ask the knowledge base's roster.
#[derive(Debug, Default, Clone)]
pub struct Wanted {
    pub spellings: BTreeSet<String>,
    pub labels: BTreeSet<String>,
}

/// The roster's answer: representatives, by spelling and by label.
#[derive(Debug, Default)]
pub struct Roster {
    pub spellings: HashMap<String, Name>,
    pub labels: HashMap<String, Name>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Resolution {
    pub term: Name,
    pub surface: String,
    pub segment: usize,
    /// In code points of the document.
    pub span: Range<usize>,
}

impl Wanted {
    /// Adds every way in which any stretch of the text could name a term.
    pub fn add(&mut self, text: &str) {
        Stretch::all(text, &words(text)).for_each(|stretch| self.add_stretch(stretch));
    }

    pub fn without(self, asked: &Self) -> Self {
        Self { spellings: &self.spellings - &asked.spellings, labels: &self.labels - &asked.labels }
    }

    pub(crate) fn add_stretch(&mut self, stretch: Stretch) {
        for spelling in stretch.spellings() {
            match spelling {
                Spelling::Label(surface) => self.labels.insert(surface),
                Spelling::Name(name) => {
                    name::role(&name).is_some() && name::is_resolvable(&name) && self.spellings.insert(name)
                }
            };
        }
    }
}

impl Roster {
    /// The terms that a stretch names, best first.
    pub(crate) fn terms(&self, stretch: Stretch) -> impl Iterator<Item = &Name> {
        stretch.spellings().into_iter().filter_map(|spelling| match spelling {
            Spelling::Label(surface) => self.labels.get(&surface),
            Spelling::Name(name) => self.spellings.get(&name),
        })
    }

    /// Longest stretch first, and with no overlap.
    pub fn resolve(&self, segment: &Segment) -> Vec<Resolution> {
        let all = words(segment.text);
        let offset = |byte: usize| segment.span.start + segment.text[..byte].chars().count();
        let (mut rest, mut found) = (all.as_slice(), Vec::new());
        while !rest.is_empty() {
            let named = Stretch::starting(segment.text, rest)
                .find_map(|stretch| Some((stretch, self.terms(stretch).next()?)));
            rest = &rest[named.map_or(1, |(stretch, _)| stretch.words.len())..];
            found.extend(named.map(|(stretch, term)| Resolution {
                term: term.clone(),
                surface: stretch.surface(),
                segment: segment.index,
                span: offset(stretch.bytes().start)..offset(stretch.bytes().end),
            }));
        }
        found
    }
}
