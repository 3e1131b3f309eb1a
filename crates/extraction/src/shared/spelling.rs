//! Between a fact's words and its terms.

use lectern_logic::{Literal, Name, Value, name};
use lectern_text::literals::literal;
use lectern_text::naming::{name_of_type, new_functor, new_term, resolved, without_article};
use lectern_text::quantities::Quantity;
use lectern_text::references::is_pronoun;
use lectern_text::resolution::Roster;

use crate::card::{Card, Relation};
use crate::fact::Fact;

/// Turns a fact's words into terms, by what the card asks for and what the knowledge base already names.
pub struct Speller<'a> {
    pub card: &'a Card,
    /// Resolves the arguments' words.
    pub roster: &'a Roster,
}

impl Speller<'_> {
    /// Spells the fact as a literal. It gives `None` if the fact is about a pronoun, or has no functor that could be
    /// spelled.
    pub fn spell(&self, fact: &Fact) -> Option<Literal> {
        if fact.arguments.iter().any(|words| is_pronoun(words)) {
            return None;
        }
        let said = Name::from(fact.functor.as_str());
        let functor = if self.card.holds(&said) { said } else { new_functor(&said, fact.arguments.len())? };
        let relation = self.card.relation(&functor);
        let arguments = fact.arguments.iter().enumerate();
        let args = arguments.map(|(place, words)| self.term(words, relation, place)).collect();
        Some(Literal { negated: fact.negated, functor: Value::Symbol(functor), args })
    }

    /// Takes a sentence that a model wrote itself, and gives it with a name for any quoted words where an individual
    /// is asked for. If it is a fact about individuals and values, it is also given in words.
    pub fn in_words(&self, sentence: &Value, words_for: &dyn Fn(&Value) -> String) -> (Value, Option<Fact>) {
        let is_fact = |literal: &Literal| {
            let is_plain =
                |term: &Value| !matches!(term, Value::List(_)) && !term.is_symbol(name::is_variable);
            let is_of_the_world = !name::is_frame(literal.head()) && !name::is_structural(literal.head());
            is_of_the_world && !literal.args.is_empty() && literal.args.iter().all(is_plain)
        };
        let Some(written) = Literal::parse(sentence).ok().filter(is_fact) else {
            return (sentence.clone(), None);
        };
        let words = written.args.iter().map(words_for).collect();
        let fact = Fact { negated: written.negated, ..Fact::new(written.head(), words) };
        let relation = self.card.relation(written.head());
        let named = |(place, term): (usize, &Value)| {
            let name = relation.and_then(|relation| self.individual(term.as_string()?, relation, place));
            name.map_or_else(|| term.clone(), Value::Symbol)
        };
        let args = Vec::from_iter(written.args.iter().enumerate().map(named));
        let named =
            if args == written.args { sentence.clone() } else { Literal { args, ..written }.to_value() };
        (named, Some(fact))
    }

    /// Spells one argument, as the first of these that fits: an individual that the relation asks for, text that it
    /// asks for, a known term, a number or date, a quantity, or a new term.
    fn term(&self, written: &str, relation: Option<&Relation>, place: usize) -> Value {
        if let Some(name) = relation.and_then(|relation| self.individual(written, relation, place)) {
            return Value::Symbol(name);
        }
        if place > 0 && relation.is_some_and(Relation::wants_text) {
            return Value::string(written);
        }
        (self.known(written).map(Value::Symbol))
            .or_else(|| literal(written))
            .or_else(|| Quantity::parse(written)?.under(&relation?.description()))
            .unwrap_or_else(|| new_term(written))
    }

    /// Finds the known term that the words name, with or without their article.
    fn known(&self, written: &str) -> Option<Name> {
        let bare = without_article(written);
        // "Herons" are the type, and "the heron" is one of them.
        let can_be_argument = |name: &str| {
            name::is_individual(name)
                || (bare == written && self.card.types.iter().any(|kind| &**kind == name))
        };
        resolved(written, self.roster, can_be_argument)
            .or_else(|| resolved(bare, self.roster, can_be_argument))
    }

    /// Where a relation asks for an individual, the words name one, even if they look like a number or a sentence.
    /// Only a date as its object is taken to be the model's mistake, and left for the reviewer to see as it is.
    fn individual(&self, written: &str, relation: &Relation, place: usize) -> Option<Name> {
        let is_date = literal(written).is_some_and(|value| value.as_string().is_some());
        if place > 0 && is_date {
            return None;
        }
        let kind = relation.individual_at(place)?;
        self.known(written).or_else(|| name_of_type(written, kind).map(Name::from))
    }
}
