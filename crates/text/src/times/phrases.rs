//! Dates with the words that make them a start, an end, both, or neither.

use std::ops::Range;

use lectern_logic::Period;
use lectern_logic::time::{Bound, Date};

use super::dates::{self, Named, Side};
use super::tokens::{Tokens, is_among};
use super::{Calendar, Doubt, Timing};
use crate::english::is_plural;
use crate::values::Conventions;

/// These words narrow a date by less than a bound can say, so the bound stays as wide as the date.
const PARTS: &str = "the end start beginning middle of early earlier late later mid spring summer autumn fall winter q1 q2 q3 q4 \
                     first second half quarter around about at least monday tuesday wednesday thursday friday saturday sunday";

/// A longer span than this is not written with its last year shortened.
const SHORTENED_YEARS: i16 = 60;

/// Some words that give a time.
#[derive(Debug, Clone)]
pub struct Phrase {
    pub tokens: Range<usize>,
    pub shape: Shape,
}

/// What a phrase says of its dates.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shape {
    From(Named),
    Until(Named),
    Between(Named, Named),
    Before(Named),
    /// "In 2021" is a start, an end or the whole period, as its verb has it.
    In(Named),
    /// "As of 2021" says only when something was seen to hold.
    AsOf,
}

impl Phrase {
    pub fn gives_an_end(&self) -> bool {
        matches!(self.shape, Shape::Until(_) | Shape::Between(..) | Shape::Before(_))
    }
}

/// Finds the phrases among the words. Dates within the `names` are parts of those, and give no time.
pub fn all(tokens: &Tokens, names: &[Range<usize>], conventions: Conventions) -> Vec<Phrase> {
    let mut dates = dates::all(tokens, conventions);
    dates.retain(|(own, _)| names.iter().all(|name| own.end <= name.start || name.end <= own.start));
    let (mut phrases, mut dates) = (Vec::new(), dates.into_iter().peekable());
    while let Some((own, named)) = dates.next() {
        let lead = lead_of(tokens, own.start);
        let opener = tokens.before(lead);
        let closes_it = |(next, _): &(Range<usize>, Named)| {
            let link = lead_of(tokens, next.start);
            let is_linked = is_among(
                tokens.before(link),
                if opener == "between" { "and" } else { "to until till through thru" },
            );
            link == own.end && tokens.all[link].follows_a_dash() || link == own.end + 1 && is_linked
        };
        let end = dates
            .next_if(closes_it)
            .map(|(next, named)| (next.end, named))
            .or_else(|| short_year(tokens, &own, &named).filter(|_| !is_among(opener, "since until till")));
        let start = lead
            - usize::from(is_among(
                opener,
                "from since between until till through thru before in on by during after starting effective",
            ));
        let has = |word: &str| (lead..own.start).any(|at| tokens.word(at) == word);
        let (end, shape) = match (end, opener) {
            // "From 1200 to 1500 users" is a count.
            (Some((end, _)), _) if is_counted(tokens, end) => continue,
            (Some((end, last)), _) => (end, Shape::Between(named.opening(&last), last)),
            (None, _) if let Some(end) = open_end(tokens, own.end) => (end, Shape::From(named)),
            (None, "from" | "since" | "starting" | "effective") => (own.end, Shape::From(named)),
            (None, "in" | "on") if is_among(tokens.before(start), "starting beginning effective") => {
                (own.end, Shape::From(named))
            }
            (None, "until" | "till" | "through" | "thru") => (own.end, Shape::Until(named)),
            (None, "to") if tokens.before(lead - 1) == "up" => (own.end, Shape::Until(named)),
            (None, "to") if tokens.before(lead - 1) == "prior" => (own.end, Shape::Before(named)),
            (None, "before") => (own.end, Shape::Before(named)),
            (None, "as") if has("of") => (own.end, Shape::AsOf),
            (None, _) if has("beginning") && !has("of") => (own.end, Shape::From(named)),
            (None, "after") => (own.end, Shape::From(Named::Vague)),
            // A bare year is as often a count or a part of a name.
            (None, _)
                if start == lead && !has("of") && own.len() == 1 && tokens.all[own.start].is_figures() =>
            {
                continue;
            }
            (None, _) => (own.end, Shape::In(named)),
        };
        phrases.push(Phrase { tokens: start..end, shape });
    }
    phrases
}

/// Gives the place where a date's words start, with those such as "the end of".
fn lead_of(tokens: &Tokens, date: usize) -> usize {
    (0..date)
        .rev()
        .take_while(|at| tokens.is(*at, PARTS) && !tokens.all[at + 1].gap.contains(','))
        .last()
        .unwrap_or(date)
}

/// Reads the "14" of "2009–14".
fn short_year(tokens: &Tokens, own: &Range<usize>, named: &Named) -> Option<(usize, Named)> {
    let next = tokens
        .all
        .get(own.end)
        .filter(|next| next.follows_a_dash() && next.written.len() == 2 && own.len() == 1)?;
    let Named::Exactly(dates) = named else { return None };
    let (first, last) = (dates.first()?.year(), next.written.parse::<i16>().ok()?);
    let year = first - first % 100 + last + if last < first % 100 { 100 } else { 0 };
    let date = Date::new(year, None, None).filter(|_| year - first <= SHORTENED_YEARS)?;
    Some((own.end + 1, Named::Exactly(vec![date])))
}

/// Finds the end of words such as "to the present", which leave a period open.
fn open_end(tokens: &Tokens, at: usize) -> Option<usize> {
    let is_linked = tokens.is(at, "to until");
    let last = at + usize::from(is_linked) + usize::from(is_linked && tokens.word(at + 1) == "the");
    let follows_a_dash = tokens.all.get(at).is_some_and(|next| next.follows_a_dash());
    if (is_linked || follows_a_dash) && tokens.is(last, "present now today date current")
        || tokens.is(at, "onward onwards")
    {
        return Some(last + 1);
    }
    let rest = tokens.after(at).trim_start().strip_prefix(['–', '-', '—'])?.trim_start();
    (rest.is_empty() || rest.starts_with([')', ';'])).then_some(at)
}

fn is_counted(tokens: &Tokens, at: usize) -> bool {
    let is_a_noun =
        |next: &super::tokens::Token| next.gap == " " && !next.is_capitalised() && is_plural(&next.lower);
    tokens.all.get(at).is_some_and(is_a_noun) && !tokens.is(at, "as was is has his its")
}

impl Shape {
    /// Gives the period that it states. A date with no year is on the `implied` side of the document's.
    pub fn timing(&self, calendar: Calendar, implied: Side) -> Timing {
        let (from, until) = match self {
            Self::From(start) => (Some(start), None),
            Self::Until(end) | Self::Before(end) => (None, Some(end)),
            Self::Between(start, end) => (Some(start), Some(end)),
            Self::In(date) => (Some(date), Some(date)),
            Self::AsOf => (None, None),
        };
        let mut timing = Timing::default();
        let mut read = |named: Option<&Named>, if_unknown: Option<Bound>| match named
            .map(|own| own.dates(calendar, implied))
        {
            None => vec![None],
            Some(Ok(dates)) => dates.into_iter().map(|date| Some(Bound::In(date))).collect(),
            Some(Err(doubt)) => {
                timing.doubt = Some(doubt);
                vec![if_unknown]
            }
        };
        let starts = read(from, (implied == Side::Later).then(|| calendar.beyond()));
        let mut ends = read(until, (implied == Side::Earlier).then(|| calendar.beyond()));
        if let (Self::Before(_), [Some(Bound::In(date)), ..]) = (self, &ends[..]) {
            ends = vec![Some(Bound::Beyond(*date))];
        }
        // Two dates in figures are written in one order, so their readings go in pairs.
        let reading =
            |index: usize| (*starts.get(index).unwrap_or(&starts[0]), *ends.get(index).unwrap_or(&ends[0]));
        let all = (0..starts.len().max(ends.len())).map(reading);
        let mut periods = Vec::from_iter(all.filter_map(|(from, until)| Period::new(from, until).ok()));
        match periods.len() {
            0 => timing.bound(starts[0], ends[0]),
            1 => timing.period = periods[0],
            _ => {
                timing = Timing {
                    period: periods.remove(0),
                    other_readings: periods,
                    ..Timing::in_doubt(Doubt::Ambiguous)
                }
            }
        }
        timing
    }
}
