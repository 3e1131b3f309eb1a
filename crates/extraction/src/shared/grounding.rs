//! Whether some text holds the names, numbers and strings that a sentence uses.

use std::collections::HashSet;

use lectern_logic::words::words;
use lectern_logic::{Name, Value, name};
use lectern_text::literals::{literal, numeral, small_number};
use lectern_text::stretch::{Stretch, singular};

pub struct Grounding {
    resolved: HashSet<Name>,
    /// Each run's words in lower case, joined.
    runs: HashSet<String>,
    /// The bits of each number's magnitude.
    numbers: HashSet<u64>,
    /// Scaled numbers and dates, as they are parsed in code.
    literals: HashSet<Value>,
    folded: String,
}

fn folded(text: &str) -> String {
    lectern_logic::words::composed(text).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Grounding {
    /// `resolved` is every term that the texts' words resolve to.
    pub fn new(texts: &[&str], resolved: impl IntoIterator<Item = Name>) -> Self {
        let (runs, numbers, literals) = Default::default();
        let mut grounding = Self {
            resolved: resolved.into_iter().collect(),
            runs,
            numbers,
            literals,
            folded: folded(&texts.join(" \0 ")),
        };
        texts.iter().for_each(|text| grounding.add(text));
        grounding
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
                self.runs
                    .extend(singular(&last).into_iter().chain([last]).map(|last| format!("{others}{last}")));
            }
        }
        for figures in text
            .split(|c: char| !c.is_ascii_digit() && c != ',' && c != '.')
            .map(|figures| figures.trim_matches([',', '.']))
        {
            let value = |text: &str| {
                numeral(text).and_then(|(whole, fraction)| format!("{whole}.{fraction}").parse::<f64>().ok())
            };
            let numbers: Vec<_> = value(figures)
                .map_or_else(|| figures.split([',', '.']).filter_map(value).collect(), |number| vec![number]);
            self.numbers.extend(numbers.into_iter().map(f64::to_bits));
        }
    }

    fn contains(&self, term: &Value) -> bool {
        let spelled = |name: &str| self.runs.contains(&name.to_lowercase());
        self.literals.contains(term)
            || match term {
                Value::Symbol(symbol) if name::is_individual(symbol) => {
                    self.resolved.contains(symbol)
                        || spelled(symbol)
                        || spelled(symbol.trim_end_matches(|c: char| c.is_ascii_digit()))
                }
                Value::String(text) => self.folded.contains(&folded(text)),
                other => {
                    other.as_number().is_none_or(|number| self.numbers.contains(&number.abs().to_bits()))
                }
            }
    }

    /// Whether the text holds these words, as when a name such as "O'Neill & Sons" is spelled from them.
    pub fn holds_words(&self, words: &str) -> bool {
        let words = folded(words);
        let is_edge = |c: Option<char>| c.is_none_or(|c| !name::is_name_char(c));
        let mut places = self.folded.match_indices(&words);
        places.any(|(at, _)| {
            is_edge(self.folded[..at].chars().next_back())
                && is_edge(self.folded[at + words.len()..].chars().next())
        })
    }

    pub fn holds_term(&self, term: &Value) -> bool {
        term.walk().all(|part| self.contains(part))
    }
}
