//! Finding the dates and amounts in a sentence.

use std::ops::Range;

use lectern_logic::measures::Unit;
use lectern_logic::words::words;
use lectern_text::english::{is_article, is_month, is_plural, is_preposition, is_stop_word};
use lectern_text::stretch::written_words;
use lectern_text::values::{Conventions, is_date, literal, readings};

use super::mentions::{Kind, Mention};

/// "The 3rd of May, 1998" has no more words than this, less its article.
const DATE_WORDS: usize = 4;
/// A number of four figures between these may be a year.
const YEARS: Range<u32> = 1000..2200;

/// Finds the dates, the longest first, then the years and then the amounts. They may overlap.
pub fn values(text: &str) -> Vec<Mention> {
    let all = Vec::from_iter(words(text).into_iter().map(|word| word.bytes));
    let is_an_end = |word: &Range<usize>| {
        is_month(&text[word.clone()]) || text[word.clone()].starts_with(|c: char| c.is_ascii_digit())
    };
    let runs = (2..=DATE_WORDS).rev().flat_map(|length| all.windows(length));
    let runs = runs.filter(|run| is_an_end(&run[0]) && is_an_end(&run[run.len() - 1]));
    let days =
        runs.map(|run| run[0].start..run[run.len() - 1].end).filter(|bytes| is_date(&text[bytes.clone()]));
    let years = all.iter().filter(|bytes| is_a_year(text, bytes)).cloned();
    let dates = days.chain(years).map(|bytes| Mention { bytes, kind: Kind::Date });
    dates.chain(amounts(text).map(|bytes| Mention { bytes, kind: Kind::Number })).collect()
}

/// "1400 people" and "$1990" are amounts, and "the 1990 elections" has a year.
fn is_a_year(text: &str, bytes: &Range<usize>) -> bool {
    let (before, after) = (&text[..bytes.start], &text[bytes.end..]);
    let stands_alone = (before.is_empty() || before.ends_with([' ', '(', '-', '–']))
        && !after.trim_start_matches(['.', ',']).starts_with(|c: char| c.is_ascii_digit() || c == '%');
    let next = after.strip_prefix(' ').and_then(|rest| written_words(rest).next()).unwrap_or_default();
    let counts = next.starts_with(char::is_lowercase)
        && !is_stop_word(next)
        && (is_plural(next) || ["people", "staff"].contains(&next) || carries_on_an_amount(next));
    let word_before = written_words(before).last().unwrap_or_default().to_lowercase();
    let is_led_up_to = is_article(&word_before) || ["in", "since"].contains(&word_before.as_str());
    text[bytes.clone()].parse().is_ok_and(|year| YEARS.contains(&year))
        && stands_alone
        && (is_led_up_to || !counts)
}

/// Finds each figure with its sign, currency, scale and unit, as in "$1.5bn" and "5 million tonnes".
fn amounts(text: &str) -> impl Iterator<Item = Range<usize>> {
    let start_of = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let pieces = Vec::from_iter(text.split(' '));
    (0..pieces.len()).filter_map(move |first| {
        let figure = bare(pieces[first]);
        let goes_on =
            |pair: &&[&str]| pair[0].ends_with(char::is_alphanumeric) && carries_on_an_amount(bare(pair[1]));
        let last = first + pieces[first..].windows(2).take(2).take_while(goes_on).count();
        let is_a_figure =
            figure.contains(|c: char| c.is_ascii_digit()) && !figure.starts_with(char::is_alphabetic);
        let bytes = start_of(figure)..start_of(bare(pieces[last])) + bare(pieces[last]).len();
        (is_a_figure && !readings(&text[bytes.clone()], "", Conventions::default()).is_empty())
            .then_some(bytes)
    })
}

/// Says whether the word is a scale or a unit. "In" is more often a preposition than an inch.
fn carries_on_an_amount(word: &str) -> bool {
    let is_a_scale = literal(&format!("1 {word}")).is_some_and(|value| value.as_number().is_some());
    word.starts_with(char::is_alphabetic)
        && !is_preposition(word)
        && (is_a_scale || Unit::named(word).is_some())
}

fn bare(piece: &str) -> &str {
    piece.trim_end_matches(['.', ',', ';', ':', ')', '!']).trim_start_matches('(')
}
