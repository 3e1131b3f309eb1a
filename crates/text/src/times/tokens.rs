//! A text's words, each with what stands before it.

use std::ops::Range;

use lectern_logic::words::words;

use crate::mentions::place_of;

/// One word.
pub struct Token<'a> {
    pub written: &'a str,
    pub lower: String,
    /// The spaces and signs since the word before.
    pub gap: &'a str,
    start: usize,
}

/// A text and its words.
pub struct Tokens<'a> {
    pub text: &'a str,
    pub all: Vec<Token<'a>>,
}

impl Token<'_> {
    pub fn is_capitalised(&self) -> bool {
        self.written.starts_with(char::is_uppercase)
    }

    pub fn is_figures(&self) -> bool {
        lectern_logic::measures::is_figures(self.written)
    }

    pub fn follows_a_dash(&self) -> bool {
        ["-", "–", "—", "--", "→"].contains(&self.gap.trim())
    }
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut end = 0;
        let token = |bytes: Range<usize>| {
            let gap = &text[std::mem::replace(&mut end, bytes.end)..bytes.start];
            let written = &text[bytes.clone()];
            Token { written, lower: written.to_lowercase().replace('’', "'"), gap, start: bytes.start }
        };
        Self { text, all: words(text).into_iter().map(|word| word.bytes).map(token).collect() }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// Gives the word at this place in lower case, or nothing if there is none.
    pub fn word(&self, at: usize) -> &str {
        self.all.get(at).map_or("", |token| &token.lower)
    }

    /// Gives the word before this place.
    pub fn before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |at| self.word(at))
    }

    /// Says whether the word at this place is in the list, whose words are parted by spaces.
    pub fn is(&self, at: usize, list: &str) -> bool {
        is_among(self.word(at), list)
    }

    /// Gives the text from the first of these words to the last.
    pub fn cut(&self, range: Range<usize>) -> &'a str {
        let last = &self.all[range.end - 1];
        &self.text[self.all[range.start].start..last.start + last.written.len()]
    }

    /// Gives all that follows the word before this place.
    pub fn after(&self, at: usize) -> &'a str {
        let last = &self.all[at - 1];
        &self.text[last.start + last.written.len()..]
    }

    /// Finds the words that spell a name.
    pub fn place_of(&self, wanted: &str) -> Option<Range<usize>> {
        let found = place_of(wanted, self.text)?;
        let start = found.as_ptr() as usize - self.text.as_ptr() as usize;
        let from = |byte: usize| self.all.partition_point(|token| token.start < byte);
        Some(from(start)..from(start + found.len())).filter(|range| !range.is_empty())
    }
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}
