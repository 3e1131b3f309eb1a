//! A number alone, in figures or in words.

use lectern_logic::measures::{Decimal, is_figures};
use text2num::{Language, text2digits};

/// The sign that stands before a number's fraction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
}

/// Reads figures whose fraction follows this mark. The other mark, a space or an apostrophe may part the thousands,
/// which may also be grouped as in India: 1,25,000.
pub fn with_decimal_mark(figures: &str, mark: Mark) -> Option<Decimal> {
    let (decimal, grouping) = if mark == Mark::Point { ('.', ',') } else { (',', '.') };
    let (whole, fraction) = figures.split_once(decimal).unwrap_or((figures, "0"));
    let separator = [grouping, ' ', '\''].into_iter().find(|sign| whole.contains(*sign)).unwrap_or(grouping);
    let groups = Vec::from_iter(whole.split(separator));
    let is_grouped = match &groups[..] {
        [first, middle @ .., last] => {
            let are_all = |width: usize| middle.iter().all(|group| group.len() == width);
            (1..=3).contains(&first.len())
                && last.len() == 3
                && (are_all(3) || are_all(2) && separator == ',')
        }
        _ => true,
    };
    // A code such as 007 is not a quantity, and would lose its zeros.
    let is_a_code = whole.len() > 1 && whole.starts_with('0');
    let is_a_number =
        is_grouped && !is_a_code && is_figures(fraction) && groups.iter().copied().all(is_figures);
    if is_a_number { Decimal::of_figures(&groups.concat(), fraction) } else { None }
}

/// Reads figures as they are written in English.
pub fn numeral(figures: &str) -> Option<f64> {
    with_decimal_mark(figures, Mark::Point)?.to_value()?.as_number()
}

/// Reads a whole number in English words. A capital after the first letter makes a name, as in "Forty Two".
pub fn in_words(words: &str) -> Option<Decimal> {
    let is_a_name = words.chars().skip(1).any(char::is_uppercase);
    let words = words.strip_prefix("a ").map_or_else(|| words.to_lowercase(), |rest| format!("one {rest}"));
    // The library also takes "o" for zero, and a scale by itself for one of it.
    let first = words.split([' ', '-']).next()?;
    let is_counted =
        first.len() > 2 && !first.ends_with("llion") && !["hundred", "thousand"].contains(&first);
    if is_a_name || !is_counted {
        return None;
    }
    with_decimal_mark(&text2digits(&words, &Language::english()).ok()?, Mark::Point)
}

/// Gives the value of a word from "zero" to "twelve", in any case.
pub fn small_number(word: &str) -> Option<usize> {
    let words = "zero one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').position(|name| name.eq_ignore_ascii_case(word))
}
