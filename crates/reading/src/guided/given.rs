//! Whether a sentence gives the arguments of a fact that was read from it.
//!
//! The model saw only this sentence and its cast, so a name from anywhere else is a guess even when the
//! document holds it. Each pronoun or description may stand for one name of the cast.

use lectern_logic::{Literal, Value};

use super::cast::{names, references};
use super::spelling::without_article;
use super::{Cast, Fact, Mentioned};
use crate::grounding::Grounding;
use crate::resolution::Roster;
use crate::segments::Segment;

pub struct Given {
    sentence: Grounding,
    cast: Grounding,
    references: usize,
}

fn shortened(sentence: &str, cast: &Cast) -> usize {
    names(sentence).into_iter().filter(|name| cast.in_full(name).is_some_and(|full| full != *name)).count()
}

impl Given {
    /// `roster` resolves the sentence's words.
    pub fn new(sentence: &Segment, cast: &Cast, mentioned: &Mentioned, roster: &Roster) -> Self {
        let named = Vec::from_iter(roster.resolve(sentence).into_iter().map(|found| found.term));
        let typed = Vec::from_iter(named.iter().filter_map(|kind| mentioned.last_of(kind)));
        Self {
            sentence: Grounding::new(&[sentence.text], named),
            cast: Grounding::new(&Vec::from_iter(cast.0.iter().map(String::as_str).chain(typed)), []),
            references: references(sentence.text) + shortened(sentence.text, cast),
        }
    }

    /// The arguments that the sentence does not give. `literal` is how the fact was spelled.
    pub fn ungrounded(&self, fact: &Fact, literal: &Literal) -> Vec<Value> {
        let arguments = literal.args.iter().zip(&fact.arguments);
        let outside: Vec<_> = arguments
            .filter(|(term, words)| {
                !self.sentence.holds_term(term) && !self.sentence.holds_words(without_article(words))
            })
            .collect();
        let is_guessed = |(term, words): &&(&Value, &String)| {
            outside.len() > self.references
                || !(self.cast.holds_term(term) || self.cast.holds_words(without_article(words)))
        };
        outside.iter().filter(is_guessed).map(|(term, _)| (*term).clone()).collect()
    }
}
