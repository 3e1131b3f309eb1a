//! The date that a document gives itself, against which words such as "last year" are read.

use lectern_logic::location::SurroundingKind;
use lectern_logic::time::Date;

use super::{Document, Unit};
use crate::stretch::written_words;
use crate::times::dates_in;
use crate::values::Conventions;

/// The keys under which metadata gives a document's date. A text is as of its last change.
const KEYS: [&str; 12] = [
    "last_updated",
    "last-updated",
    "updated",
    "lastmod",
    "modified",
    "article:modified_time",
    "dcterms.modified",
    "date",
    "published",
    "article:published_time",
    "dc.date",
    "dcterms.date",
];
/// A document states its date in so many of its first units, or in its last.
const OPENING_UNITS: usize = 8;
/// A unit is a date line if it has no other words than these beside its date.
const LABELS: &str = "date dated last updated modified revised edited reviewed published posted written sent released release \
                      held meeting minutes of as on at this page was monday tuesday wednesday thursday friday saturday sunday";
/// Words after a date line's date, such as a time of day and a room, are at most so many.
const TRAILING_WORDS: usize = 8;

/// Gives the date in a document's metadata. `value_of` gives the text under a key.
pub fn date_among(value_of: impl Fn(&str) -> Option<String>) -> Option<Date> {
    KEYS.into_iter().filter_map(value_of).find_map(|value| {
        let day = value.get(..10).and_then(|day| day.parse().ok());
        day.or_else(|| Some(dates_in(&value, Conventions::default()).first()?.0))
    })
}

impl Document<'_> {
    /// Gives the document the date that its metadata states, if it states one.
    pub fn dated(self, stated: Option<Date>) -> Self {
        Self { date: stated.map_or_else(Default::default, |date| Some(date).into()), ..self }
    }

    /// Gives its date: that of its metadata, or else of a date line, or else of its title or its first heading.
    pub fn date(&self) -> Option<Date> {
        *self.date.get_or_init(|| {
            let ends = || self.units.iter().take(OPENING_UNITS).chain(self.units.last());
            let line = ends().filter(|unit| !unit.is_heading()).find_map(|unit| self.date_line(unit.text));
            let heading = self.units.first().filter(|first| first.is_heading()).map(|first| first.text);
            line.or_else(|| {
                [self.title].into_iter().chain(heading).find_map(|title| self.date_of_heading(title))
            })
        })
    }

    /// Gives the date as of which the unit speaks. Minutes and release notes date each of their sections by its heading.
    pub fn date_at(&self, unit: &Unit) -> Option<Date> {
        let surroundings = self.surroundings(unit);
        let headings = surroundings.iter().rev().filter(|around| around.kind == SurroundingKind::Heading);
        headings
            .filter_map(|own| self.date_of_heading(&own.text))
            .find(|date| date.as_day().is_some())
            .or_else(|| self.date())
    }

    fn date_line(&self, text: &str) -> Option<Date> {
        let (date, words) = *dates_in(text, self.conventions()).first()?;
        let (before, after) = text.split_once(words)?;
        let is_a_label = |word: &str| LABELS.split_whitespace().any(|label| word.eq_ignore_ascii_case(label));
        let label = Vec::from_iter(written_words(before));
        // "On 3 May 2021 Ann left" tells a story.
        let is_labelled =
            label.iter().any(|word| !["on", "at", "as", "of"].contains(&word.to_lowercase().as_str()));
        let room = if is_labelled { TRAILING_WORDS } else { 0 };
        (label.into_iter().all(is_a_label) && written_words(after).count() <= room && date.month().is_some())
            .then_some(date)
    }

    /// Gives the one day or month that opens or closes a heading.
    fn date_of_heading(&self, text: &str) -> Option<Date> {
        let [(date, words)] = dates_in(text, self.conventions())[..] else { return None };
        let (before, after) = text.split_once(words)?;
        let is_a_bound = written_words(before).last().is_some_and(|word| {
            ["since", "until", "from", "before", "after", "by", "for"].contains(&word.to_lowercase().as_str())
        });
        let is_at_an_end = [before, after].into_iter().any(|side| written_words(side).next().is_none());
        (is_at_an_end && !is_a_bound && date.month().is_some()).then_some(date)
    }
}
