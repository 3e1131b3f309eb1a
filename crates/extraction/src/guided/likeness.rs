//! Whether a text has a relation's own words. That is evidence for the relation which does not rest on the model.

use lectern_logic::words::stem;
use lectern_text::english::{is_preposition, is_same_word};

use super::relations::content_words;
use crate::card::Relation;

/// The stemmer leaves a short word's doer apart, as "owner" from "owns".
fn are_of_one_family(a: &str, b: &str) -> bool {
    let doing = |word: &str| {
        stem(["ers", "er", "ors", "or"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word))
    };
    is_same_word(a, b) || stem(a) == stem(b) || doing(a) == doing(b)
}

/// Whether the relation has all of the label's words, or a label that is a sentence has all of the relation's.
pub(super) fn is_worded_as(relation: &Relation, label: &str) -> bool {
    let without_prepositions =
        |words: Vec<String>| Vec::from_iter(words.into_iter().filter(|word| !is_preposition(word)));
    let has_all = |all: &[String], wanted: &[String]| {
        !wanted.is_empty() && wanted.iter().all(|word| all.iter().any(|own| are_of_one_family(own, word)))
    };
    let said = without_prepositions(content_words(label));
    let phrases = Vec::from_iter(relation.phrases().map(without_prepositions));
    has_all(&phrases.concat(), &said) || phrases.iter().any(|phrase| has_all(&said, phrase))
}
