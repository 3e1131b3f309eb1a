//! The words that refer back, such as a pronoun, "the firm" or a surname, and the names that they may stand for.

use lectern_logic::words::{Word, joins, words};

use crate::english::{is_month, is_stop_word};
use crate::stretch::written_words;

/// How many units back a pronoun may reach.
pub const UNITS_BACK: usize = 4;
const MOST_NAMES: usize = 6;

const PRONOUNS: [&str; 11] =
    ["he", "she", "it", "they", "him", "her", "them", "his", "its", "their", "there"];
/// These pronouns stand for the writer or the reader, and so for no earlier name.
const SPEAKERS: [&str; 5] = ["i", "we", "you", "us", "me"];
const ADVERB_ENDINGS: [&str; 6] = ["ally", "ntly", "tely", "fully", "ngly", "edly"];
const POINTERS: [&str; 5] = ["the", "this", "that", "these", "both"];
/// These words have a capital only because they open a sentence, unless they open a longer name.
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
/// The most words in a name that may later be shortened to one of them.
const FULL_NAME_WORDS: usize = 3;

/// Says whether the word is a pronoun, such as "She" or "we".
pub fn is_pronoun(word: &str) -> bool {
    // Capitals throughout make a name: IT, US.
    (word.len() == 1 || word.contains(char::is_lowercase))
        && (is_in(&PRONOUNS, word) || is_in(&SPEAKERS, word))
}

/// Counts the text's pronouns that may stand for an earlier name.
pub fn pronouns(text: &str) -> usize {
    written_words(text).filter(|word| is_pronoun(word) && is_in(&PRONOUNS, word)).count()
}

/// Counts the text's pronouns and its descriptions such as "the firm", each of which may refer back.
pub fn references(text: &str) -> usize {
    let all = Vec::from_iter(written_words(text));
    let describes = |pair: &&[&str]| {
        is_in(&POINTERS, pair[0]) && pair[1].starts_with(char::is_lowercase) && !is_stop_word(pair[1])
    };
    pronouns(text) + all.windows(2).filter(describes).count()
}

/// Counts a lead-in's words that may refer back. If it names someone, words such as "the following" point forwards,
/// so only its pronouns count.
pub fn references_of_lead_in(text: &str) -> usize {
    if names(text).is_empty() { references(text) } else { pronouns(text) }
}

/// Finds the runs of capitalised words: "Later, Mara Voss left Acme" has "Mara Voss" and "Acme".
pub fn names(text: &str) -> Vec<&str> {
    let all = words(text);
    let is_joined = |a: &Word, b: &Word| joins(&text[a.bytes.end..b.bytes.start]);
    let is_capitalised = |word: &Word| text[word.bytes.clone()].starts_with(char::is_uppercase);
    let opens_a_name =
        matches!(&all[..], [first, next, ..] if is_joined(first, next) && is_capitalised(next));
    let in_name = |word: &Word| {
        let written = &text[word.bytes.clone()];
        let only_opens = all.first() == Some(word) && is_only_an_opener(written, opens_a_name);
        is_capitalised(word) && !is_pronoun(written) && !only_opens && written != "The"
    };
    let runs =
        all.chunk_by(|a, b| in_name(a) && in_name(b) && is_joined(a, b)).filter(|run| in_name(&run[0]));
    let names = runs.map(|run| &text[run[0].bytes.start..run[run.len() - 1].bytes.end]);
    names.filter(|name| !is_month(name)).collect()
}

/// Says whether the word may stand for the full name, as "Voss" and "Mara" may for "Mara Voss", and "heron" for "old
/// heron".
pub fn is_short_for(word: &str, full: &str) -> bool {
    let parts = Vec::from_iter(full.split(' '));
    let is_first_name = parts.len() == 2 && parts[0] == word && word.starts_with(char::is_uppercase);
    (2..=FULL_NAME_WORDS).contains(&parts.len()) && (parts.last() == Some(&word) || is_first_name)
}

/// Says whether the sentence has a pronoun, a description, or a short form of one of the earlier names.
pub fn refers_back(sentence: &str, earlier: &[impl AsRef<str>]) -> bool {
    let is_shortened = |name: &&str| earlier.iter().any(|full| is_short_for(name, full.as_ref()));
    references(sentence) > 0 || names(sentence).iter().any(is_shortened)
}

/// Keeps the first few of the names, each once.
pub fn first_few<T: PartialEq>(names: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for name in names {
        if kept.len() < MOST_NAMES && !kept.contains(&name) {
            kept.push(name);
        }
    }
    kept
}

/// Says whether a text's first word has its capital only for standing first.
fn is_only_an_opener(word: &str, opens_a_name: bool) -> bool {
    let is_adverb = word.len() > 6 && ADVERB_ENDINGS.iter().any(|ending| word.ends_with(ending));
    let is_common = is_stop_word(&word.to_lowercase()) && !is_month(word);
    is_common || (OPENERS.contains(&word) || is_adverb) && !opens_a_name
}

fn is_in(list: &[&str], word: &str) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}
