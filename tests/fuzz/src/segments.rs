//! A document's units and passages.

use std::ops::Range;

use lectern_text::document::Document;
use lectern_text::passages::{Chunker, cut};

/// Small, so that short inputs are cut too.
const PASSAGE_CHARS: usize = 24;

fn check_cover<'a>(
    text: &str,
    pieces: impl Iterator<Item = (&'a str, Range<usize>)>,
    may_be_left: fn(&char) -> bool,
) {
    let (chars, mut reached) = (Vec::from_iter(text.chars()), 0);
    for (quote, span) in pieces {
        assert!(
            !quote.is_empty() && chars[reached..span.start].iter().all(may_be_left),
            "no word is passed over"
        );
        reached = span.end;
        assert_eq!(String::from_iter(&chars[span]), quote, "a span cuts its quote");
    }
    assert!(chars[reached..].iter().all(may_be_left), "the end is not lost");
}

pub fn check(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    let document = Document::of_plain_text(text);
    // The markers of headings and list items are in no unit.
    check_cover(text, document.units.iter().map(|unit| (unit.text, unit.span.clone())), |c| {
        !c.is_alphabetic()
    });
    for around in document.units.iter().flat_map(|unit| document.location(unit).surroundings) {
        assert_eq!(around.span.and_then(|span| document.offsets().cut(&span)), Some(around.text.as_str()));
    }
    for chunker in [Chunker::Paragraphs, Chunker::Headings, Chunker::Lines] {
        let passages = cut(&document, chunker, PASSAGE_CHARS);
        assert!(passages.iter().all(|passage| passage.span.len() <= PASSAGE_CHARS));
        check_cover(text, passages.into_iter().map(|passage| (passage.text, passage.span)), |c| {
            c.is_whitespace()
        });
    }
}
