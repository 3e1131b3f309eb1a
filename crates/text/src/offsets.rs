//! Going between byte offsets and code points, without a table as long as the text.

use std::ops::Range;

const STRIDE: usize = 64;

/// A text with a sparse table of its code points, since spans count those and Rust's slices count bytes.
pub struct Offsets<'a> {
    pub text: &'a str,
    /// The byte offset of every `STRIDE`th code point.
    marks: Vec<usize>,
}

impl<'a> Offsets<'a> {
    /// Builds the table in one pass over the text.
    pub fn of(text: &'a str) -> Self {
        let starts = text.char_indices().map(|(byte, _)| byte).chain([text.len()]);
        Self { text, marks: starts.step_by(STRIDE).collect() }
    }

    /// Gives the number of code points before this byte offset.
    pub fn point(&self, byte: usize) -> usize {
        let mark = self.marks.partition_point(|mark| *mark <= byte) - 1;
        mark * STRIDE + self.text[self.marks[mark]..byte].chars().count()
    }

    /// Gives the byte offset of a code point, or `None` if the point lies past the end.
    pub fn byte(&self, point: usize) -> Option<usize> {
        let start = *self.marks.get(point / STRIDE)?;
        let later = self.text[start..].char_indices().map(|(byte, _)| start + byte);
        later.chain([self.text.len()]).nth(point % STRIDE)
    }

    /// Gives the text that a span of code points cuts, or `None` if the span is not within the text.
    pub fn cut(&self, span: &Range<usize>) -> Option<&'a str> {
        self.text.get(self.byte(span.start)?..self.byte(span.end)?)
    }

    /// Gives the span, in code points, of a slice that was borrowed from the text.
    pub fn span_of(&self, slice: &str) -> Range<usize> {
        let bytes = bytes_of(self.text, slice);
        self.point(bytes.start)..self.point(bytes.end)
    }
}

/// Gives the byte offsets of a slice that was borrowed from the text.
pub fn bytes_of(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}
