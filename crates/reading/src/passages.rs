//! Cuts a document into passages, each an exact slice of it.

use std::ops::Range;

use crate::prompt::clipped;
use crate::segments::{marker, segments};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chunker {
    Paragraphs,
    Headings,
    Lines,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage<'a> {
    pub text: &'a str,
    /// In code points.
    pub span: Range<usize>,
    /// The last heading at or before its start.
    pub heading: String,
}

/// Goes between byte offsets and code points, without a table as long as the text.
struct Offsets<'a> {
    text: &'a str,
    /// The byte offset of every `STRIDE`th code point.
    marks: Vec<usize>,
}

const STRIDE: usize = 64;

impl<'a> Offsets<'a> {
    fn of(text: &'a str) -> Self {
        let starts = text.char_indices().map(|(byte, _)| byte).chain([text.len()]);
        Self { text, marks: starts.step_by(STRIDE).collect() }
    }

    fn point(&self, byte: usize) -> usize {
        let mark = self.marks.partition_point(|mark| *mark <= byte) - 1;
        mark * STRIDE + self.text[self.marks[mark]..byte].chars().count()
    }

    fn byte(&self, point: usize) -> Option<usize> {
        let start = *self.marks.get(point / STRIDE)?;
        let later = self.text[start..].char_indices().map(|(byte, _)| start + byte);
        later.chain([self.text.len()]).nth(point % STRIDE)
    }

    fn length(&self, bytes: Range<usize>) -> usize {
        self.point(bytes.end) - self.point(bytes.start)
    }
}

/// Where a slice of the text stands in it.
fn bytes_of(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

fn is_heading(line: &str) -> bool {
    marker(line).is_some_and(|marker| marker.starts_with('#'))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\x0C']).map(str::trim)
}

/// The stretches that are never joined, each as the blocks that it is best cut between.
fn sections(text: &str, chunker: Chunker) -> Vec<Vec<Range<usize>>> {
    let mut sections: Vec<Vec<Range<usize>>> = vec![Vec::new()];
    let mut goes_on = false;
    for line in lines(text) {
        if line.is_empty() {
            goes_on = false;
            continue;
        }
        if chunker == Chunker::Lines || is_heading(line) {
            sections.push(Vec::new());
        }
        let (bytes, last) = (bytes_of(text, line), sections.len() - 1);
        match sections[last].last_mut().filter(|_| goes_on) {
            Some(block) => block.end = bytes.end,
            None => sections[last].push(bytes),
        }
        goes_on = true;
    }
    sections
}

/// A block that is too long is cut between sentences, a sentence between words, and a word anywhere.
fn pieces(offsets: &Offsets, block: Range<usize>, most: usize) -> Vec<Range<usize>> {
    let (text, fits) = (offsets.text, |piece: &str| offsets.length(bytes_of(offsets.text, piece)) <= most);
    if fits(&text[block.clone()]) {
        return vec![block];
    }
    let mut found = Vec::new();
    for sentence in segments(&text[block]) {
        let mut rest = sentence.text;
        while let Some((limit, next)) = rest.char_indices().nth(most) {
            let end = rest[..limit + next.len_utf8()].rfind(char::is_whitespace).unwrap_or(limit);
            found.push(bytes_of(text, rest[..end].trim_end()));
            rest = rest[end..].trim_start();
        }
        found.push(bytes_of(text, rest));
    }
    found
}

fn described<'a>(offsets: &Offsets<'a>, cuts: Vec<Range<usize>>) -> Vec<Passage<'a>> {
    let text = offsets.text;
    let heading = |line: &str| (bytes_of(text, line).start, clipped(line.trim_start_matches('#')));
    let headings: Vec<_> = lines(text).filter(|line| is_heading(line)).map(heading).collect();
    let passage = |bytes: Range<usize>| {
        let earlier = &headings[..headings.partition_point(|(start, _)| *start <= bytes.start)];
        Passage {
            heading: earlier.last().map(|(_, heading)| heading.clone()).unwrap_or_default(),
            span: offsets.point(bytes.start)..offsets.point(bytes.end),
            text: &text[bytes],
        }
    };
    cuts.into_iter().map(passage).collect()
}

/// No passage has more than `most` code points, and all but white space is in exactly one.
pub fn cut(text: &str, chunker: Chunker, most: usize) -> Vec<Passage<'_>> {
    let (offsets, mut cuts) = (Offsets::of(text), Vec::<Range<usize>>::new());
    for section in sections(text, chunker) {
        let first = cuts.len();
        for piece in section.into_iter().flat_map(|block| pieces(&offsets, block, most)) {
            match cuts[first..].last_mut().filter(|last| offsets.length(last.start..piece.end) <= most) {
                Some(last) => last.end = piece.end,
                None => cuts.push(piece),
            }
        }
    }
    described(&offsets, cuts)
}

/// The passages that spans of code points cut, or the first span that is empty or outside the text.
pub fn at_spans<'a>(text: &'a str, spans: &[Range<usize>]) -> Result<Vec<Passage<'a>>, Range<usize>> {
    let offsets = Offsets::of(text);
    let bytes = |span: &Range<usize>| {
        let ends = offsets.byte(span.start).zip(offsets.byte(span.end)).filter(|_| !span.is_empty());
        ends.map(|(start, end)| start..end).ok_or_else(|| span.clone())
    };
    Ok(described(&offsets, spans.iter().map(bytes).collect::<Result<_, _>>()?))
}
