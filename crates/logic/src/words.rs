//! Words of running text, and the surface by which a label matches them.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::name::{is_letter, is_mark, is_name_char};

/// Where one word stands in a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    /// The word's byte offsets in the text.
    pub bytes: Range<usize>,
    /// Whether it is a single letter of a script that is written without spaces.
    pub unspaced: bool,
}

/// Finds the words of a text. A possessive ending is left out, so "Ada's ship" has "Ada" and "ship".
pub fn words(text: &str) -> Vec<Word> {
    let spaced = |c: char| is_name_char(c) && !is_unspaced(c);
    let mut found = Vec::new();
    let mut chars = text.char_indices().peekable();
    while let Some((start, first)) = chars.next() {
        if !is_name_char(first) {
            continue;
        }
        let unspaced = is_unspaced(first);
        let continues = |&(at, c): &(usize, char)| {
            if unspaced {
                return is_mark(c);
            }
            spaced(c) || (is_apostrophe(c) && text[at + c.len_utf8()..].starts_with(spaced))
        };
        let mut end = start + first.len_utf8();
        while let Some((at, c)) = chars.next_if(continues) {
            end = at + c.len_utf8();
        }
        found.push(Word { bytes: start..start + without_possessive(&text[start..end]).len(), unspaced });
    }
    found
}

/// Says whether the text between two words keeps them in one run, as a space or a hyphen does.
pub fn joins(gap: &str) -> bool {
    gap == "-" || gap == "_" || gap.chars().all(char::is_whitespace)
}

/// Gives the form in which consecutive `words` of `text` are compared: "Cold-Store" becomes "cold store".
pub fn surface(text: &str, words: &[Word]) -> String {
    let mut joined = String::new();
    let mut previous_end = None;
    for word in words {
        let gap = previous_end.map_or("", |end| &text[end..word.bytes.start]);
        let gap = if !gap.is_empty() && joins(gap) { " " } else { gap };
        for c in gap.chars() {
            if !c.is_whitespace() {
                joined.push(c);
            } else if !joined.ends_with(' ') {
                joined.push(' ');
            }
        }
        joined.push_str(&text[word.bytes.clone()]);
        previous_end = Some(word.bytes.end);
    }
    composed(&joined).to_lowercase().replace('’', "'")
}

/// Gives the text in Unicode's composed form, NFC, which ASCII is in already.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// Gives the [`surface`] of all the words of a label.
pub fn label_surface(label: &str) -> String {
    surface(label, &words(label))
}

/// Splits a name into its words: `worksFor` gives "works For", and `cold_store` gives "cold store".
pub fn spell_out(name: &str) -> String {
    let mut spelled = String::new();
    let mut after_lower = false;
    for c in name.chars() {
        if c == '_' || (after_lower && c.is_uppercase()) {
            spelled.push(' ');
        }
        if c != '_' {
            spelled.push(c);
        }
        after_lower = c.is_lowercase();
    }
    spelled
}

/// Gives the word with its first letter in upper case.
pub fn capitalised(word: &str) -> String {
    let mut chars = word.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Writes each byte as two lower-case hexadecimal digits.
pub fn hexadecimal(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// Gives a number with its noun, as in "1 line" and "3 sentexes".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let ending = if noun.ends_with('x') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { ending })
}

/// Gives what a word in lower case shares with its family, as "manager" does with "manages" and "management".
pub fn stem(word: &str) -> String {
    rust_stemmers::Stemmer::create(rust_stemmers::Algorithm::English).stem(word).into_owned()
}

/// Gives "a ferry" or "an engineer".
pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
}

fn is_unspaced(c: char) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
    !c.is_ascii()
        && is_letter(c)
        && c.script_extension()
            .iter()
            .any(|script| matches!(script, Han | Hiragana | Katakana | Thai | Lao | Khmer | Myanmar))
}

fn is_apostrophe(c: char) -> bool {
    c == '\'' || c == '’'
}

fn without_possessive(word: &str) -> &str {
    word.strip_suffix(['s', 'S']).and_then(|rest| rest.strip_suffix(is_apostrophe)).unwrap_or(word)
}
