//! Which stored values answer a question.

use lectern_logic::Value;

/// What a question's blank stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sought {
    Anything,
    Someone,
    Place,
    Time,
    Count,
    Cause,
    Manner,
}

impl Sought {
    pub fn admits(self, value: &Value) -> bool {
        match self {
            Self::Time => value.as_symbol().is_none(),
            Self::Someone | Self::Place => !is_date(value) && value.as_number().is_none(),
            _ => true,
        }
    }
}

/// A year, or a date as the reader stores it.
pub(crate) fn is_date(value: &Value) -> bool {
    let text = plain(value);
    let year = text.split('-').next().unwrap_or_default();
    value.as_symbol().is_none()
        && (3..=4).contains(&year.len())
        && year.bytes().all(|byte| byte.is_ascii_digit())
}

/// Two strings between which lie the stored dates of a year or a month.
pub(crate) fn period(date: &Value) -> Option<[Value; 2]> {
    let text = plain(date);
    (is_date(date) && text.matches('-').count() < 2)
        .then(|| ['-', '.'].map(|after| Value::string(&format!("{text}{after}"))))
}

fn plain(value: &Value) -> String {
    value.as_string().map_or_else(|| value.to_string(), str::to_owned)
}

/// What a stored value says of one that is asked about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    /// As "1971-04-23" does 1971.
    Confirms,
    /// As 1971 does "1971-04-23", or a text in an unknown format does anything.
    LeavesOpen,
    Differs,
}

pub fn bearing(stored: &Value, asked: &Value) -> Bearing {
    let is_within = |a: &Value, b: &Value| {
        is_date(b) && plain(a).strip_prefix(&plain(b)).is_some_and(|rest| rest.starts_with(['-', 'T']))
    };
    let are_both = |test: fn(&Value) -> bool| test(stored) && test(asked);
    let are_numbers = are_both(|value| value.as_number().is_some());
    if plain(stored) == plain(asked)
        || is_within(stored, asked)
        || are_numbers && stored.as_number() == asked.as_number()
    {
        Bearing::Confirms
    } else if !is_within(asked, stored)
        && (are_numbers || are_both(is_date) || are_both(|value| value.as_symbol().is_some()))
    {
        Bearing::Differs
    } else {
        Bearing::LeavesOpen
    }
}
