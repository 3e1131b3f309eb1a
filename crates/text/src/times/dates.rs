//! Words that name a date, by themselves or from the document's own.

use std::ops::Range;

use jiff::ToSpan;
use lectern_logic::time::Date;

use super::tokens::{Tokens, is_among};
use super::{Calendar, Doubt};
use crate::english::is_month;
use crate::values::{Conventions, dates_named, month_named, small_number};

/// "The 3rd of March 2021" is the longest, less its article.
const DATE_WORDS: usize = 4;
const SHORT_TIMES: &str = "week weekend quarter season term spring summer autumn fall winter monday tuesday wednesday \
                           thursday friday saturday sunday";

/// A date as some words give it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Named {
    /// Each date that the words may be, the likeliest first. There is none if they name a day that does not exist.
    Exactly(Vec<Date>),
    /// A month, perhaps with its day, and the side of the document's date that it is said to be on.
    Yearless {
        month: i8,
        day: Option<i8>,
        side: Option<Side>,
    },
    /// So many years, months or days from the document's date.
    Years(i16),
    Months(i16),
    Days(i16),
    /// A time such as "the 1990s" or "two years later".
    Vague,
}

/// A side of the document's date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Earlier,
    Later,
}

impl Named {
    /// Gives the dates that it may be. A month with no year is the nearest on the side that the tense implies.
    pub fn dates(&self, calendar: Calendar, implied: Side) -> Result<Vec<Date>, Doubt> {
        let now = || calendar.now.ok_or(Doubt::Undated);
        let month_now = || now()?.month().ok_or(Doubt::Undated);
        let date = match *self {
            Self::Exactly(ref dates) if !dates.is_empty() => return Ok(dates.clone()),
            Self::Exactly(_) => None,
            Self::Vague => return Err(Doubt::Vague),
            Self::Years(count) => Date::new(now()?.year().saturating_add(count), None, None),
            Self::Months(count) => {
                month_now()?;
                let day = now()?.ends()[0].checked_add(count.months()).ok();
                day.and_then(|day| Date::new(day.year(), Some(day.month()), None))
            }
            Self::Days(count) => {
                now()?.as_day().ok_or(Doubt::Undated)?.checked_add(count.days()).ok().map(Date::from)
            }
            Self::Yearless { month, day, side } => {
                let days = day.zip(now()?.as_day()).map(|(day, now)| day.cmp(&now.day()));
                let order = month.cmp(&month_now()?).then(days.unwrap_or(std::cmp::Ordering::Equal));
                // "Last May" is never this May, while "since May" may be.
                let years = match side.unwrap_or(implied) {
                    Side::Earlier if order.is_gt() || order.is_eq() && side.is_some() => -1,
                    Side::Later if order.is_lt() || order.is_eq() && side.is_some() => 1,
                    _ => 0,
                };
                Date::new(now()?.year() + years, Some(month), day)
            }
        };
        date.map(|date| vec![date]).ok_or(Doubt::Impossible)
    }

    /// Gives a month the year of the date that closes its range, as in "from March to June 2021".
    pub fn opening(self, end: &Self) -> Self {
        let (Self::Yearless { month, day, side: None }, Self::Exactly(ends)) = (&self, end) else {
            return self;
        };
        let in_its_year = |end: &Date| {
            Date::new(end.year() - i16::from(end.month().is_some_and(|own| own < *month)), Some(*month), *day)
        };
        Self::Exactly(ends.iter().take(1).filter_map(in_its_year).collect())
    }
}

/// Gives every date that a text states in full and in one way, with its words.
pub(crate) fn dates_in(text: &str, conventions: Conventions) -> Vec<(Date, &str)> {
    let tokens = Tokens::of(text);
    let exact = |(range, named): (Range<usize>, Named)| match named {
        Named::Exactly(dates) if dates.len() == 1 => Some((dates[0], tokens.cut(range))),
        _ => None,
    };
    all(&tokens, conventions).into_iter().filter_map(exact).collect()
}

/// Finds the dates among the words, from left to right.
pub fn all(tokens: &Tokens, conventions: Conventions) -> Vec<(Range<usize>, Named)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let named = in_full(tokens, at, conventions)
            .or_else(|| year(tokens, at))
            .or_else(|| counted(tokens, at))
            .or_else(|| yearless(tokens, at, None));
        let length = named.as_ref().map_or(1, |(length, _)| *length);
        found.extend(named.map(|(_, named)| (at..at + length, named)));
        at += length;
    }
    found
}

/// Says whether the figures here go on from others, as the parts of a version or a large number do.
fn is_glued(tokens: &Tokens, at: usize) -> bool {
    let is_joined = |token: &super::tokens::Token| [".", ",", ":", "#"].contains(&token.gap);
    at > 0 && tokens.all.get(at).is_some_and(|token| token.is_figures() && is_joined(token))
}

fn day_number(tokens: &Tokens, at: usize) -> Option<i8> {
    let figures = tokens.word(at).trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']);
    figures.parse().ok().filter(|day| (1..=31).contains(day) && !is_glued(tokens, at))
}

fn month_at(tokens: &Tokens, at: usize) -> Option<i8> {
    month_named(tokens.word(at))
}

fn in_full(tokens: &Tokens, at: usize, conventions: Conventions) -> Option<(usize, Named)> {
    let starts_one =
        tokens.word(at).starts_with(|c: char| c.is_ascii_digit()) || month_at(tokens, at).is_some();
    if !starts_one || is_glued(tokens, at) {
        return None;
    }
    for length in (2..=DATE_WORDS.min(tokens.len() - at)).rev() {
        let last = at + length - 1;
        // Only a year follows a comma.
        let is_broken = tokens.all[at + 1..last].iter().any(|token| token.gap.contains(','));
        if is_broken || !tokens.all[last].is_figures() {
            continue;
        }
        let dates = dates_named(tokens.cut(at..last + 1), conventions);
        let is_a_day = length == 3
            && tokens.word(last).len() == 4
            && (day_number(tokens, at).and(month_at(tokens, at + 1)).is_some()
                || month_at(tokens, at).and(day_number(tokens, at + 1)).is_some());
        let is_in_iso = length == 3
            && tokens.word(at).len() == 4
            && tokens.cut(at..last + 1).split('-').map(str::len).eq([4, 2, 2]);
        if !dates.is_empty() || is_a_day || is_in_iso {
            return Some((length, Named::Exactly(dates)));
        }
    }
    None
}

/// Reads "2021", "2021-03" and "the 1990s". "2009-10" is taken for two years, except after "since" or "until".
fn year(tokens: &Tokens, at: usize) -> Option<(usize, Named)> {
    let word = tokens.word(at);
    let number = word
        .strip_suffix('s')
        .unwrap_or(word)
        .parse::<i16>()
        .ok()
        .filter(|year| (1000..2200).contains(year))?;
    if is_glued(tokens, at) || is_glued(tokens, at + 1) || tokens.all[at].gap.ends_with(['$', '€', '£']) {
        return None;
    }
    if word.ends_with('s') {
        return Some((1, Named::Vague));
    }
    let as_a_month = (at + 1 < tokens.len()).then(|| tokens.cut(at..at + 2).parse::<Date>().ok()).flatten();
    let is_one_date = is_among(tokens.before(at), "since until till");
    match as_a_month.filter(|date| is_one_date || date.month().map(i16::from) != Some((number + 1) % 100)) {
        Some(month) => Some((2, Named::Exactly(vec![month]))),
        None => Some((1, Named::Exactly(vec![Date::new(number, None, None)?]))),
    }
}

/// Reads "last year", "next May", "yesterday" and "two years ago".
fn counted(tokens: &Tokens, at: usize) -> Option<(usize, Named)> {
    let in_units = |unit: &str, count: i16| match unit.trim_end_matches('s') {
        "year" => Some(Named::Years(count)),
        "month" => Some(Named::Months(count)),
        "day" => Some(Named::Days(count)),
        unit => is_among(unit, SHORT_TIMES).then_some(Named::Vague),
    };
    let (word, next) = (tokens.word(at), tokens.word(at + 1));
    let count = || {
        if word == "a" { Some(1) } else { word.parse().ok().or_else(|| small_number(word)?.try_into().ok()) }
    };
    match word {
        "yesterday" => Some((1, Named::Days(-1))),
        "tomorrow" => Some((1, Named::Days(1))),
        // "The next year" goes on from a date in the story, and not from the document's.
        "last" | "next" if tokens.before(at) == "the" => in_units(next, 0).map(|_| (2, Named::Vague)),
        "that" | "following" | "same" | "previous" => in_units(next, 0).map(|_| (2, Named::Vague)),
        "last" | "next" | "this" if !next.ends_with('s') => {
            let (count, side) = match word {
                "last" => (-1, Some(Side::Earlier)),
                "next" => (1, Some(Side::Later)),
                _ => (0, None),
            };
            let month = || yearless(tokens, at + 1, side).map(|(length, named)| (length + 1, named));
            in_units(next, count).map(|named| (2, named)).or_else(month)
        }
        _ if tokens.word(at + 2) == "ago" => {
            let named = in_units(next, -count().filter(|count| (0..1000).contains(count)).unwrap_or(0))?;
            Some((3, if count().is_some() { named } else { Named::Vague }))
        }
        _ if tokens.is(at + 2, "later earlier") => in_units(next, 0).map(|_| (3, Named::Vague)),
        _ => None,
    }
}

/// Reads "May", "3 May" and "May 3". A month by itself needs a word before it that shows it to be no name.
fn yearless(tokens: &Tokens, at: usize, side: Option<Side>) -> Option<(usize, Named)> {
    let month = |at: usize| month_at(tokens, at).filter(|_| tokens.all[at].is_capitalised());
    let named = |month, day| Named::Yearless { month, day, side };
    if let Some((day, month)) =
        day_number(tokens, at).zip(month(at + 1)).or_else(|| day_number(tokens, at + 1).zip(month(at)))
    {
        return Some((2, named(month, Some(day))));
    }
    let leads_to_one = "in since from until till through to between and by of before after last next this early late mid starting effective";
    let is_a_name = tokens.all.get(at + 1).is_some_and(|next| next.is_capitalised() && next.gap == " ");
    let is_a_month = is_month(tokens.word(at)) && is_among(tokens.before(at), leads_to_one) && !is_a_name;
    Some((1, named(month(at).filter(|_| is_a_month)?, None)))
}
