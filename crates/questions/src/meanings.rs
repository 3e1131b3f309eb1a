//! The literals that a question about one relation may mean.

use lectern_logic::query::TermSlice;
use lectern_logic::{Literal, Name, Value};

use crate::blank::{Blank, VARIABLE};
use crate::clause::Clause;
use crate::glossary::Glossary;
use crate::phrases::phrases;
use crate::tokens::Token;
use crate::values::{Sought, period};
use lectern_logic::CoreFunctor::Symmetric;
use lectern_text::english::{is_filler, is_preposition, is_same_word};

/// One way to take a question. It has the variable if the question has a blank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Meaning {
    pub literal: Literal,
    /// The type that the blank must have.
    pub kind: Option<Name>,
}

impl Meaning {
    /// The blank is the first variable of each. A year or month that is given also matches the dates within it.
    pub fn patterns(&self) -> Vec<String> {
        let within = match &self.literal.args[..] {
            [subject, date] => period(date).map(|[start, end]| {
                format!("({} {subject} ?date) (lessThan {start} ?date {end})", self.literal.functor)
            }),
            _ => None,
        };
        let (literal, typed) = (
            self.literal.to_value().to_string(),
            self.kind.as_ref().map(|kind| format!(" ({kind} {VARIABLE})")),
        );
        let exact = typed.as_ref().map_or(literal.clone(), |typed| format!("(and {literal}{typed})"));
        [exact]
            .into_iter()
            .chain(within.map(|within| format!("(and {within}{})", typed.unwrap_or_default())))
            .collect()
    }
}

fn wanted_types(relation: &TermSlice, position: usize) -> impl Iterator<Item = &Name> {
    let own = relation
        .constraints
        .items
        .iter()
        .filter(move |wanted| wanted.position == position && !wanted.wants_subtype);
    own.map(|wanted| &wanted.kind)
}

fn is_symmetric(relation: &TermSlice) -> bool {
    relation.properties.iter().any(|property| &**property == Symmetric.as_ref())
}

/// "Are Ann and Bo siblings?" says nothing of order, so only a symmetric relation can be meant.
pub fn mutual(tokens: &[Token], glossary: &Glossary) -> Vec<Literal> {
    let [opening, first, and, second, rest @ ..] = tokens else { return Vec::new() };
    let (Some(first), Some(second), true) =
        (&first.thing, &second.thing, is_filler(&opening.word) && and.word == "and")
    else {
        return Vec::new();
    };
    let rest = if let [rest @ .., each, other] = rest
        && each.word == "each"
        && other.word == "other"
    {
        rest
    } else {
        rest
    };
    let words = Vec::from_iter(
        rest.iter().map(|token| token.word.as_str()).filter(|word| !is_filler(word) && !is_preposition(word)),
    );
    let symmetric = glossary.relations().filter(|slice| is_symmetric(slice));
    let said =
        symmetric.filter(|slice| phrases(slice).iter().any(|phrase| phrase.has_words(&words, is_same_word)));
    said.map(|slice| Literal::new(&slice.representative, [first.clone(), second.clone()])).collect()
}

pub fn meanings(tokens: &[Token], blank: Option<&Blank>, glossary: &Glossary) -> Vec<Meaning> {
    let Some(clause) = Clause::parse(tokens, blank) else { return Vec::new() };
    let (wordings, mut found) = (clause.wordings(blank.map(|blank| blank.sought)), Vec::<Meaning>::new());
    for relation in glossary.relations() {
        for (phrase, words) in
            phrases(relation).iter().flat_map(|phrase| wordings.iter().map(move |words| (phrase, words)))
        {
            let Some(mut arguments) = clause.arguments(phrase, words) else { continue };
            if phrase.is_reversed {
                arguments.reverse();
            }
            let is_blank = |argument: &Value| argument.variables().next().is_some();
            let is_literal = |argument: &Value| {
                argument.as_symbol().is_none()
                    || is_blank(argument) && blank.is_some_and(|blank| blank.sought == Sought::Time)
            };
            if (1..).zip(&arguments).any(|(position, argument)| {
                is_literal(argument) && wanted_types(relation, position).next().is_some()
            }) {
                continue;
            }
            // A type that the relation itself demands need not be stated of the answer.
            let position = 1 + usize::from(is_blank(&arguments[1]));
            let kind = blank
                .and_then(|blank| blank.kind.clone())
                .filter(|kind| wanted_types(relation, position).all(|wanted| wanted != kind));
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
