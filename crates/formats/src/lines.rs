//! A file of lines, read in bounded memory.

use std::io::Read;

use lectern_logic::Value;
use lectern_logic::syntax::{Position, SyntaxError, Values};

use crate::text::{TextError, TextReader};

#[derive(Debug, thiserror::Error)]
pub enum LinesError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
}

/// Each value with the place where it starts. It ends at the first mistake.
pub struct Lines<R> {
    text: Option<TextReader<R>>,
    buffer: String,
    /// How much of the buffer has been read, and the place that this reaches.
    consumed: (usize, Position),
}

impl<R: Read> Lines<R> {
    pub fn new(text: TextReader<R>) -> Self {
        Self { text: Some(text), buffer: String::new(), consumed: (0, Position::START) }
    }

    fn advance(&mut self) -> Result<Option<(Position, Value)>, LinesError> {
        loop {
            let (offset, at) = self.consumed;
            let mut values = Values::resume(&self.buffer[offset..], at);
            let (next, (rest, reached)) = (values.next(), values.remainder());
            // What ran into the end of the buffer may go on in the next piece, so it is read again with that.
            let Some(text) = self.text.as_mut().filter(|_| rest.is_empty()) else {
                self.consumed = (self.buffer.len() - rest.len(), reached);
                return Ok(next.transpose()?);
            };
            self.buffer.drain(..offset);
            self.consumed.0 = 0;
            // Doubling keeps a long run of comments from being read again once for every piece.
            let wanted = self.buffer.len() * 2;
            let mut more = text.fill(&mut self.buffer)?;
            while more && self.buffer.len() < wanted {
                more = text.fill(&mut self.buffer)?;
            }
            if !more {
                self.text = None;
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<(Position, Value), LinesError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.advance();
        if next.is_err() {
            (self.text, self.consumed.0) = (None, self.buffer.len());
        }
        next.transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use lectern_logic::syntax::read_all;

    use super::*;

    #[test]
    fn where_the_pieces_end_changes_nothing() {
        let line = "[(motto 東京 \"a\\u00e9\r\nb\" 12.5) C] ; é\r\n";
        for padding in 0..line.len() {
            let text = format!(
                ";{}\n{}(unclosed",
                "x".repeat(256 * 1024 - 2 * line.len() + padding),
                line.repeat(4)
            );
            let streamed = Lines::new(TextReader::new(Cursor::new(&text)).unwrap())
                .map(|item| item.map_err(|error| error.to_string()));
            let whole = read_all(&text).map(|item| item.map_err(|error| error.to_string()));
            assert_eq!(Vec::from_iter(streamed), Vec::from_iter(whole));
        }
    }
}
