//! Periods and dates as messages.

use lectern_logic::Period;
pub use lectern_logic::time::{Date, When};

use crate::logic as wire;

/// Gives today's date in UTC, so that every replica means the same day by it.
pub fn today() -> Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date().into()
}

/// Gives the date in UTC of a time in seconds since 1970.
pub fn date_at(seconds: i64) -> Option<Date> {
    Some(jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(seconds).ok()?).date().into())
}

/// Reads a field that holds a date or is empty.
pub fn optional_date(text: &str) -> Result<Option<Date>, String> {
    if text.is_empty() { Ok(None) } else { text.parse().map(Some) }
}

impl From<Period> for wire::Period {
    fn from(period: Period) -> Self {
        let [from, until] = period.texts().map(Option::unwrap_or_default);
        Self { from, until, words: period.in_words() }
    }
}

impl wire::Sentex {
    /// Gives the time in which the line holds.
    pub fn typed_period(&self) -> Period {
        let Some(wire::Period { from, until, .. }) = &self.period else { return Period::ALWAYS };
        let [from, until] = [from, until].map(|text| Some(text.as_str()).filter(|text| !text.is_empty()));
        Period::read(from, until).unwrap_or_default()
    }
}

impl From<When> for wire::Time {
    fn from(when: When) -> Self {
        let at = when.date().map(|date| date.to_string()).unwrap_or_default();
        Self { ever: at.is_empty(), at, as_known: String::new() }
    }
}

impl wire::Time {
    /// Gives the time that it asks about, if it names one.
    pub fn when(&self) -> Result<Option<When>, String> {
        match (optional_date(&self.at)?, self.ever) {
            (Some(_), true) => Err("name a date or ask for all time, and not both".into()),
            (None, true) => Ok(Some(When::Ever)),
            (date, false) => Ok(date.map(When::At)),
        }
    }
}
