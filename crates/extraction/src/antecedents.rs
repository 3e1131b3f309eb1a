//! The names that a pronoun, a description such as "the firm", or a surname may stand for.
//!
//! A small model is shown these and not the earlier sentences, whose facts it would repeat under the wrong quote.

use std::collections::{HashMap, VecDeque};

use lectern_logic::{Literal, Name, Value, name};
use lectern_text::document::{Document, Unit};
use lectern_text::naming::without_article;
use lectern_text::references::{UNITS_BACK, first_few, is_short_for, names, recent, refers_back};

use crate::card::Card;

/// How many individuals are remembered, and how many names.
const REMEMBERED: usize = 40;

/// Whom the units so far have spoken of. Its size does not grow with the document.
#[derive(Debug, Clone, Default)]
pub struct Mentioned {
    /// The functor and arguments of each fact in the last few units, newest first.
    recent: VecDeque<Vec<(String, Vec<String>)>>,
    last_of_type: HashMap<String, String>,
    /// As they are written, newest first.
    names: VecDeque<String>,
    /// Each with its type if a line gave one, newest first.
    individuals: VecDeque<(Name, Option<Name>)>,
}

impl Mentioned {
    /// Each line is a sentence with its arguments' words. Every unit is noted, in order.
    pub fn note<'a>(&mut self, unit: &Unit, lines: impl IntoIterator<Item = (&'a Value, &'a [String])>) {
        let mut facts = Vec::new();
        names(unit.text).into_iter().for_each(|written| self.note_name(written));
        for (sentence, words) in lines {
            self.note_individuals(sentence);
            let Ok(literal) = Literal::parse(sentence) else { continue };
            let functor = if literal.negated { "not" } else { literal.head() };
            if let [only] = words {
                self.last_of_type.insert(functor.into(), only.clone());
            }
            let named =
                literal.args.iter().zip(words).filter(|(term, _)| term.is_symbol(name::is_individual));
            named.for_each(|(_, written)| self.note_name(without_article(written)));
            facts.push((functor.to_owned(), words.to_vec()));
        }
        self.recent.push_front(facts);
        self.recent.truncate(UNITS_BACK);
    }

    fn note_name(&mut self, written: &str) {
        self.names.retain(|known| known != written);
        self.names.push_front(written.into());
        self.names.truncate(REMEMBERED);
    }

    fn note_individuals(&mut self, sentence: &Value) {
        let is_typing =
            |(functor, arguments): &(&str, &[Value])| arguments.len() == 1 && !name::is_frame(functor);
        let stated = sentence.as_call().filter(is_typing).map(|(kind, _)| Name::from(kind));
        for individual in sentence.symbols().filter(|symbol| name::is_individual(symbol)) {
            let place = self.individuals.iter().position(|(name, _)| name == individual);
            let known = place.and_then(|place| self.individuals.remove(place)?.1);
            self.individuals.push_front((individual.clone(), known.or(stated.clone())));
            self.individuals.truncate(REMEMBERED);
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn individuals(&self) -> impl Iterator<Item = &(Name, Option<Name>)> {
        self.individuals.iter()
    }

    fn facts(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.recent.iter().flatten().map(|(functor, arguments)| (functor.as_str(), &arguments[..]))
    }

    pub fn was_subject(&self, name: &str) -> bool {
        self.facts()
            .filter_map(|(_, arguments)| arguments.first())
            .any(|subject| without_article(subject) == name)
    }

    /// Whether a recent fact gives the name this type, or asks it of the name.
    pub fn is_known_as(&self, name: &str, kind: &str, card: &Card) -> bool {
        self.facts().any(|(functor, arguments)| {
            let wanted = |place: usize| match arguments.len() {
                1 => Some(functor),
                _ => card.wanted(functor, place),
            };
            let mut places = arguments.iter().enumerate();
            places.any(|(place, words)| without_article(words) == name && wanted(place) == Some(kind))
        })
    }

    pub fn last_of(&self, kind: &str) -> Option<&str> {
        self.last_of_type.get(kind).map(String::as_str)
    }
}

/// The nearest come first. It is empty unless the unit or its lead-in refers back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Antecedents(pub Vec<String>);

impl Antecedents {
    /// The subjects of each earlier unit's facts come ahead of its other names. They may have no capital, as "the heron"
    /// has none, or come from further back by way of a pronoun.
    pub fn new(document: &Document, unit: &Unit, mentioned: &Mentioned) -> Self {
        let mut found = Vec::new();
        let earlier_units = recent(&document.units[..=unit.index]).enumerate();
        for (back, earlier) in earlier_units.filter(|(_, earlier)| !earlier.is_heading()) {
            let facts = mentioned.recent.get(back).map_or(&[][..], Vec::as_slice);
            let subjects = facts.iter().filter_map(|(_, arguments)| arguments.first());
            found.extend(subjects.map(|words| without_article(words)));
            let arguments =
                || facts.iter().flat_map(|(_, arguments)| arguments).map(|words| without_article(words));
            let in_full = |name| {
                let holding = arguments().filter(|words| format!(" {words} ").contains(&format!(" {name} ")));
                holding.min_by_key(|words| words.len()).unwrap_or(name)
            };
            found.extend(names(earlier.text).into_iter().map(in_full));
        }
        let own = Some(first_few(found.into_iter())).filter(|own| refers_back(unit.text, own));
        let all = own.into_iter().flatten().chain(document.antecedents_of_lead_in(unit));
        Self(first_few(all.map(str::to_owned)))
    }

    /// The one earlier name of which this word is the short form.
    pub fn in_full(&self, word: &str) -> Option<&str> {
        let mut meant = self.0.iter().filter(|full| *full == word || is_short_for(word, full));
        meant.next().filter(|_| meant.next().is_none()).map(String::as_str)
    }
}
