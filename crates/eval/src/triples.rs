//! A gold set's triples: the terms that they stand for, and when a stored fact is the same as one.

use std::collections::{HashMap, HashSet};

use lectern_logic::Value;
use lectern_logic::words::{spell_out, words};
use lectern_text::literals::literal;
use lectern_text::naming::{new_term, without_article};
use lectern_text::stretch::singular;
use unicode_normalization::UnicodeNormalization;

/// A subject, a relation and an object.
pub type Triple = [String; 3];

/// Its letters and digits in lower case, without accents.
pub fn letters(term: &str) -> String {
    term.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Its letters, without plurals.
pub(crate) fn normalized_key(text: &str) -> String {
    let each = words(text).into_iter().map(|word| letters(&text[word.bytes]));
    each.map(|word| singular(&word).filter(|_| word.len() > 3).unwrap_or(word)).collect()
}

/// Sets write spaces as underscores, and put text in quotation marks.
fn bare(written: &str) -> String {
    written.replace('_', " ").trim().trim_matches('"').into()
}

/// What the words of a triple would be stored as.
pub fn term(written: &str) -> Value {
    new_term(&bare(written))
}

/// Two terms are the same if this is. A date counts by its day, and a number keeps its sign and its point.
fn key(written: &str) -> String {
    let bare = bare(written);
    match literal(&bare) {
        Some(Value::String(date)) => date.to_string(),
        Some(_) if !bare.contains(char::is_alphabetic) => bare.replace(',', "").trim_end_matches(".0").into(),
        Some(number) => number.to_string(),
        None => letters(without_article(&bare)),
    }
}

/// The triple as a sentence that a [`crate::Scorer`] can compare.
pub fn comparable([subject, relation, object]: &Triple) -> Value {
    Value::call(letters(relation), [subject, object].map(|term| Value::string(&key(term))))
}

/// A stored term as a triple has it: a value as it is stored, and a name in the `words` that it was spelled from.
pub fn as_written(stored: &Value, words: Option<&str>) -> String {
    let Some(name) = stored.as_symbol() else {
        return stored.as_string().map_or_else(|| stored.to_string(), str::to_owned);
    };
    // The name of "1.20" has its type in front, and a word for its point.
    let spelled = [letters(name), letters(&name.replace("Dot", "").replace("Dash", ""))];
    let is_its_name = |words: &&str| {
        let own = letters(without_article(words));
        spelled
            .iter()
            .any(|name| *name == own || own.starts_with(|c: char| c.is_ascii_digit()) && name.ends_with(&own))
    };
    words.filter(is_its_name).map_or_else(|| spell_out(name), str::to_owned)
}

/// The expected triples of one text, whose individuals may each have several names.
pub struct Gold {
    expected: HashSet<Value>,
    /// By the key of a name, all the names of each individual that has it.
    other_names: HashMap<String, Vec<String>>,
}

impl Gold {
    pub fn new(triples: &[Triple], individuals: &[Vec<String>]) -> Self {
        let mut other_names = HashMap::<_, Vec<_>>::new();
        for names in individuals {
            names
                .iter()
                .for_each(|name| other_names.entry(key(name)).or_default().extend(names.iter().cloned()));
        }
        Self { expected: triples.iter().map(comparable).collect(), other_names }
    }

    /// As [`comparable`], but under the names of an expected triple if it says the same with others.
    pub fn comparable(&self, read @ [subject, relation, object]: &Triple) -> Value {
        let names = |written: &String| {
            Vec::from_iter(
                [written]
                    .into_iter()
                    .chain(self.other_names.get(&key(written)).into_iter().flatten())
                    .cloned(),
            )
        };
        let objects = names(object);
        let said_of = |subject: String| {
            objects.iter().map(move |object| comparable(&[subject.clone(), relation.clone(), object.clone()]))
        };
        names(subject)
            .into_iter()
            .flat_map(said_of)
            .find(|same| self.expected.contains(same))
            .unwrap_or_else(|| comparable(read))
    }
}
