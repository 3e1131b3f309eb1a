//! The ways in which a relation is said: its name, its labels and its gloss.

use lectern_logic::query::TermSlice;
use lectern_logic::words::{label_surface, spell_out};
use lectern_text::english::{self, is_article, is_filler, is_have, is_participle, is_preposition};

/// Gives each way in which the relation is said: by its name, by its gloss, and by each of its labels.
pub fn phrases(slice: &TermSlice) -> Vec<Phrase> {
    let gloss = slice.gloss.as_deref().and_then(Phrase::of_gloss);
    let labels = slice.labels.items.iter().filter_map(|label| Phrase::new(label, bare_form(slice, label)));
    Phrase::of_name(slice).into_iter().chain(gloss).chain(labels).collect()
}

/// Says whether one of the relation's phrases has just these words, in any form and order.
pub fn is_said_with(relation: &TermSlice, words: &[&str]) -> bool {
    phrases(relation).iter().any(|phrase| phrase.has_words(words, english::is_same_word))
}

/// Says how questions would take a label of this relation, such as "X's employer is Y".
pub fn reading_of_label(relation: &TermSlice, label: &str) -> String {
    match Phrase::new(label, bare_form(relation, label)) {
        Some(Phrase { form: Form::Noun, words, .. }) => format!("X's {} is Y", words.join(" ")),
        _ => format!("X {label} Y"),
    }
}

/// Says whether the word counts when phrases are compared, as fillers and prepositions do not.
pub fn is_content_word(word: &str) -> bool {
    !is_filler(word) && !is_preposition(word)
}

/// How a phrase stands between the relation's two arguments.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    /// "{1} founded {2}"
    Verb,
    /// "{1}'s employer is {2}"
    Noun,
    /// "{1} works for {2}"
    Before(String),
}

/// One way to say a relation.
#[derive(Debug, Clone)]
pub struct Phrase {
    /// Its words, less articles, auxiliaries and prepositions.
    pub words: Vec<String>,
    pub form: Form,
    /// Its second argument comes first.
    pub is_reversed: bool,
}

impl Phrase {
    /// Makes a phrase of a name's or a label's words. `bare` is its form if it neither ends in a preposition nor
    /// starts with "has".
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
            [first, only] if is_have(first) && is_participle(only) => Form::Verb,
            [first, ..] if is_have(first) => Form::Noun,
            _ => bare,
        };
        let words = Vec::from_iter(all.into_iter().filter(|word| is_content_word(word)).map(str::to_owned));
        if words.is_empty() { None } else { Some(Self { words, form, is_reversed: false }) }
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

    /// Gives the phrase that the relation's own name spells, as `worksFor` spells "works for".
    pub fn of_name(slice: &TermSlice) -> Option<Self> {
        let spelled = spell_out(&slice.representative);
        Self::new(&spelled, bare_form(slice, &spelled))
    }

    /// Says whether these are its words, in any order.
    pub fn has_words(&self, words: &[&str], is_same: fn(&str, &str) -> bool) -> bool {
        self.words.len() == words.len()
            && self.words.iter().all(|own| words.iter().any(|word| is_same(own, word)))
            && words.iter().all(|word| self.words.iter().any(|own| is_same(own, word)))
    }
}

/// "Parent" and "cause" are nouns and verbs, with their arguments in opposite orders. So a bare word is a verb only
/// if it is inflected as one, or the relation's gloss is a verb.
fn bare_form(slice: &TermSlice, text: &str) -> Form {
    let surface = label_surface(text);
    let gloss = slice.gloss.as_deref().and_then(Phrase::of_gloss);
    let is_verb = match (gloss.map(|gloss| (gloss.form, gloss.is_reversed)), surface.contains(' ')) {
        (Some((Form::Verb, false)), _) => true,
        (Some((Form::Noun, _)), _) | (_, true) => false,
        _ => is_participle(&surface) || english::is_third_person(&surface),
    };
    if is_verb { Form::Verb } else { Form::Noun }
}
