//! The words of a relation, and whether a text has them. That is evidence which does not rest on the model.

use lectern_logic::words::{spell_out, stem, words};
use lectern_text::english::{is_filler, is_preposition, is_same_word};

use crate::card::Relation;

/// Says whether the relation has all of the label's words, or a label that is a sentence has all of the relation's.
pub(crate) fn is_worded_as(relation: &Relation, label: &str) -> bool {
    let without_prepositions =
        |words: Vec<String>| Vec::from_iter(words.into_iter().filter(|word| !is_preposition(word)));
    let has_all = |all: &[String], wanted: &[String]| {
        !wanted.is_empty() && wanted.iter().all(|word| all.iter().any(|own| are_of_one_family(own, word)))
    };
    let said = without_prepositions(content_words(label));
    let phrases = Vec::from_iter(relation.phrases().map(without_prepositions));
    has_all(&phrases.concat(), &said) || phrases.iter().any(|phrase| has_all(&said, phrase))
}

/// Gives a phrase's words in lower case, less those that it can lose and mean the same.
pub(crate) fn content_words(phrase: &str) -> Vec<String> {
    let lower = spell_out(phrase).to_lowercase();
    let all = words(&lower).into_iter().map(|word| lower[word.bytes].to_owned());
    all.filter(|word| !is_filler(word) && !word.starts_with(|c: char| c.is_ascii_digit())).collect()
}

impl Relation {
    /// Gives the content words of its name, of its gloss and of each of its labels.
    pub(super) fn phrases(&self) -> impl Iterator<Item = Vec<String>> {
        let gloss = self.gloss.starts_with("{1}").then_some(self.gloss.as_str());
        let labels = self.labels.iter().map(String::as_str);
        [&*self.name].into_iter().chain(gloss).chain(labels).map(content_words)
    }
}

/// Gives a word's root. The stemmer keeps "owner" apart from "owns", so such an ending is cut first.
pub(crate) fn root_of(word: &str) -> String {
    let deed = ["ers", "er", "ors", "or"].iter().find_map(|ending| word.strip_suffix(ending));
    stem(deed.unwrap_or(word)).trim_end_matches('e').into()
}

fn are_of_one_family(a: &str, b: &str) -> bool {
    is_same_word(a, b) || stem(a) == stem(b) || root_of(a) == root_of(b)
}
