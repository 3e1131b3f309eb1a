//! From words to terms.

use lectern_logic::names::{ending, spell};
use lectern_logic::words::{capitalised, spell_out, words};
use lectern_logic::{IndividualName, Name, Value, limits, name};
use unicode_normalization::UnicodeNormalization;

use crate::english::is_month;
use crate::resolution::Roster;
use crate::stretch::{Stretch, written_words};
use crate::values::{Conventions, literal, readings};

/// Longer phrases are descriptions, and are kept as strings.
const NAME_WORDS: usize = 8;
/// A symbol cannot start with a figure, so "3M" is `The3M`.
const BEFORE_A_FIGURE: &str = "The";

/// Gives the individual that a name from the text stands for: a known one, or else a new term.
pub fn individual(written: &str, roster: &Roster) -> Value {
    resolved(written, roster, name::is_individual).map_or_else(|| new_term(written), Value::Symbol)
}

/// Spells words that name no known term: as a number or a date, else as a new name, else as a string.
pub fn new_term(written: &str) -> Value {
    literal(written)
        .or_else(|| new_name(without_article(written)).map(|new| Value::Symbol(new.into())))
        .unwrap_or_else(|| Value::string(written))
}

/// Drops a leading "the", "a" or "an". Before a capital, "A" and "An" are part of a name, as in "An Nguyen".
pub fn without_article(text: &str) -> &str {
    let after = |articles: &[&str]| {
        articles.iter().find_map(|article| text.strip_prefix(article)).map(str::trim_start)
    };
    let described = || after(&["A ", "An "]).filter(|rest| !rest.starts_with(char::is_uppercase));
    after(&["the ", "The ", "a ", "an "]).or_else(described).unwrap_or(text.trim_start())
}

/// Finds the best known term that the whole of the text names, among those that `fits` accepts.
pub fn resolved(text: &str, roster: &Roster, fits: impl Fn(&str) -> bool) -> Option<Name> {
    let all = words(text);
    let whole = Stretch::starting(text, &all).next().filter(|stretch| stretch.words.len() == all.len())?;
    // The endings of "Macy's" and "C++" are not part of any word, but they are part of what is meant.
    let term = match whole.label_with_ending() {
        Some(label) if !ending(text).is_empty() => roster.labels.get(&label).filter(|term| fits(term)),
        _ => roster.terms(whole).find(|term| fits(term)),
    };
    term.cloned()
}

/// Makes a name for words that must stand for an individual of some type, although they look like a number, a handle
/// or a whole sentence. "1.20" as an `edition` is `Edition1Dot20`, which is neither 1.2 nor 12.0.
pub fn name_of_type(written: &str, kind: &str) -> Option<IndividualName> {
    let text = without_article(written);
    if let Some(plain) = new_name(text) {
        return Some(plain);
    }
    // An address is no name.
    if text.contains("://") {
        return None;
    }
    let mut spelled = spell(text);
    if spelled.starts_with(name::is_digit) {
        spelled.insert_str(0, &String::from_iter(kind.split('_').map(capitalised)));
    }
    spelled.parse().ok()
}

/// Makes a name for a relation or type that is not known: "sold to" is `soldTo`, or `sold_to` if it takes one
/// argument.
pub fn new_functor(text: &str, arity: usize) -> Option<Name> {
    let parts = name_parts(&spell_out(text).to_lowercase());
    let (first, later) = parts.split_first()?;
    let joined = if arity == 1 {
        parts.join("_")
    } else {
        later.iter().fold(first.clone(), |name, part| name + &capitalised(part))
    };
    // A model's "genl" or "not" must not become a line of vocabulary or a frame.
    let is_free = name::is_common(&joined) && name::is_resolvable(&joined);
    if is_free && joined.chars().count() <= limits::NAME_CHARS { Some(joined.into()) } else { None }
}

fn new_name(text: &str) -> Option<IndividualName> {
    // An address, a version or a formula would lose its meaning with its punctuation.
    let is_plain = |c: char| name::is_name_char(c) || c.is_whitespace() || "-_.,'’&()\"“”・".contains(c);
    let continues = |c: char| c.is_lowercase() || c.is_ascii_digit();
    let has_inner_point = text.split('.').skip(1).any(|after| after.starts_with(continues));
    let is_short = text.split_whitespace().count() <= NAME_WORDS;
    if !is_short || !text.chars().all(is_plain) || has_inner_point {
        return None;
    }
    let spelled = spell(text);
    if !spelled.starts_with(name::is_digit) {
        return spelled.parse().ok();
    }
    let is_a_value =
        written_words(text).any(is_month) || !readings(text, "", Conventions::default()).is_empty();
    if text.contains(char::is_uppercase) && !is_a_value {
        format!("{BEFORE_A_FIGURE}{spelled}").parse().ok()
    } else {
        None
    }
}

/// Gives the words of the text, less the characters that cannot be in a name.
fn name_parts(text: &str) -> Vec<String> {
    written_words(text).map(|word| word.nfc().filter(|c| name::is_name_char(*c)).collect()).collect()
}
