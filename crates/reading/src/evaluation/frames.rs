//! Taking a gold set's term apart, into the value that its text gives and what the set puts around that.

use jiff::civil::Date;
use lectern_logic::Value;

use super::notation::gist;
use crate::guided::{mention, new_term};
use crate::literals::{literal, numeral};
use crate::quantities::Quantity;

const DAY_STYLES: [&str; 4] = ["%Y-%m-%d", "%d %B %Y", "%-d %B %Y", "%B %-d, %Y"];
const MONTH_STYLES: [&str; 2] = ["%B %Y", "%Y-%m"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Number,
    Day,
    Month,
    Words,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    pub before: String,
    pub after: String,
    /// A date's format, or `.` for a number that has a point even when it is whole.
    pub style: &'static str,
}

/// A month is given as its first day.
pub fn as_date(value: &Value) -> Option<(Sort, Date)> {
    let iso = value.as_string().filter(|text| literal(text).is_some() || text.len() == "2000-01".len())?;
    (iso.parse()
        .map(|day| (Sort::Day, day))
        .or_else(|_| format!("{iso}-01").parse().map(|day| (Sort::Month, day))))
    .ok()
}

/// The first run of figures.
pub fn figures(text: &str) -> Option<&str> {
    let from = &text[text.find(|c: char| c.is_ascii_digit())?..];
    let run = from
        .split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',')
        .next()?
        .trim_end_matches(['.', ',']);
    numeral(run).map(|_| run)
}

pub struct Written {
    pub value: Value,
    pub sort: Sort,
    /// The part that is the value.
    pub core: String,
    pub frame: Frame,
}

impl Written {
    fn around(term: &str, core: &str, value: Value, sort: Sort, style: &'static str) -> Self {
        let (before, after) = term
            .rsplit_once(core)
            .filter(|_| sort == Sort::Number && term.ends_with(core))
            .or(term.split_once(core))
            .unwrap_or_default();
        Self {
            value,
            sort,
            core: core.into(),
            frame: Frame { before: before.into(), after: after.into(), style },
        }
    }

    fn date(term: &str, bare: &str) -> Option<Self> {
        let value = literal(bare)?;
        let (sort, day) = as_date(&value)?;
        let styles = if sort == Sort::Day { &DAY_STYLES[..] } else { &MONTH_STYLES };
        let style = styles.iter().find(|style| day.strftime(style).to_string() == bare).unwrap_or(&styles[0]);
        Some(Self::around(term, bare, value, sort, style))
    }

    /// Where the text gives only the last number of a term that starts with one, the rest is padding.
    fn padded_number(term: &str, bare: &str, text: &str) -> Option<Self> {
        let (padding, last) =
            bare.rsplit_once(' ').filter(|_| bare.starts_with(|c: char| c.is_ascii_digit()))?;
        let value = literal(last).filter(|value| value.as_number().is_some() && text.contains(last))?;
        let is_given = literal(bare).is_some_and(|whole| mention(&whole, text).is_some())
            || padding.split(' ').any(|part| part.contains(char::is_alphabetic) && text.contains(part));
        (!is_given).then(|| Self::around(term, last, value, Sort::Number, ""))
    }

    fn number(term: &str) -> Option<Self> {
        let unquoted = String::from_iter(term.chars().map(|c| if "\"()".contains(c) { ' ' } else { c }));
        let (amount, core) = (Quantity::parse(&unquoted)?.amount, figures(term)?);
        let whole = core.strip_suffix(".0").unwrap_or(core);
        let value = literal(whole).filter(|value| value.as_number() == amount.as_number())?;
        Some(Self::around(term, core, value, Sort::Number, if core.contains('.') { "." } else { "" }))
    }

    /// Common words at its end that the text leaves out are a frame, as "language" may be.
    fn words(term: &str, bare: &str, text: &str) -> Self {
        let is_given = |words: &str| gist(text).contains(&gist(words));
        let shortened = bare.rsplit_once(' ').filter(|(rest, last)| {
            last.chars().all(char::is_lowercase) && !rest.ends_with(',') && is_given(rest)
        });
        let core = shortened.filter(|_| !is_given(bare)).map_or(bare, |(rest, _)| rest);
        let mut written = Self::around(term, core, new_term(core), Sort::Words, "");
        // What is in brackets tells a name from its namesakes, and is that name's own.
        written.frame.after.truncate(written.frame.after.find(" (").unwrap_or(usize::MAX));
        written
    }

    /// `term` has spaces for its underscores. The first reading is the one that the text gives.
    pub fn readings(term: &str, text: &str) -> Vec<Self> {
        let quoted = term.strip_prefix('"').and_then(|rest| rest.split_once('"')).map(|(inner, _)| inner);
        let bare = quoted.unwrap_or_else(|| {
            term.rsplit_once(" (").filter(|_| term.ends_with(')')).map_or(term, |(bare, _)| bare)
        });
        let readings = Vec::from_iter(
            [Self::padded_number(term, bare, text), Self::date(term, bare)].into_iter().flatten(),
        );
        if readings.is_empty() {
            vec![Self::number(term).unwrap_or_else(|| Self::words(term, bare, text))]
        } else {
            readings
        }
    }
}
