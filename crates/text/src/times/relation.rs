//! What a relation's own words show about whether its facts can end.

use super::tokens::{Tokens, is_among};
use super::verbs::{Mark, is_achieving, is_past_form, mark_at};
use crate::english::{is_same_word, is_stop_word};
use crate::values::holds_a_date;

/// Whoever is one of these stays one.
const LASTING_NOUNS: &str = "birth birthplace death founder author creator inventor composer writer parent mother father child \
                             son daughter sibling brother sister ancestor predecessor successor";

/// The words by which a relation or a type is said.
#[derive(Debug, Clone, Default)]
pub struct RelationWords {
    words: Vec<String>,
    /// Its facts are events, or states that never end.
    pub(super) is_lasting: bool,
    /// That is declared, and not only guessed from its words.
    pub(super) is_declared_to_last: bool,
    /// It speaks of the past or the future itself, as `formerChairOf` does.
    pub(super) has_its_own_time: bool,
}

impl RelationWords {
    /// Takes a relation's name in words, its gloss and its labels. `is_lasting` says that it is declared to last.
    pub fn new(name: &str, gloss: &str, labels: &[String], is_lasting: bool) -> Self {
        let said = format!("{name} {gloss}");
        let all = Tokens::of(&said);
        let own = || all.all.iter().map(|token| token.lower.as_str());
        let is_an_event =
            match Tokens::of(gloss).all.iter().map(|token| token.lower.as_str()).find(|word| is_a_verb(word))
            {
                Some(verb) => !is_among(verb, "is are has have"),
                // `maintainedBy` is a state, and `taught` an event.
                None => {
                    gloss.is_empty()
                        && own().next().is_some_and(|first| {
                            is_among(first, "was were") || is_past_form(first) && all.len() == 1
                        })
                }
            };
        let lasts = |word: &str| is_past_form(word) && is_achieving(word) || is_among(word, LASTING_NOUNS);
        let labels = labels.join(" ");
        let mut words = Vec::from_iter(own().map(str::to_owned));
        words.extend(Tokens::of(&labels).all.into_iter().map(|token| token.lower));
        words.retain(|word| !is_stop_word(word) && word.starts_with(char::is_alphabetic));
        let is_a_time = |(mark, _): (Mark, usize)| mark != Mark::Unclear;
        Self {
            is_lasting: is_lasting
                || is_an_event
                || own().any(lasts)
                || holds_a_date(&format!("{name}\n{gloss}")),
            is_declared_to_last: is_lasting,
            has_its_own_time: (0..all.len()).any(|at| mark_at(&all, at).is_some_and(is_a_time)),
            words,
        }
    }

    /// Says whether the word is a form of one of its own.
    pub(super) fn has(&self, word: &str) -> bool {
        self.words.iter().any(|own| is_same_word(own, word))
    }
}

fn is_a_verb(word: &str) -> bool {
    is_among(word, "is are has have was were had") || is_past_form(word)
}
