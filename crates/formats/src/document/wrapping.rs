//! Whether a line's end is only where the text was wrapped, as far as its words tell.

use lectern_text::english::{is_article, is_preposition};

/// Says whether a sentence goes on from one line into the next.
pub fn runs_on(line: &str, next: &str) -> bool {
    !ends_a_sentence(line) && (is_left_hanging(line) || starts_within_a_sentence(next))
}

/// Says whether the line ends in a stop or a colon, other than the stop after an initial.
pub fn ends_a_sentence(line: &str) -> bool {
    let words = line.trim_end().trim_end_matches(['"', '”', '’', '\'', ')', ']', '»', '」']);
    let is_an_initial = matches!(words.as_bytes(), [.., b' ', b'A'..=b'Z', b'.']);
    !is_an_initial && words.ends_with(['.', '!', '?', ':', '。', '！', '？', '؟', '।'])
}

/// Says whether the line ends in a word that needs another after it, such as "the" or "and".
pub fn is_left_hanging(line: &str) -> bool {
    let last = line.split_whitespace().next_back().unwrap_or_default();
    let is_lowercase = last.starts_with(char::is_lowercase);
    is_lowercase && (is_article(last) || is_preposition(last) || matches!(last, "and" | "or" | "than"))
}

/// Says whether the line starts with a small letter. An address does too, but is a line of its own.
pub fn starts_within_a_sentence(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    first.starts_with(char::is_lowercase) && !first.contains(['@', '/']) && !first.starts_with("www.")
}
