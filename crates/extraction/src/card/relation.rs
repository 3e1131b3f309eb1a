//! A card's relations, as they read in plain words.

use std::fmt::Write;

use lectern_logic::query::{TermSlice, filled_gloss};
use lectern_logic::words::{spell_out, with_article};
use lectern_logic::{Name, name};
use lectern_text::english::{is_auxiliary, is_participle, is_preposition, is_third_person};
use lectern_text::flow::clipped;

use super::{Detail, Terms};
use crate::fact::Fact;

const LARGEST_ARITY: usize = 5;
/// A place of a type that ends in one of these words holds a value, and not an individual.
const VALUE_TYPES: [&str; 16] = [
    "amount", "date", "day", "decimal", "duration", "float", "integer", "literal", "month", "number",
    "quantity", "string", "text", "time", "value", "year",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relation {
    pub name: Name,
    /// For each argument, the type that it must have, if any. There are at least two.
    pub arguments: Vec<Option<Name>>,
    /// For each argument, the types that usually stand there. They only describe it.
    usual: Vec<Vec<Name>>,
    pub labels: Vec<String>,
    pub gloss: String,
    pub comment: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Card {
    pub relations: Vec<Relation>,
    /// Types and properties: all that takes one argument.
    pub types: Vec<Name>,
}

fn one_of(kind: &str) -> String {
    with_article(&spell_out(kind))
}

impl Relation {
    fn new(term: &TermSlice, arity: usize) -> Self {
        let wanted =
            |position| term.constraints.items.iter().find(|constraint| constraint.position == position);
        Self {
            name: term.representative.clone(),
            arguments: (1..=arity)
                .map(|position| wanted(position).map(|constraint| constraint.kind.clone()))
                .collect(),
            usual: (1..=arity).map(|position| super::listing::usual_kinds(term, position)).collect(),
            labels: term.labels.items.clone(),
            gloss: term.gloss.clone().unwrap_or_default(),
            comment: term.comments.items.first().cloned().unwrap_or_default(),
        }
    }

    pub(crate) fn described(name: &str, arguments: &[Option<&str>], gloss: &str) -> Self {
        let arguments = arguments.iter().map(|kind| kind.map(Name::from)).collect();
        Self {
            name: name.into(),
            arguments,
            usual: Vec::new(),
            labels: Vec::new(),
            gloss: gloss.into(),
            comment: String::new(),
        }
    }

    /// What the model calls it. It would not think of the `has` in `hasCountry`.
    pub(crate) fn handle(&self) -> String {
        let noun = self
            .name
            .strip_prefix("has")
            .filter(|rest| rest.starts_with(char::is_uppercase) && self.gloss.is_empty());
        let mut letters = noun.unwrap_or(&self.name).chars();
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    }

    /// The same with its two arguments the other way round, if there is a natural way to say that.
    pub(crate) fn inverse_handle(&self) -> Option<String> {
        let is_bare_verb = self.arguments.len() == 2 && !spell_out(&self.name).contains(' ');
        let ending = if self.is_noun() { Some("of") } else { is_bare_verb.then_some("by") };
        Some(format!("{} {}", self.handle(), ending?))
    }

    /// Whether it is like `leader`, whose second argument is the first one's leader, and unlike `leads`.
    pub(crate) fn is_noun(&self) -> bool {
        let name = spell_out(&self.handle()).to_lowercase();
        let words = Vec::from_iter(name.split(' '));
        let (first, last) = (words[0], words[words.len() - 1]);
        let is_verb = is_auxiliary(first)
            || is_participle(first)
            || is_preposition(last)
            || (words.len() == 1 && is_third_person(first));
        self.arguments.len() == 2 && self.gloss.is_empty() && !is_verb
    }

    /// The type of the individual that must stand at this place, unless a value may.
    pub(crate) fn individual_at(&self, place: usize) -> Option<&str> {
        let is_of_values =
            |kind: &str| kind.rsplit('_').next().is_some_and(|noun| VALUE_TYPES.contains(&noun));
        self.arguments.get(place)?.as_deref().filter(|kind| *kind != name::THING && !is_of_values(kind))
    }

    /// Whether its comment says that its value is kept as the text has it.
    pub(crate) fn wants_text(&self) -> bool {
        ["as text", "as written", "as a string"].iter().any(|words| self.comment.contains(words))
    }

    /// All the words that say what it means.
    pub(crate) fn description(&self) -> String {
        format!("{} {} {}", spell_out(&self.name), self.gloss, self.comment)
    }

    pub(crate) fn said_of(&self, arguments: &[String]) -> String {
        let name = spell_out(&self.handle()).to_lowercase();
        filled_gloss(&self.gloss, arguments).unwrap_or_else(|| match arguments {
            [owner, owned] if self.is_noun() => format!("{owner}'s {name} is {owned}"),
            _ => format!("{} {name} {}", arguments[0], arguments[1..].join(", ")),
        })
    }

    /// The relation in plain words, with each argument's type in its place.
    fn reading(&self, detail: Detail) -> String {
        let places = self.arguments.iter().zip(["X", "Y", "Z", "U", "V"].into_iter().cycle());
        let kinds = places.enumerate().map(|(place, (kind, letter))| match (kind, self.usual.get(place)) {
            (Some(kind), _) => one_of(kind),
            (None, Some(usual)) if !usual.is_empty() => {
                Vec::from_iter(usual.iter().map(|kind| one_of(kind))).join(" or ")
            }
            (None, _) => letter.into(),
        });
        let mut reading = self.said_of(&Vec::from_iter(kinds));
        if detail == Detail::Comments && !self.comment.is_empty() {
            let _ = write!(reading, " ({})", self.comment);
        }
        clipped(&reading)
    }
}

impl Card {
    pub fn of(terms: &Terms) -> Self {
        let mut card = Self {
            relations: Vec::new(),
            types: terms.types.iter().map(|kind| kind.representative.clone()).collect(),
        };
        for term in &terms.relations {
            match term.arity.map(|(count, _)| count) {
                Some(1) => card.types.push(term.representative.clone()),
                Some(arity @ 2..=LARGEST_ARITY) => card.relations.push(Relation::new(term, arity)),
                _ => {}
            }
        }
        card
    }

    pub fn relation(&self, name: &str) -> Option<&Relation> {
        self.relations.iter().find(|relation| &*relation.name == name)
    }

    /// The type that a relation asks of the argument at this place.
    pub(crate) fn wanted(&self, relation: &str, place: usize) -> Option<&str> {
        self.relation(relation)?.arguments.get(place)?.as_deref()
    }

    pub fn holds(&self, name: &Name) -> bool {
        self.types.contains(name) || self.relation(name).is_some()
    }

    /// Whether the fact's functor is spelled as one of its relations or, if it gives a type, as one of those.
    pub fn has_exactly(&self, fact: &Fact) -> bool {
        match fact.arguments.len() {
            1 => self.types.iter().any(|kind| **kind == fact.functor),
            _ => self.relation(&fact.functor).is_some(),
        }
    }

    /// The fact in plain words, which keep the spelling that its terms lose.
    pub fn claim(&self, fact: &Fact) -> String {
        let name = spell_out(&fact.functor).to_lowercase();
        let positive = match (self.relation(&fact.functor), fact.arguments.as_slice()) {
            (Some(relation), arguments) => relation.said_of(arguments),
            (None, [only]) => format!("{only} is {}", one_of(&name)),
            (None, arguments) => format!("{} {name} {}", arguments[0], arguments[1..].join(", ")),
        };
        if fact.negated { format!("It is not so that {positive}") } else { positive }
    }

    pub(crate) fn add(&mut self, relation: Relation) {
        if !self.holds(&relation.name) {
            self.relations.push(relation);
        }
    }

    pub fn joined(&self, more: &Self) -> Self {
        Self {
            relations: [&self.relations[..], &more.relations].concat(),
            types: [&self.types[..], &more.types].concat(),
        }
    }

    /// `None` if there is nothing on it. If it `is_brief`, a relation that only its name describes has no more.
    pub(crate) fn render(&self, detail: Detail, is_brief: bool) -> Option<String> {
        let is_bare = |relation: &&Relation| {
            let is_described = match detail {
                Detail::Comments => !relation.gloss.is_empty() || !relation.comment.is_empty(),
                Detail::Glosses => !relation.gloss.is_empty(),
                Detail::Names => false,
            };
            is_brief && !is_described
        };
        let (bare, described): (Vec<_>, Vec<_>) = self.relations.iter().partition(is_bare);
        let bare = (!bare.is_empty())
            .then(|| Vec::from_iter(bare.iter().map(|relation| relation.handle())).join(", "));
        let relations = described
            .iter()
            .map(|relation| format!("{}: {}", relation.handle(), relation.reading(detail)))
            .chain(bare);
        let types = (!self.types.is_empty()).then(|| format!("Types: {}", self.types.join(", ")));
        Some(relations.chain(types).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
    }
}
