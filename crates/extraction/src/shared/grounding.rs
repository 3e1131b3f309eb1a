//! Whether some text holds the names, numbers and strings that a sentence uses.

use std::collections::HashSet;

use lectern_logic::words::{composed, words};
use lectern_logic::{Name, Value, name};
use lectern_text::english::singular;
use lectern_text::flow::one_line;
use lectern_text::stretch::Stretch;
use lectern_text::values::{literal, numeral, small_number};

/// The names, numbers and words that some texts hold.
#[derive(Default)]
pub struct Grounding {
    resolved: HashSet<Name>,
    /// Each run's words in lower case, joined.
    runs: HashSet<String>,
    /// The bits of each number's magnitude.
    numbers: HashSet<u64>,
    /// Scaled numbers and dates, as they are parsed in code.
    literals: HashSet<Value>,
    /// All of the texts, in lower case and on one line.
    folded: String,
}

impl Grounding {
    /// Gathers what the texts hold. `resolved` is every term that their words resolve to.
    pub fn new(texts: &[&str], resolved: impl IntoIterator<Item = Name>) -> Self {
        let resolved = resolved.into_iter().collect();
        let mut grounding = Self { resolved, folded: folded(&texts.join(" \0 ")), ..Self::default() };
        for text in texts {
            grounding.add(text);
        }
        grounding
    }

    /// Says whether a text holds these whole words, as when a name such as "O'Neill & Sons" is spelled from them.
    pub fn holds_words(&self, words: &str) -> bool {
        let words = folded(words);
        let is_edge = |c: Option<char>| c.is_none_or(|c| !name::is_name_char(c));
        self.folded.match_indices(&words).any(|(at, _)| {
            is_edge(self.folded[..at].chars().next_back())
                && is_edge(self.folded[at + words.len()..].chars().next())
        })
    }

    /// Says whether the texts hold every individual, number and string in the term.
    pub fn holds_term(&self, term: &Value) -> bool {
        term.walk().all(|part| self.contains(part))
    }

    fn add(&mut self, text: &str) {
        for stretch in Stretch::all(text, &words(text)) {
            let written = stretch.as_written();
            if written.contains(|c: char| c.is_ascii_digit()) || stretch.words.len() <= 2 {
                self.literals.extend(literal(written));
            }
            self.numbers.extend(small_number(written).map(|number| (number as f64).to_bits()));
            if let Some((last, others)) = stretch.run().as_deref().and_then(<[_]>::split_last) {
                let (others, last) = (others.concat().to_lowercase(), last.to_lowercase());
                self.runs.extend(singular(&last).map(|one| format!("{others}{one}")));
                self.runs.insert(others + &last);
            }
        }
        for figures in text.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '.') {
            match bits_of(figures.trim_matches([',', '.'])) {
                Some(number) => self.numbers.extend([number]),
                None => self.numbers.extend(figures.split([',', '.']).filter_map(bits_of)),
            }
        }
    }

    fn contains(&self, term: &Value) -> bool {
        let spelled = |name: &str| self.runs.contains(&name.to_lowercase());
        match term {
            _ if self.literals.contains(term) => true,
            Value::Symbol(symbol) if name::is_individual(symbol) => {
                let unnumbered = symbol.trim_end_matches(|c: char| c.is_ascii_digit());
                self.resolved.contains(symbol) || spelled(symbol) || spelled(unnumbered)
            }
            Value::String(text) => self.folded.contains(&folded(text)),
            other => other.as_number().is_none_or(|number| self.numbers.contains(&number.abs().to_bits())),
        }
    }
}

fn folded(text: &str) -> String {
    one_line(&composed(text).to_lowercase())
}

/// Gives the bits of the number that a numeral states.
fn bits_of(figures: &str) -> Option<u64> {
    numeral(figures).map(f64::to_bits)
}
