//! Which verdicts a line can change by coming or going, so that only those are worked out again.
//!
//! A verdict depends on the terms whose declarations its check read, and on the keys under which it looked for other
//! facts. It can change only if one of those is among the marks that the line has [`touched`]. So one more employee of
//! a firm leaves alone the rows about its other employees.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::CoreFunctor::Label;
use crate::lookup::Key;
use crate::name;
use crate::names::{likeness, spelled_out};
use crate::syntax::{Sentence, Value};
use crate::words::{hexadecimal, label_surface};

/// What happened to a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// The line was stored or restated, or it joined or left a batch.
    Stated,
    /// The line was taken out of the knowledge base, where it may have been a functor's last mention.
    Removed,
}

/// Gives the marks that a sentence touches by coming or going: those of its keys, and the names that it declares
/// something about. A rule touches all of its names.
pub fn touched(sentence: &Value, change: Change) -> BTreeSet<String> {
    let Ok(Sentence::Fact(fact)) = Sentence::parse(sentence) else { return names(sentence).collect() };
    let (functor, negated) = (fact.head(), fact.negated);
    let mut keys = vec![Key::exact(&fact), Key::functor(functor, negated)];
    let arguments = fact.args.iter().enumerate();
    keys.extend(arguments.map(|(index, term)| Key::argument(term, index).under(functor, negated)));
    for symbol in sentence.symbols() {
        keys.push(Key::mentions(symbol));
        if change == Change::Removed {
            keys.push(Key::mentions(symbol).lost());
        }
    }
    let mut marks: BTreeSet<String> = keys.iter().map(mark).collect();
    if !fact.is_plain() {
        marks.extend(fact.args.iter().flat_map(names));
    }
    marks
}

/// Gives the marks that a row watches if it takes this stored sentence out.
pub fn watched_of_stored(sentence: &Value) -> BTreeSet<String> {
    let exact = Sentence::parse(sentence).ok().and_then(|parsed| parsed.as_fact().map(Key::exact));
    names(sentence).chain(exact.as_ref().map(mark)).collect()
}

/// Gives the mark that any line with the name touches. A row watches it for as long as the name is new.
pub fn first_mention(name: &str) -> String {
    mark(&Key::mentions(name))
}

/// Gives the marks by which a stored sentence reaches the waiting rows whose names are like those in it.
pub fn touched_by_likeness(sentence: &Value) -> BTreeSet<String> {
    let individuals = sentence.symbols().filter(|symbol| name::is_individual(symbol));
    let mut writings = Vec::from_iter(individuals.map(|symbol| spelled_out(symbol)));
    let mut marks = BTreeSet::new();
    if let Some((functor, [_, Value::String(words)])) = sentence.as_call() {
        if functor == Label.as_ref() {
            marks.insert(namesake_mark(words));
        }
        // A word by itself may be a key, which a new name may be written as.
        if functor == Label.as_ref() || !words.contains(' ') {
            writings.push(words.to_string());
        }
    }
    marks.extend(writings.iter().flat_map(|words| likeness::keys(words)).filter(|key| is_telling(key)));
    marks
}

/// Gives the marks that a row watches for the coming of someone else whom its name may mean.
pub fn watched_by_likeness(written: &str, is_known: bool) -> Vec<String> {
    match written.contains(' ') {
        _ if is_known => vec![namesake_mark(written)],
        true => Vec::from_iter(likeness::keys_of_letters(written)),
        false => likeness::probes(written).into_iter().filter(|key| is_telling(key)).collect(),
    }
}

/// The other keys are shared by so many names that watching them would grade every row again.
fn is_telling(key: &str) -> bool {
    key.starts_with(likeness::BY_LETTERS) || key.starts_with(likeness::BY_INITIALS)
}

fn namesake_mark(words: &str) -> String {
    mark(&Key::label(&label_surface(words)))
}

/// Gives the mark of a key. It starts with `#`, as no name does. This is a stored format.
pub(crate) fn mark(key: &Key) -> String {
    format!("#{}", hexadecimal(&Sha256::digest(key.bytes())[..8]))
}

fn names(value: &Value) -> impl Iterator<Item = String> {
    value.symbols().filter(|symbol| !name::is_variable(symbol)).map(ToString::to_string)
}
