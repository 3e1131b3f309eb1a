//! The literals that a question about one relation may mean.

use lectern_logic::CoreFunctor::Symmetric;
use lectern_logic::query::TermSlice;
use lectern_logic::{Literal, Name, Value};
use lectern_text::english::is_filler;

use crate::blank::{Blank, VARIABLE};
use crate::clause::Clause;
use crate::glossary::Glossary;
use crate::phrases::{is_content_word, is_said_with, phrases};
use crate::query::all_of;
use crate::tokens::Token;
use crate::values::{Sought, period};

/// One way to take a question. It has the variable if the question has a blank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Meaning {
    pub literal: Literal,
    /// The type that the blank must have.
    pub kind: Option<Name>,
}

impl Meaning {
    /// Gives its literal, with the type that the blank must have.
    pub fn pattern(&self) -> Value {
        let typed = self.kind.iter().map(|kind| Value::call(kind, [Value::symbol(VARIABLE)]));
        all_of([self.literal.to_value()].into_iter().chain(typed).collect())
    }

    /// Gives the type that its relation demands of the blank, if any.
    pub fn demanded_type<'g>(&self, glossary: &'g Glossary) -> Option<&'g Name> {
        let place = self.literal.args.iter().position(|own| own.variables().next().is_some())?;
        wanted_types(glossary.slice(self.literal.head())?, place + 1).next()
    }

    /// Gives the queries that find its answers. The blank is the first variable of each. A year or month that is
    /// given also matches the dates within it.
    pub fn patterns(&self) -> Vec<String> {
        let typed = self.kind.as_ref().map(|kind| format!(" ({kind} {VARIABLE})")).unwrap_or_default();
        let mut patterns = vec![self.pattern().to_string()];
        if let [subject, date] = &self.literal.args[..]
            && let Some([start, end]) = period(date)
        {
            let functor = &self.literal.functor;
            patterns.push(format!("(and ({functor} {subject} ?date) (lessThan {start} ?date {end}){typed})"));
        }
        patterns
    }
}

/// Gives every literal that the tokens may mean, by holding them against each way of saying each relation.
pub fn meanings(tokens: &[Token], blank: Option<&Blank>, glossary: &Glossary) -> Vec<Meaning> {
    let Some(clause) = Clause::parse(tokens, blank) else { return Vec::new() };
    let sought = blank.map(|blank| blank.sought);
    let wordings = clause.wordings(sought);
    let mut found = Vec::<Meaning>::new();
    for relation in glossary.relations() {
        for (phrase, words) in
            phrases(relation).iter().flat_map(|phrase| wordings.iter().map(move |words| (phrase, words)))
        {
            let Some(mut arguments) = clause.arguments(phrase, words) else { continue };
            if phrase.is_reversed {
                arguments.reverse();
            }
            let is_blank = |argument: &Value| argument.variables().next().is_some();
            // A number or a date cannot stand where the relation demands a type.
            let is_misplaced = |(position, argument): (usize, &Value)| {
                let is_time = is_blank(argument) && sought == Some(Sought::Time);
                (argument.as_symbol().is_none() || is_time)
                    && wanted_types(relation, position).next().is_some()
            };
            if (1..).zip(&arguments).any(is_misplaced) {
                continue;
            }
            // A type that the relation itself demands need not be stated of the answer.
            let position = 1 + usize::from(is_blank(&arguments[1]));
            let is_needed = |kind: &Name| wanted_types(relation, position).all(|wanted| wanted != kind);
            let kind = blank.and_then(|blank| blank.kind.clone()).filter(is_needed);
            let meaning = Meaning { literal: Literal::new(&relation.representative, arguments), kind };
            if !found.contains(&meaning) {
                found.push(meaning);
            }
        }
    }
    // Words that can be taken in both directions were not understood.
    let is_two_way = |meaning: &Meaning| {
        !glossary.slice(meaning.literal.head()).is_some_and(is_symmetric)
            && meaning.literal.args[0] != meaning.literal.args[1]
            && found.iter().any(|other| other.literal == meaning.literal.reversed())
    };
    if found.iter().any(is_two_way) { Vec::new() } else { found }
}

/// Gives the literals that "Are Ann and Bo siblings?" may mean. It says nothing of order, so only a symmetric
/// relation can be meant.
pub fn mutual(tokens: &[Token], glossary: &Glossary) -> Vec<Literal> {
    let [opening, first, and, second, rest @ ..] = tokens else { return Vec::new() };
    let (Some(first), Some(second)) = (&first.thing, &second.thing) else { return Vec::new() };
    if !is_filler(&opening.word) || and.word != "and" {
        return Vec::new();
    }
    let rest = Vec::from_iter(rest.iter().map(|token| token.word.as_str()));
    let mut words =
        if let [before @ .., "each", "other"] = &rest[..] { before.to_vec() } else { rest.clone() };
    words.retain(|word| is_content_word(word));
    let said = glossary.relations().filter(|slice| is_symmetric(slice) && is_said_with(slice, &words));
    said.map(|slice| Literal::new(&slice.representative, [first.clone(), second.clone()])).collect()
}

/// Gives the types that the relation demands of its argument at this position, counted from 1.
fn wanted_types(relation: &TermSlice, position: usize) -> impl Iterator<Item = &Name> {
    let own = relation.constraints.items.iter().filter(move |wanted| wanted.position == position);
    own.filter(|wanted| !wanted.wants_subtype).map(|wanted| &wanted.kind)
}

/// Says whether the relation holds both ways.
pub fn is_symmetric(relation: &TermSlice) -> bool {
    relation.properties.iter().any(|property| &**property == Symmetric.as_ref())
}
