//! Finding the words of a text that a term or a model's words stand for.

use lectern_logic::name::is_name_char;
use lectern_logic::words::{composed, words};
use lectern_logic::{Value, limits};

use crate::naming::new_term;
use crate::stretch::Stretch;
use crate::values::figures_for;

/// Finds the first words of the text that have just these letters and digits, whatever their case and punctuation. So
/// `StLouis` finds "St. Louis".
pub fn spelled_as<'a>(wanted: &str, text: &'a str) -> Option<&'a str> {
    let wanted = letters(wanted);
    if wanted.is_empty() || wanted.len() > 4 * limits::NAME_CHARS {
        return None;
    }
    let all = words(text);
    for (place, first) in all.iter().enumerate() {
        let mut rest = wanted.as_str();
        for word in &all[place..] {
            let Some(after) = rest.strip_prefix(&letters(&text[word.bytes.clone()])) else { break };
            // A word leaves out its possessive ending, which a name such as "Macy's" may keep.
            let ending = ["'s", "’s"].into_iter().find(|ending| text[word.bytes.end..].starts_with(ending));
            let (after, end) = match (ending, after.strip_prefix('s')) {
                (Some(ending), Some(later)) => (later, word.bytes.end + ending.len()),
                _ => (after, word.bytes.end),
            };
            if after.is_empty() {
                return Some(&text[first.bytes.start..end]);
            }
            rest = after;
        }
    }
    None
}

/// Finds the shortest words of the text that would be stored as the term.
pub fn mention<'a>(wanted: &Value, text: &'a str) -> Option<&'a str> {
    let all = words(text);
    let is_spelled = |written: &&str| new_term(written) == *wanted || wanted.as_string() == Some(written);
    let stretches = Stretch::all(text, &all).map(|stretch| &text[stretch.bytes()]);
    stretches.filter(is_spelled).min_by_key(|written| written.len()).or_else(|| figures_for(wanted, text, ""))
}

/// Finds where the text has these very words, or else words with the same letters.
pub fn place_of<'a>(wanted: &str, text: &'a str) -> Option<&'a str> {
    let is_whole = |(start, found): &(usize, &str)| {
        let runs_on = |own: Option<char>, beside: Option<char>| {
            own.is_some_and(is_name_char) && beside.is_some_and(is_name_char)
        };
        !runs_on(found.chars().next(), text[..*start].chars().next_back())
            && !runs_on(found.chars().next_back(), text[start + found.len()..].chars().next())
    };
    let exact = if wanted.is_empty() { None } else { text.match_indices(wanted).find(is_whole) };
    exact.map(|(_, found)| found).or_else(|| spelled_as(wanted, text))
}

/// Gives a text's letters and digits in lower case, which is all that [`spelled_as`] compares.
pub fn letters(text: &str) -> String {
    composed(text).chars().filter(|c| is_name_char(*c)).flat_map(char::to_lowercase).collect()
}
