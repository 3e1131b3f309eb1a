//! The ways in which a relation is said: its name, its labels and its gloss.

use lectern_logic::query::TermSlice;
use lectern_logic::words::{label_surface, spell_out};

use super::english::{is_article, is_filler, is_have, is_inflected, is_preposition, is_same_word};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    /// "{1} founded {2}"
    Verb,
    /// "{1}'s employer is {2}"
    Noun,
    /// "{1} works for {2}"
    Before(String),
}

#[derive(Debug, Clone)]
pub struct Phrase {
    /// Less articles, auxiliaries and prepositions.
    pub words: Vec<String>,
    pub form: Form,
    /// Its second argument comes first.
    pub is_reversed: bool,
}

impl Phrase {
    /// `bare` is its form if it neither ends in a preposition nor starts with "has".
    fn new(text: &str, bare: Form) -> Option<Self> {
        let surface = label_surface(text);
        let mut all = Vec::from_iter(surface.split(' '));
        // "born on the date" is "born on".
        if let [.., preposition, article, _] = all[..]
            && is_preposition(preposition)
            && is_article(article)
        {
            all.truncate(all.len() - 2);
        }
        let form = match all[..] {
            [.., last] if is_preposition(last) => Form::Before(last.into()),
            [first, ..] if is_have(first) => Form::Noun,
            _ => bare,
        };
        let words = Vec::from_iter(
            all.into_iter().filter(|word| !is_filler(word) && !is_preposition(word)).map(str::to_owned),
        );
        (!words.is_empty()).then_some(Self { words, form, is_reversed: false })
    }

    fn of_gloss(gloss: &str) -> Option<Self> {
        let (first, second) = (gloss.find("{1}")?, gloss.find("{2}")?);
        let owner = ["{1}'s ", "{1}’s "].iter().find_map(|start| gloss.strip_prefix(start));
        let owned = owner.or_else(|| gloss.strip_suffix(" of {1} is {2}"));
        let text = owned.unwrap_or(gloss).replace("{1}", "").replace("{2}", "");
        let phrase = Self::new(&text, if owned.is_some() { Form::Noun } else { Form::Verb })?;
        // Words before the first argument, or after the second of a verb, make a shape that is not known here.
        let is_plain =
            first.min(second) == 0 && (gloss.len() == first.max(second) + 3 || phrase.form == Form::Noun);
        (owned.is_some() || is_plain).then_some(Self { is_reversed: second < first, ..phrase })
    }

    pub fn of_name(slice: &TermSlice) -> Option<Self> {
        Self::new(&spell_out(&slice.representative), bare_form(slice))
    }

    /// Whether these are its words, in any order and any form.
    pub fn has_words(&self, words: &[&str]) -> bool {
        self.words.len() == words.len()
            && self.words.iter().all(|own| words.iter().any(|word| is_same_word(own, word)))
            && words.iter().all(|word| self.words.iter().any(|own| is_same_word(own, word)))
    }
}

/// "Parent" and "cause" are nouns and verbs, with their arguments in opposite orders. So a bare label is a verb only
/// if the relation itself reads as one.
fn bare_form(slice: &TermSlice) -> Form {
    let is_verb = match slice.gloss.as_deref().and_then(Phrase::of_gloss) {
        Some(gloss) => gloss.form == Form::Verb && !gloss.is_reversed,
        None => !spell_out(&slice.representative).contains(' ') && is_inflected(&slice.representative),
    };
    if is_verb { Form::Verb } else { Form::Noun }
}

pub fn phrases(slice: &TermSlice) -> Vec<Phrase> {
    let label = |label: &String| {
        let is_past = label.split(' ').next().is_some_and(|first| first.ends_with("ed"));
        Phrase::new(label, if is_past { Form::Verb } else { bare_form(slice) })
    };
    let gloss = slice.gloss.as_deref().and_then(Phrase::of_gloss);
    Phrase::of_name(slice)
        .into_iter()
        .chain(gloss)
        .chain(slice.labels.items.iter().filter_map(label))
        .collect()
}
