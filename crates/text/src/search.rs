//! Text as the words that full-text search sees. This is a stored format.
//!
//! Case, accents and word boundaries are settled here, so that they do not depend on the database's locale. A script
//! without spaces has no words to find, so its letters are filed singly and in pairs, and looked for in pairs.

use lectern_logic::words::words;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

/// Postgres ignores a word of more than 2 KiB.
const WORD_CHARS: usize = 100;

/// Gives the words that a text is filed under, with a space between them.
pub fn filed(text: &str) -> String {
    spaced_out(text, true)
}

/// Gives the words that a query looks for, with a space between them.
pub fn sought(query: &str) -> String {
    spaced_out(query, false)
}

/// Gives the words that JSON is filed under: those of its strings and numbers, and not of its keys.
pub fn filed_json(value: &Value) -> String {
    match value {
        Value::String(text) => filed(text),
        Value::Number(number) => filed(&number.to_string()),
        Value::Array(items) => Vec::from_iter(items.iter().map(filed_json)).join(" "),
        Value::Object(members) => Vec::from_iter(members.values().map(filed_json)).join(" "),
        Value::Null | Value::Bool(_) => String::new(),
    }
}

/// Folds the text and parts its words. With `with_letters`, a script without spaces gives its single letters as well
/// as their pairs.
fn spaced_out(text: &str, with_letters: bool) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36F}').contains(c);
    let folded = String::from_iter(text.nfkd().filter(|c| !is_accent(c)).nfc()).to_lowercase();
    let mut found = Vec::new();
    for run in words(&folded).chunk_by(|a, b| a.unspaced && b.unspaced && a.bytes.end == b.bytes.start) {
        if with_letters || run.len() == 1 {
            found.extend(run.iter().map(|word| &folded[word.bytes.clone()]));
        }
        found.extend(run.windows(2).map(|pair| &folded[pair[0].bytes.start..pair[1].bytes.end]));
    }
    let word = |word: &&str| word.chars().filter(|c| !matches!(c, '\'' | '’')).take(WORD_CHARS).collect();
    found.iter().map(word).collect::<Vec<String>>().join(" ")
}
