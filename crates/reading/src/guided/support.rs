//! Whether a sentence gives the arguments of a fact that was read from it.
//!
//! The model saw only this sentence and its cast, so a name from anywhere else is a guess even when the
//! document holds it. Each pronoun may stand for one name of the cast.

use lectern_logic::{Literal, Value};

use super::Fact;
use super::cast::{cast, pronouns};
use crate::grounding::Grounding;
use crate::resolution::Roster;
use crate::segments::Segment;

pub struct Support {
    sentence: Grounding,
    cast: Grounding,
    pronouns: usize,
}

impl Support {
    /// For the last of `segments`. `roster` resolves its words.
    pub fn new(segments: &[Segment], roster: &Roster) -> Self {
        let resolved =
            segments.last().into_iter().flat_map(|segment| roster.resolve(segment)).map(|found| found.term);
        let sentence = segments.last().map_or("", |segment| segment.text);
        Self {
            sentence: Grounding::new(&[sentence], resolved),
            cast: Grounding::new(&cast(segments), []),
            pronouns: pronouns(sentence).len(),
        }
    }

    /// The arguments that the sentence does not give. `literal` is how the fact was spelled.
    pub fn ungrounded(&self, fact: &Fact, literal: &Literal) -> Vec<Value> {
        let arguments = literal.args.iter().zip(&fact.arguments);
        let outside: Vec<_> = arguments
            .filter(|(term, words)| !self.sentence.holds_term(term) && !self.sentence.holds_words(words))
            .collect();
        let is_guessed = |(term, words): &&(&Value, &String)| {
            outside.len() > self.pronouns || !(self.cast.holds_term(term) || self.cast.holds_words(words))
        };
        outside.iter().filter(is_guessed).map(|(term, _)| (*term).clone()).collect()
    }
}
