//! Cuts a paragraph into sentences, with the library `sentencex`.

use lectern_logic::name::is_name_char;

use crate::english::{is_auxiliary, is_participle};

/// The library is given this much at a time, so that one unclosed quotation mark cannot reach far, and so that the
/// time follows the length.
const BYTES_AT_ONCE: usize = 4096;

/// Short forms that the library's list lacks. None ends a sentence before a figure.
const BEFORE_FIGURES: [&str; 9] = ["approx", "vol", "vols", "ca", "ch", "sec", "tel", "ver", "max"];
const PLACE_PREPOSITIONS: [&str; 5] = ["to", "in", "from", "across", "outside"];
const CLAUSE_OPENERS: [&str; 12] =
    ["that", "which", "who", "whose", "when", "while", "if", "after", "before", "because", "and", "but"];

/// Gives the paragraph's sentences. Each is a slice of it, and all but white space is in exactly one.
pub fn sentences(paragraph: &str) -> Vec<&str> {
    // A line break within a paragraph is only wrapping. Each of these takes one byte, so no offset moves.
    let flowed = paragraph.replace(['\n', '\r', '\t', '\x0C'], " ");
    let mut ends = library_ends(&flowed);
    ends.retain(|end| !is_short_form_before_a_figure(&flowed[..*end], &flowed[*end..]));
    ends.push(flowed.len());

    let mut found = Vec::new();
    let mut start = 0;
    for end in ends {
        if let Some(cut) = end_after_a_dotted_place(&flowed[start..end]) {
            found.push(paragraph[start..start + cut].trim());
            start += cut;
        }
        found.push(paragraph[start..end].trim());
        start = end;
    }
    found.retain(|sentence| !sentence.is_empty());
    found
}

/// Gives the byte offset after each sentence but the last, in rising order.
fn library_ends(text: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut start = 0;
    loop {
        let limit = text.floor_char_boundary(start + BYTES_AT_ONCE);
        let boundaries = sentencex::get_sentence_boundaries("en", &text[start..limit]);
        ends.extend(boundaries.iter().map(|boundary| start + boundary.end_byte).filter(|end| *end < limit));
        if limit == text.len() {
            return ends;
        }
        // The last sentence may go on past the limit, so it is looked at again.
        start = ends.last().copied().filter(|end| *end > start).unwrap_or(limit);
    }
}

fn is_short_form_before_a_figure(before: &str, after: &str) -> bool {
    let Some(before) = before.trim_end().strip_suffix('.') else { return false };
    let word = before.rsplit(|c| !is_name_char(c)).next().unwrap_or_default();
    let is_before_a_figure = after.trim_start().starts_with(|c: char| c.is_ascii_digit());
    // "Max." is more often a name than a bound.
    is_before_a_figure && word != "Max" && BEFORE_FIGURES.iter().any(|short| word.eq_ignore_ascii_case(short))
}

/// The stop of "U.S." also ends the sentence in "Ann moved to the U.S. Bo stayed". That is taken to be so only where
/// a plain clause ends in the place, and one name and a verb follow.
fn end_after_a_dotted_place(sentence: &str) -> Option<usize> {
    let words = Vec::from_iter(sentence.split_whitespace());
    let is_verb = |word: &str| is_auxiliary(word) || is_participle(word);
    let is_dotted = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z', b'.', b'A'..=b'Z', b'.']);
    let place = words.iter().position(|word| is_dotted(word))?;
    let clause = &words[..place];
    let [subject, .., preposition, "the"] = clause else { return None };
    let [name, verb, ..] = &words[place + 1..] else { return None };
    let is_plain_clause = subject.chars().all(char::is_alphabetic)
        && subject.starts_with(char::is_uppercase)
        && !subject.ends_with('s')
        && is_verb(clause[1])
        && !clause[2..].iter().any(|word| is_verb(word) || CLAUSE_OPENERS.contains(word));
    let opens_another = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphabetic);
    if is_plain_clause && PLACE_PREPOSITIONS.contains(preposition) && opens_another && is_verb(verb) {
        return Some(crate::offsets::bytes_of(sentence, words[place]).end);
    }
    None
}
