//! Cuts a document into sentences. The document is never normalised, so a span always cuts its text.

use std::ops::Range;

use lectern_logic::name::{is_mark, is_name_char};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Segment<'a> {
    pub index: usize,
    pub text: &'a str,
    /// In code points.
    pub span: Range<usize>,
}

impl Segment<'_> {
    /// Whether it starts with a list's or a heading's marker.
    pub fn is_marked(&self) -> bool {
        marker(self.text).is_some()
    }

    pub fn is_heading(&self) -> bool {
        marker(self.text).is_some_and(|marker| marker.starts_with('#'))
    }
}

const STOPS: [char; 7] = ['.', '!', '?', '…', '。', '！', '？'];
const WIDE_STOPS: [char; 3] = ['。', '！', '？'];
const CLOSERS: [char; 11] = ['"', '\'', '”', '’', '»', ')', ']', '}', '」', '』', '）'];
/// Never the end of a sentence.
const TITLES: [&str; 9] = ["Mr", "Mrs", "Ms", "Dr", "Prof", "St", "vs", "e.g", "i.e"];
/// The end of a sentence unless a lower-case letter follows.
const ABBREVIATIONS: [&str; 4] = ["a.m", "p.m", "etc", "viz"];

pub fn segments(document: &str) -> Vec<Segment<'_>> {
    let mut cuts = vec![0, document.len()];
    let mut start = 0;
    for line in document.split_inclusive('\n') {
        let (body, end) = (line.trim_start(), start + line.len());
        let marker = marker(body).unwrap_or_default();
        if body.is_empty() || !marker.is_empty() {
            cuts.push(start);
        }
        if marker.starts_with('#') {
            cuts.push(end);
        }
        cuts.extend(sentence_ends(document, end - body.len() + marker.len()..end));
        start = end;
    }
    cuts.sort_unstable();

    let (mut found, mut offset) = (Vec::new(), 0);
    for piece in cuts.windows(2).map(|pair| &document[pair[0]..pair[1]]) {
        let text = piece.trim();
        if !text.is_empty() {
            let start = offset + piece.chars().take_while(|c| c.is_whitespace()).count();
            found.push(Segment { index: found.len(), text, span: start..start + text.chars().count() });
        }
        offset += piece.chars().count();
    }
    found
}

/// The list or heading marker that starts the text.
pub(crate) fn marker(text: &str) -> Option<&str> {
    let (marker, _) = text.split_once([' ', '\t'])?;
    let all = |text: &str, most: usize, test: fn(u8) -> bool| {
        (1..=most).contains(&text.len()) && text.bytes().all(test)
    };
    let is_numbered =
        marker.strip_suffix(['.', ')']).is_some_and(|digits| all(digits, 3, |byte| byte.is_ascii_digit()));
    (matches!(marker, "-" | "*" | "+" | "•") || is_numbered || all(marker, 6, |byte| byte == b'#'))
        .then_some(marker)
}

/// The byte offsets just after each stop in `range` that ends a sentence.
fn sentence_ends(document: &str, range: Range<usize>) -> Vec<usize> {
    let (mut ends, mut at) = (Vec::new(), range.start);
    while let Some(found) = document[at..range.end].find(STOPS) {
        let (before, rest) = document.split_at(at + found);
        let after = rest.trim_start_matches(STOPS).trim_start_matches(CLOSERS);
        at = document.len() - after.len();
        if ends_sentence(before, &rest[..rest.len() - after.len()], after) {
            ends.push(at);
        }
    }
    ends
}

fn ends_sentence(before: &str, stop: &str, after: &str) -> bool {
    if stop.contains(WIDE_STOPS) {
        return true;
    }
    let lone_after = |words: &[&str]| {
        stop == "." && words.iter().any(|word| before.strip_suffix(word).is_some_and(word_starts_after))
    };
    let initial =
        before.trim_end_matches(is_mark).strip_suffix(char::is_uppercase).is_some_and(word_starts_after);
    let may_run_on = stop.ends_with(CLOSERS) || stop.ends_with('…') || lone_after(&ABBREVIATIONS);
    let is_followed_by_space = after.chars().next().is_none_or(char::is_whitespace);
    let is_short_form = lone_after(&TITLES) || (stop == "." && initial);
    is_followed_by_space
        && !is_short_form
        && !(may_run_on && after.trim_start().starts_with(char::is_lowercase))
}

fn word_starts_after(text: &str) -> bool {
    !text.strip_suffix(['\'', '’']).unwrap_or(text).ends_with(is_name_char)
}
