//! A year, a month or a day.

use std::fmt::{self, Display};
use std::str::FromStr;

use jiff::civil;

use crate::measures::is_figures;

/// A day as the number with the figures of its ISO form, such as 20210315. These sort as days do. The store files
/// periods by them, so this is a stored format.
pub type Day = i32;

/// A year, a month or a day of the Gregorian calendar, from the year 1 to 9999.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    first: civil::Date,
    width: Width,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Width {
    Year,
    Month,
    Day,
}

impl Date {
    /// Makes a date, if it exists. A day counts only with its month.
    pub fn new(year: i16, month: Option<i8>, day: Option<i8>) -> Option<Self> {
        let (width, day) = match (month, day) {
            (None, _) => (Width::Year, 1),
            (Some(_), None) => (Width::Month, 1),
            (Some(_), Some(day)) => (Width::Day, day),
        };
        let first = civil::Date::new(year, month.unwrap_or(1), day).ok().filter(|_| year > 0)?;
        Some(Self { first, width })
    }

    /// Gives its year.
    pub fn year(self) -> i16 {
        self.first.year()
    }

    /// Gives its month, from 1, unless it is a whole year.
    pub fn month(self) -> Option<i8> {
        (self.width != Width::Year).then(|| self.first.month())
    }

    /// Gives its day, if it is one.
    pub fn as_day(self) -> Option<civil::Date> {
        (self.width == Width::Day).then_some(self.first)
    }

    /// Gives its first and its last day.
    pub fn ends(self) -> [civil::Date; 2] {
        let last = match self.width {
            Width::Year => self.first.last_of_year(),
            Width::Month => self.first.last_of_month(),
            Width::Day => self.first,
        };
        [self.first, last]
    }

    /// Gives the number of its first day.
    pub fn first_day(self) -> Day {
        number(self.first)
    }

    /// Gives the number of its last day.
    pub fn last_day(self) -> Day {
        number(self.ends()[1])
    }

    /// Gives it as "2021", "March 2021" or "15 March 2021".
    pub fn in_words(self) -> String {
        match self.width {
            Width::Year => self.year().to_string(),
            Width::Month => self.first.strftime("%B %-Y").to_string(),
            Width::Day => self.first.strftime("%-d %B %-Y").to_string(),
        }
    }
}

fn number(day: civil::Date) -> Day {
    Day::from(day.year()) * 10_000 + Day::from(day.month()) * 100 + Day::from(day.day())
}

impl From<civil::Date> for Date {
    fn from(first: civil::Date) -> Self {
        Self { first, width: Width::Day }
    }
}

impl FromStr for Date {
    type Err = String;

    /// Reads the ISO form.
    fn from_str(text: &str) -> Result<Self, String> {
        let parts = Vec::from_iter(text.splitn(4, '-'));
        let has_its_width = |(part, width): (&&str, usize)| part.len() == width && is_figures(part);
        if parts.len() > 3 || !parts.iter().zip([4, 2, 2]).all(has_its_width) {
            return Err(format!("`{text}` is not a date; write one as 2021, 2021-03 or 2021-03-15"));
        }
        let part = |index: usize| parts.get(index)?.parse().ok();
        let date = parts[0].parse().ok().and_then(|year| Self::new(year, part(1), part(2)));
        date.ok_or_else(|| format!("there is no such date as {text}; check its month and its day"))
    }
}

impl Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pattern = match self.width {
            Width::Year => "%Y",
            Width::Month => "%Y-%m",
            Width::Day => "%Y-%m-%d",
        };
        self.first.strftime(pattern).fmt(f)
    }
}
