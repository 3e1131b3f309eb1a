//! How a document writes its numbers and dates, as far as those that can be read in only one way show it.

use super::numerals::{Mark, with_decimal_mark};

/// A document's way of writing. A field is `None` if nothing shows it, or if the document has both ways.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Conventions {
    pub(super) decimal_mark: Option<Mark>,
    pub(super) is_day_first: Option<bool>,
}

impl Conventions {
    /// Goes through all the figures of a text.
    pub fn of(text: &str) -> Self {
        let (mut marks, mut orders) = (Agreement::default(), Agreement::default());
        for line in text.lines() {
            // A figure that opens a line numbers a section, and one in square brackets cites a source.
            for word in line.split_whitespace().skip_while(|word| !word.contains(char::is_alphabetic)) {
                let figures = word.trim_matches(|c: char| !c.is_ascii_digit());
                if figures.len() < 3 || figures.len() > 30 || word.contains('[') {
                    continue;
                }
                orders.note(is_day_first(figures));
                match [Mark::Point, Mark::Comma].map(|mark| with_decimal_mark(figures, mark)) {
                    [Some(_), None] => marks.note(Some(Mark::Point)),
                    [None, Some(_)] => marks.note(Some(Mark::Comma)),
                    _ => {}
                }
            }
        }
        Self { decimal_mark: marks.only(), is_day_first: orders.only() }
    }
}

/// Says which way round a date in figures is, if one of its parts is too large to be a month.
fn is_day_first(figures: &str) -> Option<bool> {
    let [first, second, year] = Vec::from_iter(figures.split(['/', '-', '.']))[..] else { return None };
    let is_a_year =
        year.parse::<u32>().is_ok() && (year.len() == 4 || year.len() == 2 && figures.contains('/'));
    match (first.parse::<u32>().ok()?, second.parse::<u32>().ok()?) {
        (13..=31, 1..=12) if is_a_year => Some(true),
        (1..=12, 13..=31) if is_a_year => Some(false),
        _ => None,
    }
}

/// The different answers that have been seen.
struct Agreement<T>(Vec<T>);

impl<T> Default for Agreement<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> Agreement<T> {
    fn note(&mut self, answer: Option<T>) {
        self.0.extend(answer.filter(|answer| !self.0.contains(answer)));
    }

    fn only(&self) -> Option<T> {
        if let [only] = self.0[..] { Some(only) } else { None }
    }
}
