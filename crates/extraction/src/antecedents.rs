//! The names that a pronoun, a description such as "the firm", or a surname may stand for.
//!
//! A small model is shown these and not the earlier sentences, whose facts it would repeat under the wrong quote.

use std::collections::{HashMap, VecDeque};

use lectern_logic::{Literal, Name, Value, name};
use lectern_text::document::{Document, Unit};
use lectern_text::naming::without_article;
use lectern_text::references::{UNITS_BACK, first_few, is_short_for, names, refers_back};

use crate::card::Card;

/// How many individuals are remembered, and how many names.
const REMEMBERED: usize = 40;

/// The names that one unit may refer back to, the nearest first. There are none unless the unit or its lead-in refers
/// back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Antecedents(pub Vec<String>);

impl Antecedents {
    /// Finds the unit's antecedents. The subjects of each earlier unit's facts come ahead of its other names. They
    /// may have no capital, as "the heron" has none, or come from further back by way of a pronoun.
    pub fn new(document: &Document, unit: &Unit, mentioned: &Mentioned) -> Self {
        let mut found = Vec::new();
        for (back, earlier) in document.recent(unit).enumerate().filter(|(_, earlier)| !earlier.is_heading())
        {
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
        let earlier = first_few(found.into_iter());
        let own = if refers_back(unit.text, &earlier) { earlier } else { Vec::new() };
        let all = own.into_iter().chain(document.antecedents_of_lead_in(unit));
        Self(first_few(all.map(str::to_owned)))
    }

    /// Gives the earlier name of which this word is the short form, if there is just one.
    pub fn in_full(&self, word: &str) -> Option<&str> {
        let meant = Vec::from_iter(self.0.iter().filter(|full| *full == word || is_short_for(word, full)));
        if let [only] = meant[..] { Some(only.as_str()) } else { None }
    }
}

/// Whom the units so far have spoken of. Its size does not grow with the document.
#[derive(Debug, Clone, Default)]
pub struct Mentioned {
    /// The functor and arguments of each fact in the last few units, newest first.
    recent: VecDeque<Vec<(String, Vec<String>)>>,
    /// For each type, the words of the last individual that was given it.
    last_of_type: HashMap<String, String>,
    /// The names as they are written, newest first.
    names: VecDeque<String>,
    /// The individuals, each with its type if a line gave one, newest first.
    individuals: VecDeque<(Name, Option<Name>)>,
}

impl Mentioned {
    /// Takes note of a unit and its lines, each a sentence with its arguments' words. Every unit must be noted, in
    /// order.
    pub fn note<'a>(&mut self, unit: &Unit, lines: impl IntoIterator<Item = (&'a Value, &'a [String])>) {
        let mut facts = Vec::new();
        for written in names(unit.text) {
            self.note_name(written);
        }
        for (sentence, words) in lines {
            self.note_individuals(sentence);
            let Ok(literal) = Literal::parse(sentence) else { continue };
            let functor = if literal.negated { "not" } else { literal.head() };
            if let [only] = words {
                self.last_of_type.insert(functor.into(), only.clone());
            }
            let arguments = literal.args.iter().zip(words);
            for (_, written) in arguments.filter(|(term, _)| term.is_symbol(name::is_individual)) {
                self.note_name(without_article(written));
            }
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

    /// Gives the latest names as they are written, newest first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// Gives the latest individuals, newest first, each with its type if a line gave one.
    pub fn individuals(&self) -> impl Iterator<Item = &(Name, Option<Name>)> {
        self.individuals.iter()
    }

    /// Says whether the name is the first argument of a recent fact.
    pub fn was_subject(&self, name: &str) -> bool {
        let mut subjects = self.recent.iter().flatten().filter_map(|(_, arguments)| arguments.first());
        subjects.any(|subject| without_article(subject) == name)
    }

    /// Says whether a recent fact gives the name this type, or asks that type of it.
    pub fn is_known_as(&self, name: &str, kind: &str, card: &Card) -> bool {
        self.recent.iter().flatten().any(|(functor, arguments)| {
            let type_at = |place| {
                if arguments.len() == 1 { Some(functor.as_str()) } else { card.wanted(functor, place) }
            };
            let mut places = arguments.iter().enumerate();
            places.any(|(place, words)| without_article(words) == name && type_at(place) == Some(kind))
        })
    }

    /// Gives the words for the last individual that a line gave this type.
    pub fn last_of(&self, kind: &str) -> Option<&str> {
        self.last_of_type.get(kind).map(String::as_str)
    }
}
