//! The relations and types that a query may use, with what goes in each of a relation's places.

use std::collections::{BTreeMap, BTreeSet};

use lectern_logic::query::TermSlice;
use lectern_logic::words::{label_surface, spell_out, stem};
use lectern_logic::{Name, Value, name};
use lectern_text::english::{is_same_word, is_stop_word};
use lectern_text::values::{holds_a_date, holds_a_number};

use crate::values::is_date;

/// What one place of a relation takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Slot {
    /// An individual of one of these types, or of any type if there are none.
    Individual(Vec<Name>),
    /// A number or an amount.
    Number,
    Date,
    Text,
    /// Nothing is declared of it, and nothing is stored in it.
    Unknown,
}

/// A relation between two things.
pub struct Relation {
    pub slice: TermSlice,
    pub slots: [Slot; 2],
}

/// The terms that a question calls for, and what is stored that bears on how to read it.
pub struct Lexicon {
    pub relations: Vec<Relation>,
    pub types: Vec<TermSlice>,
    /// The predicates that take another number of arguments than two.
    pub others: Vec<TermSlice>,
    /// A value that is stored as some relation's second argument, by that relation.
    pub samples: BTreeMap<Name, Value>,
    /// Each stored text that the question has, with the relations that hold it.
    pub held_texts: BTreeMap<String, Vec<Name>>,
}

impl Lexicon {
    /// Sorts the terms. `samples` should have a value for each relation that [`needs_a_sample`] and has facts.
    pub fn new(
        types: Vec<TermSlice>,
        predicates: Vec<TermSlice>,
        samples: BTreeMap<Name, Value>,
        mut held_texts: BTreeMap<String, Vec<Name>>,
    ) -> Self {
        let is_a_fact = |slice: &TermSlice| !name::is_annotation(&slice.representative);
        let is_binary = |slice: &TermSlice| slice.arity.is_none_or(|(count, _)| count == 2);
        let (binary, others): (Vec<_>, Vec<_>) =
            predicates.into_iter().filter(is_a_fact).partition(is_binary);
        held_texts.retain(|_, holders| {
            holders.retain(|holder| binary.iter().any(|slice| slice.representative == *holder));
            !holders.is_empty()
        });
        let relation = |slice: TermSlice| {
            let first = Slot::Individual(wanted_types(&slice, 1));
            Relation { slots: [first, second_slot(&slice, samples.get(&slice.representative))], slice }
        };
        Self { relations: binary.into_iter().map(relation).collect(), types, others, samples, held_texts }
    }

    /// Gives a type's slice.
    pub fn kind(&self, name: &str) -> Option<&TermSlice> {
        self.types.iter().find(|slice| *slice.representative == *name)
    }

    /// Says whether every member of the first type has the second.
    pub fn is_under(&self, lower: &Name, upper: &Name) -> bool {
        lower == upper
            || &**upper == name::THING
            || self.kind(lower).is_some_and(|slice| slice.ancestors.items.contains(upper))
    }

    /// Gives what a thing must be to stand in both places, unless nothing can.
    pub fn narrowed(&self, one: &Slot, other: &Slot) -> Option<Slot> {
        let (Slot::Individual(ones), Slot::Individual(others)) = (one, other) else {
            return match (one, other) {
                (Slot::Unknown, known) | (known, Slot::Unknown) => Some(known.clone()),
                _ => (one == other).then(|| one.clone()),
            };
        };
        if ones.is_empty() || others.is_empty() {
            return Some(Slot::Individual([&ones[..], others].concat()));
        }
        let under = |lower: &[Name], upper: &[Name]| {
            Vec::from_iter(
                lower.iter().filter(|own| upper.iter().any(|above| self.is_under(own, above))).cloned(),
            )
        };
        let both = BTreeSet::from_iter([under(ones, others), under(others, ones)].concat());
        (!both.is_empty()).then(|| Slot::Individual(both.into_iter().collect()))
    }
}

/// Says whether only a stored fact can tell what the relation's second place takes.
pub fn needs_a_sample(relation: &TermSlice) -> bool {
    wanted_types(relation, 2).is_empty()
}

/// Gives every telling word that the vocabulary uses of a term: in its name, labels, gloss and comments.
pub fn words_about(slice: &TermSlice) -> Vec<String> {
    let all = label_surface(&description(slice));
    let words = all.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    words
        .filter(|word| !is_stop_word(word) || ["first", "last", "next"].contains(word))
        .map(str::to_owned)
        .collect()
}

/// Says whether two words in lower case are of one family, as "manages" and "managers" are.
pub fn are_akin(one: &str, other: &str) -> bool {
    let plain = |word| if word == "people" { "person" } else { word };
    let (one, other) = (plain(one), plain(other));
    one == other || is_same_word(one, other) || stem(one) == stem(other)
}

fn description(slice: &TermSlice) -> String {
    let name = spell_out(&slice.representative);
    let parts =
        [&name].into_iter().chain(&slice.gloss).chain(&slice.labels.items).chain(&slice.comments.items);
    Vec::from_iter(parts.map(String::as_str)).join("\n")
}

/// Gives the types that a relation demands in a place, counted from 1, or else those that usually stand there.
fn wanted_types(relation: &TermSlice, position: usize) -> Vec<Name> {
    let among = |all: &[lectern_logic::query::Constraint]| {
        let own = all.iter().filter(|own| own.position == position && !own.wants_subtype);
        Vec::from_iter(own.map(|own| own.kind.clone()))
    };
    let demanded = among(&relation.constraints.items);
    if demanded.is_empty() { among(&relation.hints) } else { demanded }
}

fn second_slot(relation: &TermSlice, sample: Option<&Value>) -> Slot {
    let (types, described) = (wanted_types(relation, 2), description(relation));
    let is_an_amount = |text: &str| {
        let figures = text.trim_start_matches(['$', '€', '£', '¥']);
        figures.starts_with(|c: char| c.is_ascii_digit()) && (figures != text || figures.contains([' ', '%']))
    };
    match sample {
        _ if !types.is_empty() => Slot::Individual(types),
        Some(Value::Symbol(_)) => Slot::Individual(types),
        Some(text @ Value::String(_)) if is_date(text) => Slot::Date,
        Some(Value::String(text)) if is_an_amount(text) => Slot::Number,
        Some(year) if is_date(year) && holds_a_date(&described) => Slot::Date,
        Some(value) if value.as_number().is_some() => Slot::Number,
        Some(_) => Slot::Text,
        None if holds_a_date(&described) => Slot::Date,
        None if holds_a_number(&described) => Slot::Number,
        None => Slot::Unknown,
    }
}
