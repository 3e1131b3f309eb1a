//! A gold set's triples: the terms that they stand for, and when a stored fact is the same as one.

use std::collections::{HashMap, HashSet};

use lectern_logic::Value;
use lectern_logic::measures::Amount;
use lectern_logic::names::is_spelled_from;
use lectern_logic::words::{spell_out, words};
use lectern_text::english::singular;
use lectern_text::naming::{new_term, without_article};
use lectern_text::values::literal;
use unicode_normalization::UnicodeNormalization;

/// A subject, a relation and an object.
pub type Triple = [String; 3];

/// Gives a term's letters and digits in lower case, without accents.
pub fn letters(term: &str) -> String {
    term.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Gives a text's letters, with its longer words in the singular.
pub(crate) fn normalized_key(text: &str) -> String {
    let each = words(text).into_iter().map(|word| letters(&text[word.bytes]));
    each.map(|word| if word.len() > 3 { singular(&word).unwrap_or(word) } else { word }).collect()
}

/// Gives a term's plain words. Sets write spaces as underscores, and put text in quotation marks.
fn bare(written: &str) -> String {
    written.replace('_', " ").trim().trim_matches('"').into()
}

/// Gives what the words of a triple would be stored as.
pub fn term(written: &str) -> Value {
    new_term(&bare(written))
}

/// Gives a key that two terms share if they are the same. A date counts by its day, and a number keeps its
/// sign and its point.
fn key(written: &str) -> String {
    let bare = bare(written);
    match literal(&bare) {
        Some(Value::String(date)) => date.to_string(),
        Some(_) if !bare.contains(char::is_alphabetic) => bare.replace(',', "").trim_end_matches(".0").into(),
        Some(number) => number.to_string(),
        None => letters(without_article(&bare)),
    }
}

/// Writes the triple as a sentence that the scorer can compare.
pub fn comparable([subject, relation, object]: &Triple) -> Value {
    Value::call(letters(relation), [subject, object].map(|term| Value::string(&key(term))))
}

/// Writes a stored term as a triple has it: a value as it is stored, and a name in the `words` that it was
/// spelled from.
pub fn as_written(stored: &Value, words: Option<&str>) -> String {
    let Some(name) = stored.as_symbol() else {
        return stored.as_string().map_or_else(|| stored.to_string(), str::to_owned);
    };
    let is_its_name = |words: &&str| {
        letters(without_article(words)) == letters(name) || is_spelled_from(name, without_article(words))
    };
    words.filter(is_its_name).map_or_else(|| spell_out(name), str::to_owned)
}

/// The expected triples of one text, whose individuals may each have several names.
pub struct Gold {
    expected: HashSet<Value>,
    /// All the names of each individual, by the key of any one of them.
    other_names: HashMap<String, Vec<String>>,
}

impl Gold {
    /// Takes the expected triples, and the names of each individual that has several.
    pub fn new(triples: &[Triple], individuals: &[Vec<String>]) -> Self {
        let mut other_names = HashMap::<_, Vec<_>>::new();
        for names in individuals {
            for name in names {
                other_names.entry(key(name)).or_default().extend(names.iter().cloned());
            }
        }
        Self { expected: triples.iter().map(comparable).collect(), other_names }
    }

    /// Does as [`comparable`], but under the names of an expected triple if that says the same with other
    /// names.
    pub fn comparable(&self, read @ [subject, relation, object]: &Triple) -> Value {
        let names = |written: &String| {
            let others = self.other_names.get(&key(written)).into_iter().flatten();
            Vec::from_iter([written].into_iter().chain(others).cloned())
        };
        // A gold set's bare number leaves its unit unsaid, so an exact amount in any unit may be it.
        let amount = Amount::parse(object).filter(|amount| amount.hedge.is_none());
        let objects =
            [names(object), Vec::from_iter(amount.map(|amount| amount.number.to_string()))].concat();
        let said_of = |subject: String| {
            objects.iter().map(move |object| comparable(&[subject.clone(), relation.clone(), object.clone()]))
        };
        let same = names(subject).into_iter().flat_map(said_of).find(|same| self.expected.contains(same));
        same.unwrap_or_else(|| comparable(read))
    }
}
