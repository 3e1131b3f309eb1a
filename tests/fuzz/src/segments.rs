//! A document's sentences and passages.

use std::ops::Range;

use lectern_reading::passages::{Chunker, cut};
use lectern_reading::places::places;
use lectern_reading::segments::segments;

/// Small, so that short inputs are cut too.
const PASSAGE_CHARS: usize = 24;

fn check_cover<'a>(text: &str, pieces: impl Iterator<Item = (&'a str, Range<usize>)>) {
    let (chars, mut reached) = (Vec::from_iter(text.chars()), 0);
    let is_blank = |chars: &[char]| chars.iter().all(|c| c.is_whitespace());
    for (quote, span) in pieces {
        assert!(!quote.is_empty() && is_blank(&chars[reached..span.start]), "no word is passed over");
        reached = span.end;
        assert_eq!(String::from_iter(&chars[span]), quote, "a span cuts its quote");
    }
    assert!(is_blank(&chars[reached..]), "the end is not lost");
}

pub fn check(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    let found = segments(text);
    check_cover(text, found.iter().map(|segment| (segment.text, segment.span.clone())));
    assert_eq!(places(text, &found).len(), found.len());
    for chunker in [Chunker::Paragraphs, Chunker::Headings, Chunker::Lines] {
        let passages = cut(text, chunker, PASSAGE_CHARS);
        assert!(passages.iter().all(|passage| passage.span.len() <= PASSAGE_CHARS));
        check_cover(text, passages.into_iter().map(|passage| (passage.text, passage.span)));
    }
}
