//! Consecutive words of a text, and the names that they could be spelled as.

use std::ops::Range;

use lectern_logic::name::is_digit;
use lectern_logic::words::{Word, capitalised, composed, joins, surface, words};

use crate::english::singular;

const WORDS: usize = 8;
/// In scripts without spaces each letter is a word.
const UNSPACED_WORDS: usize = 16;

/// Some consecutive words of a text, which together may name a term.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub text: &'a str,
    /// Where its words stand in `text`. There is at least one.
    pub words: &'a [Word],
}

/// A way in which a stretch may name a term.
pub enum Spelling {
    Label(String),
    Name(String),
}

impl<'a> Stretch<'a> {
    /// Gives the stretches that start at the first of `words`, longest first.
    pub fn starting(text: &'a str, words: &'a [Word]) -> impl Iterator<Item = Self> {
        let unspaced = words.iter().take(UNSPACED_WORDS).take_while(|word| word.unspaced).count();
        let longest = unspaced.max(WORDS.min(words.len()));
        (1..=longest).rev().map(move |length| Self { text, words: &words[..length] })
    }

    /// Gives every stretch that is short enough to be a name, by where it starts and then longest first.
    pub fn all(text: &'a str, words: &'a [Word]) -> impl Iterator<Item = Self> {
        (0..words.len()).flat_map(move |first| Self::starting(text, &words[first..]))
    }

    /// Splits the words from left to right into the longest stretches for which `find` gives something. Any other word
    /// is a stretch by itself.
    pub fn split<T>(
        text: &'a str,
        mut rest: &'a [Word],
        find: impl Fn(Self) -> Option<T>,
    ) -> Vec<(Self, Option<T>)> {
        let mut parts = Vec::new();
        while !rest.is_empty() {
            let longest =
                Self::starting(text, rest).find_map(|stretch| Some((stretch, Some(find(stretch)?))));
            let (stretch, found) = longest.unwrap_or((Self { text, words: &rest[..1] }, None));
            rest = &rest[stretch.words.len()..];
            parts.push((stretch, found));
        }
        parts
    }

    /// Gives the byte offsets from the start of its first word to the end of its last.
    pub fn bytes(self) -> Range<usize> {
        self.words[0].bytes.start..self.words[self.words.len() - 1].bytes.end
    }

    /// Gives its words just as the text has them.
    pub fn as_written(self) -> &'a str {
        &self.text[self.bytes()]
    }

    /// Gives its words in the form in which labels are compared: "Cold-Store" is "cold store".
    pub fn surface(self) -> String {
        surface(self.text, self.words)
    }

    /// Gives its surface with the possessive or the signs that follow it, as in "Macy's" and "C++", if any do.
    pub fn label_with_ending(self) -> Option<String> {
        let after = &self.text[self.bytes().end..];
        let signs = &after[..after.find(|c| !matches!(c, '+' | '#' | '-')).unwrap_or(after.len())];
        let is_possessive = after.starts_with("'s") || after.starts_with("’s");
        let ends_a_word = !after[signs.len()..].starts_with(char::is_alphanumeric);
        let ending = if is_possessive { "'s" } else { signs };
        (!ending.is_empty() && ends_a_word).then(|| self.surface() + ending)
    }

    /// Gives its words in NFC, if nothing but spaces, hyphens or underscores comes between them. Figures are never
    /// joined, since "1-12" is not "11-2".
    pub fn run(self) -> Option<Vec<String>> {
        let is_joined = |pair: &[Word]| {
            let (before, after) = (&self.text[..pair[0].bytes.end], &self.text[pair[1].bytes.start..]);
            joins(&self.text[before.len()..pair[1].bytes.start])
                && !(before.ends_with(is_digit) && after.starts_with(is_digit))
        };
        if !self.words.windows(2).all(is_joined) {
            return None;
        }
        Some(self.words.iter().map(|word| composed(&self.text[word.bytes.clone()]).into()).collect())
    }

    /// Gives the labels and names that it could stand for, in the order in which they are tried. The last word is
    /// also tried in the singular, and each spelling says whether it is.
    pub fn spellings(self) -> Vec<(Spelling, bool)> {
        let label = self.surface();
        let run = self.run().unwrap_or_default();
        let mut lower: Vec<_> = run.iter().map(|word| word.to_lowercase()).collect();
        let labels = self.label_with_ending().into_iter().chain([label.clone()]).map(Spelling::Label);
        let names = camel(&run).into_iter().chain(conventional(&lower)).map(Spelling::Name);
        let mut spellings = Vec::from_iter(labels.chain(names).map(|spelling| (spelling, false)));

        let last = Self { words: &self.words[self.words.len() - 1..], ..self }.surface();
        if let Some(one) = singular(&last) {
            let singular_label = label.strip_suffix(&last).map(|others| format!("{others}{one}"));
            if let Some(last) = lower.last_mut() {
                *last = one;
            }
            let singulars = singular_label
                .map(Spelling::Label)
                .into_iter()
                .chain(conventional(&lower).map(Spelling::Name));
            spellings.extend(singulars.map(|spelling| (spelling, true)));
        }
        spellings
    }
}

/// Gives each word of the text, as it is written there.
pub fn written_words(text: &str) -> impl Iterator<Item = &str> {
    words(text).into_iter().map(move |word| &text[word.bytes])
}

/// Joins words in camel case, leaving the first as it is: "works" and "for" give `worksFor`.
pub fn camel(words: &[String]) -> Option<String> {
    let (first, later) = words.split_first()?;
    Some(composed(&later.iter().fold(first.clone(), |name, word| name + &capitalised(word))).into())
}

/// Spells lower-case words in `camelCase`, `snake_case` and `CapitalCamel`.
fn conventional(lower: &[String]) -> impl Iterator<Item = String> {
    camel(lower).into_iter().flat_map(|camel| [camel.clone(), lower.join("_"), capitalised(&camel)])
}
