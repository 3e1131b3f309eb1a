//! Numbers, amounts and dates, read in code because small models miscopy them.
//!
//! The words "$5 mn" give the one value `"$5,000,000"`. The words "03/04/1980" give two, `"1980-04-03"` and
//! `"1980-03-04"`, unless the rest of the document shows which way it writes its dates. Words that are not understood
//! in full give none, and are then kept as they are written.

mod adjoining;
mod amounts;
mod conventions;
mod dates;
mod holding;
mod numerals;
mod relation;
mod widening;

pub use conventions::Conventions;
pub(crate) use dates::month_named;
use lectern_logic::Value;
use lectern_logic::time::Date;
pub use numerals::{numeral, small_number};
use relation::Description;
pub use widening::figures_for;

use crate::flow::one_line;

/// No value has more bytes, so longer words are not looked at.
const VALUE_BYTES: usize = 120;

/// Gives each value that the words may state, the likeliest first. `relation` is all that describes the relation that
/// is to hold it, with its name on the first line.
pub fn readings(words: &str, relation: &str, conventions: Conventions) -> Vec<Value> {
    if words.len() > VALUE_BYTES {
        return Vec::new();
    }
    let (words, relation) = (plain(words), Description::of(relation));
    if relation.takes_as_written(&words) {
        return vec![Value::string(&words)];
    }
    match dates::readings(&words, conventions) {
        none if none.is_empty() => holding::readings(&words, &relation, conventions),
        dates => dates,
    }
}

/// Does what [`readings`] does for words that a model has copied from this text, perhaps only in part. It also gives all
/// the words of the value. If something that adjoins them is not understood, the first reading is the words as written.
pub fn readings_in<'a>(
    words: &'a str,
    text: &'a str,
    relation: &str,
    conventions: Conventions,
) -> (Vec<Value>, &'a str) {
    let whole = widening::widened(words, text);
    let mut values = readings(whole, relation, conventions);
    let is_an_amount = !values.is_empty() && !is_date(whole);
    let has_a_unit = Description::of(relation).has_a_unit();
    match adjoining::phrase(whole, text, has_a_unit).filter(|_| is_an_amount) {
        Some(phrase) => {
            values.insert(0, Value::string(&one_line(phrase)));
            (values, phrase)
        }
        None => (values, whole),
    }
}

/// Says whether the words start with a number in small letters, and so are no name even if they are not understood.
pub fn starts_with_a_number(words: &str) -> bool {
    let first = words.split(' ').next().unwrap_or_default();
    first.starts_with(char::is_lowercase) && numerals::in_words(first).is_some()
}

/// Gives the bare number or the date that the whole of `words` states, if it can be read in only one way.
pub fn literal(words: &str) -> Option<Value> {
    let is_bare = |value: &Value| value.as_number().is_some() || is_date(words);
    match &readings(words, "", Conventions::default())[..] {
        [only] if is_bare(only) => Some(only.clone()),
        _ => None,
    }
}

/// Says whether the words state a day or a month, in one way or more.
pub fn is_date(words: &str) -> bool {
    words.len() <= VALUE_BYTES && !dates::readings(&plain(words), Conventions::default()).is_empty()
}

/// Gives each day or month that the words may be, the likeliest first.
pub(crate) fn dates_named(words: &str, conventions: Conventions) -> Vec<Date> {
    let readings =
        if words.len() <= VALUE_BYTES { dates::readings(&plain(words), conventions) } else { Vec::new() };
    readings.iter().filter_map(|value| value.as_string()?.parse().ok()).collect()
}

/// Says whether a relation's name, gloss and comment show that it holds a date.
pub fn holds_a_date(relation: &str) -> bool {
    Description::of(relation).holds_a_date()
}

/// Says whether a relation's name, gloss and comment show that it holds a number.
pub fn holds_a_number(relation: &str) -> bool {
    Description::of(relation).holds_a_number()
}

/// Gives the words with ordinary figures, spaces and minus signs.
fn plain(words: &str) -> String {
    let ordinary = |c: char| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        '−' | '–' => '-',
        '’' => '\'',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    words.trim().chars().map(ordinary).collect()
}
