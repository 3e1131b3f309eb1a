//! The words that refer back, such as a pronoun, "the firm" or a surname, and the names that they may stand for.

use lectern_logic::words::{Word, joins, words};

use crate::document::Unit;
use crate::english::{is_month, is_stop_word};

pub const UNITS_BACK: usize = 4;
const MOST_NAMES: usize = 6;

const PRONOUNS: [&str; 11] =
    ["he", "she", "it", "they", "him", "her", "them", "his", "its", "their", "there"];
const POINTERS: [&str; 5] = ["the", "this", "that", "these", "both"];
/// They have a capital only for opening a sentence, unless they open a longer name.
const OPENERS: [&str; 14] = [
    "Afterwards",
    "Contrary",
    "Dear",
    "Earlier",
    "Good",
    "Greetings",
    "Instead",
    "Later",
    "Meanwhile",
    "Perhaps",
    "Today",
    "Tomorrow",
    "Welcome",
    "Yesterday",
];
/// The longest name that may later be shortened to one of its words.
const FULL_NAME_WORDS: usize = 3;

pub fn is_pronoun(word: &str) -> bool {
    let is = |pronoun: &&str| word.eq_ignore_ascii_case(pronoun);
    // Capitals throughout make a name: IT, US.
    (word.len() == 1 || word.contains(char::is_lowercase))
        && (PRONOUNS.iter().any(is) || ["i", "we", "you", "us", "me"].iter().any(is))
}

pub fn pronouns(text: &str) -> usize {
    let refers_back =
        |word: &str| is_pronoun(word) && PRONOUNS.iter().any(|pronoun| word.eq_ignore_ascii_case(pronoun));
    words(text).into_iter().filter(|word| refers_back(&text[word.bytes.clone()])).count()
}

/// How many of the text's words may refer back to something.
pub fn references(text: &str) -> usize {
    let all = Vec::from_iter(words(text).into_iter().map(|word| &text[word.bytes]));
    let describes = |pair: &&[&str]| {
        POINTERS.iter().any(|pointer| pair[0].eq_ignore_ascii_case(pointer))
            && pair[1].starts_with(char::is_lowercase)
            && !is_stop_word(pair[1])
    };
    pronouns(text) + all.windows(2).filter(describes).count()
}

/// In a lead-in that names someone, words such as "the following" point forwards, so only its pronouns count.
pub fn references_of_lead_in(text: &str) -> usize {
    if names(text).is_empty() { references(text) } else { pronouns(text) }
}

/// Runs of capitalised words.
pub fn names(text: &str) -> Vec<&str> {
    let all = words(text);
    let in_name = |word: &Word| {
        let written = &text[word.bytes.clone()];
        let gap = |next: &Word| &text[word.bytes.end..next.bytes.start];
        let opens_a_name = || {
            all.get(1).is_some_and(|next| {
                joins(gap(next)) && text[next.bytes.clone()].starts_with(char::is_uppercase)
            })
        };
        let is_adverb = || {
            ["ally", "ntly", "tely", "fully", "ngly", "edly"]
                .iter()
                .any(|ending| written.len() > 6 && written.ends_with(ending))
        };
        let only_opens = all.first() == Some(word)
            && (is_stop_word(&written.to_lowercase()) && !is_month(written)
                || (OPENERS.contains(&written) || is_adverb()) && !opens_a_name());
        written.starts_with(char::is_uppercase) && !is_pronoun(written) && !only_opens && written != "The"
    };
    let runs = all.chunk_by(|a, b| in_name(a) && in_name(b) && joins(&text[a.bytes.end..b.bytes.start]));
    let names = runs
        .filter(|run| in_name(&run[0]))
        .map(|run| &text[run[0].bytes.start..run[run.len() - 1].bytes.end]);
    names.filter(|name| !is_month(name)).collect()
}

/// As "Voss" and "Mara" are of "Mara Voss", and "heron" is of "old heron".
pub fn is_short_for(word: &str, full: &str) -> bool {
    let parts = Vec::from_iter(full.split(' '));
    let is_first_name = parts.len() == 2 && parts[0] == word && word.starts_with(char::is_uppercase);
    (2..=FULL_NAME_WORDS).contains(&parts.len()) && (parts.last() == Some(&word) || is_first_name)
}

/// The units that the last one may refer back to, the nearest first. A row or a field stands alone.
pub fn recent<'a, 's>(units: &'s [Unit<'a>]) -> impl Iterator<Item = &'s Unit<'a>> {
    let reach = if units.last().is_some_and(Unit::is_tabular) { 0 } else { UNITS_BACK };
    units.iter().rev().skip(1).take(reach)
}

pub fn refers_back(sentence: &str, earlier: &[impl AsRef<str>]) -> bool {
    let is_shortened = |name: &&str| earlier.iter().any(|full| is_short_for(name, full.as_ref()));
    references(sentence) > 0 || names(sentence).iter().any(is_shortened)
}

/// The first few that differ.
pub fn first_few<T: PartialEq>(names: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for name in names {
        if kept.len() < MOST_NAMES && !kept.contains(&name) {
            kept.push(name);
        }
    }
    kept
}

/// The names that the last unit may refer back to, by the text alone and the nearest first. It is empty unless that
/// unit refers back.
pub fn antecedents<'a>(units: &[Unit<'a>]) -> Vec<&'a str> {
    let earlier =
        first_few(recent(units).filter(|unit| !unit.is_heading()).flat_map(|unit| names(unit.text)));
    if units.last().is_some_and(|last| refers_back(last.text, &earlier)) { earlier } else { Vec::new() }
}
