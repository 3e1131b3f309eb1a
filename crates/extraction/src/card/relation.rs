//! A card's relations, as they read in plain words.

use lectern_logic::query::{TermSlice, filled_gloss};
use lectern_logic::words::{spell_out, with_article};
use lectern_logic::{CoreFunctor, Name, name};
use lectern_text::english::{is_auxiliary, is_participle, is_preposition, is_third_person};
use lectern_text::flow::clipped;

use super::listing::usual_kinds;
use lectern_text::times::RelationWords;

use super::{Detail, Terms};
use crate::fact::Fact;

const LARGEST_ARITY: usize = 5;
/// A place of a type that ends in one of these words holds a value, and not an individual.
const VALUE_TYPES: [&str; 16] = [
    "amount", "date", "day", "decimal", "duration", "float", "integer", "literal", "month", "number",
    "quantity", "string", "text", "time", "value", "year",
];

/// The relations and types that a model may use, in the form from which they are put into plain words.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Card {
    pub relations: Vec<Relation>,
    /// Types and properties: all that takes one argument.
    pub types: Vec<Name>,
}

impl Card {
    /// Sorts the terms by their number of arguments. Those with an unknown number, or too many, are left out.
    pub fn of(terms: &Terms) -> Self {
        let types = terms.types.iter().map(|kind| kind.representative.clone()).collect();
        let mut card = Self { relations: Vec::new(), types };
        for term in &terms.relations {
            match term.arity.map(|(count, _)| count) {
                Some(1) => card.types.push(term.representative.clone()),
                Some(arity @ 2..=LARGEST_ARITY) => card.relations.push(Relation::new(term, arity)),
                _ => {}
            }
        }
        card
    }

    /// Finds a relation by its exact name.
    pub fn relation(&self, name: &str) -> Option<&Relation> {
        self.relations.iter().find(|relation| &*relation.name == name)
    }

    /// Gives the type that a relation asks of the argument at this place.
    pub(crate) fn wanted(&self, relation: &str, place: usize) -> Option<&str> {
        self.relation(relation)?.arguments.get(place)?.as_deref()
    }

    /// Says whether the name is one of its types or relations.
    pub fn holds(&self, name: &Name) -> bool {
        self.types.contains(name) || self.relation(name).is_some()
    }

    /// Says whether the fact's functor is spelled as one of its relations or, if the fact gives a type, as one of its
    /// types.
    pub fn has_exactly(&self, fact: &Fact) -> bool {
        match fact.arguments.len() {
            1 => self.types.iter().any(|kind| **kind == fact.functor),
            _ => self.relation(&fact.functor).is_some(),
        }
    }

    /// Gives the words of a relation or a type, by which the time of its facts is read.
    pub(crate) fn words_of(&self, functor: &str) -> RelationWords {
        let Relation { gloss, labels, is_lasting, .. } = self.relation(functor).cloned().unwrap_or_default();
        RelationWords::new(&spell_out(functor), &gloss, &labels, is_lasting)
    }

    /// Puts the fact in plain words, which keep the spelling that its terms lose.
    pub fn claim(&self, fact: &Fact) -> String {
        let name = spell_out(&fact.functor).to_lowercase();
        let positive = match (self.relation(&fact.functor), fact.arguments.as_slice()) {
            (Some(relation), arguments) => relation.said_of(arguments),
            (None, [only]) => format!("{only} is {}", one_of(&name)),
            (None, arguments) => format!("{} {name} {}", arguments[0], arguments[1..].join(", ")),
        };
        if fact.negated { format!("It is not so that {positive}") } else { positive }
    }

    /// Adds the relation, unless the card has its name already.
    pub(crate) fn add(&mut self, relation: Relation) {
        if !self.holds(&relation.name) {
            self.relations.push(relation);
        }
    }

    /// Gives a card with this one's terms and then the other's.
    pub fn joined(&self, more: &Self) -> Self {
        Self {
            relations: [&self.relations[..], &more.relations].concat(),
            types: [&self.types[..], &more.types].concat(),
        }
    }

    /// Writes the card for a prompt, or gives `None` if there is nothing on it. If `is_brief`, a relation that only
    /// its name describes is shown by that name alone.
    pub(crate) fn render(&self, detail: Detail, is_brief: bool) -> Option<String> {
        let is_described = |relation: &Relation| match detail {
            Detail::Comments => !relation.gloss.is_empty() || !relation.comment.is_empty(),
            Detail::Glosses => !relation.gloss.is_empty(),
            Detail::Names => false,
        };
        let (bare, described): (Vec<&Relation>, Vec<&Relation>) =
            self.relations.iter().partition(|relation| is_brief && !is_described(relation));
        let line = |relation: &Relation| format!("{}: {}", relation.handle(), relation.reading(detail));
        let mut lines = Vec::from_iter(described.into_iter().map(line));
        if !bare.is_empty() {
            lines.push(Vec::from_iter(bare.into_iter().map(Relation::handle)).join(", "));
        }
        if !self.types.is_empty() {
            lines.push(format!("Types: {}", self.types.join(", ")));
        }
        if lines.is_empty() { None } else { Some(lines.join("\n")) }
    }
}

/// A relation on a card, with all that says what it means.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Relation {
    pub name: Name,
    /// For each argument, the type that it must have, if any. There are at least two.
    pub arguments: Vec<Option<Name>>,
    /// For each argument, the types that usually stand there. They only describe it.
    usual: Vec<Vec<Name>>,
    pub labels: Vec<String>,
    pub gloss: String,
    pub comment: String,
    pub is_transitive: bool,
    /// It is declared to last.
    is_lasting: bool,
}

impl Relation {
    fn new(term: &TermSlice, arity: usize) -> Self {
        let wanted = |position| term.constraints.items.iter().find(|wanted| wanted.position == position);
        Self {
            name: term.representative.clone(),
            arguments: (1..=arity).map(|position| Some(wanted(position)?.kind.clone())).collect(),
            usual: (1..=arity).map(|position| usual_kinds(term, position)).collect(),
            labels: term.labels.items.clone(),
            gloss: term.gloss.clone().unwrap_or_default(),
            comment: term.comments.items.first().cloned().unwrap_or_default(),
            is_transitive: term.properties.iter().any(|own| own.parse() == Ok(CoreFunctor::Transitive)),
            is_lasting: term.types.items.iter().any(|kind| &**kind == name::LASTING_RELATION),
        }
    }

    /// Makes a relation that no knowledge base holds, for a worked example.
    pub(crate) fn described(name: &str, arguments: &[Option<&str>], gloss: &str) -> Self {
        let arguments = arguments.iter().map(|kind| kind.map(Name::from)).collect();
        Self { name: name.into(), arguments, gloss: gloss.into(), ..Self::default() }
    }

    /// Gives the name that the model calls it by. The model would not think of the `has` in `hasCountry`.
    pub(crate) fn handle(&self) -> String {
        let is_noun = |rest: &&str| rest.starts_with(char::is_uppercase) && self.gloss.is_empty();
        let mut letters = self.name.strip_prefix("has").filter(is_noun).unwrap_or(&self.name).chars();
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    }

    /// Gives the handle for its two arguments the other way round, such as "captain of", if there is a natural one.
    pub(crate) fn inverse_handle(&self) -> Option<String> {
        let is_bare_verb = self.arguments.len() == 2 && !spell_out(&self.name).contains(' ');
        let ending = if self.is_noun() { Some("of") } else { is_bare_verb.then_some("by") };
        Some(format!("{} {}", self.handle(), ending?))
    }

    /// Says whether it is like `leader`, whose second argument is the first one's leader, and unlike `leads`.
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

    /// Gives the type of the individual that must stand at this place, unless a value may.
    pub(crate) fn individual_at(&self, place: usize) -> Option<&str> {
        let is_of_values =
            |kind: &str| kind.rsplit('_').next().is_some_and(|noun| VALUE_TYPES.contains(&noun));
        self.arguments.get(place)?.as_deref().filter(|kind| *kind != name::THING && !is_of_values(kind))
    }

    /// Says whether its comment asks that its value be kept as the text has it.
    pub(crate) fn wants_text(&self) -> bool {
        ["as text", "as written", "as a string"].iter().any(|words| self.comment.contains(words))
    }

    /// Gives all the words that say what it means: its name on the first line, and then its gloss and its comment.
    pub(crate) fn description(&self) -> String {
        format!("{}\n{} {}", spell_out(&self.name), self.gloss, self.comment)
    }

    /// Puts the relation between these arguments, in plain words: "Tern's captain is Ada".
    pub(crate) fn said_of(&self, arguments: &[String]) -> String {
        let name = spell_out(&self.handle()).to_lowercase();
        filled_gloss(&self.gloss, arguments).unwrap_or_else(|| match arguments {
            [owner, owned] if self.is_noun() => format!("{owner}'s {name} is {owned}"),
            _ => format!("{} {name} {}", arguments[0], arguments[1..].join(", ")),
        })
    }

    /// Puts the relation in plain words, with each argument's type in its place.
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
            reading += &format!(" ({})", self.comment);
        }
        clipped(&reading)
    }
}

impl Fact {
    /// Gives the same fact under this relation. Arguments past the relation's own, such as when or where, are dropped.
    pub fn under(&self, relation: &Relation) -> Self {
        let arguments = self.arguments.iter().take(relation.arguments.len()).cloned().collect();
        Self { functor: relation.name.to_string(), arguments, ..self.clone() }
    }
}

fn one_of(kind: &str) -> String {
    with_article(&spell_out(kind))
}
