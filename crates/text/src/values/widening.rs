//! Finding all the words of a value in its sentence, where a model has copied only some of them.
//!
//! A model that is asked for a number often writes 5 for "about $5 mn". The rest is put back from the text.

use lectern_logic::Value;
use lectern_logic::measures::Amount;

use super::amounts::WrittenAmount;
use super::numerals::Mark;
use super::{Conventions, VALUE_BYTES, plain, readings};
use crate::english::{is_plural, is_stop_word};

/// How far a hedge and a currency may reach before the figures, and a scale and a unit after them, in bytes.
const REACH: usize = 28;
/// Only the first few places where the words stand are looked at, and only so many figures of one sentence.
const PLACES_TRIED: usize = 4;
const FIGURES_TRIED: usize = 64;

/// Gives the words with any hedge, sign, currency, scale and unit that stand by them in the text. They stay as they are
/// if the text also has them without.
pub fn widened<'a>(words: &'a str, text: &'a str) -> &'a str {
    if words.len() > VALUE_BYTES || WrittenAmount::parse(&plain(words)).is_none() {
        return words;
    }
    let places = text.match_indices(words).map(|(start, _)| start..start + words.len());
    let whole = places.filter(|place| is_edge(text, place.start) && is_edge(text, place.end));
    let widths = whole.take(PLACES_TRIED).map(|place| widest(text, place.start, place.end));
    widths.min_by_key(|wider| wider.len()).unwrap_or(words)
}

/// Finds the words of the text from which a model took this number or date, in any way of reading them. Words
/// that give just this value under the relation come first.
pub fn figures_for<'a>(value: &Value, text: &'a str, relation: &str) -> Option<&'a str> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && !".,/-'".contains(c));
    let figures =
        runs.map(|run| run.trim_matches(|c: char| !c.is_ascii_digit())).filter(|run| !run.is_empty());
    let is_it = |reading: &Value| match (reading.as_string().and_then(Amount::parse), value.as_number()) {
        (Some(amount), Some(_)) => {
            amount.number.to_value().and_then(|own| own.as_number()) == value.as_number()
        }
        (_, Some(number)) => reading.as_number().is_some_and(|own| own.abs() == number.abs()),
        _ => reading == value,
    };
    let states_it = |words: &str| readings(words, "", Conventions::default()).iter().any(is_it);
    let found = figures.take(FIGURES_TRIED).map(|figures| (figures, widened(figures, text)));
    let is_exact = |wider: &str| readings(wider, relation, Conventions::default()).contains(value);
    let stating = found.filter(|(figures, wider)| is_exact(wider) || states_it(figures) || states_it(wider));
    stating.map(|(_, wider)| wider).min_by_key(|wider| (!is_exact(wider), wider.len()))
}

/// Gives the longest stretch around these bytes that is still one amount with the same figures.
fn widest(text: &str, start: usize, end: usize) -> &str {
    let core = plain(&text[start..end]);
    let Some(own) = WrittenAmount::parse(&core) else { return &text[start..end] };
    // After a year, "second" and "days" are no units. Before one, "over" and "about" are no hedges.
    let next = text[end..].split_whitespace().next().unwrap_or_default().trim_end_matches(['.', ',']);
    let counts_something = text[end..].starts_with(' ')
        && (is_plural(next) && !is_stop_word(next) || ["people", "staff"].contains(&next));
    let may_be_a_year = own.may_be_a_year() && !counts_something;
    let is_whole = |stretch: &&str| {
        let words = plain(stretch);
        let Some(wider) = WrittenAmount::parse(&words) else { return false };
        let is_a_year_still = may_be_a_year && wider.scale == 1 && !wider.is_measured();
        let is_misread = is_a_year_still && !words.starts_with(['c', 'C']) && !words.starts_with("around")
            || may_be_a_year && words.ends_with("second");
        let has_a_sound_unit = wider.is_measured() || wider.unit == own.unit || wider.unit.starts_with('°');
        let is_a_number = wider.with(Mark::Point).or(wider.with(Mark::Comma)).is_some();
        is_a_number && has_a_sound_unit && !is_misread && wider.figures.contains(own.figures)
    };
    let opens = |at: &usize| {
        let follows_a_word = text[..*at].ends_with(char::is_alphanumeric);
        !follows_a_word && !text[*at..].starts_with(char::is_whitespace) && !text[*at..].starts_with("- ")
    };
    let closes = |at: &usize| {
        !text[*at..].starts_with(char::is_alphanumeric)
            && !text[..*at].ends_with([' ', '.', ',', '-', '(', ')', '\n'])
    };
    let starts = (start.saturating_sub(REACH)..=start).filter(|at| text.is_char_boundary(*at)).filter(opens);
    let ends = Vec::from_iter(
        (end..=text.len().min(end + REACH)).filter(|at| text.is_char_boundary(*at)).filter(closes),
    );
    let stretches = starts.flat_map(|start| ends.iter().map(move |end| &text[start..*end]));
    stretches.filter(is_whole).max_by_key(|stretch| stretch.len()).unwrap_or(&text[start..end])
}

/// Says whether a value may start or end at this byte, which it may not in the middle of figures or of a word.
fn is_edge(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let is_figure = |c: char| c.is_ascii_digit();
    let marks = ['.', ',', '/', '-', ':'];
    let splits_figures = before.trim_end_matches(marks).ends_with(is_figure)
        && after.trim_start_matches(marks).starts_with(is_figure);
    let splits_a_word = before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphanumeric);
    !splits_figures && !splits_a_word
}
