//! What stands by an amount and may change its meaning, although it is not understood.
//!
//! No list of units is complete. So in "50 km/h", "5 to 10" and "not over 7", the whole phrase is kept for a person to
//! see, and the amount by itself is only offered.

use lectern_logic::measures::Amount;

use super::amounts::WrittenAmount;
use super::plain;
use crate::english::{is_plural, is_stop_word};

const PLACES_TRIED: usize = 4;
/// A phrase takes in at most so many bytes on each side.
const REACH: usize = 40;
const DASHES: [char; 3] = ['-', '–', '—'];

/// Gives the amount with what adjoins it, if something does wherever the text has it. `wants_a_unit` says that the
/// relation fixes one, so that any noun after bare figures may be another.
pub fn phrase<'a>(amount: &str, text: &'a str, wants_a_unit: bool) -> Option<&'a str> {
    let words = plain(amount);
    let written = WrittenAmount::parse(&words)?;
    let is_whole = |(start, _): &(usize, &str)| {
        let (before, after) = (&text[..*start], &text[start + amount.len()..]);
        let (before, after) = (before.trim_end_matches(['.', ',']), after.trim_start_matches(['.', ',']));
        !before.ends_with(|c: char| c.is_ascii_alphanumeric())
            && !after.starts_with(|c: char| c.is_ascii_digit())
    };
    let extended = text.match_indices(amount).filter(is_whole).take(PLACES_TRIED).map(|(start, _)| {
        let end = start + amount.len();
        let before = &text[text.ceil_char_boundary(start.saturating_sub(REACH))..start];
        let after = &text[end..text.floor_char_boundary(end + REACH)];
        // Accounts put a loss in brackets.
        if before.ends_with(": (") && after.starts_with(')') {
            return &text[start - 1..=end];
        }
        if written.may_be_a_year() {
            return &text[start..end + era(after)];
        }
        &text[start - length_before(before, &written)..end + length_after(after, &written, wants_a_unit)]
    });
    extended.min_by_key(|phrase| phrase.len()).filter(|phrase| phrase.len() > amount.len())
}

fn era(after: &str) -> usize {
    [" BCE", " BC", " B.C."].iter().find(|era| after.starts_with(*era)).map_or(0, |era| era.len())
}

/// Gives the length of a denial of its hedge, a tolerance, or the first half of a range.
fn length_before(before: &str, written: &WrittenAmount) -> usize {
    let denial = ["not ", "no ", "never "]
        .into_iter()
        .find(|word| written.hedge.is_some() && before.to_lowercase().ends_with(word));
    let tolerance = ["±", "± "].into_iter().find(|sign| before.ends_with(sign));
    let lower_bound = before.strip_suffix(" to ").or_else(|| before.strip_suffix(DASHES));
    let range = lower_bound.filter(|text| text.ends_with(|c: char| c.is_ascii_digit())).map(|text| {
        let start = text.rfind([' ', '(']).map_or(0, |space| space + 1);
        &before[start..]
    });
    denial.or(tolerance).or(range).map_or(0, str::len)
}

/// Gives the length of a sign or a unit that is not known, a rate, or the second half of a range.
fn length_after(after: &str, written: &WrittenAmount, wants_a_unit: bool) -> usize {
    let attached = word_at(after);
    let is_a_range = after.strip_prefix(DASHES).is_some_and(is_a_figure);
    if is_a_range || after.starts_with(['/', '+']) || after.starts_with(char::is_alphabetic) {
        let scale = after[attached.len()..]
            .strip_prefix(' ')
            .map(word_at)
            .filter(|word| is_a_range && !is_stop_word(word));
        return attached.len() + scale.map_or(0, |word| 1 + word.len());
    }
    let Some(next) = after.strip_prefix(' ').map(word_at).filter(|word| !word.is_empty()) else { return 0 };
    let later = after[1 + next.len()..].strip_prefix(' ').map_or("", word_at);
    let has_a_unit = written.is_measured();
    if next == "to" && is_a_figure(later) || next == "per" && has_a_unit || has_a_unit && is_a_figure(next) {
        return (2 + next.len() + later.len()).min(after.len());
    }
    let is_a_symbol = (2..=4).contains(&next.chars().count())
        && next.contains(char::is_uppercase)
        && !is_stop_word(&next.to_lowercase());
    let is_a_noun = next.chars().all(char::is_lowercase) && is_plural(next) && !is_stop_word(next);
    let may_be_its_unit = match written.unit.as_str() {
        // "5 m employees" are millions, and "percentage points" no percentage.
        "m" | "%" => is_a_noun && (written.unit == "m" || next == "points"),
        "" => is_a_symbol || is_a_noun && wants_a_unit,
        unit => is_a_symbol && Amount::is_currency_sign(unit),
    };
    if may_be_its_unit { 1 + next.len() } else { 0 }
}

/// Gives the text up to its first space, less any closing punctuation.
fn word_at(text: &str) -> &str {
    let word = &text[..text.find(|c: char| c.is_whitespace() || "、。".contains(c)).unwrap_or(text.len())];
    word.trim_end_matches(['.', ',', ';', ':', ')', '!', '?'])
}

fn is_a_figure(word: &str) -> bool {
    word.chars().take(2).any(|c| c.is_ascii_digit())
}
