//! A file of lines, read in bounded memory.

use std::io::Read;

use lectern_logic::Value;
use lectern_logic::syntax::{Position, SyntaxError, Values};

use crate::text::{TextError, TextReader};

/// The reason why a file of lines could not be read to its end.
#[derive(Debug, thiserror::Error)]
pub enum LinesError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
}

/// An iterator over a file's values, each with the position where it starts. It ends at the first mistake.
pub struct Lines<R> {
    /// The rest of the file, or `None` once all of it is in the buffer.
    text: Option<TextReader<R>>,
    buffer: String,
    /// How many bytes of the buffer have been parsed.
    offset: usize,
    /// The position in the file that `offset` stands for.
    position: Position,
}

impl<R: Read> Lines<R> {
    /// Starts at the beginning of the text.
    pub fn new(text: TextReader<R>) -> Self {
        Self { text: Some(text), buffer: String::new(), offset: 0, position: Position::START }
    }

    fn advance(&mut self) -> Result<Option<(Position, Value)>, LinesError> {
        loop {
            let mut values = Values::resume(&self.buffer[self.offset..], self.position);
            let next = values.next();
            let (rest, reached) = values.remainder();
            // What ran into the end of the buffer may go on in the next piece, so it is read again with that.
            let text = match &mut self.text {
                Some(text) if rest.is_empty() => text,
                _ => {
                    self.offset = self.buffer.len() - rest.len();
                    self.position = reached;
                    return Ok(next.transpose()?);
                }
            };
            self.buffer.drain(..self.offset);
            self.offset = 0;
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
            self.text = None;
            self.offset = self.buffer.len();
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
