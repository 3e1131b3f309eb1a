//! The names that a pronoun may stand for.
//!
//! The model is shown these and not the earlier sentences, whose facts it would repeat under the wrong quote.
//! It first repeats the sentence with names for its pronouns, which keeps it from inventing facts about the rest.

use std::ops::Range;

use lectern_logic::words::{Word, joins, words};

use crate::literals::is_month;
use crate::segments::Segment;

pub const SEGMENTS_BACK: usize = 4;
const MOST_NAMES: usize = 6;

const PRONOUNS: [&str; 11] =
    ["he", "she", "it", "they", "him", "her", "them", "his", "its", "their", "there"];
/// Words that have a capital only because they start the sentence.
const OPENERS: [&str; 34] = [
    "a", "after", "although", "an", "and", "as", "at", "because", "before", "both", "but", "by", "during",
    "for", "from", "however", "i", "if", "in", "last", "later", "on", "our", "since", "that", "the", "then",
    "these", "this", "today", "we", "when", "while", "with",
];

pub fn is_pronoun(word: &str) -> bool {
    let is = |pronoun: &&str| word.eq_ignore_ascii_case(pronoun);
    // Capitals throughout make a name: IT, US.
    (word.len() == 1 || word.contains(char::is_lowercase))
        && (PRONOUNS.iter().any(is) || ["i", "we", "you", "us", "me"].iter().any(is))
}

/// Where the text refers back to something.
pub fn pronouns(text: &str) -> Vec<Range<usize>> {
    let refers_back =
        |word: &str| is_pronoun(word) && PRONOUNS.iter().any(|pronoun| word.eq_ignore_ascii_case(pronoun));
    words(text).into_iter().map(|word| word.bytes).filter(|bytes| refers_back(&text[bytes.clone()])).collect()
}

/// The nearest sentence's names first. Empty unless the last segment refers back.
pub fn cast<'a>(segments: &[Segment<'a>]) -> Vec<&'a str> {
    let Some((current, earlier)) = segments.split_last() else { return Vec::new() };
    let mut cast = Vec::new();
    if !pronouns(current.text).is_empty() {
        for name in earlier
            .iter()
            .rev()
            .take(SEGMENTS_BACK)
            .filter(|segment| !segment.is_heading())
            .flat_map(|segment| names(segment.text))
        {
            if cast.len() < MOST_NAMES && !cast.contains(&name) {
                cast.push(name);
            }
        }
    }
    cast
}

/// Runs of capitalised words.
fn names(text: &str) -> Vec<&str> {
    let in_name = |word: &Word| {
        let word = &text[word.bytes.clone()];
        word.starts_with(char::is_uppercase)
            && !is_pronoun(word)
            && !OPENERS.iter().any(|opener| word.eq_ignore_ascii_case(opener))
    };
    let all = words(text);
    let runs = all.chunk_by(|a, b| in_name(a) && in_name(b) && joins(&text[a.bytes.end..b.bytes.start]));
    let names = runs
        .filter(|run| in_name(&run[0]))
        .map(|run| &text[run[0].bytes.start..run[run.len() - 1].bytes.end]);
    names.filter(|name| !is_month(name)).collect()
}
