//! Consecutive words of a text, and the names that they could be spelled as.

use std::ops::Range;

use lectern_logic::words::{Word, capitalised, composed, joins, surface};

const WORDS: usize = 8;
/// In scripts without spaces each letter is a word.
const UNSPACED_WORDS: usize = 16;

#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub text: &'a str,
    /// At least one.
    pub words: &'a [Word],
}

/// A way in which a stretch may name a term.
pub enum Spelling {
    Label(String),
    Name(String),
}

impl<'a> Stretch<'a> {
    /// The stretches that start at the first of `words`, longest first.
    pub fn starting(text: &'a str, words: &'a [Word]) -> impl Iterator<Item = Self> {
        let unspaced = words.iter().take(UNSPACED_WORDS).take_while(|word| word.unspaced).count();
        (1..=unspaced.max(WORDS.min(words.len())))
            .rev()
            .map(move |length| Self { text, words: &words[..length] })
    }

    pub fn all(text: &'a str, words: &'a [Word]) -> impl Iterator<Item = Self> {
        (0..words.len()).flat_map(move |first| Self::starting(text, &words[first..]))
    }

    pub fn bytes(self) -> Range<usize> {
        self.words[0].bytes.start..self.words[self.words.len() - 1].bytes.end
    }

    pub fn as_written(self) -> &'a str {
        &self.text[self.bytes()]
    }

    pub fn surface(self) -> String {
        surface(self.text, self.words)
    }

    /// Its words in NFC, if nothing but joiners comes between them.
    pub fn run(self) -> Option<Vec<String>> {
        let is_run =
            self.words.windows(2).all(|pair| joins(&self.text[pair[0].bytes.end..pair[1].bytes.start]));
        is_run
            .then(|| self.words.iter().map(|word| composed(&self.text[word.bytes.clone()]).into()).collect())
    }

    /// In the order in which they are tried.
    pub fn spellings(self) -> Vec<Spelling> {
        let (label, run) = (self.surface(), self.run().unwrap_or_default());
        let mut lower: Vec<_> = run.iter().map(|word| word.to_lowercase()).collect();
        let mut spellings = vec![Spelling::Label(label.clone())];
        spellings.extend(camel(&run).into_iter().chain(conventional(&lower)).map(Spelling::Name));

        let last = Self { words: &self.words[self.words.len() - 1..], ..self }.surface();
        if let Some(one) = singular(&last) {
            spellings
                .extend(label.strip_suffix(&last).map(|others| Spelling::Label(format!("{others}{one}"))));
            lower.last_mut().into_iter().for_each(|last| last.clone_from(&one));
            spellings.extend(conventional(&lower).map(Spelling::Name));
        }
        spellings
    }
}

pub fn camel(words: &[String]) -> Option<String> {
    let (first, later) = words.split_first()?;
    Some(composed(&later.iter().fold(first.clone(), |name, word| name + &capitalised(word))).into())
}

/// `camelCase`, `snake_case` and `CapitalCamel`.
fn conventional(lower: &[String]) -> impl Iterator<Item = String> {
    camel(lower).into_iter().flat_map(|camel| [camel.clone(), lower.join("_"), capitalised(&camel)])
}

/// The singular of a lower-case word, if it looks like a plural.
pub fn singular(word: &str) -> Option<String> {
    if let Some(stem) = word.strip_suffix("ies").filter(|stem| stem.ends_with(|c| !"aeiou".contains(c))) {
        return Some(format!("{stem}y"));
    }
    let hissing = ["ches", "shes", "sses", "xes", "zes"].iter().any(|ending| word.ends_with(ending));
    let stem = if hissing {
        word.strip_suffix("es")
    } else {
        word.strip_suffix('s').filter(|stem| stem.ends_with(|c| c != 's'))
    };
    stem.map(str::to_owned)
}
