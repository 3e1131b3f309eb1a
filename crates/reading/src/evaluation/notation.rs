//! How a gold set writes its terms, learnt from its training triples alone.

use std::collections::BTreeMap;

use lectern_logic::Value;
use lectern_logic::words::spell_out;

use crate::guided::new_term;
use crate::literals::literal;

/// A subject, a relation and an object.
pub type Triple = [String; 3];

/// Triples are compared in lower case, without white space or underscores.
pub fn folded(term: &str) -> String {
    term.chars().filter(|c| !c.is_whitespace() && *c != '_').flat_map(char::to_lowercase).collect()
}

/// The triple as a sentence that a [`super::Scorer`] can compare.
pub fn comparable([subject, relation, object]: &Triple) -> Value {
    Value::call(&folded(relation), [subject, object].map(|term| Value::string(&folded(term))))
}

pub(super) fn letters(term: &str) -> String {
    term.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What stands before and after a value, such as quotation marks or a unit.
type Frame = (String, String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Number,
    Date,
    Words,
}

fn sort(value: &Value) -> Sort {
    match value {
        _ if value.as_number().is_some() => Sort::Number,
        Value::String(text) if literal(text).as_ref() == Some(value) => Sort::Date,
        _ => Sort::Words,
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.to_string(),
        Value::Symbol(name) => spell_out(name),
        _ => value.as_number().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}

/// A written term's value and frame. A number that the text gives is the value, whatever stands around it.
fn parsed(written: &str, text: &str) -> (Value, Frame) {
    let spaced = written.replace('_', " ");
    let inner = spaced.strip_prefix('"').and_then(|rest| rest.split_once('"')).map(|(inner, _)| inner);
    let bare = inner.unwrap_or_else(|| spaced.split_once(" (").map_or(&spaced, |(bare, _)| bare));
    // A date of which the text gives only the year stands for that year.
    let year = bare
        .rsplit(' ')
        .next()
        .filter(|year| literal(year).is_some() && bare.starts_with(|c: char| c.is_ascii_digit()));
    let is_only_year = year.is_some_and(|year| {
        year != bare && bare.split(' ').filter(|part| *part != year).all(|part| !text.contains(part))
    });
    let core = year.filter(|_| is_only_year).unwrap_or(bare);
    let value = new_term(core);
    let shown = if sort(&value) == Sort::Number && core.starts_with(&plain(&value)) {
        plain(&value)
    } else {
        core.to_owned()
    };
    let (before, after) = spaced.split_once(&shown).unwrap_or_default();
    // What follows a name tells it from its namesakes, and is that name's own.
    let after = if sort(&value) == Sort::Words && inner.is_none() { "" } else { after };
    (value, (before.into(), after.into()))
}

#[derive(Debug, Default)]
pub struct Notation {
    /// By the letters of its value, each name as it is written.
    names: BTreeMap<String, String>,
    /// By relation, how often its objects have each frame.
    frames: BTreeMap<(String, Sort), BTreeMap<Frame, usize>>,
}

impl Notation {
    /// Takes note of a training triple, and gives its subject and object as terms.
    pub fn learn(&mut self, [subject, relation, object]: &Triple, text: &str) -> [Value; 2] {
        let [(first, _), (second, frame)] = [subject, object].map(|written| parsed(written, text));
        for (value, written) in [(&first, subject), (&second, object)] {
            if sort(value) == Sort::Words {
                self.names.entry(letters(&plain(value))).or_insert_with(|| written.clone());
            }
        }
        *self.frames.entry((folded(relation), sort(&second))).or_default().entry(frame).or_default() += 1;
        [first, second]
    }

    fn term(&self, value: &Value, words: Option<&str>, relation: Option<&str>) -> String {
        let is_own = |words: &&str| sort(value) == Sort::Words && letters(words) == letters(&plain(value));
        let core = words.filter(is_own).map_or_else(|| plain(value), str::to_owned);
        if let Some(known) = self.names.get(&letters(&core)).filter(|_| sort(value) == Sort::Words) {
            return known.clone();
        }
        let frames = relation.and_then(|relation| self.frames.get(&(folded(relation), sort(value))));
        let Some(((before, after), _)) =
            frames.and_then(|frames| frames.iter().max_by_key(|(_, count)| **count))
        else {
            return core;
        };
        let after = if core.contains('.') { after.strip_prefix(".0").unwrap_or(after) } else { after };
        format!("{before}{core}{after}")
    }

    /// `words` are the model's own for the arguments, if it gave any. They keep the punctuation that a name loses.
    pub fn write(&self, relation: &str, [subject, object]: &[Value; 2], words: &[String]) -> Triple {
        let own = |place: usize| words.get(place).map(String::as_str);
        [self.term(subject, own(0), None), relation.into(), self.term(object, own(1), Some(relation))]
    }
}
