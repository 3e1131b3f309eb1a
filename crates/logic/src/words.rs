//! Words of running text, and the surface by which a label matches them.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::name::{is_letter, is_mark, is_name_char};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    /// Byte offsets into the text.
    pub bytes: Range<usize>,
    /// A single letter of a script that is written without spaces.
    pub unspaced: bool,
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

pub fn words(text: &str) -> Vec<Word> {
    let spaced = |c: char| is_name_char(c) && !is_unspaced(c);
    let mut found = Vec::new();
    let mut chars = text.char_indices().peekable();
    while let Some((start, first)) = chars.next() {
        if !is_name_char(first) {
            continue;
        }
        let unspaced = is_unspaced(first);
        let continues = |&(at, c): &(usize, char)| match unspaced {
            true => is_mark(c),
            false => spaced(c) || (is_apostrophe(c) && text[at + c.len_utf8()..].starts_with(spaced)),
        };
        let mut end = start + first.len_utf8();
        while let Some((at, c)) = chars.next_if(continues) {
            end = at + c.len_utf8();
        }
        found.push(Word { bytes: start..start + without_possessive(&text[start..end]).len(), unspaced });
    }
    found
}

fn without_possessive(word: &str) -> &str {
    word.strip_suffix(['s', 'S']).and_then(|rest| rest.strip_suffix(is_apostrophe)).unwrap_or(word)
}

/// Whether the text between two words keeps them in one run.
pub fn joins(gap: &str) -> bool {
    gap == "-" || gap == "_" || gap.chars().all(char::is_whitespace)
}

/// The comparable form of consecutive `words` of `text`.
pub fn surface(text: &str, words: &[Word]) -> String {
    let mut joined = String::new();
    let mut previous_end = None;
    for word in words {
        let gap = previous_end.map_or("", |end| &text[end..word.bytes.start]);
        for c in if !gap.is_empty() && joins(gap) { " " } else { gap }.chars() {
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

/// In NFC, as ASCII already is.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

pub fn label_surface(label: &str) -> String {
    surface(label, &words(label))
}

/// `worksFor` and `cold_store` as the words they are made of.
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

/// The word with its first letter raised.
pub fn capitalised(word: &str) -> String {
    let mut chars = word.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub fn hexadecimal(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// A number with its noun, as in "1 line" and "3 sentexes".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let ending = if noun.ends_with('x') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { ending })
}

/// What a word in lower case shares with its family, as "manager" does with "manages" and "management".
pub fn stem(word: &str) -> String {
    rust_stemmers::Stemmer::create(rust_stemmers::Algorithm::English).stem(word).into_owned()
}

/// Gives "a ferry" or "an engineer".
pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
}
