//! Cuts a document into passages, each an exact slice of it.

use std::ops::Range;

use lectern_logic::location::{Surrounding, SurroundingKind};

use crate::document::Document;
use crate::flow::clipped;
use crate::offsets::bytes_of;
use crate::outline::BlockKind;
use crate::sentences::sentences;

/// Where a document is cut. `Lines` starts a passage at every line, and the others pack blocks together and start one
/// at every heading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chunker {
    Paragraphs,
    Headings,
    Lines,
}

/// A slice of a document that search finds and shows as a whole.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage<'a> {
    pub text: &'a str,
    /// Where it stands in the text, in code points.
    pub span: Range<usize>,
    /// The last heading at or before its start.
    pub heading: String,
    /// The surroundings of its first unit, less the title.
    pub surroundings: Vec<Surrounding>,
}

/// Cuts a document into passages of at most `most` code points. All but white space is in exactly one.
pub fn cut<'a>(document: &Document<'a>, chunker: Chunker, most: usize) -> Vec<Passage<'a>> {
    let (text, offsets) = (document.text(), document.offsets());
    let fits = |bytes: Range<usize>| offsets.span_of(&text[bytes]).len() <= most;
    let mut cuts = Vec::<Range<usize>>::new();
    for (block, mut stands_apart) in blocks(document, chunker) {
        let pieces = if fits(bytes_of(text, block)) { vec![block] } else { pieces(block, most) };
        for piece in pieces.into_iter().map(|piece| bytes_of(text, piece)) {
            match cuts.last_mut() {
                Some(last) if !stands_apart && fits(last.start..piece.end) => last.end = piece.end,
                _ => cuts.push(piece),
            }
            stands_apart = false;
        }
    }
    cuts.into_iter().map(|bytes| described(document, &text[bytes])).collect()
}

/// Gives the passages that spans of code points cut, or else the first span that is empty or outside the text.
pub fn at_spans<'a>(
    document: &Document<'a>,
    spans: &[Range<usize>],
) -> Result<Vec<Passage<'a>>, Range<usize>> {
    let passage = |span: &Range<usize>| match document.offsets().cut(span) {
        Some(text) if !text.is_empty() => Ok(described(document, text)),
        _ => Err(span.clone()),
    };
    spans.iter().map(passage).collect()
}

/// Gives the stretches that a document is best cut between, each with its marker, and whether each must start a
/// passage.
fn blocks<'a>(document: &Document<'a>, chunker: Chunker) -> Vec<(&'a str, bool)> {
    let text = document.text();
    let mut found = Vec::new();
    if chunker == Chunker::Lines {
        found.extend(text.split(['\n', '\x0C']).map(|line| (line.trim(), true)));
    } else {
        let mut start = 0;
        for block in document.blocks.iter().filter(|block| block.holds_text()) {
            let end = document.offsets().byte(block.span.end).unwrap_or(text.len());
            found.push((text[start..end].trim(), block.kind == BlockKind::Heading));
            start = end;
        }
        found.push((text[start..].trim(), false));
    }
    found.retain(|(block, _)| !block.is_empty());
    found
}

/// Cuts a block that is too long between sentences, a sentence between words, and a word anywhere.
fn pieces(block: &str, most: usize) -> Vec<&str> {
    let mut found = Vec::new();
    for mut rest in sentences(block) {
        while let Some((limit, next)) = rest.char_indices().nth(most) {
            let end = rest[..limit + next.len_utf8()].rfind(char::is_whitespace).unwrap_or(limit);
            found.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        found.push(rest);
    }
    found
}

fn described<'a>(document: &Document<'a>, text: &'a str) -> Passage<'a> {
    let span = document.offsets().span_of(text);
    let Some(first) = document.unit_at(span.start) else {
        return Passage { text, span, heading: String::new(), surroundings: Vec::new() };
    };
    let mut surroundings = document.surroundings(first);
    surroundings.retain(|around| around.kind != SurroundingKind::Title);
    let above = surroundings.iter().rfind(|around| around.kind == SurroundingKind::Heading);
    let heading = if first.is_heading() { first.text } else { above.map_or("", |heading| &heading.text) };
    Passage { text, span, heading: clipped(heading), surroundings }
}
